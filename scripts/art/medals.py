"""Sets each emblem in a frame. The frame's shape and ribbon tell which part of the game the medal is from."""

from collections.abc import Iterator

from drawing import (
    BLUE,
    GOLD,
    GREEN,
    NAVY,
    ORANGE,
    PINK,
    PURPLE,
    RED,
    SKY,
    TEAL,
    WHITE,
    at,
    flat,
    line,
    oval,
    pair,
    polar,
    scallops,
    shade,
    shine,
    solid,
    spikes,
)
from emblems import EMBLEMS

# Each family has a rim, the rim's metal, a ribbon's colour, and the colour behind each of its emblems.
FAMILIES: tuple[tuple[str, str, str, dict[str, str]], ...] = (
    (
        scallops(16, 41.5, 10),
        GOLD,
        RED,
        {
            "first-pick": "#8fdc5c",
            "rising-star": "#4c48c8",
            "crowned": PURPLE,
            "orchard": SKY,
            "waterfall": "#58c4f4",
            "canyon": "#f0643c",
            "vineyard": "#8444c8",
            "island": "#7ce0f4",
            "bridge": "#ffd0a0",
            "glacier": "#4c9cf0",
            "market": NAVY,
            "full-marks": "#d82c58",
            "journeys-end": "#ffb4a0",
            "jam-maker": "#58ccb4",
        },
    ),
    (
        spikes(4, 47, 47),
        "#ff9c58",
        GREEN,
        {
            "big-bunch": "#ffdc64",
            "bumper-crop": TEAL,
            "clean-plate": "#f05c78",
            "top-banana": BLUE,
            "on-par": "#78d45c",
            "friendly-rival": "#7c58dc",
        },
    ),
    (
        spikes(16, 47, 40.5),
        "#ffdc48",
        BLUE,
        {"early-bird": "#ffc0b0", "apple-a-day": "#38b0e8", "many-moons": NAVY, "clear-day": SKY},
    ),
    (oval(0, 0, 44), "#f4586c", GOLD, {"second-wind": "#64d8c8", "long-runner": "#3858c8", "finish-line": "#ffc84c"}),
    (
        scallops(8, 40, 20),
        "#c4d4ec",
        PURPLE,
        {
            "perfect-match": "#e04450",
            "wise-turtle": "#58c8ec",
            "in-the-frame": "#64c858",
            "old-master": "#9c5ce0",
            "good-night": NAVY,
            "bright-spark": "#e8508c",
            "cloud-nine": "#58a8f8",
            "sharp-pencil": ORANGE,
            "good-catch": TEAL,
            "full-steam": PINK,
        },
    ),
)


def rays(radius: float) -> str:
    wedges = (
        "M0 0L{:g} {:g}L{:g} {:g}Z".format(*polar(radius, angle - 8), *polar(radius, angle + 8))
        for angle in range(0, 360, 36)
    )
    return flat("".join(wedges), WHITE, 0.18)


def medals() -> Iterator[tuple[str, str]]:
    for rim, metal, ribbon, members in FAMILIES:
        tails = pair(
            solid("M-28 16L-44 44L-31 43L-24 50.5L-6 26Z", ribbon, 2.2) + line("M-20 26L-31 42", WHITE, 2.6, 0.8)
        )
        for name, colour in members.items():
            disc = solid(oval(0, 0, 35), colour, 0) + rays(35) + line(oval(0, 0, 35.5), shade(metal, -0.55), 2)
            frame = tails + solid(rim, metal, 2.2) + shine("M-37-13Q-32-27-19-34.5", 2.4) + disc
            yield name, at(50, 48, frame + at(0, 0, EMBLEMS[name], 0.69))
