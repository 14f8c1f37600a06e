"""`dataset restore` keeps the statements' pictures and markup."""

import json
import tempfile
import unittest
from pathlib import Path

from lcgen.errors import LcgenError
from lcgen.problems.dataset import load_dataset
from lcgen.problems.pictures import LAYOUTS, pictures_folder
from lcgen.problems.restore import restore_from_path
from tests.support.problems import raw_problem, write_dataset
from tests.support.statements import PNG, WHOLE, page, picture, tar_of, zip_of


class PicturesTest(unittest.TestCase):
    def setUp(self):
        self.root = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.path = write_dataset(self.root, [raw_problem(1), raw_problem(2)])
        (self.address, shown), (fake_address, fake) = picture(1, "a (1).png"), picture(1, "fake.png", b"<script>")
        html = f'<img src="{fake_address}">' + WHOLE.replace("https://example.org/pair.png", self.address)
        self.files = [shown, fake, picture(1, "spoiler.png", PNG + b"2")[1], page(1, "two-sum", html)]

    def restored(self, source):
        restore_from_path(source, load_dataset(self.path, restored=False), self.path)
        return load_dataset(self.path)

    def test_only_the_statement_s_real_pictures_are_kept_from_any_source(self):
        (self.root / "tar").write_bytes(tar_of(self.files))
        (self.root / "zip").write_bytes(zip_of(reversed(self.files)))
        for name, content in self.files:
            (path := self.root / "checkout" / name).parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
        for source in ("tar", "zip", "checkout"):
            LAYOUTS.path(self.path).unlink(missing_ok=True)
            dataset = self.restored(self.root / source)
            (file,) = pictures_folder(self.path).iterdir()
            self.assertEqual((dataset.pictures(dataset.problem(1)), file.read_bytes()), ({self.address: file}, PNG))
            self.assertEqual(dataset.layout(dataset.problem(1)).place_of(self.address), "Example 1")
            self.assertEqual((dataset.layout(dataset.problem(2)).html, dataset.pictures(dataset.problem(2))), ("", {}))
        folder = load_dataset(self.path.parent)
        self.assertEqual((folder.skipped, folder.pictures(folder.problem(1))), ((), {self.address: file}))
        file.unlink()
        self.assertEqual(dataset.pictures(dataset.problem(1)), {})

    def test_a_stored_name_cannot_lead_out_of_the_folder(self):
        (self.root / "tar").write_bytes(tar_of(self.files))
        self.restored(self.root / "tar")
        content = json.loads(LAYOUTS.path(self.path).read_text())
        content["layouts"][0]["pictures"] = {self.address: "../merged_problems.json"}
        LAYOUTS.path(self.path).write_text(json.dumps(content))
        dataset = load_dataset(self.path)
        self.assertRaisesRegex(LcgenError, "lcgen dataset restore", dataset.pictures, dataset.problem(1))
