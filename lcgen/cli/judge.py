"""`lcgen judge`: reads one source file and prints its verdict. The file never enters the library."""

import sys
import textwrap
from pathlib import Path

from lcgen.cli import verdict_lines
from lcgen.errors import ExitStatus, LcgenError
from lcgen.files import read_text
from lcgen.judge.judge import Judge
from lcgen.judge.messages import MESSAGE_LENGTH, shortened
from lcgen.judge.printed import printed_to_show
from lcgen.languages import LANGUAGES, language_of_file
from lcgen.library.case_files import load_test_set
from lcgen.library.selection import starter_language
from lcgen.library.store import Library, ProblemBusy
from lcgen.oracles.references import References
from lcgen.problems.dataset import load_dataset
from lcgen.problems.problem import Problem
from lcgen.settings import CaseOptions, LibraryOptions, SandboxOptions
from lcgen.verification.deep import verify_deeply


def judge(
    frontend_id: str,
    file: Path,
    /,
    *,
    language: str | None = None,
    deep: bool = False,
    json: bool = False,
    where: LibraryOptions = LibraryOptions(),
    sandbox: SandboxOptions = SandboxOptions(),
    cases: CaseOptions = CaseOptions(),
) -> ExitStatus:
    """Hold one source file to a problem's test set.

    Exits with 1 if it failed or is disputed, and with 2 if this machine could not run it.

    Parameters
    ----------
    frontend_id
        The problem's number or slug.
    file
        The solution, as it would stand in LeetCode's editor.
    language
        Its language key, such as python3 or cpp. Default: the one that the file's extension stands for.
    deep
        Where the problem has only its examples, add the cases that the library's solutions vote for.
    json
        Print one JSON object: frontend_id, language, verdict, reason, detail, the cases' counts and source, the
        time, memory, ratio to the baseline, growth and best_growth, and what the code printed.
    """
    cases.check()
    code, dataset = _read_source(file), load_dataset(where.dataset_path)
    problem, references = dataset.problem(frontend_id), References(cases.references, dataset)
    language = starter_language(problem, language or _language_of(file, problem))
    library = Library.existing(where.root) if deep else Library(where.root)
    with Judge(sandboxed=not sandbox.no_sandbox) as the_judge:
        references.update(library, the_judge, problem)
        if deep and not cases.examples_only:
            _hold_vote_if_needed(library, the_judge, problem)
        test_set = load_test_set(library, problem, with_vote=deep, examples_only=cases.examples_only)
        result = the_judge.test(test_set, language, code)
        printed = shortened(printed_to_show(the_judge, test_set, language, code, result), MESSAGE_LENGTH)
    if json:
        print(verdict_lines.as_json(problem, language, result.outcome, printed))
    else:
        print(verdict_lines.as_text(problem, language, result.outcome))
        if result.usage:
            print(verdict_lines.about_usage(result.usage))
        if printed:
            print(f"It printed:\n{textwrap.indent(printed, '  ')}")
    if verdict_lines.could_not_run(result.outcome):
        return ExitStatus.CANNOT_RUN
    return ExitStatus.SOME_FAILED if result.outcome.is_bad else ExitStatus.OK


def _language_of(file: Path, problem: Problem) -> str:
    if language := language_of_file(file, problem.starters) or language_of_file(file, LANGUAGES):
        return language
    raise LcgenError(f"The name {file.name} does not tell its language. Name it, as in: --language python3")


def _hold_vote_if_needed(library: Library, the_judge: Judge, problem: Problem) -> None:
    if any(each.size for each in load_test_set(library, problem, with_vote=True).agreements):
        return
    print(f"{problem.name} has no agreed cases yet. Judging its solutions in the library.", file=sys.stderr)
    try:
        remark = verdict_lines.about_the_vote(problem, verify_deeply(library, the_judge, problem, problem.starters))
    except ProblemBusy:
        remark = f"{problem.name}: no generated cases: another run holds the problem"
    if remark:
        print(remark, file=sys.stderr)


def _read_source(file: Path) -> str:
    code = read_text(file)
    if not code.strip():
        raise LcgenError(f"{file} is empty. Save the solution in it, then run the same command again.")
    return code
