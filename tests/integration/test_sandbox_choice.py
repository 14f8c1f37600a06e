"""Which sandbox serves, and that one which fails its self-test runs nothing. macOS is imitated: no Mac is run."""

import contextlib
import errno
import io
import os
import sys
import tempfile
import unittest
from pathlib import Path
from unittest import mock

from lcgen.cli.doctor import doctor
from lcgen.judge import bubblewrap, landlock, landlocked, seatbelt
from lcgen.judge.confinement import LINUX_SYSTEM, View
from lcgen.judge.judge import Judge
from lcgen.judge.process import Limits
from lcgen.judge.sandbox import sandbox_name
from lcgen.judge.seatbelt import Seatbelt
from lcgen.languages import macos
from lcgen.private import keep_private
from lcgen.settings import LibraryOptions, ModelOptions
from lcgen.verdicts import Reason, Verdict
from tests.support.judging import need_judge, on_examples, plus_seven
from tests.support.problems import make_problem
from tests.support.scripted_server import ScriptedServer

# Stands in for sandbox-exec: bubblewrap mounts the paths that the profile allows, in the profile's order.
BY_BUBBLEWRAP = r"""
import getopt, os, re, sys
options, command = getopt.getopt(sys.argv[1:], "D:p:")
paths = dict(value.split("=", 1) for option, value in options if option == "-D")
line = [BWRAP, "--unshare-all", "--dev", "/dev", "--proc", "/proc"]
for link in filter(os.path.islink, ("/bin", "/lib", "/lib64")):
    line += ["--symlink", os.readlink(link), link]
for writes, name in re.findall(r'\(allow file-read\*( file-write\*)? \(subpath \(param "(\w+)"', dict(options)["-p"]):
    line += ["--bind" if writes else "--ro-bind", paths[name], paths[name]]
os.execv(BWRAP, [*line, "--remount-ro", "/", "--die-with-parent", *command])
"""
GUARDS_NOTHING = """
import getopt, os, sys
os.execv("/bin/sh", getopt.getopt(sys.argv[1:], "D:p:")[1])
"""


class ChoiceCase(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory())).resolve()

    def refusal(self):
        with Judge() as judge:
            judgement = on_examples(judge, make_problem(7), "python3", plus_seven(f"open('{self.folder}/ran', 'w')"))
        self.assertEqual((judgement.verdict, judgement.reason), (Verdict.UNCHECKED, Reason.NO_SANDBOX))
        self.assertFalse((self.folder / "ran").exists())
        self.assertIn("--no-sandbox", judgement.detail)
        return judgement.detail


class RefusedBubblewrapTest(ChoiceCase):
    def setUp(self):
        super().setUp()
        refused = self.folder / "bwrap"
        refused.write_text("#!/bin/sh\necho 'bwrap: setting up uid map: Permission denied' >&2\nexit 1\n")
        refused.chmod(0o755)
        self.switch = self.folder / "apparmor_restrict_unprivileged_userns"
        self.enterContext(mock.patch.dict(os.environ, PATH=str(self.folder), LCGEN_HOME=str(self.folder)))
        self.enterContext(mock.patch.object(bubblewrap, "_APPARMOR_SWITCH", self.switch))

    def without_landlock(self):
        absent = OSError(errno.ENOSYS, "Function not implemented")
        self.enterContext(mock.patch.object(landlocked, "version", side_effect=absent))

    def doctor(self):
        with ScriptedServer() as server, contextlib.redirect_stdout(io.StringIO()) as output:
            doctor(library=LibraryOptions(root=self.folder), model=ModelOptions(host=(server.url,)))
        return output.getvalue()

    def test_landlock_serves_unasked_and_doctor_names_it(self):
        self.assertRegex(self.doctor(), "sandbox +ok +Landlock with seccomp")

    def test_without_landlock_both_causes_are_named_with_the_cure_for_apparmor(self):
        self.without_landlock()
        self.switch.write_text("1\n")
        for text in (self.doctor(), self.refusal()):
            self.assertRegex(text, r"(?s)Permission denied.*AppArmor.*apparmor_parser -r \S+restrict.*Linux 5\.13")

    def test_apparmor_is_not_blamed_where_it_is_absent_or_off(self):
        self.without_landlock()
        self.assertIn("Turn on user namespaces", self.refusal())
        self.switch.write_text("0\n")
        self.assertIn("Turn on user namespaces", self.refusal())

    def test_a_missing_libseccomp_is_named(self):
        with mock.patch.dict(sys.modules), mock.patch("ctypes.util.find_library", {"c": "libc.so.6"}.get):
            sys.modules.pop("pyseccomp", None)
            self.assertIn("apt install libseccomp2", self.refusal())

    def test_rules_that_the_kernel_refuses_run_nothing(self):
        with mock.patch.object(landlock.seccomp, "compiled", return_value=bytes(8)):
            self.assertRegex(
                self.refusal(), "(?s)Permission denied.*self-test: a solution cannot run .*Invalid argument"
            )


