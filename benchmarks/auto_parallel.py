"""What `--parallel auto` gets out of a server within two minutes, beside fixed numbers of calls.

    python -m benchmarks.auto_parallel [--slots 1 4 16 64] [--slowdown 0.55]
    python -m benchmarks.auto_parallel --host URL --model NAME --fixed 1 4 [--pid SERVER_PID]

The first runs scripted servers that tell nothing of their slots, all at once, since they only sleep. The second asks a
real server, one way after another. On a shared machine, `--pid` counts tokens by that server's CPU time too.

Calls go through a run's hosts with a run's prompts, but no reply is judged. `auto` is measured from second 90 to 120,
and a fixed number for 30 s once its slots have filled.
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
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass

import psutil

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
AUTO_SECONDS, FILLING_SECONDS, MEASURED_SECONDS = 120, 10, 30


@dataclass(frozen=True)
class Measured:
    """One way of calling one server."""

    calls: int
    tokens_a_second: float
    from_the_start: float
    tokens_a_cpu_second: float | None
    failed: int


def _cpu_seconds(pid: int | None) -> float:
    processes = [psutil.Process(pid), *psutil.Process(pid).children(recursive=True)] if pid else []
    return sum(sum(each.cpu_times()[:2]) for each in processes)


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


def measure(url: str, options: ModelOptions, pid: int | None = None) -> Measured:
    """Keep a server as busy as `options.parallel` lets it be."""
    seconds, endings = AUTO_SECONDS if options.parallel == "auto" else FILLING_SECONDS + MEASURED_SECONDS, []
    with Client(url) as client, Stop() as stop:
        readiness = preflight([client], options)
        hosts = Hosts([client], readiness, options.outage_wait, stop)
        threading.Thread(target=_keep_busy, args=[hosts, stop, options, readiness.num_ctx, endings]).start()
        time.sleep(seconds - MEASURED_SECONDS)
        before, cpu = client.traffic.tokens, _cpu_seconds(pid)
        time.sleep(MEASURED_SECONDS)
        total, cpu, calls = client.traffic.tokens, _cpu_seconds(pid) - cpu, hosts._slots
        stop.request(Cause(ExitStatus.OK, ""))
    failed, tokens = sum(each not in {Ending.COMPLETE, Ending.CUT_OFF} for each in endings), total - before
    return Measured(calls, tokens / MEASURED_SECONDS, total / seconds, tokens / cpu if cpu else None, failed)


def measure_scripted(slots: int, slowdown: float, parallel: int | str) -> Measured:
    """Start a scripted server in a thread of this process, and measure it."""
    solutions = {(number, language): solution(number, language) for number in NUMBERS for language in LANGUAGES}
    ours, theirs = multiprocessing.Pipe()
    atexit.register(ours.close)  # The server minds if it goes sooner.
    server = StreamingServer(solutions, STEP_SECONDS, TOKENS, slots, slowdown, PROMPT_SECONDS)
    threading.Thread(target=server.serve, args=[theirs], daemon=True).start()
    return measure(f"http://127.0.0.1:{ours.recv()}", ModelOptions(model=MODEL, parallel=parallel))


def row(name: str, auto: Measured, fixed: list[Measured]) -> str:
    """Return the table's row for one server."""
    best = max(fixed, key=lambda each: each.tokens_a_second)
    cells = [
        name,
        ", ".join(f"{each.tokens_a_second:.1f} at {each.calls}" for each in fixed),
        f"{auto.tokens_a_second:.1f} at {auto.calls}",
        f"{auto.tokens_a_second / best.tokens_a_second:.0%}",
        f"{auto.from_the_start / best.tokens_a_second:.0%}",
        f"{auto.tokens_a_cpu_second / max(each.tokens_a_cpu_second for each in fixed):.0%}"
        if auto.tokens_a_cpu_second
        else "",
        str(auto.failed),
        f"{os.getloadavg()[0]:.1f}",
    ]
    return f"| {' | '.join(cells)} |"


def scripted_rows(slot_counts: list[int], slowdown: float) -> Iterator[str]:
    """Yield a row for each number of slots. The fixed numbers are half of it, itself, and twice it."""
    ways = {slots: ["auto", *sorted({max(1, slots // 2), slots, 2 * slots})] for slots in slot_counts}
    with ProcessPoolExecutor(sum(map(len, ways.values())), multiprocessing.get_context("fork")) as pool:
        runs = {slots: [pool.submit(measure_scripted, slots, slowdown, way) for way in ways[slots]] for slots in ways}
        for slots, (auto, *fixed) in runs.items():
            yield row(f"Scripted, {slots} slots", auto.result(), [each.result() for each in fixed])


def main() -> None:
    """Print the table."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--slots", type=int, nargs="+", default=[1, 4, 16, 64])
    parser.add_argument("--slowdown", type=float, default=0.55, help="n streams are each n to this power slower")
    parser.add_argument("--host")
    parser.add_argument("--model", default=MODEL)
    parser.add_argument("--fixed", type=int, nargs="+", default=[1, 4])
    parser.add_argument("--pid", type=int)
    given = parser.parse_args()
    print("| Server | Fixed, tokens/s | Auto | Of the best | From the start | By CPU time | Failed calls | Load |")
    print("|---" * 8 + "|")
    if not given.host:
        print(*scripted_rows(given.slots, given.slowdown), sep="\n")
        return
    ways = [ModelOptions(model=given.model, num_ctx=2048, parallel=way) for way in ("auto", *given.fixed)]
    auto, *fixed = [measure(given.host, options, given.pid) for options in ways]
    print(row(given.host, auto, fixed))


if __name__ == "__main__":
    main()
