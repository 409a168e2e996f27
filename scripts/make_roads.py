#!/usr/bin/env python3
"""Draws the road that each assets/pictures/map/PLACE.txt describes, into PLACE-road.svg beside it."""

import math
import random
from collections.abc import Callable, Iterator
from itertools import pairwise
from pathlib import Path

Point = tuple[float, float]
Curve = list[Point]

FOLDER = Path(__file__).resolve().parent.parent / "assets" / "pictures" / "map"
WOOD, DARK_WOOD = ("#e8b268", "#dba055", "#f0c27c"), "#5a3214"


def smooth(points: Curve) -> Curve:
    """Returns points close together on the Catmull-Rom spline through `points`."""
    def blend(a: float, b: float, c: float, d: float, t: float) -> float:
        return b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2

    ends = [points[0], *points, points[-1]]
    return [(blend(a[0], b[0], c[0], d[0], step / 8), blend(a[1], b[1], c[1], d[1], step / 8))
            for a, b, c, d in zip(ends, ends[1:], ends[2:], ends[3:]) for step in range(8)] + [points[-1]]


def marks(curve: Curve, spacing: float) -> Iterator[tuple[float, float, float]]:
    """Yields a position and a heading, in degrees, at even distances along the curve."""
    ahead = spacing / 2
    for (x0, y0), (x1, y1) in pairwise(curve):
        length = math.hypot(x1 - x0, y1 - y0)
        while ahead < length:
            share = ahead / length
            yield x0 + (x1 - x0) * share, y0 + (y1 - y0) * share, math.degrees(math.atan2(y1 - y0, x1 - x0))
            ahead += spacing
        ahead -= length


def beside(curve: Curve, offset: float, spacing: float = 12) -> Curve:
    return [(x - offset * math.sin(math.radians(heading)), y + offset * math.cos(math.radians(heading)))
            for x, y, heading in marks(curve, spacing)]


def lowered(curve: Curve, by: float) -> Curve:
    return [(x, y + by) for x, y in curve]


def line(curve: Curve, color: str, width: float, more: str = "") -> str:
    points = " ".join(f"{x:.1f},{y:.1f}" for x, y in curve)
    return f'<polyline points="{points}" fill="none" stroke="{color}" stroke-width="{width}" {more}/>'


def oval(x: float, y: float, rx: float, ry: float, fill: str, more: str = "") -> str:
    return f'<ellipse cx="{x:.0f}" cy="{y:.0f}" rx="{rx:.1f}" ry="{ry:.1f}" fill="{fill}" {more}/>'


def edged(color: str, width: float = 2.5) -> str:
    return f'stroke="{color}" stroke-width="{width}"'


def ribbon(curve: Curve, width: float, edge: str, fill: str, middle: str) -> Iterator[str]:
    yield line(lowered(curve, 4), "#000", width + 8, 'opacity=".14"')
    yield line(curve, edge, width + 6)
    yield line(curve, fill, width)
    yield line(curve, middle, width * 0.55)


def boards(curve: Curve, spacing: float, along: float, across: float) -> Iterator[str]:
    for x, y, heading in marks(curve, spacing):
        yield (f'<rect x="{-along / 2}" y="{-across / 2}" width="{along}" height="{across}" rx="2.5" '
               f'transform="translate({x:.0f} {y:.0f}) rotate({heading + random.uniform(-4, 4):.0f})" '
               f'fill="{random.choice(WOOD)}" {edged(DARK_WOOD, 2)}/>')


def rails(curve: Curve, offset: float, edge: str, fill: str) -> Iterator[str]:
    for side in (-offset, offset):
        yield line(beside(curve, side), edge, 8)
        yield line(beside(curve, side), fill, 4)


def dirt(curve: Curve) -> Iterator[str]:
    yield from ribbon(curve, 46, "#b98440", "#f0cd88", "#f9e0a6")
    for side in (-15, 13):
        for x, y in beside(curve, side, 41):
            yield oval(x + random.uniform(-9, 9), y, random.uniform(3, 6), 2.5, "#d4a45c")


