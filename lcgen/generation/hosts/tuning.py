"""`--parallel auto` on one host: shows its traffic and its trouble to the tuner, and tells the user what that finds."""

import logging
import time

from lcgen.generation.hosts.slots import Host
from lcgen.generation.hosts.throughput import Glance
from lcgen.generation.hosts.tuner import Tuner
from lcgen.model.hosts import speaks_openai
from lcgen.model.request import Ending, Reply
from lcgen.progress import counted

_ADVISED_SLOTS = 4
_SHORTEST_ADVISED_CONTEXT = 32_768

log = logging.getLogger(__name__)


class Tuning:
    """Moves the slots of a host that does not tell how many it has. Use it only while the line is held still."""

    def __init__(self, host: Host, num_ctx: int) -> None:
        self._host, self._traffic, self._tuner = host, host.client.traffic, Tuner()
        self._last_look = time.monotonic(), 0, 0
        self._told = host.slots
        self._advice = "" if speaks_openai(host.client.url) else _one_slot_advice(host.client.url, num_ctx)

    def look(self) -> None:
        """Call it about twice a second."""
        host, tuner, traffic, now = self._host, self._tuner, self._traffic, time.monotonic()
        (then, tokens, streaming), self._last_look = self._last_look, (now, traffic.tokens, traffic.streaming)
        if not host.health.works:
            tuner.search_soon()  # It may come back with more slots or fewer.
            return
        before = tuner.best
        tuner.observe(Glance(now - then, traffic.tokens - tokens, min(streaming, traffic.streaming)), len(host.calls))
        host.slots = tuner.calls
        if tuner.best and tuner.best is not before:
            self._tell(f"for about {tuner.best.tokens_a_second:,.0f} tokens a second")
        # Until the last extra call is through, it may yet turn out to have had a slot, and only a long prompt.
        if self._advice and tuner.only_queues and tuner.most_streaming == len(host.calls) == host.slots == 1:
            log.warning(self._advice)
            self._advice = ""

    def was_one_too_many(self, reply: Reply) -> bool:
        """Back off if a call's end may be due to those beside it. Returns whether it is only to be sent again."""
        host, others = self._host, len(self._host.calls) - 1
        is_late = reply.ending is Ending.TIMEOUT and not reply.stalled
        if not others:
            return False
        if reply.busy:
            self._tuner.refused(others)
        elif (reply.broken or is_late) and host.health.works and others < host.slots:  # Else it has backed off.
            self._tuner.ran_short()
        else:
            return False
        host.slots = self._tuner.calls
        if not reply.busy:
            self._tell("as it may have run short")
        return reply.busy and reply.retry_after is None

    def _tell(self, why: str) -> None:
        if self._host.slots != self._told:
            self._told = self._host.slots
            log.info("%s gets %s at once, %s.", self._host.client.url, counted(self._told, "call"), why)


def _one_slot_advice(url: str, num_ctx: int) -> str:
    shorter = num_ctx // _ADVISED_SLOTS
    memory = "Each slot takes memory for a whole context."
    if shorter >= _SHORTEST_ADVISED_CONTEXT:
        memory += f" With --num-ctx {shorter}, all four take what one does now, but a longer reply is cut off."
    else:
        memory += f" If four of {num_ctx:,} tokens do not fit, lower --num-ctx."
    return (
        f"{url} answers one call at a time. Started with OLLAMA_NUM_PARALLEL={_ADVISED_SLOTS}, a server with a GPU "
        f"may write about 1.7 times as many tokens a second, and more with more slots. {memory}"
    )
