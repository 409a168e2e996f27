"""The nine kinds of the vegetables theme, and those of the sweets theme. Each fills a box of 100."""

import math

from drawing import (
    BLUE,
    CREAM,
    GOLD,
    GREEN,
    LIME,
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
    flat,
    leaf,
    line,
    oval,
    pair,
    polar,
    scallops,
    shine,
    solid,
    stick,
)


def carrot() -> str:
    tops = "".join(at(0, -24, leaf(), size, turn) for size, turn in ((0.85, -132), (0.85, -48), (0.95, -90)))
    root = solid("M0-28C14-28 21-22 19-8C17 12 9 40 3 52Q0 56-3 52C-9 40-17 12-19-8C-21-22-14-28 0-28Z", ORANGE, 3.2)
    rings = line("M18-6H8M-14 10H-4M11 22H3M-7 35H-2", "#c4540a", 2.4)
    return at(-1, 1, tops + root + rings + shine("M-11-18Q-13-12-11-2"), 1.02, 38)


def aubergine() -> str:
    body = solid("M12-28C22-36 40-24 35-8C30 16 16 42-14 43C-42 44-50 14-28 2C-10-7 2-14 12-28Z", "#8436cc", 3.2)
    cap = solid("M27-35C14-38 5-30 1-18L14-22L15-9L25-18L35-6C43-18 40-31 27-35Z", GREEN)
    return at(
        0,
        0,
        flip=True,
        picture=body
        + stick("M29-33Q31-40 38-43", GREEN, 5)
        + cap
        + shine("M-31 19Q-29 11-19 7", 5.5)
        + flat(oval(-9, 3, 2.3), WHITE, 0.8)
        + line("M20 14Q12 32-4 36", "#c48cf5", 2.6, 0.7),
    )


def corn() -> str:
    cob = solid("M0-52C13-52 19-30 19 0S12 40 0 40S-19 30-19 0S-13-52 0-52Z", "#ffd42e", 3.2)
    rows = "".join(
        f"M{-half} {y}Q0 {y + 5} {half} {y}"
        for y, half in ((-40, 11), (-29, 15), (-18, 17), (-7, 18), (4, 18), (15, 16))
    )
    kernels = line(rows + "M-3-50Q-9-10-6 30M3-50Q9-10 6 30", "#cc8508", 1.8)
    husk = solid("M3 46C-22 46-26 20-24 6Q-24-4-32-12C-12-10 4 14 3 46Z", GREEN) + line("M-4 38Q-13 22-18 3", LIME, 2)
    return at(0, 0, cob + kernels + shine("M-10-35L-12-21", 3.6) + stick("M0 44V52", GREEN, 6) + pair(husk), 1, 32)


def mushroom() -> str:
    stalk = solid("M-13 2C-13 16-20 26-19 35C-17 47 17 47 19 35C20 26 13 16 13 2Z", CREAM, 3.2)
    cap = solid("M0-41C28-41 46-16 45 1C44 16-44 16-45 1C-46-16-28-41 0-41Z", "#a85c30", 3.2)
    spots = oval(-22, -17, 8, 7) + oval(6, -27, 7, 5.5) + oval(27, -9, 7.5, 7) + oval(1, -3, 7, 6) + oval(-32, 1, 4, 3)
    return (
        stalk
        + flat("M-12 12H12L13 20Q0 23-13 18Z", WOOD, 0.55)
        + cap
        + flat(spots, "#f4d4a4")
        + shine("M-37-10Q-34-22-26-29", 3.4)
    )


def broccoli() -> str:
    stalk = solid("M-24 2Q-10 20-13 40Q0 48 13 40Q10 20 24 2Z", "#b8e468", 3.2) + line(
        "M-7 10L-3 26M8 10L4 22", GREEN, 2.4
    )
    tuft = solid(scallops(7, 17, 9), "#2fa83c") + line("M-9-5Q-8-10-3-10M3 3Q7 0 10 4M-7 7Q-4 4-1 8", "#9be86a", 2.2)
    return stalk + at(0, -23, tuft, 1.12) + at(-24, -5, tuft) + at(24, -5, tuft) + at(0, -2, tuft, 0.82, 20)


def onion() -> str:
    bulb = solid(
        "M-4-30L-9-44L0-38L7-46L5-30C12-18 39-12 39 12C39 30 20 39 0 39S-39 30-39 12C-39-12-12-18-4-30Z", "#fbe6b8", 3.2
    )
    veins = pair(line("M-2-24C-10-8-24-2-24 14Q-23 29-10 37M-1-20Q-13 14-3 38", "#d0a050", 2))
    return stick("M0 38V45M-6 38L-11 44M6 38L11 44", CREAM, 2.2, 2) + bulb + veins + shine("M-31 11Q-30 2-22-4")


