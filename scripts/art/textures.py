"""The two bitmaps: the felt's grain and a straight run of the rail. Both tile without a seam."""

import math
import statistics
import struct
import zlib
from collections.abc import Callable
from random import Random

from .svg import Files

Colour = tuple[float, float, float]
Noise = Callable[[int, int], float]

FELT_SIZE = 256
RAIL_WIDTH, RAIL_HEIGHT = 512, 128
BRASS_ROW, WALNUT_ROW, LEATHER_ROW, SHADOW_ROW = 14, 18, 35, 118
SEAM_ROWS = (47, 105)
STITCH = 16


def _png(width: int, rows: list[bytes], colour_type: int) -> bytes:
    def chunk(kind: bytes, data: bytes) -> bytes:
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    header = struct.pack(">IIBBBBB", width, len(rows), 8, colour_type, 0, 0, 0)
    pixels = zlib.compress(b"".join(b"\0" + row for row in rows), 9)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", pixels) + chunk(b"IEND", b"")


def _felt() -> bytes:
    """Short fibres laid at random. They carry no broad blotches, which would betray the tiling."""
    random = Random(5)
    nap = [random.gauss(0, 1) for _ in range(FELT_SIZE**2)]
    for _ in range(30_000):
        x, y, heading = random.uniform(0, FELT_SIZE), random.uniform(0, FELT_SIZE), random.uniform(0, math.tau)
        tone = random.choice((-0.6, 0.6))
        for step in range(random.randint(2, 5)):
            column, row = math.floor(x + step * math.cos(heading)), math.floor(y + step * math.sin(heading))
            nap[row % FELT_SIZE * FELT_SIZE + column % FELT_SIZE] += tone
    mean, deviation = statistics.fmean(nap), statistics.pstdev(nap)
    levels = bytes(round(128 + 5 * (value - mean) / deviation) for value in nap)
    return _png(FELT_SIZE, [levels[row : row + FELT_SIZE] for row in range(0, len(levels), FELT_SIZE)], 0)


def _noise(seed: int, cell_width: int, cell_height: int) -> Noise:
    """Smooth noise between -1 and 1 that wraps round the rail's length."""
    random = Random(seed)
    columns = RAIL_WIDTH // cell_width
    grid = [[random.uniform(-1, 1) for _ in range(columns)] for _ in range(RAIL_HEIGHT // cell_height + 2)]

    def sample(x: int, y: int) -> float:
        column, across = divmod(x / cell_width, 1)
        row, down = divmod(y / cell_height, 1)
        upper, lower = (
            line[int(column)] * (1 - across) + line[(int(column) + 1) % columns] * across
            for line in grid[int(row) : int(row) + 2]
        )
        return upper * (1 - down) + lower * down

    return sample


def _bell(value: float, centre: float, width: float) -> float:
    return math.exp(-(((value - centre) / width) ** 2))


def _lit(colour: Colour, light: float, gloss: float = 0) -> bytes:
    return bytes(max(0, min(255, round(channel * light + gloss))) for channel in colour) + b"\xff"


def _walnut(y: int, grain: float) -> bytes:
    across = (y - WALNUT_ROW) / (LEATHER_ROW - WALNUT_ROW)
    light = (1 + 0.3 * grain) * (1 - 0.65 * across**4) * (0.55 if y == WALNUT_ROW else 1)
    return _lit((88, 48, 25), light, 20 * _bell(across, 0.3, 0.16))


def _leather(x: int, y: int, pebble: float) -> bytes:
    across = (y - LEATHER_ROW + 0.5) / (SHADOW_ROW - LEATHER_ROW)
    light = 0.22 + 0.85 * math.sin(math.pi * across) ** 0.6 * (1.15 - 0.5 * across)
    gloss = (27 * _bell(across, 0.37, 0.15) + 9 * _bell(across, 0.35, 0.05)) * (1 + 0.22 * pebble)
    for seam in SEAM_ROWS:
        light *= 1 - 0.5 * _bell(y, seam, 2.4)
        along = x % STITCH
        thread = _bell(y, seam, 1.1) * min(1, max(0, 5.5 - abs(along - 7.5)))
        if thread > 0.2:
            return _lit((150, 122, 74), 0.2 + 1.2 * thread * light)
    return _lit((36, 30, 28), light * (1 + 0.1 * pebble), gloss)


def _rail() -> bytes:
    broad_grain, fine_grain, pebble = _noise(6, 128, 3), _noise(7, 32, 1), _noise(8, 2, 2)

    def pixel(x: int, y: int) -> bytes:
        if y < BRASS_ROW:
            return bytes((0, 0, 0, round(140 * (y / BRASS_ROW) ** 2)))
        if y < WALNUT_ROW:
            return _lit((217, 185, 106), (0.75, 1.1, 0.95, 0.6)[y - BRASS_ROW])
        if y < LEATHER_ROW:
            return _walnut(y, 0.6 * broad_grain(x, y) + 0.6 * fine_grain(x, y))
        if y < SHADOW_ROW:
            return _leather(x, y, pebble(x, y))
        return bytes((0, 0, 0, round(230 * ((RAIL_HEIGHT - 1 - y) / (RAIL_HEIGHT - SHADOW_ROW)) ** 1.5)))

    return _png(RAIL_WIDTH, [b"".join(pixel(x, y) for x in range(RAIL_WIDTH)) for y in range(RAIL_HEIGHT)], 6)


def files() -> Files:
    yield "table/felt.png", _felt()
    yield "table/rail.png", _rail()
