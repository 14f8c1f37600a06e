"""How Racket is found and run. Compiling and calling the solution is the job of `driver/`."""

import re

from lcgen.languages.job import Job
from lcgen.languages.racket import LANGUAGE
from lcgen.languages.toolchain import BuildPlan, Command, Toolchain, Tools, render


class Racket(Toolchain):
    """Racket CS. Macros run while it compiles, so each solution is compiled by the process that runs it."""

    # conda-forge's is too old, and has no `data/heap`.
    environment = None
    programs = ("racket", "raco")
    how_to_get = "Install Racket 8 or later (the full distribution), for example: sudo apt install racket"
    system_files = ("/etc/racket",)
    revision = 3
    # The only such problem that has a starter in this language.
    adapters = frozenset({"nested_parser"})
    keeps_process = True
    slowness = 5
    out_of_memory = r"(?m)^out of memory"
    # What came between Debian's 8.7 and LeetCode's 8.15.
    missing_library = (
        r"module path: racket/(mutable-)?treelist"
        r"|: (vector-extend|vector-set/copy|const\*|hash-filter(-keys|-values)?): unbound identifier"
    )

    def prepare(self, tools: Tools) -> tuple[Command, ...]:
        modules = (tools.driver() / name for name in ("main.rkt", "common.rkt", "whole.rkt"))
        return (
            Command((tools.programs["raco"], "make", *modules)),
            Command((tools.programs["racket"], tools.driver() / "rare_names.rkt")),
        )

    def plan(self, tools: Tools, job: Job) -> BuildPlan:
        # A class is made by the names of its fields, which only the starter knows.
        fields = re.search(r"\(init-field([^()]*)\)", LANGUAGE.bare(job.starter))
        classes = LANGUAGE.wrapper_names(job.starter)
        calls = render("racket", "calls.rktl.j2", job=job, classes=classes, fields=fields[1].split() if fields else [])
        # Beyond this size a module would be interpreted, many times more slowly.
        env = {"PLT_CS_COMPILE_LIMIT": "10000000"}
        run = Command((tools.programs["racket"], "--no-lib", "--require", tools.driver() / "main.rkt"), env)
        return BuildPlan({"solution.rkt": job.code, "calls.rktl": calls, "job.json": job.as_json()}, run=run)


TOOLCHAIN = Racket()
