#!/usr/bin/env python3
"""Start-up time, memory and idle CPU of Fruit Drop and its peers, on one virtual screen.

usage: desktop.py FRUITDROP FRAMEBUFFER [ARGUMENT...]

FRAMEBUFFER is the file that `Xvfb -fbdir` keeps the screen in. bench/run sets that up.
FRUITDROP_TARBALL may name the program of an unpacked download, to time its start too.
"""

import mmap
import os
import statistics
import struct
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

ROUNDS = 15
IDLE_SECONDS = 5
# Each page is reached from the one before, so memory that a page leaves behind counts against later ones.
PAGES = {
    "Home": "Home",
    "Journey": "u",
    "a level": "Return",
    "free play": "Home c",
    "Progress": "Home i",
    "More games": "Home g",
    "Marathon": "Home a",
    "Open": "Home ctrl+o",
}


class Screen:
    def __init__(self, path: str) -> None:
        with open(path, "rb") as file:
            self.bytes = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)
        # An XWD header gives its own size, and then the fields that give the picture's shape.
        header = struct.unpack(">25I", self.bytes[:100])
        start, width, height, row_bytes = header[0] + 12 * header[19], header[4], header[5], header[12]
        self.samples = [start + y * row_bytes + 4 * x for y in range(0, height, 37) for x in range(0, width, 37)]

    def shows_a_board(self) -> bool:
        """Every one of these games has tiles in several strong colours, and nothing else on screen does."""
        hues = set()
        for at in self.samples:
            pixel = self.bytes[at : at + 3]
            if max(pixel) - min(pixel) > 100:
                hues.add((pixel.index(max(pixel)), pixel.index(min(pixel))))
        return len(hues) >= 3

    def wait_until(self, board: bool) -> None:
        deadline = time.monotonic() + 30
        while self.shows_a_board() != board:
            if time.monotonic() > deadline:
                sys.exit("gave up waiting for the screen to change")
            time.sleep(0.001)


@contextmanager
def running(command: list[str], screen: Screen) -> Iterator[tuple[int, float]]:
    """Gives the process and the milliseconds that it took to draw its board."""
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            screen.wait_until(board=True)
            yield process.pid, 1000 * (time.perf_counter() - start)
        finally:
            process.terminate()
    screen.wait_until(board=False)


def mib(pid: int, field: str) -> float:
    return int(Path(f"/proc/{pid}/status").read_text().split(f"{field}:")[1].split()[0]) / 1024


def idle_ticks(pid: int) -> int:
    def ticks() -> int:
        fields = Path(f"/proc/{pid}/stat").read_text().rsplit(")", 1)[1].split()
        return int(fields[11]) + int(fields[12])

    time.sleep(IDLE_SECONDS)
    before = ticks()
    time.sleep(IDLE_SECONDS)
    return ticks() - before


def main() -> None:
    screen = Screen(sys.argv[2])
    commands = {
        "fruitdrop": [sys.argv[1], *sys.argv[3:]],
        "sgt-samegame": ["/usr/games/sgt-samegame", "15x10c3s2"],
        "klickety": ["/usr/games/klickety", "--KSameMode"],
    }
    if "FRUITDROP_TARBALL" in os.environ:
        commands["the tarball"] = [os.environ["FRUITDROP_TARBALL"], *sys.argv[3:]]
    times: dict[str, list[float]] = {name: [] for name in commands}
    for _ in range(ROUNDS):
        for name, command in commands.items():
            with running(command, screen) as (_, milliseconds):
                times[name].append(milliseconds)
    for name, taken in times.items():
        print(f"{name}: a drawn board after {statistics.median(taken):.0f} ms (median of {ROUNDS})")

    with running(commands["fruitdrop"], screen) as (pid, _):
        print(f"idle: {idle_ticks(pid)} ticks in {IDLE_SECONDS} s, {mib(pid, 'VmRSS'):.1f} MiB")
        print(f"while the coach thought: at most {mib(pid, 'VmHWM'):.1f} MiB")
        for page, keys in PAGES.items():
            subprocess.run(["xdotool", "key", "--delay", "500", *keys.split()], check=True)
            print(f"{page}: {idle_ticks(pid)} ticks in {IDLE_SECONDS} s, {mib(pid, 'VmRSS'):.1f} MiB")
        subprocess.run(["xdotool", "search", "--onlyvisible", "--pid", str(pid), "windowminimize"], check=True)
        print(f"minimised: {idle_ticks(pid)} ticks in {IDLE_SECONDS} s")


if __name__ == "__main__":
    main()
