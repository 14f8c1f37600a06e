"""`lcgen practice`: options and printing. Most subcommands are in `practice_queue`, the work in `lcgen.practice`."""

import contextlib
import functools
import gc
import sys
from collections.abc import Iterator
from datetime import date
from typing import Annotated

from cyclopts import App, Argument, ArgumentCollection, Parameter, validators
from cyclopts.config import Env

from lcgen.cli import practice_queue
from lcgen.cli.practice_library import DatasetSources, library_with_dataset
from lcgen.errors import LcgenError, MissingExtraError
from lcgen.languages import language_named
from lcgen.library.store import Library
from lcgen.practice.catalogue import Catalogue
from lcgen.practice.editor_choice import chosen_editor
from lcgen.practice.naming import find_study_list, one_problem, study_list_named
from lcgen.practice.options import PracticeOptions
from lcgen.practice.planning import remember_list
from lcgen.practice.queue import entry_for
from lcgen.practice.renames import open_history
from lcgen.problems.dataset import load_dataset
from lcgen.problems.outline import load_outline
from lcgen.problems.problem import Difficulty
from lcgen.settings import CaseOptions, LibraryOptions, SandboxOptions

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
    *name: str,
    web: bool = False,
    port: Annotated[int | None, Parameter(validator=validators.Number(gte=0, lte=65535))] = None,
    options: PracticeOptions = PracticeOptions(),
    where: LibraryOptions = LibraryOptions(),
    sandbox: SandboxOptions = SandboxOptions(),
    cases: CaseOptions = CaseOptions(),
    sources: DatasetSources = DatasetSources(),
) -> None:
    """Practise today's problems in your editor or a browser, with spaced repetition.

    Parameters
    ----------
    name
        A problem to open at once, such as 1, two-sum or Two Sum; or a study list to which the queue keeps, such as
        blind-75. From then on new problems come from that list.
    web
        Practise in a browser. It prints the address, which works only on this machine and until you stop it.
    port
        The port for --web. Default: 8642, or any if that is taken.
    """
    with _needing_extra():
        from lcgen.practice.session import practise

        if web:
            from lcgen.practice.web.server import serve
    options = _checked(options, cases)
    if not web:
        _require_terminal(options)
    where = library_with_dataset(where, sources, options.fetch)
    library, study_list = Library(where.root), find_study_list(" ".join(name))

    @functools.cache
    def whole_catalogue() -> Catalogue:
        with _uncollected():
            return Catalogue(load_dataset(where.dataset_path), library, options.lang, study_list)

    if not name or study_list:
        with _uncollected():
            outline = Catalogue(load_outline(where.dataset_path), library, options.lang, study_list)
        if not outline.by_id and options.lang:
            raise LcgenError(f"None of these problems has a {options.lang} starter. Name another language with --lang.")
        history = open_history(outline.dataset, library)
        if study_list:
            remember_list(history, study_list.name, date.today())
        if not web:
            practise(outline, history, options, not sandbox.no_sandbox, cases, whole_catalogue)
            return
    from lcgen.practice.editor_repetition import repeat
    from lcgen.practice.repetition import PracticeSetup

    catalogue = whole_catalogue()
    problem = one_problem(" ".join(name), catalogue.dataset) if name and not study_list else None
    if problem and problem.frontend_id not in catalogue.by_id:
        raise LcgenError(f"{problem.title} has no such starter. Give --lang one of: {' '.join(problem.starters)}")
    history = open_history(catalogue.dataset, library)
    setup = PracticeSetup(catalogue, history, options, not sandbox.no_sandbox, cases)
    if web:
        serve(setup, port, problem)
    elif problem:
        entry = entry_for(problem, catalogue, options, date.today(), history.cards(), history.repetitions())
        print(repeat(entry, setup))


@app.command
def mock(
    study_list: str | None = None,
    /,
    *,
    problems: Annotated[int, Parameter(validator=validators.Number(gte=1, lte=8))] = 2,
    minutes: Annotated[int, Parameter(validator=validators.Number(gte=1, lte=600))] = 45,
    difficulty: Difficulty | None = None,
    options: PracticeOptions = PracticeOptions(),
    where: LibraryOptions = LibraryOptions(),
    sandbox: SandboxOptions = SandboxOptions(),
    cases: CaseOptions = CaseOptions(),
    sources: DatasetSources = DatasetSources(),
) -> None:
    """Solve unseen problems against a clock. Topics, help and all cases but the examples are withheld until the end.

    Parameters
    ----------
    study_list
        The list that they come from. Default: the one that you follow, then the other lists, then all problems.
    problems
        How many.
    minutes
        The time for all of them.
    difficulty
        Easy, Medium or Hard. Default: a mix.
    """
    with _needing_extra():
        from lcgen.practice.editor_mock import interview
        from lcgen.practice.mock import choose_unseen
        from lcgen.practice.repetition import PracticeSetup
    options, listed = _checked(options, cases), study_list_named(study_list) if study_list else None
    _require_terminal(options)
    where = library_with_dataset(where, sources, options.fetch)
    catalogue = Catalogue(load_dataset(where.dataset_path), Library(where.root), options.lang, listed)
    history = open_history(catalogue.dataset, catalogue.library)
    setup = PracticeSetup(catalogue, history, options, not sandbox.no_sandbox, cases)
    interview(choose_unseen(setup, problems, difficulty), setup, minutes)


app.command(practice_queue.list_problems, name="list")
for _name in ("plan", "stats", "topics", "add", "skip", "remove", "suspend", "resume", "undo", "export"):
    app.command(getattr(practice_queue, _name))


def _checked(options: PracticeOptions, cases: CaseOptions) -> PracticeOptions:
    """Return the options with the language's key for its name."""
    cases.check()
    return options.model_copy(update={"lang": options.lang and language_named(options.lang).key})


def _require_terminal(options: PracticeOptions) -> None:
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise LcgenError("Practice needs a terminal. For a listing, run: lcgen practice list")
    chosen_editor(options.editor)  # Its lack should not come to light after the downloads.


@contextlib.contextmanager
def _needing_extra() -> Iterator[None]:
    try:
        with _uncollected():
            yield
    except ModuleNotFoundError as error:
        raise MissingExtraError("practice", error) from error


@contextlib.contextmanager
def _uncollected() -> Iterator[None]:
    """What the block loads stays to the end. Walking it for garbage would cost a tenth of the wait for the queue."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
