"""Growth in words: time rises as an input's size to some power. Measuring that power is the job of `judge.growth`."""

_WORDS = (
    (0.3, "log n or less"),
    (0.7, "√n"),
    (1.35, "n"),
    (1.65, "n√n"),
    (2.25, "n²"),
    (2.7, "n²√n"),
    (3.25, "n³"),
)


def in_words(growth: float) -> str:
    """Return such as `about n²`. A factor of log n is too small to tell, so n log n is `about n`."""
    return f"about {next((words for below, words in _WORDS if growth < below), f'n^{growth:.1f}')}"


def growth_sentence(growth: float | None, best: float | None) -> str:
    """Return a sentence on a solution's growth and the best known. Empty if its own was not measured."""
    if growth is None:
        return ""
    beside = "" if best is None else f", and the best known as {in_words(best)}"
    return f"Its time grows as {in_words(growth)}{beside}."
