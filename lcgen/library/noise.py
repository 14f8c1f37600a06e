"""Tells a judgement that has news from one that differs only by chance. The store uses it to keep diffs quiet."""

import re

from lcgen.cases.agreement import STEEPER
from lcgen.library.record import UnitRecord
from lcgen.verdicts import Judgement, Reason, Usage

# A crowded processor doubles a time, and a collector that runs a little later the memory.
_FACTOR = 3
_LEAST_SECONDS, _LEAST_BYTES = 0.1, 64 * 2**20
# Addresses, process ids and the content of memory that was never set.
_NUMBER = re.compile(r"-?(?:0x[0-9a-f]+|\d+)")
# Which case is running when a limit is reached, or takes longest, is a matter of chance too.
_MEASURED = (Reason.TIME_LIMIT, Reason.MEMORY_LIMIT, Reason.SLOW)


def without_noise(old: UnitRecord, new: UnitRecord) -> UnitRecord:
    """Return `new`, but with each judgement of `old` that it only repeats. Both must describe the same code."""
    update: dict[str, object] = {}
    if _repeats(old.judgement, new.judgement):
        update["judgement"] = old.judgement
    if old.deep and new.deep and _repeats(old.deep.judgement, new.deep.judgement):
        update["deep"] = new.deep if _corrects(new.deep.usage, old.deep.usage) else old.deep
    return new.model_copy(update=update)


def _repeats(old: Judgement, new: Judgement) -> bool:
    return bool(old.conditions_hash) and _findings(old) == _findings(new) and not _corrects(new.usage, old.usage)


def _findings(judgement: Judgement) -> tuple[object, ...]:
    found = judgement.conditions_hash, judgement.verdict, judgement.reason, judgement.self_tested
    if judgement.reason in _MEASURED:
        return found
    return *found, judgement.case and judgement.case.id, _NUMBER.sub("0", judgement.detail)


def _corrects(new: Usage | None, old: Usage | None) -> bool:
    """A busy machine only ever adds to what the same code needs, so only a clearly lower reading is news."""
    if old is None or new is None:
        return old is not new
    if new.growth is not None and (old.growth is None or old.growth - new.growth >= STEEPER):
        return True
    readings = (old.cpu_seconds, new.cpu_seconds, _LEAST_SECONDS), (old.peak_bytes, new.peak_bytes, _LEAST_BYTES)
    return any(before > max(_FACTOR * now, least) for before, now, least in readings)
