"""`lcgen doctor`, on a small dataset and the scripted server."""

import contextlib
import io
import tempfile
import unittest
from pathlib import Path
from unittest import mock

from lcgen.cli.doctor import doctor
from lcgen.judge.confinement import NoSandbox
from lcgen.judge.health import Health
from lcgen.judge.judge import Judge
from lcgen.settings import LibraryOptions, ModelOptions, SandboxOptions
from tests.support.needs import need
from tests.support.problems import raw_problem, write_dataset
from tests.support.scripted_server import Hang, Refuse, ScriptedServer


class DoctorTest(unittest.TestCase):
    def setUp(self):
        self.root = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.dataset = write_dataset(self.root, [raw_problem(1), raw_problem(2)])
        self.server = self.enterContext(ScriptedServer())
        self.enterContext(mock.patch("lcgen.model.memory.memory_bytes", return_value=16 * 10**9))

    def examine(self, *languages, **options):
        model = ModelOptions(host=(self.server.url,), **options)
        with contextlib.redirect_stdout(io.StringIO()) as output:
            status = doctor(languages=languages or ("mssql",), library=LibraryOptions(root=self.root), model=model)
        return status, output.getvalue()

    def test_all_is_well(self):
        with Judge() as judge:
            need(not judge.obstacle("python3"), "Run: lcgen toolchains install python3")
        status, output = self.examine("python3")
        answer, _, *lines = output.splitlines()
        self.assertEqual(answer, "Ready to generate, and to judge and practise in 1 language.")
        rows = [line.split()[:2] for line in lines]
        subjects = ["dataset", "server", "model", "memory", "sandbox", "python3"]
        self.assertEqual((status, rows), (0, [[subject, "ok"] for subject in subjects]))
        trials = [(call.think, call.body["options"]["num_predict"]) for call in self.server.calls]
        self.assertEqual(trials, [("low", 1), ("medium", 1), ("high", 1)])

    def test_a_refused_think_level_is_in_the_first_line(self):
        for kind in ("ollama", "vllm"):
            with self.subTest(kind), ScriptedServer(kind=kind) as self.server:
                self.server.refused_levels = ("medium",)
                status, output = self.examine()
                self.assertEqual(status, 0)
                self.assertRegex(output, r"^Ready to generate.*\. The model refuses the think level medium\.\n")
                self.assertRegex(output, f"model +warning +{self.server.url} refuses the think level medium")

    def test_a_model_that_cannot_start_is_not_ready(self):
        self.server.script = lambda _: Refuse(500, "llama-server reported out-of-memory during startup")
        status, output = self.examine()
        self.assertEqual((status, len(self.server.calls)), (2, 1))
        self.assertRegex(output, r"(?s)^[^\n]*the model cannot be used.*FAILED .*out-of-memory.*lower --num-ctx")

    def test_a_busy_model_is_said_to_be_untried(self):
        self.server.script = lambda _: Hang()
        status, output = self.examine(idle_timeout=0.1)
        self.assertEqual(status, 0)
        self.assertRegex(output, "^Ready to generate.*The model did not answer a trial call")

    def test_no_trial_loads_a_model_that_is_too_large_or_would_get_a_short_context(self):
        self.server.model_bytes = 40 * 10**9
        self.assertEqual((self.examine()[0], self.server.calls), (0, []))
        with ScriptedServer(kind="lm-studio", context_length=None) as self.server:
            self.assertEqual((self.examine()[0], self.server.calls), (0, []))

    def test_every_fault_is_shown_with_its_cure(self):
        self.dataset.unlink()
        self.server.models = ()
        status, output = self.examine()
        self.assertEqual(status, 2)
        self.assertRegex(output, r"dataset +FAILED .*\n.*lcgen dataset fetch")
        self.assertRegex(output, r"server +ok .*\nmodel +FAILED .*ollama pull gpt-oss:120b\nmemory +warning .*--model")

    def test_a_v1_server(self):
        self.server = self.enterContext(ScriptedServer(slots=8, models=("gpt-oss-120b.gguf",), kind="llama-server"))
        status, output = self.examine()
        self.assertEqual(status, 0)
        self.assertRegex(output, r"model +ok +gpt-oss-120b.gguf, .*131,072 tokens\n(?!server)")
        self.assertRegex(self.examine(parallel=2)[1], r"server +warning .* 8 slots.*leave out --parallel")
        self.server.key = "another"
        self.assertRegex(self.examine()[1], r"server +FAILED .*LCGEN_API_KEY")

    def test_no_server(self):
        self.server.stop()
        status, output = self.examine()
        self.assertEqual(status, 2)
        self.assertRegex(output, r"server +FAILED .*ollama serve")

    def test_languages_that_were_never_installed_share_one_line(self):
        self.server.stop()
        healths = [Health("c", False, "Its self-test fails."), Health("python3", True, "3.11")]
        healths += [Health("pythondata", False, "Traceback"), Health("rust", False, "There is no toolchain.")]
        options = {"library": LibraryOptions(root=self.root), "model": ModelOptions(host=(self.server.url,))}
        with (
            mock.patch("lcgen.cli.doctor.self_tests", return_value=healths),
            mock.patch("lcgen.cli.doctor.was_installed", lambda language: language == "c"),
            contextlib.redirect_stdout(io.StringIO()) as output,
        ):
            doctor(**options, sandbox=SandboxOptions(no_sandbox=True))
        self.assertRegex(output.getvalue(), "^Ready to judge and practise in 1 language, but not to generate: a model")
        self.assertRegex(
            output.getvalue(),
            r"\nc +warning +Its self-test fails.\npython3 .*\nlanguages +missing +pythondata rust\. .*install .*\n$",
        )

    def test_what_a_run_can_live_with_is_a_warning(self):
        write_dataset(self.root, [raw_problem(1, description=""), raw_problem(2, code_snippets={})])
        self.server.thinks = False
        with mock.patch("lcgen.judge.bubblewrap.find", side_effect=NoSandbox("Run: lcgen toolchains install")):
            status, output = self.examine()
        self.assertEqual(status, 0)
        for advice in ("dataset restore", "dataset check", "cannot think", "toolchains install"):
            self.assertRegex(output, f"warning .*{advice}")
