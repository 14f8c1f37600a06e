"""What each language's text declares, and which headers are dropped. Runs no compiler."""

import subprocess
import sys
import unittest

from lcgen.errors import LcgenError
from lcgen.languages import LANGUAGES, language_named
from lcgen.languages.language import HEADER_REFUSED
from lcgen.problems.dataset import load_dataset
from tests.support.needs import real_data

# A design class with one method, as each language's starter would spell it: (starter, entry points, wrappers).
BOX = {
    "c": (
        "typedef struct {\n} Box;\nBox* boxCreate(int n) {\n}\nint* boxAddOne(Box* b) {\n}\nvoid boxFree(Box* b) {\n}",
        "boxCreate boxAddOne boxFree",
        "",
    ),
    "cpp": (
        "class Box {\npublic:\n  Box(int n) : Base(n) {\n  }\n  int addOne() const {\n  }\n};",
        "Box addOne",
        "Box",
    ),
    "csharp": ("public class Box {\n  public Box() {\n  }\n  public int AddOne() {\n  }\n}", "Box AddOne", "Box"),
    "dart": ("class Box {\n  Box(int n) {\n  }\n  int? addOne() {\n  }\n}", "Box addOne", "Box"),
    "elixir": ("defmodule Box do\n  def init_(n) do\n  end\n  def add_one() do\n  end\nend", "init_ add_one", "Box"),
    "erlang": (
        "-spec box_init_() -> any().\nbox_init_() ->\n  .\n-spec box_add_one() -> integer().\nbox_add_one() ->\n  .",
        "box_init_ box_add_one",
        "",
    ),
    "golang": (
        "type Box struct {\n}\nfunc Constructor() Box {\n}\nfunc (this *Box) AddOne() int {\n}",
        "Constructor AddOne",
        "Box",
    ),
    "java": ("class Box {\n  public Box() {\n  }\n  public int addOne() throws Oops {\n  }\n}", "Box addOne", "Box"),
    "javascript": ("var Box = function() {\n};\nBox.prototype.addOne = function() {\n};", "Box addOne", ""),
    "kotlin": ("class Box(n: Int) {\n  fun addOne(): Int {\n  }\n}", "addOne", "Box"),
    "php": ("class Box {\n  function __construct() {\n  }\n  function addOne() {\n  }\n}", "__construct addOne", "Box"),
    "python": ("class Box(object):\n  def __init__(self):\n  def addOne(self):\n", "__init__ addOne", "Box"),
    "python3": ("class Box:\n  def __init__(self):\n  def addOne(self) -> int:\n", "__init__ addOne", "Box"),
    "racket": ("(define box%\n  (class object%\n    (define/public (add-one)\n      )))", "add-one", "box%"),
    "ruby": ("class Box\n  def initialize()\n  end\n  def add_one()\n  end\nend", "initialize add_one", "Box"),
    "rust": (
        "struct Box {\n}\nimpl Box {\n  fn new() -> Self {\n  }\n  fn add_one(&self) {\n  }\n}",
        "new add_one",
        "Box",
    ),
    "scala": ("class Box(_n: Int) {\n  def addOne(): Int = {\n  }\n}", "addOne", "Box"),
    "swift": ("class Box {\n  init() {\n  }\n  func addOne() -> Int {\n  }\n}", "init addOne", "Box"),
    "typescript": (
        "type F = () => void\nclass Box {\n  constructor() {\n  }\n  addOne(f: F): number {\n  }\n}",
        "constructor addOne",
        "Box",
    ),
}
LINE_COMMENTS = {"elixir": "#", "python": "#", "python3": "#", "ruby": "#", "erlang": "%", "racket": ";"}


class RegistryTest(unittest.TestCase):
    def test_every_folder_is_registered_under_its_key(self):
        self.assertEqual(len(LANGUAGES), 25)
        self.assertEqual(list(LANGUAGES), [language.key for language in LANGUAGES.values()])

    def test_a_heading_is_the_key_with_a_capital_except_for_databases(self):
        odd = {language.heading for key, language in LANGUAGES.items() if language.heading != key.capitalize()}
        self.assertEqual(odd, {"MySQL", "MSSQL", "OracleSQL", "PostgreSQL", "PythonData"})

    def test_a_key_is_found_in_any_case_and_a_near_miss_gets_a_hint(self):
        self.assertIs(language_named("CPP"), LANGUAGES["cpp"])
        with self.assertRaisesRegex(LcgenError, "Unknown language 'Rusty'. Did you mean rust.*python3"):
            language_named("Rusty")

    def test_a_language_goes_by_its_name_and_extension_too(self):
        names = {"Go": "golang", "js": "javascript", "ts": "typescript", "C++": "cpp", "py": "python3", "c#": "csharp"}
        names |= {"python2": "python", "pandas": "pythondata", "sql": "mysql"}
        self.assertEqual({name: language_named(name).key for name in names}, names)

    def test_python_says_once_that_it_is_python_2(self):
        probe = "from lcgen.languages import language_named as named; print(named('python').key, named('Python').key)"
        run = subprocess.run([sys.executable, "-c", probe], text=True, capture_output=True)
        self.assertEqual((run.stdout, run.stderr.count("`python` is Python 2")), ("python python\n", 1))

    def test_importing_the_registry_imports_no_toolchain(self):
        probe = "import sys, lcgen.languages; print([m for m in sys.modules if m.endswith('.toolchain')])"
        self.assertEqual(subprocess.check_output([sys.executable, "-c", probe], text=True).strip(), "[]")


