"""The things that the medals of Fruit Drop show. Each fits a disc with a radius of 50."""

import math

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
    RED,
    SKY,
    STEEL,
    WHITE,
    WOOD,
    YELLOW,
    at,
    box,
    cloud,
    face,
    flat,
    leaf,
    line,
    oval,
    pair,
    shine,
    solid,
    sparkle,
    spikes,
    sprite,
    star,
    stick,
)

CHERRIES, BANANA, GRAPES, AN_ORANGE, STRAWBERRY, PEAR, MELON, BERRIES, PINEAPPLE = (
    sprite(str(kind)) for kind in range(1, 10)
)
NINE = "M11-8C11 8-12 8-12-8S11-24 11-8Q12 20-8 18"


def ground(top: float, colour: str) -> str:
    half = round(math.sqrt(50**2 - top**2), 1)
    return flat(f"M{-half} {top}Q0 {top - 8} {half} {top}A50 50 0 0 1 {-half} {top}Z", colour)


def apple(colour: str = RED) -> str:
    return (
        stick("M0-22Q0-34-5-40", BROWN)
        + at(1, -29, leaf(), 0.85, -22)
        + solid("M0-23C16-36 42-26 40 4C38 30 18 46 0 39C-18 46-38 30-40 4C-42-26-16-36 0-23Z", colour, 3.6)
        + shine("M-30-2Q-29-14-19-18")
    )


def crown() -> str:
    tips = "".join(solid(oval(x, y, 6), GOLD) for x, y in ((-40, -20), (0, -34), (40, -20)))
    jewels = solid(oval(0, 6, 7, 9), RED, 2) + pair(solid(oval(-21, 10, 4.5), SKY, 2))
    return (
        solid("M-32 26L-40-18L-18-2L0-32L18-2L40-18L32 26Z", GOLD, 3.6)
        + tips
        + solid(box(-35, 22, 70, 12, 5), ORANGE)
        + jewels
    )


def rainbow() -> str:
    arc = "M{0} 20A{1} {1} 0 0 1 {1} 20"
    bands = "".join(
        line(arc.format(-radius, radius), colour, 7.4)
        for radius, colour in ((42, RED), (35, ORANGE), (28, YELLOW), (21, GREEN), (14, BLUE))
    )
    return at(
        0,
        -6,
        line(arc.format(-28, 28), INK, 41).replace("/>", ' stroke-linecap="butt"/>')
        + bands
        + pair(at(-28, 24, cloud(), 0.58)),
    )


def mallet() -> str:
    return stick("M0 0V46", WOOD, 7) + solid(box(-22, -14, 44, 26, 6), STEEL) + shine("M-14-7H4", 3)


def palm() -> str:
    fronds = pair("".join(at(0, 0, leaf(), 1.15, turn) for turn in (-58, 32, -12)))
    return (
        ground(22, BLUE)
        + solid("M-36 36Q0 8 36 36Q0 48-36 36Z", "#ffdc8c", 2)
        + stick("M-6 28Q-8 4 4-18", WOOD, 8)
        + at(4, -20, fronds + pair(solid(oval(-5, 5, 5.5), BROWN, 2)))
        + at(18, 31, star(PINK), 0.2, 15)
    )


def bridge() -> str:
    cables = line("M-50 6Q-34 0-25-28Q0 20 25-28Q34 0 50 6M-12-9V14M0-4V14M12-9V14M-38-2V14M38-2V14", "#6a0c14", 2.8)
    return (
        ground(24, BLUE)
        + line("M-14 37q5-4 10 0t10 0t10 0", WHITE, 2.4)
        + cables
        + pair(solid(box(-30, -34, 10, 66), RED))
        + solid(box(-51, 10, 102, 9), ORANGE)
        + at(0, -28, cloud(), 0.3)
    )


def snowman() -> str:
    hat = solid("M-20-26C-20-54 20-54 20-26Z", GREEN) + line("M-8-28Q-9-38-4-45M8-28Q9-38 4-45", "#1c7028", 3)
    return (
        ground(28, "#e4f4ff")
        + pair(stick("M-20 14L-42 0M-36 4L-37-6", BROWN, 3, 1.6))
        + solid(oval(0, 24, 26, 24), WHITE)
        + solid(oval(0, -14, 22, 20), WHITE)
        + hat
        + at(0, -13, face(), 0.75)
        + stick("M-17 3Q0 10 17 3M10 7L14 22", RED, 6, 2)
        + flat(oval(-2, 22, 2.8) + oval(-2, 33, 2.8), NAVY)
    )


def owl() -> str:
    eye = solid(oval(-14, -10, 14), CREAM, 2.4) + flat(oval(-13, -9, 7), INK) + flat(oval(-15, -12, 2.4), WHITE)
    body = solid("M-30-40L-14-30Q0-34 14-30L30-40C38-10 42 38 0 38S-38-10-30-40Z", "#b8743c")
    return (
        stick("M-42 38H42", BROWN, 5)
        + body
        + flat(oval(0, 20, 18, 15), CREAM)
        + line("M-10 16q3 5 6 0M4 16q3 5 6 0M-3 25q3 5 6 0", WOOD, 2)
        + pair(eye + solid("M-33 2Q-16 12-25 31Q-38 20-33 2Z", BROWN, 2.4) + stick("M-11 36V41", GOLD, 4, 1.6))
        + solid("M-5-1H5L0 9Z", GOLD, 2)
    )


