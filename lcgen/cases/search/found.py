"""What one search has tried, and which of that is valid. It makes no input itself."""

from collections.abc import Sequence

from lcgen.cases.identity import as_json
from lcgen.cases.kit.draw import Arguments
from lcgen.cases.search.parts import Part
from lcgen.cases.seeded import SeededRandom
from lcgen.cases.validity import Validator
from lcgen.problems.signature import Value


class Search:
    """Starts from `known`, which are valid and not empty. The same seed always leads to the same inputs."""

    def __init__(self, layout: Part, validator: Validator, known: Sequence[Arguments], seed: int) -> None:
        self.layout, self.rng, self._validator = layout, SeededRandom(seed), validator
        texts = {as_json(each): each for each in known}
        self.known = [texts[text] for text in sorted(texts, key=len)]
        """Shortest first."""
        self._is_valid = dict.fromkeys(texts, True)
        self._taken = set(texts)

    def admits(self, arguments: Sequence[Value]) -> bool:
        """Whether an input is valid."""
        return self._admits(as_json(arguments), arguments)

    def take(self, arguments: Sequence[Value], longest: float = float("inf")) -> bool:
        """Whether an input is valid, new, and has at most so many characters. From then on it is not new."""
        text = as_json(arguments)
        if text in self._taken or len(text) > longest or not self._admits(text, arguments):
            return False
        self._taken.add(text)
        return True

    def _admits(self, text: str, arguments: Sequence[Value]) -> bool:
        if text not in self._is_valid:
            self._is_valid[text] = self._validator.broken(arguments) is None
        return self._is_valid[text]
