"""`lcgen dataset` as a user runs it, downloading from a server on loopback."""

import gzip
import json
import os
import subprocess
import sys
import tempfile
import threading
import unittest
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

from lcgen.download import DownloadError, downloaded
from lcgen.errors import LcgenError, StorageError
from lcgen.problems.dataset import load_dataset
from lcgen.problems.fetching import fetch_dataset
from tests.support.problems import raw_problem, write_dataset
from tests.support.statements import page, tar_of

RAWS = [raw_problem(1, description="Pick two so that:"), raw_problem(2)]
DATASET = json.dumps({"questions": RAWS}).encode()
ARCHIVE = tar_of([page(1, "two-sum"), page(2, "add-two-numbers", "<p>Add.</p><p>Example 1:</p><p>Input: ?</p>")])
# path: (status, headers, body)
REPLIES = {
    "/dataset": (200, {"Content-Encoding": "gzip"}, gzip.compress(DATASET)),
    "/newer": (200, {}, json.dumps([*RAWS, raw_problem(4)]).encode()),
    "/moved": (302, {"Location": "/archive"}, b""),
    "/archive": (200, {}, ARCHIVE),
    "/broken": (200, {"Content-Length": len(DATASET)}, DATASET[:100]),
    "/cut": (200, {}, DATASET[:100]),
    "/login": (200, {}, b"<!DOCTYPE html><p>Sign in</p>"),
}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        status, headers, body = REPLIES.get(self.path, (404, {}, b""))
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


class DatasetCommandTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        server = cls.enterClassContext(HTTPServer(("127.0.0.1", 0), Handler))
        threading.Thread(target=server.serve_forever, daemon=True).start()
        cls.addClassCleanup(server.shutdown)
        cls.url = f"http://127.0.0.1:{server.server_port}"

    def setUp(self):
        self.root = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.path = self.root / "dataset" / "merged_problems.json"

    def lcgen(self, *arguments, status=0):
        environment = {name: value for name, value in os.environ.items() if not name.startswith("LCGEN_")}
        environment |= {"LCGEN_DATASET_URL": f"{self.url}/dataset", "LCGEN_STATEMENTS_URL": f"{self.url}/moved"}
        command = [sys.executable, "-m", "lcgen", "dataset", *arguments, "--root", self.root]
        result = subprocess.run(command, capture_output=True, text=True, env=environment, timeout=120)
        self.assertEqual(result.returncode, status, result.stderr)
        self.assertNotIn("Traceback", result.stderr)
        return result

    def files(self):
        return sorted(path.name for path in self.path.parent.iterdir() if path.suffix != ".fetched")

    def test_fetch_downloads_and_restores(self):
        self.assertIn("Whole statements for 2 of 2 problems", self.lcgen("fetch").stdout)
        self.assertEqual(self.path.read_bytes(), DATASET)
        beside = [f"merged_problems.{each}.json" for each in ("layouts", "statements", "write-ups")]
        self.assertEqual(self.files(), ["merged_problems.json", *beside])
        self.assertIn("- they add up to target.", load_dataset(self.path).problem(1).text.statement)

    def test_fetch_only_warns_if_the_statements_fail(self):
        result = self.lcgen("fetch", "--statements-url", f"{self.url}/absent")
        self.assertRegex(result.stderr, r"(?s)^Warning: .*404.*lcgen dataset restore")
        self.assertEqual(self.files(), ["merged_problems.json"])

    def test_restore_fails_if_the_download_is_no_archive(self):
        write_dataset(self.root, RAWS)
        self.assertIn("--from PATH", self.lcgen("restore", "--statements-url", f"{self.url}/login", status=2).stderr)
        self.assertEqual(self.files(), ["merged_problems.json"])

    def test_check_lists_the_damage_before_and_after_restore(self):
        write_dataset(self.root, [*RAWS, raw_problem(9, problem_slug="../x")])
        before = self.lcgen("check").stdout
        self.assertIn("0001-two-sum: the statement seems to have lost a list", before)
        self.assertIn("Skipped '9' '../x': problem_slug", before)
        self.assertIn("lcgen dataset restore", before)
        (self.root / "main.tar.gz").write_bytes(ARCHIVE)
        self.lcgen("restore", "--from", self.root / "main.tar.gz")
        after = self.lcgen("check").stdout
        self.assertNotIn("0001-two-sum", after)
        self.assertIn("0002-add-two-numbers: an example cannot be read (example 1: it has no Input and Output)", after)
        self.assertIn("Problems: 2. Restored: 2. Skipped: 1.", after)

    def test_an_unreadable_dataset_is_exit_2(self):
        write_dataset(self.root, RAWS).write_bytes(b"")
        self.assertIn(f"{self.path}: it is empty", self.lcgen("check", status=2).stderr)

    def test_a_bad_download_replaces_nothing(self):
        before = write_dataset(self.root, [raw_problem(4)]).read_bytes()
        causes = {"/broken": "Cannot download", "/cut": "cut off", "/login": "web page", "/absent": "404 Not Found"}
        for url, cause in (*((self.url + path, cause) for path, cause in causes.items()), ("nowhere", "protocol")):
            with self.subTest(url):
                with self.assertRaisesRegex(LcgenError, f"{cause}.*\nNothing was replaced"):
                    fetch_dataset(url, self.path)
                self.assertEqual((self.files(), self.path.read_bytes()), (["merged_problems.json"], before))

    def test_a_download_stops_at_its_limit(self):
        with self.assertRaisesRegex(DownloadError, "limit"), downloaded(f"{self.url}/dataset", self.root, 1000):
            pass
        self.assertEqual(list(self.root.iterdir()), [])

    def test_a_folder_that_cannot_be_made_is_a_storage_error(self):
        self.path.parent.touch()
        with self.assertRaises(StorageError):
            fetch_dataset(f"{self.url}/dataset", self.path)

    def test_fetch_leaves_a_dataset_of_the_users_own_even_after_a_typo(self):
        own = json.dumps({"questions": [raw_problem(1), raw_problem(9)]})
        mistyped = json.dumps({"questions": [raw_problem(1), raw_problem(2, difficulty="Eazy")]})
        fetch_dataset(f"{self.url}/dataset", self.path)
        for text, cause in ((own, "0009-plus-9"), (mistyped, "Eazy"), (own.replace(",", ";", 1), "not JSON")):
            self.path.write_text(text)
            with self.assertRaisesRegex(LcgenError, f"{cause}.*not replaced"):
                fetch_dataset(f"{self.url}/dataset", self.path)
            self.assertEqual(self.path.read_text(), text)
        self.assertRaisesRegex(LcgenError, "mend it.*move it away", load_dataset, self.path)

    def test_fetch_keeps_a_copy_of_leetcodes_problems_unless_it_wrote_them_and_keeps_a_link(self):
        target = write_dataset(self.root / "elsewhere", [raw_problem(1, description="In my words.")])
        edited = target.read_bytes()
        target.chmod(0o600)
        self.path.parent.mkdir()
        self.path.symlink_to(target)
        with self.assertLogs("lcgen.files"):
            fetch_dataset(f"{self.url}/dataset", self.path)
        self.assertEqual((target.read_bytes(), target.stat().st_mode & 0o777), (DATASET, 0o600))
        self.assertEqual(len(fetch_dataset(f"{self.url}/newer", self.path).problems), 3)
        self.assertEqual([path.read_bytes() for path in self.path.parent.glob("*.bak")], [edited])
