"""The three circuits' trophies. Each stands on the origin."""

from ..palette import CRIMSON, INK, IVORY, NAVY, RICH_GOLD, STEEL, WHITE, mix
from ..paths import box, circle, dots, leaf, lozenge, polar, polyline, star, steps
from ..suits import pip
from ..svg import Files, document, fill, inked, mirrored, pen, place, stroke

SHADES = {STEEL: "#8797a8", RICH_GOLD: "#a8721f"}


def _plinth(colour: str, metal: str, half_width: float, height: float) -> str:
    block = inked(box(-half_width + 3, -height, 2 * half_width - 6, height), colour, 1)
    ledges = box(-half_width, -3, 2 * half_width, 3) + box(-half_width + 1, -height, 2 * half_width - 2, 2.5)
    return block + inked(ledges, metal, 0.9) + fill(box(-9, -height + 4.5, 18, height - 9.5), metal)


def _cup(metal: str, handle: str) -> str:
    """62 high."""
    shade = SHADES[metal]
    handles = mirrored(pen(handle, INK, 5.4) + pen(handle, metal, 3.4))
    stem = inked("M-15 0Q-14-5-7-6Q-2-9-3-22H3Q2-9 7-6Q14-5 15 0Z", metal, 1)
    stem += fill("M1-21H2.5Q1.6-9 7-5.5Q13.5-4.5 14.4-.5H6Q0-6 1-21Z", shade)
    bowl = inked("M-22-59C-22-36-16-24 0-20C16-24 22-36 22-59Z", metal, 1)
    bowl += fill("M13-59H21.5C21.5-36 15.5-24.5 0-20.6C10-28 13-40 13-59Z", shade)
    bowl += fill("M-18-56H-14Q-14-38-9-28Q-18-36-18-56Z", mix(metal, WHITE, 0.75))
    return handles + stem + bowl + inked(box(-6, -19, 12, 4, 2) + box(-25, -62, 50, 4.6, 2), metal, 1)


def _silver() -> str:
    cup = _cup(STEEL, "M21-53C38-57 36-36 15-31") + pip("S", NAVY, 0, -42, 19)
    return place(cup, 0, -14, 1.15) + _plinth("#4a4658", STEEL, 25, 15)


def _scrolled_cup() -> str:
    cup = _cup(RICH_GOLD, "M27-57C27-68 42-66 39-52C37-41 24-40 21-31Q20-26 25-26M22-35L16-33M21-52L27-57")
    band = inked("M-22-55H22L21.4-49H-21.4Z", CRIMSON, 0.7)
    return cup + band + fill("".join(lozenge(x, -52, 2.6, 2) for x in steps(4, -16, 16)), IVORY)


def _gold() -> str:
    cup = _scrolled_cup() + inked(star(0, -37, 10, 4.2, 5), IVORY, 0.7)
    return place(cup, 0, -17, 1.32) + _plinth("#7d4a28", RICH_GOLD, 30, 18)


def _laurel() -> str:
    def at(radius: float, bearing: float) -> tuple[float, float]:
        return polar(radius, bearing, 0, -64)

    leaves = "".join(
        inked(leaf(at(52, bearing), at(52 + out, bearing - 17), 0.42), colour, 0.8)
        for bearing in steps(8, 42, 150)
        for out, colour in ((10, "#3f9a58"), (-7, "#27763f"))
    )
    return mirrored(leaves + stroke(polyline(at(52, bearing) for bearing in steps(12, 42, 162)), RICH_GOLD, 1.3))


def _crowned() -> str:
    crown = inked("M-16-62C-20-82 20-82 16-62Z", CRIMSON, 1)
    crown += inked("M-18-62L-22-77L-13-69L-10-80L-4-70L0-83L4-70L10-80L13-69L22-77L18-62Z", RICH_GOLD, 0.9)
    crown += inked(dots([(-22, -78), (-10, -81), (10, -81), (22, -78)], 2) + circle(0, -84, 2.6), IVORY, 0.7)
    jewel = inked(lozenge(0, -36, 9, 11), IVORY, 0.7) + inked(lozenge(0, -36, 6.4, 8), "#2f86d0", 0.5)
    jewel += fill("M0-43.5L-6-36H0Z", WHITE, 0.55)
    sparkles = fill(star(-40, -117, 8, 1.6, 4) + star(42, -119, 6, 1.3, 4), IVORY)
    plinth = _plinth(CRIMSON, RICH_GOLD, 37, 14) + place(_plinth(CRIMSON, RICH_GOLD, 26, 12), 0, -14, 0.85)
    return _laurel() + place(crown + _scrolled_cup() + jewel, 0, -24, 1.16) + plinth + sparkles


def files() -> Files:
    for circuit, trophy in enumerate((_silver, _gold, _crowned)):
        yield f"trophy-{circuit}", document(128, 128, place(trophy(), 64, 126.5))
