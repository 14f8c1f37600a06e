"""Finds the answers that most of a library's solutions give. Who may vote, and when, is `verification.deep`'s job."""

from collections.abc import Mapping, Sequence

from lcgen.cases import candidates as generated
from lcgen.cases.agreement import Agreement
from lcgen.cases.suites import Suite
from lcgen.files import digest
from lcgen.judge.judge import Judge
from lcgen.library.record import code_hash
from lcgen.oracles.consensus import Majority, NoMajority, agree, best_supported, decisions, misfits
from lcgen.oracles.drawn import DrawnInputs
from lcgen.oracles.fastest import times_of
from lcgen.oracles.responses import Outcomes
from lcgen.problems.signature import Value
from lcgen.verdicts import Source

FEWEST_VOTERS = 4


def take_vote(judge: Judge, inputs: DrawnInputs, voters: Mapping[str, str]) -> Agreement | None:
    """Ask the code of each language. Returns None if too few pass the examples. Raises NotBuilt."""
    responses = {language: each for language, code in voters.items() if (each := inputs.ask(judge, language, code))}
    if len(responses) < FEWEST_VOTERS:
        return None
    hashes = {language: code_hash(voters[language]) for language in responses}
    agreement = agree(inputs, decisions(inputs, responses.values(), by_majority), Source.VOTE)
    times = times_of(judge, inputs.problem, agreement, [(language, voters[language]) for language in responses])
    return agreement.model_copy(update={"voters": hashes, "times": times, "inputs_hash": inputs_hash(inputs.suite)})


def inputs_hash(suite: Suite) -> str:
    """Return what a stored vote must carry to be about today's inputs and rule."""
    return digest(str(generated.REVISION), suite.rule.fingerprint)


def by_majority(
    suite: Suite, arguments: tuple[Value, ...], index: int, outcomes: Sequence[Outcomes]
) -> Majority | NoMajority:
    """Decide one input by `vote`, unless it stops half of the solutions: it is then invalid, or unfairly hard."""
    answers = [each.answers[index] for each in outcomes if index in each.answers]
    is_fair = len(answers) > sum(each.is_stopped_by(index) for each in outcomes)
    return vote(suite, arguments, answers) if is_fair else NoMajority.TOO_FEW


def vote(suite: Suite, arguments: tuple[Value, ...], answers: Sequence[Value]) -> Majority | NoMajority:
    """Return the answer that at least three quarters of at least four answers match, under the problem's rule."""
    if len(answers) < FEWEST_VOTERS:
        return NoMajority.TOO_FEW
    # Languages with 32-bit integers overflow alike, and can outvote the few that are right.
    # One such answer alone is more likely a missing modulo.
    if sum(misfits(suite, arguments, answer) for answer in answers) > 1:
        return NoMajority.OVERFLOWS
    best = best_supported(suite, arguments, answers)
    return best if best and 4 * best.agreeing >= 3 * len(answers) else NoMajority.CONTESTED
