"""What `lcgen init` adds and keeps, and from where its workflows install lcgen. Running them is an integration test."""

import json
import tempfile
import unittest
from pathlib import Path
from unittest import mock

from lcgen.errors import LcgenError
from lcgen.publish.repository.source import requirement_for
from tests.support.commands import run_lcgen
from tests.support.git import commit_all, git
from tests.support.site import run_site, write_library

CHECKOUT = Path(__file__).parents[2]


class InitCase(unittest.TestCase):
    def setUp(self):
        self.top = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.root = self.top / "new" / "library"
        self.distribution = self.enterContext(mock.patch("lcgen.publish.repository.source.distribution"))
        self.installed_from(None)

    def installed_from(self, origin):
        self.distribution.return_value.read_text.return_value = origin and json.dumps(origin)

    def init(self, *arguments):
        return run_lcgen("init", "--root", self.root, *arguments)


class InitTest(InitCase):
    def test_a_new_folder_gets_the_checkout_s_deployments_and_is_told_what_is_lacking(self):
        result = self.init()
        self.assertEqual((self.root / "prefect.yaml").read_text(), (CHECKOUT / "prefect.yaml").read_text())
        self.assertRegex(result.stdout, r"dataset fetch --root .*\n  lcgen generate (.*\n){2}  git -C .* init")
        self.assertIn("lcgen init --install-from", result.stderr)
        self.assertEqual(self.init("--install-from", "git+https://git.example/lcgen@1").stderr, "")
        self.assertIn("\ngit+https://git.example/lcgen@1\n", (self.root / ".github/requirements.txt").read_text())

    def test_nothing_is_overwritten(self):
        self.init("--install-from", "one")
        files = [path for path in self.root.rglob("*") if path.is_file()]
        for path in files:
            path.write_text("mine")
        (link := files.pop()).unlink()
        link.symlink_to(self.top / "away")
        self.assertNotIn("Wrote", self.init("--install-from", "another").stdout)
        self.assertEqual(({path.read_text() for path in files}, link.readlink()), ({"mine"}, self.top / "away"))

    def test_git_takes_the_solutions_and_records_and_never_the_statements(self):
        library, dataset = write_library(self.root)
        self.assertIn("lcgen verify", self.init().stdout)
        with library.lock(dataset.problem(1), wait=False):
            run_site(self.root, "--out", self.root / "site")
            commit_all(self.root)
        tracked = git(self.root, "ls-files").split()
        self.assertIn(".lcgen/records/0001-two-sum.json", tracked)
        self.assertEqual(
            [name for name in tracked if name.startswith(("dataset", "site", ".lcgen/l"))], ["dataset/.gitignore"]
        )

    def test_what_would_spoil_publishing_gets_a_warning(self):
        write_library(self.root)
        (self.top / ".gitignore").write_text(".lcgen/\n")
        commit_all(self.top)
        self.assertRegex(self.init().stderr, "(?s)inside another repository.*no verdicts.*git would publish")

    def test_a_file_is_no_folder(self):
        (self.top / "new").mkdir()
        self.root.touch()
        self.assertRaisesRegex(LcgenError, "is a file", self.init)


class SourceTest(InitCase):
    def test_an_address_is_pinned_and_loses_its_secrets(self):
        pinned = "git+https://git.example/a/lcgen.git@abc"
        for origin, expected in [
            ({"url": "https://me:token@git.example/a/lcgen.git", "vcs_info": {"commit_id": "abc"}}, pinned),
            ({"url": "ssh://git@git.example:22/a/lcgen.git", "vcs_info": {"commit_id": "abc"}}, pinned),
            ({"url": "https://files.example/l.whl?key=secret", "archive_info": {}}, "https://files.example/l.whl"),
            ({"url": "file:///tmp/l.whl", "archive_info": {}}, None),
            ({"url": "file:///tmp/clone", "vcs_info": {"commit_id": "abc"}}, None),
            ({"url": self.root.as_uri(), "dir_info": {}}, "."),
        ]:
            self.installed_from(origin)
            self.assertEqual(requirement_for(self.root), expected)

    def test_a_checkout_stands_for_its_remote(self):
        (checkout := self.top / "a checkout").mkdir()
        self.installed_from({"url": checkout.as_uri(), "dir_info": {"editable": True}})
        commit_all(checkout)
        self.assertIsNone(requirement_for(self.root))
        git(checkout, "remote", "add", "origin", "git@git.example:a/lcgen.git")
        commit = git(checkout, "rev-parse", "HEAD").strip()
        self.assertEqual(requirement_for(self.root), f"git+https://git.example/a/lcgen.git@{commit}")
