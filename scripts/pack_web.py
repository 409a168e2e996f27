#!/usr/bin/env python3
"""Makes the folder of static files for the browser. Usage: pack_web.py INSTALLED_GAME OUTPUT

All but three small files go in a folder named after their contents, so no cache can mix two versions.
"""

import gzip
import hashlib
import json
import shutil
import subprocess
import sys
from pathlib import Path

WEB = Path(__file__).resolve().parent.parent / "packaging" / "web"
ASSETS = Path("share/fruitdrop")
# The page fetches these folders of the assets after the first board, each as a pack of its own.
LATER = ["sounds", "music"]
ICON_SIDES = [192, 512]


def pack(game: Path, files: list[Path]) -> bytes:
    """Returns the files in the form that packs.js reads."""
    listing = [[file.relative_to(game).as_posix(), file.stat().st_size] for file in files]
    return gzip.compress(json.dumps(listing).encode() + b"\n" + b"".join(map(Path.read_bytes, files)), mtime=0)


def versioned_files(game: Path) -> dict[str, bytes]:
    assets = sorted(file for file in (game / ASSETS).rglob("*") if file.is_file())
    first = [file for file in assets if file.parent.name not in LATER]
    files = {"game.pack": pack(game, [game / "fruitdrop.wasm", *first])}
    for folder in LATER:
        files[f"{folder}.pack"] = pack(game, [file for file in assets if file.parent.name == folder])
    for file in [game / "fruitdrop.js", *sorted((WEB / "page").iterdir())]:
        if file.suffix != ".ts":
            files[file.name] = file.read_bytes()
    for side in ICON_SIDES:
        command = ["rsvg-convert", f"--width={side}", f"--height={side}", str(game / ASSETS / "sprites/icon.svg")]
        files[f"icon-{side}.png"] = subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout
    return files


def main() -> None:
    game, output = map(Path, sys.argv[1:])
    files = versioned_files(game)
    templates = {name: (WEB / name).read_text() for name in ["index.html", "manifest.json", "service-worker.js"]}
    version = "game-" + hashlib.sha256(b"".join(files.values()) + "".join(templates.values()).encode()).hexdigest()[:12]

    shutil.rmtree(output, ignore_errors=True)
    (output / version).mkdir(parents=True)
    for name, content in files.items():
        (output / version / name).write_bytes(content)
    served = " ".join(["./", "manifest.json", *(f"{version}/{name}" for name in files)])
    for name, text in templates.items():
        (output / name).write_text(text.replace("@VERSION@", version).replace("@FILES@", served))
    shutil.copytree(game / "licences", output / "licences")
    shutil.copy(game / "README.txt", output)


if __name__ == "__main__":
    main()
