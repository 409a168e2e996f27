#!/usr/bin/env python3
"""Runs clang-tidy on every source of a build, skipping those that have passed as they now stand."""

import hashlib
import json
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

TIDY = "clang-tidy-16"
ROOT = Path(__file__).resolve().parent.parent
PASSED = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "fruitdrop-tidy"


def own_files(source: Path, found: set[Path]) -> set[Path]:
    """The source and every header of this project that it includes."""
    found.add(source)
    for name in re.findall(r'^#include "(.+)"', source.read_text(), re.MULTILINE):
        for folder in ("src", "include", "tests", "bench", "."):
            header = ROOT / folder / name
            if header.exists() and header not in found:
                own_files(header, found)
    return found


def passes(build: str, source: Path, command: str) -> bool:
    inputs = sorted(own_files(source, {ROOT / ".clang-tidy"}))
    digest = hashlib.sha256(command.replace(str(ROOT), "").encode())
    for path in inputs:
        digest.update(path.read_bytes().replace(bytes(ROOT), b""))
    stamp = PASSED / digest.hexdigest()
    if stamp.exists():
        return True
    result = subprocess.run(
        [TIDY, "--quiet", "-p", build, f"--config-file={ROOT}/.clang-tidy",
        "--extra-arg=-Wno-unknown-warning-option", source],
        stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=False,
    )
    if result.returncode != 0:
        print(result.stdout, flush=True)
        return False
    stamp.touch()
    return True


def main() -> None:
    build = sys.argv[1]
    PASSED.mkdir(parents=True, exist_ok=True)
    entries = json.loads((Path(build) / "compile_commands.json").read_text())
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda entry: passes(build, Path(entry["file"]), entry["command"]), entries))
    print(f"clang-tidy: {sum(results)} of {len(results)} files pass")
    sys.exit(0 if all(results) else 1)


if __name__ == "__main__":
    main()
