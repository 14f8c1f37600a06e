"""Times what a practising user waits for: the queue to open, and a save to show its Python results.

    python -m benchmarks.practice_speed LIBRARY --dataset FILE

The library gives the code that is saved: its Python solution to the first problem of the queue. A save's results are
those of the small cases. In the page, Chromium's own clock runs from the key to the frame that shows them. The practice
history is a temporary one, and the library is only read.
"""

import argparse
import contextlib
import os
import pty
import resource
import select
import statistics
import subprocess
import sys
import tempfile
import termios
import time
from pathlib import Path

from lcgen.files import cache_dir
from lcgen.library.store import Library
from lcgen.practice.catalogue import Catalogue
from lcgen.problems.dataset import load_dataset
from lcgen.problems.problem import Problem
from lcgen.problems.starters import signature_of
from tests.support.browser import chromium
from tests.support.practice_page import run, serving, write

_RUNS = 5
_PATIENCE_SECONDS = 30
# Stands in for the user: saves the reference, and times the wait for the results file, which Neovim shows.
_EDITOR = """
import pathlib, sys, time
code, log, solution = map(pathlib.Path, sys.argv[1:])
results = solution.with_name("results.txt")
time.sleep(3)
for number in range({runs}):
    results.write_text("")
    started = time.monotonic()
    solution.write_text(f"{{code.read_text()}}\\n# {{number}}")
    while "cases right" not in results.read_text():
        time.sleep(0.005)
    print(time.monotonic() - started, file=log.open("a"))
    while "Running" in results.read_text():
        time.sleep(0.05)
"""
# Notes when the key is pressed, and when the results that follow first have some words.
_STOPWATCH = """words => {
  const results = document.getElementById("results");
  document.getElementById("outcome").replaceChildren();
  window.waited = new Promise((resolve) => addEventListener("keydown", ({ timeStamp }) => {
    const stop = () => resolve((performance.now() - timeStamp) / 1000);
    const watch = new MutationObserver(() => results.textContent.includes(words) && requestAnimationFrame(stop));
    watch.observe(results, { childList: true, subtree: true });
  }, { capture: true, once: true }));
}"""


def _until(terminal: int, words: bytes) -> None:
    seen = b""
    while words not in seen:
        if not select.select([terminal], [], [], _PATIENCE_SECONDS)[0]:
            raise TimeoutError(f"{words!r} never came after {seen[-1000:]!r}")
        seen += os.read(terminal, 65536)


def _session(command: list[str], env: dict[str, str], *, edits: bool) -> tuple[float, float]:
    """Return the seconds until the queue was on the screen, and the process's CPU seconds."""
    terminal, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, (30, 100))
    before, started = resource.getrusage(resource.RUSAGE_CHILDREN), time.monotonic()
    with (
        subprocess.Popen(command, env=env, stdin=theirs, stdout=theirs, stderr=theirs) as process,
        contextlib.ExitStack() as stack,
    ):
        stack.callback(process.kill)
        os.close(theirs)
        _until(terminal, b"Python 3")
        elapsed = time.monotonic() - started
        if edits:
            os.write(terminal, b"l")
            _until(terminal, b"Later")
    os.close(terminal)
    return elapsed, sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - sum(before[:2])


def _time_page(arguments: list[str], env: dict[str, str], problem: Problem, right: str) -> None:
    method = f"Solution.{signature_of(problem).methods[0].name}"
    wrong = f"{right}\n{method} = lambda *_: None"
    endless = f"{right}\ndef loop(*_):\n    print('begun')\n    while True: pass\n{method} = loop"
    with serving(problem.frontend_id, *arguments, env=env) as (_, address), chromium() as browser:
        page = browser.new_page()
        page.goto(address)
        run(page, right, "cases right")

        def seconds(code: str, words: str) -> float:
            write(page, f"{code}\n# {time.monotonic()}.")
            page.evaluate(_STOPWATCH, words)
            page.keyboard.press("Control+Enter")
            return page.evaluate("waited")

        def settled(code: str) -> float:
            waited = seconds(code, "cases right")
            page.wait_for_selector("#running", state="hidden")
            return waited

        def after_three_loops() -> float:
            for _ in range(3):
                seconds(endless, "Running")
                time.sleep(0.3)
            return settled(right)

        for name, measure in (
            ("right code shows its results", lambda: settled(right)),
            ("wrong code shows its results", lambda: settled(wrong)),
            ("an endless loop shows what it printed", lambda: seconds(endless, "begun")),
            ("right code after three endless loops shows its results", after_three_loops),
        ):
            times = [measure() for _ in range(_RUNS)]
            print(f"In the page, {name} in {statistics.median(times):.2f} s (at most {max(times):.2f} s).")


def main() -> None:
    """Print the medians."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("library", type=Path)
    parser.add_argument("--dataset", type=Path, required=True)
    options = parser.parse_args()
    catalogue = Catalogue(load_dataset(options.dataset), Library(options.library))
    problem = next(iter(catalogue))
    code = catalogue.library.solutions(problem)["python3"]
    with tempfile.TemporaryDirectory() as name:
        home = Path(name)
        (home / "cache").mkdir()
        for folder in filter(Path.is_dir, cache_dir().iterdir()):  # The toolchains, but not the dataset's outline.
            (home / "cache" / folder.name).symlink_to(folder)
        (home / "code").write_text(code)
        (home / "editor.py").write_text(_EDITOR.format(runs=_RUNS))
        editor = f"{sys.executable} {home}/editor.py {home}/code {home}/log"
        env = os.environ | {"LCGEN_HOME": name, "PATH": name, "VISUAL": editor, "TERM": "xterm"}
        command = [
            sys.executable,
            "-m",
            "lcgen",
            "practice",
            f"--root={options.library}",
            f"--dataset={options.dataset}",
        ]
        print(f"With a new dataset, the queue opens in {_session(command, env, edits=False)[0]:.2f} s.")
        elapsed, cpu = zip(*(_session(command, env, edits=False) for _ in range(_RUNS)), strict=True)
        print(f"After that, it opens in {statistics.median(elapsed):.2f} s ({statistics.median(cpu):.2f} s of CPU).")
        _session(command, env, edits=True)
        saves = [float(line) for line in (home / "log").read_text().split()]
        print(f"A save shows its results in {statistics.median(saves):.2f} s (the first in {saves[0]:.2f} s).")
        _time_page(command[4:], env, problem, code)


if __name__ == "__main__":
    main()
