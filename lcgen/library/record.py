"""The shape of a problem's record in `.lcgen/records/`. Reading and writing it is the store's job."""

from typing import Any

from pydantic import BaseModel, Field, ValidationInfo, field_validator

from lcgen.cases.agreement import Times
from lcgen.files import digest
from lcgen.local_paths import Message
from lcgen.verdicts import NOT_JUDGED, Judgement, Reason, Source, Usage, Verdict

FORMAT_VERSION = 2
KEPT = "kept"


class Attempt(BaseModel, frozen=True):
    """One call to the model, and what became of its reply."""

    outcome: str
    """`kept`; a verdict's reason; or `non_code`, `cut_off`, `loop`, `timeout` or `server_error`."""
    think: str | None = None
    prompt_tokens: int = 0
    output_tokens: int = 0
    seconds: float = 0
    calls_at_once: float = Field(default=1, ge=1)
    """How many of the run's calls shared the host during those seconds, on average."""
    saw_language: str | None = None
    """The language whose solution the prompt showed, if it showed one."""
    led: bool = False
    """Whether it translated its problem's lead. Otherwise `saw_language` was help after a failure."""
    saw_write_up: bool = False
    """Whether the prompt showed the problem's write-up."""
    model: str | None = None
    """The first release recorded none. Read it with `Generation.model_of`."""

    @property
    def host_seconds(self) -> float:
        """Its part of the host's time, of which the calls in flight have equal parts."""
        return self.seconds / self.calls_at_once


class Generation(BaseModel, frozen=True):
    """How a unit was asked for in one run. A fallback model's attempts follow those of the first model."""

    model: str
    """The one that was asked last. Of a solution, that is the one that wrote it."""
    think: str | None = None
    attempts: tuple[Attempt, ...] = ()

    @property
    def independent(self) -> bool:
        """Whether the model never saw another language's code, nor a write-up."""
        return not any(attempt.saw_language or attempt.saw_write_up for attempt in self.attempts)

    @property
    def led(self) -> bool:
        """Whether the unit was given a lead's solution to translate."""
        return any(attempt.led for attempt in self.attempts)

    @property
    def models(self) -> set[str]:
        """All the models that were asked."""
        return {self.model, *map(self.model_of, self.attempts)}

    def model_of(self, attempt: Attempt) -> str:
        """Return the model that made one of the attempts, for a record of any age."""
        return attempt.model or self.model


class GivenUp(BaseModel, frozen=True):
    """The latest attempts at a unit, which used them all and gave nothing to keep."""

    error: Message
    generation: Generation
    candidate: str = ""
    """The last code that was rejected, and `candidate_error` why: what the next call is shown."""
    candidate_error: Message = ""


class FailedRuns(BaseModel, frozen=True):
    """How many runs have failed to make a unit pass since it last got better, and what they all had in common."""

    count: int
    prompt_hash: str
    """Stands for the first model and its prompt."""
    test_set: str = ""
    """The fingerprint of the cases. Format 1 has none, and then any will do."""
    had_no_sibling: bool = False
    """Whether no other language had passed, so that there was nothing to translate."""
    fallback_model: str | None = None
    """The one that has had its attempts in the last of these runs."""


class DeepResult(BaseModel, frozen=True):
    """What `--deep` found. `judgement.conditions_hash` ties it to the agreed cases."""

    judgement: Judgement
    usage: Usage | None = None

    @classmethod
    def of(cls, judgement: Judgement | None, usage: Usage | None) -> "DeepResult | None":
        """Return the result, or None without a judgement."""
        return cls(judgement=judgement, usage=usage) if judgement else None

    @field_validator("judgement")
    @classmethod
    def _with_source(cls, judgement: Judgement) -> Judgement:
        """The first release named no source, and counted the vote's cases alone."""
        if judgement.sources is not None or not judgement.cases_total:
            return judgement
        case = judgement.case and judgement.case.model_copy(update={"source": Source.VOTE})
        return judgement.model_copy(update={"sources": {Source.VOTE: judgement.cases_total}, "case": case})