class DeclarationTest(unittest.TestCase):
    def test_names_come_in_the_starters_order_and_spelling(self):
        for key, (starter, entry_points, wrappers) in BOX.items():
            with self.subTest(key):
                self.assertEqual(LANGUAGES[key].entry_points(starter), tuple(entry_points.split()))
                self.assertEqual(LANGUAGES[key].wrapper_names(starter), tuple(wrappers.split()))
                self.assertEqual(LANGUAGES[key].missing_entry_points(starter.replace("\n", "\r\n"), starter), ())

    def test_a_comment_a_string_or_prose_declares_nothing(self):
        for key, (starter, entry_points, _) in BOX.items():
            method = entry_points.split()[-1]
            commented = "\n".join(f"{LINE_COMMENTS.get(key, '//')} {line}" for line in starter.split("\n"))
            quoted = '"' + starter.replace("\n", " ") + '"'
            prose = " ".join(f"Write {word} {method}(x) next." for word in ("def", "func", "fn", "fun", "function"))
            for code in (commented, quoted, prose):
                with self.subTest(key=key, code=code):
                    self.assertIn(method, LANGUAGES[key].missing_entry_points(code, starter))

    def test_block_comments_and_docstrings_hide_a_definition(self):
        for key, hidden in {
            "java": "/*\nclass Node {\n  int size() {}\n}\n*/",
            "python3": '"""\nclass Node:\n  def size(self):\n"""',
            "racket": "#|\n(define (size node) 0)\n|#",
            "ruby": "=begin\ndef size(node)\n=end",
        }.items():
            with self.subTest(key):
                starter, entry_points, _ = BOX[key]
                self.assertEqual(LANGUAGES[key].entry_points(f"{hidden}\n{starter}"), tuple(entry_points.split()))

    def test_a_heredoc_is_a_string_but_a_shift_is_not(self):
        for key, opening, closing in (
            ("ruby", "<<~EOT", "EOT"),
            ("bash", "<< 'EOT'", "EOT"),
            ("php", "<<<EOT", "EOT;"),
        ):
            with self.subTest(key):
                bare = LANGUAGES[key].bare(f"1<<BITS\n{opening}\nhidden\n{closing}\nshown")
                self.assertEqual(bare.replace(";", "").split(), ["1<<BITS", "shown"])

    def test_the_wrapper_is_required(self):
        self.assertEqual(LANGUAGES["python3"].missing_entry_points("def addOne():", BOX["python3"][0]), ("Box",))
        starter = "impl Solution {\n  pub fn go() {\n  }\n}"
        self.assertEqual(LANGUAGES["rust"].missing_entry_points("pub fn go() {}", starter), ("Solution",))

    def test_equivalent_forms_count(self):
        for key, starter, code in [
            ("javascript", "var go = function(n) {\n};", "function go(n) { return n; }"),
            ("javascript", "var go = function(n) {\n};", "const go = n => n;"),
            ("javascript", BOX["javascript"][0], "class Box {\n  addOne() { return 1; }\n}"),
            ("typescript", BOX["typescript"][0], "class Box {\n  addOne = (): number => 1;\n}"),
            ("racket", "(define/contract (go-on n)\n  )", "(define (go-on n) n)"),
            ("racket", "(define/contract (go-on n)\n  )", "(define go-on (lambda (n) n))"),
            ("cpp", BOX["cpp"][0], "struct Box { int addOne() { return '\"'; } };"),
            ("csharp", BOX["csharp"][0], "class Box { public int AddOne() => 1; }"),
            ("erlang", "go(N) ->\n  .", "go([H | _]) when H > 0 -> $%;\ngo(_) -> 0."),
            ("php", BOX["php"][0], "<?php\nclass Box { public function AddOne() {} }"),
            ("rust", "impl S {\n  fn go() {}\n}", "fn a<'a>(s: &'a str) {} impl S { pub fn go() {} }"),
        ]:
            with self.subTest(key=key, code=code):
                self.assertEqual(LANGUAGES[key].missing_entry_points(code, starter), ())

    def test_sql_and_bash_must_at_least_be_a_query_or_a_script(self):
        for key, code, is_code in [
            ("mysql", "# Pairs.\nselect a\nfrom T;", True),
            ("mssql", ";WITH c(n) AS (SELECT 1) SELECT n FROM c", True),
            ("postgresql", "DELETE FROM T WHERE id > 1", True),
            ("oraclesql", "UPDATE T SET n = 1", True),
            ("mysql", "Select the rows from the table.", False),
            ("mysql", "With that in mind, we select from T", False),
            ("mysql", "-- SELECT a FROM T", False),
            ("bash", "#!/bin/bash\nsed -n 10p file.txt", True),
            ("bash", "n=0\necho $n", True),
            ("bash", "Use sed for this.", False),
        ]:
            with self.subTest(code):
                self.assertEqual(LANGUAGES[key].missing_entry_points(code, "") == (), is_code)

    def test_a_stored_function_is_an_entry_point(self):
        missing = LANGUAGES["mysql"].missing_entry_points
        starter = "CREATE FUNCTION nth(N INT) RETURNS INT"
        self.assertEqual(missing("SELECT a FROM T", starter), ("nth",))
        self.assertEqual(missing("create function NTH(n int) returns int return 1", starter), ())

    def test_every_real_starter_declares_an_entry_point_unless_it_is_a_query_or_script(self):
        problems = load_dataset(real_data() / "merged_problems.json.gz").problems
        silent = [
            (problem.frontend_id, key)
            for problem in problems
            for key, starter in problem.starters.items()
            if not LANGUAGES[key].opening and not LANGUAGES[key].entry_points(starter)
        ]
        self.assertEqual(silent, [])


