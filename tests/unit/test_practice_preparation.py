"""What practice installs before a repetition, and when it asks. The installing itself is stood in for."""

import contextlib
import io
import os
import sys
import tempfile
import unittest
from unittest import mock

from lcgen import conda
from lcgen.errors import LcgenError
from lcgen.practice.preparation import prepare_language


@unittest.skipUnless(sys.platform == "linux", "the sandbox needs Linux")
class PreparationTest(unittest.TestCase):
    def prepare(self, answers, fetch=False, failure=None):
        """Return the names of the environments that were installed into an empty home, and what was printed."""
        with (
            tempfile.TemporaryDirectory() as home,
            mock.patch.dict(os.environ, LCGEN_HOME=home, PATH=home),
            mock.patch.object(conda, "resolve", lambda environment: conda.Installation(environment, ())),
            mock.patch.object(conda, "install", side_effect=failure) as install,
            mock.patch.object(sys, "stdin", io.StringIO(answers)),
            contextlib.redirect_stdout(io.StringIO()) as out,
            contextlib.redirect_stderr(out),
            contextlib.suppress(LcgenError),
        ):
            prepare_language("golang", sandboxed=True, fetch=fetch)
        return [call.args[0].environment.name for call in install.call_args_list], out.getvalue()

    def test_only_the_sandbox_and_that_language_are_installed(self):
        names, printed = self.prepare("", fetch=True)
        self.assertEqual(names, ["bubblewrap", "go"])
        self.assertNotIn("Download them?", printed)

    def test_without_fetch_the_user_decides(self):
        self.assertEqual([self.prepare(answer)[0] for answer in ("\n", "n\n", "")], [["bubblewrap", "go"], [], []])

    def test_a_failed_download_is_shown_before_the_editor_covers_it(self):
        _, printed = self.prepare("\n", fetch=True, failure=LcgenError("The network is down."))
        self.assertRegex(printed, "(?s)The network is down.\n.*Open the editor all the same")

    def test_a_missing_sandbox_is_said_before_the_editor_opens(self):
        with (
            mock.patch.object(sys, "platform", "freebsd14"),
            mock.patch.object(sys, "stdin", io.StringIO("y\nn\n")),
            contextlib.redirect_stdout(io.StringIO()) as out,
            contextlib.redirect_stderr(out),
        ):
            prepare_language("golang", sandboxed=True, fetch=True)
            self.assertRegex(out.getvalue(), "(?s)^Your Go code cannot be run here. There is no sandbox.*--no-sandbox")
            self.assertRaisesRegex(LcgenError, "no sandbox", prepare_language, "golang", True, True)
