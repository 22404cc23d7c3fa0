"""The shoe, the discard tray and the chip rack, in layers between which the game draws cards."""

import math
from random import Random

from .chips import CHIPS, Chip
from .palette import BLACK, GOLD, IVORY, OLD_GOLD, PALE_GOLD, WHITE
from .paths import box, circle, dots, lozenge, polyline, steps
from .suits import pip
from .svg import Files, document, fill, inked, linear, stroke

CARD_EDGE = "#9a8558"


def _shadow(x: float, y: float, width: float, height: float, radius: float, reach: float) -> str:
    """Faint layers stand in for a blur."""
    return "".join(
        fill(box(x - out, y - out, width + 2 * out, height + 2 * out, radius + out), BLACK, 0.065)
        for out in steps(8, -2, reach)
    )


def _brass(width: int, height: int) -> str:
    stops = (0, GOLD, 1), (0.25, PALE_GOLD, 1), (0.55, OLD_GOLD, 1), (0.8, GOLD, 1), (1, "#8a6826", 1)
    return linear("brass", (0, 0, width, height), *stops)


def _walnut(top: float, bottom: float) -> str:
    return linear("walnut", (0, top, 0, bottom), (0, "#64391f", 1), (0.45, "#4a2815", 1), (1, "#351b0e", 1))


def _grain(left: float, right: float, rows: list[float]) -> str:
    random = Random(1)
    drawing = ""
    for y in rows:
        phase, wavelength = random.uniform(0, 6), random.uniform(14, 40)
        vein = polyline((x, y + 0.8 * math.sin(phase + x / wavelength)) for x in steps(20, left, right))
        drawing += stroke(vein, "#1c0c04", random.uniform(0.4, 1), random.uniform(0.2, 0.5))
    return drawing


def _screws(*points: tuple[float, float]) -> str:
    return inked(dots(points, 2), GOLD, 0.6, "#3a2808")


def _shoe_base() -> bytes:
    body = box(4, 7, 288, 165, 10)
    well = linear(
        "well", (0, 18, 0, 162), (0, "#050404", 1), (0.2, "#1a1614", 1), (0.9, "#201b18", 1), (1, "#0c0a09", 1)
    )
    return document(
        300,
        180,
        _shadow(6, 11, 287, 162, 10, 6.5) + _walnut(7, 172) + _brass(300, 180) + well,
        inked(body, "url(#walnut)", 1, "#170b04"),
        _grain(12, 284, steps(3, 9.5, 16) + steps(3, 164, 170)),
        fill(box(4, 18, 279, 144, 2), "url(#well)"),
        stroke("M8 52H282M8 128H282", BLACK, 5, 0.6) + stroke("M8 52H282M8 128H282", OLD_GOLD, 1.4, 0.8),
        fill(box(2.5, 18, 4, 144, 1.5), "url(#brass)"),
    )


def _shoe_stack() -> bytes:
    random = Random(2)
    edges = "".join(
        stroke(f"M{x:g} 0V140", CARD_EDGE, 0.7, random.uniform(0.35, 0.9))
        + fill(box(x - 0.5, 0, 1, random.uniform(0.5, 2)) + box(x - 0.5, 140, 1, -random.uniform(0.5, 2)), BLACK, 0.7)
        for x in steps(74, 1, 149)
    )
    shade = linear("shade", (0, 0, 0, 140), (0, BLACK, 0.55), (0.13, BLACK, 0.06), (0.8, BLACK, 0.1), (1, BLACK, 0.42))
    return document(150, 140, shade, fill(box(0, 0, 150, 140), IVORY), edges, fill(box(0, 0, 150, 140), "url(#shade)"))


