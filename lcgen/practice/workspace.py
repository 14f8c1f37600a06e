"""The files of one repetition in progress, which outlive a crash. Those with the user's code are in `drafts`."""

import contextlib
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

from lcgen.files import read_text, write_atomically
from lcgen.practice.drafts import DraftInUse, PracticeDraft, about_set_aside
from lcgen.practice.folders.layout import layout_of
from lcgen.practice.folders.marks import remove_files
from lcgen.practice.history import Repetition
from lcgen.practice.statement_comments import with_statement
from lcgen.practice.tally import EffortTally
from lcgen.problems.problem import Problem


class Workspace(PracticeDraft):
    """A draft with the files that the editor and the session both watch."""

    @property
    def results(self) -> Path:
        """The bottom pane."""
        return self.folder / "results.txt"

    @property
    def review(self) -> Path:
        """The fourth pane."""
        return self.folder / "review.txt"

    @property
    def review_request(self) -> Path:
        """Exists from `:Review` until the session takes it up."""
        return self.folder / "review-wanted"

    @property
    def help(self) -> Path:
        """The pane for hints, the editorial, a solution and the user's own input."""
        return self.folder / "help.txt"

    @property
    def effort(self) -> Path:
        """The time spent and the help looked at, so far."""
        return self.folder / "effort.json"

    def help_requests(self) -> list[Path]:
        """Return the files by which the panes ask for help, oldest first. Each holds a command's name and its text."""
        return sorted(self.folder.glob("*.wanted"))

    def request_help(self, kind: str, text: str) -> None:
        """Add one, as Neovim does. Raises StorageError."""
        write_atomically(self.folder / f"{time.monotonic_ns():020}.wanted", f"{kind}\n{text}")

    def request_review(self) -> None:
        """Ask as `:Review` does. Raises StorageError."""
        write_atomically(self.review_request, "")

    def ready_for_editor(self, *, shows_one_file: bool) -> None:
        """Put the language's header above the code and, if the editor shows nothing else, the statement below it."""
        text = read_text(self.solution) if self.solution.exists() else ""
        whole = layout_of(self.language).with_header(text)
        if shows_one_file:
            whole = with_statement(whole, read_text(self.statement), self.language)
        if whole != text:
            write_atomically(self.solution, whole)

    def clear_panes(self) -> None:
        """Remove what an earlier repetition showed and asked."""
        for path in (self.results, self.review, self.review_request, self.help, *self.help_requests()):
            path.unlink(missing_ok=True)

    def close(self, recorded: str) -> list[Path]:
        """Remove our files, and the code that is `recorded`. Returns the other code, which is set aside.

        Files that the user made in the folder stay, and the folder with them.
        """
        aside = self.clear(kept=recorded)
        self.clear_panes()
        remove_files(self.folder, self.language)
        for path in (self.starter, self.statement, self.effort, self.folder / "lock"):
            path.unlink(missing_ok=True)
        with contextlib.suppress(OSError):
            self.folder.rmdir()
            self.folder.parent.rmdir()
        return aside


@contextlib.contextmanager
def opened(problem: Problem, language: str, pictures: Sequence[str] = ()) -> Iterator[Workspace]:
    """Lend a workspace with the starter in it, or with the code of a repetition that has no grade."""
    workspace = Workspace(problem.frontend_id, language)
    with workspace.locked():
        aside = workspace.begin(problem.starters[language])
        workspace.clear_panes()
        notes = ["This is Python 2. For Python 3, add: --lang py"] if language == "python" else []
        if not workspace.is_untouched:
            notes += [f"This is your code from a repetition that has no grade yet.{about_set_aside(aside)}"]
        if others := workspace.other_languages():
            notes += [f"You have ungraded code in another language. To open it, add: --lang {' or '.join(others)}"]
        write_atomically(workspace.results, "\n".join([*notes, "Save to run the cases.\n"]))
        write_atomically(workspace.statement, statement_of(problem, pictures))
        yield workspace


def restore_draft(repetition: Repetition, name: str) -> str:
    """Make a repetition's code what its problem opens with. Returns what to tell the user, who knows it as `name`."""
    workspace = Workspace(repetition.problem, repetition.language)
    try:
        with workspace.locked():
            aside = workspace.replace(repetition.code)
            EffortTally(workspace.effort).add(repetition.effort)
    except DraftInUse:
        path = workspace.set_aside(f"{repetition.code}\n".encode())
        return f"It is open in another `lcgen practice`, so that code is kept in {path}."
    command = f"lcgen practice {name} --lang {repetition.language}"
    return f"{about_set_aside(aside)} To grade that code again, run: {command}".lstrip()


def statement_of(problem: Problem, pictures: Sequence[str] = ()) -> str:
    """Return what a person needs to solve a problem. Hints, topics and the editorial would give it away."""
    text = problem.text
    parts = [f"{problem.frontend_id}. {problem.title} ({problem.difficulty})", text.statement]
    parts += [f"Example {number}:\n{example}" for number, example in enumerate(text.examples, 1)]
    for title, lines in (("Constraints", text.constraints), ("Follow-up", text.follow_ups), ("Pictures", pictures)):
        parts += ["\n- ".join([f"{title}:", *lines])] if lines else []
    return "\n\n".join(filter(None, parts)) + "\n"
