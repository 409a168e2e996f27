#!/usr/bin/env python3
"""Draws the map's stops, its badges and the rabbit who walks it, into assets/pictures/map."""

import math
from dataclasses import dataclass
from pathlib import Path

FOLDER = Path(__file__).resolve().parent.parent / "assets" / "pictures" / "map"
INK, FUR, PINK = "#3a1a0a", "#fffaf2", "#ffa9b4"

# A stop's face is a light, a middle and a dark colour. Its number must stay readable on the middle one.
STOPS = {
    "won": ("#ff6f9c", "#d81b60", "#9c0f48"),
    "open": ("#58b4ff", "#146cd4", "#0c4596"),
    "next": ("#fff6b0", "#ffd22e", "#f09a00"),
    "locked": ("#f8f4ff", "#dcd4ee", "#a89cc8"),
}

# A stop's number is a picture, so that it can slide under a card or out of the window with its stop.
DIGITS = [
    "M50 17c-27 0-27 66 0 66s27-66 0-66z",
    "M36 30l17-13v66",
    "M31 32c4-22 40-19 37 4q-2 13-36 47h38",
    "M33 17h34L47 43c32-2 30 41 0 40q-11 0-16-8",
    "M61 83V17L27 65h46",
    "M66 17H38l-3 29c40-14 46 37 13 37q-11 0-17-8",
    "M61 17C41 22 31 42 31 62c0 28 39 28 39 1c0-24-33-25-39-3",
    "M30 17h40L43 83",
    "M50 46c-21 0-21-29 0-29s21 29 0 29c-26 0-26 37 0 37s26-37 0-37z",
    "M39 83C59 78 69 58 69 38c0-28-39-28-39-1c0 24 33 25 39 3",
]


def save(name: str, body: str) -> None:
    (FOLDER / f"{name}.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" width="100" height="100" viewBox="0 0 100 100" '
        f'stroke-linecap="round" stroke-linejoin="round">\n{body}\n</svg>\n')


def shape(path: str, fill: str, width: float = 2.2, edge: str = INK) -> str:
    return f'<path d="{path}" fill="{fill}" stroke="{edge}" stroke-width="{width}"/>\n'


def oval(x: float, y: float, rx: float, ry: float, fill: str, width: float = 0, more: str = "") -> str:
    return (f'<ellipse cx="{x:.1f}" cy="{y:.1f}" rx="{rx}" ry="{ry}" fill="{fill}" stroke="{INK}" '
            f'stroke-width="{width}" {more}/>\n')


def around(count: int, radius: float, index: float) -> tuple[float, float]:
    angle = 2 * math.pi * index / count
    return 50 + radius * math.sin(angle), 50 - radius * math.cos(angle)


def stop(colors: tuple[str, str, str], is_last: bool) -> str:
    """The face is 60 wide. That leaves room for the rosette of a place's last level."""
    light, middle, dark = colors
    body = ('<linearGradient id="face" gradientUnits="userSpaceOnUse" x1="0" y1="22" x2="0" y2="78">'
            f'<stop offset="0" stop-color="{light}"/><stop offset=".3" stop-color="{middle}"/>'
            f'<stop offset=".75" stop-color="{middle}"/><stop offset="1" stop-color="{dark}"/></linearGradient>\n')
    if is_last:
        body += shape("M30 70L14 92l12-1 5 7 15-20zM70 70l16 22-12-1-5 7-15-20z", "#e8304a", 2)
        body += "".join(oval(*around(14, 35, petal), 8.5, 8.5, "#ffc21e", 2) for petal in range(14))
        body += oval(50, 50, 37, 37, "#ffe27a")
    else:
        body += oval(50, 60, 37, 33, "#000", more='opacity=".22"') + oval(50, 55, 33, 33, "#d9b382", 2.4)
    return (body + oval(50, 50, 33, 33, "#fff", 2.4) + oval(50, 50, 27.5, 27.5, "url(#face)")
            + shape("M31 38q5-9 14-11", "none", 3.4, "#fff"))


def star(fill: str, edge: str, scale: float = 1, width: float = 8) -> str:
    corners = (around(10, scale * (26 if corner % 2 else 46), corner) for corner in range(10))
    return shape("M" + "L".join(f"{x:.1f} {y + 3:.1f}" for x, y in corners) + "Z", fill, width, edge)


@dataclass
class Pose:
    """The limbs are turned by these many degrees. A rabbit who walks looks `turn` to the side."""
    arms: tuple[int, int] = (18, -18)
    legs: tuple[int, int] = (0, 0)
    ears: tuple[int, int] = (-10, 14)
    turn: int = 0
    eyes_shut: bool = False


def turned(degrees: int, x: int, y: int, body: str) -> str:
    return f'<g transform="translate({x} {y}) rotate({degrees})">\n{body}</g>\n'


