"""What a run costs besides the model: every unit of a dataset, with instant replies and `--no-judge`.

    python -m benchmarks.full_run DATASET [--limit 100] [--keep FOLDER]

It uses a temporary Prefect server with a new database, and counts that server's CPU time too.
On a shared host the cores' own speed drifts, so each tenth also gives the CPU time of a fixed piece of work.
"""

import argparse
import contextlib
import itertools
import json
import os
import resource
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

import psutil

from lcgen.library.selection import choose
from lcgen.library.store import Library
from lcgen.problems.dataset import load_dataset
from lcgen.settings import Selection
from tests.support.scripted_server import ScriptedServer, placeholder


@dataclass(frozen=True)
class Sample:
    """The run's processes at one moment."""

    calls: int
    wall: float
    flow_cpu: float
    server_cpu: float
    flow_bytes: int
    fixed_work_cpu: float


def time_fixed_work() -> float:
    """Return the CPU seconds that the same small job takes just now."""
    start = time.thread_time()
    json.loads(json.dumps([{"number": number, "text": str(number)} for number in range(1500)]))
    return time.thread_time() - start


def reply_and_forget(call):
    """The scripted server keeps every request, and a full run's would fill the memory."""
    call.body, call.headers = {"messages": []}, {}
    return placeholder(call)


def watch(process: psutil.Popen, server: ScriptedServer) -> list[Sample]:
    """Sample the run and its descendants until it ends."""
    samples = []
    while process.poll() is None:
        with contextlib.suppress(psutil.Error):
            below = sum(sum(child.cpu_times()[:2]) for child in process.children(recursive=True))
            own, memory = sum(process.cpu_times()[:2]), process.memory_info().rss
            samples.append(Sample(len(server.calls), time.monotonic(), own, below, memory, time_fixed_work()))
        time.sleep(0.25)
    return samples


def print_tenths(samples: list[Sample], calls: int) -> None:
    """Print the cost of a unit in each tenth of the calls."""
    marks = [next(sample for sample in samples if sample.calls >= max(1, calls * tenth // 10)) for tenth in range(11)]
    print("| Tenth | Wall ms a unit | Flow's CPU ms a unit | Server's CPU ms a unit | Flow's MB | Fixed work, ms |")
    print("|---|---|---|---|---|---|")
    for tenth, (before, after) in enumerate(itertools.pairwise(marks), 1):
        scale = 1000 / max(1, after.calls - before.calls)
        costs = (after.wall - before.wall, after.flow_cpu - before.flow_cpu, after.server_cpu - before.server_cpu)
        fixed = statistics.fmean(each.fixed_work_cpu for each in samples if before.wall <= each.wall <= after.wall)
        cells = [*(f"{cost * scale:.1f}" for cost in costs), f"{after.flow_bytes / 1e6:.0f}", f"{1000 * fixed:.2f}"]
        print(f"| {tenth} | {' | '.join(cells)} |")


def main() -> None:
    """Run the command once, and print what it cost."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dataset", type=Path)
    parser.add_argument("--limit", type=int, help="problems")
    parser.add_argument("--keep", type=Path, help="a new folder in which to leave the library")
    given = parser.parse_args()
    chosen = choose(load_dataset(given.dataset), Selection())[: given.limit]
    units = sum(len(each.languages) for each in chosen)
    with tempfile.TemporaryDirectory() as folder, ScriptedServer(reply_and_forget) as server:
        root = given.keep or Path(folder)
        environment = {name: value for name, value in os.environ.items() if name != "PREFECT_API_URL"}
        options = ["--root", root, "--dataset", given.dataset, "--host", server.url, "--limit", str(len(chosen))]
        process = psutil.Popen(
            [sys.executable, "-m", "flows.generate", "--no-judge", "--outage-wait", "30", *options],
            env=environment | {"PREFECT_HOME": str(root.resolve() / "prefect")},
            stdout=subprocess.DEVNULL,
        )
        samples = watch(process, server)
        # A run that is stopped does not wait for its server, whose time then shows in the samples alone.
        sampled = max(sample.flow_cpu + sample.server_cpu for sample in samples)
        cpu = max(sampled, sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]))
        done = sum(len(Library(root).done(each.problem)) for each in chosen)
        with contextlib.closing(sqlite3.connect(root / "prefect" / "prefect.db")) as database:
            query = "SELECT count(*) FROM task_run WHERE state_type = 'COMPLETED' AND task_key LIKE ?"
            recorded = [
                database.execute(query, [f"generate_{kind}%"]).fetchone()[0] for kind in ("language", "problem")
            ]
    print(f"Exit status {process.returncode}; {done:,} of {units:,} units written after {len(server.calls):,} calls")
    print(f"Task runs recorded: {recorded[0]:,} of {units:,} languages, {recorded[1]:,} of {len(chosen):,} problems")
    print(f"CPU, start-up and server included: {cpu:.0f} s, {1000 * cpu / done:.1f} ms a unit")
    print(f"The flow's process at its largest: {max(sample.flow_bytes for sample in samples) / 1e6:.0f} MB")
    print_tenths(samples, len(server.calls))


if __name__ == "__main__":
    main()
