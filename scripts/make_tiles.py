#!/usr/bin/env python3
"""Draws the traditional Mahjong faces, as paths, into assets/faces."""

import math
from collections.abc import Sequence
from pathlib import Path

Point = tuple[float, float]

FIRST_FACE = 37
BLUE, GREEN, RED, INK = "#17479e", "#0f7a3c", "#c8201c", "#1c1a30"
GOLD, PINK, PURPLE, BROWN, PAPER = "#ee9b00", "#e8508a", "#8a45c8", "#6b4220", "#fffaec"

# A character is its strokes in a box of 100, each with the points that the brush passes through. A stroke that
# ends in > thins to a point, and one that starts with < grows from one.
NUMERALS = [
    "6,54 50,50 94,52",
    "22,26 50,24 78,24; 6,78 50,75 94,77",
    "18,14 50,12 82,12; 26,50 50,48 74,48; 6,88 50,85 94,87",
    "10,20 13,54 16,88; 10,21 50,18 90,18; 90,18 88,54 84,88; 16,82 50,80 84,81; 40,22 38,48 26,66>;"
    " 60,22 60,52 66,60 84,60",
    "18,12 50,10 82,10; 46,12 40,50 32,88; 20,48 46,46 72,45; 72,45 70,66 67,88; 4,90 50,88 96,90",
    "<42,4 50,12 56,22; 6,38 50,35 94,37; 38,56 28,76 10,94>; <60,56 76,72 88,92",
    "6,52 50,42 94,34; 42,6 42,50 43,78 54,90 88,88",
    "38,24 32,60 6,90>; <52,12 66,58 96,88",
    "42,4 36,56 8,94>; 10,36 40,32 66,28; 66,28 61,62 64,86 80,90 94,86; 94,87 95,76 94,64>",
]
MYRIAD = (
    "10,13 50,11 90,12; 34,2 35,12 36,22; 66,2 65,12 63,22; 25,29 26,42 28,55; 25,29 50,28 75,28;"
    " 75,28 74,42 72,55; 27,41 50,41 73,41; 28,54 50,54 72,54; 13,67 13,82 13,98; 13,68 50,66 88,66;"
    " 88,66 88,90 84,98 74,94>; 50,29 50,56 50,84; 29,87 50,84 68,81; <63,74 68,81 72,89"
)
WINDS = {
    "E": "16,18 50,16 84,16; 24,33 25,47 27,62; 24,33 50,32 76,31; 76,31 75,46 73,62; 26,46 50,46 74,46;"
    " 27,60 50,60 73,60; 50,2 50,50 50,99; 47,62 30,80 4,93>; <53,62 72,80 96,91",
    "S": "16,18 50,16 84,16; 51,2 50,18 48,34; 14,36 14,66 14,97; 14,37 50,35 87,34; 87,34 87,84 84,96 72,92>;"
    " <34,44 38,50 41,56; 66,43 62,50 57,57>; 30,60 50,59 71,59; 27,75 50,74 74,74; 50,60 50,76 50,94",
    "W": "8,12 50,10 92,10; 14,37 16,64 19,93; 14,38 50,36 87,35; 87,35 85,64 81,93; 19,87 50,86 81,86;"
    " 39,12 38,48 26,70>; 61,12 60,54 66,64 82,64",
    "N": "37,8 37,50 37,94; 8,39 22,38 36,37; 4,80 20,74 36,65>; 92,28 78,40 63,48>;"
    " 62,4 61,50 62,80 72,91 94,88; 94,89 95,78 94,66>",
}
RED_DRAGON = "12,28 15,46 19,66; 12,29 50,27 89,26; 89,26 86,44 81,64; 19,61 50,60 82,59; 50,-4 50,50 50,90 50,108>"
GREEN_DRAGON = (
    "18,10 30,9 43,8; 43,8 28,30 3,46>; <15,19 21,24 26,29; <53,3 70,26 97,41; 76,6 71,12 64,17>;"
    " 88,17 82,23 74,28>; 20,46 31,45 43,45; 43,45 42,52 41,59; 41,59 31,59 21,60; 21,60 20,66 18,73;"
    " 18,73 30,72 43,72; 43,72 41,90 36,98 25,94>; 60,42 59,54 51,63>; 60,43 68,42 76,42;"
    " 76,42 76,56 81,60 92,59; 56,70 68,69 81,68; 81,68 70,87 49,99>; <58,76 72,89 93,97"
)
# Each path draws the numeral or letter in a tile's corner, in a box of 10 by 16.
INDEX = {
    "1": "M2 3 6 0V16",
    "2": "M.5 4C1-1.5 10-1 9.5 4.5 9 8 3 12 .5 16H10",
    "3": "M1 2C5-2 13 2 5 7.5 13 8 10 20 .5 14.5",
    "4": "M7.5 16V0L0 11.5H10.5",
    "5": "M9 0H2L1 7C12 2 13 21 .5 14.5",
    "6": "M8 0C-2 3-1 16 5 16 11 16 12 3 1 8.5",
    "7": "M0 0H10L4 16",
    "8": "M5 7.5C-1 6 0 0 5 0S11 6 5 7.5-1 16 5 16 11 9 5 7.5",
    "9": "M2 16C12 13 11 0 5 0-1 0-2 13 9 7.5",
    "E": "M9 0H1V16H9M1 8H8",
    "S": "M9 1.5C1-3-3 5 5 8S9 19 .5 14.5",
    "W": "M-1 0 2.5 16 6.5 4 10.5 16 14 0",
    "N": "M.5 16V0L10 16V0",
    "C": "M10 2C-3-7-3 23 10 14",
    "F": "M9 0H1V16M1 8H8",
    "P": "M1 16V0C13-1 13 10 1 9",
}


