"""What lets a brute force of our own decline an input. The brute forces are in the problems' entries."""


class TooLarge(Exception):
    """A brute force would take too long on this input."""


def at_most(size: float, limit: float) -> None:
    """Decline the input if a measure of its size is over the limit."""
    if size > limit:
        raise TooLarge
