#!/usr/bin/env python3
"""Checks that the folders of src/ keep to their layers, which docs/developer/architecture.md describes."""

import re
import sys
from collections.abc import Iterable
from pathlib import Path

SRC = Path(__file__).resolve().parent.parent / "src"
MAIN_GAME = "fruitdrop"

ENGINE = ["core", "pieces", "base", "store", "engine"]
ART = [*ENGINE, "ui", "shell/art"]
PAGES = [*ART, "shell/screen", "shell/pages"]

# The folders of Fruit Drop, and the others of them that each may include. All of them may include rules/.
ROOMS: dict[str, list[str]] = {
    "rules": [],
    "formats": [],
    "search": [],
    "explain": ["search"],
    "marathon": [],
    "journey": ["marathon"],
    "generator": ["formats", "search"],
    "editor": ["formats", "search", "generator"],
    "coach": ["search"],
    "review": ["search", "explain"],
    "commands": ["formats", "search", "explain", "journey", "generator", "review"],
}
# The same for the folders of its view/, all of which may include any room but commands/.
VIEW_ROOMS: dict[str, list[str]] = {
    "board": [],
    "popping": ["board"],
    "hints": ["board"],
    "replay": ["board"],
    "analysis": ["board", "hints"],
    "marathon": ["board", "popping"],
    "editor": ["board"],
    "play": ["board", "popping", "hints", "replay", "analysis", "editor"],
}

# What each folder may include besides itself. The lists run one way, so no two folders depend on each other.
MAY_INCLUDE: dict[str, list[str]] = {
    "core": [],
    "pieces": ["core"],
    "solver": ["core", "solver/simd"],
    "solver/simd": [],
    "base": ["core"],
    "store": ["base"],
    "engine": ENGINE,
    "ui": ["core", "base"],
    "shell/art": ART,
    "shell/screen": ART,
    "shell/pages": PAGES,
    "shell": PAGES,
    "cli": [*PAGES, "shell"],
    "web": [*PAGES, "shell", "cli"],
    ".": [*PAGES, "cli"],
}


def inside(folder: str, names: Iterable[str]) -> list[str]:
    return [f"{folder}/{name}" for name in names]


def main_game_layers() -> dict[str, list[str]]:
    game = f"games/{MAIN_GAME}"
    view = f"{game}/view"
    for_views = [*PAGES, *inside(game, ROOMS.keys() - {"commands"})]
    layers = {game: [*ENGINE, *inside(game, ROOMS)], view: [*for_views, game, *inside(view, VIEW_ROOMS)]}
    for room, others in ROOMS.items():
        solver = ["solver"] if "search" in (room, *others) else []
        layers[f"{game}/{room}"] = [*ENGINE, *solver, *inside(game, ["rules", *others])]
    for room, others in VIEW_ROOMS.items():
        layers[f"{view}/{room}"] = [*for_views, *inside(view, others)]
    return layers


def faults_in(path: Path, layers: dict[str, list[str]], smaller_games: re.Pattern[str]) -> list[str]:
    folder = path.parent.relative_to(SRC).as_posix()
    if folder not in layers:
        return ["is in a folder that has no layer"]
    allowed = [folder, *layers[folder]]
    text = path.read_text()

    faults = [
        f"may not include from {included}"
        for included in re.findall(r'^#include "(?:fruitdrop/)?(.+)/[^/]+\.hpp"', text, re.MULTILINE)
        if included not in allowed
    ]
    if "ui" not in allowed and re.search(r"^[^/]*\bSDL[_.]", text, re.MULTILINE):
        faults.append("may not use SDL")
    named = smaller_games.search(text)
    if named and not folder.startswith(("games/", "cli", ".")):
        faults.append(f"may not name the game '{named[0]}'")
    return faults


def main() -> None:
    names = [folder.name for folder in (SRC / "games").iterdir() if folder.name != MAIN_GAME]
    layers = MAY_INCLUDE | main_game_layers()
    for game in inside("games", names):
        layers |= {game: ENGINE, f"{game}/view": [*PAGES, game]}
    smaller_games = re.compile(rf"\b({'|'.join(names)})\b", re.IGNORECASE)
    faults = [
        f"src/{path.relative_to(SRC)} {fault}"
        for path in sorted(SRC.rglob("*.[ch]pp"))
        for fault in faults_in(path, layers, smaller_games)
    ]
    sys.exit("\n".join(faults) or None)


if __name__ == "__main__":
    main()