def polygon(points: Sequence[Point], color: str) -> str:
    path = " ".join(f"{x:.1f} {y:.1f}" for x, y in points)
    return f'<path d="M{path}Z" fill="{color}" stroke="{color}" stroke-width="1"/>'


def line(path: str, color: str, width: float) -> str:
    return f'<path d="{path}" fill="none" stroke="{color}" stroke-width="{width:g}"/>'


def shape(path: str, color: str) -> str:
    return f'<path d="{path}" fill="{color}"/>'


def disc(x: float, y: float, radius: float, color: str) -> str:
    return f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{radius:.1f}" fill="{color}"/>'


def turned(degrees: float, x: float, y: float, drawing: str) -> str:
    return f'<g transform="translate({x:g} {y:g}) rotate({degrees:g})">{drawing}</g>'


def smoothed(points: Sequence[Point]) -> list[Point]:
    """Return a Catmull-Rom curve through the points."""
    padded = [points[0], *points, points[-1]]
    curve = []
    for a, b, c, d in zip(padded, padded[1:], padded[2:], padded[3:]):
        for t in (0, 0.25, 0.5, 0.75):
            x, y = (
                b[i] + t * (c[i] - a[i] + t * (2 * a[i] - 5 * b[i] + 4 * c[i] - d[i] + t * (3 * (b[i] - c[i]) + d[i] - a[i]))) / 2
                for i in (0, 1)
            )
            curve.append((x, y))
    return [*curve, points[-1]]


def brushed(strokes: str, box: tuple[float, float, float, float], width: float, color: str) -> str:
    """Return a character in a box, with a brush that presses at both ends of a stroke."""
    left, top, across, down = box
    drawing = ""
    for stroke in (text.strip() for text in strokes.split(";")):
        pairs = (pair.split(",") for pair in stroke.strip("<>").split())
        curve = smoothed([(left + float(x) * across / 100, top + float(y) * down / 100) for x, y in pairs])
        sides: tuple[list[Point], list[Point]] = ([], [])
        for i, (x, y) in enumerate(curve):
            t = i / (len(curve) - 1)
            half = width / 2 * (1 - 0.22 * math.sin(math.pi * t))
            if stroke.endswith(">"):
                half = width / 2 * (1.05 - 0.9 * t**2.5)
            if stroke.startswith("<"):
                half = width / 2 * (0.45 + 0.75 * t)
            (x0, y0), (x1, y1) = curve[max(0, i - 1)], curve[min(len(curve) - 1, i + 1)]
            scale = half / math.hypot(x1 - x0, y1 - y0)
            sides[0].append((x + (y1 - y0) * scale, y - (x1 - x0) * scale))
            sides[1].append((x - (y1 - y0) * scale, y + (x1 - x0) * scale))
            if t in (0, 1):
                drawing += disc(x, y, half + 0.5, color)
        drawing += polygon([*sides[0], *reversed(sides[1])], color)
    return drawing


def dot(x: float, y: float, radius: float, color: str) -> str:
    return disc(x, y, radius, color) + disc(x, y, radius * 0.58, PAPER) + disc(x, y, radius * 0.38, color)


