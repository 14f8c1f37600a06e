"""The ways of running that are compared, and each one's options and folder. Runs none."""

import itertools
import re
from collections.abc import Collection, Sequence
from dataclasses import asdict, dataclass

from lcgen.errors import LcgenError
from lcgen.files import digest
from lcgen.generation.options import Options
from lcgen.generation.siblings import CLEAREST
from lcgen.languages import language_named
from lcgen.model.request import Think

_LONGEST_NAME = 100


@dataclass(frozen=True)
class Way:
    """One model, and how it is asked. Each field is the option of that name, and None is the default."""

    model: str
    think: Think | None = None
    temperature: float | None = None
    lead: str | None = None

    def __str__(self) -> str:
        given = (f"--{name} {value}" for name, value in asdict(self).items() if name != "model" and value is not None)
        return " ".join([self.model, *given])

    def applied_to(self, options: Options) -> Options:
        """Return the options of a run in this way."""
        return options.model_copy(update=asdict(self))

    def folder_name(self, options: Options) -> str:
        """Return its library's name, which changes with any option that would make its results incomparable."""
        conditions = [str(self), str(options.num_ctx), str(options.examples_only)]
        conditions += sorted(str(folder.resolve()) for folder in options.references)
        words = re.sub(r"[^a-z0-9.]+", "-", str(self).lower()).strip("-.")
        return f"{words[-_LONGEST_NAME:]}-{digest(*conditions)[:6]}"


def ways_of(
    models: Sequence[str], levels: Sequence[Think | None], temperatures: Sequence[float | None], lead: str | None
) -> list[Way]:
    """Return each model with the defaults and with each pair of level and temperature, all without and with `lead`."""
    efforts = [(None, None), *itertools.product(levels or [None], temperatures or [None])]
    every = (Way(model, *effort, each) for model in models for effort in efforts for each in (None, lead))
    return list(dict.fromkeys(every))


def lead_among(languages: Collection[str], named: str | None) -> str | None:
    """Return the language to try as the lead, or None if it would have none to lead. Raises LcgenError."""
    key = language_named(named).key if named else None
    if key and key not in languages:
        raise LcgenError(f"--lead is {key}, which the sample lacks. Give one of: {' '.join(sorted(languages))}")
    return (key or next(each for each in (*CLEAREST, *languages) if each in languages)) if len(languages) > 1 else None
