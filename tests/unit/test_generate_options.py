"""The options of `lcgen generate`, its replay file, and the deployment that passes them. Nothing runs."""

import json
import os
import tempfile
import unittest
from datetime import datetime
from pathlib import Path
from unittest import mock

import yaml

from flows.command import app
from flows.environment import options_from_environment
from lcgen.errors import LcgenError
from lcgen.generation.failures import read_replay
from lcgen.generation.options import Options

CHECKOUT = Path(__file__).parents[2]


def parsed(line):
    _, bound, _ = app.parse_args(line.split(), exit_on_error=False, print_error=False)
    return Options.merged(*(group for name, group in bound.arguments.items() if name != "notify"))


class OptionsTest(unittest.TestCase):
    def test_several_ids_languages_and_hosts(self):
        options = parsed("--frontend-ids 1 2 4 --languages python3 cpp --host a --host b --parallel 2 --force")
        self.assertEqual((options.frontend_ids, options.languages), (("1", "2", "4"), ("python3", "cpp")))
        self.assertEqual((options.host, options.parallel, options.force), (("a", "b"), 2, True))

    def test_every_option_is_a_variable_and_the_line_wins(self):
        variables = {"LCGEN_STOP_AT": "07:00", "LCGEN_NO_JUDGE": "1", "LCGEN_LIMIT": "3", "LCGEN_FRONTEND_IDS": "1 2"}
        with mock.patch.dict(os.environ, variables):
            self.assertEqual(options_from_environment(Options), parsed("--stop-at 07:00 --no-judge --frontend-ids 1 2"))
            self.assertEqual((parsed("--limit 5").limit, options_from_environment(Options).no_judge), (5, True))

    def test_merging_takes_only_what_was_given(self):
        merged = Options.merged(Options(model="mine", limit=1), Options(limit=2))
        self.assertEqual((merged.model, merged.limit, merged.model_fields_set), ("mine", 2, {"model", "limit"}))

    def test_stop_at_is_the_next_such_time(self):
        evening = datetime(2030, 12, 31, 22, 0, 30)
        for given, expected in [
            ("23:15", (2030, 12, 31, 23, 15)),
            ("7:00", (2031, 1, 1, 7)),
            ("22:00", (2031, 1, 1, 22)),
        ]:
            self.assertEqual(Options(stop_at=given).stop_time(evening), datetime(*expected))

    def test_malformed_and_contradictory_options_are_named(self):
        lines = ["--stop-at 24:00", "--stop-at 7pm", "--shard 0/2", "--shard 3/2", "--shard 2"]
        for line in [*lines, "--no-judge --redo-failed", "--force --redo-disputed"]:
            with self.subTest(line), self.assertRaisesRegex(LcgenError, line.split()[0]):
                parsed(line).check()

    def test_the_replay_command_keeps_the_library_and_the_model_but_not_the_choice(self):
        options = Options(root="my library", host=["a", "b"], no_judge=True, force=True, limit=1, stop_at="07:00")
        self.assertEqual(
            options.replay_command(Path("f.jsonl")),
            "lcgen generate --root 'my library' --host a b --no-judge --replay f.jsonl",
        )


class ReplayFileTest(unittest.TestCase):
    ENTRIES = [
        {"frontend_id": "1", "language": "cpp", "error": "caf\u00e9"},
        {"frontend_id": 1, "language": "rust"},
        {"frontend_id": "2", "language": None, "languages_left": ["c"]},
        {"frontend_id": "4", "language": "c"},
        {"frontend_id": "4"},
    ]
    LINES = "".join(json.dumps(entry, ensure_ascii=False) + "\n" for entry in ENTRIES)

    def read(self, data):
        path = Path(self.enterContext(tempfile.TemporaryDirectory())) / "failures.jsonl"
        path.write_bytes(data)
        return read_replay(path)

    def test_it_is_read_as_editors_shells_and_jq_leave_it(self):
        for data in [
            self.LINES.encode(),
            self.LINES.replace("\n", "\r\n\r\n").encode("utf-8-sig"),
            *map(self.LINES.encode, ("utf-16", "utf-16-be", "utf-32")),
            self.LINES.encode("cp1252"),
            "\n".join(json.dumps(entry, indent=2) for entry in self.ENTRIES).encode(),
            json.dumps(self.ENTRIES).encode(),
        ]:
            self.assertEqual(self.read(data), {"1": {"cpp", "rust"}, "2": {"c"}, "4": set()})

    def test_an_empty_file_lists_nothing(self):
        self.assertEqual(self.read(b""), {})

    def test_anything_else_is_refused_with_its_line(self):
        for last in ['{"frontend_id": "1", "lang', '{"language": "c"}', '{"frontend_id": 1, "language": 3}', "[ERROR]"]:
            with self.subTest(last), self.assertRaisesRegex(LcgenError, "Line 6 of .*failures.jsonl"):
                self.read((self.LINES + last).encode())
        self.assertRaisesRegex(LcgenError, "Cannot read", read_replay, CHECKOUT / "absent.jsonl")


class DeploymentTest(unittest.TestCase):
    def test_the_nightly_run_stops_by_morning_and_never_overlaps_itself(self):
        nightly, _ = yaml.safe_load((CHECKOUT / "prefect.yaml").read_text("utf-8"))["deployments"]
        options = Options(**nightly["parameters"]["options"])
        options.check()
        self.assertLess(options.stop_time(datetime(2030, 1, 1, 22)), datetime(2030, 1, 2, 9))
        self.assertEqual(nightly["concurrency_limit"], {"limit": 1, "collision_strategy": "CANCEL_NEW"})
        self.assertTrue(nightly["schedules"])

    def test_a_url_to_notify_can_be_no_parameter(self):
        self.assertRaisesRegex(ValueError, "Extra inputs", Options, notify=["json://127.0.0.1"])

    def test_a_bad_variable_of_the_worker_is_named(self):
        with mock.patch.dict(os.environ, LCGEN_LIMIT="0"):
            self.assertRaisesRegex(LcgenError, "(?s)--limit.*worker's", options_from_environment, Options)
