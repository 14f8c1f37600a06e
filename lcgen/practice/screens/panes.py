"""The terminal beside an editor that has its own window: the statement, each save's results and the help.

Like Neovim's panes, it only shows and touches the workspace's files. `editor` watches them and does the work.
"""

import contextlib
import time
from collections.abc import Callable
from typing import ClassVar

from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.widgets import Footer, Static

from lcgen.errors import LcgenError
from lcgen.files import read_text
from lcgen.practice.assistant import Assistant, HelpKind
from lcgen.practice.effort import clock_time
from lcgen.practice.screens.help_keys import HELP_KEYS, with_help_text
from lcgen.practice.screens.prompt import PromptScreen
from lcgen.terminal import without_controls

_POLL_SECONDS = 0.05


class PanesApp(App[None]):
    """Ends when the user is done, when `is_over` says so, or at `deadline`, a reading of the monotonic clock."""

    ENABLE_COMMAND_PALETTE = False
    HORIZONTAL_BREAKPOINTS = [(0, "narrow"), (100, "wide")]  # noqa: RUF012
    CSS = """
    #top { height: auto; padding: 0 1; color: $text-muted; }
    #file { width: 1fr; }
    #clock { width: auto; padding-left: 2; text-style: bold; }
    .narrow #panes { layout: vertical; }
    .narrow Vertical:first-child { height: 1.5fr; }
    VerticalScroll { border: round $panel; border-title-color: $text-muted; padding: 0 1; scrollbar-size-vertical: 1; }
    VerticalScroll:focus { border: round $accent; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,escape,q", "leave", "Done", key_display="enter"),
        *HELP_KEYS,
        Binding("v", "review", "Review"),
    ]

    def __init__(self, assistant: Assistant, is_over: Callable[[], bool], deadline: float | None) -> None:
        super().__init__()
        self._assistant, self._is_over, self._deadline = assistant, is_over, deadline
        self._workspace = workspace = assistant.coach.workspace
        self._files = {name: getattr(workspace, name) for name in ("statement", "results", "help", "review")}
        self._shown: dict[str, str] = {}

    def compose(self) -> ComposeResult:
        with Horizontal(id="top"):
            yield Static(f"Edit and save {self._workspace.solution}", id="file", markup=False)
            yield Static(id="clock")
        with Horizontal(id="panes"):
            for column in (("statement", "help"), ("results", "review")):
                yield Vertical(*(VerticalScroll(Static(id=name, markup=False)) for name in column))
        yield Footer(compact=True)

    def on_mount(self) -> None:
        self._refresh_panes()
        self.set_interval(_POLL_SECONDS, self._refresh_panes)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("help", "review") and self._assistant.coach.is_withholding and parameters != (HelpKind.TRY,):
            return False
        return action not in ("leave", "help", "review") or not isinstance(self.screen, PromptScreen)

    def action_leave(self) -> None:
        self.exit()

    def action_help(self, name: str) -> None:
        kind = HelpKind(name)
        with_help_text(
            self, self._assistant, kind, lambda text: self._request(self._workspace.request_help, kind, text)
        )

    def action_review(self) -> None:
        self._request(self._workspace.request_review)

    def _request(self, request: Callable[..., None], *arguments: str) -> None:
        try:
            request(*arguments)
        except LcgenError as error:
            self.notify(str(error), severity="error", markup=False)

    def _refresh_panes(self) -> None:
        left = None if self._deadline is None else self._deadline - time.monotonic()
        if self._is_over() or (left is not None and left <= 0):
            self.exit()
            return
        spent = self._assistant.coach.tally.effort.seconds or 0
        self._show("clock", clock_time(spent) if left is None else f"{clock_time(int(left))} left")
        for name, path in self._files.items():
            with contextlib.suppress(LcgenError):
                self._show(name, read_text(path).rstrip() if path.exists() else "")

    def _show(self, name: str, text: str) -> None:
        if self._shown.get(name) == text:
            return
        self._shown[name] = text
        widget = self.screen_stack[0].query_one(f"#{name}", Static)
        widget.update(without_controls(text))
        if isinstance(pane := widget.parent, VerticalScroll):
            pane.display, pane.border_title = bool(text), name.capitalize()
            pane.scroll_home(animate=False)