def paving(curve: Curve) -> Iterator[str]:
    yield from ribbon(curve, 42, "#8c5020", "#e9c99a", "#e9c99a")
    for side, spacing in ((-10, 23), (10, 26)):
        for x, y in beside(curve, side, spacing):
            yield oval(x, y, 10.5, 8.5, random.choice(("#fff6e0", "#fdeccb", "#fff0d8")), edged("#c9a06a", 1.5))


def snow(curve: Curve) -> Iterator[str]:
    yield line(curve, "#fff", 50)
    yield line(curve, "#5f93d6", 40)
    yield line(lowered(curve, 2), "#a9d0f7", 35)
    for index, (x, y, heading) in enumerate(marks(curve, 14)):
        yield oval(0, 7 if index % 2 else -7, 6, 3.4, "#4f84cc",
                   f'transform="translate({x:.0f} {y:.0f}) rotate({heading:.0f})"')


def carpet(curve: Curve) -> Iterator[str]:
    yield from ribbon(curve, 38, "#4a0c24", "#ffcf4a", "#e02c48")
    yield line(curve, "#e02c48", 30)
    for x, y, _ in marks(curve, 22):
        yield f'<path d="M{x - 6:.0f} {y:.0f}l6-6 6 6-6 6z" fill="#ffe08a"/>'


def sheen(curve: Curve) -> str:
    """Joins separate steps with a pale band, so that they read as one road."""
    return line(lowered(curve, 3), "#fff", 52, 'opacity=".28"')


def slabs(curve: Curve, top: str, side: str, edge: str) -> Iterator[str]:
    yield sheen(curve)
    for x, y, _ in sorted(marks(curve, 37), key=lambda mark: mark[1]):
        size = random.uniform(17, 20)
        yield oval(x, y + 7, size + 7, 13, "none", edged("#fff", 2) + ' opacity=".55"')
        yield oval(x, y + 4, size, 12, side, edged(edge))
        yield oval(x, y - 1, size - 1, 10, top, edged(edge, 1.5))


def stones(curve: Curve) -> Iterator[str]:
    return slabs(curve, "#f3ead2", "#a89c88", "#3a4040")


def floes(curve: Curve) -> Iterator[str]:
    return slabs(curve, "#fff", "#78ccf0", "#24508c")


def lilies(curve: Curve) -> Iterator[str]:
    yield sheen(curve)
    for index, (x, y, _) in enumerate(marks(curve, 38)):
        yield oval(x, y + 3, 27, 15, "none", edged("#e8d0ff", 2) + ' opacity=".5"')
        yield (f'<path d="M0 0L20-5A21 13 0 1 0 20 5Z" transform="translate({x:.0f} {y:.0f}) '
               f'scale({1 if index % 2 else -1} 1)" fill="#7fdc78" {edged("#17502c")}/>')


def planks(curve: Curve) -> Iterator[str]:
    for x, y, _ in marks(curve, 56):
        yield line([(x, y), (x, y + 36)], DARK_WOOD, 11) + line([(x, y), (x, y + 36)], "#a86c34", 6)
    yield line(curve, DARK_WOOD, 26)
    yield from boards(curve, 14, 12, 40)


def ropeway(curve: Curve) -> Iterator[str]:
    yield from boards(curve, 15, 11, 26)
    for x, y, _ in marks(curve, 30):
        yield line([(x, y - 12), (x, y - 32)], DARK_WOOD, 2.5)
    yield line(lowered(curve, -32), DARK_WOOD, 6) + line(lowered(curve, -32), "#ffe6b0", 3)


def ladder(curve: Curve) -> Iterator[str]:
    yield from boards(curve, 18, 7, 36)
    yield from rails(curve, 16, DARK_WOOD, WOOD[2])


def railway(curve: Curve) -> Iterator[str]:
    yield line(curve, "#4c1434", 48, 'opacity=".3"')
    yield from boards(curve, 19, 10, 42)
    yield from rails(curve, 12, "#2c2440", "#e4e8f8")


def clouds(curve: Curve) -> Iterator[str]:
    puffs = [(x, y + random.uniform(-4, 6), random.uniform(18, 25)) for x, y, _ in marks(curve, 24)]
    for grow, drop, color in ((3, 3, "#4f9be0"), (0, 3, "#cfe6ff"), (-3, -1, "#fff")):
        for x, y, size in puffs:
            yield oval(x, y + drop, size + grow, size * 0.85 + grow, color)