class MacTest(ChoiceCase):
    def setUp(self):
        super().setUp()
        need_judge("python3")
        self.program = self.folder / "sandbox-exec"
        self.enterContext(mock.patch.object(macos, "IS_HERE", True))
        self.enterContext(mock.patch.object(seatbelt, "_PROGRAM", str(self.program)))
        self.enterContext(mock.patch.object(Seatbelt, "system", LINUX_SYSTEM))

    def stand_in(self, source):
        self.program.write_text(f"#!{sys.executable} -IS\nBWRAP = {str(bubblewrap.find())!r}\n{source}")
        self.program.chmod(0o755)

    def launch(self, view):
        return Seatbelt().launch(["true"], view, Limits(), self.folder / "temporary").arguments

    def test_it_serves_once_it_has_passed_and_gives_the_largest_stack(self):
        self.stand_in(BY_BUBBLEWRAP)
        self.assertEqual(sandbox_name(), "sandbox-exec")
        code = plus_seven("import resource; assert resource.getrlimit(resource.RLIMIT_STACK)[0] == 65520 << 10")
        with Judge() as judge:
            judgement = on_examples(judge, make_problem(7), "python3", code)
        self.assertEqual(judgement.verdict, Verdict.PASSED, judgement.detail)

    def test_one_that_guards_nothing_is_found_out(self):
        self.stand_in(GUARDS_NOTHING)
        # Whether a process may trace another depends on the machine.
        self.assertRegex(
            self.refusal(),
            "a solution can change its build, can list other folders, can outlive its verdict, can read other files, "
            "can signal other processes, (can trace other processes, )?"
            "can use the network, can write outside its folder",
        )

    def test_one_that_is_absent_or_refuses_the_profile_runs_nothing(self):
        self.assertRegex(self.refusal(), "cannot run .*No such file")
        self.stand_in("import sys; print('sandbox-exec: unbound variable', file=sys.stderr); sys.exit(65)")
        self.assertRegex(self.refusal(), "cannot run .*unbound variable")

    def test_paths_are_real_names_and_never_part_of_the_profile(self):
        odd = self.folder / 'a") (allow default) ("'
        odd.mkdir()
        (self.folder / "link").symlink_to(odd)
        line = self.launch(View(odd, (self.folder / "link",)))
        profile = line[line.index("-p") + 1]
        self.assertIn(str(odd), [each.partition("=")[2] for each in line])
        self.assertNotIn(str(self.folder), profile)
        self.assertEqual(profile.split()[:4], ["(version", "1)", "(deny", "default)"])
        self.assertEqual(profile.count("("), profile.count(")"))

    def test_a_private_folder_is_denied_after_what_holds_it_and_before_what_it_holds(self):
        private, build = self.folder / "private", self.folder / "private" / "build"
        build.mkdir(parents=True)
        keep_private(private)
        line = self.launch(View(build, (self.folder,), (build,)))
        names = {path: name for name, _, path in (each.partition("=") for each in line)}
        rules = {self.folder: "allow file-read*", private: "deny file-read*", build: "allow file-read* file-write*"}
        expected = "\n".join(f'({rule} (subpath (param "{names[str(path)]}")))' for path, rule in rules.items())
        self.assertIn(expected, line[line.index("-p") + 1])

    def test_only_a_database_gets_sockets(self):
        for runs_database in (False, True):
            line = self.launch(View(self.folder, runs_database=runs_database))
            self.assertEqual("network" in line[line.index("-p") + 1], runs_database)
