"""`lcgen practice` and its subcommands: options and printing. The work is in `lcgen.practice`."""

import contextlib
import functools
import gc
import sys
from collections.abc import Callable, Iterator
from datetime import date
from pathlib import Path

from cyclopts import App, Argument, ArgumentCollection
from cyclopts.config import Env

from lcgen.errors import LcgenError, MissingExtraError
from lcgen.languages import language_named
from lcgen.library.selection import problems_named
from lcgen.library.store import Library
from lcgen.practice import control
from lcgen.practice.catalogue import Catalogue
from lcgen.practice.consent import agrees
from lcgen.practice.editor_choice import editor_command
from lcgen.practice.history import History
from lcgen.practice.naming import named_problems, slugs_in
from lcgen.practice.options import PracticeOptions
from lcgen.practice.queue import entry_for
from lcgen.practice.renames import open_history
from lcgen.problems.dataset import load_dataset
from lcgen.problems.outline import load_outline
from lcgen.problems.problem import Problem
from lcgen.problems.study_lists import study_lists
from lcgen.settings import CaseOptions, LibraryOptions, SandboxOptions
from lcgen.terminal import unfiltered

_SHARED = {"--root", "--dataset", "--no-sandbox", "--references", "--examples-only"}
_SHARED |= {"--dataset-url", "--statements-url"}


class _Variables(Env):
    """LCGEN_PRACTICE_* for practice's own options: LCGEN_MODEL and LCGEN_LIMIT are meant for generation."""

    def __call__(self, app: App, commands: tuple[str, ...], arguments: ArgumentCollection) -> None:
        for prefix in ("LCGEN_", "LCGEN_PRACTICE_"):
            theirs = arguments.copy()
            theirs[:] = [each for each in arguments if _prefix(each) == prefix]
            Env(prefix, command=False)(app, commands, theirs)

    def _convert_argument(self, commands: tuple[str, ...], argument: Argument) -> str:
        return Env(_prefix(argument), command=False)._convert_argument(commands, argument)


def _prefix(argument: Argument) -> str:
    return "LCGEN_" if argument.name in _SHARED else "LCGEN_PRACTICE_"


app = App(name="practice", config=_Variables())


@app.default
def practice(
    name: str | None = None,
    /,
    *,
    options: PracticeOptions = PracticeOptions(),
    where: LibraryOptions = LibraryOptions(),
    sandbox: SandboxOptions = SandboxOptions(),
    cases: CaseOptions = CaseOptions(),
    dataset_url: str | None = None,
    statements_url: str | None = None,
) -> None:
    """Practise today's problems in your editor, with spaced repetition.

    Parameters
    ----------
    name
        A problem to open at once, such as two-sum or 1; or a study list to which the queue keeps, such as blind-75.
    dataset_url
        Where to get the dataset if it is missing. Default: as for `lcgen dataset fetch`.
    statements_url
        Where to get its whole statements then.
    """
    try:
        with _uncollected():
            from lcgen.practice.session import practise
    except ModuleNotFoundError as error:
        raise MissingExtraError("practice", error) from error
    cases.check()
    options = options.model_copy(update={"lang": options.lang and language_named(options.lang).key})
    library = Library.existing(where.root)
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise LcgenError("Practice needs a terminal. For a listing, run: lcgen practice list")
    editor_command()  # Its lack should not come to light after the downloads.
    if not where.dataset_path.exists():
        _fetch(where, options.fetch, dataset_url, statements_url)
    study_list = study_lists().get(name.lower()) if name else None

    @functools.cache
    def whole_catalogue() -> Catalogue:
        with _uncollected():
            return Catalogue(load_dataset(where.dataset_path), library, options.lang, study_list)

    if name is None or study_list:
        with _uncollected():
            outline = Catalogue(load_outline(where.dataset_path), library, options.lang, study_list)
        if not outline.by_id and options.lang:
            raise LcgenError(f"None of these problems has a {options.lang} starter. Name another language with --lang.")
        history = open_history(outline.dataset, library)
        practise(outline, history, options, not sandbox.no_sandbox, cases, whole_catalogue)
        return
    from lcgen.practice.editor_repetition import repeat
    from lcgen.practice.repetition import PracticeSetup

    catalogue = whole_catalogue()
    problem, *others = problems_named(catalogue.dataset, [name])
    if others:
        raise LcgenError(f"{name} is not one problem. To put them all first, run: lcgen practice add {name}")
    if problem.frontend_id not in catalogue.by_id:
        raise LcgenError(f"{problem.title} has no such starter. Give --lang one of: {' '.join(problem.starters)}")
    history = open_history(catalogue.dataset, library)
    entry = entry_for(problem, catalogue, options, date.today(), history.cards(), history.repetitions())
    print(repeat(entry, PracticeSetup(catalogue, history, options, not sandbox.no_sandbox, cases)))


