"""The Markdown format: what is read, what a write keeps, and agreement with a real CommonMark parser."""

import random
import re
import unittest

from markdown_it import MarkdownIt

from lcgen.languages import LANGUAGES
from lcgen.library.markdown import read_solutions, with_solutions
from lcgen.library.scanner import Heading, scan
from tests.support.problems import make_problem

ORDER = ("cpp", "java", "python3", "golang")
PROBLEM = make_problem(1, code_snippets=dict.fromkeys(ORDER, "starter"))
TITLE = "# 0001. Two Sum\n"


def section(key, code):
    return f"\n## {LANGUAGES[key].heading}\n\n```{LANGUAGES[key].fence}\n{code}\n```\n"


def write(text, **solutions):
    return with_solutions(text, PROBLEM, solutions)


class FormatTest(unittest.TestCase):
    def test_a_new_file_holds_the_title_and_code_only(self):
        self.assertEqual(
            write("", python3="pass\n", cpp="int x;"),
            "# 0001. Two Sum\n\n## Cpp\n\n```cpp\nint x;\n```\n\n## Python3\n\n```python\npass\n```\n",
        )

    def test_the_file_is_the_same_in_whatever_order_languages_arrive(self):
        expected = TITLE + "".join(section(key, key) for key in ORDER)
        for seed in range(12):
            text = ""
            for key in random.Random(seed).sample(ORDER, len(ORDER)):
                text = write(text, **{key: key})
            self.assertEqual(text, expected)

    def test_a_title_cannot_add_lines(self):
        problem = make_problem(1, title="A\n\n## Cpp")
        self.assertEqual(with_solutions("", problem, {}), "# 0001. A ## Cpp\n")

    def test_code_that_looks_like_markdown_comes_back_whole(self):
        code = 's = """\n```\n## Java\n\n```java\nx\n`````\n~~~\n<!--\n"""'
        self.assertEqual(read_solutions(write(write("", python3=code), cpp="y")), {"cpp": "y", "python3": code})


class UsersEditsTest(unittest.TestCase):
    NOTED = (
        "# My own title\n\nSeen twice.\n\n## CPP ##\n\nTrace:\n\n```text\n## Java\n```\n\n~~~c++\nold\n~~~\n\n"
        "### Mine\n\n```cpp\nmine\n```\n\n## Notes\n\n- ```\n  listed\n  ```\n\n"
        "<!--\n## Java\n```java\nhidden\n```\n-->\n\n## golang\n  ```\n  a\n   b\n  ```\nThe end"
    )

    def test_notes_are_not_taken_for_solutions(self):
        self.assertEqual(read_solutions(self.NOTED), {"cpp": "old", "golang": "a\n b"})

    def test_a_rewrite_changes_only_its_own_blocks_whatever_the_line_ends(self):
        expected = self.NOTED.replace("~~~c++\nold\n~~~", "```cpp\nnew\nline\n```")
        expected = expected.replace("\n## Notes", section("java", "j") + "\n## Notes") + "\n"
        for mark, line_end in (("", "\n"), ("\ufeff", "\r\n"), ("", "\r")):
            with self.subTest(line_end=line_end):
                text = write(mark + self.NOTED.replace("\n", line_end), cpp="new\nline", java="j")
                self.assertEqual(text, mark + expected.replace("\n", line_end))
                self.assertEqual(read_solutions(text), {"cpp": "new\nline", "java": "j", "golang": "a\n b"})

    def test_a_byte_order_mark_does_not_hide_a_first_heading(self):
        self.assertEqual(read_solutions("\ufeff" + section("cpp", "x").lstrip()), {"cpp": "x"})

    def test_an_empty_section_is_missing_and_is_filled_in_place(self):
        for empty in ("\n## Cpp\n", section("cpp", " "), "\n## Cpp\n\n```cpp\n```\n"):
            with self.subTest(empty):
                text = TITLE + empty + section("java", "j")
                self.assertEqual(read_solutions(text), {"java": "j"})
                self.assertEqual(write(text, cpp="c"), TITLE + section("cpp", "c") + section("java", "j"))

    def test_of_two_sections_the_first_with_code_counts(self):
        text = TITLE + section("cpp", "") + section("cpp", "first") + section("cpp", "second")
        self.assertEqual(read_solutions(text), {"cpp": "first"})
        self.assertEqual(write(text, cpp="new"), text.replace("first", "new"))

    def test_cut_off_code_is_kept_but_never_becomes_a_solution(self):
        text = TITLE + "\n## Cpp\n\n```cpp\nint hal"
        self.assertEqual(read_solutions(text), {})
        text = write(text, java="j")
        self.assertEqual(read_solutions(text), {"java": "j"})
        text = write(text, cpp="whole")
        self.assertEqual(read_solutions(text), {"cpp": "whole", "java": "j"})
        self.assertIn("```text\nint hal\n```", text)

    def test_a_block_that_lost_its_closing_fence_is_neither_read_nor_overwritten(self):
        torn = "\n```cpp\nint x;\n\nA note.\n" + section("java", "j")
        text = f"{TITLE}\n## Cpp\n{torn}"
        self.assertEqual(read_solutions(text), {})
        text = write(text, cpp="c", java="k")
        self.assertEqual(read_solutions(text), {"cpp": "c", "java": "k"})
        self.assertIn(torn, text)

    def test_a_doubled_closing_fence_does_not_swallow_the_next_section(self):
        text = TITLE + section("cpp", "c") + "```\n" + section("java", "j")
        self.assertEqual(read_solutions(text), {"cpp": "c", "java": "j"})
        self.assertEqual(write(text, cpp="d"), TITLE + section("cpp", "d") + section("java", "j"))


