"""What the bitmaps share: writing a PNG, and noise that tiles."""

import math
import struct
import zlib
from collections.abc import Callable
from random import Random

Colour = tuple[float, float, float]
Noise = Callable[[int, int], float]

COLOUR_TYPES = {1: 0, 3: 2, 4: 6}  # by the bytes in a pixel


def png(width: int, height: int, pixel: Callable[[int, int], bytes]) -> bytes:
    """Grey, RGB or RGBA, as the pixels are."""

    def chunk(kind: bytes, data: bytes) -> bytes:
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    header = struct.pack(">IIBBBBB", width, height, 8, COLOUR_TYPES[len(pixel(0, 0))], 0, 0, 0)
    rows = b"".join(b"\0" + b"".join(pixel(x, y) for x in range(width)) for y in range(height))
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(rows, 9)) + chunk(b"IEND", b"")


def noise(seed: int, size: tuple[int, int], cell: tuple[int, int]) -> Noise:
    """Smooth noise between -1 and 1 that wraps round a bitmap of this size."""
    random = Random(seed)
    columns, rows = size[0] // cell[0], size[1] // cell[1]
    grid = [[random.uniform(-1, 1) for _ in range(columns)] for _ in range(rows)]

    def sample(x: int, y: int) -> float:
        column, across = divmod(x / cell[0], 1)
        row, down = divmod(y / cell[1], 1)
        upper, lower = (
            line[int(column) % columns] * (1 - across) + line[(int(column) + 1) % columns] * across
            for line in (grid[int(row) % rows], grid[(int(row) + 1) % rows])
        )
        return upper * (1 - down) + lower * down

    return sample


def bell(value: float, centre: float, width: float) -> float:
    return math.exp(-(((value - centre) / width) ** 2))


def lit(colour: Colour, light: float, gloss: float = 0) -> bytes:
    return bytes(max(0, min(255, round(channel * light + gloss))) for channel in colour)


def blend(colour: Colour, other: Colour, share: float) -> Colour:
    red, green, blue = (start + (end - start) * share for start, end in zip(colour, other, strict=True))
    return red, green, blue


def damask(x: float, y: float, period: float) -> float:
    """From 0 to 1: an ogee trellis with a flower in each cell, repeating both ways."""
    u, v = x / period % 1, y / period % 1
    line = min(abs(abs(u - 0.5) - 0.25 - 0.25 * math.cos(math.tau * (v - 0.5))), 1)
    figure = bell(line * period, 0, 1.3)
    for across, down in ((u - 0.5, v - 0.5), ((u + 0.5) % 1 - 0.5, (v + 0.5) % 1 - 0.5)):
        reach = 0.11 + 0.085 * abs(math.cos(2 * math.atan2(across, down))) ** 0.7
        distance = math.hypot(across, down)
        figure = max(figure, min(1, max(0, (reach - distance) * period), max(0, (distance - 0.035) * period)))
    return figure
