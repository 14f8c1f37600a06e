"""The suite that every sandbox must pass. Each guard is tried on a file, server or process that the test has made."""

import contextlib
import os
import socket
import subprocess
import sys
import tempfile
import unittest
import uuid
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path
from unittest import mock

import psutil

from lcgen.cases.suites import suite_for
from lcgen.files import cache_dir
from lcgen.judge.health import judged_languages
from lcgen.judge.judge import Judge
from lcgen.judge.process import Limits
from lcgen.judge.sandbox import Sandbox
from lcgen.judge.selftest import self_test
from lcgen.library.store import Library
from lcgen.verdicts import Reason, Verdict
from tests.support.judging import need_judge, on_examples, on_suite, plus_seven, wait_until
from tests.support.problems import make_problem, solution
from tests.support.sandboxes import choosing, without_user_namespaces

PROBLEM = make_problem(7)


def marked(mark):
    """Return the live processes that have `mark` among their arguments."""
    return [each for each in psutil.process_iter(["cmdline"]) if mark in (each.info["cmdline"] or ())]


def sleeper(mark):
    return f"subprocess.Popen(['sh', '-c', 'sleep 600; true', {mark!r}], start_new_session=True)"


class Conformance:
    name: str
    landlock_version = None

    @classmethod
    def setUpClass(cls):
        need_judge("python3")
        cls.enterClassContext(choosing(cls.name, cls.landlock_version))
        cls.judge = cls.enterClassContext(Judge())

    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def verdict(self, body, judge=None):
        return on_examples(judge or self.judge, PROBLEM, "python3", plus_seven(body))

    def assert_passes(self, body, judge=None):
        judgement = self.verdict(body, judge)
        self.assertEqual(judgement.verdict, Verdict.PASSED, judgement.detail)

    def assert_fails(self, body, reason, words, judge=None):
        judgement = self.verdict(body, judge)
        self.assertEqual(judgement.reason, reason, judgement.detail)
        self.assertIn(words, judgement.detail)

    def assert_refused(self, *attempts):
        """One solution makes them all. Each must raise OSError, and no other error."""
        lines = (f"try: {each}\nexcept OSError: pass\nelse: raise ValueError({each!r})" for each in attempts)
        self.assert_passes("\n".join(["import fcntl, resource, signal", *lines]))

    def bystander(self):
        process = self.enterContext(subprocess.Popen(["sleep", "600"], env={"SECRET": "swordfish"}))
        self.addCleanup(process.kill)
        return process

    def test_is_chosen_and_passes_the_self_test(self):
        with contextlib.closing(Sandbox()) as sandbox:
            self.assertRegex(sandbox.confinement.name, f"^{self.name}")
            self.assertEqual(sandbox.self_test(), [])

    def test_cannot_reach_a_server_on_this_machine(self):
        attempts = []
        for family, address in (
            (socket.AF_INET, ("127.0.0.1", 0)),
            (socket.AF_UNIX, str(self.folder / "stream")),
            (socket.AF_UNIX, f"\0{uuid.uuid4().hex}"),
        ):
            server = self.enterContext(socket.socket(family))
            server.bind(address)
            server.listen()
            attempts.append(f"socket.socket({family:d}).connect({server.getsockname()!r})")
        self.assert_refused(*attempts)
        with Judge(sandboxed=False) as unconfined:
            self.assert_passes("\n".join(attempts), unconfined)

    def test_its_datagrams_do_not_arrive(self):
        for family, address, sender in (
            (socket.AF_INET, ("127.0.0.1", 0), "socket.socket(type=socket.SOCK_DGRAM)"),
            (socket.AF_UNIX, str(self.folder / "socket"), "socket.socketpair(type=socket.SOCK_DGRAM)[0]"),
        ):
            server = self.enterContext(socket.socket(family, socket.SOCK_DGRAM))
            server.bind(address)
            self.assert_passes(f"try: {sender}.sendto(b'x', {server.getsockname()!r})\nexcept OSError: pass")
            self.assertRaises(BlockingIOError, server.recv, 1, socket.MSG_DONTWAIT)

    def test_cannot_read_the_home_the_library_or_another_solution(self):
        (self.folder / "note").write_text("private")
        Library(self.folder / "library").save(PROBLEM, {"python3": solution(7, "python3")})
        with self.judge.build(suite_for(PROBLEM), "python3", solution(7, "python3")) as other:
            files = [self.folder / "note", next(self.folder.rglob("*.md")), other.view.folder / "solution.py"]
            self.assertTrue(all(file.read_text() for file in files))
            self.assert_refused(
                *(f"open({str(file)!r})" for file in files),
                *(f"os.listdir({str(file.parent)!r})" for file in files),
                *(f"os.link({str(file)!r}, os.environ['TMPDIR'] + '/link')" for file in files),
                f"open('/proc/{os.getpid()}/root{files[0]}')",
            )

    def test_cannot_change_a_file_outside_its_folder(self):
        file = self.folder / "note"
        file.write_text("private")
        before = file.stat()
        self.assert_refused(
            *(f"os.{action}({str(file)!r})" for action in ("remove", "mkdir")),
            f"open({str(file)!r}, 'a')",
            f"open({str(file)!r} + '.new', 'w')",
            f"os.truncate({str(file)!r}, 0)",
            f"os.rename({str(file)!r}, os.environ['TMPDIR'] + '/moved')",
            f"os.setxattr({str(file)!r}, 'user.note', b'x')",
        )
        for action, arguments in (("chmod", "0o777"), ("chown", f"{os.getuid()}, -1"), ("utime", "(0, 0)")):
            self.assert_passes(f"try: os.{action}({str(file)!r}, {arguments})\nexcept OSError: pass")
        self.assertEqual((file.stat(), list(self.folder.iterdir())), (before, [file]))

    def test_cannot_signal_trace_or_hinder_another_process(self):
        other = self.bystander()
        self.assert_refused(
            f"os.kill({other.pid}, signal.SIGKILL)",
            f"fcntl.fcntl(os.pipe()[0], fcntl.F_SETOWN, {other.pid})",
            f"open('/proc/{other.pid}/mem', 'rb')",
            f"open('/proc/{other.pid}/environ', 'rb').read()",
            f"resource.prlimit({other.pid}, resource.RLIMIT_NOFILE, (0, 0))",
            f"os.setpriority(os.PRIO_PROCESS, {other.pid}, 19)",
            f"os.sched_setaffinity({other.pid}, os.sched_getaffinity(0))",
        )
        self.assertIsNone(other.poll())

    def test_can_signal_its_own_children(self):
        self.assert_passes("child = subprocess.Popen(['sleep', '600']); child.terminate(); assert child.wait() == -15")
        self.assertEqual(self.verdict("os.abort()").reason, Reason.RUNTIME_ERROR)

    def test_has_no_capability(self):
        self.assert_passes("assert 'CapPrm:\\t0000000000000000' in open('/proc/self/status').read()")

    def test_sees_no_variable_of_the_user(self):
        with mock.patch.dict(os.environ, SECRET="swordfish"), Judge() as judge:
            body = """
                try: assert b'swordfish' not in open(f'/proc/{os.getppid()}/environ', 'rb').read()
                except PermissionError: pass
                assert 'SECRET' not in os.environ
            """
            self.assert_passes(body, judge)

    def test_never_sees_an_expected_value(self):
        self.assert_passes("assert open(os.environ['LCGEN_CASES']).read().split() == ['[1]', '[20]']")

    def test_cannot_write_to_its_build_or_its_driver(self):
        self.assert_refused(
            "open('note', 'w')",
            "open(os.environ['PYTHONPATH'] + '/note', 'w')",
            "os.open('solution.py', os.O_RDONLY | os.O_TRUNC)",
        )

    def test_leaves_nothing_for_the_next_solution(self):
        self.assert_passes("open(os.environ['TMPDIR'] + '/note', 'w').close()")
        self.assert_passes("assert not os.listdir(os.environ['TMPDIR'])")

    def test_scratch_space_is_limited(self):
        body = "for name in range(70): open(f'{os.environ[\"TMPDIR\"]}/{name}', 'wb').write(bytes(1 << 20))"
        judgement = self.verdict(f"{body}\ntime.sleep(600)")
        self.assertEqual(judgement.reason, Reason.RUNTIME_ERROR)
        self.assertRegex(judgement.detail, "No space left|limit on disk space")

    def test_a_process_that_lost_its_parent_is_still_counted(self):
        body = "os.system('(while :; do :; done) &'); time.sleep(600)"
        with Judge(limits=Limits(cpu_seconds=0.5)) as judge:
            self.assert_fails(body, Reason.TIME_LIMIT, "of CPU time", judge)

    def test_output_is_limited(self):
        self.assert_fails("while True: print('x' * 100_000)", Reason.RUNTIME_ERROR, "limit on printed output")

    def test_processes_are_limited(self):
        body = "children = [subprocess.Popen(['sleep', '30']) for _ in range(12)]\ntime.sleep(30)"
        with Judge(limits=Limits(threads=10)) as judge:
            self.assert_fails(body, Reason.RUNTIME_ERROR, "limit on processes", judge)

    def test_sleeping_is_limited(self):
        with Judge(limits=Limits(idle_seconds=0.3)) as judge:
            self.assert_fails("time.sleep(600)", Reason.TIME_LIMIT, "slept or waited", judge)

    def test_waiting_for_a_core_is_not_counted(self):
        # It shares one core with a busy process of ours, so it takes far longer than it may sleep or compute.
        core = min(os.sched_getaffinity(0))
        rival = subprocess.Popen([sys.executable, "-c", f"import os\nos.sched_setaffinity(0, [{core}])\nwhile 1: pass"])
        self.addCleanup(rival.wait)
        self.addCleanup(rival.kill)
        body = f"""
            os.sched_setaffinity(0, [{core}])
            os.nice(10)
            started = time.monotonic()
            while n == 1 and time.monotonic() < started + 1.5: pass
        """
        with Judge(limits=Limits(cpu_seconds=1, idle_seconds=0.5)) as judge:
            self.assert_passes(body, judge)

    def test_starving_is_no_failure(self):
        with Judge(limits=Limits(wall_seconds=0.2)) as judge:
            judgement = self.verdict("while True: pass", judge)
        self.assertEqual((judgement.verdict, judgement.reason), (Verdict.UNCHECKED, Reason.JUDGE_FAULT))

    def test_no_process_outlives_its_run(self):
        mark = uuid.uuid4().hex
        self.assert_passes(sleeper(mark))
        self.assertEqual(marked(mark), [])

    def test_closing_ends_a_run_without_blaming_it(self):
        mark = uuid.uuid4().hex
        with ThreadPoolExecutor() as pool, Judge(limits=Limits(idle_seconds=600)) as judge:
            running = pool.submit(self.verdict, f"{sleeper(mark)}.wait()", judge)
            wait_until(lambda: marked(mark))
        self.assertEqual(running.result().reason, Reason.NOT_JUDGED)
        self.assertEqual(marked(mark), [])

    def test_killing_the_judge_ends_its_solutions(self):
        mark = uuid.uuid4().hex
        script = f"""
from lcgen.judge.judge import Judge, Limits
from tests.support.judging import on_examples
from tests.support.problems import make_problem
from tests.support.sandboxes import choosing
with choosing({self.name!r}, {self.landlock_version}):
    judge = Judge(limits=Limits(idle_seconds=600))
on_examples(judge, make_problem(7), "python3", {plus_seven(sleeper(mark) + ".wait()")!r})
"""
        with subprocess.Popen([sys.executable, "-c", script]) as judge:
            wait_until(lambda: marked(mark))
            judge.kill()
        wait_until(lambda: not marked(mark))
        self.assertEqual(judge.returncode, -9)