def dots(count: int) -> str:
    if count == 1:
        petals = "".join(turned(30 * i, 50, 78, disc(0, 31, 5.5, PAPER)) for i in range(12))
        return disc(50, 78, 43, GREEN) + petals + disc(50, 78, 23, PAPER) + dot(50, 78, 20, RED)
    corners = [(27, 48, BLUE), (73, 48, GREEN), (27, 110, GREEN), (73, 110, BLUE)]
    four_red = [(x, y, RED) for y in (88, 118) for x in (31, 69)]
    radius, places = {
        2: (24, [(52, 44, GREEN), (52, 102, BLUE)]),
        3: (19, [(80, 30, BLUE), (51, 70, RED), (22, 110, GREEN)]),
        4: (20, corners),
        5: (17, [(22, 46, BLUE), (78, 46, GREEN), (50, 80, RED), (22, 114, GREEN), (78, 114, BLUE)]),
        6: (14.5, [(31, 46, GREEN), (69, 46, GREEN), *four_red]),
        7: (13.5, [(84, 26, GREEN), (56, 40, GREEN), (28, 54, GREEN), *four_red]),
        8: (13.5, [(x, y, BLUE) for y in (32, 61, 90, 119) for x in (40, 74)]),
        9: (15, [(x, y, c) for y, c in ((46, BLUE), (81, RED), (116, GREEN)) for x in (17, 50, 83)]),
    }[count]
    return "".join(dot(x, y, radius, color) for x, y, color in places)


def cane(x: float, y: float, length: float, color: str = GREEN, degrees: float = 0) -> str:
    end = length / 2 - 3
    joints = "".join(f"M-5.5 {at:g}H5.5" for at in (-end, 0, end))
    drawing = line(f"M0 {3 - end:g}V{end - 3:g}", color, 11) + line(joints, color, 6)
    return turned(degrees, x, y, drawing + line(f"M0 {5 - end:g}V-5M0 5V{end - 5:g}", PAPER, 2))


def sparrow() -> str:
    tail = "".join(
        turned(angle, 46, 82, shape("M0 0C-13 24-8 46 0 52 8 46 13 24 0 0", color) + disc(0, 39, 4, GOLD))
        for angle, color in ((42, GREEN), (-4, GREEN), (19, BLUE))
    )
    return (
        tail
        + line("M60 88 64 108H74M68 84 78 102H88", RED, 3.5)
        + shape("M56 36C36 48 26 72 36 90 62 100 86 80 80 44Z", GREEN)
        + shape("M58 52C38 54 26 70 16 88 42 88 64 76 58 52", BLUE)
        + shape("M80 28 98 36 80 42Z", GOLD)
        + line("M64 22 56 10M69 20 68 6", RED, 4.5)
        + disc(68, 34, 15, RED)
        + disc(72, 32, 4.5, PAPER)
        + disc(73, 32, 2.4, INK)
    )


def bamboo(count: int) -> str:
    if count == 1:
        return sparrow()
    if count == 8:
        return "".join(
            cane(13, y, 46) + cane(87, y, 46) + cane(37, y, 44, GREEN, lean) + cane(63, y, 44, GREEN, -lean)
            for y, lean in ((54, 28), (109, -28))
        )
    if count in (7, 9):
        top = [cane(50, 42, 33, RED)] + [cane(x, 44, 31) for x in (18, 82) if count == 9]
        middle = RED if count == 9 else BLUE
        return "".join(top + [cane(x, y, 33, middle if x == 50 else GREEN) for y in (79, 116) for x in (18, 50, 82)])
    four = [(20, 55, GREEN), (80, 55, BLUE), (20, 109, BLUE), (80, 109, GREEN)]
    places = {
        2: [(50, 46, BLUE), (50, 104, GREEN)],
        3: [(50, 48, BLUE), (24, 106, GREEN), (76, 106, GREEN)],
        4: [(30 if x < 50 else 70, y, color) for x, y, color in four],
        5: [*four, (50, 82, RED)],
        6: [(x, y, color) for y, color in ((55, GREEN), (109, BLUE)) for x in (18, 50, 82)],
    }[count]
    return "".join(cane(x, y, 48, color) for x, y, color in places)


def character(number: int) -> str:
    return brushed(NUMERALS[number - 1], (28, 10, 64, 46), 8, INK) + brushed(MYRIAD, (10, 66, 80, 66), 6, RED)


def bloom(x: float, y: float, petals: int, petal: str) -> str:
    return "".join(turned(360 * i / petals, x, y, petal) for i in range(petals)) + disc(x, y, 6, GOLD)


