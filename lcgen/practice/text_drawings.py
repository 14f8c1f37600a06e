"""Draws trees, lists, grids and tables in characters, for a terminal. Their layout comes from `drawings`."""

import itertools
from collections.abc import Sequence

from lcgen.practice.drawings import DrawnValue, GridDrawing, ListDrawing, TreeDrawing, ValueDrawing

_WIDTH = 80
_GAP = "     "


def drawn(drawings: Sequence[ValueDrawing]) -> str:
    """Return the drawings under their titles, side by side as far as they fit. A star marks what differs."""
    bands: list[list[list[str]]] = []
    for drawing in drawings:
        lines = [drawing.title, *_lines(drawing)]
        lines = [line.ljust(max(map(len, lines))) for line in lines]
        if not bands or len(_GAP.join(each[0] for each in [*bands[-1], lines])) > _WIDTH:
            bands.append([])
        bands[-1].append(lines)
    return "\n\n".join("\n".join(_side_by_side(band)) for band in bands)


def _side_by_side(band: list[list[str]]) -> list[str]:
    return [
        _GAP.join(line or " " * len(each[0]) for line, each in zip(row, band, strict=True)).rstrip()
        for row in itertools.zip_longest(*band)
    ]


def _lines(drawing: ValueDrawing) -> list[str]:
    match drawing:
        case ListDrawing():
            return [" → ".join(map(_marked, drawing.values))]
        case TreeDrawing():
            return _tree(drawing)
        case GridDrawing():
            return _grid(drawing)


def _tree(tree: TreeDrawing) -> list[str]:
    """Each level is one line: a node's value, with a bar that turns down over each child."""
    texts = [_marked(node.value) for node in tree.nodes]
    starts = [0, *itertools.accumulate(len(text) + 1 for text in texts)]
    lines = [[" "] * starts[-1] for _ in range(1 + max(node.depth for node in tree.nodes))]
    for node, text, start in zip(tree.nodes, texts, starts, strict=False):
        lines[node.depth][start : start + len(text)] = text
        if (parent := node.parent_column) is not None:
            middle, above = start + (len(text) - 1) // 2, lines[node.depth - 1]
            if node.column < parent:
                above[middle : starts[parent]] = "┌".ljust(starts[parent] - middle, "─")
            else:
                above[starts[parent + 1] - 1 : middle + 1] = "┐".rjust(middle + 2 - starts[parent + 1], "─")
    return ["".join(line).rstrip() for line in lines]


def _grid(grid: GridDrawing) -> list[str]:
    if not grid.header:
        width = max(len(_marked(cell)) for row in grid.rows for cell in row)
        return [" ".join(_marked(cell).ljust(width) for cell in row) for row in grid.rows]
    rows = [grid.header, *([cell.text for cell in row] for row in grid.rows)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    marks = ["", *(" *" if any(cell.differs for cell in row) else "" for row in grid.rows)]
    lines = [f"| {' | '.join(map(str.ljust, row, widths))} |{mark}" for row, mark in zip(rows, marks, strict=True)]
    return [*lines, f"and {grid.more_rows:,} more"] if grid.more_rows else lines


def _marked(value: DrawnValue) -> str:
    return f"{value.text}*" if value.differs else value.text
