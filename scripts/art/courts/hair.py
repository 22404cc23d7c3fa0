"""Hair and beards. A style is the lock on the near (left) side of a face."""

from collections.abc import Callable
from typing import NamedTuple

from ..palette import INK, IVORY, RICH_GOLD, WHITE, mix
from ..paths import Point, circle, dots, ellipse, leaf, spiral, steps
from ..svg import fill, inked, pen, stroke
from .cloth import Curve, between, strip, thread

Style = Callable[[str], str]


class Beard(NamedTuple):
    outline: str
    strands: str
    mouth: str
    moustache: str


def strand_colour(colour: str) -> str:
    is_dark = sum(bytes.fromhex(colour[1:])) < 200
    return mix(colour, WHITE, 0.35) if is_dark else mix(colour, INK, 0.55)


def lock_of(colour: str, inner: Curve, outer: Curve) -> str:
    panel = between(inner, outer)
    strands = "".join(thread(panel, across) for across in steps(5)[1:-1])
    return inked(strip(panel), colour) + stroke(strands, strand_colour(colour), 0.75)


def curls(colour: str, places: list[Point], radius: float) -> str:
    return "".join(
        inked(circle(x, y, radius), colour, 1)
        + stroke(spiral(x, y, radius * 0.9, 270, -1.4), strand_colour(colour), 0.8)
        for x, y in places
    )


def rolled(colour: str) -> str:
    lock = lock_of(colour, ((-14, -22), (-20, -8), (-17, 8), (-17, 24)), ((-25, -24), (-34, -12), (-35, 6), (-34, 22)))
    return lock + curls(colour, [(-32, 24), (-22, 26)], 7)


def waved(colour: str) -> str:
    lock = lock_of(colour, ((-14, -22), (-24, -2), (-12, 14), (-20, 32)), ((-25, -24), (-42, -6), (-26, 8), (-40, 26)))
    return lock + curls(colour, [(-37, 27), (-29, 31), (-21, 32)], 4.8)


def curled(colour: str) -> str:
    outer = [(-28.0, -15.0), (-32, -5), (-34, 5), (-33, 15), (-29, 24)]
    inner = [(-21.0, -16.0), (-23, -7), (-24, 2), (-24, 11), (-21, 21)]
    return curls(colour, outer[::-1] + inner[::-1], 6)


def flowing(colour: str) -> str:
    lock = lock_of(colour, ((-17, -20), (-24, 14), (-6, 26), (-22, 52)), ((-23, -25), (-46, -2), (-22, 20), (-37, 46)))
    return lock + curls(colour, [(-29.5, 49)], 8)


def braided(colour: str) -> str:
    plait = ""
    for y in steps(7, 52, 6):
        x = -24 - 0.08 * y
        plait += inked(leaf((x - 6, y - 8), (x + 2, y + 4), 0.55), colour, 0.8)
        plait += inked(leaf((x + 7, y - 11), (x - 1, y + 1), 0.55), colour, 0.8)
    tuft = inked(leaf((-28, 52), (-30, 70), 0.45), colour, 0.9)
    lock = lock_of(colour, ((-16, -20), (-18, -10), (-19, -2), (-20, 8)), ((-23, -25), (-34, -16), (-34, -2), (-27, 8)))
    return tuft + plait + inked(ellipse(-28, 55, 4.5, 2.3), RICH_GOLD, 0.8) + lock


def netted(colour: str) -> str:
    """A coil held in a net of gold, and an earring."""
    net = "M-37-10L-19 8M-39 0L-26 13M-30-16L-17-3M-19-10L-37 8M-17 0L-30 13M-26-16L-39-3"
    coil = inked(ellipse(-28, -1.5, 11.5, 15), colour) + stroke(net, RICH_GOLD, 1)
    earring = pen("M-22 12V19") + inked(leaf((-22, 17), (-22, 29), 0.55), RICH_GOLD, 0.8)
    return (
        earring
        + coil
        + fill(
            dots([(-28, -1), (-28, -12), (-28, 10), (-33.5, -6.5), (-22.5, 4.5), (-33.5, 4.5), (-22.5, -6.5)], 1.3),
            IVORY,
        )
    )


def parting(colour: str) -> str:
    near = lock_of(colour, ((4, -22), (0, -13), (-12, -15), (-20, 0)), ((4, -27), (-10, -30), (-28, -26), (-25, -4)))
    far = lock_of(colour, ((4, -22), (8, -14), (17, -15), (21.5, -3)), ((4, -27), (14, -30), (27, -24), (24.5, -6)))
    return near + far


MOUTH = "M-1 20Q5 17 11 20Q5 27-1 20Z"
DROOPING = "M5 15C-1 12-8 17-12 27C-6 23 1 22 5 18C9 22 14 22 19 26C17 17 11 12 5 15Z"
TWIRLED = "M5 15C-2 12-6 20-14 15C-12 24 0 23 5 18C10 23 21 23 22 14C16 19 12 12 5 15Z"
CHEEKS = "M-20 4C-16 16-8 19 5 16C14 18 19 14 21.5 6"

FLOWING = Beard(
    CHEEKS + "C26 26 16 44 4 56C-10 46-24 28-20 4Z",
    "M-16 20C-15 32-7 44 2 52M-9 27C-8 36-2 42 3 50M-2 28C-2 36 3 40 4 48"
    "M5 28C4 34 7 38 5 46M11 28C12 36 9 42 6 49M18 26C17 34 13 42 7 50",
    MOUTH,
    DROOPING,
)
FORKED = Beard(
    CHEEKS + "C25 24 21 40 15 53Q7 48 4 39Q0 49-9 53C-17 40-23 24-20 4Z",
    "M-16 20C-16 32-13 40-9 48M-9 27C-10 34-8 40-7 46M-2 28Q-1 37-5 45M4 28V38M10 28Q9 37 13 46M17 26Q18 36 15 47",
    MOUTH,
    DROOPING,
)
ROUND = Beard(
    CHEEKS + "Q26 14 22 21Q25 30 18 34Q17 43 9 42Q3 48-3 42Q-12 43-13 34Q-21 31-19 22Q-24 14-20 4Z",
    "".join(spiral(x, y, 4.2, 270, -1.2) for x, y in [(-13, 27), (-6, 35), (3, 38), (12, 35), (17, 27), (3, 29.5)]),
    MOUTH,
    TWIRLED,
)
MOUSTACHE = Beard(
    "M1.5 26H8.5Q8 34 5 38Q2 34 1.5 26Z",
    "M5 28V34",
    "",
    "M5 15.5C0 14-3 19-9 15.5C-7 21 1 20 5 17.8C9 20 16 20.5 18 15C13 18.5 10 14 5 15.5Z",
)
JUTTING = Beard(
    "M-11 0C-6 4-4 16 6 18C12 19 15 24 21 23C26 30 28 40 26 51C10 48-12 36-13 16Z",
    "M-9 12C-6 30 8 42 23 48M-3 19C2 30 13 38 24 45M6 22C10 30 19 34 24 41M15 26Q21 30 23 35",
    "",
    "M22.5 14C15 12 11 19 3 18C7 26 18 21 24 18Z",
)


def beard(cut: Beard, colour: str) -> str:
    mouth = inked(cut.mouth, "#c9575a", 0.6) if cut.mouth else ""
    return (
        inked(cut.outline, colour)
        + stroke(cut.strands, strand_colour(colour), 0.75)
        + mouth
        + inked(cut.moustache, colour, 0.9)
    )
