"""The user's ungraded code. Nothing else removes or replaces it, and whatever must make way goes to `set-aside/`.

The other files of a repetition in progress are in `workspace`.
"""

import contextlib
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from filelock import FileLock, Timeout

from lcgen.errors import LcgenError
from lcgen.files import data_dir, digest, read_text, storage_error, write_atomically
from lcgen.languages import LANGUAGES
from lcgen.practice.folders.layout import layout_of
from lcgen.practice.history import ProblemKey
from lcgen.practice.statement_comments import without_statement


class DraftInUse(LcgenError):
    """Another `lcgen practice` has the draft open."""


@dataclass(frozen=True)
class PracticeDraft:
    """One problem's folder in one language. A method that writes raises StorageError, and then has lost nothing."""

    problem: ProblemKey
    language: str

    @property
    def folder(self) -> Path:
        """`drafts/ID/LANGUAGE`. Earlier releases wrote `drafts/SLUG.LANGUAGE`."""
        separator = "/" if isinstance(self.problem, int) else "."
        return data_dir() / "drafts" / f"{self.problem}{separator}{self.language}"

    @property
    def solution(self) -> Path:
        """What the user edits."""
        return self.folder / f"solution.{LANGUAGES[self.language].extension}"

    @property
    def typed(self) -> Path:
        """Neovim's copy of what is typed and not yet saved."""
        return self.folder / "typed"

    @property
    def passed(self) -> Path:
        """The last save that passed."""
        return self.folder / "passed"

    @property
    def starter(self) -> Path:
        """What the solution began as, to tell whether the user has typed anything."""
        return self.folder / "starter"

    @property
    def statement(self) -> Path:
        """The left pane, which may also stand in the solution as comments."""
        return self.folder / "statement.txt"

    @property
    def is_untouched(self) -> bool:
        """Whether it holds nothing of the user's."""
        return not any(map(self._is_users, (self.solution, self.typed, self.passed)))

    def code(self) -> str:
        """Return the saved solution. A missing file, as in the midst of an editor's save, is empty."""
        return self._code_in(self.solution)

    @contextlib.contextmanager
    def locked(self) -> Iterator[None]:
        """Make the folder, and keep other sessions out of it. Raises DraftInUse."""
        lock = FileLock(self.folder / "lock", timeout=0, thread_local=False)
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            lock.acquire()
        except Timeout as error:
            message = f"Problem {self.problem} is open in another `lcgen practice`. Finish it there first."
            raise DraftInUse(message) from error
        except OSError as error:
            raise storage_error(self.folder, error) from error
        try:
            yield
        finally:
            lock.release()

    def begin(self, starter: str) -> list[Path]:
        """Have the solution hold what was typed last, or else the starter. Returns what that set aside."""
        if self._is_typed_later:
            aside = self._set_aside([self.solution], self._code_in(self.typed))
            write_atomically(self.solution, self.typed.read_bytes())
            self.typed.unlink()
        else:
            aside = self.drop_unsaved()
        if not self._is_users(self.solution):
            write_atomically(self.solution, f"{starter.rstrip()}\n")
            write_atomically(self.starter, starter)
        return aside

    def drop_unsaved(self) -> list[Path]:
        """Go on from the last save, whatever was typed and not saved. Returns what that set aside."""
        aside = self._set_aside([self.typed], self.code()) if self.typed.exists() else []
        self.typed.unlink(missing_ok=True)
        return aside

    def replace(self, code: str) -> list[Path]:
        """Make this the solution. Returns what that set aside."""
        aside = self.clear(kept=code)
        write_atomically(self.solution, f"{code.rstrip()}\n")
        return aside

    def clear(self, kept: str) -> list[Path]:
        """Remove the code, setting aside all but `kept`, which the caller has stored. Returns what it set aside."""
        aside = self.drop_unsaved() + self._set_aside([self.solution, self.passed], kept)
        for path in (self.solution, self.passed):
            path.unlink(missing_ok=True)
        return list(dict.fromkeys(aside))

    def set_aside(self, content: bytes) -> Path:
        """Write code to a file that lcgen never removes, and return it."""
        name = f"{datetime.now():%Y-%m-%d_%H-%M-%S}_{digest(content)[:8]}{self.solution.suffix}"
        path = data_dir() / "set-aside" / str(self.problem) / name
        write_atomically(path, content)
        return path

    def move_to(self, frontend_id: int) -> None:
        """File a draft of an earlier release under its id. While that has one too, this one waits."""
        folder = PracticeDraft(frontend_id, self.language).folder
        with contextlib.suppress(OSError, DraftInUse), self.locked():
            folder.parent.mkdir(exist_ok=True)
            self.folder.rename(folder)

    def other_languages(self) -> list[str]:
        """Return those in which the problem has a draft too."""
        others = (PracticeDraft(self.problem, language) for language in LANGUAGES if language != self.language)
        return [other.language for other in others if not other.is_untouched]

    @property
    def _is_typed_later(self) -> bool:
        if not (self.typed.exists() and self.typed.stat().st_size):
            return False
        saved = self.solution.stat() if self.solution.exists() else None
        return not (saved and saved.st_size) or self.typed.stat().st_mtime_ns >= saved.st_mtime_ns

    def _code_in(self, path: Path) -> str:
        text = read_text(path) if path.exists() else ""
        statement = read_text(self.statement) if self.statement.exists() else ""
        return layout_of(self.language).without_header(without_statement(text, statement, self.language)).rstrip()

    def _is_users(self, path: Path, kept: str = "") -> bool:
        try:
            codes = (self._code_in(path), "", kept.rstrip(), self._code_in(self.starter))
        except LcgenError:
            return True  # It is no text, so it is not ours.
        found, *ours = map(layout_of(self.language).with_header, codes)
        return found not in ours

    def _set_aside(self, paths: list[Path], kept: str) -> list[Path]:
        contents = {path.read_bytes().rstrip(): path for path in paths if self._is_users(path, kept)}
        return [self.set_aside(path.read_bytes()) for path in contents.values()]


def drafts_by_slug() -> list[PracticeDraft]:
    """Return the drafts that earlier releases left."""
    names = (path.name.partition(".") for path in sorted(data_dir().glob("drafts/*.*")))
    return [PracticeDraft(slug, language) for slug, _, language in names if language in LANGUAGES]


def about_set_aside(paths: list[Path]) -> str:
    """Return a sentence that says where code went, with a space before it; or nothing."""
    return f" Other code of yours is kept in {' and '.join(map(str, paths))}." if paths else ""
