"""Outer space. A board covers the middle of a backdrop, so the interest is at the sides."""

from drawing import (
    BLUE,
    CREAM,
    NAVY,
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
    box,
    face,
    flat,
    line,
    oval,
    pair,
    shine,
    solid,
    sparkle,
    sprite,
    star,
    stick,
    wash,
)
from props import AN_ORANGE, BANANA, CHERRIES, PEAR, PINEAPPLE, STRAWBERRY, apple
from scenery import WHOLE, spots


def ringed(planet: str, colour: str) -> str:
    return stick("M-74 0A74 18 0 0 1 74 0", colour, 6, 1.6) + planet + stick("M-74 0A74 18 0 0 0 74 0", colour, 6, 1.6)


def rocket() -> str:
    flame = solid("M-16 52Q-22 90 0 124Q22 90 16 52Z", ORANGE) + flat("M-8 54Q-11 80 0 98Q11 80 8 54Z", YELLOW)
    hull = solid("M0-96C42-56 42 10 24 56H-24C-42 10-42-56 0-96Z", WHITE) + solid(
        "M0-96Q20-77 28-50Q0-58-28-50Q-20-77 0-96Z", RED
    )
    return (
        flame
        + pair(solid("M-30 6Q-62 30-56 74L-22 50Z", RED))
        + hull
        + solid(oval(0, -14, 24), STEEL)
        + solid(oval(0, -14, 18), SKY, 2)
        + at(0, -13, STRAWBERRY + at(0, 8, face(), 1.2), 0.32)
        + stick("M0 30V68", RED, 6)
    )


def astronaut() -> str:
    limbs = stick("M-16 44L-46 30M16 44L44 20M-10 66L-20 92M10 66L24 88", "#f0f0ff", 13, 2.4)
    return (
        limbs
        + solid(box(-22, 28, 44, 46, 14), WHITE)
        + solid(box(-11, 48, 22, 13), ORANGE, 2)
        + flat(oval(0, -4, 47), SKY, 0.4)
        + at(0, -4, sprite("hedgehog-happy"), 0.74)
        + line(oval(0, -4, 47), WHITE, 4)
        + shine("M-36-16Q-31-34-14-41")
    )


def saucer() -> str:
    lights = "".join(flat(oval(x, 20 - abs(x) / 9, 4.5), YELLOW) for x in (-42, -15, 15, 42))
    return (
        flat("M-26 28L-70 190H70L26 28Z", "#c8ffb0", 0.22)
        + flat(oval(0, -10, 36, 38), SKY, 0.45)
        + at(0, -14, PEAR + at(-3, 16, face(), 1.1), 0.6)
        + line(oval(0, -10, 36, 38), WHITE, 2.4)
        + solid(oval(0, 16, 64, 18), TEAL)
        + lights
        + at(0, 122, CHERRIES, 0.55, 16)
    )


def space() -> str:
    mist = "".join(
        flat(oval(x, y, round(rx * size), round(ry * size)), colour, 0.07)
        for x, y, rx, ry, colour in (
            (180, 330, 380, 240, PINK),
            (1120, 300, 340, 260, TEAL),
            (660, 110, 420, 130, PURPLE),
        )
        for size in (1, 0.75, 0.5)
    )
    dust = flat(
        "".join(oval(x, y, round(1 + vary * 1.6, 1)) for x, y, vary in spots(6, 170, (0, 0, 1280, 700))), WHITE, 0.8
    )
    stars = "".join(
        sparkle(x, y, round(6 + vary * 9), (WHITE, YELLOW, SKY)[x % 3])
        for x, y, vary in spots(7, 30, (0, 10, 1280, 640))
    )
    moon = wash("M0 800V690Q640 620 1280 690V800Z", "#ffe488", "#e8a440") + line(
        "M0 690Q640 620 1280 690", "#fff6c8", 4
    )
    craters = "".join(
        at(x, y, flat(oval(0, 0, 40, 12), "#c8842c") + flat(oval(2, 4, 33, 8), "#e8ac48"), 0.5 + vary * 0.7)
        for x, y, vary in spots(8, 11, (0, 705, 1280, 785))
    )
    stripes = line("M-14-37Q-30 0-14 37M10-38Q0 0 10 38M28-24Q26 0 28 24", "#1c7830", 6)
    melon = solid(oval(0, 0, 42), "#6cd04c") + stripes + shine("M-32-8Q-29-22-18-28")
    comet = line("M0 0L-150-36", PINK, 12, 0.35) + line("M0 0L-110-26", WHITE, 5, 0.6) + at(0, 0, star(), 0.45, 14)
    flag = stick("M0 0V-110", STEEL, 4) + solid(box(2, -110, 70, 48), CREAM) + at(37, -86, apple(), 0.42)
    return (
        wash(WHOLE, "#141450", NAVY, "#6438a8", "#b050b0")
        + mist
        + dust
        + stars
        + at(140, 130, ringed(at(0, -6, AN_ORANGE) + at(0, -4, face()), PINK), 1.55, -16)
        + at(1170, 110, melon, 1.5, 20)
        + at(1050, 60, solid(oval(0, 0, 18), BLUE))
        + at(720, 60, comet)
        + at(430, 70, BANANA, 0.8)
        + at(640, 380, ringed(solid(oval(0, 0, 42), PURPLE), SKY), 1.3, 12)
        + moon
        + craters
        + at(140, 440, rocket(), 1.25, 22)
        + at(1140, 350, saucer(), 1.25, -6)
        + at(90, 745, flag)
        + at(220, 670, astronaut(), 0.95, -6)
        + at(1160, 700, PINEAPPLE + at(-4, 16, face()), 1.2, -10)
        + at(1060, 745, solid("M-30 0C-34-26 0-34 10-22C30-26 36-8 32 0Z", "#b898e0"))
    )
