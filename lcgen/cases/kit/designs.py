"""Draws the calls of stacks, queues and caches. Recording calls is in `calls`."""

from lcgen.cases.kit.calls import Calls, stream
from lcgen.cases.kit.draw import Arguments, Draw


def pushes_and_pops(draw: Draw, name: str, most: int, questions: str, low: int, high: int) -> Arguments:
    """The calls of a stack or a queue, which is never asked for an item that it lacks."""
    calls, value, size = Calls(draw, name), stream(draw, low, high), 0
    for method in calls.turns(most, "push push push pop pop", questions):
        if method == "push" or not (size or method == "empty"):
            calls.add("push", value())
            size += 1
        else:
            calls.add(method)
            size -= method == "pop"
    return calls.arguments


def capacity_to_fill(draw: Draw, most: int) -> int:
    """A capacity that the calls can fill."""
    return draw.choice((most, 30)) if draw.is_large else draw.between(1, 4)


def cache_calls(draw: Draw, name: str, most_room: int, last_key: int, highest: int) -> Arguments:
    """The calls of a cache, on a few more keys than it has room for."""
    room = draw.size(1, most_room) if draw.is_large else draw.choice((1, 2, 2, 2, 3, 3, 4))
    room = room if room == most_room or not draw.is_large else room // 20
    keys, value = draw.distinct(room + 1 + room // 3, 0, last_key), stream(draw, 0, highest)
    return Calls(draw, name, room).mix(
        2 * 10**5, "put put put", "get get", put=lambda: [draw.choice(keys), value()], get=lambda: [draw.choice(keys)]
    )
