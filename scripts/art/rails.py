"""A straight run of each room's rail, with the felt's side at the top. All tile from left to right."""

import math
from typing import NamedTuple

from .pixels import Colour, bell, lit, noise, png
from .svg import Files

WIDTH, HEIGHT = 512, 128
BEAD_ROW, BAND_ROW, PAD_ROW, SHADOW_ROW = 14, 18, 35, 118
SEAM_ROWS = (47, 105)
STITCH = 16

BROAD_GRAIN = noise(6, (WIDTH, HEIGHT), (128, 4))
FINE_GRAIN = noise(7, (WIDTH, HEIGHT), (32, 1))
PEBBLE = noise(8, (WIDTH, HEIGHT), (2, 2))

BRASS = (217, 185, 106)


class Rail(NamedTuple):
    """From the felt outwards: a bead, a flat band and a rounded pad."""

    bead: Colour
    band: Colour
    pad: Colour
    gloss: float = 1
    grain: float = 0  # of the pad; without any it is leather
    thread: Colour | None = None
    studs: Colour | None = None
    tube: Colour | None = None  # a light let into the pad


RAILS = {
    "rail": Rail(BRASS, (88, 48, 25), (36, 30, 28), thread=(150, 122, 74)),
    "rail-pine": Rail((70, 50, 28), (92, 64, 34), (122, 86, 46), gloss=0.2, grain=0.26, studs=(58, 52, 46)),
    "rail-mahogany": Rail(BRASS, (176, 136, 62), (92, 36, 20), gloss=1.7, grain=0.2, studs=BRASS),
    "rail-chrome": Rail((255, 130, 214), (150, 152, 174), (20, 18, 30), gloss=1.6, tube=(70, 230, 255)),
    "rail-cream": Rail(BRASS, (168, 122, 70), (214, 200, 170), gloss=0.7, thread=(70, 104, 150)),
    "rail-tan": Rail((236, 224, 198), (72, 46, 28), (150, 90, 44), thread=(244, 224, 180)),
    "rail-lacquer": Rail((250, 222, 150), (198, 156, 66), (13, 13, 17), gloss=2, grain=0.01, tube=(206, 166, 78)),
    "rail-steel": Rail((190, 208, 220), (44, 52, 60), (104, 116, 126), gloss=1.2, grain=0.07, studs=(176, 190, 200)),
}


def _grain(x: int, y: int) -> float:
    return 0.6 * BROAD_GRAIN(x, y) + 0.6 * FINE_GRAIN(x, y)


def _band(rail: Rail, x: int, y: int) -> bytes:
    across = (y - BAND_ROW) / (PAD_ROW - BAND_ROW)
    light = (1 + 0.3 * _grain(x, y) / rail.gloss**0.5) * (1 - 0.65 * across**4) * (0.55 if y == BAND_ROW else 1)
    return lit(rail.band, light, 20 * rail.gloss * bell(across, 0.3, 0.16))


def _pad(rail: Rail, x: int, y: int) -> bytes:
    across = (y - PAD_ROW + 0.5) / (SHADOW_ROW - PAD_ROW)
    texture = rail.grain * _grain(x, y) if rail.grain else 4 * PEBBLE(x, y) / max(rail.pad)
    light = 0.22 + 0.85 * math.sin(math.pi * across) ** 0.6 * (1.15 - 0.5 * across)
    gloss = rail.gloss * (27 * bell(across, 0.37, 0.15) + 9 * bell(across, 0.35, 0.05)) * (1 + 2 * texture)
    for seam in SEAM_ROWS if rail.thread else ():
        light *= 1 - 0.5 * bell(y, seam, 2.4)
        thread = bell(y, seam, 1.1) * min(1, max(0, 5.5 - abs(x % STITCH - 7.5)))
        if rail.thread and thread > 0.2:
            return lit(rail.thread, 0.2 + 1.2 * thread * light)
    stud = math.hypot(x % 64 - 32, y - 96)
    if rail.studs and stud < 5:
        return lit(rail.studs, 0.35 + 0.8 * bell(math.hypot(x % 64 - 31, y - 94), 0, 3.6))
    colour = lit(rail.pad, light * (1 + texture) * (0.6 if rail.studs and stud < 6.5 else 1), gloss)
    if rail.tube:
        tube = lit(rail.tube, bell(y, 94, 2) + 0.22 * bell(y, 94, 9))
        return bytes(min(255, pad + glow) for pad, glow in zip(colour, tube, strict=True))
    return colour


def _run(rail: Rail) -> bytes:
    def pixel(x: int, y: int) -> bytes:
        if y < BEAD_ROW:
            return bytes((0, 0, 0, round(140 * (y / BEAD_ROW) ** 2)))
        if y < BAND_ROW:
            return lit(rail.bead, (0.75, 1.1, 0.95, 0.6)[y - BEAD_ROW]) + b"\xff"
        if y < SHADOW_ROW:
            return (_band if y < PAD_ROW else _pad)(rail, x, y) + b"\xff"
        return bytes((0, 0, 0, round(230 * ((HEIGHT - 1 - y) / (HEIGHT - SHADOW_ROW)) ** 1.5)))

    return png(WIDTH, HEIGHT, pixel)


def files() -> Files:
    for name, rail in RAILS.items():
        yield f"table/{name}.png", _run(rail)
