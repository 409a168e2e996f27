"""What the backdrops that stars open have in common."""

import random


WHOLE = "M0 0H1280V800H0Z"


def spots(seed: int, count: int, area: tuple[int, int, int, int]) -> list[tuple[int, int, float]]:
    """Returns places within a left, top, right and bottom edge, each with a number from 0 to 1 to vary things by."""
    dice = random.Random(seed)
    left, top, right, bottom = area
    return [
        (
            round(left + (right - left) * (step + dice.random()) / count),
            round(top + (bottom - top) * dice.random()),
            round(dice.random(), 2),
        )
        for step in range(count)
    ]
