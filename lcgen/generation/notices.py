"""What a run tells the user about its plan, before it starts or instead of starting. Prints nothing."""

from collections import defaultdict
from collections.abc import Collection

from lcgen.generation.judging import RunJudge
from lcgen.generation.options import Options
from lcgen.generation.plan import Plan
from lcgen.library.estimate import Speeds
from lcgen.model.hosts import host_urls
from lcgen.problems.damage import statement_is_damaged
from lcgen.progress import counted

_MOST_IDS = 10


def preview(plan: Plan, options: Options, speeds: Speeds, resting_units: Collection[tuple[int, str]]) -> list[str]:
    """Return the lines of `--dry-run`."""
    lines = [f"{work.problem.difficulty:<6} {work.problem.name}: {' '.join(work.languages)}" for work in plan.work]
    lines += [
        f"{work.problem.difficulty:<6} {work.problem.name}: {' '.join(work.languages)} (with {options.fallback_model})"
        for work in plan.for_fallback
    ]
    lines += [f"Would skip problem {failure.frontend_id!r}: {failure.error!r}" for failure in plan.skipped]
    lines += [f"{size(plan)}."] if plan.work else [] if plan.for_fallback else ["Nothing to do."]
    lines += for_fallback(plan, options)
    lines += [*resting(resting_units, options), *damaged(plan, options)]
    if options.takes_failed:
        lines.append("That counts only known failures. The run itself first judges what has no current verdict.")
    if plan.work:
        left = speeds.time_left(plan.units(), options.model, options.parallel, len(host_urls(options.host)))
        lines.append(f"Time left: {left or f'unknown, until some units have been generated with {options.model}'}.")
    return lines


def size(plan: Plan) -> str:
    """Return how much work there is."""
    units, problems = plan.units(), counted(len(plan.work), "problem")
    by_difficulty = ", ".join(f"{count:,} {difficulty}" for difficulty, count in units.items())
    at_most = "at most " if any(work.verifying for work in plan.work) else ""
    return f"To generate: {at_most}{counted(units.total(), 'unit')} ({by_difficulty}) of {problems}"


def for_fallback(plan: Plan, options: Options) -> list[str]:
    """Return a line about the units that go straight to the fallback model, if there are any."""
    if not plan.for_fallback:
        return []
    units = counted(sum(len(work.languages) for work in plan.for_fallback), "unit")
    return [f"For {options.fallback_model}, as {options.model} has had its attempts: {units}."]


def resting(units: Collection[tuple[int, str]], options: Options) -> list[str]:
    """Return a line about the units that rest, given by id and language, if there are any."""
    if not units:
        return []
    ids = sorted({frontend_id for frontend_id, _ in units})
    some = f" the first {_MOST_IDS} of their {len(ids):,} problems" if len(ids) > _MOST_IDS else ""
    return [
        f"Resting after two runs that failed: {counted(len(units), 'unit')}. Another --model or --think wakes them. "
        f"To try{some} again as they are, run: {options.improve_command(ids[:_MOST_IDS])}"
    ]


def improving(options: Options) -> str:
    """Return the line that names the run which takes on all that is left."""
    return f"To take on all that is missing, unjudged, failed or disputed, run: {options.improve_command()}"


def unjudged(plan: Plan, judge: RunJudge, options: Options) -> list[str]:
    """Return a line for each reason why some of the plan's languages will not be judged."""
    lead = options.lead_language
    if options.no_judge:
        lines = [f"With --no-judge no solution is run. To judge them later, run: lcgen verify{options.as_arguments}"]
        return lines + ["A lead is not run either, so its translations share any bug that it has."] * bool(lead)
    by_cause = defaultdict(list)
    for language, obstacle in judge.obstacles(plan.languages()).items():
        effect = "the run will stop unless that is mended" if obstacle.is_fault else "that code is kept unchecked"
        by_cause[f"{effect}. {obstacle.detail}"].append(language)
    lines = [f"Cannot judge {' '.join(languages)}, so {why}" for why, languages in by_cause.items()]
    if lead and not judge.can_judge(lead):
        lines.append(f"New {lead} code cannot lead, as it cannot be judged here. The first language that passes will.")
    return lines


def damaged(plan: Plan, options: Options) -> list[str]:
    """Return a line about the damaged statements that would be sent, if there are any."""
    count = sum(statement_is_damaged(work.problem) for work in plan.work)
    if not count:
        return []
    command = f"lcgen dataset restore{options.as_arguments}"
    return [f"The statement is damaged in {count:,} of these problems. To mend that, run: {command}"]
