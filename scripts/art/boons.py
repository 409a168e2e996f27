"""The badges of a Marathon's boons and twists, by their ids. The game draws a boon's own kind on top."""

from collections.abc import Iterator

from drawing import (
    BLUE,
    BROWN,
    CREAM,
    GOLD,
    GREEN,
    LIME,
    NAVY,
    ORANGE,
    PINK,
    PURPLE,
    RED,
    SKY,
    TEAL,
    WHITE,
    WOOD,
    YELLOW,
    at,
    box,
    face,
    flat,
    leaf,
    line,
    oval,
    pair,
    polar,
    scallops,
    shine,
    solid,
    sparkle,
    spikes,
    sprite,
    stick,
)
from medals import rays
from props import apple, basket, bridge, jam_jar, plate, rainbow
from toys import shoe

HEART = "M0 42C-58 4-46-38-21-38Q-6-38 0-22Q6-38 21-38C46-38 58 4 0 42Z"


def pot_of_gold() -> str:
    coins = "".join(solid(oval(x, y, 11), GOLD, 2.4) for x, y in ((0, -26), (-15, -18), (15, -18), (-24, -9), (24, -9)))
    pot = solid("M-30-6C-52 20-34 42 0 42S52 20 30-6Z", "#50507c") + solid(box(-38, -12, 76, 13, 6), "#6c6c9c")
    return coins + pot + shine("M-28 12Q-30 24-20 31", 3.5) + sparkle(36, -32, 9) + sparkle(-36, -34, 6)


def sprout() -> str:
    leaves = at(0, -8, leaf(), 1.25, -32) + at(0, 2, leaf(LIME), 1.1, 28, flip=True)
    return (
        stick("M0 30V-10", GREEN, 5)
        + leaves
        + solid("M-24 18H24L18 46H-18Z", "#d86c3c")
        + solid(box(-28, 12, 56, 11, 4), "#e88450")
    )


def seed_packet() -> str:
    paper = solid(box(-32, -42, 64, 84, 6), CREAM) + solid(box(-32, -42, 64, 17, 5), GREEN)
    return at(0, 0, paper + at(0, 8, sprite("pod"), 0.6), 1, -8)


def fireworks() -> str:
    def spray(colour: str) -> str:
        spokes = ("M{:g} {:g}L{:g} {:g}".format(*polar(11, turn), *polar(26, turn)) for turn in range(0, 360, 36))
        return line("".join(spokes), colour, 5) + flat(oval(0, 0, 5), WHITE)

    return at(-10, -12, spray(YELLOW), 1.25) + at(26, 24, spray(PINK), 0.75) + at(-28, 32, spray(SKY), 0.45)


def flower() -> str:
    return solid(scallops(7, 32, 14), PINK) + solid(oval(0, 0, 22), YELLOW) + at(0, 0, face(asleep=True), 0.8)


def clover() -> str:
    leaves = "".join(at(*polar(21, turn), solid(HEART, GREEN, 5), 0.54, turn) for turn in (0, 120, 240))
    return stick("M0 0Q-2 30 10 44", GREEN, 4) + leaves


def salad() -> str:
    fruit = at(-24, -12, sprite("2"), 0.52) + at(24, -12, sprite("3"), 0.52) + at(0, -14, sprite("4"), 0.52)
    return fruit + solid("M-46 0H46Q42 38 0 38T-46 0Z", WHITE) + line("M-36 14H36", BLUE, 5)


def ladder() -> str:
    rungs = stick("".join(f"M-16 {y}H16" for y in (-28, -9, 10, 29)), WOOD, 5)
    return at(-6, 0, rungs + stick("M-17-42V42M17-42V42", WOOD, 6), 1, 12) + at(32, -28, apple(), 0.4)


def roots() -> str:
    threads = stick("M0-4V42M0 6Q-18 10-24 34M0 6Q18 10 24 34M0-2Q-28-2-40 14M0-2Q28-2 40 14", WOOD, 4.5)
    return threads + pair(at(0, -16, leaf(), 1.05, -38)) + solid(oval(0, -8, 13), RED)


