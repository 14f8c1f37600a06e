"""The keys for help, and the questions that two of them ask. Showing the answer is each screen's job."""

from collections.abc import Callable
from typing import Any

from textual.app import App
from textual.binding import Binding

from lcgen.practice.assistant import Assistant, HelpKind
from lcgen.practice.screens.prompt import PromptScreen

HELP_KEYS = [
    Binding(key, f"help('{kind}')", kind.capitalize())
    for key, kind in (
        ("o", HelpKind.TOPICS),
        ("n", HelpKind.HINT),
        ("d", HelpKind.EDITORIAL),
        ("s", HelpKind.SOLUTION),
        ("t", HelpKind.TRY),
        ("k", HelpKind.KEEP),
    )
]


def with_help_text(app: App[Any], assistant: Assistant, kind: HelpKind, ask: Callable[[str], None]) -> None:
    """Call `ask` with the text that this kind of help needs, unless the user cancels."""

    def unless_cancelled(text: str | None) -> None:
        if text is not None:
            ask(text)

    if kind is HelpKind.TRY:
        app.push_screen(PromptScreen("Run your code on this input:", assistant.example), unless_cancelled)
    elif kind is HelpKind.KEEP:
        question = "The right answer to the input that you tried (empty: a solution's):"
        app.push_screen(PromptScreen(question), unless_cancelled)
    else:
        ask("")
