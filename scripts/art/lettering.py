"""Rank letters and numerals, each a centre line 48 high, drawn with a nib that is wider than it is tall."""

from typing import NamedTuple

from .paths import Point, dots
from .svg import fill, place, stroke, transformed

HEIGHT = 48
GAP = 10


class Glyph(NamedTuple):
    width: float
    line: str
    balls: tuple[Point, ...] = ()


GLYPHS = {
    "0": Glyph(28, "M14 0C4 0 1 11 1 24C1 37 4 48 14 48C24 48 27 37 27 24C27 11 24 0 14 0Z"),
    "1": Glyph(14, "M-2 7Q5 6 8 0V48M-1 48H17"),
    "2": Glyph(30, "M2 12C2 4 8 0 15 0C23 0 28 5 28 12C28 27 3 30 2 48H28.5V37", ((4.6, 12),)),
    "3": Glyph(
        30,
        "M3 9C4 3 9 0 15 0C22 0 27 4 27 11C27 18 21 22 10 22.5C23 22 29 27 29 35C29 43 23 48 15 48C8 48 2 45 1 38",
        ((5.4, 9.5), (3.8, 37.5)),
    ),
    "4": Glyph(30, "M22 48V0H20L0 32V34H33M12 48H32"),
    "5": Glyph(
        30, "M27 0H6L3.5 23C7 19.5 11 18 16 18C24 18 29 24 29 33C29 42 23 48 15 48C8 48 2 45 1 38", ((3.8, 37.5),)
    ),
    "6": Glyph(
        30,
        "M27 8C26 3 22 0 16 0C6 0 1 10 1 26C1 40 6 48 15 48C24 48 29 42 29 33C29 25 24 19.5 16 19.5C8 19.5 2 25 2 33",
        ((24.5, 8.5),),
    ),
    "7": Glyph(30, "M1.5 12V0H29V2C20 15 12 30 12 50.5"),
    "8": Glyph(
        30,
        "M15 0C8 0 3 4 3 11C3 18 8 22.5 15 22.5C22 22.5 27 18 27 11C27 4 22 0 15 0Z"
        "M15 22.5C7 22.5 1 27 1 35C1 43 7 48 15 48C23 48 29 43 29 35C29 27 23 22.5 15 22.5Z",
    ),
    "9": Glyph(
        30,
        "M3 40C4 45 8 48 14 48C24 48 29 38 29 22C29 8 24 0 15 0C6 0 1 6 1 15C1 23 6 28.5 14 28.5C22 28.5 28 23 28 15",
        ((5.5, 39.5),),
    ),
    "A": Glyph(32, "M2.5 48L15.5 0H16.5L29.5 48M7 33H25M-4 48H10M22 48H36"),
    "J": Glyph(30, "M11 0H32M22 0V35C22 44 18 48 11 48C5 48 1 44 1 37", ((3.8, 36.5),)),
    "Q": Glyph(
        32,
        "M16 0C5 0 0 10 0 23.5C0 37 5 47 16 47C27 47 32 37 32 23.5C32 10 27 0 16 0Z"
        "M13 33C18 36 20 42 22 46C25 52 29 53.5 35 52",
    ),
    "K": Glyph(32, "M4 0V48M-3 0H11M-3 48H11M20 0H34M28 0L4 29M13.5 19L29 48M21 48H36"),
    ".": Glyph(2, "", ((1, 45.5),)),
}


def text_width(text: str) -> float:
    return sum(GLYPHS[character].width + GAP for character in text) - GAP


def _glyph(glyph: Glyph, colour: str) -> str:
    # The same line twice, side by side, thickens the uprights and leaves the horizontals fine.
    line = stroke(glyph.line, colour, 5.4) if glyph.line else ""
    balls = fill(dots(glyph.balls, 5.6), colour) if glyph.balls else ""
    return place(line, -1.4, 0) + place(line, 1.4, 0) + balls


def lettering(text: str, colour: str, height: float, widest: float) -> str:
    """The text centred on the origin, condensed if it would be wider than `widest`."""
    drawing = ""
    x = -text_width(text) / 2
    for character in text:
        drawing += place(_glyph(GLYPHS[character], colour), x, -HEIGHT / 2)
        x += GLYPHS[character].width + GAP
    scale = height / HEIGHT
    return transformed(drawing, f"scale({min(scale, widest / text_width(text)):.3f} {scale:.3f})")
