"""The blank card. Whatever is printed on it is drawn about its centre."""

from .palette import IVORY
from .paths import box
from .svg import document, fill, place, stroke

WIDTH = 250
HEIGHT = 350
OUTLINE = box(-WIDTH / 2, -HEIGHT / 2, WIDTH, HEIGHT, 16)
PAPER = fill(OUTLINE, IVORY)
EDGE = stroke(box(0.6 - WIDTH / 2, 0.6 - HEIGHT / 2, WIDTH - 1.2, HEIGHT - 1.2, 15.4), "#b5ab93", 1.2)


def both_ways(drawing: str) -> str:
    """The drawing and its copy turned upside down about the centre."""
    return drawing + place(drawing, 0, 0, angle=180)


def card(*printing: str) -> bytes:
    return document(WIDTH, HEIGHT, place(PAPER + "".join(printing) + EDGE, WIDTH / 2, HEIGHT / 2))
