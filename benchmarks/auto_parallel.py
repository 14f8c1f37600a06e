"""What `--parallel auto` gets out of a server within two minutes, beside fixed numbers of calls.

    python -m benchmarks.auto_parallel [--slots 1 4 16 64] [--slowdown 0.55]
    python -m benchmarks.auto_parallel --model NAME --fixed 1 4 --hosts URL URL URL [--seconds 90]

The first runs scripted servers that tell nothing of their slots. The second takes real servers that are set up alike,
one for `auto` and one for each fixed number. All run at once, so that a shared machine slows them alike.

Calls go through a run's hosts with a run's prompts, but no reply is judged. Rates are measured from second 90 on.
"""

import argparse
import atexit
import contextlib
import itertools
import multiprocessing
import os
import tempfile
import threading
import time
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from statistics import mode

from benchmarks.streaming_server import MODEL, StreamingServer
from lcgen.errors import ExitStatus
from lcgen.generation.hosts import Caller, Hosts, Withdrawn
from lcgen.generation.stop import Cause, Stop
from lcgen.model.client import Client
from lcgen.model.preflight import preflight
from lcgen.model.prompt import first_messages
from lcgen.model.request import Ending, Request
from lcgen.problems.dataset import load_dataset
from lcgen.settings import ModelOptions
from tests.support.problems import LANGUAGES, raw_problem, solution, write_dataset

NUMBERS = range(10, 110)
TOKENS, STEP_SECONDS, PROMPT_SECONDS = 200, 0.025, 0.05
SETTLING_SECONDS = 90


@dataclass(frozen=True)
class Measured:
    """One way of calling one server. `calls` are those allowed at once for most of the measured time."""

    calls: int
    tokens_a_second: float
    tokens: int
    """From the start."""
    failed: int


def _keep_busy(hosts: Hosts, stop: Stop, options: ModelOptions, num_ctx: int, endings: list[Ending]) -> None:
    def ask(caller: Caller, request: Request) -> None:
        with contextlib.suppress(Withdrawn):
            charge = hosts.call(hosts.take_slot(caller, None), caller, request)
            endings.append(charge.reply.ending if charge else Ending.OUTAGE)
        hosts.step_aside(caller)
        hosts.leave(caller)

    with tempfile.TemporaryDirectory() as folder:
        problems = load_dataset(write_dataset(folder, [raw_problem(number) for number in NUMBERS])).problems
    for problem in itertools.cycle(problems):
        hosts.wait_for_room()
        if stop.cause:
            return
        for language, caller in zip(LANGUAGES, hosts.join(list(LANGUAGES)), strict=True):
            request = Request(options.model, first_messages(problem, language), num_ctx=num_ctx, max_tokens=TOKENS)
            threading.Thread(target=ask, args=[caller, request], daemon=True).start()


def measure(url: str, model: str, parallel: int | str, seconds: int) -> Measured:
    """Keep a server as busy as `parallel` lets it be."""
    options, endings, calls = ModelOptions(model=model, num_ctx=2048, parallel=parallel), [], []
    with Client(url) as client, Stop() as stop:
        readiness = preflight([client], options)
        hosts = Hosts([client], readiness, options.outage_wait, stop)
        threading.Thread(target=_keep_busy, args=[hosts, stop, options, readiness.num_ctx, endings]).start()
        time.sleep(SETTLING_SECONDS)
        before, start = client.traffic.tokens, time.monotonic()
        while (passed := time.monotonic() - start) < seconds:
            calls.append(hosts._slots)
            time.sleep(1)
        tokens = client.traffic.tokens
        stop.request(Cause(ExitStatus.OK, ""))
    failed = sum(each not in {Ending.COMPLETE, Ending.CUT_OFF} for each in endings)
    return Measured(mode(calls), (tokens - before) / passed, tokens, failed)


def measure_scripted(slots: int, slowdown: float, parallel: int | str, seconds: int) -> Measured:
    """Start a scripted server in a thread of this process, and measure it."""
    solutions = {(number, language): solution(number, language) for number in NUMBERS for language in LANGUAGES}
    ours, theirs = multiprocessing.Pipe()
    atexit.register(ours.close)  # The server minds if it goes sooner.
    server = StreamingServer(solutions, STEP_SECONDS, TOKENS, slots, slowdown, PROMPT_SECONDS)
    threading.Thread(target=server.serve, args=[theirs], daemon=True).start()
    return measure(f"http://127.0.0.1:{ours.recv()}", MODEL, parallel, seconds)


def row(name: str, auto: Measured, *fixed: Measured) -> str:
    """Return the table's row for one kind of server."""
    cells = [
        name,
        ", ".join(f"{each.tokens_a_second:.1f} at {each.calls}" for each in fixed),
        f"{auto.tokens_a_second:.1f} at {auto.calls}",
        f"{auto.tokens_a_second / max(each.tokens_a_second for each in fixed):.0%}",
        f"{auto.tokens / max(each.tokens for each in fixed):.0%}",
        str(auto.failed),
        f"{os.getloadavg()[0]:.1f}",
    ]
    return f"| {' | '.join(cells)} |"


def main() -> None:
    """Print the table."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--slots", type=int, nargs="+", default=[1, 4, 16, 64], help="of the scripted servers")
    parser.add_argument("--slowdown", type=float, default=0.55, help="n streams are each n to this power slower")
    parser.add_argument("--seconds", type=int, default=30, help="for which rates are measured")
    parser.add_argument("--hosts", nargs="+")
    parser.add_argument("--model", default=MODEL)
    parser.add_argument("--fixed", type=int, nargs="+", default=[1, 4])
    given = parser.parse_args()
    if given.hosts and len(given.hosts) != 1 + len(given.fixed):
        parser.error("give one host for auto, and one for each fixed number")
    if given.hosts:
        ways = zip(given.hosts, ["auto", *given.fixed], strict=True)
        jobs = {given.model: [partial(measure, url, given.model, way) for url, way in ways]}
    else:
        jobs = {
            f"Scripted, {slots} slots": [
                partial(measure_scripted, slots, given.slowdown, way)
                for way in ("auto", *sorted({max(1, slots // 2), slots, 2 * slots}))
            ]
            for slots in given.slots
        }
    print(
        "| Server | Fixed, tokens/s | Auto | Of the best | From the start | Failed calls | Load |\n" + "|---" * 7 + "|"
    )
    with ProcessPoolExecutor(sum(map(len, jobs.values())), multiprocessing.get_context("fork")) as pool:
        runs = {name: [pool.submit(job, given.seconds) for job in jobs[name]] for name in jobs}
        for name, futures in runs.items():
            print(row(name, *(each.result() for each in futures)))


if __name__ == "__main__":
    main()
