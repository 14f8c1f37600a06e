"""The grade screen: results, help, the review, and the user's choice. Recording it is the session's job."""

import contextlib
import threading
from collections.abc import Callable
from dataclasses import replace
from datetime import date
from typing import ClassVar, Literal

from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.message import Message
from textual.widgets import Footer, Static

from lcgen.practice.assistant import Assistant, HelpKind
from lcgen.practice.effort import Effort
from lcgen.practice.outcome import Outcome
from lcgen.practice.review import Review, proposed_grade
from lcgen.practice.schedule import Card, Grade
from lcgen.practice.screens.help_keys import HELP_KEYS, with_help_text
from lcgen.practice.screens.prompt import PromptScreen
from lcgen.terminal import without_controls

Choice = Grade | Literal["edit", "reset", "later"]
_GRADES = list(Grade)
# A reviewer that is not there says so sooner than this, and is then never mentioned.
_QUIET_SECONDS = 2


class Reviewed(Message):
    """The review has come."""

    def __init__(self, review: Review) -> None:
        super().__init__()
        self.review = review


class Helped(Message):
    """The help has come. Keeping a case can have changed the outcome."""

    def __init__(self, text: str, outcome: Outcome) -> None:
        super().__init__()
        self.text, self.outcome = text, outcome


class GradeApp(App[Choice]):
    """Ends with the user's choice. `review` is then the model's, if it came in time; nobody has to wait for it."""

    ENABLE_COMMAND_PALETTE = False
    CSS = """
    VerticalScroll { padding: 1 2; }
    VerticalScroll > Static { margin-bottom: 1; }
    #title { text-style: bold; }
    #help { border-left: outer $accent; padding-left: 1; }
    #since, #proposal { color: $text-muted; }
    #proposal { padding: 0 2; }
    Horizontal { height: 4; padding: 0 1; }
    .grade { width: 1fr; max-width: 20; border: round $panel; text-align: center; }
    .chosen { border: heavy $accent; text-style: bold; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("h,left", "move(-1)", "Lower", priority=True, show=False),
        Binding("l,right", "move(1)", "Higher", priority=True, show=False),
        Binding("enter", "commit", "Record"),
        Binding("e", "leave('edit')", "Edit"),
        # With the topics too, the footer would not fit in 80 columns.
        *(replace(each, show=HelpKind.TOPICS not in each.action) for each in HELP_KEYS),
        Binding("r", "leave('reset')", "Reset"),
        Binding("escape", "leave('later')", "Later"),
    ]

    def __init__(
        self,
        title: str,
        outcome: Outcome,
        since: str,
        card: Card,
        today: date,
        ask: Callable[[], Review],
        assistant: Assistant,
    ) -> None:
        super().__init__()
        self.review: Review | None = None
        self.outcome, self._assistant = outcome, assistant
        self._heading, self._since, self._card, self._today, self._ask = title, since, card, today, ask
        self._has_moved = False
        self.grade = self._proposal or Grade.GOOD

    def compose(self) -> ComposeResult:
        with VerticalScroll():
            yield Static(self._heading, id="title", markup=False)
            for name in ("results", "review", "since", "help"):
                yield Static(id=name, markup=False)
        yield Static(id="proposal", markup=False)
        with Horizontal():
            for grade in Grade:
                days = self._card.after(grade, self._today).interval
                yield Static(f"{grade}\n{'tomorrow' if days == 1 else f'in {days} days'}", id=grade, classes="grade")
        yield Footer(compact=True)

    def on_mount(self) -> None:
        for name, text in (("review", ""), ("since", self._since), ("help", "")):
            self._fill(name, text)
        self._show()
        self.set_timer(_QUIET_SECONDS, self._mention_review)
        self._in_background(lambda: Reviewed(self._ask()))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action not in ("move", "commit", "leave", "help") or not isinstance(self.screen, PromptScreen)

    def on_reviewed(self, message: Reviewed) -> None:
        self.review = message.review
        self._fill("review", "" if self.review.is_absent else self.review.text)
        self._show()

    def on_helped(self, message: Helped) -> None:
        self.outcome = message.outcome
        self.call_after_refresh(self._fill("help", message.text).scroll_visible, animate=False, top=True)
        self._show()

    def action_help(self, name: str) -> None:
        assistant, kind = self._assistant, HelpKind(name)

        def ask(text: str) -> None:
            self._fill("help", "One moment...")
            self._in_background(lambda: Helped(assistant.answer(kind, text), assistant.coach.test()))

        with_help_text(self, assistant, kind, ask)

    def action_move(self, step: int) -> None:
        self._has_moved = True
        self.grade = _GRADES[min(max(_GRADES.index(self.grade) + step, 0), len(_GRADES) - 1)]
        self._show()

    def action_commit(self) -> None:
        self.exit(self.grade)

    def action_leave(self, choice: Choice) -> None:
        self.exit(choice)

    @property
    def _effort(self) -> Effort:
        return self._assistant.coach.tally.effort

    @property
    def _proposal(self) -> Grade | None:
        return proposed_grade(self.outcome.judgement, self.review, self._effort)

    def _in_background(self, work: Callable[[], Message]) -> None:
        def run() -> None:
            message = work()
            with contextlib.suppress(RuntimeError):  # the screen is gone
                self.post_message(message)

        # Not one of Textual's workers: the app would wait for that before it ends.
        threading.Thread(target=run, daemon=True).start()

    def _mention_review(self) -> None:
        if self.review is None:
            self._fill("review", "Asking the model for a review. You need not wait.")

    def _fill(self, name: str, text: str) -> Static:
        widget = self.screen_stack[0].query_one(f"#{name}", Static)
        widget.update(without_controls(text))
        widget.display = bool(text)
        return widget

    def _show(self) -> None:
        proposal = self._proposal
        if not self._has_moved:
            self.grade = proposal or self.grade
        self._fill("results", self.outcome.text)
        proposed = f"Proposed: {proposal}" if proposal else "No grade is proposed"
        self._fill("proposal", f"{self._effort.text} {proposed} (h and l change it).".strip())
        for grade in Grade:
            self.screen_stack[0].query_one(f"#{grade}").set_class(grade is self.grade, "chosen")