class CommonMarkTest(unittest.TestCase):
    LINES = (
        *("", "", "", "words", "    indented", "\tint x;", "> ## Cpp", "> ```", "`` a ``", "``` a ` b"),
        *("# Title", "## Cpp", "## java ##", " ## Python3", "   ##\tGolang ", "    ## Cpp", "##Cpp", "##", "### Java"),
        *("```", "```", "``` ", "````", "  ```", "    ```", "\t```", "```cpp", "```` java x", "~~~", "~~~~go", "~~~ `"),
        *("<!--", "-->", "<!-- x -->", "<pre>", "x </PRE>", "- ```\n  ## Cpp\n  ```\nwords", "1. ~~~\n   x\nwords"),
    )
    PARSER = MarkdownIt("commonmark").disable("inline")

    def documents(self, count):
        chance = random.Random(7)
        while count:
            text = "\n".join(chance.choices(self.LINES, k=chance.randint(1, 14))) + "\n"
            if re.search(r"[`~] ?\n``` ?\n\s*(##|\Z)", text):
                continue  # It may be a doubled closing fence, which is read otherwise on purpose.
            count -= 1
            yield chance, text.replace("\n", chance.choice(("\n", "\n", "\r\n")))

    def parsed(self, text):
        tokens = self.PARSER.parse(text)
        for token, following in zip(tokens, [*tokens[1:], None], strict=False):
            if token.level == 0 and token.type == "heading_open" and token.markup in ("#", "##"):
                yield token.map[0], len(token.markup), following.content
            elif token.level == 0 and token.type == "fence":
                yield token.map[0], token.info.strip(), token.content.count("\n")

    def test_the_scanner_finds_what_markdown_it_finds(self):
        for _, text in self.documents(2000):
            found = [
                (text.count("\n", 0, item.start), item.level, item.title)
                if isinstance(item, Heading)
                else (
                    text.count("\n", 0, item.start),
                    item.info,
                    text.count("\n", item.content_start, item.content_end),
                )
                for item in scan(text)
                if isinstance(item, Heading) or item.info is not None
            ]
            self.assertEqual(found, list(self.parsed(text)), text)

    def test_any_code_written_into_any_file_is_read_back_and_disturbs_no_other(self):
        for chance, text in self.documents(600):
            key = chance.choice(ORDER)
            code = "\n".join(["first", *chance.choices(self.LINES, k=4), "last"])
            written = write(text, **{key: code})
            self.assertEqual(read_solutions(written), read_solutions(text) | {key: code}, text)
            self.assertIn(code + "\n", [token.content for token in self.PARSER.parse(written)], text)

    def test_the_shortcut_for_untouched_files_agrees_with_the_scanner(self):
        for chance, noise in self.documents(600):
            codes = ("x", " ", noise, chance.choice(self.LINES))
            text = TITLE + "".join(section(chance.choice(ORDER), chance.choice(codes)) for _ in range(3))
            self.assertEqual(read_solutions(text), read_solutions("\n" + text), text)

    def test_the_shortcut_writes_what_the_scanner_would(self):
        for chance, noise in self.documents(600):
            codes = ("x", "x", "x", " ", noise, chance.choice(self.LINES))
            keys = chance.choices(ORDER, k=chance.randint(0, 3))
            text = TITLE + "".join(section(key, chance.choice(codes)) for key in keys)
            new = dict.fromkeys(chance.sample(ORDER, 2), "new")
            self.assertEqual("\n" + write(text, **new), write("\n" + text, **new), text)
