#!/usr/bin/env python3
"""Checks that the folders of src/ keep to their layers, which docs/architecture.md describes."""

import re
import sys
from pathlib import Path

SRC = Path(__file__).resolve().parent.parent / "src"
MAIN_GAME = "fruitdrop"

ENGINE = ["core", "base", "store", "engine"]
ART = [*ENGINE, "ui", "shell/art"]
PAGES = [*ART, "shell/screen", "shell/pages"]

# What each folder may include besides itself. GAME stands for the including file's own game. The lists run
# one way, so no two folders can depend on each other.
MAY_INCLUDE: dict[str, list[str]] = {
    "core": [],
    "solver": ["core"],
    "base": ["core"],
    "store": ["base"],
    "engine": ENGINE,
    "ui": ["core", "base"],
    "shell/art": ART,
    "shell/screen": ART,
    "shell/pages": PAGES,
    "shell": PAGES,
    "games/GAME": [*ENGINE, "solver"],
    "games/GAME/view": [*PAGES, "games/GAME"],
    "cli": [*PAGES, "shell"],
    ".": [*PAGES, "cli"],
}


def faults_in(path: Path, smaller_games: re.Pattern[str]) -> list[str]:
    folder = path.parent.relative_to(SRC).as_posix()
    game = folder.split("/")[1] if folder.startswith("games/") else None
    layer = folder.replace(f"games/{game}", "games/GAME")
    if layer not in MAY_INCLUDE:
        return ["is in a folder that has no layer"]
    allowed = [folder, *(name.replace("GAME", game or "") for name in MAY_INCLUDE[layer])]
    text = path.read_text()

    faults = [
        f"may not include from {included}"
        for included in re.findall(r'^#include "(?:fruitdrop/)?(.+)/[^/]+\.hpp"', text, re.MULTILINE)
        if included not in allowed
    ]
    if "ui" not in allowed and re.search(r"^[^/]*\bSDL[_.]", text, re.MULTILINE):
        faults.append("may not use SDL")
    named = smaller_games.search(text)
    if named and game is None and layer not in ("cli", "."):
        faults.append(f"may not name the game '{named[0]}'")
    return faults


def main() -> None:
    names = [folder.name for folder in (SRC / "games").iterdir() if folder.name != MAIN_GAME]
    smaller_games = re.compile(rf"\b({'|'.join(names)})\b", re.IGNORECASE)
    faults = [
        f"src/{path.relative_to(SRC)} {fault}"
        for path in sorted(SRC.rglob("*.[ch]pp"))
        for fault in faults_in(path, smaller_games)
    ]
    sys.exit("\n".join(faults) or None)


if __name__ == "__main__":
    main()
