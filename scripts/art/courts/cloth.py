"""Patterned cloth. A pattern is laid out in its panel's coordinates, so it follows the drape without clipping."""

import math
from collections.abc import Callable
from typing import NamedTuple

from ..palette import INK, IVORY, RICH_GOLD
from ..paths import Point, around, curve, dots, leaf, lozenge, petals, polygon, polyline, steps
from ..svg import fill, stroke

Curve = tuple[Point, Point, Point, Point]
Panel = Callable[[float, float], Point]  # (across, along), each from 0 to 1
Pattern = Callable[[Panel], str]


class Livery(NamedTuple):
    suit: str
    main: str
    second: str


def between(left: Curve, right: Curve) -> Panel:
    """The panel bounded by two Bézier curves."""

    def panel(across: float, along: float) -> Point:
        weights = [math.comb(3, i) * along**i * (1 - along) ** (3 - i) for i in range(4)]
        x, y = (
            sum(w * (a[axis] * (1 - across) + b[axis] * across) for w, a, b in zip(weights, left, right, strict=True))
            for axis in (0, 1)
        )
        return x, y

    return panel


def thread(panel: Panel, across: float) -> str:
    return curve([panel(across, along) for along in steps(6)])


def strip(panel: Panel, left: float = 0, right: float = 1) -> str:
    down = [panel(left, along) for along in steps(6)]
    up = [panel(right, along) for along in steps(6, 1, 0)]
    return curve([*down, panel((left + right) / 2, 1), *up]) + "Z"


def sewn(panel: Panel, colour: str, pattern: Pattern) -> str:
    return fill(strip(panel), colour) + pattern(panel) + stroke(strip(panel), INK, 1.1)


def _count(panel: Panel, size: float) -> tuple[int, int]:
    """How many repeats of about this size fit across and along."""
    width, length = math.dist(panel(0, 0.65), panel(1, 0.65)), math.dist(panel(0.5, 0), panel(0.5, 1))
    return max(1, round(width / size)), max(1, round(length / size))


def _centres(count: int) -> list[float]:
    return steps(2 * count)[1::2]


def _diamonds(panel: Panel, columns: int, rows: int) -> str:
    du, dv = 0.5 / columns, 0.5 / rows
    return "".join(
        polygon([panel(u, v - dv), panel(u + du, v), panel(u, v + dv), panel(u - du, v)])
        for u in _centres(columns)
        for v in _centres(rows)
    )


def harlequin(panel: Panel) -> str:
    return fill(_diamonds(panel, _count(panel, 11)[0], _count(panel, 17)[1]), RICH_GOLD)


def lattice(panel: Panel) -> str:
    columns, rows = _count(panel, 13)[0], _count(panel, 16)[1]
    seeds = "".join(lozenge(*panel(u, v), 1.7, 2.2) for u in _centres(columns) for v in _centres(rows)[1:])
    return stroke(_diamonds(panel, columns, rows), RICH_GOLD, 1) + fill(seeds, IVORY)


def chevrons(panel: Panel) -> str:
    columns, rows = _count(panel, 19)[0], _count(panel, 11)[1]
    zigzags = [
        polyline(panel(u, (row + 0.15 + 0.7 * (i % 2)) / rows) for i, u in enumerate(steps(2 * columns)))
        for row in range(rows)
    ]
    return stroke("".join(zigzags[::2]), RICH_GOLD, 2.8) + stroke("".join(zigzags[1::2]), IVORY, 1.2)


def scales(panel: Panel) -> str:
    columns, rows = max(2, _count(panel, 11)[0]), _count(panel, 7)[1]
    arcs = ""
    for row in range(rows):
        # Every other row is shifted by half a scale, and so holds one fewer.
        inset = row % 2 / (2 * columns)
        stops = steps(2 * (columns - row % 2), inset, 1 - inset)
        arcs += curve([panel(u, (row + i % 2) / rows) for i, u in enumerate(stops)])
    return stroke(arcs, RICH_GOLD, 1.1)


def stripes(panel: Panel) -> str:
    gold = "".join(strip(panel, left, left + 0.13) for left in (0.16, 0.44, 0.72))
    return fill(gold, RICH_GOLD) + stroke(gold, INK, 0.6)


def _staggered(panel: Panel, size: float) -> list[Point]:
    rows = _centres(_count(panel, size)[1])[1:]
    return [panel(u, v) for row, v in enumerate(rows) for u in ((0.27, 0.73) if row % 2 else (0.5,))]


def sprigs(panel: Panel) -> str:
    places = _staggered(panel, 11)
    return fill("".join(petals(x, y, 0.8, 6, around(4), 0.6) for x, y in places), RICH_GOLD) + fill(
        dots(places, 1.2), IVORY
    )


def ermine(panel: Panel) -> str:
    return fill(
        "".join(leaf((x, y - 2), (x, y + 5), 0.42) + lozenge(x, y - 3.5, 1.8, 1.1) for x, y in _staggered(panel, 9)),
        INK,
    )


def studs(panel: Panel) -> str:
    return fill("".join(lozenge(*panel(0.5, v), 1.7, 2.2) for v in _centres(_count(panel, 7)[1])), INK)


def teeth(panel: Panel) -> str:
    rows = _count(panel, 7)[1]
    return fill(polygon(panel(0.8 * (i % 2), v) for i, v in enumerate(steps(2 * rows))), INK)


def pinstripes(panel: Panel) -> str:
    return stroke("".join(thread(panel, across) for across in steps(4)[1:-1]), RICH_GOLD, 0.9)
