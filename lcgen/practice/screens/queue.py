"""The queue screen: today's problems, and the way to the topic picker. Choosing them is `practice.queue`'s job."""

from collections.abc import Callable, Sequence, Set
from typing import ClassVar

from rich.text import Text
from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import DataTable, Footer, Static

from lcgen.errors import LcgenError
from lcgen.languages import LANGUAGES
from lcgen.practice import control
from lcgen.practice.history import History
from lcgen.practice.queue import Queue, QueueEntry
from lcgen.practice.screens.topics import TopicScreen
from lcgen.problems.problem import Problem
from lcgen.terminal import without_controls


class _Table(DataTable[Text]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("j", "cursor_down", "Down"),
        Binding("k", "cursor_up", "Up"),
        Binding("l,right", "select_cursor", "Open"),
    ]


class QueueApp(App[QueueEntry]):
    """Ends with the entry that the user opened, or None to quit. `topics` is then the user's choice of topics.

    `undo` acts and returns a line to show. Its key is offered only if it is given.
    """

    ENABLE_COMMAND_PALETTE = False
    CSS = """
    #heading { padding: 1 2 0 2; text-style: bold; }
    #message, #notice { padding: 0 2; }
    #message { color: $text-accent; }
    #notice { color: $text-muted; }
    _Table { margin: 1; height: auto; max-height: 70%; background: transparent; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("f", "pick_topics", "Topics"),
        Binding("a", "skip_problem", "Skip ahead"),
        Binding("s", "suspend_problem", "Suspend"),
        Binding("u", "undo", "Undo the grade"),
        Binding("h,left,escape,q", "quit", "Quit", priority=True),
    ]

    def __init__(
        self,
        queue_for: Callable[[Set[str]], Queue],
        all_topics: Callable[[], list[tuple[str, int]]],
        topics: frozenset[str],
        message: str,
        history: History,
        undo: Callable[[], str] | None = None,
    ) -> None:
        super().__init__()
        self.topics = topics
        self._queue_for, self._all_topics, self._message = queue_for, all_topics, without_controls(message)
        self._history, self._undo = history, undo
        self._queue = queue_for(topics)

    def compose(self) -> ComposeResult:
        yield Static(id="heading", markup=False)
        yield Static(self._message, id="message", markup=False)
        yield _Table(cursor_type="row")
        yield Static(id="notice", markup=False)
        yield Footer()

    def on_mount(self) -> None:
        self.query_one(_Table).add_columns("Problem", "Difficulty", "Language", "Due")
        self._show()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "undo" and not self._undo:
            return False
        ours = ("quit", "pick_topics", "skip_problem", "suspend_problem", "undo")
        return action not in ours or not isinstance(self.screen, TopicScreen)

    def on_data_table_row_selected(self, selected: DataTable.RowSelected) -> None:
        self.exit(self._queue.entries[selected.cursor_row])

    def action_pick_topics(self) -> None:
        self.push_screen(TopicScreen(self._all_topics, self.topics), self._apply)

    def action_skip_problem(self) -> None:
        self._change_problem(control.skip)

    def action_suspend_problem(self) -> None:
        self._change_problem(control.suspend)

    def action_undo(self) -> None:
        if undo := self._undo:
            self._undo = None
            self.refresh_bindings()
            self._change(undo)

    def _change_problem(self, change: Callable[[History, Sequence[Problem]], list[str]]) -> None:
        if self._queue.entries:
            entry = self._queue.entries[self.query_one(_Table).cursor_row]
            self._change(lambda: change(self._history, [entry.problem])[0])

    def _change(self, change: Callable[[], str]) -> None:
        try:
            message = change()
        except LcgenError as error:
            message = str(error)
        self.query_one("#message", Static).update(without_controls(message))
        self._apply(self.topics)

    def _apply(self, topics: frozenset[str] | None) -> None:
        if topics is not None:
            self.topics, self._queue = topics, self._queue_for(topics)
            self._show()

    def _show(self) -> None:
        entries, table = self._queue.entries, self.query_one(_Table).clear()
        for entry in entries:
            problem = entry.problem
            cells = (f"{problem.frontend_id}. {problem.title}", problem.difficulty, LANGUAGES[entry.language].name)
            table.add_row(*map(Text, (*cells, _due(entry.days_overdue))))
        scope = f" in {', '.join(sorted(self.topics))}" if self.topics else ""
        self.query_one("#heading", Static).update(f"{len(entries) or 'Nothing'} to practise today{scope}")
        self.query_one("#notice", Static).update(self._queue.notice)


def _due(days_overdue: int | None) -> str:
    return {None: "new", 0: "today", 1: "yesterday"}.get(days_overdue, f"{days_overdue} days ago")
