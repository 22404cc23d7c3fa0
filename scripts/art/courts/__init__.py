"""Puts a court card together from its robe, head and prop."""

from ..palette import BLUE_INK, CRIMSON, GOLD, GREEN_INK, INK, NAVY, OLD_GOLD, PARCHMENT, RED_INK
from ..paths import around, circle, polar, polyline
from ..stock import both_ways
from ..svg import flipped, inked, place, stroke
from . import hair, props, robes
from .cast import FIGURES, Figure
from .cloth import Livery

PANEL = (
    "M-58-162H104Q112-162 112-154V49Q112 57 104 57H82Q66 57 66 73V154Q66 162 58 162"
    "H-104Q-112 162-112 154V-49Q-112-57-104-57H-82Q-66-57-66-73V-154Q-66-162-58-162Z"
)
HEAD = (0, -99, 1.1)  # the point between the eyes, and the head's scale
HAND = (80, -36)


# By the colour of the suit's ink, so that the four-colour deck's robes follow its pips.
ROBE_COLOURS = {
    ("S", INK): (NAVY, CRIMSON),
    ("H", RED_INK): (CRIMSON, NAVY),
    ("D", RED_INK): ("#c0301f", "#17485e"),
    ("C", INK): ("#17504a", CRIMSON),
    ("D", BLUE_INK): ("#2460b8", "#c0301f"),
    ("C", GREEN_INK): ("#1a7a45", CRIMSON),
}


def _halo() -> str:
    rays = "".join(polyline([polar(30, bearing), polar(53, bearing)]) for bearing in around(56))
    return inked(circle(0, 0, 57), "#ecd9a4", 1, OLD_GOLD) + stroke(rays, GOLD, 1)


def _head(figure: Figure, livery: Livery) -> str:
    lock = figure.hairstyle(figure.hair_colour)
    # The far lock is the near one reflected, and partly hidden by the cheek.
    behind = "" if figure.face.in_profile else place(flipped(lock), -2, 0)
    in_front = place(lock, 7, 0) if figure.face.in_profile else lock
    if figure.face.parted:
        in_front += hair.parting(figure.hair_colour)
    beard = hair.beard(figure.beard, figure.hair_colour) if figure.beard else ""
    head = behind + figure.face.drawing + beard + in_front + figure.headwear(livery)
    return place(flipped(head) if figure.looks_left else head, *HEAD)


def court(rank: str, suit: str, ink: str) -> str:
    figure = FIGURES[rank + suit]
    livery = Livery(suit, *ROBE_COLOURS[suit, ink])
    body = robes.ROBES[rank](livery, figure.breast, figure.sleeve, figure.face.skin)
    held = robes.forearm(livery, *HAND) + place(figure.prop(livery) + props.hand(figure.face.skin), *HAND)
    return (
        inked(PANEL, PARCHMENT, 1.4, OLD_GOLD)
        + both_ways(place(_halo(), 0, -101) + body + _head(figure, livery) + held)
        + robes.sash(livery)
    )
