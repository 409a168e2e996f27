"""The autumn wood. A board covers the middle of a backdrop, so the interest is at the sides."""

from drawing import (
    BROWN,
    CREAM,
    GOLD,
    INK,
    ORANGE,
    RED,
    WHITE,
    YELLOW,
    at,
    face,
    flat,
    line,
    oval,
    pair,
    scallops,
    shade,
    solid,
    sprite,
    wash,
)
from kinds import mushroom, pumpkin
from props import PEAR, apple, owl
from scenery import WHOLE, spots


def maple_leaf(colour: str) -> str:
    shape = "M0 14L-14 12L-11 7L-22-3L-17-5L-19-14L-8-9L-9-19L-4-17L0-26L4-17L9-19L8-9L19-14L17-5L22-3L11 7L14 12Z"
    return solid(shape, colour, 2) + line("M0 23V-14M0 7L-12-4M0 7L12-4", shade(colour, -0.5), 1.6)


def tree(colour: str) -> str:
    trunk = solid(
        "M-56 0Q-30-30-32-200L-96-300L-70-312L-10-250L10-340L40-330L28-240L84-300L102-280L34-190Q30-30 62 0Z", BROWN, 4
    )
    bark = line("M-14-30Q-8-70-14-110M14-60Q18-90 12-130", "#5c3012", 3)
    boughs = "".join(
        at(
            x,
            y,
            solid(scallops(11, 84, 27), shade(colour, tone), 3.4)
            + line("M-44-20q10 14 24 4M4-44q12 12 24 0M10 22q12 12 26 0M-36 34q10 10 20 2", shade(colour, -0.25), 3),
            size,
        )
        for x, y, size, tone in (
            (0, -520, 1.25, -0.1),
            (-110, -440, 1.05, -0.05),
            (112, -440, 1.05, -0.05),
            (-90, -345, 0.85, 0.05),
            (96, -345, 0.85, 0.05),
            (0, -415, 1.05, 0.12),
        )
    )
    return trunk + bark + boughs


def fox() -> str:
    tail = solid("M16 44C80 60 92 0 66-26C62 4 40 10 20 14Z", ORANGE) + solid(
        "M66-26C78-14 82 2 79 14L71 6L66 12L60-6Q65-14 66-26Z", WHITE, 2.4
    )
    body = (
        solid("M-28 52C-36 20-22-4 0-4S36 20 28 52Z", ORANGE)
        + flat(oval(0, 24, 13, 22), CREAM)
        + pair(solid(oval(-14, 51, 11, 6), BROWN, 2.4))
    )
    head = pair(solid("M-34-30L-34-68L-6-48Z", ORANGE) + flat("M-29-42V-58L-17-49Z", INK)) + solid(
        "M0-52C24-52 36-38 44-18Q22 6 0 6T-44-18C-36-38-24-52 0-52Z", ORANGE
    )
    return (
        tail
        + body
        + head
        + pair(flat("M-40-17Q-14-24 0-4V4Q-22 4-40-17Z", CREAM))
        + at(0, -24, pair(flat(oval(-15, 0, 3.6, 4.6), INK)))
        + flat(oval(0, -6, 5, 3.6), INK)
    )


def autumn() -> str:
    colours = (RED, ORANGE, GOLD, "#e85c28")
    sky = (
        wash(WHOLE, "#7cb8f0", "#ffdcb0", "#ffb070", "#ffb070")
        + flat(oval(640, 400, 190), WHITE, 0.2)
        + flat(oval(640, 400, 130), WHITE, 0.25)
        + flat(oval(640, 400, 84), "#fff4c0")
    )
    clouds = "".join(
        at(
            x,
            y,
            flat("M-30 18C-52 18-50-10-32-9C-32-28-8-32 0-19C10-32 34-24 31-7C52-8 52 18 31 18Z", WHITE, 0.85),
            size,
        )
        for x, y, size in ((440, 70, 1.5), (830, 120, 1.9), (560, 220, 1))
    )
    geese = line(
        "".join(f"M{650 + 26 * step} {40 + 12 * abs(step - 2)}q7-8 12 1q5-9 12-1" for step in range(5)), "#6a4a68", 2.4
    )
    hills = flat("M0 800V420Q200 330 420 420T860 410T1280 390V800Z", "#d890a0") + wash(
        "M0 800V480Q260 420 560 480T1280 460V800Z", "#eca860", "#d88840"
    )
    copse = "".join(
        at(x, y, line("M0 0V-30", BROWN, 6) + solid(oval(0, -46, 22, 30), colours[x % 4], 2), 0.7 + vary / 2)
        for x, y, vary in spots(3, 22, (180, 490, 1100, 530))
    )
    grass = wash("M0 800V570Q300 520 640 560T1280 550V800Z", "#c4cc50", "#78a038") + wash(
        "M420 800Q700 680 600 620T660 560H690Q640 590 720 630T860 800Z", "#ffe4b0", "#ecbc78"
    )
    fallen = "".join(
        at(x, y, maple_leaf(colours[x % 4]), 0.5 + vary / 4, round(vary * 360))
        for x, y, vary in spots(4, 30, (0, 610, 1280, 790))
    )
    falling = "".join(
        at(x, y, maple_leaf(colours[x % 4]), 0.6 + vary / 2, round(vary * 360))
        for x, y, vary in spots(5, 14, (200, 30, 1080, 500))
    )
    hollow = solid(oval(0, 0, 30, 40), "#4a2410") + at(0, 4, owl(), 0.62)
    apples = "".join(
        at(x, y, apple(), 0.42)
        for x, y in ((1110, 130), (1200, 80), (1180, 220), (1070, 270), (1255, 180), (1250, 300))
    )
    cottage = pumpkin() + solid("M-8 42V22Q0 12 8 22V42Z", BROWN, 1.6) + pair(solid(oval(-22, 10, 5.5), YELLOW, 1.6))
    life = (
        at(1150, 660, cottage, 2.1)
        + at(1020, 745, pumpkin(), 0.8)
        + at(190, 690, fox(), 1.25)
        + at(50, 735, mushroom(), 0.9, -8)
        + at(105, 765, mushroom(), 0.5, 10)
        + at(340, 745, sprite("hedgehog-happy") + at(14, -48, maple_leaf(RED), 0.9, 20), 0.8)
        + at(1250, 765, mushroom(), 0.55)
        + at(920, 700, PEAR + at(-3, 18, face(asleep=True)), 0.75, 12)
    )
    return (
        sky
        + clouds
        + geese
        + hills
        + copse
        + grass
        + at(90, 640, tree("#f0642c"))
        + at(90, 490, hollow)
        + at(1190, 620, tree(GOLD), flip=True)
        + apples
        + fallen
        + falling
        + life
    )
