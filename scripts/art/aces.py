"""Three aces in a ring of gold, and the engraved ace of spades."""

from .palette import CRIMSON, GOLD, IVORY, OLD_GOLD
from .paths import around, circle, dots, leaf, lozenge, petals, polar, polyline, spiral, steps
from .stock import both_ways
from .suits import PIPS, pip
from .svg import fill, inked, mirrored, place, stroke

GILT = "#bf9a45"
SPADE_INLAY = (
    "M0-70C19-42 66-22 66 16C66 35 54 46 39 46C22 46 10 37 0 17"
    "C-10 37-22 46-39 46C-54 46-66 35-66 16C-66-22-19-42 0-70Z"
)


def _fleuron() -> str:
    """A palmette between two scrolls, standing on the origin."""
    scroll = stroke("M0 0C6 0 12-1 19-1" + spiral(19, -7, 6, 180, -1.3), GILT, 1.3)
    return mirrored(scroll) + fill(petals(0, 0, 2, 28, [0], 0.3) + petals(0, 0, 3, 19, [-33, 33], 0.3), GILT)


def _laurel() -> str:
    """The right-hand branch of a wreath."""
    leaves = ""
    for bearing in steps(10, 172, 66):
        stalk = polar(96, bearing)
        leaves += leaf(stalk, polar(106, bearing - 11), 0.36) + leaf(stalk, polar(88, bearing - 12), 0.36)
    stem = stroke(polyline(polar(96, bearing) for bearing in steps(30, 180, 62)), OLD_GOLD, 1.2)
    return stem + fill(leaves + leaf(polar(96, 63), polar(96, 51)), GILT)


def _filigree() -> str:
    """The right-hand half of the engraving inside the spade."""
    scrolls = (
        (
            "M14 14C20 30 29 37 40 37"
            + spiral(40, 20, 17, 180, -1.6)
            + "M20-6C26-3 33-1 39-3"
            + spiral(37, -9, 6.3, 160, -1.2)
        )
        + "M4-22C8-19 13-17 18-18"
        + spiral(17, -25, 7, 172, -1.3)
    )
    leaves = petals(0, -22, 2, 19, [20], 0.3) + leaf((45, -3), (57, 8), 0.3) + leaf((23, 20), (27, 2), 0.3)
    return stroke(scrolls, GOLD, 1.5) + fill(leaves + circle(40, 20, 3.5), GOLD)


def _spade(colour: str) -> str:
    body = place(stroke(PIPS["S"], GILT, 4.5) + stroke(PIPS["S"], IVORY, 3) + fill(PIPS["S"], colour), 0, 0, 1.68)
    rosette = fill(petals(0, -2, 5, 19, around(12), 0.36) + leaf((0, -22), (0, -56), 0.22), GOLD)
    jewel = inked(circle(0, -2, 4.5), CRIMSON, 1.2, GOLD) + fill(lozenge(0, 70, 4, 8), GOLD)
    engraving = stroke(SPADE_INLAY, GOLD, 1.5) + mirrored(_filigree()) + rosette + jewel
    return (
        place(mirrored(_laurel()), 0, -2, 0.87)
        + place(body + engraving, 0, -14, 0.9)
        + both_ways(place(_fleuron(), 0, -106))
    )


def ace(suit: str, colour: str) -> str:
    if suit == "S":
        return _spade(colour)
    ring = stroke(circle(0, 0, 76), GILT, 1.3) + fill(dots((polar(70, at) for at in around(60)), 1.2), GILT)
    drop = {"H": 5, "C": -4}.get(suit, 0)  # centres the pip by its weight
    return ring + both_ways(place(_fleuron(), 0, -79)) + pip(suit, colour, 0, drop, 98)
