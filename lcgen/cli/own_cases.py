"""`lcgen cases add` and `drop`, by which the user has the last word. Their file is `library.case_files`' job."""

from typing import Annotated

from cyclopts import Parameter

from lcgen.cases.own import read_answer, read_input, require_own_cases, typed_case
from lcgen.cases.suites import Suite, suite_for
from lcgen.cases.validity import complaint
from lcgen.errors import LcgenError
from lcgen.judge.judge import Judge
from lcgen.judge.messages import VALUE_LENGTH, shortened
from lcgen.library.case_files import add_own, change_own, load_test_set
from lcgen.library.store import Library
from lcgen.oracles.references import References, answer_of
from lcgen.problems.dataset import load_dataset
from lcgen.problems.signature import Case
from lcgen.problems.values import BadExampleError
from lcgen.settings import Folders, LibraryOptions, SandboxOptions

_Text = Parameter(allow_leading_hyphen=True)


def add(
    frontend_id: str,
    /,
    given: Annotated[str, _Text, Parameter(name="--input")],
    expected: Annotated[str | None, _Text] = None,
    *,
    references: Folders = (),
    even_if_invalid: bool = False,
    where: LibraryOptions = LibraryOptions(),
    sandbox: SandboxOptions = SandboxOptions(),
) -> None:
    """Add a case of your own to a problem's test set. It replaces any other case with that input.

    Parameters
    ----------
    frontend_id
        The problem's number or slug.
    given
        The input, as the examples write it: 'nums = [2,7], target = 9'. The names may be left out.
    expected
        The right answer, as the examples write it. Default: that of the references.
    references
        A folder of solutions that compute the answer.
    even_if_invalid
        Add it though the input breaks a promise of the problem. Right solutions may then fail.
    """
    dataset, library = load_dataset(where.dataset_path), Library.existing(where.root)
    problem = dataset.problem(frontend_id)
    suite = suite_for(problem)
    require_own_cases(problem, suite)
    if expected is None and not references:
        raise LcgenError("Give the right answer with --expected, or a folder of solutions with --references.")
    try:
        arguments = read_input(problem, suite, given)
        if not even_if_invalid and (broken := complaint(problem, arguments)):
            raise LcgenError(f"{broken}\nTo add it all the same, run this again with --even-if-invalid.")
        if expected is None:
            with Judge(sandboxed=not sandbox.no_sandbox) as judge:
                answer = answer_of(judge, problem, References(references, dataset).runnable(judge, problem), arguments)
        else:
            answer = read_answer(problem, suite, given, expected)
        case = typed_case(suite, list(arguments), answer)
    except BadExampleError as error:
        like = "".join(
            f" --input '{suite.show_input(each)}' --expected '{suite.show(each.expected)}'" for each in suite.cases[:1]
        )
        raise LcgenError(
            f"Cannot add that case: {error}. Write it as the examples do:\nlcgen cases add {problem.frontend_id}{like}"
        ) from error
    name = add_own(library, problem, case)
    print(f"Added case {name} to {problem.name}.\n{shown(suite, case)}")
    print(f"To hold the solutions to it, run: lcgen verify --frontend-ids {problem.frontend_id}{where.as_arguments}")


def drop(frontend_id: str, case: str, /, *, where: LibraryOptions = LibraryOptions()) -> None:
    """Set a case aside for good, also when the set is built again. To take it back, add it.

    Parameters
    ----------
    frontend_id
        The problem's number or slug.
    case
        The case's id, which `lcgen cases show` prints.
    """
    problem, library = load_dataset(where.dataset_path).problem(frontend_id), Library.existing(where.root)
    test_set, name = load_test_set(library, problem, with_vote=True), case.strip().lower()
    if name in test_set.dropped:
        print(f"Case {name} of {problem.name} is set aside already.")
        return
    found = next((each for each in (*test_set.small, *test_set.large) if each.id == name), None)
    if found is None:
        raise LcgenError(
            f"{problem.name} has no case {case!r}. "
            f"For the ids, run: lcgen cases show {problem.frontend_id}{where.as_arguments}"
        )
    change_own(library, problem, lambda mine: mine.model_copy(update={"dropped": sorted({*mine.dropped, name})}))
    ids = f"--frontend-ids {problem.frontend_id}{where.as_arguments}"
    print(f"Set aside case {name} of {problem.name}.\n{shown(test_set.suite, found.case)}")
    print(f"To judge its solutions anew, run: lcgen verify {ids}")
    print(f"To ask again for those that were given up, run: lcgen generate --improve {ids}")


def shown(suite: Suite, case: Case) -> str:
    """Return a case's input and expected value, cut to a readable length."""
    given, expected = (shortened(text, VALUE_LENGTH) for text in (suite.show_input(case), suite.show(case.expected)))
    return f"Input: {given}\nExpected: {expected}"
