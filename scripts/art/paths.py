"""Geometry as SVG path data. Joined paths are painted as one shape, which rasterises faster than many."""

import math
from collections.abc import Iterable

Point = tuple[float, float]


def number(value: float, places: int = 2) -> str:
    # Adding zero turns -0 into 0, so that the files do not depend on which way a sine was rounded.
    return f"{round(value, places) + 0.0:g}"


def pair(x: float, y: float) -> str:
    return f"{number(x, 1)} {number(y, 1)}"


def steps(count: int, start: float = 0, end: float = 1) -> list[float]:
    """Both ends and the even steps between them: count + 1 values."""
    return [start + (end - start) * index / count for index in range(count + 1)]


def around(count: int, start: float = 0) -> list[float]:
    """Evenly spaced bearings in degrees."""
    return steps(count, start, start + 360)[:-1]


def polar(radius: float, bearing: float, x: float = 0, y: float = 0) -> Point:
    """The point at a bearing in degrees, clockwise from straight up."""
    return x + radius * math.sin(math.radians(bearing)), y - radius * math.cos(math.radians(bearing))


def polyline(points: Iterable[Point]) -> str:
    return "M" + " ".join(pair(*point) for point in points)


def polygon(points: Iterable[Point]) -> str:
    return polyline(points) + "Z"


def curve(points: list[Point]) -> str:
    """A smooth line through an odd number of points: one parabola for each run of three."""
    data = f"M{pair(*points[0])}"
    for (x0, y0), (x1, y1), (x2, y2) in zip(points[:-1:2], points[1::2], points[2::2], strict=True):
        data += f"Q{pair(2 * x1 - (x0 + x2) / 2, 2 * y1 - (y0 + y2) / 2)} {pair(x2, y2)}"
    return data


def ellipse(x: float, y: float, rx: float, ry: float) -> str:
    rx = round(rx, 1)  # so that the arcs span exactly two radii
    arc = f"a{pair(rx, ry)} 0 0 1 "
    return f"M{pair(x - rx, y)}{arc}{pair(2 * rx, 0)}{arc}{pair(-2 * rx, 0)}"


def circle(x: float, y: float, radius: float) -> str:
    return ellipse(x, y, radius, radius)


def dots(points: Iterable[Point], radius: float) -> str:
    return "".join(circle(x, y, radius) for x, y in points)


def box(x: float, y: float, width: float, height: float, radius: float = 0) -> str:
    if not radius:
        return f"M{pair(x, y)}h{number(width)}v{number(height)}h{number(-width)}Z"
    across, down, r = width - 2 * radius, height - 2 * radius, radius
    arc = f"a{pair(r, r)} 0 0 1 "
    return (
        f"M{pair(x + r, y)}h{number(across)}{arc}{pair(r, r)}v{number(down)}{arc}{pair(-r, r)}"
        f"h{number(-across)}{arc}{pair(-r, -r)}v{number(-down)}{arc}{pair(r, -r)}"
    )


def lozenge(x: float, y: float, rx: float, ry: float) -> str:
    return polygon([(x, y - ry), (x + rx, y), (x, y + ry), (x - rx, y)])


def star(x: float, y: float, outer: float, inner: float, rays: int) -> str:
    return polygon(polar(inner if i % 2 else outer, bearing, x, y) for i, bearing in enumerate(around(2 * rays)))


def leaf(start: Point, tip: Point, plumpness: float = 0.35) -> str:
    """A pointed oval, whose width is `plumpness` times its length."""
    x, y = (start[0] + tip[0]) / 2, (start[1] + tip[1]) / 2
    dx, dy = (tip[1] - start[1]) * plumpness, (start[0] - tip[0]) * plumpness
    return f"M{pair(*start)}Q{pair(x + dx, y + dy)} {pair(*tip)}Q{pair(x - dx, y - dy)} {pair(*start)}Z"


def petals(x: float, y: float, inner: float, outer: float, bearings: Iterable[float], plumpness: float = 0.4) -> str:
    return "".join(leaf(polar(inner, at, x, y), polar(outer, at, x, y), plumpness) for at in bearings)


def spiral(x: float, y: float, radius: float, bearing: float = 0, turns: float = 1.3) -> str:
    """Winds inwards from the bearing: clockwise, or anticlockwise for negative turns."""
    return curve([polar(radius * (1 - 0.85 * t), bearing + 360 * turns * t, x, y) for t in steps(16)])