def leaf(degrees: float, x: float, y: float, color: str = GREEN) -> str:
    return turned(degrees, x, y, shape("M0 0C-11-12-7-28 0-40 7-28 11-12 0 0", color))


def flowers() -> list[str]:
    """Return the plum, orchid, chrysanthemum and bamboo. All stand in a red pot, which shows that they match."""
    plum = disc(0, -11, 8.5, PINK)
    plants = [
        line("M50 108 46 84 30 66M46 84 62 64 68 38", BROWN, 5) + bloom(70, 34, 5, plum) + bloom(28, 64, 5, plum),
        line("M50 108C40 80 22 72 8 80M50 108C60 80 80 70 93 78M50 108C48 84 52 66 58 48", GREEN, 5)
        + bloom(58, 42, 5, shape("M0 0C-13-10-8-24 0-32 8-24 13-10 0 0", PURPLE)),
        line("M50 108 55 60", GREEN, 5) + leaf(-62, 51, 103) + leaf(62, 51, 103)
        + bloom(57, 46, 14, line("M0-9V-27", GOLD, 7.5)) + disc(57, 46, 8, RED),
        line("M44 108V84M44 76V54M44 46V24", GREEN, 9) + leaf(50, 48, 46) + leaf(95, 50, 50)
        + leaf(-62, 40, 78) + leaf(75, 50, 82),
    ]
    return [plant + shape("M18 106H82V114H76L70 134H30L24 114H18Z", RED) for plant in plants]


def seasons() -> list[str]:
    """Return a butterfly, the sun, a maple leaf and a snowflake. All are over blue waves."""
    wing = "M0 0C8-34 44-38 38-10 35 0 22 3 14 3 38 12 24 44 0 10Z"
    wings = shape(wing, PINK) + disc(23, -14, 6, PAPER)
    maple = "M0-44 9-26 19-30 16-8 30-18 33-10 43-11 37 6 42 10 20 24 22 32 0 28Z"
    arm = line("M0 0V-40M-11-33 0-23 11-33", "#1b8fd0", 5.5)
    signs = [
        wings + f'<g transform="scale(-1 1)">{wings}</g>' + line("M0-12V20M-8-28 0-12 8-28", INK, 4.5),
        disc(0, 0, 22, GOLD) + "".join(turned(36 * i, 0, 0, line("M0-30V-40", GOLD, 6)) for i in range(10)),
        shape(maple, "#d85a10") + f'<g transform="scale(-1 1) translate(-.5)">{shape(maple, "#d85a10")}</g>'
        + line("M0-16V42", BROWN, 4),
        "".join(turned(60 * i, 0, 0, arm) for i in range(6)),
    ]
    waves = "".join(line(f"M8 {y}q10.5-9 21 0t21 0 21 0 21 0", BLUE, 6) for y in (116, 128))
    return [turned(0, 53, 62, sign) + waves for sign in signs]


def faces() -> list[tuple[str, str, str]]:
    """Return each face's index, the colour of that, and its picture, in the order of their numbers."""
    large = (8, 36, 84, 92)
    frame = line("M20 38H82V126H20Z", BLUE, 8) + line("M33 51H69V113H33Z", BLUE, 3)
    return [
        *((str(n), RED, suit(n)) for suit in (dots, bamboo, character) for n in range(1, 10)),
        *((name, RED, brushed(strokes, large, 8.5, INK)) for name, strokes in WINDS.items()),
        ("C", INK, brushed(RED_DRAGON, (10, 28, 82, 96), 12, RED)),
        ("F", INK, brushed(GREEN_DRAGON, (4, 32, 92, 98), 7, GREEN)),
        ("P", INK, frame),
        *((str(n), RED, picture) for n, picture in enumerate(flowers(), 1)),
        *((str(n), BLUE, picture) for n, picture in enumerate(seasons(), 1)),
    ]


def main() -> None:
    folder = Path(__file__).resolve().parent.parent / "assets" / "faces"
    for number, (index, color, picture) in enumerate(faces(), FIRST_FACE):
        corner = f'<g transform="translate(4 2.5) scale(1.4)">{line(INDEX[index], color, 3)}</g>'
        (folder / f"{number}.svg").write_text(
            '<svg xmlns="http://www.w3.org/2000/svg" width="100" height="136" viewBox="0 0 100 136" '
            f'stroke-linecap="round" stroke-linejoin="round">{picture}{corner}</svg>\n'
        )


if __name__ == "__main__":
    main()