def chilli() -> str:
    body = solid("M8-22C14-34 38-30 38-12C38 22 6 50-41 38Q-48 35-41 31C-12 24 2 4 8-22Z", "#ee1f30", 3.2)
    cap = solid("M6-20C8-36 36-38 40-15Q33-20 29-15Q24-23 18-18Q13-24 6-20Z", GREEN)
    return (
        body
        + stick("M24-29Q27-42 13-43", GREEN, 4.6)
        + cap
        + shine("M15-9Q11 6 2 16")
        + flat(oval(-5, 23, 2), WHITE, 0.8)
    )


def pumpkin() -> str:
    ribs = pair(solid(oval(-22, 10, 24, 29), "#ff9420")) + pair(solid(oval(-12, 10, 19, 32), "#ff9420", 2.4))
    return (
        ribs
        + solid(oval(0, 11, 14, 32), "#ffa226", 2.4)
        + solid("M-7-19Q-5-32-10-38L2-42Q8-32 7-19Q0-15-7-19Z", "#5c9c34")
        + at(7, -25, leaf(), 0.8, -18)
        + shine("M-39 6Q-38-3-33-8", 3.8)
        + shine("M-6 0Q-6-6-4-10", 3.4)
    )


def radish() -> str:
    tops = at(0, -12, leaf(), 1.1, -138) + at(0, -12, leaf(), 1.1, -42) + at(0, -12, leaf(LIME), 1.05, -90)
    shape = "M0-17C18-17 29-6 29 8C29 26 8 32 2 47Q0 50-2 47C-8 32-29 26-29 8C-29-6-18-17 0-17Z"
    tip = flat("M-20 25Q0 33 20 25C12 32 5 38 1 48C-5 38-12 32-20 25Z", "#fff4f8")
    return at(
        0, 0, tops + solid(shape, "#f02c88") + tip + line(shape, "#52062c", 3.2) + shine("M-20 6Q-19-4-10-8"), 1, -16
    )


def wrapped_sweet() -> str:
    twist = solid("M-20 0L-46-20Q-53-12-48-6Q-54 0-48 6Q-53 12-46 20Z", "#ff6a78") + line(
        "M-30-3L-42-9M-30 3L-42 9", "#b81c34", 2
    )
    stripes = line("M-12-17Q-2 0-10 18M6-19Q16 0 8 19", WHITE, 5.5, 0.9)
    return at(
        0,
        0,
        pair(twist) + solid(oval(0, 0, 27, 22), RED) + stripes + line(oval(0, 0, 27, 22), "#4a0610", 3.2),
        0.92,
        -42,
    )


def chocolate() -> str:
    squares = "".join(solid(box(x, y, 17, 15), "#9c5a2c", 1.6) for x in (-19, 2) for y in (-39, -20))
    wrapper = solid(box(-26, 2, 52, 42, 3), BLUE) + solid("M-28-4L-12 1L0-5L14 0L28-6L27 10L-27 15Z", "#e4ecf8")
    return at(
        0,
        0,
        solid(box(-24, -44, 48, 60, 4), "#6c3818") + squares + wrapper + solid(oval(0, 28, 14, 7), GOLD, 2),
        0.95,
        18,
    )


def lollipop() -> str:
    spiral = "M" + "L".join("{:g} {:g}".format(*polar(step * 0.56, step * 18)) for step in range(50))
    disc = solid(oval(0, 0, 32), "#ff5ca0") + line(spiral, "#fff2a8", 5.6) + line(oval(0, 0, 32), "#560a2c", 3.2)
    return stick("M0 0L-33 41", CREAM, 6.5) + at(11, -13, disc + shine("M-24-9Q-21-19-11-24", 3.4))


def ice_cream() -> str:
    cone = solid("M-22-2L-3 45Q0 50 3 45L22-2Z", "#f4bc64") + line(
        "M-16 12L7 33M-6 4L13 20M16 12L-7 33M6 4L-13 20", "#b8701c", 2
    )
    scoop = solid("M-26-10C-32-52 32-52 26-10C36 0 24 10 16 4Q9 14 1 5Q-8 13-15 4C-24 10-36 0-26-10Z", "#8cf0c4", 3.2)
    chips = line("M4-28l3 1M14-18l1 3M-2-14l3-1M-16-8l2 1M12-5l2-1", "#5a3018", 3.6)
    return at(0, -2, cone + scoop + chips + shine("M-18-20Q-16-30-8-33"), 1.02, -10)


