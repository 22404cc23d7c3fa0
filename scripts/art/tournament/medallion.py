"""The round frame of a portrait or a token, in the coordinates of a face."""

from ..palette import INK, WHITE, mix
from ..paths import around, circle, polar, polygon
from ..svg import document, fill, place, stroke

CENTRE = 3  # how far below the eyes
FIELD, EDGE = 58, 64  # the rim's radii


def medallion(ground: str, metal: str, within: str, over: str = "") -> bytes:
    """Nothing can be clipped, so `within` must end under the rim. `over` may lie across it."""
    middle = (FIELD + EDGE) / 2
    rays = "".join(
        polygon([(0, CENTRE), polar(middle, at - 3.75, 0, CENTRE), polar(middle, at + 3.75, 0, CENTRE)])
        for at in around(24)
    )
    field = fill(circle(0, CENTRE, middle), ground) + fill(rays, WHITE, 0.13)
    rim = (
        stroke(circle(0, CENTRE, middle), mix(metal, INK, 0.75), EDGE - FIELD)
        + stroke(circle(0, CENTRE, middle), metal, EDGE - FIELD - 1.6)
        + stroke(circle(0, CENTRE, middle + 1.1), mix(metal, WHITE, 0.55), 1)
        + stroke(circle(0, CENTRE, middle - 1.3), mix(metal, INK, 0.25), 0.8)
    )
    return document(2 * EDGE, 2 * EDGE, place(field + within + rim + over, EDGE, EDGE - CENTRE))
