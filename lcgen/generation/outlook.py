"""The summary's lines on the whole library: what it holds, and how long the rest will take. Writes nothing."""

import contextlib
import math
from collections import Counter
from datetime import datetime, timedelta

from lcgen.generation.options import Options
from lcgen.generation.plan import Planner
from lcgen.generation.summary import Tally
from lcgen.library.census import UnitCounts
from lcgen.library.estimate import Speeds, rough_time
from lcgen.library.store import Library, UnreadableFile
from lcgen.problems.problem import Difficulty
from lcgen.progress import counted
from lcgen.verdicts import Reason, Verdict


def outlook(library: Library, planner: Planner, options: Options, tally: Tally) -> list[str]:
    """Read the units that the run chose from. Return their totals, and what the same command has left to do."""
    counts, speeds, left, unjudged = UnitCounts(), Speeds(), Counter[Difficulty](), 0
    for chosen in planner.chosen:
        with contextlib.suppress(UnreadableFile):  # The run has reported it.
            problem, stored = chosen.problem, library.units(chosen.problem)
            units = [stored[language] for language in chosen.languages]
            for unit in units:
                counts.add(unit, rests=False)
                speeds.add(problem.difficulty, unit.record)
                unjudged += unit.code is not None and unit.record.outcome.reason is Reason.NOT_JUDGED
            if options.force or any(unit.code is None or unit.record.outcome.is_improvable for unit in units):
                left[problem.difficulty] += len(planner.wanted_among(problem, chosen.languages, stored))
    is_whole = not (options.frontend_ids or options.difficulty or options.languages or options.shard or options.replay)
    parts = [*((verdict, counts.verdicts[verdict]) for verdict in Verdict), ("missing", counts.missing)]
    totals = ", ".join(f"{count:,} {name}" for name, count in parts if count)
    lines = [f"{'The library' if is_whole else 'The chosen part of the library'}: {totals or 'no unit'}"]
    unjudged *= options.takes_failed
    if left.total():
        lines.append(
            f"Still to do: {counted(left.total(), 'unit')}{_time(left, speeds, options, tally, bool(unjudged))}"
        )
    return lines + [f"Still to judge, which may find more to do: {counted(unjudged, 'solution')}"] * bool(unjudged)


def _time(left: Counter[Difficulty], speeds: Speeds, options: Options, tally: Tally, may_grow: bool) -> str:
    """The records tell what each difficulty costs the model, and this run how much of that an hour gives."""
    alone = speeds.time_left(left, options.model, parallel=1, hosts=1)
    if not (alone and tally.model_seconds):
        return ""
    seconds = alone.seconds * tally.seconds / tally.model_seconds
    about = "at least" if alone.unmeasured or may_grow else "about"
    started = datetime.now() - timedelta(seconds=tally.seconds)
    if morning := options.stop_time(started):
        return f", {about} {counted(math.ceil(seconds / (morning - started).total_seconds()), 'night')} like this one"
    return f", {about} {rough_time(seconds)} at this run's pace"
