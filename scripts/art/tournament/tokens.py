"""An emblem for each person at the table, and the marker of who bets first."""

from ..palette import BLACK, CRIMSON, INK, IVORY, OLD_GOLD, RICH_GOLD, STEEL, mix
from ..paths import around, box, circle, petals, polar, polygon, star
from ..svg import Files, document, fill, inked, pen, pierced, place, stroke
from .medallion import CENTRE, medallion

ANCHOR = (
    "M-4-25H4V-19H17V-11H4V29Q20 27 25 14L18 12L33-1L37 19L31 17Q24 35 0 42"
    "Q-24 35-31 17L-37 19L-33-1L-18 12L-25 14Q-20 27-4 29V-11H-17V-19H-4Z"
)
TOWER = "M-26-35H-14V-26H-6V-35H6V-26H14V-35H26V-15L18-9L21 26H27V35H-27V26H-21L-18-9L-26-15Z"


def _key(colour: str) -> str:
    bow = pierced(circle(0, -25, 20), circle(0, -25, 9), colour)
    return place(bow + fill("M-5-8H5V16H20V25H13V31H20V40H5V45H-5Z", colour), 0, 0, 1, -40)


def _emblems(colour: str) -> list[str]:
    return [
        fill(star(0, 1, 44, 18.5, 5), colour),
        fill("M9-39A39 39 0 1 0 37 16A31 31 0 0 1 9-39Z", colour),
        fill(ANCHOR, colour) + stroke(circle(0, -33, 8), colour, 6),
        _key(colour),
        fill("M-6-41H21L7-11H27L-15 45L-4 7H-24Z", colour),
        fill(petals(0, 0, 11, 45, around(6), 0.7) + circle(0, 0, 8), colour),
        pierced(TOWER, "M-8 26V13A8 8 0 0 1 8 13V26Z" + box(-3, -15, 6, 12), colour),
    ]


GROUNDS = ("#1f5fb4", "#5b3a9a", "#0f7480", "#b01e2e", "#b85c12", "#b23a78", "#2c7238")


def _button() -> bytes:
    """Six-sided, thick and plain at the edge, as no chip is."""

    def hexagon(radius: float, drop: float = 0) -> str:
        return polygon((x, 0.9 * y + drop) for x, y in (polar(radius, at) for at in around(6, 30)))

    side = inked("M-47 0V11L-23.5 47.6H23.5L47 11V0Z", "#cdbb8e", 2) + fill("M23.5 36L46 1V11L23.5 46.6Z", BLACK, 0.18)
    top = inked(hexagon(47), IVORY, 2) + stroke(hexagon(40), OLD_GOLD, 1.8)
    flag = inked("M-12-23L25-10L-12 4Z", CRIMSON, 1.5) + pen("M-13-23V22M-20 23H-6", INK, 4.5)
    return document(100, 100, place(side + top + flag + fill(circle(-13, -24, 3.4), RICH_GOLD), 50, 44))


def files() -> Files:
    for number, ground in enumerate(GROUNDS):
        shadow = place(_emblems(mix(ground, INK, 0.6))[number], 1.5, CENTRE + 2.5)
        yield f"token-{number}", medallion(ground, STEEL, shadow + place(_emblems(IVORY)[number], 0, CENTRE))
    yield "button", _button()
