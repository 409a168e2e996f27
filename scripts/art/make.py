#!/usr/bin/env python3
"""Draws the medals, the boons, and the themes and backdrops that stars open, into the assets."""

import json

from backdrops import BACKDROPS, POSTCARDS
from boons import badges
from drawing import ASSETS, at, box, save, solid
from kinds import THEMES
from medals import medals


def sampler(theme: str) -> str:
    """Draws a theme's first four kinds on their tiles."""
    tiles = json.loads((ASSETS / "themes" / theme / "theme.json").read_text(encoding="utf-8"))["tiles"]
    corners = ((27, 27), (73, 27), (27, 73), (73, 73))
    return "".join(
        at(x, y, solid(box(-22, -22, 44, 44, 9), tile, 1.6) + at(0, 0, kind(), 0.39))
        for (x, y), tile, kind in zip(corners, tiles, THEMES[theme])
    )


def main() -> None:
    for theme, kinds in THEMES.items():
        for number, kind in enumerate(kinds, 1):
            save(f"themes/{theme}/{number}.svg", at(50, 50, kind()))
        save(f"pictures/rewards/{theme}.svg", sampler(theme))
    for name, picture in (*medals(), *badges(), *POSTCARDS.items()):
        save(f"pictures/rewards/{name}.svg", picture)
    for name, picture in BACKDROPS.items():
        save(f"places/{name}.svg", picture, 1280, 800)


if __name__ == "__main__":
    main()