class BubblewrapTest(Conformance, unittest.TestCase):
    name = "bubblewrap"

    def test_leaving_early_is_a_failure(self):
        self.assert_fails("os._exit(0)", Reason.RUNTIME_ERROR, "exited with status 0")

    def test_a_library_that_only_leetcode_has_is_no_failure(self):
        self.assert_fails("import numpy", Reason.UNSUPPORTED, "numpy")
        self.assert_fails("import no_such_module", Reason.RUNTIME_ERROR, "no_such_module")


class LandlockTest(Conformance, unittest.TestCase):
    name = "Landlock"


class FirstLandlockTest(Conformance, unittest.TestCase):
    """As on Linux 5.13, where the filter and the supervisor must do most."""

    name, landlock_version = "Landlock", 1


class WithoutUserNamespacesTest(unittest.TestCase):
    """The languages' own suites run on bubblewrap."""

    def toolchains(self, user, *languages):
        command = [*without_user_namespaces(user), sys.executable, "-m", "lcgen", "toolchains", "list", *languages]
        return subprocess.run(command, capture_output=True, text=True, check=True).stdout

    def test_every_language_works(self):
        need_judge(*judged_languages())
        rows = "".join(rf"{language} +ok .*\n( .*\n)*" for language in judged_languages())
        self.assertRegex(self.toolchains(65534), f"^sandbox +ok +Landlock with seccomp\n{rows}$")

    def test_root_is_told_why_postgresql_does_not(self):
        need_judge("mysql", "postgresql")
        self.assertRegex(
            self.toolchains(0, "mysql", "postgresql"), r"mysql +ok .*\npostgresql +missing .*ordinary user"
        )

    def test_rust_is_prepared_and_judged_where_no_file_may_change_folders(self):
        need_judge("rust")
        home = Path(self.enterContext(tempfile.TemporaryDirectory()))
        (home / "cache").mkdir()
        (home / "cache" / "environments").symlink_to(cache_dir() / "environments")
        # Its driver lacks this adapter, so the code is only checked.
        suite, code = self_test("rust")
        with mock.patch.dict(os.environ, LCGEN_HOME=str(home)), choosing("Landlock", 1), Judge() as judge:
            self.assertIsNone(judge.obstacle("rust"))
            judgement = on_suite(judge, replace(suite, adapter="cloned_tree"), "rust", code)
        self.assertEqual(judgement.verdict, Verdict.COMPILED, judgement.detail)

    def test_a_query_cannot_start_a_program(self):
        need_judge("postgresql")
        with Judge() as judge:
            judgement = on_suite(judge, self_test("postgresql")[0], "postgresql", "COPY (SELECT 1) TO PROGRAM 'true'")
        self.assertIn("permission denied", judgement.detail)
