"""The user's folders stay hidden where they lie under /usr. A temporary folder stands there, for one process."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from lcgen.errors import LcgenError
from lcgen.files import cache_dir
from lcgen.judge import bubblewrap
from lcgen.library.store import Library
from lcgen.oracles.references import References
from lcgen.problems.dataset import Dataset
from tests.support.judging import need_judge, plus_seven
from tests.support.needs import need
from tests.support.problems import make_problem, raw_problem, solution, write_dataset

LISTS = plus_seven("""
    paths = [os.path.join(parent, name) for parent, _, names in os.walk("/usr/src") for name in names]
    is_its_own = lambda path: "/python3-" in path or path.count("/tmp") == 2
    raise ValueError(sorted(path[9:] for path in paths if os.path.isfile(path) and not is_its_own(path)))
""")
READS = """
    is_readable = lambda name: not subprocess.run(["cat", "/usr/src/" + name], capture_output=True).returncode
    raise ValueError(list(filter(is_readable, {names})))
"""
WITH_THE_API = """
import sys
from pathlib import Path
import lcgen

with lcgen.Judge() as judge:
    problem = lcgen.load_dataset(Path("/usr/src/dataset/merged_problems.json")).problem(7)
    test_set = lcgen.load_test_set(lcgen.Library(Path("/usr/src/library")), problem)
    print(judge.test(test_set, "python3", Path(sys.argv[1]).read_text()).outcome.detail)
"""


class PrivatePathsTest(unittest.TestCase):
    def setUp(self):
        need_judge("python3")
        need(Path("/usr/src").is_dir(), "there is no /usr/src to stand in for")
        self.outside = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.inside, self.code = self.outside / "src", self.outside / "lists.py"
        self.code.write_text(LISTS)
        write_dataset(self.inside, [raw_problem(7)])
        Library(self.inside / "library").save(make_problem(7), {"python3": solution(7, "python3")})
        for name in ("public.txt", "others/7.py", "home/note", "own/data/draft"):
            (self.inside / name).parent.mkdir(parents=True, exist_ok=True)
            (self.inside / name).write_text("pass")

    def python(self, *arguments, namespace=()):
        mounts = [*namespace, "--dev-bind", "/", "/", "--bind", self.inside, "/usr/src"]
        mounts += ["--tmpfs", "/usr/src/own/cache"]
        mounts += ["--ro-bind", cache_dir() / "environments", "/usr/src/own/cache/environments"]
        env = ["--setenv", "HOME", "/usr/src/home", "--setenv", "LCGEN_HOME", "/usr/src/own"]
        command = [bubblewrap.find(), *mounts, *env, sys.executable, *arguments]
        result = subprocess.run(command, capture_output=True, text=True, check=False)
        return result.stdout + result.stderr

    def test_a_command_hides_the_library_dataset_references_home_and_history(self):
        (self.outside / "link").symlink_to("/usr/src/library")
        where = ["--root", self.outside / "link", "--dataset", "/usr/src/dataset/merged_problems.json"]
        said = self.python("-m", "lcgen", "judge", "7", self.code, *where, "--references", "/usr/src/others")
        self.assertIn("ValueError: ['public.txt']", said)

    def test_the_api_hides_what_was_opened_after_the_judge(self):
        self.assertIn("ValueError: ['others/7.py', 'public.txt']", self.python("-c", WITH_THE_API, self.code))

    def test_landlock_hides_them_too_and_also_behind_a_link(self):
        (self.inside / "link").symlink_to("library")
        names = ["public.txt", "others/7.py", "home/note", "own/data/draft", "dataset/merged_problems.json"]
        page = next(self.inside.glob("library/**/*.md")).relative_to(self.inside / "library")
        names += [f"library/{page}", f"link/{page}"]
        self.assertTrue(all((self.inside / name).is_file() for name in names))
        self.code.write_text(plus_seven(READS.format(names=names)))
        refused = ("--unshare-user", "--disable-userns")
        said = self.python("-c", WITH_THE_API, self.code, namespace=refused)
        self.assertIn("ValueError: ['public.txt', 'others/7.py']", said)

    def test_references_that_cannot_be_hidden_are_refused(self):
        self.assertRaisesRegex(LcgenError, "a folder of their own", References, [Path("/usr/share")], Dataset(()))
