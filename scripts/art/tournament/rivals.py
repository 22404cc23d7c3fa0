"""The eight rivals."""

from ..courts import faces, hair
from ..palette import RICH_GOLD
from ..svg import Files, mirrored
from .medallion import medallion


def files() -> Files:
    for name in ("mouse", "blaze", "shadow", "owl", "duchess", "magpie", "bull", "fox"):
        for mood in ("plain", "pleased", "glum"):
            head = faces.man(faces.OLIVE).drawing + mirrored(hair.curled("#7d4a28"))
            yield f"rivals/{name}-{mood}", medallion("#213a6e", RICH_GOLD, head)
