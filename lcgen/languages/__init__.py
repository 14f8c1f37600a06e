"""The registry of languages: every folder here is one. Their toolchains are not imported until the judge asks."""

import difflib
import importlib
import logging
from collections.abc import Collection, Mapping
from functools import cache
from pathlib import Path
from types import MappingProxyType

from lcgen.errors import LcgenError
from lcgen.languages.language import Language

__all__ = ["LANGUAGES", "Language", "language_named", "language_of_file"]

LANGUAGES: Mapping[str, Language] = MappingProxyType(
    {
        path.parent.name: importlib.import_module(f"{__name__}.{path.parent.name}").LANGUAGE
        for path in sorted(Path(__file__).parent.glob("[!_]*/__init__.py"))
    }
)
# Of the languages that share an extension or an alias, the likeliest come first.
_PREFERRED = ("python3", "pythondata", "mysql", "postgresql")
_SPELLINGS = {"cc": "cpp", "cxx": "cpp"}


def language_of_file(path: Path, among: Collection[str]) -> str | None:
    """Return the key of the language, among these, that a file's extension stands for; None if there is none."""
    extension = path.suffix[1:].lower()
    keys = (key for key in (*_PREFERRED, *LANGUAGES) if key in among)
    return next((key for key in keys if LANGUAGES[key].extension == _SPELLINGS.get(extension, extension)), None)


def language_named(name: str) -> Language:
    """Return the language that a user means by its key, name or extension, such as `golang`, `C++` or `py`.

    Raises LcgenError, which lists the keys.
    """
    wanted = name.strip().lower()
    if wanted == "python":
        _say_python_is_2()
    # A later entry wins: the likeliest of those that share an alias, and over all of them a key.
    keys = {alias: key for key in (*LANGUAGES, *reversed(_PREFERRED)) for alias in LANGUAGES[key].aliases}
    keys |= {language.name.lower().replace(" ", ""): key for key, language in LANGUAGES.items()}
    keys |= {key: key for key in LANGUAGES}
    if wanted in keys:
        return LANGUAGES[keys[wanted]]
    near = dict.fromkeys(keys[each] for each in difflib.get_close_matches(wanted, keys, cutoff=0.7))
    hint = f" Did you mean {' or '.join(near)}?" if near else ""
    raise LcgenError(f"Unknown language {name!r}.{hint} Choose from: {' '.join(LANGUAGES)}")


@cache
def _say_python_is_2() -> None:
    logging.getLogger(__name__).warning("`python` is Python 2, as on LeetCode. For Python 3, give `py` or `python3`.")
