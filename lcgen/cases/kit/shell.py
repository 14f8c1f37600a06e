"""Writes the cases of shell problems, whose statements have no example that a parser could read. Runs none."""

from lcgen.problems.signature import Case


def file_case(name: str, lines: list[str], printed: list[str]) -> Case:
    """Return the case of a file with these lines."""
    return Case((name, "".join(f"{line}\n" for line in lines)), printed)
