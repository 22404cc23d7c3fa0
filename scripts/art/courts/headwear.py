"""Crowns, coronets and caps, in the coordinates of a face."""

from ..palette import INK, IVORY, OLD_GOLD, RICH_GOLD, STEEL, WHITE, mix
from ..paths import Point, circle, dots, leaf, lozenge, petals, polar, polygon, polyline, steps
from ..suits import PIPS, pip
from ..svg import fill, inked, mirrored, place, stroke
from .cloth import Curve, Livery, between, strip, thread


def _band(livery: Livery, half_width: float, bottom: float, height: float) -> str:
    """A jewelled circlet, which bows upwards over the brow."""
    top = bottom - height
    ring = f"M{-half_width} {bottom}Q0 {bottom - 5} {half_width} {bottom}"
    ring += f"L{half_width + 1} {top}Q0 {top - 5} {-half_width - 1} {top}Z"

    def at(share: float) -> Point:
        return share * half_width, bottom - height / 2 - 2.5 * (1 - share**2)

    gems = "".join(lozenge(*at(share), 4.2, height * 0.36) for share in (-0.7, 0, 0.7))
    return inked(ring, RICH_GOLD) + fill(gems, livery.main) + inked(dots([at(-0.35), at(0.35)], 1.8), IVORY, 0.5)


def _pearls(places: list[Point], radius: float = 2.5) -> str:
    return inked(dots(places, radius), IVORY, 0.8)


def _emblem(livery: Livery, x: float, y: float, height: float, colour: str, angle: float = 0) -> str:
    return place(inked(PIPS[livery.suit], colour, 90 / height), x, y, height / 100, angle)


def plume(colour: str, quill: Curve, width: float) -> str:
    start, first, second, tip = quill
    vane = between(
        *((start, (first[0], first[1] + out), (second[0] + out / 2, second[1] + out), tip) for out in (-width, width))
    )
    barbs = "".join(polyline([vane(0.05, v + 0.08), vane(0.5, v), vane(0.95, v + 0.08)]) for v in steps(8, 0.1, 0.85))
    outline = strip(vane)
    return inked(outline, colour, 1) + stroke(barbs + thread(vane, 0.5), mix(colour, INK, 0.5), 0.7)


def spired_crown(livery: Livery) -> str:
    velvet = inked("M-25-24C-30-52 30-52 25-24Z", livery.second)
    spires = (
        "M-26-24L-33-46Q-24-34-21-35Q-17-36-16-48Q-12-35-8-35Q-3-35 0-45"
        "Q3-35 8-35Q12-35 16-48Q17-36 21-35Q24-34 33-46L26-24Z"
    )
    tips = _pearls([(-33, -47), (-16, -49), (16, -49), (33, -47)])
    return (
        velvet + inked(spires, RICH_GOLD) + tips + _emblem(livery, 0, -47, 14, livery.main) + _band(livery, 26, -16, 9)
    )


def arched_crown(livery: Livery) -> str:
    dome = "M0-43C12-53 38-48 26-24H0Z"
    arch = "M1-42C12-52 36-48 25-24"
    half = fill(dome, livery.main) + stroke(arch, INK, 6.5) + stroke(arch, RICH_GOLD, 4.4)
    half += fill(dots([(9, -46), (16, -46.5), (23, -44), (27, -38.5), (27.5, -32)], 1.2), INK)
    half += inked(petals(14, -26, 0, 11, [-40, 40, 0], 0.5), RICH_GOLD, 0.7)
    return (
        mirrored(half)
        + inked("M-4-44H4L5-24H-5Z", RICH_GOLD)
        + _emblem(livery, 0, -47, 14, livery.main)
        + _band(livery, 26, -16, 9)
    )


def rayed_crown(livery: Livery) -> str:
    tips = [(-32.0, -46.0), (-17, -50), (0, -52), (17, -50), (32, -46)]
    feet = steps(5, -26, 26)
    rays = "".join(polygon([(feet[i] - 1, -24), tip, (feet[i + 1] + 1, -24)]) for i, tip in enumerate(tips))
    facets = "".join(polygon([(feet[i] + 5.2, -24), tip, (feet[i + 1] + 1, -24)]) for i, tip in enumerate(tips))
    velvet = inked("M-26-24L-28-39Q0-46 28-39L26-24Z", livery.second)
    jewels = inked("".join(lozenge(x, y + 1, 3, 4) for x, y in tips), livery.main, 0.8)
    return place(
        velvet + inked(rays, RICH_GOLD) + fill(facets, OLD_GOLD, 0.6) + jewels + _band(livery, 25, -16, 9), -2, 0
    )


def trefoil_crown(livery: Livery) -> str:
    velvet = inked("M-26-24C-30-50 30-50 26-24Z", livery.main)
    wall = inked("M-26-24L-29-38Q-22-28-14-37Q-7-28 0-40Q7-28 14-37Q22-28 29-38L26-24Z", RICH_GOLD)
    trefoils = "".join(_emblem(livery, x, y, 16, RICH_GOLD, x * 0.6) for x, y in ((-29, -42), (0, -46), (29, -42)))
    return velvet + trefoils + wall + _pearls([(-14, -39), (14, -39)]) + _band(livery, 26, -16, 9)


