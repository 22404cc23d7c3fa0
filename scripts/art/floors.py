"""The floors of the rooms, as they would look in full light. All tile."""

import math
from collections.abc import Callable

from .pixels import bell, blend, damask, lit, noise, png
from .svg import Files

SIZE = 256
GRAIN = noise(1, (SIZE, SIZE), (64, 2))
CLOUDS = noise(2, (SIZE, SIZE), (32, 32))
TILES = noise(3, (SIZE, SIZE), (1, 1))


def _joint(along: float, period: int) -> float:
    """The light that is left in the gap between two boards or tiles."""
    return 1 - 0.7 * bell((along + period / 2) % period, period / 2, 1.3)


def _carpet(x: int, y: int) -> bytes:
    return lit((31, 24, 21), 1 + 0.35 * damask(x, y, 64))


def _boards(x: int, y: int) -> bytes:
    row = y // 32
    light = (1 + 0.16 * GRAIN(x + 70 * row, y) + 0.14 * TILES(0, row)) * _joint(y, 32) * _joint(x + 96 * row, SIZE)
    return lit((128, 88, 52), light)


def _paisley(x: int, y: int) -> bytes:
    return lit(blend((24, 48, 40), (92, 74, 38), damask(x, y, 64)), 1)


def _chequer(x: int, y: int) -> bytes:
    side = math.sin(math.tau * (x + y) / 128) * math.sin(math.tau * (x - y) / 128)
    return lit(blend((12, 10, 22), (70, 62, 104), min(1, max(0, 0.5 + 9 * side))), 1)


def _terracotta(x: int, y: int) -> bytes:
    light = 1 + 0.1 * TILES(x // 64, y // 64) + 0.05 * CLOUDS(x, y)
    return lit(blend((196, 176, 146), (158, 84, 54), min(_joint(x, 64), _joint(y, 64)) ** 2), light)


def _marble(x: int, y: int) -> bytes:
    cloud = 0.4 + 0.22 * CLOUDS(x, y) + 0.12 * CLOUDS(4 * y, 2 * x)
    inlay = max(bell((x + y) % 128, 64, 1.6), bell((x - y) % 128, 64, 1.6))
    return lit(blend(blend((14, 14, 20), (52, 50, 58), cloud), (150, 118, 56), inlay), 1)


def _plate(x: int, y: int) -> bytes:
    """Steel, with treads that cross."""
    u, v = x % 32 - 16, (y % 32 - 16) * (1 if (x // 32 + y // 32) % 2 else -1)
    return lit((64, 74, 82), 1 + 0.75 * bell(u + v, 0, 3) * bell(u - v, 0, 15))


def files() -> Files:
    floors: dict[str, Callable[[int, int], bytes]] = {
        "floor": _carpet,
        "floor-boards": _boards,
        "floor-paisley": _paisley,
        "floor-chequer": _chequer,
        "floor-terracotta": _terracotta,
        "floor-marble": _marble,
        "floor-plate": _plate,
    }
    for name, pixel in floors.items():
        yield f"table/{name}.png", png(SIZE, SIZE, pixel)
