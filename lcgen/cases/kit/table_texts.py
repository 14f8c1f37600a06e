"""Draws the texts in tables that a query must match or mend. Rows and keys are in `tables`."""

from collections.abc import Sequence

from lcgen.cases.kit.tables import Listed, TableDraw


def mail_addresses(
    draw: TableDraw,
    good_users: Sequence[str],
    bad_users: Sequence[str],
    good_hosts: Sequence[str],
    bad_hosts: Sequence[str],
) -> Listed:
    """Each has at most one fault, so that one missed check is enough to let it through."""
    empty_domains = [f"@.{host.rpartition('.')[2]}" for host in good_hosts]
    kinds = ((good_users, good_hosts), (bad_users, good_hosts), (good_users, (*bad_hosts, *empty_domains)))
    return Listed(["".join(map(draw.choice, draw.choice(kinds))) for _ in range(draw.count(12))])


def in_mixed_case(draw: TableDraw, word: str) -> str:
    """Return the word with each letter in either case."""
    return "".join(draw.choice((letter.lower(), letter.upper())) for letter in word)