def last_bite() -> str:
    core = solid("M-20-20Q-4 2-20 24H20Q4 2 20-20Z", CREAM) + pair(flat(oval(-4, 2, 2, 4), BROWN))
    ends = solid("M-32-16Q-26-38 0-30Q26-38 32-16Z", RED) + solid("M-32 22Q-22 46 0 39Q22 46 32 22Z", RED)
    return stick("M0-30L3-43", BROWN, 3) + at(3, -38, leaf(), 0.6, -16) + core + ends


def tree() -> str:
    crown = at(0, -14, solid(scallops(8, 29, 13), GREEN))
    fruit = "".join(solid(oval(x, y, 6), RED, 2) for x, y in ((-14, -20), (12, -26), (6, -4)))
    return solid("M-7 8H7L11 46H-11Z", BROWN) + crown + fruit


# Each badge has its colour and its emblem.
BOONS = {
    "delicacy": (PURPLE, at(0, 2, solid(HEART, "#ffd0e0"), 1.12)),
    "glut": (BLUE, solid(scallops(10, 42, 15), WHITE) + at(36, -36, stick("M-9 0H9M0-9V9", LIME, 6))),
    "sweet-tooth": (PINK, at(0, 0, pair(solid("M-30 0L-56-18V18Z", YELLOW)) + solid(oval(0, 0, 39), CREAM), 1, -35)),
    "double-rainbow": (SKY, at(-14, -14, sprite("rainbow"), 0.74) + at(16, 16, sprite("rainbow"), 0.74)),
    "pot-of-gold": (GREEN, at(0, -24, rainbow(), 0.8) + at(0, 12, pot_of_gold(), 0.86)),
    "green-fingers": (YELLOW, sprout()),
    "seed-packet": (ORANGE, seed_packet()),
    "fireworks": (NAVY, fireworks()),
    "late-bloomer": (NAVY, flower()),
    "second-life": (TEAL, solid(HEART, RED) + at(0, -4, face())),
    "best-friends": (
        SKY,
        at(-21, 0, apple(LIME) + at(0, 10, face()), 0.66, -10) + at(21, 4, apple() + at(0, 10, face()), 0.66, 10),
    ),
    "clover": (YELLOW, clover()),
    "big-basket": (TEAL, basket()),
    "jam-jar": (LIME, jam_jar()),
    "fruit-salad": (ORANGE, salad()),
    "ladder": (BLUE, ladder()),
    "deep-roots": (BROWN, roots()),
    "head-start": (PURPLE, shoe()),
    "last-bite": (GREEN, last_bite()),
    "snowball": (
        BLUE,
        line("M-46-14H-30M-48 2H-34M-44 18H-30", WHITE, 5) + solid(oval(8, 2, 36), WHITE) + at(10, 2, face()),
    ),
    "long-bridge": (PINK, bridge()),
    "tall-tree": (SKY, tree()),
    "tidy-table": (PURPLE, plate()),
}

TWISTS = {
    "frost": at(0, 0, sprite("5"), 0.7) + at(0, 0, sprite("ice"), 0.9),
    "crates": at(0, 0, sprite("crate"), 0.86, -8),
    "lost-hedgehogs": sprite("hedgehog-worried"),
    "sixth-kind": sprite("6"),
}


def badges() -> Iterator[tuple[str, str]]:
    for name, (colour, emblem) in BOONS.items():
        frame = solid(box(-48, -48, 96, 96, 26), GOLD, 2.2) + solid(box(-42.5, -42.5, 85, 85, 21), colour, 1.6)
        yield f"boon-{name}", at(50, 50, frame + rays(41) + at(0, 0, emblem, 0.78))
    for name, emblem in TWISTS.items():
        frame = solid(spikes(12, 48, 39), RED, 2.2) + solid(oval(0, 0, 35), NAVY, 1.6)
        yield f"boon-{name}", at(50, 50, frame + at(0, 0, emblem, 0.62))
