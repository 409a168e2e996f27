"""Lists the backdrops that stars open, and draws a postcard of each."""

from autumn import autumn, fox, maple_leaf, tree
from drawing import GREEN, ORANGE, PINK, PURPLE, RED, WHITE, YELLOW, at, box, flat, oval, solid, sparkle, star, wash
from reef import bubble, coral, fish, reef, seaweed
from space import ringed, rocket, space


def postcard(colours: tuple[str, ...], picture: str) -> str:
    return at(50, 50, solid(box(-47, -42, 94, 84, 10), WHITE, 2.4) + wash(box(-42, -37, 84, 74, 6), *colours) + picture)


def shore(colour: str) -> str:
    return flat("M-42 24Q0 14 42 24V31Q42 37 36 37H-36Q-42 37-42 31Z", colour)


BACKDROPS = {"reef": reef(), "autumn": autumn(), "space": space()}
# A whole painting is slow to draw and hard to read at the size of a card, so each has a postcard.
POSTCARDS = {
    "reef": postcard(
        ("#5ce0f0", "#1c78cc"),
        shore("#ffdc8c")
        + at(31, 30, seaweed(GREEN), 0.18)
        + at(-22, 30, coral(PINK), 0.21)
        + at(4, -10, fish(ORANGE), 0.56)
        + bubble(-30, -24, 4)
        + bubble(27, -29, 3)
        + at(12, 27, star(PURPLE), 0.16),
    ),
    "autumn": postcard(
        ("#8cc0f0", "#ffdcb0", "#ffb070"),
        shore("#9cb844")
        + at(-17, 28, tree("#f0642c"), 0.1)
        + at(12, 10, fox(), 0.36)
        + at(24, -25, maple_leaf(RED), 0.4, 25),
    ),
    "space": postcard(
        ("#141450", "#7c40b0"),
        shore("#ffd878")
        + at(20, -18, ringed(solid(oval(0, 0, 42), ORANGE), PINK), 0.26, -16)
        + at(-12, -4, rocket(), 0.3, 25)
        + sparkle(-31, -26, 5)
        + sparkle(26, 8, 6, YELLOW),
    ),
}
