"""What becomes of one size in a smaller draw. Drawing whole inputs that way is the job of `smaller`."""

# A size up to the alphabet's is a constant of the problem, such as a word's length, and no part of its growth.
_CONSTANT = 26
_LEAST = 5


def shrunk(size: int, shrink: int) -> int:
    """Return a size divided by `shrink`, unless it is too small to be one that grows."""
    return size if size <= _CONSTANT else max(_LEAST, size // shrink)
