"""What the figures hold, upright, with the hand at the origin and room for 120 above it."""

from ..palette import INK, IVORY, OLD_GOLD, PALE_GOLD, RICH_GOLD, STEEL, mix
from ..paths import around, box, circle, dots, ellipse, leaf, lozenge, petals, polar, polyline, steps
from ..suits import pip
from ..svg import fill, inked, mirrored, place, stroke
from .cloth import Livery

DARK_STEEL = "#9fadbb"
WOOD = "#8a5429"
LEAF = "#3c8a55"


def hand(skin: str) -> str:
    back = inked("M-13-5C-10-10-5-11 0-10L2 10C-2 12-5 11-7 9Q-8 1-13-5Z", skin, 0.9)
    fingers = "".join(
        inked(box(-3, y, width, 4.8, 2.4), skin, 0.8) for y, width in ((6, 10), (1.5, 12), (-3, 12.5), (-7.5, 12))
    )
    return back + fingers + inked("M-10-7C-7-13 0-14 4-11.5Q5-8 1-8Q-3-8-5-4", skin, 0.8)


def _shaft(top: float, colour: str, binding: str) -> str:
    twist = "".join(f"M-2.5 {y:.1f}l5-4" for y in steps(round((26 - top) / 8), top + 6, 26))
    return (
        fill(box(-2.7, top, 5.4, 30 - top), colour)
        + stroke(twist, binding, 1.6)
        + stroke(box(-2.7, top, 5.4, 30 - top), INK, 1)
        + inked(circle(0, 31, 4), RICH_GOLD)
    )


def _knop(y: float, width: float = 6) -> str:
    return inked(ellipse(0, y, width, 2.8), RICH_GOLD, 0.9)


def _stem(top: float) -> str:
    line = f"M0 22C2-10-4-40 0 {top}"
    return stroke(line, INK, 4) + stroke(line, LEAF, 2.2)


def _foliage(*leaves: tuple[float, float, float], plumpness: float) -> str:
    """Leaves given as (height on the stem, tip's x, tip's y)."""
    blades = "".join(leaf((-1, root), (x, y), plumpness) for root, x, y in leaves)
    return inked(blades, LEAF, 0.9) + stroke("".join(polyline([(-1, root), (x, y)]) for root, x, y in leaves), INK, 0.5)


def sword(livery: Livery) -> str:
    blade = fill("M-7-18V-102L0-120L7-102V-18Z", STEEL) + fill("M0-18V-120L7-102V-18Z", DARK_STEEL)
    blade += stroke("M-7-18V-102L0-120L7-102V-18ZM0-30V-106", INK, 1)
    guard = mirrored(inked("M0-22Q12-20 20-26L22-21Q13-13 0-15Z", RICH_GOLD) + inked(circle(21, -24, 3.5), RICH_GOLD))
    grip = inked(box(-3, -16, 6, 32), livery.second) + inked(circle(0, 19, 5.5), RICH_GOLD)
    return blade + grip + guard + inked(lozenge(0, -21, 7, 9), RICH_GOLD) + fill(lozenge(0, -21, 3.5, 5), livery.second)


def sceptre(livery: Livery) -> str:
    curls = mirrored(inked("M1-78C4-92 10-102 17-99C23-96 20-87 14-89C12-88 8-84 6-78Z", RICH_GOLD))
    head = inked(leaf((0, -76), (0, -120), 0.42), RICH_GOLD) + pip(livery.suit, livery.main, 0, -98, 11)
    return _shaft(-78, RICH_GOLD, livery.main) + curls + head + _knop(-78, 9) + _knop(-72) + _knop(-44) + _knop(-18)


def orb_staff(livery: Livery) -> str:
    orb = inked(circle(0, -86, 14), livery.second) + inked(
        "M-14-89Q0-84 14-89V-84Q0-79-14-84ZM-2.5-100H2.5V-86.5H-2.5Z", RICH_GOLD, 0.8
    )
    finial = inked(petals(0, -108, 0, 11, [0, 90, 270], 0.7) + leaf((0, -108), (0, -98), 0.6), RICH_GOLD, 0.9) + inked(
        circle(0, -108, 2.5), IVORY, 0.7
    )
    return _shaft(-72, livery.main, RICH_GOLD) + orb + finial + _knop(-71, 8) + _knop(-65, 5) + _knop(-18)


def axe(livery: Livery) -> str:
    bit = inked("M3-96Q12-97 16-110C29-98 29-78 16-66Q12-79 3-80Z", STEEL) + stroke(
        "M16-104C24-95 24-81 16-72", DARK_STEEL, 1.5
    )
    bit += fill(lozenge(12, -88, 3.5, 5), livery.main)
    socket = inked(leaf((0, -98), (0, -120), 0.35), STEEL) + inked(box(-4, -100, 8, 24, 2), RICH_GOLD)
    return _shaft(-100, livery.second, RICH_GOLD) + mirrored(bit) + socket