def _shoe_wedge() -> bytes:
    slope = linear("slope", (0, 0, 28, 0), (0, "#45403c", 1), (0.2, "#24201e", 1), (1, "#0e0c0b", 1))
    roller = linear("roller", (8, 0, 23, 0), (0, "#6b4f1a", 1), (0.35, PALE_GOLD, 1), (0.6, GOLD, 1), (1, "#553d12", 1))
    return document(
        28,
        140,
        slope + roller,
        inked(box(0.5, 0.5, 27, 139, 3), "url(#slope)", 1, BLACK),
        fill(box(6.5, 22, 18, 96, 3), BLACK) + fill(box(13.5, 14, 4, 112, 1.5), OLD_GOLD),
        fill(box(8, 24, 15, 92, 2), "url(#roller)"),
        stroke("".join(f"M8 {y}h15" for y in (30, 33, 36, 104, 107, 110)), "#553d12", 0.8, 0.7),
    )


def _shoe_front() -> bytes:
    plate = "M58 13H110V167H58Q52 167 52 161V126C52 114 78 116 78 90C78 64 52 66 52 54V19Q52 13 58 13Z"
    inlay = "M60 19H104V161H60Q58 161 58 159V127C58 119 84 120 84 90C84 60 58 61 58 53V21Q58 19 60 19Z"
    lacquer = linear("lacquer", (52, 13, 110, 167), (0, "#3b3735", 1), (0.35, "#171515", 1), (1, "#0b0a0a", 1))
    return document(
        300,
        180,
        _brass(300, 180) + lacquer,
        stroke("M5 17.5H280Q283.5 17.5 283.5 21V159Q283.5 162.5 280 162.5H5", "url(#brass)", 1.8),
        stroke("M7 12Q9 8.5 15 8.5H282Q288 8.5 290 14", WHITE, 1, 0.22),
        "".join(stroke(plate, BLACK, width, 0.11) for width in (4, 7, 10)),
        inked(plate, "url(#lacquer)", 2, "url(#brass)") + stroke(inlay, GOLD, 0.6, 0.7),
        pip("S", GOLD, 81, 41, 19) + pip("S", GOLD, 81, 139, 19, 180),
        fill(lozenge(94, 90, 3.5, 7) + circle(94, 76, 1.4) + circle(94, 104, 1.4), GOLD),
        _screws(*((x, y) for x in (18, 198, 279) for y in (12.3, 167.5))),
    )


def _tray_base() -> bytes:
    """A well of smoked glass on a walnut foot, seen from the front."""
    wall = linear(
        "wall", (14, 0, 111, 0), (0, BLACK, 0.72), (0.3, "#14110f", 0.5), (0.7, "#14110f", 0.5), (1, BLACK, 0.72)
    )
    return document(
        125,
        215,
        _shadow(9, 184, 107, 25, 7, 6) + _shadow(16, 12, 95, 176, 6, 5) + wall + _walnut(196, 211) + _brass(125, 215),
        fill("M14 172H111L119 199H6Z", "#5a331b"),
        fill(box(14, 4, 97, 194, 6), "url(#wall)"),
        fill("M20.5 174H104.5L108 198H17Z", "#1d1815", 0.9),
        stroke("M20.5 8V174H104.5V8", WHITE, 0.7, 0.12),
        stroke(lozenge(62.5, 88, 22, 33), GOLD, 0.8, 0.4) + pip("S", "#8a7440", 62.5, 87, 22),
        inked(box(5, 198, 115, 12, 3), "url(#walnut)", 1, "#170b04"),
    )


def _tray_stack() -> bytes:
    """The edges of eight decks. Its streaks are at random, so that they are no scale to count by."""
    random = Random(3)
    edges = "".join(
        stroke(
            f"M{random.uniform(0, 1):.1f} {y:g}H{84 - random.uniform(0, 1):.1f}",
            CARD_EDGE,
            0.55,
            random.uniform(0.3, 0.9),
        )
        for y in steps(118, 0.5, 164.5)
    )
    shade = linear("shade", (0, 0, 84, 0), (0, BLACK, 0.4), (0.09, BLACK, 0.08), (0.9, BLACK, 0.12), (1, BLACK, 0.48))
    return document(84, 165, shade, fill(box(0, 0, 84, 165), IVORY), edges, fill(box(0, 0, 84, 165), "url(#shade)"))


