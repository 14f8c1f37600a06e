"""What a run must know about its model before the first call, and what the user should hear. Prints nothing."""

from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace

from lcgen.model.api import ModelInfo, ModelMissing
from lcgen.model.client import Client, ServerAway
from lcgen.model.hosts import is_local, speaks_openai
from lcgen.model.keys import require_a_host_for_each_key
from lcgen.model.memory import memory_warning
from lcgen.model.request import MAX_OUTPUT_TOKENS, THINK_LEVELS, Think
from lcgen.problems.problem import Difficulty
from lcgen.settings import ModelOptions

FULL_CONTEXT = 131_072
"""Holds the whole output after the longest prompt (about 13,000 tokens) and a retry's feedback."""


@dataclass(frozen=True)
class Readiness:
    """How to call the model in this run."""

    model: ModelInfo
    num_ctx: int
    warnings: tuple[str, ...]
    away: tuple[str, ...]
    """The hosts that did not answer. At least one other did."""
    calls: Mapping[str, int | None]
    """How many to keep in flight on each host. None where the run has to find that out."""

    def think(self, difficulty: Difficulty) -> Think | None:
        """Return the level to send; a model that cannot think refuses any."""
        return THINK_LEVELS[difficulty] if self.model.thinks else None


def preflight(clients: Sequence[Client], options: ModelOptions) -> Readiness:
    """Ask every host about the model. Raises ModelMissing if one lacks it, and ServerAway if none answers.

    Raises LcgenError, and asks nothing, if a key could go to a host that it is not meant for.
    """
    require_a_host_for_each_key([client.url for client in clients])
    pool = ThreadPoolExecutor(len(clients))
    answers = {client.url: pool.submit(_inspect, client, options.model) for client in clients}
    pool.shutdown(wait=False)  # so that Ctrl-C does not wait for a silent host
    models: dict[str, ModelInfo] = {}
    away: dict[str, ServerAway] = {}
    for url, answer in answers.items():
        try:
            models[url] = answer.result()
        except ServerAway as error:
            away[url] = error
    if not models:
        raise next(iter(away.values()))

    model = min(models.values(), key=lambda info: info.context_length or FULL_CONTEXT)
    model = replace(model, thinks=all(info.thinks for info in models.values()))
    num_ctx = context_for(model, options)
    warnings = [f"{url} does not answer. It will get work when it does. {error}" for url, error in away.items()]
    warnings += [warning for url, info in models.items() for warning in host_warnings(url, info, options)]
    warnings += limits_of(model, num_ctx)
    local = next((info for url, info in models.items() if loads_here(url)), None)
    if local and (warning := memory_warning(local.name, local.size_bytes)):
        warnings.append(warning)
    reported = dict.fromkeys(away) | {url: info.slots for url, info in models.items()}
    calls = reported if options.parallel == "auto" else dict.fromkeys(reported, options.parallel)
    return Readiness(model, num_ctx, tuple(warnings), tuple(away), calls)


def _inspect(client: Client, model: str) -> ModelInfo:
    """Like `Client.inspect`, but if a missing model would not fit on this machine, say so before the user pulls it."""
    try:
        return client.inspect(model)
    except ModelMissing as error:
        if loads_here(client.url) and (warning := memory_warning(model)):
            raise ModelMissing(f"{error}\nBefore you do: {warning}") from error
        raise


def loads_here(url: str) -> bool:
    """Return whether the model has yet to fit in this machine's memory. A /v1 server has settled that by itself."""
    return is_local(url) and not speaks_openai(url)


def host_warnings(url: str, model: ModelInfo, options: ModelOptions) -> Iterator[str]:
    """Yield a sentence for each way in which this host does not suit the run."""
    yield from model.warnings
    if not model.slots or options.parallel == "auto":
        return
    if model.slots < options.parallel:
        yield f"{url} has {model.slots} of the {options.parallel} slots that --parallel asks for. The other calls wait."
    if model.slots > options.parallel:
        if model.may_share_cache:
            yield (
                f"{url} has {model.slots} slots, but they may share one context, which long replies would then fill. "
                "Use more of them only if you started it with a context for each."
            )
        else:
            yield f"{url} has {model.slots} slots. To use them all, leave out --parallel."


def context_for(model: ModelInfo, options: ModelOptions) -> int:
    """Return the context to ask for: `--num-ctx` or the full one, as far as the model allows."""
    wanted = options.num_ctx or FULL_CONTEXT
    return min(wanted, model.context_length or wanted)


def limits_of(model: ModelInfo, num_ctx: int) -> Iterator[str]:
    """Yield a sentence for each way in which this model cannot be asked as usual."""
    if not model.thinks:
        yield f"{model.name} cannot think, so no think level is sent."
    if num_ctx < MAX_OUTPUT_TOKENS:
        yield (
            f"The context of {model.name} holds {num_ctx:,} tokens, prompt included, "
            f"so a reply is cut off there and not at {MAX_OUTPUT_TOKENS:,}."
        )