def rabbit_face(pose: Pose) -> str:
    eyes = (shape("M38 46q3-5 7 0M55 46q4-5 7 0", "none", 2.4) if pose.eyes_shut else
            "".join(oval(x, 45, 3, 4, INK) + oval(x - 0.8, 43.4, 1.2, 1.3, "#fff") for x in (42, 58)))
    return (f'<g transform="translate({pose.turn} 0)">\n' + eyes + oval(36.5, 51, 3.6, 2.5, PINK)
            + oval(63.5, 51, 3.6, 2.5, PINK) + shape("M45.5 52q4.5 2 9 0q-.5 6-4.5 6t-4.5-6z", "#b8203c", 1.4)
            + shape("M48.5 53h3v2.2h-3z", "#fff", 0) + shape("M47.5 48.5h5L50 51z", "#f06880", 1.2) + "</g>\n")


def rabbit(pose: Pose) -> str:
    ear = shape("M-4 0C-10-12-7-27 0-27S10-12 4 0Z", FUR) + shape("M0-5C-4-12-3-21 0-21S4-12 0-5Z", PINK, 0)
    arm = shape("M0 0v13", "none", 9.5) + shape("M0 0v13", "none", 5.4, FUR)
    leg = shape("M0 0v9", "none", 10) + shape("M0 0v9", "none", 6, FUR) + oval(pose.turn / 2, 12, 7, 4.2, "#e8482c", 2.2)
    pack = (f'<g transform="translate({-2 * pose.turn - 5} 0)">' + turned(-28, 36, 60, shape(
        "M0-8l-5-7M0-8v-9M0-8l5-7", "none", 3.5, "#2f9a35") + shape("M-4-8h8L0 10z", "#ff8a1e", 1.8))
        + shape("M39 59h20v22H38q-7 0-7-8v-6q0-8 8-8z", "#c47a34") + "</g>\n")
    return (pack + turned(pose.legs[0], 44, 81, leg) + turned(pose.legs[1], 56, 81, leg)
            + turned(pose.arms[0], 39, 65, arm) + turned(pose.arms[1], 61, 65, arm)
            + shape("M40 60h20q5 12 3 24q-13 5-26 0q-2-12 3-24z", "#2f86e8")
            + shape(f"M{45 + pose.turn / 2} 74h10q0 7-5 7t-5-7z", "#8cc8ff", 1.4)
            + shape(f"M38 58h24q0 6-{12 - pose.turn / 2} 13Q38 64 38 58z", "#ffcf2e", 2)
            + shape("M50 29c14 0 19 9 21 19c1 10-10 13-21 13s-22-3-21-13c2-10 7-19 21-19z", FUR) + rabbit_face(pose)
            + turned(pose.ears[0], 42, 30, ear) + turned(pose.ears[1], 58, 30, ear)
            + shape("M24 37q26-17 52 0q-26 3-52 0z", "#f7d070") + shape("M38 32q1-10 12-10t12 10q-12 3-24 0z", "#f7d070")
            + shape("M39.5 30.5q10.5 2.5 21 0", "none", 3, "#e8304a"))


def main() -> None:
    for name, colors in STOPS.items():
        save(f"stop-{name}", stop(colors, False))
        save(f"last-stop-{name}", stop(colors, True))
    save("ring", oval(50, 50, 48, 48, "#fff27a", 3))
    save("star-full", star("#ffd21e", INK) + shape("M34 45l10-3 5-11", "none", 6, "#fff8c8"))
    save("star-hollow", star("#ffd21e", INK) + star("#6a4424", "#6a4424", 0.52, 3))
    save("star-empty", star("#9a8c88", "#54443c"))
    save("crown", shape("M18 82L8 30l24 18 18-32 18 32 24-18-10 52z", "#ffd21e", 7) + oval(50, 63, 9, 9, "#e8304a", 3))
    save("padlock", shape("M32 48V32a18 18 0 0 1 36 0v16", "none", 19) + shape("M32 48V32a18 18 0 0 1 36 0v16", "none", 8, "#eee")
         + shape("M24 44h52q8 0 8 8v32q0 8-8 8H24q-8 0-8-8V52q0-8 8-8z", "#c9a66a", 7) + shape("M50 62v13", "none", 11))
    for digit, strokes in enumerate(DIGITS):
        save(f"digit-{digit}", shape(strokes, "none", 15, "#fff"))
    save("arrow-left", shape("M62 16L28 50l34 34", "none", 18, "#fff"))
    save("arrow-right", shape("M38 16l34 34-34 34", "none", 18, "#fff"))

    save("rabbit-stand", rabbit(Pose()))
    save("rabbit-wave", rabbit(Pose(arms=(18, -125), ears=(-14, 24))))
    save("rabbit-cheer", rabbit(Pose(arms=(122, -122), legs=(14, -14), ears=(-22, 22), eyes_shut=True)))
    for step, swing in enumerate((32, -20)):
        walking = rabbit(Pose((20 + swing, -20 - swing), (swing, -swing), (-26 + swing // 4, -8 + swing // 4), 4))
        save(f"rabbit-right-{step}", walking)
        save(f"rabbit-left-{step}", f'<g transform="translate(100 0) scale(-1 1)">\n{walking}</g>')


if __name__ == "__main__":
    main()
