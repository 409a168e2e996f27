"""The things that the medals of the other games show. Each fits a disc with a radius of 50."""

from drawing import (
    BLUE,
    BROWN,
    CREAM,
    GOLD,
    GREEN,
    INK,
    LIME,
    NAVY,
    ORANGE,
    PINK,
    PURPLE,
    RED,
    SKY,
    STEEL,
    TEAL,
    WHITE,
    WOOD,
    YELLOW,
    at,
    box,
    cloud,
    face,
    flat,
    line,
    oval,
    pair,
    polar,
    shine,
    solid,
    star,
    stick,
)
from props import AN_ORANGE, BANANA, BERRIES, CHERRIES, GRAPES, MELON, NINE, STRAWBERRY


def shoe() -> str:
    upper = solid("M-34 18L-32-22Q-18-10-8-26C2-8 16-2 32 2Q46 6 44 18Z", RED, 3.2)
    wing = solid("M-14 2C-24-6-34-8-46-30C-52-16-46-12-44-10Q-50-2-39 2Q-36 12-14 2Z", WHITE, 2.6)
    return at(
        3,
        2,
        upper + line("M-5-10L2-14M3-3L9-8M12 2L17-3", WHITE, 3) + solid(box(-37, 15, 84, 13, 6), WHITE) + wing,
        1,
        -12,
    )


def cup() -> str:
    return (
        pair(stick("M-24-28H-40Q-42-2-18 2", GOLD, 5))
        + solid(box(-6, 8, 12, 20), GOLD)
        + solid(box(-23, 26, 46, 15, 4), BROWN)
        + solid("M-28-38H28C30 0 16 14 0 14S-30 0-28-38Z", GOLD, 3.4)
        + at(0, -14, star(WHITE), 0.32)
        + shine("M-21-30Q-21-14-17-6", 3.4)
    )


def tile(picture: str) -> str:
    return (
        solid(box(-21, -26, 46, 62, 7), GREEN) + solid(box(-24, -31, 46, 60, 7), "#fff6e0") + at(-1, -1, picture, 0.4)
    )


def turtle() -> str:
    shell = solid("M-38 16C-40-34 26-34 24 16Z", "#2c9c50", 3.2) + line(
        "M-16-8H2L8 4L0 15M-16-8L-22 4L-14 15M-16-8L-20-17M2-8L7-17M8 4H22M-22 4H-36", "#b8f08c", 2.4
    )
    head = solid(oval(32, -2, 17, 15), LIME) + at(33, -2, face(), 0.56)
    return (
        solid(box(-32, 14, 16, 20, 7), LIME)
        + solid(box(2, 14, 16, 20, 7), LIME)
        + shell
        + solid(box(-42, 12, 70, 9, 4), GOLD, 2.6)
        + head
    )


def sliding_frame() -> str:
    tiles = "".join(
        solid(box(x, y, 29, 29, 4), colour, 2) + at(x + 14.5, y + 14.5, fruit, 0.25)
        for x, y, colour, fruit in ((-30, -30, SKY, CHERRIES), (1, -30, CREAM, GRAPES), (-30, 1, PINK, BANANA))
    )
    return (
        solid(box(-38, -38, 76, 76, 7), WOOD)
        + flat(box(-31, -31, 62, 62, 4), "#5a3010")
        + tiles
        + line("M7 16H24M18 9L25 16L18 23", WHITE, 4)
    )


def palette() -> str:
    board = solid("M0-38C56-38 54 22 26 16C8 12 20 40-4 40C-56 40-60-38 0-38Z", "#f4c888", 3.2)
    paints = "".join(
        solid(oval(x, y, 8), colour, 2)
        for x, y, colour in ((22, -16, RED), (0, -23, YELLOW), (-22, -14, GREEN), (-28, 8, BLUE), (-12, 25, PURPLE))
    )
    return (
        board
        + paints
        + at(22, 20, stick("M0-6V30", RED, 5) + solid("M0-32C10-20 8-8 0-8S-10-22 0-32Z", TEAL, 2.4), 1, -40)
    )


def candle() -> str:
    smoke = line("M0-24Q-9-31 0-37T2-48", WHITE, 3, 0.8)
    return (
        stick("M28 30C48 30 46 10 32 18", GOLD, 3.4, 2)
        + smoke
        + line("M0-14V-22", INK, 3)
        + solid(box(-18, -15, 36, 48, 6), CREAM)
        + at(0, 8, face(asleep=True), 0.72)
        + solid("M-34 28H34Q30 42 0 42T-34 28Z", GOLD)
        + line("M22-32h10l-10 11h10M-36-18h7l-7 8h7", YELLOW, 2.8)
    )


def bulb() -> str:
    rays = "".join(
        "M{:g} {:g}L{:g} {:g}".format(*polar(36, angle), *polar(43, angle)) for angle in (-110, -75, -38, 38, 75, 110)
    )
    glass = solid("M-12 24C-12 10-28 6-28-12C-28-48 28-48 28-12C28 6 12 10 12 24Z", YELLOW, 3.2)
    return (
        at(0, -8, line(rays, WHITE, 4))
        + solid(box(-12, 22, 24, 21, 6), STEEL)
        + line("M-11 31H11M-9 37H9", NAVY, 2)
        + glass
        + at(0, -9, face(), 0.85)
    )


def pencil() -> str:
    grid = solid(box(-38, -36, 68, 68, 6), WHITE) + line("M-15-35V31M7-35V31M-37-13H29M-37 9H29", BLUE, 2.2)
    digits = at(-26, -24, line(NINE, NAVY, 7), 0.36) + line("M-6-29L-3-31V-18M-31-7H-22L-28 4", NAVY, 2.6)
    body = (
        solid(box(-9, -46, 18, 16, 5), PINK, 2.6)
        + solid("M-9-34H9V16H-9Z", GOLD, 2.6)
        + line("M0-32V15", ORANGE, 3)
        + solid("M-9 16H9L0 36Z", CREAM, 2.6)
        + flat("M-4 28H4L0 37Z", INK)
    )
    return grid + digits + at(18, 2, body, 1, 35)


def paddle() -> str:
    return (
        line("M-24-40V-24M24-40V-24M-33-24V-12M33-24V-12", WHITE, 3.4, 0.8)
        + at(0, -14, STRAWBERRY + at(0, 8, face(), 1.1), 0.66)
        + stick("M0 30V42", STEEL, 10)
        + stick("M-34 12Q-32 27-18 27H18Q32 27 34 12", GOLD, 8)
    )


def belt() -> str:
    wheels = "".join(solid(oval(x, 24, 7.5), STEEL, 2) + flat(oval(x, 24, 2), NAVY) for x in (-33, -11, 11, 33))
    return (
        at(-14, -32, cloud(), 0.36)
        + at(20, -36, cloud(), 0.24)
        + solid(box(-46, 12, 92, 24, 12), NAVY)
        + wheels
        + at(-29, -5, AN_ORANGE, 0.36, -14)
        + at(0, -7, MELON, 0.4)
        + at(30, -5, BERRIES, 0.36, 12)
    )
