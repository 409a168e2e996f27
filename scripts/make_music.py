#!/usr/bin/env python3
"""Check the scores in assets/scores, and render them into assets/music."""

import argparse
import sys
from pathlib import Path

from sound.harmony import faults_of
from sound.score import read_score
from sound.studio import render

ASSETS = Path(__file__).resolve().parent.parent / "assets"


def faults_in(path: Path) -> list[str]:
    try:
        return list(faults_of(read_score(path)))
    except KeyError as missing:
        return [f"{missing} is missing"]
    except (OSError, ValueError) as error:
        return [str(error)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scores", nargs="*", type=Path, help="take only these scores")
    parser.add_argument("--check", action="store_true", help="render nothing")
    parser.add_argument("--into", type=Path, default=ASSETS / "music", help="write here instead")
    arguments = parser.parse_args()
    paths: list[Path] = arguments.scores or sorted((ASSETS / "scores").glob("*.txt"))

    faults = [f"{path.name}: {fault}" for path in paths for fault in faults_in(path)]
    if faults:
        sys.exit("\n".join(faults))
    if not arguments.check:
        arguments.into.mkdir(parents=True, exist_ok=True)
        for path in paths:
            print(path.stem, flush=True)
            render(read_score(path), arguments.into)


if __name__ == "__main__":
    main()