class CodeRecord(BaseModel, frozen=True):
    """Where a piece of code came from, and what the judge made of it."""

    generation: Generation | None = None
    mends: tuple[str, ...] = ()
    """What lcgen changed in it without a model."""
    saw_dispute: bool = False
    """Whether its model was shown what disputed the code before it."""
    judgement: Judgement = NOT_JUDGED
    deep: DeepResult | None = None

    @property
    def outcome(self) -> Judgement:
        """The judgement to show. Of code that passed, it is the one that takes in a vote's cases, if there is one."""
        vote = self.deep.judgement if self.deep and self.judgement.verdict is Verdict.PASSED else None
        if vote and (vote.verdict is Verdict.DISPUTED or (vote.verdict is Verdict.PASSED and vote.cases_passed)):
            return vote
        return self.judgement

    @property
    def usage(self) -> Usage | None:
        """What the code needed on the large cases, for a record of any age. The first release kept it in `deep`."""
        is_voted = self.deep is not None and self.judgement.verdict is Verdict.PASSED
        return self.outcome.usage or (self.deep.usage if self.deep and is_voted else None) or self.judgement.usage

    @property
    def is_independent(self) -> bool:
        """Whether its model saw neither another language's code nor the answer of a majority."""
        attempts = self.generation.attempts if self.generation else ()
        was_told = self.saw_dispute or any(each.outcome == Reason.DISAGREES for each in attempts)
        return not was_told and (self.generation is None or self.generation.independent)

    def code_fields(self) -> dict[str, Any]:
        """Return the fields that describe the code, to make another kind of record of them."""
        return {name: getattr(self, name) for name in CodeRecord.model_fields}


class ReplacedCode(CodeRecord, frozen=True):
    """Code that a unit once had, with what was known of it then."""

    code: str


class UnitRecord(CodeRecord, frozen=True):
    """What is known about one unit. The fields of `CodeRecord` describe the code that has `code_hash`."""

    code_hash: str | None = None
    given_up: GivenUp | None = None
    failed_runs: FailedRuns | None = None
    failed_hashes: tuple[str, ...] = ()
    """Earlier code of this unit that failed or was disputed, so that a run which cannot judge it does not keep it."""
    replaced: tuple[ReplacedCode, ...] = ()
    """All the code that lcgen has replaced, the latest last. The store keeps it up."""
    unimproved: Generation | None = None
    """The latest attempts to replace this slow code, none of which was right and faster."""
    forced_in: str = ""
    """The last pass of `--force` that has dealt with the unit."""
    times: Times | None = None
    """The code's own, measured once it seemed to grow less steeply than the best known."""

    def about(self, code: str | None) -> "UnitRecord":
        """Return what of this record holds for `code`, which is None for a missing unit."""
        wanted = None if code is None else code_hash(code)
        if wanted == self.code_hash:
            return self
        # Code that someone has put there since is not given up, or a replay would overwrite it.
        given_up = self.given_up if code is None else None
        return UnitRecord(
            code_hash=wanted, given_up=given_up, failed_hashes=self.known_failures, replaced=self.replaced
        )

    @property
    def known_failures(self) -> tuple[str, ...]:
        """The hashes of all this unit's code that failed or is disputed, the present code included."""
        if self.code_hash and self.outcome.is_bad and self.code_hash not in self.failed_hashes:
            return (*self.failed_hashes, self.code_hash)
        return self.failed_hashes


_NO_RECORD = UnitRecord()


class ProblemRecord(BaseModel, frozen=True):
    """One file of `.lcgen/records/`."""

    format_version: int = FORMAT_VERSION
    units: dict[str, UnitRecord] = Field(default_factory=dict)
    outgoing: dict[str, UnitRecord] = Field(default_factory=dict)
    """The records of units that are getting new code. They count while the Markdown is still as it was."""

    @field_validator("units", "outgoing", mode="before")
    @classmethod
    def _from_format_1(cls, units: Any, info: ValidationInfo) -> Any:
        if info.data.get("format_version") != 1 or not isinstance(units, dict):
            return units
        return {language: _migrated(unit) if isinstance(unit, dict) else unit for language, unit in units.items()}

    def unit(self, language: str, code: str | None) -> UnitRecord:
        """Return what is known about a unit whose Markdown holds `code`, less all that is stale."""
        outgoing = self.outgoing.get(language)
        if outgoing and outgoing.code_hash == (None if code is None else code_hash(code)):
            return outgoing
        return self.units.get(language, _NO_RECORD).about(code)


def _migrated(unit: dict[str, Any]) -> dict[str, Any]:
    """Format 1 kept only the disputed code that was replaced last, and counted runs inside `given_up`."""
    if (code := unit.get("replaced_code")) is not None:
        unit = unit | {"replaced": [{"code": code}], "saw_dispute": True}
    match unit.get("given_up"):
        case {
            "runs": runs,
            "prompt_hash": prompt_hash,
            "generation": {"model": last, "attempts": [{"model": first}, *_]},
        }:
            fallback = None if first == last else last
        case {"runs": runs, "prompt_hash": prompt_hash}:
            fallback = None
        case _:
            return unit
    return unit | {"failed_runs": {"count": runs, "prompt_hash": prompt_hash, "fallback_model": fallback}}


def code_hash(code: str) -> str:
    """Return the hash that ties a record to its code. Line ends and blank edges do not count."""
    return digest(code.replace("\r\n", "\n").replace("\r", "\n").strip())