def summit() -> str:
    flag = stick("M0-12V-48", CREAM, 2.6, 2) + solid("M2-48Q14-52 30-41Q16-36 2-31Z", RED, 2.6)
    return (
        solid("M-44 24L-26-2L-8 24Z", "#8c80dc")
        + flag
        + solid("M-36 34L0-18L42 28Q0 60-36 34Z", "#7464cc")
        + solid("M0-18L17 1L8-1L2 7L-5 0L-15 4Z", WHITE, 2.4)
        + ground(30, GREEN)
        + line("M-4 47Q20 36 2 29T6 14", CREAM, 4)
    )


def jam_jar() -> str:
    cloth = solid("M-24-42H24L27-30L35-17L20-20L10-14L0-20L-10-14L-20-20L-35-17L-27-30Z", WHITE)
    dots = flat(
        "".join(
            oval(x, y, 2.6) for x, y in ((-15, -36), (0, -36), (15, -36), (-22, -24), (-8, -23), (8, -23), (22, -24))
        ),
        RED,
    )
    return (
        solid(box(-31, -26, 62, 68, 14), "#d81c4c", 3.4)
        + solid(oval(2, 13, 21, 19), CREAM, 2)
        + at(2, 13, STRAWBERRY, 0.32)
        + shine("M-24-6V22", 3.6)
        + cloth
        + dots
        + stick("M-26-30H26", GOLD, 2, 1.4)
    )


def basket() -> str:
    fruit = (
        at(0, -24, PINEAPPLE, 0.6)
        + at(-24, -8, GRAPES, 0.5, -20)
        + at(26, -10, PEAR, 0.5, 18)
        + at(0, -2, apple(), 0.45)
    )
    weave = line("M-33 21H33M-30 31H30M-18 12L-15 40M0 12V41M18 12L15 40", BROWN, 2)
    return fruit + solid("M-38 8L-28 40Q0 45 28 40L38 8Z", WOOD) + weave + solid(box(-43, 3, 86, 10, 5), WOOD)


def plate() -> str:
    fork = stick("M-42 34V-10M-48-30V-16Q-42-6-36-16V-30M-42-30V-12", STEEL, 3, 2)
    knife = stick("M42 34V0", STEEL, 4, 2) + solid("M39 4V-32Q52-22 47 4Z", STEEL, 2.2)
    return (
        solid(oval(0, 0, 33), WHITE)
        + line(oval(0, 0, 24), SKY, 2.4)
        + at(0, 0, face(), 0.8)
        + fork
        + knife
        + sparkle(22, -30, 13, YELLOW)
    )


def robot() -> str:
    eyes = pair(flat(oval(-13, 0, 6, 7), "#7cffe0")) + line("M-8 13Q0 20 8 13", "#7cffe0", 3)
    return (
        stick("M0-22V-38", STEEL, 3, 2)
        + solid(oval(0, -41, 7), RED)
        + pair(solid(box(-46, -6, 14, 24, 5), ORANGE))
        + solid(box(-37, -25, 74, 60, 16), STEEL, 3.4)
        + solid(box(-28, -15, 56, 40, 11), NAVY, 2)
        + eyes
    )


def rivals() -> str:
    left = at(-21, 12, apple() + at(4, 8, face(), 1.15), 0.64, 10)
    right = at(22, 8, PEAR + at(-3, 18, face(), 1), 0.72, -10)
    return left + right + solid("M6-50L-12-24H-1L-6-6L13-32H2L12-50Z", YELLOW, 2.6)


def bird() -> str:
    body = solid("M-44-8L-24 0C-22-40 30-42 30-6C30 36-34 42-44-8Z", "#48acf8", 3.2) + flat(
        "M28 0C24 22 4 28-8 26Q4 2 28 0Z", CREAM
    )
    return (
        stick("M-6 26V38M8 25V38", ORANGE, 2.6, 1.6)
        + stick("M-32 39H32", BROWN, 4)
        + solid("M27-17L45-10L28-3Z", ORANGE, 2.4)
        + body
        + solid("M-24 4Q-8-8 2 4Q-6 22-24 4Z", BLUE, 2.4)
        + flat(oval(15, -14, 3.8, 4.6), INK)
        + flat(oval(14, -16, 1.4), WHITE)
        + at(41, 8, CHERRIES, 0.34)
    )


def calendar() -> str:
    sheet = solid(box(-36, -34, 72, 74, 8), WHITE) + solid("M-36-14V-26Q-36-34-28-34H28Q36-34 36-26V-14Z", RED)
    return (
        sheet
        + pair(stick("M-18-42V-28", STEEL, 4, 2))
        + at(0, 14, apple(LIME) + line("M-14-6H16L-4 28", "#1c4a10", 10), 0.56)
    )


def moon() -> str:
    crescent = solid("M4-42C-50-42-56 38 0 42Q26 42 39 20C0 32-22-14 4-42Z", YELLOW, 3.2)
    return (
        crescent
        + at(-19, 12, face(asleep=True), 0.66, 20)
        + at(22, -12, star(), 0.36, 12)
        + sparkle(34, -30, 7)
        + sparkle(40, 6, 5)
    )


def sun() -> str:
    return solid(spikes(12, 49, 34), ORANGE, 2.6) + solid(oval(0, 0, 31), YELLOW) + at(0, 2, face(), 1.05)
