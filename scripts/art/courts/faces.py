"""Faces that look to the right, with the origin between the eyes."""

from typing import NamedTuple

from ..palette import CRIMSON, INK, WHITE, mix
from ..paths import circle, ellipse
from ..svg import fill, inked, pen

BLUSH = "#e8705f"
SHADE = "#b5603c"
FAIR, OLIVE, BROWN = "#fbe0c4", "#f0c9a0", "#d9a273"
IRISES = {FAIR: "#3d6590", OLIVE: "#55622f", BROWN: "#5e3517"}


class Face(NamedTuple):
    drawing: str
    skin: str
    in_profile: bool = False
    parted: bool = False  # whether hair is parted over the brow


def _eyes(skin: str, lashes: str) -> str:
    near, far = "M-13.5 .3Q-8-5.4-2 .6", "M8.5 .6Q13.5-5 18.3 0"
    lids = "M-14-1Q-8-8.5-1.5-1.5L-2 .6ZM8-1.5Q13.5-8 18.6-1L8.5 .6Z"
    return (
        fill(lids, mix(skin, SHADE, 0.3))
        + inked(near + "Q-8 4-13.5 .3Z" + far + "Q13.5 3.8 8.5 .6Z", WHITE, 0.45, mix(skin, INK, 0.6))
        + fill(circle(-6.6, -0.3, 2.5) + circle(14.2, -0.3, 2.3), IRISES[skin])
        + fill(circle(-6.6, -0.3, 1.4) + circle(14.2, -0.3, 1.3), INK)
        + pen(near + far + lashes, INK, 1.25)
    )


def _cheeks(strength: float) -> str:
    return fill(ellipse(-9, 12, 5.5, 4.5) + ellipse(16, 11, 3, 4), BLUSH, strength)


def man(skin: str) -> Face:
    outline = "M-21-24H20C22-14 21.5-6 21 0C22 12 19 23 12 30C8 33.5 1 33.5-3 32C-14 27-21 18-21 2Z"
    drawing = (
        inked(outline, skin)
        + fill("M-20.4-23H19.6L20.6-15Q2-19-12-14C-17 2-15 20-3 31.4C-14 26.5-20.4 18-20.4 2Z", mix(skin, SHADE, 0.2))
        + fill("M4-5C3 2 1 8 1 11Q4 14 8 13L5 6Z", mix(skin, SHADE, 0.25))
        + _cheeks(0.22)
        + _eyes(skin, "")
        + fill("M-16-6.5Q-10-12.5 .5-7L0-4.8Q-9-9.3-16-6.5ZM7-7Q15-12 20-7.2Q14-9.2 7-4.8Z", INK)
        + pen("M7-5.5C5.5-1 8 5 10 10.5Q8.5 13.5 5.5 13.2M1 10.5Q.5 12.8 3 12.8M2.5 27Q5 28 7.5 27", INK, 0.9)
        + fill("M-1.5 20Q3 18 5 19Q7.5 18 11 19.7Q5 27-1.5 20Z", mix(skin, CRIMSON, 0.55))
        + pen("M-2.5 19.7Q5 22 11.5 19.4", INK, 0.8)
    )
    return Face(drawing, skin)


def woman(skin: str) -> Face:
    outline = "M-21-24H20C22-14 21.5-6 21 0C21.5 12 16 23 9 29C6 31.5 2 31.5-1 30C-12 25-20 16-21 2Z"
    drawing = (
        inked(outline, skin)
        + fill("M-20.4-8H-15C-17 6-13 20-1 29.4C-12 24.5-19.4 16-20.4 2Z", mix(skin, SHADE, 0.18))
        + _cheeks(0.28)
        + _eyes(skin, "M-13.5 .3L-15.5-1.4M18.3 0L19.6-1.5")
        + pen("M-15-7Q-8.5-12-1-7.5M19.5-7.5Q13.5-12 8-7.5", INK, 1)
        + pen("M8-7.5C5-3 6.5 4 8.5 10Q7.3 12.5 4.8 12.2M1.7 10.8Q1.8 12 3 12", mix(skin, INK, 0.75), 0.8)
        + fill("M-2 19Q2 15.5 4.4 17.2Q7 15.5 10.2 18.8Q8 23.3 4.3 23.3Q.5 23.3-2 19Z", "#c4233a")
        + pen("M-2.4 18.8Q4.5 20.8 10.5 18.6", "#5c0f1b", 0.7)
    )
    return Face(drawing, skin, parted=True)


def profile(skin: str) -> Face:
    outline = (
        "M-18-24H18C20-16 22-9 20.5-3.5C21 1 25.5 7 27.5 11Q26.5 13.7 22 14Q21.5 16 23.2 18.3L21.3 20.2L22.4 22.3"
        "Q19.5 24 20.5 27C21.5 33 14 34 8 32C-4 29-16 20-18 4Z"
    )
    drawing = (
        inked(outline, skin)
        + fill("M-12-23H17.6L19.4-15Q4-18-4-13C-8 6-3 24 8 31.4C-2 29-10 22-12 14Z", mix(skin, SHADE, 0.2))
        + fill(ellipse(6, 12, 6, 5), BLUSH, 0.25)
        + fill("M5-1Q11-8.5 17-3L16 0Z", mix(skin, SHADE, 0.3))
        + inked("M6 .3Q11-4.5 16-2Q16.8 .3 15.5 2.3Q11 3 6 .3Z", WHITE, 0.45)
        + fill(ellipse(13.8, -0.2, 2, 2.5), INK)
        + pen("M5.5 .3Q11-4.5 17-2", INK, 1.25)
        + fill("M3-6Q11-12.5 19.5-8L19-5.8Q11-9.3 3-6Z", INK)
        + fill("M15 20L22.5 17.8L21 20.2L21.8 22.7Q18 23 15 20Z", mix(skin, CRIMSON, 0.6))
        + pen("M14 19.5Q17 20.8 21.3 20.2M19.5 9Q17.5 11.8 21.5 11.8", INK, 0.85)
    )
    return Face(drawing, skin, in_profile=True)
