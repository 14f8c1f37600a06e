"""How PostgreSQL is installed and run. Starting a server and putting queries to it is the job of `driver/`."""

from lcgen.conda import Environment
from lcgen.languages.job import Job
from lcgen.languages.toolchain import MIB, BuildPlan, Command, Toolchain, Tools


class Database(Toolchain):
    """A real server for each solution, on a Unix socket, from a copy of the data directory that `prepare` makes."""

    takes_calls = False
    runs_database = True
    temporary_bytes = 256 * MIB

    def prepare(self, tools: Tools) -> tuple[Command, ...]:
        return (_driver(tools, "prepare"),)

    def plan(self, tools: Tools, job: Job) -> BuildPlan:
        return BuildPlan({"solution.sql": job.code}, run=_driver(tools, "run", *job.entry_points))


class PostgreSQL(Database):
    """PostgreSQL, at LeetCode's version."""

    environment = Environment("postgresql", ("postgresql=16", "python=3.11", "psycopg2"))
    programs = ("postgres", "initdb", "python3")
    revision = 2
    refuses_root = True
    out_of_memory = r"out of memory"


def _driver(tools: Tools, action: str, *functions: str) -> Command:
    module = ("-s", "-X", "utf8", "-m", tools.driver().name)
    env = {"PYTHONPATH": tools.support}
    return Command((tools.programs["python3"], *module, action, tools.support / "data", *functions), env)


TOOLCHAIN = PostgreSQL()
