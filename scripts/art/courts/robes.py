"""The three cuts of robe. Each hangs from the neck to a sash that crosses the card's centre in an S."""

import math
from itertools import pairwise

from ..palette import BLACK, IVORY, PALE_GOLD, RICH_GOLD, mix
from ..paths import Point, around, circle, curve, dots, lozenge, petals, polar, polyline, steps
from ..suits import pip
from ..svg import fill, inked, mirrored, place, stroke
from . import cloth
from .cloth import Curve, Livery, Panel, Pattern
from .faces import SHADE

REACH = 103

# The seams of the right-hand side, from the breastbone outwards.
KING_SEAMS: list[Curve] = [
    ((14, -72), (16, -50), (21, -25), (23, 0)),
    ((19, -72), (23, -50), (29, -25), (31, 0)),
    ((36, -67), (50, -52), (54, -25), (54, 0)),
    ((43, -64), (58, -54), (62, -25), (62, 0)),
    ((43, -64), (84, -58), (103, -38), (REACH, 0)),
]
QUEEN_SEAMS: list[Curve] = [
    ((27, -60), (27, -40), (20, -20), (13, 0)),
    ((35, -59), (36, -40), (29, -20), (21, 0)),
    ((49, -56), (56, -40), (53, -20), (45, 0)),
    ((55, -54), (65, -40), (62, -20), (53, 0)),
    ((55, -54), (88, -54), (103, -32), (REACH, 0)),
]
JACK_SEAMS: list[Curve] = [
    ((5, -58), (5, -44), (5, -22), (5, 0)),
    ((38, -62), (33, -42), (36, -20), (42, 0)),
    ((47, -60), (42, -42), (45, -20), (51, 0)),
    ((47, -60), (88, -60), (104, -34), (REACH, 0)),
]


def _sash_y(x: float) -> float:
    return 17 * math.sin(x / 58)


def _hung(left: Curve, right: Curve, side: int) -> Panel:
    flat = cloth.between(left, right)

    def panel(across: float, along: float) -> Point:
        x, y = flat(across, along)
        return side * x, y + along**2 * _sash_y(side * x)

    return panel


def _robe(seams: list[Curve], centre: tuple[str, Pattern], *sides: tuple[str, Pattern]) -> str:
    a, b, c, d = ((-x, y) for x, y in seams[0])
    drawing = cloth.sewn(_hung((a, b, c, d), seams[0], 1), *centre)
    for (left, right), (colour, pattern) in zip(pairwise(seams), sides, strict=True):
        drawing += "".join(cloth.sewn(_hung(left, right, side), colour, pattern) for side in (-1, 1))
    return drawing


def _swag(half_width: float, top: float, depth: float, count: int) -> list[Point]:
    """Points along a necklace."""
    return [(half_width * math.sin(turn), top + depth * math.cos(turn)) for turn in steps(count, -1.35, 1.35)]


def _badge(livery: Livery, y: float, radius: float) -> str:
    setting = inked(circle(0, y, radius), RICH_GOLD) + inked(circle(0, y, radius - 2.6), IVORY, 0.6)
    return setting + pip(livery.suit, livery.main, 0, y, radius * 1.1)


def _king(livery: Livery, breast: Pattern, sleeve: Pattern, skin: str) -> str:
    robe = _robe(
        KING_SEAMS,
        (livery.second, breast),
        (RICH_GOLD, cloth.studs),
        (IVORY, cloth.ermine),
        (RICH_GOLD, cloth.teeth),
        (livery.main, sleeve),
    )
    links = _swag(45, -68, 39, 12)
    chain = inked(dots(links, 4.3), RICH_GOLD, 0.9) + fill(dots(links, 1.9), livery.main)
    return inked("M-13-84H13V-68H-13Z", skin) + robe + chain + _badge(livery, -27, 11.5)