def jelly_bear() -> str:
    colour = "#48cc3c"
    limbs = pair(
        solid(oval(-18, -35, 10), colour) + solid(oval(-18, 35, 13, 11), colour) + solid(oval(-25, 6, 11, 9), colour)
    )
    head = (
        solid(oval(0, -20, 24, 20), colour)
        + flat(oval(0, -13, 9, 7), "#c8fa9c")
        + flat(oval(0, -16, 3.4, 2.5), "#124410")
    )
    return (
        limbs
        + solid(oval(0, 17, 23, 25), colour)
        + flat(oval(0, 20, 12, 14), "#c8fa9c", 0.8)
        + head
        + pair(flat(oval(-10, -23, 2.8, 3.4), "#124410"))
        + shine("M-16-30Q-12-35-6-35", 3.2)
    )


def star_biscuit() -> str:
    def points(outer: float, inner: float) -> str:
        return (
            "".join(
                "{}{:g} {:g}".format("L" if step else "M", *polar(inner, step * 72 - 36))
                + "L{:g} {:g}".format(*polar(outer * 0.86, step * 72 - 7))
                + "Q{:g} {:g} {:g} {:g}".format(*polar(outer * 1.06, step * 72), *polar(outer * 0.86, step * 72 + 7))
                for step in range(5)
            )
            + "Z"
        )

    pearls = "".join(
        flat(oval(*polar(20, step * 72), 3), colour) for step, colour in enumerate((RED, SKY, PINK, GREEN, PURPLE))
    )
    return at(
        0,
        3,
        solid(points(51, 27), "#eca848", 3.2)
        + solid(points(38, 19), "#fff08c", 0)
        + pearls
        + flat(oval(0, 0, 4), WHITE),
    )


def candy_cane() -> str:
    path = "M14 44V-20C14-48-24-48-24-20V-14"
    stripes = line(path, RED, 16).replace(
        "/>", ' stroke-dasharray="9 9" stroke-dashoffset="-5" stroke-linecap="butt"/>'
    )
    return at(
        2,
        -1,
        line(path, "#4a0610", 22.4) + line(path, "#fffaf4", 16) + stripes + line("M10 36V-18", WHITE, 2.6, 0.6),
        0.82,
        24,
    )


def doughnut() -> str:
    icing = (
        "M"
        + "L".join("{:g} {:g}".format(*polar(35 + 2.6 * math.sin(step * math.pi / 4), step * 5)) for step in range(72))
        + "Z"
    )
    colours = (WHITE, YELLOW, TEAL, WHITE, BLUE, YELLOW, WHITE, LIME, YELLOW)
    sprinkles = "".join(
        at(*polar(22 + step % 2 * 6, step * 33 - 10), line("M-2.5 0H2.5", colour, 3.2), 1, step * 70)
        for step, colour in enumerate(colours)
    )
    return (
        solid(oval(0, 0, 43), "#eeac58", 3.2)
        + at(0, -2, solid(icing, "#ff62aa", 2) + sprinkles + shine("M-27-6Q-25-17-16-23"))
        + solid(oval(0, -1, 14), "#eeac58", 2)
        + flat(oval(0, 0, 9.5), "#5a2c0c")
    )


def cupcake() -> str:
    case = solid("M-32 6L-23 42Q0 49 23 42L32 6Z", "#48b8f4", 3.2) + line(
        "M-17 14L-13 42M0 14V44M17 14L13 42", "#1668a8", 2.2
    )
    swirls = (
        solid(box(-38, -8, 76, 22, 11), "#fff2e0")
        + solid(box(-29, -22, 58, 20, 10), "#fff2e0")
        + solid(box(-18, -32, 36, 16, 8), "#fff2e0")
    )
    dots = flat(oval(-20, 4, 2.2) + oval(12, -11, 2.2) + oval(22, 5, 2.2), PINK) + flat(
        oval(-10, -11, 2.2) + oval(2, 6, 2.2), PURPLE
    )
    return case + swirls + dots + solid(oval(0, -36, 9.5), RED) + flat(oval(-3, -39, 2.4), WHITE, 0.9)


THEMES = {
    "vegetables": (carrot, broccoli, onion, aubergine, radish, corn, chilli, pumpkin, mushroom),
    "sweets": (wrapped_sweet, chocolate, lollipop, ice_cream, jelly_bear, star_biscuit, candy_cane, doughnut, cupcake),
}