def _tray_front() -> bytes:
    glass = linear(
        "glass",
        (14, 0, 111, 0),
        (0, WHITE, 0.1),
        (0.12, WHITE, 0.02),
        (0.24, WHITE, 0.09),
        (0.3, WHITE, 0),
        (1, WHITE, 0.04),
    )
    return document(
        125,
        215,
        _brass(125, 215) + glass,
        fill(box(14, 4, 97, 194, 6), "url(#glass)"),
        stroke("M14 199V10Q14 4 20 4H105Q111 4 111 10V199", "#170b04", 4),
        stroke("M14 199V10Q14 4 20 4H105Q111 4 111 10V199M6 199H119", "url(#brass)", 2.2),
        _screws((14, 205), (111, 205)),
    )


def _roll(chip: Chip, x: float, count: int, random: Random) -> str:
    """Chips on edge in one groove of the rack."""
    width, thickness, top = 32, 3.4, 54 - count * 3.4
    spots = stripes = ""
    for y in steps(count, top, 54)[:-1]:
        turn = random.uniform(0, 60)
        for middle in steps(4, turn - 150, turn + 90):
            ends = [math.sin(math.radians(max(-90, min(90, middle + at)))) * width / 2 for at in (-12, -4, 4, 12)]
            if ends[3] - ends[0] > 0.5:
                spots += box(x + width / 2 + ends[0], y, ends[3] - ends[0], thickness)
                stripes += box(x + width / 2 + ends[1], y, ends[2] - ends[1], thickness)
    seams = "".join(f"M{x:g} {y:g}h{width}" for y in steps(count, top, 54))
    name = f"roll{x:.0f}"
    light = (0, BLACK, 0.7), (0.22, BLACK, 0.1), (0.38, WHITE, 0.14), (0.62, BLACK, 0.12), (1, BLACK, 0.75)
    return (
        linear(name, (x, 0, x + width, 0), *light)
        + fill(box(x - 1, 4, width + 2, 51, 2), "#171413")
        + fill(box(x, top, width, 54 - top), chip.clay)
        + fill(spots, chip.spot)
        + fill(stripes, chip.stripe)
        + stroke(seams, BLACK, 0.7, 0.55)
        + fill(box(x, 4, width, 50), f"url(#{name})")
    )


def _rack() -> bytes:
    random = Random(4)
    stock = [
        ("1", 12),
        ("5", 14),
        ("5", 11),
        ("25", 14),
        ("100", 13),
        ("500", 10),
        ("1000", 8),
        ("100", 12),
        ("25", 13),
        ("10", 11),
    ]
    rolls = "".join(_roll(CHIPS[value], 19.75 + 36.5 * i, count, random) for i, (value, count) in enumerate(stock))
    return document(
        400,
        64,
        _shadow(7, -12, 386, 72, 9, 4) + _walnut(0, 61) + _brass(400, 64),
        inked(box(6, -12, 388, 73, 9), "url(#walnut)", 1, "#170b04"),
        inked(box(15, 2, 370, 54, 4), "#0a0908", 1.6, "url(#brass)"),
        rolls,
        _screws((10.3, 10), (10.3, 48), (389.7, 10), (389.7, 48)),
    )


def files() -> Files:
    yield "table/shoe-base.svg", _shoe_base()
    yield "table/shoe-stack.svg", _shoe_stack()
    yield "table/shoe-wedge.svg", _shoe_wedge()
    yield "table/shoe-front.svg", _shoe_front()
    yield "table/tray-base.svg", _tray_base()
    yield "table/tray-stack.svg", _tray_stack()
    yield "table/tray-front.svg", _tray_front()
    yield "table/rack.svg", _rack()
