"""A face in each mood. Like the courts', it looks to the right, with the origin between the eyes."""

from enum import StrEnum, auto
from typing import NamedTuple

from ..courts.faces import BLUSH, SHADE
from ..palette import CRIMSON, INK, WHITE, mix
from ..paths import circle, ellipse, number, pair
from ..svg import fill, inked, pen, place, transformed


class Mood(StrEnum):
    PLAIN = auto()
    PLEASED = auto()
    GLUM = auto()


class Jaw(NamedTuple):
    outline: str  # from the far temple to the near one
    shade: str


POINTED = Jaw("C22 12 15 24 8 30C5.5 32 2 32-1 30C-12 24-20 16-21 2", "C-17 6-13 20-1 29.4C-12 23.5-19.4 16-20.4 2")
ROUND = Jaw("C24 14 18 24 10 28C6 30 1 30-3 29C-15 25-22 16-21 2", "C-18 8-14 22-3 28.4C-14.5 24.5-21.4 16-20.4 2")
LONG = Jaw("C22 12 19 23 12 30C8 33.5 1 33.5-3 32C-14 27-21 18-21 2", "C-17 2-15 20-3 31.4C-14 26.5-20.4 18-20.4 2")
HEAVY = Jaw("C27 12 28 28 18 34C10 38-4 38-12 34C-25 28-26 14-21 2", "C-20 10-19 28-6 35.6C-25 31-25 14-20.4 2")

SNUB = "M6.5 2Q6.5 6 8.5 9Q7.5 11.6 4.8 11.3M1.9 10Q2 11.2 3 11.2"
STRAIGHT = "M7.5-5C5.5-1 7 5 9.5 10.5Q8 13 5 12.7M1.4 10.8Q1.4 12.4 3 12.5"
BROAD = "M7-4C6 0 8 4 10.5 8Q13 12 9 12.5Q5.5 14.8 2 12.5Q-2.5 12 0 8"


class Features(NamedTuple):
    skin: str
    jaw: Jaw
    nose: str
    iris: str
    brows: str = INK
    brow_weight: float = 1.5
    frown: float = 0  # how far the brows' inner ends are lowered at rest
    droop: float = 0.2  # the share of each eye under its lid at rest
    slant: float = 0  # of the eyes, in degrees
    lipstick: str | None = None
    smirk: float = 0  # how far one corner of the mouth is raised
    winks: bool = False  # when pleased
    grins: bool = False  # likewise
    scowls: bool = False  # when glum
    brow_lift: float = 0  # to clear spectacles
    mouth_drop: float = 0  # to clear a moustache


def neck(features: Features) -> str:
    return inked("M-10 18V31L-15 35L0 54L15 35L11 31V18Z", mix(mix(features.skin, SHADE, 0.25), INK, 0.05))


def head(features: Features) -> str:
    skin = features.skin
    return (
        inked(f"M-21-14C-21-36 21-36 21-14V0{features.jaw.outline}Z", skin)
        + fill(f"M-20.4-16H-14{features.jaw.shade}Z", mix(mix(skin, SHADE, 0.2), INK, 0.05))
        + fill(ellipse(-9.5, 11.5, 5.5, 4.3) + ellipse(16.3, 10.5, 3, 3.8), BLUSH, 0.3)
        + fill("M4-4C3 2 1 7 1 10Q4 13 8 12L5 6Z", mix(skin, SHADE, 0.25))
    )


def _eye(features: Features, mood: Mood, is_near: bool) -> str:
    """Its outer corner is to the left."""
    lashes = "M-6 0L-8.2-1.8" if features.lipstick else ""
    if mood == Mood.PLEASED and not (features.winks and is_near):
        return pen("M-6 1Q0-5.5 6 1" + ("M-6 1L-8-.3" if lashes else ""), INK, 1.8)
    droop = max(features.droop, 0.5) if mood == Mood.GLUM else features.droop
    lid = f"M-6 0Q0 {number(-8 + 9 * droop)} 6 .5"
    x, y = (0, 0.4) if mood == Mood.GLUM else (0.9 if is_near else -0.9, -0.2)
    return (
        inked("M-6 0Q0-8 6 .5Q0 6.6-6 0Z", WHITE, 0.5, mix(features.skin, INK, 0.6))
        + fill(circle(x, y, 3), features.iris)
        + fill(circle(x, y, 1.8), INK)
        + fill(circle(x + (1 if is_near else -1), y - 0.9, 0.7), WHITE)
        + fill(lid + "Q0-11.5-6 0Z", mix(features.skin, features.lipstick or SHADE, 0.28))
        + pen(lid + lashes, INK, 1.4)
    )


def _brow(features: Features, mood: Mood) -> str:
    outer, middle, inner = {
        Mood.PLAIN: (-7.0, -12.5, features.frown - 8),
        Mood.PLEASED: (-7.5, -15.0, -9.5),
        Mood.GLUM: (-10.5, -10.0, -4.0) if features.scowls else (-5.5, -6.5, -12.0),
    }[mood]
    weight = features.brow_weight
    under = f"M{pair(-7.5, outer)}Q{pair(0, middle)} {pair(6.5, inner)}"
    above = f"v{number(-weight)}Q{pair(0, middle - 1.6 * weight)} {pair(-7.5, outer)}Z"
    return inked(under + above, features.brows, 0.5)


def _mouth(features: Features, mood: Mood) -> str:
    if mood == Mood.PLEASED and features.grins:
        return (
            inked("M-3.5 17.5Q4.5 20 12.3 17C10.5 27.5-1.5 27.5-3.5 17.5Z", "#5c0f1b", 1, features.lipstick or INK)
            + fill("M-2.5 18.4Q4.5 20.5 11.3 18L10.3 20.4Q4.5 23-1.5 20.8Z", WHITE)
            + fill(ellipse(4.5, 23.7, 2.8, 0.9), BLUSH)
        )
    lips = features.lipstick or mix(mix(features.skin, CRIMSON, 0.3), INK, 0.12)
    left, middle, right = {
        Mood.PLAIN: ((-2.0, 19.6), 21.2, (11.0, 19.4 - features.smirk)),
        Mood.PLEASED: ((-4.0, 17.2), 25.0, (12.5, 16.6 - features.smirk / 2)),
        Mood.GLUM: ((-2.0, 22.6), 17.0, (11.0, 22.2)),
    }[mood]
    start, end, corners = pair(*left), pair(*right), (left[1] + right[1]) / 2
    level = (corners + middle) / 2
    bow = f"Q{pair(2, level - 3.6)} {pair(4.5, level - 1.8)}Q{pair(7, level - 3.6)} {end}"
    shape = f"M{start}{bow}Q{pair(4.5, middle + 6.5)} {start}Z"
    return fill(shape, lips) + pen(f"M{start}Q{pair(4.5, middle)} {end}", mix(lips, INK, 0.85), 1.2)


def expression(features: Features, mood: Mood) -> str:
    slant = -9 if mood == Mood.GLUM and not features.scowls else features.slant
    brow = place(_brow(features, mood), 0, -features.brow_lift)
    near, far = (place(_eye(features, mood, is_near), 0, 0, 1, slant) + brow for is_near in (True, False))
    return (
        place(near, -7.5, 0)
        + transformed(far, "translate(13.4 0) scale(-.84 1)")
        + pen(features.nose, mix(features.skin, INK, 0.85), 0.95)
        + place(_mouth(features, mood), 0, features.mouth_drop)
    )
