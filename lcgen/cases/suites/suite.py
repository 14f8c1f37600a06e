"""A problem as the judge runs it: cases to send, and how to read what comes back. Each kind of problem refines it."""

import json
from collections.abc import Mapping
from dataclasses import astuple, dataclass
from functools import cached_property

from lcgen.cases.kit.comparisons import LongAnswer
from lcgen.cases.rules import Rule
from lcgen.files import digest
from lcgen.problems.signature import Case, Signature, Type, Value

_ENCODER = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), check_circular=False)


@dataclass(frozen=True)
class EncodedCase(Case):
    """A large case with its `Suite.line`, which is then made once for all languages."""

    line: str


@dataclass(frozen=True, kw_only=True)
class Suite:
    """Sends each case's arguments as they are, and takes the first value of the driver's line as the answer."""

    starters: Mapping[str, str]
    signature: Signature | None
    cases: tuple[Case, ...]
    rule: Rule
    adapter: str | None = None

    @property
    def reports_argument(self) -> bool:
        """Whether the answer needs the first argument as the call left it."""
        return False

    @property
    def answer_type(self) -> Type:
        """The type of a plain function's answer."""
        assert self.signature
        method = self.signature.methods[0]
        return method.parameters[0].type if self.reports_argument else method.returns

    @cached_property
    def fingerprint(self) -> str:
        """Changes when the cases, or the way they are run or judged, do."""
        return digest(
            str(self.signature),
            str(self.adapter),
            str(self.reports_argument),
            json.dumps([(case.arguments, case.expected) for case in self.cases], default=astuple),
            self.rule.fingerprint,
        )

    def request(self, case: Case) -> Value:
        """Return what the driver is sent for a case. It holds nothing of the expected value."""
        return case.arguments

    def line(self, case: Case) -> str:
        """Return `request` as the driver reads it."""
        return case.line if isinstance(case, EncodedCase) else compact(self.request(case))

    def answer(self, case: Case, line: list[Value]) -> Value:
        """Return the solution's answer, in the shape of `case.expected`, from the driver's line."""
        return line[0]

    def show_input(self, case: Case) -> str:
        """Return a case's input for a person or a model to read."""
        return ", ".join(map(self.show, case.arguments))

    def show(self, value: Value) -> str:
        """Return a value as LeetCode's examples write it."""
        return f"{value.start}... (too long to keep whole)" if isinstance(value, LongAnswer) else compact(value)

    def hint(self, case: Case, answer: Value) -> str:
        """Return a line that helps to find the mistake in a wrong answer, if there is one to give."""
        return ""


def compact(value: Value) -> str:
    """Return JSON with no spaces, and with no escapes but those that it requires."""
    return _ENCODER.encode(value).encode(errors="replace").decode()
