"""The part of SVG that SDL2_image draws faithfully: paths, transforms and user-space gradients."""

import re
from collections.abc import Iterator

from .palette import INK
from .paths import number, pair

Files = Iterator[tuple[str, bytes]]
Stop = tuple[float, str, float]  # offset, colour, opacity


def document(width: int, height: int, *parts: str) -> bytes:
    size = f'width="{width}" height="{height}" viewBox="0 0 {width} {height}"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size}>\n{"".join(parts)}</svg>\n'.encode()


def _without_idle_close(outline: re.Match[str]) -> str:
    """Drops the Z of an outline that is already closed: SDL2_image splits an empty segment a thousand ways."""
    numbers = [float(text) for text in re.findall(r"-?\d*\.?\d+", outline[0])]
    return outline[0][:-1] if numbers[:2] == numbers[-2:] else outline[0]


def _path(data: str, paint: str, opacity: float) -> str:
    data = re.sub(r"M[^MZa-z]*Z", _without_idle_close, data)
    fade = "" if opacity == 1 else f' opacity="{number(opacity, 3)}"'
    return f'<path d="{data}" {paint}{fade}/>\n'


def fill(data: str, colour: str, opacity: float = 1) -> str:
    return _path(data, f'fill="{colour}"', opacity)


def pierced(outline: str, holes: str, colour: str, opacity: float = 1) -> str:
    return _path(outline + holes, f'fill="{colour}" fill-rule="evenodd"', opacity)


def stroke(data: str, colour: str, width: float, opacity: float = 1) -> str:
    """A line with square ends and sharp corners."""
    return _path(data, f'fill="none" stroke="{colour}" stroke-width="{number(width)}"', opacity)


def pen(data: str, colour: str = INK, width: float = 1, opacity: float = 1) -> str:
    """A line with round ends and corners."""
    ends = 'stroke-linecap="round" stroke-linejoin="round"'
    return _path(data, f'fill="none" stroke="{colour}" stroke-width="{number(width)}" {ends}', opacity)


def inked(data: str, colour: str, width: float = 1.1, outline: str = INK) -> str:
    """A filled shape with an outline."""
    return _path(data, f'fill="{colour}" stroke="{outline}" stroke-width="{number(width)}" stroke-linejoin="bevel"', 1)


def transformed(drawing: str, transform: str) -> str:
    return f'<g transform="{transform}">\n{drawing}</g>\n'


def place(drawing: str, x: float, y: float, scale: float = 1, angle: float = 0) -> str:
    return transformed(drawing, f"translate({pair(x, y)}) rotate({number(angle)}) scale({number(scale, 3)})")


def flipped(drawing: str) -> str:
    return transformed(drawing, "scale(-1 1)")


def mirrored(drawing: str) -> str:
    """The drawing and its reflection in x = 0."""
    return drawing + flipped(drawing)


def _stops(stops: tuple[Stop, ...]) -> str:
    return "".join(f'<stop offset="{at}" stop-color="{colour}" stop-opacity="{alpha}"/>' for at, colour, alpha in stops)


def linear(name: str, line: tuple[float, float, float, float], *stops: Stop) -> str:
    """Defines the paint url(#name). It must come before its first use."""
    ends = 'x1="{}" y1="{}" x2="{}" y2="{}"'.format(*line)
    tag = f'<linearGradient id="{name}" gradientUnits="userSpaceOnUse" {ends}>'
    return f"<defs>{tag}{_stops(stops)}</linearGradient></defs>\n"


def radial(name: str, x: float, y: float, radius: float, *stops: Stop) -> str:
    tag = f'<radialGradient id="{name}" gradientUnits="userSpaceOnUse" cx="{x}" cy="{y}" r="{radius}">'
    return f"<defs>{tag}{_stops(stops)}</radialGradient></defs>\n"
