"""The emblem in the middle of each medal, by the medal's id."""

from drawing import (
    GOLD,
    GREEN,
    LIME,
    NAVY,
    PINK,
    SKY,
    WHITE,
    WOOD,
    YELLOW,
    at,
    cloud,
    face,
    flat,
    leaf,
    line,
    pair,
    polar,
    solid,
    sparkle,
    spikes,
    sprite,
    star,
    stick,
)
from props import (
    BANANA,
    CHERRIES,
    GRAPES,
    NINE,
    apple,
    basket,
    bird,
    bridge,
    calendar,
    crown,
    ground,
    jam_jar,
    mallet,
    moon,
    owl,
    palm,
    plate,
    rainbow,
    rivals,
    robot,
    snowman,
    summit,
    sun,
)
from toys import belt, bulb, candle, cup, paddle, palette, pencil, shoe, sliding_frame, tile, turtle


def laurels() -> str:
    return pair("".join(at(*polar(40, angle), leaf(LIME), 0.56, angle - 8) for angle in (-168, -144, -120, -96)))


def chequered_flag() -> str:
    squares = "".join(f"M{14 * x - 26} {14 * y - 38}h14v14h-14Z" for x in range(4) for y in range(3) if (x + y) % 2)
    return solid("M-26-38H30V4H-26Z", WHITE) + flat(squares, NAVY) + stick("M-28-42V44", WOOD, 4)


EMBLEMS = {
    "first-pick": apple() + at(0, 10, face(), 1.1),
    "rising-star": line("M-34 30L-8 4", PINK, 8)
    + line("M-38 14L-14-8", SKY, 7)
    + line("M-18 37L6 12", LIME, 7)
    + at(9, -8, star() + at(0, 4, face(), 0.8), 0.86, 14),
    "crowned": crown() + sparkle(-22, -32, 8) + sparkle(24, -34, 6),
    "orchard": ground(24, GREEN) + at(0, 2, sprite("hedgehog-happy"), 0.96) + at(22, -36, apple(), 0.32, 18),
    "waterfall": rainbow(),
    "canyon": at(-6, 10, sprite("crate"), 0.62, -8)
    + at(-14, -20, solid(spikes(7, 22, 10), YELLOW, 2.4))
    + at(10, -28, mallet(), 0.86, -52),
    "vineyard": at(0, 0, sprite("pod"), 1.04),
    "island": palm(),
    "bridge": bridge(),
    "glacier": snowman(),
    "market": owl() + sparkle(-42, -12, 6, YELLOW) + sparkle(42, -16, 5, YELLOW),
    "full-marks": laurels() + pair(at(-26, 2, star(), 0.46, -16)) + at(0, -14, star(), 0.68),
    "journeys-end": summit(),
    "jam-maker": jam_jar(),
    "big-bunch": at(0, 0, GRAPES, 1.04) + sparkle(34, 22, 9) + sparkle(-36, -22, 7),
    "bumper-crop": basket(),
    "clean-plate": plate(),
    "top-banana": at(-2, 8, BANANA + at(8, 20, face(), 0.7, -28), 0.88)
    + at(22, -34, crown(), 0.42, 10)
    + at(-22, -22, star(), 0.3, -12),
    "on-par": robot(),
    "friendly-rival": rivals(),
    "early-bird": bird(),
    "apple-a-day": calendar(),
    "many-moons": moon(),
    "clear-day": sun(),
    "second-wind": shoe(),
    "long-runner": laurels() + cup(),
    "finish-line": at(4, 0, chequered_flag(), 0.96, -10) + at(20, 26, crown(), 0.5, 10),
    "perfect-match": at(-19, 2, tile(CHERRIES), 1, -12)
    + at(20, 2, tile(CHERRIES), 1, 12)
    + sparkle(0, -38, 11, YELLOW),
    "wise-turtle": ground(26, "#ffdc8c") + turtle(),
    "in-the-frame": sliding_frame(),
    "old-master": palette(),
    "good-night": candle(),
    "bright-spark": bulb(),
    "cloud-nine": at(0, 22, cloud(), 1.02) + at(0, -12, stick(NINE, GOLD, 8), 1.25),
    "sharp-pencil": pencil(),
    "good-catch": paddle(),
    "full-steam": belt(),
}
