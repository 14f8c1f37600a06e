"""`lcgen bench` with the real flow in its own process, the real judge, and its page in a real browser."""

import json
import os
from pathlib import Path
from unittest import mock

from tests.support.bench import run_bench
from tests.support.browser import chromium
from tests.support.flow_process import environment
from tests.support.judging import need_judge
from tests.support.report import MARKUP, read_sheet, run_report, snapshot
from tests.support.runs import LibraryCase


class RealBenchTest(LibraryCase):
    def test_it_runs_the_flow_whatever_the_variables_say_and_leaves_a_page_and_a_library(self):
        need_judge("python3")
        self.given(1, 2, 4)
        self.server.models, out, before = (MARKUP,), self.root.parent / "bench", snapshot(self.root)
        variables = environment() | {"LCGEN_DRY_RUN": "1", "LCGEN_SHARD": "1/2"}
        arguments = ["--host", self.server.url, "--model", MARKUP, "--languages", "python3", "--examples-only"]
        with mock.patch.dict(os.environ, variables, clear=True):
            found = json.loads(run_bench(self.root, out, *arguments, "--json"))
        (result,) = found["results"]
        self.assertEqual((result["overall"]["units"], result["overall"]["at_once"]["value"]), (3, 1))
        self.assertEqual((snapshot(self.root), Path(result["library"]).parent), (before, out))

        run_report(result["library"], report := self.root.parent / "report", "--dataset", next(iter(before)))
        self.assertEqual([row["standing"] for row in read_sheet(report / "units.csv")], ["passed"] * 3)

        with chromium() as browser:
            page, requests = browser.new_page(viewport={"width": 360, "height": 700}), []
            page.on("request", lambda request: requests.append(request.url))
            page.goto(url := (out / "index.html").as_uri(), timeout=120_000)
            self.assertEqual((requests, page.locator("#bold, script").count()), ([url], 0))
            self.assertEqual((page.inner_text("#command"), page.locator("svg").count()), (found["command"], 3))
            self.assertEqual(page.evaluate("document.documentElement.scrollWidth"), 360)
