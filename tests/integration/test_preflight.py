"""The pre-flight checks, against the scripted server."""

import unittest
from unittest import mock

from lcgen.model.api import ModelInfo, ModelMissing
from lcgen.model.client import Client, ServerAway
from lcgen.model.preflight import preflight
from lcgen.problems.problem import Difficulty
from lcgen.settings import ModelOptions
from tests.support.scripted_server import ScriptedServer

MODEL = "gpt-oss:120b"
GB = 10**9


class PreflightTest(unittest.TestCase):
    def setUp(self):
        self.server = self.enterContext(ScriptedServer())
        self.memory = self.enterContext(mock.patch("lcgen.model.memory.memory_bytes", return_value=16 * GB))

    def check(self, *others, **options):
        clients = [self.enterContext(Client(server.url)) for server in (self.server, *others)]
        return preflight(clients, ModelOptions(**options))

    def test_a_model_like_gpt_oss_needs_no_warning(self):
        readiness = self.check()
        self.assertEqual(readiness.model, ModelInfo(MODEL, True, 131_072, self.server.model_bytes))
        self.assertEqual((readiness.num_ctx, readiness.warnings), (131_072, ()))
        self.assertEqual(readiness.think(Difficulty.HARD), "high")

    def test_a_small_model_gets_its_own_context_and_no_think_level(self):
        self.server.thinks, self.server.context_length = False, 8192
        readiness = self.check(num_ctx=20_000)
        self.assertEqual((readiness.num_ctx, readiness.think(Difficulty.HARD)), (8192, None))
        self.assertRegex(" ".join(readiness.warnings), "cannot think.*8,192 tokens")

    def test_a_huge_context_is_used_only_on_request(self):
        self.server.context_length = 10**6
        self.assertEqual((self.check().num_ctx, self.check(num_ctx=200_000).num_ctx), (131_072, 200_000))

    def test_a_missing_model_warns_of_its_size_before_it_is_pulled(self):
        self.server.models = ()
        with self.assertRaisesRegex(ModelMissing, r"(?s)ollama pull gpt-oss:120b.*72 GB of memory.*has 16 GB"):
            self.check()
        self.memory.return_value = 128 * GB
        with self.assertRaisesRegex(ModelMissing, r"ollama pull gpt-oss:120b$"):
            self.check()

    def test_a_model_that_is_there_but_too_large_is_a_warning(self):
        self.server.model_bytes = 40 * GB
        self.assertIn("needs about 44 GB", self.check().warnings[0])

    def test_one_live_host_is_enough(self):
        other = self.enterContext(ScriptedServer())
        self.server.stop()
        self.assertEqual(self.check(other).away, (self.server.url,))
        other.stop()
        with self.assertRaisesRegex(ServerAway, "ollama serve"):
            self.check(other)

    def test_every_live_host_must_have_the_model(self):
        other = self.enterContext(ScriptedServer(models=()))
        with self.assertRaisesRegex(ModelMissing, other.url):
            self.check(other)

    def test_an_ollama_that_drops_text_silently_is_a_warning(self):
        for self.server.version, warned in {"0.12.3": 1, "0.9.6-rc0": 1, "0.12.4": 0, "0.40.0": 0, "0.0.0": 0}.items():
            self.assertEqual(len(self.check().warnings), warned, self.server.version)

    def test_hosts_of_both_protocols_share_the_smallest_context_and_tell_their_slots(self):
        models = ("/models/gpt-oss-120b-mxfp4-00001-of-00003.gguf",)
        other = self.enterContext(ScriptedServer(slots=4, models=models, context_length=120_000, kind="llama-server"))
        self.assertEqual((self.check(other).num_ctx, self.check(other, parallel=4).warnings), (120_000, ()))
        self.assertIn("4 of the 8 slots", self.check(other, parallel=8).warnings[0])

    def test_auto_takes_the_slots_that_a_host_tells_and_a_number_holds_for_all(self):
        other = self.enterContext(ScriptedServer(slots=6, kind="llama-server"))
        self.assertEqual((list(self.check(other).calls.values()), self.check(other).warnings), ([None, 6], ()))
        self.assertEqual(list(self.check(other, parallel=2).calls.values()), [2, 2])

    def test_more_calls_at_once_are_advised_only_where_each_slot_has_its_own_context(self):
        for kind, slots, advised in (("llama-server", 8, True), ("llama-server", 4, False), ("lm-studio", 8, False)):
            with self.subTest(kind, slots=slots), ScriptedServer(slots=slots, kind=kind) as other:
                warnings = " ".join(self.check(other, parallel=1).warnings)
                self.assertEqual(("--parallel" in warnings, "may share one" in warnings), (advised, not advised))

    def test_a_v1_host_with_other_models_lists_them(self):
        other = self.enterContext(ScriptedServer(models=("gpt-oss-20b", "gpt-oss-120b-tuned"), kind="vllm"))
        with self.assertRaisesRegex(ModelMissing, "--model. It serves: gpt-oss-20b, gpt-oss-120b-tuned.$"):
            self.check(other)
