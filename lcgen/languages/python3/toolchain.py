"""How Python 3 is installed and run. Calling the solution is the job of `driver/`."""

from lcgen.conda import Environment
from lcgen.languages.job import ALL_ADAPTERS, Job
from lcgen.languages.toolchain import BuildPlan, Command, Toolchain, Tools

MISSING_LIBRARY = r"No module named '?(numpy|scipy|pandas|sortedcontainers)\b|name 'Sorted(List|Dict|Set)' is not def"


class Python3(Toolchain):
    """CPython, at LeetCode's version."""

    environment = Environment("python3", ("python=3.14", "sortedcontainers"))
    earlier_environments = (Environment("python3", ("python=3.11", "sortedcontainers")),)
    revision = 3
    programs = ("python3",)
    adapters = ALL_ADAPTERS
    slowness = 10
    out_of_memory = r"(?m)^MemoryError"
    missing_library = MISSING_LIBRARY

    def prepare(self, tools: Tools) -> tuple[Command, ...]:
        # Solutions cannot write byte code, and compiling the imports would cost each of them ten times its run.
        return (_python(tools, "-m", "python3_driver.prepare"),)

    def plan(self, tools: Tools, job: Job) -> BuildPlan:
        files = {"solution.py": job.code, "job.json": job.as_json()}
        return BuildPlan(files, run=_python(tools, "-B", "-m", "python3_driver"))


def _python(tools: Tools, *arguments: str) -> Command:
    env = {"PYTHONPATH": str(tools.support), "PYTHONPYCACHEPREFIX": str(tools.support / "bytecode")}
    # A fixed hash seed: the same code must get the same verdict every time.
    return Command((tools.programs["python3"], "-s", "-X", "utf8", *arguments), env | {"PYTHONHASHSEED": "0"})


TOOLCHAIN = Python3()
