"""How Elixir is installed and run. Its `driver/` compiles the solution, and Erlang's calls it."""

import json

from lcgen.conda import Environment
from lcgen.languages.elixir import LANGUAGE
from lcgen.languages.erlang.toolchain import Erlang, beam
from lcgen.languages.job import Job
from lcgen.languages.toolchain import BuildPlan, Command, Tools, WarmCompiler


class Elixir(Erlang):
    """Elixir 1.17. A module's body runs while it compiles, so any but plain code is compiled by its own run."""

    environment = Environment("elixir", ("elixir=1.17", "erlang=27"))
    programs = ("elixir", "elixirc", "erl", "erlc")
    revision = 3
    borrows = ("erlang",)

    def version(self, tools: Tools) -> Command:
        return Command((tools.programs["elixir"], "--short-version"))

    def prepare(self, tools: Tools) -> tuple[Command, ...]:
        sources = (tools.driver() / f"{name}.ex" for name in ("nodes", "plain", "compiler", "main"))
        return (*super().prepare(tools), Command((tools.programs["elixirc"], *sources)))

    def plan(self, tools: Tools, job: Job) -> BuildPlan:
        description = json.loads(job.as_json())
        if description["constructor"]:
            description["constructor"]["name"] = "init_"
        # The `elixir` script would start a logger and a command line that we do not need.
        libraries = tools.programs["elixir"].resolve().parents[1] / "lib"
        module = LANGUAGE.wrapper_names(job.starter)[-1:] if job.signature else ()
        paths = ("-pa", libraries / "elixir" / "ebin", "-pz", libraries / "logger" / "ebin")
        compiler = WarmCompiler(beam(tools, *paths, "-noshell", "-s", "Elixir.Lcgen.Compiler"))
        run = beam(tools, *paths, "-noinput", "-s", "Elixir.Lcgen.Main", "start", "-extra", *module)
        return BuildPlan({"solution.ex": job.code, "job.json": json.dumps(description)}, (compiler,), run)


TOOLCHAIN = Elixir()
