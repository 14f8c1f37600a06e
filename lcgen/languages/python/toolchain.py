"""How Python 2 is installed and run. Calling the solution is the job of Python 3's `driver/`."""

from lcgen.conda import Environment
from lcgen.languages.job import ALL_ADAPTERS, Job
from lcgen.languages.python3.toolchain import MISSING_LIBRARY
from lcgen.languages.toolchain import BuildPlan, Command, Toolchain, Tools


class Python2(Toolchain):
    """CPython 2.7, which is what LeetCode means by "Python"."""

    environment = Environment("python2", ("python=2.7", "sortedcontainers"))
    earlier_environments = (Environment("python2", ("python=2.7",)),)
    revision = 3
    programs = ("python2",)
    borrows = ("python3",)
    adapters = ALL_ADAPTERS
    slowness = 10
    out_of_memory = r"(?m)^MemoryError"
    missing_library = MISSING_LIBRARY

    def prepare(self, tools: Tools) -> tuple[Command, ...]:
        # Solutions cannot write byte code.
        return (_python(tools, "-m", "python3_driver.prepare"),)

    def plan(self, tools: Tools, job: Job) -> BuildPlan:
        files = {"solution.py": job.code, "job.json": job.as_json()}
        return BuildPlan(files, run=_python(tools, "-B", "-m", "python3_driver"))


def _python(tools: Tools, *arguments: str) -> Command:
    # Without an encoding, printing a character beyond ASCII to a pipe is an error.
    env = {"PYTHONPATH": str(tools.support), "PYTHONIOENCODING": "utf-8"}
    return Command((tools.programs["python2"], "-s", *arguments), env)


TOOLCHAIN = Python2()
