"""The `lcgen` command: its table of subcommands. Each has a file here, imported only when it runs."""

import pkgutil
import sys
from typing import NoReturn

from cyclopts import App

from lcgen.cli.app import new_app, run
from lcgen.errors import ExitStatus

# name: (where it is, its line in `lcgen --help`)
COMMANDS: dict[str, tuple[str, str]] = {
    "generate": ("flows.command:command", "Have a local model write the missing solutions."),
    "bench": ("lcgen.cli.bench:bench", "Try models and ways of running on a sample, and name the best."),
    "init": ("lcgen.cli.init:init", "Make a folder or a library ready for git, GitHub and Prefect."),
    "doctor": ("lcgen.cli.doctor:doctor", "Check the dataset, server, model, memory, sandbox and toolchains."),
    "status": ("lcgen.cli.status:status", "Show what is done, what is missing, and the verdicts."),
    "show": ("lcgen.cli.show:show", "Print a problem's solutions, with their verdicts and attempts."),
    "revert": ("lcgen.cli.revert:revert", "Bring back code that was replaced."),
    "prompt": ("lcgen.cli.prompt:prompt", "Print the messages that would be sent for one unit."),
    "dataset": ("lcgen.cli.dataset:app", "Download, restore, add and check the problems."),
    "toolchains": ("lcgen.cli.toolchains:app", "Install and list compilers and runtimes."),
    "cases": ("lcgen.cli.cases:app", "Build, list, show and change the problems' test sets."),
    "judge": ("lcgen.cli.judge:judge", "Judge one source file."),
    "verify": ("lcgen.cli.verify:verify", "Judge a library."),
    "tidy": ("lcgen.cli.tidy:tidy", "Drop the file headers that LeetCode supplies from the solutions."),
    "merge": ("lcgen.cli.merge:merge", "Take the better solutions, and the verdicts, from other libraries."),
    "site": ("lcgen.cli.site:site", "Publish the library as a static site."),
    "report": ("lcgen.cli.report:report", "Measure the quality of the library."),
    "practice": ("lcgen.cli.practice:app", "Practise problems in your editor or a browser, with spaced repetition."),
}


def build_app(command: str | None = None) -> App:
    """Return the command line. The `command` that is about to run shows its whole docstring as its help."""
    app = new_app("lcgen", "Generate, judge and practise LeetCode solutions, offline.")
    for name, (target, summary) in COMMANDS.items():
        if name == command:
            app.command(target, name=name)
        else:
            app.command(target, name=name, help=summary)
    return app


def main() -> NoReturn:
    """Run the command in `sys.argv` and exit with its status."""
    if sys.argv[1:2] == ["generate"]:
        # By name, since lcgen imports neither the flows nor Prefect. A run has its own way to exit.
        try:
            generate = pkgutil.resolve_name("flows.command:main")
        except KeyboardInterrupt:
            sys.exit(ExitStatus.INTERRUPTED)
        generate(sys.argv[2:])
    run(build_app(*sys.argv[1:2]))
