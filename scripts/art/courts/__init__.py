"""The twelve court cards: who wears and holds what, and how a figure is put together."""

from collections.abc import Callable
from typing import NamedTuple

from ..palette import BLUE_INK, CRIMSON, GOLD, GREEN_INK, INK, NAVY, OLD_GOLD, PARCHMENT, RED_INK
from ..paths import around, circle, polar, polyline
from ..stock import both_ways
from ..svg import fill, flipped, inked, place, stroke
from . import cloth, faces, hair, headwear, props, robes
from .cloth import Livery, Pattern

PANEL = (
    "M-58-162H104Q112-162 112-154V49Q112 57 104 57H82Q66 57 66 73V154Q66 162 58 162"
    "H-104Q-112 162-112 154V-49Q-112-57-104-57H-82Q-66-57-66-73V-154Q-66-162-58-162Z"
)
HEAD = (0, -99, 1.1)  # the point between the eyes, and the head's scale
HAND = (80, -36)

SILVER, FLAXEN, AUBURN, CHESTNUT, RAVEN = "#e4e2df", "#e9c26c", "#b9582a", "#7d4a28", "#3a3442"
FAIR, OLIVE, BROWN = "#fbe0c4", "#f0c9a0", "#d9a273"


class Figure(NamedTuple):
    face: faces.Face
    hairstyle: hair.Style
    hair_colour: str
    headwear: Callable[[Livery], str]
    prop: Callable[[Livery], str]
    breast: Pattern
    sleeve: Pattern
    beard: hair.Beard | None = None
    looks_left: bool = False


FIGURES = {
    "KS": Figure(faces.man(FAIR), hair.rolled, SILVER, headwear.spired_crown, props.sword, cloth.chevrons, cloth.lattice, hair.FLOWING, True),
    "KH": Figure(faces.man(FAIR), hair.curled, AUBURN, headwear.arched_crown, props.sceptre, cloth.lattice, cloth.scales, hair.ROUND),
    "KD": Figure(faces.profile(OLIVE), hair.rolled, CHESTNUT, headwear.rayed_crown, props.axe, cloth.scales, cloth.chevrons, hair.JUTTING),
    "KC": Figure(faces.man(BROWN), hair.waved, SILVER, headwear.trefoil_crown, props.orb_staff, cloth.harlequin, cloth.sprigs, hair.FORKED, True),
    "QS": Figure(faces.woman(FAIR), hair.flowing, RAVEN, headwear.pointed_diadem, props.lily, cloth.lattice, cloth.sprigs),
    "QH": Figure(faces.woman(FAIR), hair.flowing, FLAXEN, headwear.heart_coronet, props.rose, cloth.chevrons, cloth.lattice, None, True),
    "QD": Figure(faces.woman(BROWN), hair.netted, RAVEN, headwear.fan_tiara, props.fan, cloth.harlequin, cloth.scales, None, True),
    "QC": Figure(faces.woman(OLIVE), hair.braided, AUBURN, headwear.pearl_coronet, props.tulip, cloth.scales, cloth.chevrons),
    "JS": Figure(faces.profile(OLIVE), hair.waved, RAVEN, headwear.helmet, props.pennant, cloth.scales, cloth.stripes),
    "JH": Figure(faces.profile(FAIR), hair.rolled, FLAXEN, headwear.beret, props.halberd, cloth.lattice, cloth.stripes, None, True),
    "JD": Figure(faces.man(FAIR), hair.curled, CHESTNUT, headwear.turreted_cap, props.trumpet, cloth.harlequin, cloth.stripes),
    "JC": Figure(faces.man(OLIVE), hair.rolled, CHESTNUT, headwear.hunting_cap, props.arrow, cloth.chevrons, cloth.harlequin, None, True),
}  # fmt: skip

# By the colour of the suit's ink, so that the four-colour deck's robes follow its pips.
ROBE_COLOURS = {
    ("S", INK): (NAVY, CRIMSON),
    ("H", RED_INK): (CRIMSON, NAVY),
    ("D", RED_INK): ("#cc4425", "#1b4f63"),
    ("C", INK): ("#17504a", CRIMSON),
    ("D", BLUE_INK): ("#2460b8", "#cc4425"),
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
    held = robes.forearm(livery, *HAND), place(figure.prop(livery) + props.hand(figure.face.skin), *HAND)
    return (
        inked(PANEL, PARCHMENT, 1.4, OLD_GOLD)
        + both_ways(place(_halo(), 0, -101) + body + _head(figure, livery) + "".join(held))
        + robes.sash(livery)
    )
