"""Sends a call again when the host refused it for a cause that we can remove: its think level, or too many calls.

No model has replied to such a call, so this is no retry. Every other ending goes to the caller as it is.
"""

from collections.abc import Callable
from dataclasses import replace

from lcgen.model.api import ModelApi
from lcgen.model.call import Call
from lcgen.model.refusals import RefusalCause
from lcgen.model.request import Ending, Reply, Request, Think
from lcgen.model.throttle import Throttle
from lcgen.model.traffic import Traffic

_OVERFLOWS_BEFORE_ALONE = 2
_PROVE_NOTHING = frozenset({Ending.OUTAGE, Ending.NO_MODEL, Ending.SERVER_ERROR})


class Resender:
    """One host's calls, and what they have shown of it. `warn` gets each piece of news once. Use it from one loop."""

    def __init__(self, api: ModelApi, traffic: Traffic, warn: Callable[[str], None]) -> None:
        self._api, self._traffic, self._warn = api, traffic, warn
        self._refused_levels: set[tuple[str, Think | None]] = set()
        self._throttle = Throttle()

    async def ask(self, request: Request) -> Reply:
        """Return the reply to the request or, if the model refuses its think level, to the same without one."""
        level, refused = (request.model, request.think), None
        if level not in self._refused_levels:
            refused, refusal = await self._with_room(request)
            if refusal is not RefusalCause.THINK_LEVEL:
                return refused
        reply, _ = await self._with_room(replace(request, think=None))
        # An error that only mentions thinking comes again without the level, and must not cost the run that level.
        if refused and reply.ending not in _PROVE_NOTHING and level not in self._refused_levels:
            self._refused_levels.add(level)
            self._warn(f"{refused.detail} Such calls go without a level, so the model thinks as it does by default.")
        return replace(reply, think_refused=True)

    async def _with_room(self, request: Request) -> tuple[Reply, RefusalCause | None]:
        """Call until the host's cache has room, or the call has filled it with no other of ours beside it."""
        overflows = 0
        while True:
            async with self._throttle.turn(alone=overflows >= _OVERFLOWS_BEFORE_ALONE) as turn:
                call = Call(self._api, request, self._traffic)
                reply = await call.run()
                if call.refusal is not RefusalCause.CACHE_FULL or turn.most_in_flight == 1:
                    if reply.ending is Ending.COMPLETE:
                        self._throttle.replied(turn)
                    return reply, call.refusal
                overflows += 1
                if self._throttle.overflowed(turn):
                    self._warn(
                        f"{turn.most_in_flight} calls at once filled the cache that the slots of {self._api.url} "
                        f"share. They are sent again, {self._throttle.limit} at a time, and cost no attempt. "
                        "To keep all its slots busy, start the server with a context for each."
                    )
