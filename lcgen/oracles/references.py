"""Builds a problem's cases from the user's references, and keeps the stored ones up to date. Finds no file itself."""

import logging
from collections.abc import Collection, Iterable, Sequence
from itertools import islice
from pathlib import Path

from lcgen.cases import candidates as generated
from lcgen.cases.agreement import Agreement
from lcgen.cases.identity import problem_hash
from lcgen.cases.reader.facts import NotUnderstood
from lcgen.cases.suites import Suite, suite_for
from lcgen.errors import LcgenError
from lcgen.files import digest
from lcgen.judge.builder import NotBuilt
from lcgen.judge.judge import Judge
from lcgen.library.case_files import read_agreement, write_agreement
from lcgen.library.record import code_hash
from lcgen.library.store import Library
from lcgen.oracles import mutants
from lcgen.oracles.consensus import Majority, NoMajority, agree, best_supported, decisions, left_out, misfits
from lcgen.oracles.drawn import DrawnInputs
from lcgen.oracles.fastest import times_of
from lcgen.oracles.folders import Reference, ReferenceFolder
from lcgen.oracles.responses import Outcomes
from lcgen.oracles.searching import with_search
from lcgen.problems.dataset import Dataset
from lcgen.problems.problem import Problem
from lcgen.problems.signature import Value
from lcgen.verdicts import Source

# A case is fair only if a right solution has time to spare on it.
SHARE_OF_TIME = 0.3
_MOST_DISAGREEMENTS = 20

_log = logging.getLogger(__name__)


class References:
    """The folders of `--references`. Only solutions in `languages` are used, if any are named. Raises LcgenError."""

    def __init__(self, folders: Iterable[Path], dataset: Dataset, languages: Collection[str] = ()) -> None:
        self.folders = [ReferenceFolder(folder, dataset) for folder in dict.fromkeys(folders)]
        self._languages = languages

    def found(self, problem: Problem) -> list[Reference]:
        """Return the solutions to a problem. Copies of one solution count once."""
        found = (each for folder in self.folders for each in folder.references(problem))
        wanted = (each for each in found if not self._languages or each.language in self._languages)
        return list({code_hash(each.code): each for each in wanted}.values())

    def runnable(self, judge: Judge, problem: Problem) -> list[Reference]:
        """Return those of `found` whose language can be run here."""
        return [each for each in self.found(problem) if not judge.obstacle(each.language)]

    def inputs_hash(self, judge: Judge, problem: Problem) -> str:
        """Return the `Agreement.inputs_hash` that `update` leads to. It is empty if there is no reference to run."""
        return _inputs_hash(problem, self.runnable(judge, problem))

    def is_due(self, library: Library, judge: Judge, problem: Problem) -> bool:
        """Whether `update` would build anything."""
        wanted, stored = self.inputs_hash(judge, problem), read_agreement(library, problem, Source.REFERENCES)
        return bool(wanted) and not (stored and stored.inputs_hash == wanted)

    def update(self, library: Library, judge: Judge, problem: Problem) -> None:
        """Build and store a problem's cases, unless the stored ones come from these very references.

        Trouble of the judge's own is logged, and then nothing is stored.
        """
        if not self.folders or not self.is_due(library, judge, problem):
            return
        with library.lock_cases(problem):
            references, stored = self.runnable(judge, problem), read_agreement(library, problem, Source.REFERENCES)
            wanted = _inputs_hash(problem, references)
            if stored and stored.inputs_hash == wanted:  # Another thread or run has built it meanwhile.
                return
            try:
                built = build_from(judge, problem, references)
            except NotBuilt as fault:
                if not judge.closed:
                    _log.warning("Could not build the cases of %s this time: %s", problem.name, fault)
                return
            # References that say nothing are no reason to lose what others said.
            kept = stored if stored and stored.size and not built.voters else built
            write_agreement(library, problem, kept.model_copy(update={"inputs_hash": wanted}))


def build_from(judge: Judge, problem: Problem, references: Sequence[Reference]) -> Agreement:
    """Return the cases on which the references that pass the examples do not differ. Raises NotBuilt."""
    try:
        inputs = DrawnInputs.of(problem)
    except NotUnderstood as cause:
        return _without_cases(problem, str(cause))
    # Their first solution in Python shows what is dear, and its mutants choose the cases.
    searched = with_search(judge, inputs, [each.code for each in references if each.language == mutants.LANGUAGE][:1])
    inputs = searched.inputs
    asked = {each: inputs.ask(judge, each.language, each.code, SHARE_OF_TIME) for each in references}
    sound = {reference: responses for reference, responses in asked.items() if responses}
    if not sound:
        return _without_cases(problem, "no reference passes its examples")
    made = decisions(inputs, sound.values(), unanimously)
    agreement = agree(inputs, made, Source.REFERENCES, lambda _: searched.exposed)
    contested = ([at for at, each in enumerate(group) if each is NoMajority.CONTESTED] for group in made)
    shown = left_out(inputs, {each.name: responses for each, responses in sound.items()}, *contested)
    agreement = agreement.model_copy(update={"disagreements": tuple(islice(shown, _MOST_DISAGREEMENTS))})
    voters = {each.name: code_hash(each.code) for each in sound}
    times = times_of(judge, problem, agreement, [(each.language, each.code) for each in sound])
    return agreement.model_copy(update={"voters": voters, "times": times})


def answer_of(judge: Judge, problem: Problem, references: Sequence[Reference], arguments: tuple[Value, ...]) -> Value:
    """Return the answer to one input that the references which pass the examples share. Raises LcgenError."""
    inputs, cure = DrawnInputs(problem, suite_for(problem), (arguments,), (), ()), "Give it with --expected."
    try:
        sound = {each.name: asked for each in references if (asked := inputs.ask(judge, each.language, each.code))}
    except NotBuilt as fault:
        raise LcgenError(f"The references could not be run: {fault}") from fault
    if not sound:
        raise LcgenError(
            f"No reference for {problem.name} can be run and passes its examples, so none gives the answer. {cure}"
        )
    decided = unanimously(inputs.suite, arguments, 0, [each.small for each in sound.values()])
    if isinstance(decided, Majority):
        return decided.answer
    said = (f"{name}: {each.small.said(inputs.suite, 0)}" for name, each in sound.items())
    raise LcgenError("\n".join([f"The references settle no answer. Check that the input is valid. {cure}", *said]))


def unanimously(
    suite: Suite, arguments: tuple[Value, ...], index: int, outcomes: Sequence[Outcomes]
) -> Majority | NoMajority:
    """Decide one input: no reference may answer otherwise or crash. One that is only slow has no say."""
    answers = [each.answers[index] for each in outcomes if index in each.answers]
    if not answers or any(index in each.abandoned for each in outcomes):
        return NoMajority.TOO_FEW
    if any(misfits(suite, arguments, answer) for answer in answers):
        return NoMajority.OVERFLOWS
    best = best_supported(suite, arguments, answers)
    if not best or best.agreeing < len(answers) or any(each.crashed_on(index) for each in outcomes):
        return NoMajority.CONTESTED
    return best


def _inputs_hash(problem: Problem, references: Sequence[Reference]) -> str:
    if not references:
        return ""
    # Restoring a statement can give a problem the inputs that it lacked.
    facts = (str(generated.REVISION), suite_for(problem).rule.fingerprint, str(problem.restored is None))
    return digest(*facts, *sorted(code_hash(each.code) for each in references))


def _without_cases(problem: Problem, remark: str) -> Agreement:
    return Agreement(source=Source.REFERENCES, problem_hash=problem_hash(problem, suite_for(problem)), remark=remark)
