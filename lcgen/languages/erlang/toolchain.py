"""How Erlang is installed, compiled and run. Calling the solution is the job of `driver/`."""

import json
from pathlib import Path
from typing import ClassVar

from lcgen.conda import Environment
from lcgen.languages.job import Job
from lcgen.languages.toolchain import BuildPlan, Command, Cure, Toolchain, Tools, WarmCompiler

# In LeetCode's OTP 26, `maybe` and `else` are plain atoms unless a solution turns the feature on.
_HEADER = "-module(solution). -feature(maybe_expr, disable)."
_LEAN = (
    # One scheduler of each kind, none of which spins while it waits.
    *("+S", "1:1", "+SDcpu", "1:1", "+SDio", "1", "+sbwt", "none", "+sbwtdcpu", "none", "+sbwtdio", "none"),
    # Small tables of processes and ports, and none of the kernel's optional servers.
    *("+P", "131072", "+Q", "1024", "-mode", "minimal"),
)


class Erlang(Toolchain):
    """Erlang/OTP 27, the first with a `json` module. What LeetCode's 26 lacks is in the language's refusals."""

    environment = Environment("erlang", ("erlang=27",))
    programs: ClassVar[tuple[str, ...]] = ("erl", "erlc")
    revision = 3
    # The only such problem that has a starter in this language.
    adapters = frozenset({"nested_parser"})
    keeps_process = True
    slowness = 10
    noise_seconds = 0.15
    out_of_memory = r"Cannot (re)?allocate \d+ bytes"
    cures = (
        Cure(
            r"not_a_node",
            "The result has another value where a node is due. "
            "Return linked nodes, and for no node null in Erlang or nil in Elixir.",
        ),
    )

    def version(self, tools: Tools) -> Command:
        return beam(tools, "-noinput", "-s", "lcgen_compiler", "version")

    def prepare(self, tools: Tools) -> tuple[Command, ...]:
        driver = tools.driver("erlang")
        return (
            Command((tools.programs["erlc"], *sorted(driver.glob("lcgen_*.erl")), driver / "nested_integer.erl")),
            Command((tools.programs["erl"], *_LEAN, "-noinput", "-s", "lcgen_compiler", "write_boot_script")),
        )

    def plan(self, tools: Tools, job: Job) -> BuildPlan:
        # The header shares the first line, so that every line keeps its number.
        files = {"solution.erl": f"{_HEADER} {job.code}\n", "job.json": _described(job)}
        compiler = WarmCompiler(beam(tools, "-noshell", "-s", "lcgen_compiler"))
        return BuildPlan(files, (compiler,), beam(tools, "-noinput", "-s", "lcgen_driver") if job.signature else None)


def beam(tools: Tools, *arguments: str | Path) -> Command:
    """Return the command that starts a virtual machine which can load the drivers."""
    start = ("-boot", tools.support / "lean", "-pa", tools.support)
    return Command((tools.programs["erl"], *_LEAN, *start, *arguments), {"ERL_CRASH_DUMP_SECONDS": "0"})


def _described(job: Job) -> str:
    """A design class is a set of functions whose names begin with that of the class: `lru_cache_init_`."""
    description = json.loads(job.as_json())
    if job.signature and job.signature.constructor:
        prefix = job.signature.constructor.name
        description["constructor"]["name"] = next(name for name in job.entry_points if name.endswith("_init_"))
        for described, method in zip(description["methods"], job.signature.methods, strict=True):
            described["name"] = job.spelling(method, prefix)
    return json.dumps(description)


TOOLCHAIN = Erlang()
