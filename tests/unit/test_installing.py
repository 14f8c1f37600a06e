"""What a user is told who lacks an extra, or is on Windows. Nothing is installed, and no Windows is run."""

import shlex
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from unittest import mock

from lcgen.errors import install_command

METADATA = 'Name: lcgen\nVersion: 1\nRequires-Dist: tqdm\nRequires-Dist: textual>=8; extra == "practice"\n'
AS_ON_WINDOWS = """
import pkgutil, runpy, sys
sys.platform = "win32"
sys.modules.update(fcntl=None, resource=None, termios=None)
runpy.run_module(sys.argv.pop(1), run_name="__main__")
"""


class InstallingTest(unittest.TestCase):
    def advice(self, installer, *files):
        environment = Path(self.enterContext(tempfile.TemporaryDirectory())) / "lcgen-2"
        record = environment / "lcgen-1.dist-info"
        record.mkdir(parents=True)
        (record / "METADATA").write_text(METADATA)
        (record / "INSTALLER").write_text(f"{installer}\n")
        for name in files:
            (environment / name).touch()
        with mock.patch.multiple(
            sys, prefix=str(environment), path=[str(environment), *sys.path], executable="/a b/py"
        ):
            return shlex.split(install_command("practice"))

    def test_each_tool_gets_its_own_command(self):
        self.assertEqual(self.advice("pip"), ["/a b/py", "-m", "pip", "install", "textual>=8"])
        self.assertEqual(self.advice("uv"), ["uv", "pip", "install", "--python", "/a b/py", "textual>=8"])
        for installer in ("pip", "uv"):
            self.assertEqual(self.advice(installer, "pipx_metadata.json"), ["pipx", "inject", "lcgen-2", "textual>=8"])

    def test_windows_gets_one_line_that_names_wsl_2(self):
        for module in ("lcgen", "flows.generate"):
            result = subprocess.run([sys.executable, "-c", AS_ON_WINDOWS, module], capture_output=True, text=True)
            self.assertEqual(result.returncode, 2)
            self.assertRegex(result.stderr, r"\A.*WSL 2.*\n\Z")
