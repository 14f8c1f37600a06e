"""What goes into one call to the model, and what comes out. Making the call is the client's job."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Literal

from lcgen.problems.problem import Difficulty

Think = Literal["low", "medium", "high"]

THINK_LEVELS: Mapping[Difficulty, Think] = {
    Difficulty.EASY: "low",
    Difficulty.MEDIUM: "medium",
    Difficulty.HARD: "high",
}
TEMPERATURE = 0.1
MAX_OUTPUT_TOKENS = 100_000
MAX_REPLY_CHARACTERS = 1_000_000
"""More than the most tokens can spell, so that thinking which a server leaves in the answer still fits."""


def lower_think(level: Think | None) -> Think | None:
    """Return the next level down. `low` stays `low`, and a model that does not think stays so."""
    if level is None:
        return None
    return "medium" if level == "high" else "low"


def raise_think(level: Think | None) -> Think | None:
    """Return the next level up. `high` stays `high`, and a model that does not think stays so."""
    if level is None:
        return None
    return "medium" if level == "low" else "high"


@dataclass(frozen=True)
class Message:
    """One turn of a chat."""

    role: Literal["system", "user", "assistant"]
    content: str

    @property
    def sendable(self) -> str:
        """The content without lone surrogates, which a solution's output can hold and UTF-8 cannot."""
        return self.content.encode(errors="replace").decode()


@dataclass(frozen=True)
class Request:
    """One call. Durations are seconds."""

    model: str
    messages: tuple[Message, ...]
    think: Think | None = None
    temperature: float = TEMPERATURE
    seed: int | None = None
    num_ctx: int | None = None
    """Send the same value all through a run: any change makes the server load the model again."""
    max_tokens: int = MAX_OUTPUT_TOKENS
    keep_alive: float = 1800
    """How long the server keeps the model loaded afterwards. Negative is for ever."""
    format: dict[str, Any] | None = None
    """A JSON schema that the reply must follow."""
    idle_timeout: float = 600
    call_timeout: float = 7200

    @property
    def options(self) -> dict[str, float]:
        """Ollama's `options`. `think` is not among them: there, the server would ignore it without a word."""
        options = {
            "temperature": self.temperature,
            "num_predict": self.max_tokens,
            "num_ctx": self.num_ctx,
            "seed": self.seed,
        }
        return {name: value for name, value in options.items() if value is not None}


class Ending(StrEnum):
    """How a call ended."""

    COMPLETE = "complete"
    # Bad replies: the model had its chance.
    CUT_OFF = "cut_off"
    LOOP = "loop"
    TIMEOUT = "timeout"
    SERVER_ERROR = "server_error"
    # The model had no chance.
    OUTAGE = "outage"
    """Something other than a working model answered, or nothing did, or this machine slept; the same may work later."""
    TOO_LONG = "too_long"
    """The prompt does not fit in the context; the same request never will."""
    NO_MODEL = "no_model"
    """The host lacks the model or cannot load it; no request will work until a person mends that."""
    CANCELLED = "cancelled"


@dataclass(frozen=True)
class Reply:
    """What came of a call. Unless it is complete, `text` is partial and `detail` says in a sentence what happened."""

    ending: Ending
    text: str = ""
    """The answer, never the thinking."""
    detail: str = ""
    prompt_tokens: int = 0
    output_tokens: int = 0
    """Thinking included. The server counts only what it finishes; otherwise this is the number of pieces it sent."""
    seconds: float = 0
    stalled: bool = False
    """Whether a timeout came from silence, which may be the host's fault, and not from the deadline."""
    broken: bool = False
    """Whether an outage began during the call, which may itself have brought the server down."""
    busy: bool = False
    """Whether an outage is the host's word that it has no room for the call."""
    calls_at_once: float = 1
    """How many of our calls shared the host during it, on average, this one included."""
    think_refused: bool = False
    """Whether the model refuses the request's think level, so that this is the reply to a call without one."""
    retry_after: float | None = None
    """The seconds for which the host asked to be left alone."""
    host: str = ""
    """The URL that was called. It never holds a credential."""
