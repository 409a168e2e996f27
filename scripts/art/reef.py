"""The coral reef. A board covers the middle of a backdrop, so the interest is at the sides."""

from drawing import (
    BROWN,
    GOLD,
    GREEN,
    INK,
    LIME,
    ORANGE,
    PINK,
    PURPLE,
    RED,
    SKY,
    STEEL,
    TEAL,
    WHITE,
    YELLOW,
    at,
    face,
    flat,
    leaf,
    line,
    oval,
    pair,
    shade,
    shine,
    solid,
    star,
    stick,
    wash,
)
from props import BANANA, STRAWBERRY
from scenery import WHOLE, spots
from toys import turtle


def bubble(x: float, y: float, radius: float) -> str:
    return (
        flat(oval(x, y, radius), WHITE, 0.16)
        + line(oval(x, y, radius), WHITE, 1.8, 0.6)
        + flat(oval(x - radius / 3, y - radius / 3, radius / 5), WHITE)
    )


def fish(colour: str) -> str:
    fins = solid("M-26 0L-54-20Q-46 0-54 20Z", shade(colour, -0.15)) + solid(
        "M-14-20Q0-42 16-22Z", shade(colour, -0.15)
    )
    return (
        fins
        + solid(oval(0, 0, 35, 26), colour)
        + line("M-16-19Q-9 0-16 19M2-21Q10 0 2 21", WHITE, 6, 0.85)
        + flat(oval(20, -6, 6.5), WHITE)
        + flat(oval(21, -6, 3.8), INK)
        + line("M21 10Q27 12 30 6", INK, 2.2)
    )


def coral(colour: str) -> str:
    return stick(
        "M0 0V-120M0-34Q-52-40-54-98M-40-52Q-76-54-82-76M0-52Q46-56 48-118M38-72Q70-74 74-100M0-88Q-22-94-24-134M0-100Q20-108 20-146",
        colour,
        15,
        3,
    )


def seaweed(colour: str) -> str:
    return solid("M-8 0C-40-60 14-100-14-160S10-250-4-310C44-250 4-210 20-160S-4-70 12 0Z", colour) + line(
        "M2-10C-22-66 22-104 3-160S18-240 6-280", shade(colour, 0.4), 2.4
    )


def jellyfish() -> str:
    return (
        stick(
            "M-24 20q-10 16 0 30t-2 30M-8 22q10 18 0 34t2 34M8 22q-8 16 2 32t-2 28M24 20q10 16 0 28t4 26", PINK, 4, 1.8
        )
        + STRAWBERRY
        + at(0, 8, face())
    )


def octopus() -> str:
    arms = pair(stick("M-26 22Q-60 40-68 14T-84 8M-18 30Q-36 66-58 54M-7 32Q-8 66-24 72", PURPLE, 13, 3))
    return (
        arms
        + solid(oval(0, -4, 46, 44), "#ac68ec")
        + at(4, -48, leaf(), 1.1, -24)
        + stick("M0-46L-4-60", BROWN)
        + at(0, 8, face(), 1.4)
        + shine("M-33-12Q-30-28-16-35", 6)
    )


def submarine() -> str:
    portholes = "".join(
        solid(oval(x, y, 7.5), STEEL, 1.6) + solid(oval(x, y, 5), SKY, 1) for x, y in ((-16, 25), (4, 20), (20, 6))
    )
    return stick("M-6 10V-22H4", STEEL, 4, 1.6) + at(-48, 20, solid(oval(0, 0, 4, 14), RED, 1.8)) + BANANA + portholes


def reef() -> str:
    light = "".join(
        flat(f"M{x} 0h{wide}l{wide - 130} 720h-{2 * wide}Z", WHITE, 0.07)
        for x, wide in ((130, 70), (380, 110), (700, 60), (930, 120), (1220, 70))
    )
    surface = flat("M0 0H1280V26" + "q-40 22-80 0t-80 0" * 8 + "Z", WHITE, 0.3)
    far = flat(
        "M0 800V500Q60 420 130 500Q200 470 250 570Q420 620 520 590Q640 550 760 600Q940 610 1020 540Q1080 430 1160 490Q1230 400 1280 450V800Z",
        "#1c6cb8",
        0.7,
    )
    shoal = "".join(
        at(x, y, flat("M-10 0L-20-7V7ZM-12 0Q2-13 14 0Q2 13-12 0Z", "#c8f4ff", 0.4), 0.7 + vary)
        for x, y, vary in spots(1, 26, (260, 110, 1040, 420))
    )
    sand = wash("M0 800V690Q160 640 360 700T760 706T1280 670V800Z", "#ffe9ac", "#f0b86c")
    grains = line(
        "".join(f"M{x} {y}h{6 + round(vary * 16)}" for x, y, vary in spots(2, 34, (0, 725, 1280, 790))),
        "#cc9048",
        3,
        0.6,
    )
    weeds = "".join(
        at(x, y, seaweed(colour), size, flip=x % 20 == 0)
        for x, y, size, colour in (
            (20, 710, 1.25, GREEN),
            (70, 700, 0.85, TEAL),
            (270, 705, 0.7, LIME),
            (1010, 715, 0.8, TEAL),
            (1220, 700, 1.2, GREEN),
            (1270, 700, 0.9, LIME),
            (560, 730, 0.4, GREEN),
            (790, 725, 0.5, LIME),
        )
    )
    rocks = "".join(
        at(x, y, solid("M-60 0C-66-50-10-64 14-44C50-54 70-20 62 0Z", "#8478c8"), size)
        for x, y, size in ((50, 770, 1.3), (1240, 780, 1.25), (900, 735, 0.6))
    )
    corals = (
        at(170, 735, coral(PINK), 1.15)
        + at(1100, 740, coral(ORANGE), 1.1, flip=True)
        + at(400, 740, coral(YELLOW), 0.55)
        + at(690, 745, coral("#f4586c"), 0.5)
    )
    clam = (
        solid("M0 16C-60 10-50-44-22-36Q0-56 22-36C50-44 60 10 0 16Z", "#ffb4d4")
        + line("M0 10V-40M-6 10L-24-30M6 10L24-30", "#d8689c", 2)
        + solid(oval(0, 14, 42, 12), PINK)
        + solid(oval(0, 2, 13), WHITE, 2)
    )
    life = (
        at(130, 140, submarine(), 2, 14)
        + at(1160, 150, jellyfish(), 1.05, 10)
        + at(1060, 270, jellyfish(), 0.55, -12)
        + at(1140, 450, octopus(), 1.05, -6)
        + at(150, 350, fish(ORANGE))
        + at(215, 430, fish(YELLOW), 0.62)
        + at(120, 465, fish(PINK), 0.5)
        + at(640, 70, turtle(), 1, -8)
        + at(880, 560, fish(GOLD), 0.7, flip=True)
        + at(80, 745, star(ORANGE) + at(0, 4, face(), 0.8), 0.85, -14)
        + at(1190, 750, clam)
        + at(300, 765, star(PINK), 0.4, 20)
        + at(980, 770, star(PURPLE), 0.36)
    )
    bubbles = "".join(
        bubble(x, y, 4 + round(vary * 10))
        for area in ((10, 40, 270, 560), (1010, 40, 1270, 560))
        for x, y, vary in spots(area[0], 11, area)
    )
    return (
        wash(WHOLE, "#5ce0f0", "#22a8e0", "#1c78cc", "#2058b0")
        + light
        + surface
        + far
        + shoal
        + weeds
        + sand
        + grains
        + corals
        + rocks
        + bubbles
        + life
    )