def bubbles(curve: Curve) -> Iterator[str]:
    for x, y, _ in marks(curve, 24):
        size = random.uniform(8, 12)
        yield oval(x, y, size, size, "#bff4ff", edged("#fff") + ' fill-opacity=".55"')
        yield oval(x - size / 3, y - size / 3, 2.5, 2.5, "#fff")


def lights(curve: Curve) -> Iterator[str]:
    yield line(curve, "#2a1030", 13) + line(curve, "#ffe6b0", 8)
    for index, (x, y, _) in enumerate(marks(curve, 21)):
        color = ("#ffe14a", "#ff7a9a", "#7af0d8")[index % 3]
        yield oval(x, y + 10, 13, 13, color, 'opacity=".3"') + oval(x, y + 10, 6, 7, color, edged("#2a1030", 1.5))


def biscuits(curve: Curve) -> Iterator[str]:
    for x, y, _ in marks(curve, 29):
        yield oval(x, y, 15, 15, "#ffe0a0", edged(DARK_WOOD))
        for dx, dy in ((-6, -4), (5, -6), (1, 6)):
            yield oval(x + dx + random.uniform(-2, 2), y + dy, 2.6, 2.4, "#6a3818")


MANNERS: dict[str, Callable[[Curve], Iterator[str]]] = {
    manner.__name__: manner for manner in (dirt, paving, snow, carpet, stones, floes, lilies, planks, ropeway,
                                           ladder, railway, clouds, bubbles, lights, biscuits)}


def vines(road: Curve) -> Iterator[str]:
    """Plants the Vineyard's rows again, since those of its painting stand in the road's way."""
    for row, (y, size) in enumerate(((462, 0.5), (505, 0.62), (560, 0.78), (625, 0.95), (700, 1.15), (785, 1.35))):
        for x in range(20 + row % 2 * 40, 1280, round(size * 105)):
            if 410 < x < 870 or min(math.dist((x, y - 25 * size), point) for point in road) < 30 + 30 * size:
                continue
            yield (f'<g transform="translate({x} {y}) scale({size})">' + oval(0, 0, 36, 7, "#8c5020", 'opacity=".3"')
                   + f'<path d="M0 0q5-8 0-20" fill="none" {edged("#64381c", 7)}/>'
                   '<path d="M-26-18a13 13 0 0 1-6-24a15 15 0 0 1 20-12a16 16 0 0 1 26 0a15 15 0 0 1 19 13'
                   f'a13 13 0 0 1-7 23q-26 8-52 0z" fill="#548c2c" {edged("#2c4a14", 3)}/>'
                   + oval(-2, -41, 24, 13, "#9cc440"))
            for width, color in ((10, "#3c1460"), (7, "#a860ec")):
                yield ('<path d="M-23-30h.1m7 0h.1m7 0h.1m-11 6h.1m7 0h.1m-3 6h.1M10-27h.1m7 0h.1m7 0h.1m-11 6h.1'
                       f'm7 0h.1m-3 6h.1" {edged(color, width)}/>')
            yield "</g>"


def stretches(text: str) -> Iterator[tuple[str, Curve]]:
    """Yields each stretch's manner and its curve, which starts where the one before it ended."""
    points: Curve = []
    for entry in text.split("stretch:")[1:]:
        manner, *words = entry.split("hedgehogs:")[0].replace("*", "").split()
        points = points[-1:] + [(float(x), float(y)) for x, y in (word.split(",") for word in words)]
        yield manner, smooth(points)


def main() -> None:
    for source in sorted(FOLDER.glob("*.txt")):
        random.seed(source.stem)
        road = list(stretches(source.read_text()))
        shapes = [shape for manner, curve in road for shape in MANNERS[manner](curve)]
        if source.stem == "vineyard":
            shapes += vines([point for _, curve in road for point in curve])
        # The game sets this group into the place's painting, so it is not a picture by itself.
        source.with_name(f"{source.stem}-road.svg").write_text("\n".join(["<g>", *shapes, "</g>", ""]))


if __name__ == "__main__":
    main()