@app.command(name="list")
def list_problems(*, where: LibraryOptions = LibraryOptions()) -> None:
    """List every problem: its slug; its due date, `new`, `suspended` or `removed`; and its number of repetitions."""
    catalogue = _catalogue(where)
    history = open_history(catalogue.dataset, catalogue.library)
    cards, repetitions, holds, names = history.cards(), history.repetitions(), history.holds(), history.names()
    keys = dict.fromkeys([*sorted(cards, key=lambda key: cards[key].due), *history.wishes(), *catalogue.by_id])
    width = max((len(names[key]) for key in keys), default=0)
    for key in keys:
        state = holds.get(key) or (cards[key].due if key in cards else "new")
        print(f"{names[key]:<{width}}  {state!s:<10}  {len(repetitions.get(key, ()))}")


@app.command
def stats(study_list: str | None = None, /, *, where: LibraryOptions = LibraryOptions()) -> None:
    """Show your counts, your progress by study list and topic, your weakest topics and the coming week.

    Parameters
    ----------
    study_list
        The list whose groups are shown. Default: the one that you added.
    """
    from lcgen.practice.stats import PracticeStats

    if study_list and study_list.lower() not in study_lists():
        raise LcgenError(f"There is no study list {study_list!r}. Choose from: {' '.join(study_lists())}")
    catalogue = _catalogue(where)
    history = open_history(catalogue.dataset, catalogue.library)
    print(PracticeStats(catalogue, history, date.today()).text(study_list and study_list.lower()))


@app.command
def topics(*, where: LibraryOptions = LibraryOptions()) -> None:
    """List the topics, each with its number of problems."""
    for topic, count in _catalogue(where).topics():
        print(f"{topic} ({count})")


@app.command
def add(*slugs: str, list_path: Path | None = None, where: LibraryOptions = LibraryOptions()) -> None:
    """Put problems first among the new ones, in this order. If any is unknown, none is added.

    Parameters
    ----------
    slugs
        Slugs such as two-sum, numbers, ranges, study lists (blind-75, neetcode-150, grind-75), or files of them.
    list_path
        A file with one slug a line; # starts a comment.
    """
    _change(control.add, (*slugs, *(slugs_in(list_path) if list_path else ())), where)


@app.command
def remove(*slugs: str, where: LibraryOptions = LibraryOptions()) -> None:
    """Take problems out of the queue and forget their schedule, until you add them again. Their history stays."""
    _change(control.remove, slugs, where)


@app.command
def suspend(*slugs: str, where: LibraryOptions = LibraryOptions()) -> None:
    """Keep problems out of the queue until you resume them. Their schedule stays."""
    _change(control.suspend, slugs, where)


@app.command
def resume(*slugs: str, where: LibraryOptions = LibraryOptions()) -> None:
    """Let suspended problems into the queue again."""
    _change(control.resume, slugs, where)


@app.command
def undo(*, where: LibraryOptions = LibraryOptions()) -> None:
    """Take back the last grade. The problem then opens with that repetition's code."""
    print(control.undo(_history(where)))


@app.command
def export(*, csv: bool = False, where: LibraryOptions = LibraryOptions()) -> None:
    """Print the whole history as JSON.

    Parameters
    ----------
    csv
        Print only the repetitions, as CSV.
    """
    from lcgen.practice.export import history_csv, history_json

    # Neither holds a control character but the line ends, and those of CSV have a carriage return.
    unfiltered(sys.stdout).write((history_csv if csv else history_json)(_history(where)))


@contextlib.contextmanager
def _uncollected() -> Iterator[None]:
    """What the block loads stays to the end. Walking it for garbage would cost a tenth of the wait for the queue."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def _fetch(where: LibraryOptions, is_agreed: bool, dataset_url: str | None, statements_url: str | None) -> None:
    from lcgen.cli.dataset import DATASET_URL, STATEMENTS_URL, fetch

    # A dataset that was named and is missing is more likely a slip of the keys.
    if not where.dataset and (is_agreed or agrees(f"Download the problems to {where.dataset_path.resolve()}?")):
        fetch(dataset_url=dataset_url or DATASET_URL, statements_url=statements_url or STATEMENTS_URL, options=where)


def _change(
    change: Callable[[History, list[Problem]], list[str]], words: tuple[str, ...], where: LibraryOptions
) -> None:
    dataset = load_dataset(where.dataset_path, restored=False)
    if not (problems := named_problems(words, dataset)):
        raise LcgenError("No problem was named. Give a slug such as two-sum, a number, or a list such as blind-75.")
    print(*change(open_history(dataset, Library(where.root)), problems), sep="\n")


def _history(where: LibraryOptions) -> History:
    """For the commands that also work without a dataset, or on a disk that is only read."""
    try:
        return open_history(load_outline(where.dataset_path), Library(where.root))
    except LcgenError:
        return History({})


def _catalogue(where: LibraryOptions) -> Catalogue:
    return Catalogue(load_outline(where.dataset_path), Library.existing(where.root))