def _queen(livery: Livery, breast: Pattern, sleeve: Pattern, skin: str) -> str:
    rim = [polar(47, bearing, 0, -68) for bearing in steps(14, -102, 102)]
    ruff = inked(
        curve([polar(53 if i % 2 else 48, at, 0, -68) for i, at in enumerate(steps(30, -109.3, 109.3))]), IVORY, 0.9
    )
    ruff += stroke("".join(polyline([(0, -58), point]) for point in rim), "#b9a678", 0.8) + fill(
        "".join(lozenge(x, y, 2, 2) for x, y in rim), livery.main
    )
    robe = _robe(
        QUEEN_SEAMS,
        (livery.second, breast),
        (RICH_GOLD, cloth.studs),
        (livery.main, cloth.pinstripes),
        (IVORY, cloth.teeth),
        (livery.main, sleeve),
    )
    neck = inked("M-9-80V-68C-10-62-20-61-28-60C-26-30 26-30 28-60C20-61 10-62 9-68V-80Z", skin)
    neck += fill("M-8.5-80H8.5V-64Q0-57-8.5-67Z", mix(skin, SHADE, 0.3))
    neckline = inked("M-28-60C-26-34 26-34 28-60L34-59C32-25-32-25-34-59Z", RICH_GOLD)
    pearls = inked(dots(_swag(14, -64, 14, 8), 2.2), IVORY, 0.6)
    return ruff + robe + neck + neckline + pearls + _badge(livery, -35, 10)


def _jack(livery: Livery, breast: Pattern, sleeve: Pattern, skin: str) -> str:
    robe = _robe(
        JACK_SEAMS, (RICH_GOLD, cloth.studs), (livery.main, breast), (IVORY, cloth.teeth), (livery.second, sleeve)
    )
    neck = inked("M-12-84H12V-64L0-55L-12-64Z", mix(skin, SHADE, 0.3))
    collar = inked("M0-55L13-67L31-63Q29-50 16-42Z", IVORY) + stroke("M5-55L16.5-46.5Q25-53 27-61", livery.second, 1.3)
    return robe + neck + mirrored(collar) + _badge(livery, -34, 10)


ROBES = {"K": _king, "Q": _queen, "J": _jack}


def forearm(livery: Livery, x: float, y: float) -> str:
    """A sleeve that rises from the sash to a hand at this point."""
    sleeve = inked("M-15-4C-28 4-42 22-47 46L-10 52C-12 36-10 22-5 11Z", livery.second)
    folds = stroke("M-15 3C-24 14-32 28-36 48M-10 8C-17 20-21 34-22 50", RICH_GOLD, 1.2)
    cuff = inked("M-14-9Q-3-2-2 14L-10 20Q-12 6-23-1Z", IVORY) + stroke("M-18.5-5Q-7.5 2-6 17", livery.main, 2)
    return place(sleeve + folds + cuff, x, y)


def sash(livery: Livery) -> str:
    def ribbon(half_width: float) -> str:
        upper = [(x, _sash_y(x) - half_width) for x in steps(12, -REACH, REACH)]
        end = (REACH + half_width / 2.5, _sash_y(REACH))
        half = [*upper, end]
        return curve([*half, *((-x, -y) for x, y in half), upper[0]])

    band = inked(ribbon(9), RICH_GOLD) + inked(ribbon(5.5), mix(livery.main, BLACK, 0.45), 0.7)
    jewels = "".join(lozenge(x, _sash_y(x), 4.5, 3.2) for x in steps(12, -96, 96))
    band += fill(jewels, PALE_GOLD) + fill(dots(((x, _sash_y(x)) for x in steps(11, -88, 88)), 1.2), IVORY)
    clasp = inked(circle(0, 0, 12.5), RICH_GOLD) + fill(petals(0, 0, 3, 11, around(8), 0.5), livery.main)
    return band + clasp + inked(circle(0, 0, 2.8), IVORY, 0.7)
