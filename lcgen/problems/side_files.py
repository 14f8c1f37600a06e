"""The files beside a dataset in which `restore` keeps an item for each problem. What an item holds is their owners'."""

import json
import threading
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, TypeVar

from lcgen.errors import LcgenError
from lcgen.files import keep_copy, link_target, write_atomically
from lcgen.problems.identity import ById, Identity, kept_for
from lcgen.problems.json_files import UnreadableError, read_json
from lcgen.problems.problem import Problem

_Value = TypeVar("_Value")
_VERSION = 1


def beside(dataset: Path, suffix: str) -> Path:
    """Return the file of this kind that goes with `dataset`. A file and its gzipped copy share it."""
    if dataset.name in ("", ".."):
        dataset = dataset.resolve()
    return dataset.parent / (dataset.name.removesuffix(".gz").removesuffix(".json") + suffix)


def text_in(value: object) -> str:
    """Return a field of an item, which must be text, less any half of a surrogate pair. Raises TypeError."""
    if not isinstance(value, str):
        raise TypeError
    return value if value.isascii() else value.encode(errors="replace").decode()


@dataclass(frozen=True)
class SideFile(Generic[_Value]):
    """One kind of such a file."""

    title: str
    suffix: str
    key: str
    """The field that holds the items."""
    credit: str
    value_of: Callable[[dict[str, Any]], _Value]
    """Raises KeyError or TypeError for an item of another shape."""
    fields_of: Callable[[_Value], dict[str, Any]]

    def path(self, dataset: Path) -> Path:
        """Return where that of `dataset` is."""
        return beside(dataset, self.suffix)

    def read(self, dataset: Path) -> ById[_Value]:
        """Return the values; none if it was never restored. A folder also has those in it. Raises LcgenError."""
        inside = sorted(dataset.glob(f"[!.]*{self.suffix}")) if dataset.is_dir() else []
        values: dict[int, dict[Identity, _Value]] = {}
        for path in (*inside, self.path(dataset)):
            try:
                items = self._read(path)[1]
            except UnreadableError as error:
                raise LcgenError(
                    f"Cannot read the {self.title} {path}: {error}.\nTo write them again, run: lcgen dataset restore"
                ) from error
            for identity, value in items:
                values.setdefault(identity.frontend_id, {})[identity] = value
        return values

    def update(self, dataset: Path, values: Mapping[Problem, _Value]) -> None:
        """Store these values, and keep all else that the file has. Of an unreadable one, a copy is kept.

        Raises StorageError.
        """
        path = self.path(dataset)
        try:
            content, stored = self._read(path)
        except UnreadableError:
            keep_copy(path)
            content, stored = {}, []
        items: dict[int, list[tuple[Identity, dict[str, Any]]]] = {}
        for (identity, _), item in zip(stored, content.get(self.key, ()), strict=True):
            items.setdefault(identity.frontend_id, []).append((identity, item))
        for problem, value in values.items():
            identity, same_id = Identity.of(problem), items.setdefault(problem.frontend_id, [])
            fields = identity._asdict() | self.fields_of(value)
            if old := [item for each, item in same_id if each.is_of(problem)]:
                old[-1].update(fields)
            else:
                same_id.append((identity, fields))
        listed = [item for number in sorted(items) for _, item in items[number]]
        content = {"version": _VERSION, "credit": self.credit} | content | {self.key: listed}
        write_atomically(
            link_target(path), f"{json.dumps(content, ensure_ascii=False, indent=1)}\n".encode(errors="replace")
        )

    def _read(self, path: Path) -> tuple[dict[str, Any], list[tuple[Identity, _Value]]]:
        if not path.exists():
            return {}, []
        content = read_json(path)
        try:
            if content["version"] != _VERSION:
                raise UnreadableError("another version of lcgen wrote it")
            return content, [(_identity(item), self.value_of(item)) for item in content[self.key]]
        except (KeyError, TypeError) as error:
            raise UnreadableError("it is not in the format that lcgen writes") from error


class SideValues(Generic[_Value]):
    """One dataset's values of one kind, read when the first is asked for. Threads may share it."""

    def __init__(self, kind: SideFile[_Value], dataset: Path) -> None:
        self.dataset, self._kind = dataset, kind
        self._lock = threading.Lock()
        self._values: ById[_Value] | None = None

    def of(self, problem: Problem) -> _Value | None:
        """Return the problem's value, if it has one. Raises LcgenError if the file is unreadable."""
        with self._lock:
            if self._values is None:
                self._values = self._kind.read(self.dataset)
            return kept_for(problem, self._values)


def _identity(item: dict[str, Any]) -> Identity:
    if not isinstance(item["frontend_id"], int):
        raise TypeError
    return Identity(item["frontend_id"], text_in(item["slug"]), text_in(item.get("signature_hash", "")))