def halberd(livery: Livery) -> str:
    bit = inked("M2-92Q12-92 24-102C19-90 19-80 26-67Q13-78 2-77Z", STEEL) + inked(
        "M-2-90Q-14-92-21-78Q-11-83-2-80Z", DARK_STEEL
    )
    spike = inked("M-3-92L-5.5-102L0-122L5.5-102L3-92Z", STEEL) + stroke("M0-94V-118", INK, 0.6)
    tassel = inked("M-3-72L-8-54Q0-50 8-54L3-72Z", livery.main) + stroke(
        "M-1.5-68L-3.5-53M1.5-68L3.5-53", RICH_GOLD, 0.8
    )
    return (
        _shaft(-92, WOOD, RICH_GOLD)
        + bit
        + spike
        + tassel
        + inked(box(-3.5, -94, 7, 22, 2), RICH_GOLD)
        + pip(livery.suit, livery.main, 12, -85, 8)
    )


def pennant(livery: Livery) -> str:
    flag = "M2-92C12-96 19-88 28-91L20-77L28-62C19-59 12-67 2-63Z"
    point = inked(leaf((0, -94), (0, -122), 0.4), STEEL) + stroke("M0-96V-118", INK, 0.6)
    return (
        inked(flag, livery.second)
        + pip(livery.suit, PALE_GOLD, 11.5, -78, 14)
        + _shaft(-95, IVORY, livery.main)
        + point
        + _knop(-95, 5)
    )


def trumpet(livery: Livery) -> str:
    horn = inked("M-2 26V-66C-3-92-7-104-17-112H17C7-104 3-92 2-66V26Z", RICH_GOLD) + stroke(
        "M-1-84Q-3-100-8-107", PALE_GOLD, 1.8
    )
    bell = inked(ellipse(0, -112, 17, 4.5), OLD_GOLD)
    banner = inked("M2-78H26L21-61L26-44H2Z", livery.second) + pip(livery.suit, RICH_GOLD, 12.5, -61, 18)
    return banner + horn + bell + _knop(-78, 5.5) + _knop(-44, 5) + _knop(27, 5)


def arrow(livery: Livery) -> str:
    vane = (
        inked("M1-76L12-87V-118L1-107Z", livery.second)
        + stroke("M1-86L12-97M1-97L12-108", IVORY, 2.4)
        + stroke("M12-87V-118", INK, 1.1)
    )
    point = inked("M0 44L-8 22L0 26L8 22Z", STEEL)
    return (
        mirrored(vane)
        + inked(box(-2, -114, 4, 141, 1), RICH_GOLD)
        + point
        + stroke("M-2-71H2M-2-67H2M-2-63H2", INK, 1.5)
    )


def rose(livery: Livery) -> str:
    bloom = inked(petals(0, 0, 8, 25, around(5, 36), 0.45), LEAF, 0.9)
    for radius, size, turn, colour in ((11.5, 9.5, 0, livery.main), (6, 6, 36, mix(livery.main, IVORY, 0.45))):
        bloom += "".join(inked(circle(*polar(radius, at), size), colour, 0.9) for at in around(5, turn))
    bloom += inked(circle(0, 0, 5), RICH_GOLD, 0.9) + fill(dots((polar(2.5, at) for at in around(5)), 0.7), INK)
    return _stem(-80) + _foliage((-46, 21, -62), (-34, -21, -52), (-24, 19, -36), plumpness=0.5) + place(bloom, 0, -92)


def lily(livery: Livery) -> str:
    side = inked("M0-72C2-92 12-106 20-101C26-97 25-89 22-85C18-94 10-88 4-72Z", IVORY)
    stamens = mirrored(stroke("M1-84Q6-104 11-111", INK, 0.8) + inked(circle(11.5, -112, 2.2), RICH_GOLD, 0.7))
    centre = inked(leaf((0, -70), (0, -118), 0.34), IVORY) + fill(leaf((0, -74), (0, -100), 0.18), RICH_GOLD)
    return (
        _stem(-72)
        + _foliage((-30, 20, -66), (-22, -20, -58), plumpness=0.24)
        + stamens
        + mirrored(side)
        + centre
        + inked(ellipse(0, -72, 6, 3), livery.second, 0.9)
    )


def tulip(livery: Livery) -> str:
    side = inked("M0-76C-16-76-19-94-15-113C-4-106 4-92 0-76Z", livery.second) + fill(
        leaf((-4, -80), (-13, -104), 0.2), RICH_GOLD
    )
    return (
        _stem(-78)
        + _foliage((-14, 23, -70), (-14, -19, -58), plumpness=0.24)
        + inked(leaf((0, -78), (0, -119), 0.5), RICH_GOLD)
        + mirrored(side)
    )


def fan(livery: Livery) -> str:
    feathers = ""
    for bearing, length in ((-38, 40), (38, 40), (-19, 52), (19, 52), (0, 60)):
        vane = f"M0 0C-4-14-10{18 - length}-8{9 - length}Q0{-7 - length} 8{9 - length}C10{18 - length} 4-14 0 0Z"
        eye = inked(ellipse(0, 11 - length, 4.2, 5.6), RICH_GOLD, 0.6) + fill(
            ellipse(0, 12 - length, 2.2, 3), livery.main
        )
        feathers += place(
            inked(vane, "#2a8a86", 0.9) + stroke(f"M0 0V{17 - length}", PALE_GOLD, 0.7) + eye, 0, -56, 1, bearing
        )
    return (
        _shaft(-56, IVORY, RICH_GOLD)
        + feathers
        + inked(circle(0, -58, 7), RICH_GOLD)
        + pip(livery.suit, livery.main, 0, -58, 9)
    )