class HeaderTest(unittest.TestCase):
    CASES = [
        ("erlang", "-module(solution).\n-export([go/1,\n  on/2]).\n\ngo(N) -> N.", "go(N) -> N."),
        ("golang", 'package main\n\nimport "sort"\n\nfunc go() {}', 'import "sort"\n\nfunc go() {}'),
        ("java", "package a.b;\nclass Solution {}", "class Solution {}"),
        ("racket", "#lang racket\n(define (go) 1)", "(define (go) 1)"),
        ("rust", "use a;\n\n#[derive(Debug)]\npub struct Solution;\n\nimpl Solution {}", "use a;\n\nimpl Solution {}"),
        ("php", "<?php\ndeclare(strict_types=1);\nclass Solution {}\n?>\n", "class Solution {}"),
        ("php", "<?php class Solution {}", "class Solution {}"),
    ]

    def test_headers_go_with_their_lines(self):
        for key, code, expected in self.CASES:
            with self.subTest(code):
                self.assertEqual(LANGUAGES[key].without_headers(code, ""), expected)

    def test_line_numbers_can_be_kept(self):
        for key, code, expected in self.CASES:
            with self.subTest(code):
                kept = LANGUAGES[key].without_headers(code, "", keep_lines=True)
                self.assertEqual(kept.split(), expected.split())
                for old, new in zip(code.split("\n"), kept.split("\n"), strict=True):
                    self.assertIn(new, old)

    def test_only_headers_that_leetcode_is_known_not_to_compile_are_refused(self):
        refused = {key for key, code, _ in self.CASES if HEADER_REFUSED in LANGUAGES[key].refusal(code, "")}
        self.assertEqual(refused, {"erlang", "golang", "racket", "rust"})
        self.assertEqual(LANGUAGES["erlang"].refusal("-export([go/1]).\ngo(N) -> N.", ""), "")
        self.assertEqual(LANGUAGES["rust"].refusal("struct Solution {}", "struct Solution {\n\n}"), "")

    def test_dropping_the_headers_cures_their_refusal(self):
        for key, code, _ in self.CASES:
            with self.subTest(code):
                self.assertEqual(LANGUAGES[key].refusal(LANGUAGES[key].without_headers(code, ""), ""), "")

    def test_a_header_stays_if_the_starter_has_it_or_it_is_only_quoted(self):
        own = "struct Solution {}\nimpl Solution {}"
        self.assertEqual(LANGUAGES["rust"].without_headers(own, "struct Solution {\n\n}"), own)
        quoted = "var s = `\npackage main\n`"
        self.assertEqual(LANGUAGES["golang"].without_headers(quoted, ""), quoted)