def pointed_diadem(livery: Livery) -> str:
    blades = "".join(
        inked(petals(0, -6, 18, length, [-at, at], 0.3), RICH_GOLD, 0.9)
        for at, length in ((42, 40), (28, 42), (14, 43))
    )
    centre = inked(leaf((0, -20), (0, -56), 0.4), RICH_GOLD) + pip(livery.suit, livery.main, 0, -39, 11)
    tips = _pearls(
        [polar(length, side * at, 0, -6) for at, length in ((42, 40), (28, 42), (14, 43)) for side in (-1, 1)], 1.9
    )
    return blades + centre + tips + _band(livery, 22, -22, 6)


def heart_coronet(livery: Livery) -> str:
    points = inked("M-22-26L-28-43Q-19-33-13-42Q-7-33 0-42Q7-33 13-42Q19-33 28-43L22-26Z", RICH_GOLD)
    tips = _pearls([(-28, -44), (-13, -44), (13, -44), (28, -44)])
    return points + tips + _emblem(livery, 0, -46, 15, livery.main) + _band(livery, 22, -22, 6.5)


def fan_tiara(livery: Livery) -> str:
    rim = [polar(30, bearing, 0, -21) for bearing in steps(10, -82, 82)]
    fan = inked(polygon([*rim, (0, -21)]), livery.main) + stroke(
        "".join(polyline([(0, -21), at]) for at in rim), RICH_GOLD, 1.5
    )
    jewel = inked("M-11-26A11 13 0 0 1 11-26Z", RICH_GOLD, 0.9) + pip(livery.suit, livery.second, 0, -32.5, 10)
    return fan + stroke(polyline(rim), RICH_GOLD, 2.5) + _pearls(rim, 2.6) + jewel + _band(livery, 24, -20, 6)


def pearl_coronet(livery: Livery) -> str:
    velvet = inked("M-21-26C-22-48 22-48 21-26Z", livery.second)
    leaves = "".join(inked(petals(x, -28, 0, 17, [x - 32, x + 32, x], 0.42), RICH_GOLD, 0.8) for x in (-18, 18, 0))
    tips = _pearls([(-23.5, -46), (23.5, -46)]) + _emblem(livery, 0, -49, 12, livery.main)
    return velvet + leaves + tips + _band(livery, 22, -22, 6.5)


def helmet(livery: Livery) -> str:
    crest = plume(livery.second, ((6, -40), (-10, -53), (-42, -50), (-46, -14)), 10)
    bowl = inked("M-28-12C-32-50 20-52 22-18Z", STEEL) + fill(
        "M-27.5-13C-30-34-16-43-2-42C-14-38-19-28-17-15Z", "#9fadbb"
    )
    peak = inked("M-33-5L-29-17Q0-25 22-23L32-13Q0-19-33-5Z", RICH_GOLD)
    rivets = fill(dots([(2, -19.5), (10, -19.5), (18, -19)], 1.1), INK)
    boss = inked(circle(-11, -18, 7), RICH_GOLD) + pip(livery.suit, livery.main, -11, -18, 9)
    return crest + bowl + stroke("M2-37Q12-35 15-27", WHITE, 2) + peak + rivets + boss


def beret(livery: Livery) -> str:
    crown = inked("M-24-20C-48-22-38-44-8-45C20-47 42-32 22-22Z", livery.main)
    slashes = fill(petals(-2, -4, 23, 38, [-20, 0, 20], 0.22) + petals(-2, -4, 27, 40, [-42, 40], 0.22), RICH_GOLD)
    feather = plume(IVORY, ((-12, -24), (-16, -50), (-38, -54), (-47, -28)), 10)
    return (
        crown + slashes + feather + place(_band(Livery(livery.suit, livery.second, livery.main), 23, -15, 7.5), -2, 0)
    )


def turreted_cap(livery: Livery) -> str:
    crown = inked("M-24-22L-29-46Q0-55 29-46L24-22Z", livery.main) + stroke("M-28-42.5Q0-51 28-42.5", RICH_GOLD, 1.5)
    flaps = "".join(
        place(
            inked("M-6 0V-12Q0-21 6-12V0Z", livery.second) + fill(lozenge(0, -10, 2.5, 4), RICH_GOLD),
            x,
            -23 + abs(x) / 10,
            1,
            x * 0.5,
        )
        for x in (-21, 21, -10.5, 10.5, 0)
    )
    return crown + flaps + _band(livery, 26, -15, 6.5)


def hunting_cap(livery: Livery) -> str:
    crown = inked("M-28-18C-28-36-18-50-6-50C6-46 18-34 26-20Z", livery.main) + stroke("M-6-49Q4-36 6-22", RICH_GOLD, 1)
    feather = plume(livery.second, ((-10, -24), (-20, -42), (-34, -49), (-50, -45)), 10)
    brim = inked("M-31-10L-35-32C-16-32 10-26 37-16C14-18-10-17-31-10Z", RICH_GOLD)
    return (
        crown
        + feather
        + brim
        + stroke("M-31-28C-14-28 4-24 18-20", INK, 0.7)
        + pip(livery.suit, livery.main, -22, -20.5, 10)
    )
