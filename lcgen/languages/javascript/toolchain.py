"""How JavaScript is installed and run. Calling the solution is the job of `driver/`."""

from pathlib import Path
from typing import ClassVar

from lcgen.conda import Environment
from lcgen.languages import macos
from lcgen.languages.job import ALL_ADAPTERS, Job
from lcgen.languages.toolchain import BuildPlan, Command, Toolchain, Tools

# What LeetCode's libraries offer and the driver may lack: without an import, and with one.
BUNDLED_NAMES = r"((Doubly)?LinkedList(Node)?|EnhancedSet)"
BUNDLED_MODULES = r"Cannot find module '(lodash\b|@datastructures-js/)"


class JavaScript(Toolchain):
    """Node.js, at LeetCode's version."""

    environment = Environment("node", ("nodejs=22", "lodash"))
    earlier_environments = (Environment("node", ("nodejs=22",)),)
    revision = 3
    programs: ClassVar[tuple[str, ...]] = ("node",)
    adapters = ALL_ADAPTERS | {"script"}
    keeps_process = True
    slowness = 3
    noise_seconds = 0.06
    out_of_memory = r"JavaScript heap out of memory|Array buffer allocation failed"
    missing_library = rf"ReferenceError: {BUNDLED_NAMES} is not defined|{BUNDLED_MODULES}"

    def prepare(self, tools: Tools) -> tuple[Command, ...]:
        return (_node(tools, "--build-snapshot", tools.driver("javascript") / "snapshot.cjs"),)

    def plan(self, tools: Tools, job: Job) -> BuildPlan:
        return BuildPlan({"solution.js": job.code, "job.json": job.as_json()}, run=run_driver(tools))


def run_driver(tools: Tools) -> Command:
    """Return the command that puts the cases to `solution.js`."""
    return _node(tools, tools.driver("javascript") / "main.cjs")


def _node(tools: Tools, *arguments: str | Path) -> Command:
    # V8 keeps its own count of the stack (in KB), and sizes its heap by the machine unless it knows our limit (in MB).
    stack = macos.STACK_KB * 3 // 4 if macos.IS_HERE else 200_000
    flags = ("--harmony", f"--stack-size={stack}", "--max-old-space-size=800")
    return Command(
        (tools.programs["node"], *flags, "--snapshot-blob", tools.support / "node.blob", *arguments),
        {"NODE_PATH": tools.prefix / "lib" / "node_modules"},
    )


TOOLCHAIN = JavaScript()
