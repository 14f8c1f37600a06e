"""Reaches a run's hosts, and learns how to ask its models. Whether there is work for them is known before."""

import contextlib
import logging

from lcgen.demo.library import DEMO_LANGUAGES
from lcgen.generation.hosts import Hosts
from lcgen.generation.options import Options
from lcgen.generation.plan import Plan
from lcgen.generation.stop import Stop
from lcgen.model.client import Client, ServerAway
from lcgen.model.hosts import host_urls
from lcgen.model.preflight import Readiness, preflight

_RETRY_SECONDS = 0.5

log = logging.getLogger(__name__)


def connect(stack: contextlib.ExitStack, options: Options, plan: Plan, stop: Stop) -> tuple[Readiness, Hosts] | None:
    """Reach the model. Returns None if the run stopped first."""
    urls = options.host
    if options.demo:
        from lcgen.demo.stage import staged  # It imports the installers, which no other run needs.

        # The demo's references are in its default languages.
        judged = () if options.no_judge else sorted({*plan.languages(), *DEMO_LANGUAGES})
        urls = stack.enter_context(staged(options, judged, log.info)).host
    clients = [stack.enter_context(Client(url)) for url in host_urls(urls)]
    # Someone who has not started Ollama should hear so at once. Someone who names a wait means it.
    deadline = stop.seconds_awake() + (options.outage_wait if "outage_wait" in options.model_fields_set else 0)
    warned = False
    while True:
        try:
            readiness = preflight(clients, options)
            return readiness, Hosts(clients, readiness, options.outage_wait, stop)
        except ServerAway as error:
            if stop.seconds_awake() >= deadline:
                raise
            if not warned:
                log.warning("%s Waiting up to %g s.", error, options.outage_wait)
                warned = True
        if stop.wait(_RETRY_SECONDS):
            return None


def fallback_readiness(hosts: Hosts, options: Options) -> Readiness | None:
    """Ask about the fallback model now, which loads nothing: a mistyped name must not wait for the first pass."""
    if not options.fallback_model:
        return None
    return preflight(hosts.clients, options.model_copy(update={"model": options.fallback_model}))
