"""Takes statements, pictures and write-ups from doocs/leetcode. Changes no file until the source is read whole."""

from collections.abc import Mapping
from pathlib import Path

from lcgen.download import DownloadError, downloaded
from lcgen.errors import LcgenError
from lcgen.files import folder_lock
from lcgen.problems.dataset import Dataset
from lcgen.problems.identity import kept_for, known_identity
from lcgen.problems.json_files import UnreadableError
from lcgen.problems.pages import ARCHIVE_LIMIT, Page, read_pages
from lcgen.problems.pictures import LAYOUTS, LaidOutStatement, store_pictures
from lcgen.problems.problem import Problem
from lcgen.problems.prose import prose_of
from lcgen.problems.restored import STATEMENTS
from lcgen.problems.sections import parse_statement
from lcgen.problems.write_ups import WRITE_UPS
from lcgen.progress import track


def restore_from_url(url: str, dataset: Dataset, path: Path) -> int:
    """Like `restore_from_path`, from an archive that is downloaded and not kept."""
    try:
        with downloaded(url, path.parent, ARCHIVE_LIMIT) as archive:
            return _restore(archive, dataset, path)
    except (DownloadError, UnreadableError) as error:
        cause = error if isinstance(error, DownloadError) else f"Cannot take statements from {url}: {error}."
        raise LcgenError(
            f"{cause}\nCheck the network, then run: lcgen dataset restore\n"
            "To use a checkout or archive of doocs/leetcode instead, add: --from PATH"
        ) from error


def restore_from_path(source: Path, dataset: Dataset, path: Path) -> int:
    """Store what `source` has of each problem beside `path`, and return how many problems have a statement.

    Raises LcgenError and leaves the stored statements as they were.
    """
    try:
        return _restore(source, dataset, path)
    except UnreadableError as error:
        raise LcgenError(
            f"Cannot take statements from {source}: {error}.\n"
            "Name a checkout or archive of doocs/leetcode, or download one with: lcgen dataset restore"
        ) from error


def _restore(source: Path, dataset: Dataset, path: Path) -> int:
    pages = read_pages(source)
    by_id = {number: page for (number, _), page in pages.items()}
    statements, write_ups, restored_pages = {}, {}, {}
    to_restore = [problem for problem in dataset.problems if problem.restored is not problem.source]
    for problem in track(dataset.problems, "Converting", "statement"):
        if not (page := pages.get((problem.frontend_id, problem.slug)) or _renamed_page(problem, by_id)):
            continue
        if problem.restored is not problem.source and (text := parse_statement(page.statement)).statement:
            statements[problem], restored_pages[problem] = text, page
        if prose := prose_of(page.solutions):
            write_ups[problem] = prose
    if to_restore and not statements:
        raise UnreadableError("it has no statement of any of the dataset's problems")
    with folder_lock(STATEMENTS.path(path)):
        STATEMENTS.update(path, statements)
        WRITE_UPS.update(path, write_ups)
        LAYOUTS.update(path, {problem: _laid_out(page, path) for problem, page in restored_pages.items()})
    stored = STATEMENTS.read(path)
    return len(dataset.problems) - sum(kept_for(problem, stored) is None for problem in to_restore)


def _laid_out(page: Page, dataset: Path) -> LaidOutStatement:
    return LaidOutStatement(page.statement.strip(), store_pictures(dataset, page.pictures))


def _renamed_page(problem: Problem, by_id: Mapping[int, Page]) -> Page | None:
    """The id alone finds the page of a problem that is surely LeetCode's, whichever of the two has the newer slug."""
    return by_id.get(problem.frontend_id) if known_identity(problem) else None
