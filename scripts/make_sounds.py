#!/usr/bin/env python3
"""Synthesise the game's effects, all on the pentatonic scale of C, into assets/sounds."""

import argparse
import math
import random
from pathlib import Path

from sound.synth import BELL, FELT, GLASS, RATE, WOOD, Layer, Samples
from sound.synth import bubble, crackle, glide, in_room, mix, note, pitch, run, squelch
from sound.synth import times, window, write


def drips(count: int, start: float, gain: float, chance: random.Random) -> list[Layer]:
    """Return drops of juice that fall ever more softly."""
    return [
        (start + 0.035 * (i + chance.random()), gain * 0.85**i, bubble(chance.randint(8, 13)))
        for i in range(count)
    ]


def pop(size: int, take: int) -> Samples:
    """Return the pop for a size from 1 to 10. Its takes share their note, and differ in their juice."""
    chance = random.Random(10 * size + take)
    step = size + 2
    splash = squelch(chance.uniform(600, 1000), chance.uniform(2200, 3400), 0.08 + 0.008 * size, chance)
    layers: list[Layer] = [
        (0, 0.45, glide(chance.uniform(220, 280), 90, 0.06)),
        (0, 0.75, bubble(step + take - 2)),
        (0.004, 0.55, splash),
        (0.012, 1, note(step, 0.18 + 0.02 * size)),
        *drips(2 + size // 3, 0.04, 0.22, chance),
        *run(range(step + 3, step + size - 3), 0.07, 0.04, 0.2, 0.18),
    ]
    if size >= 5:  # An octave below keeps the high notes warm.
        layers.append((0.012, 0.35, note(step - 5, 0.25)))
    return mix(*layers)


def big(rank: int) -> Samples:
    """Return a boom, a splash and a rising chord, which are deeper and longer for rank 2 and 3."""
    chance = random.Random(rank)
    root = (-2, -5, -7)[rank - 1]
    seconds = 0.25 + 0.15 * rank
    chord = (5, 8, 10, 11, 13, 15, 16, 18)[: 2 + 2 * rank]
    return mix(
        (0, 1, glide(pitch(root), pitch(root - 7), seconds)),
        (0, 0.6, squelch(2400, 500, seconds, chance)),
        # The octave above carries the boom on speakers that have no bass.
        (0.015, 0.55, note(root, seconds, FELT)),
        (0.025, 0.45, note(root + 5, seconds)),
        *drips(3 * rank, 0.12, 0.25, chance),
        *run(chord, 0.08, 0.05, 0.3, 0.35),
    )


def deal() -> Samples:
    """Return a tumble down the scale, uneven so that it sounds like falling fruit."""
    steps = (10, 8, 9, 7, 8, 6, 7, 4, 3)
    starts = (0, 0.06, 0.105, 0.16, 0.2, 0.255, 0.295, 0.345, 0.39)
    return mix(
        *((t, 0.6, note(step, 0.13)) for t, step in zip(starts, steps)),
        *((t, 0.25, bubble(step)) for t, step in zip(starts, steps)),
        (0.45, 0.7, note(5, 0.25)),
        (0.45, 0.5, note(0, 0.25)),
    )


def over() -> Samples:
    """Return a phrase that comes to rest on the tonic: an ending, not a failure."""
    return mix(
        *((0.15 * i, 0.8, note(step, 0.45)) for i, step in enumerate((8, 7, 6))),
        (0.48, 0.8, note(5, 0.66)),
        (0.48, 0.35, note(2, 0.66, FELT)),
        (0.48, 0.4, note(0, 0.66, FELT)),
    )


def cleared() -> Samples:
    """Return a run up the major chord, held at the top under falling sparkles."""
    climb = ((0, 3), (0.09, 5), (0.18, 7), (0.27, 8), (0.45, 7), (0.54, 8))
    chord = ((0, 0.45), (5, 0.35), (7, 0.35), (8, 0.3), (10, 0.9))
    sparkles = (15, 18, 17, 15, 13, 15)
    return mix(
        *((t, 1, note(step, 0.35)) for t, step in climb),
        (0.27, 0.4, note(-2, 0.4, FELT)),
        # The chord's notes start one after another, so that their attacks do not pile into one peak.
        *((0.66 + 0.012 * i, g, note(s, 1.15, BELL)) for i, (s, g) in enumerate(chord)),
        *run(sparkles, 0.84, 0.09, 0.16, 0.4),
    )


def star(count: int) -> Samples:
    """Return the chime for star 1, 2 or 3. Together they climb the major chord."""
    step = (10, 12, 13)[count - 1]
    layers: list[Layer] = [
        (0, 0.3, bubble(step - 5)),
        (0.01, 1, note(step, 0.6 if count == 3 else 0.33, BELL)),
        (0.01, 0.35, note(step - 5, 0.25)),
    ]
    # Each star adds a sparkle. Only the third chime outlasts the 350 ms between stars.
    return mix(*layers, *run((15, 17, 18)[:count], 0.07, 0.06, 0.18, 0.2))


def two_notes(first: int, second: int) -> Samples:
    return mix((0, 0.8, note(first, 0.12)), (0.07, 1, note(second, 0.16)))


def smash() -> Samples:
    """Return a plank that cracks twice, and its pieces clattering down."""
    pieces = ((0.09, 0.45, 7), (0.145, 0.35, 4), (0.19, 0.22, 5))
    return mix(
        (0, 3, crackle(0.05)),
        (0, 0.7, note(3, 0.08, WOOD)),
        (0.03, 3.5, crackle(0.1)),
        (0.03, 1, note(0, 0.16, WOOD)),
        *((t, gain, note(step, 0.08, WOOD)) for t, gain, step in pieces),
    )


def thaw() -> Samples:
    """Return an uneven tinkle of falling ice."""
    shards = ((0, 1, 15), (0.045, 0.7, 18), (0.1, 0.8, 13), (0.14, 0.5, 17), (0.21, 0.4, 15))
    return mix(
        (0, 0.4, note(10, 0.3, BELL)),
        *((t, gain, note(step, 0.26, GLASS)) for t, gain, step in shards),
    )


def burst() -> Samples:
    """Return a deep pop, then seeds that rattle ever more slowly and softly."""
    seeds = (12, 10, 13, 11, 9, 12, 10)
    return mix(
        (0, 1, glide(pitch(0), pitch(-10), 0.24)),
        (0, 0.6, bubble(0)),
        (0, 0.5, squelch(2800, 600, 0.2, random.Random(1))),
        (0.01, 0.5, note(-5, 0.32, FELT)),
        *(
            (0.07 + 0.028 * i + 0.003 * i * i, 0.24 - 0.025 * i, note(step, 0.045, WOOD))
            for i, step in enumerate(seeds)
        ),
    )


def sprout() -> Samples:
    """Return a spring that wobbles up an octave."""
    seconds = 0.28
    samples = []
    phase = 0.0
    for t, level in zip(times(seconds), window(seconds)):
        tone = math.sin(phase) + 0.25 * math.sin(2 * phase)
        samples.append(level * math.exp(-2.5 * t / seconds) * tone)
        octaves = -math.exp(-16 * t) + 0.16 * math.exp(-7 * t) * math.sin(math.tau * 22 * t)
        phase += math.tau * pitch(8) * 2**octaves / RATE
    return samples


def rescue() -> Samples:
    """Return three chirps up the major chord, each sliding into its note."""
    layers: list[Layer] = []
    for start, step, seconds in ((0, 7, 0.14), (0.1, 8, 0.14), (0.22, 10, 0.34)):
        layers.append((start, 0.6, glide(pitch(step) * 0.75, pitch(step), 0.05)))
        layers.append((start + 0.03, 1, note(step, seconds, BELL)))
    return mix(*layers, (0.25, 0.3, note(5, 0.3)))


def rainbow() -> Samples:
    """Return a sweep up two octaves, with a fainter one on its heels."""
    return mix(*run(range(7, 18), 0, 0.028, 1), *run(range(12, 19), 0.24, 0.035, 0.35))


def collect(step: int) -> Samples:
    return mix((0, 0.4, bubble(step - 5)), (0.008, 1, note(step, 0.12, BELL)))


def goal() -> Samples:
    """Return two bright notes that say yes."""
    return mix((0, 0.8, note(8, 0.2)), *run((10, 12, 15), 0.11, 0.012, 0.6, 0.5))


def medal() -> Samples:
    """Return the clink of metal, and a short proud call."""
    return mix(
        (0, 0.5, note(15, 0.25, GLASS)),
        *run((8, 8, 10), 0.08, 0.1, 0.8, 0.22),
        *run((5, 8, 12), 0.42, 0.012, 0.6, 0.65),
        *run((15, 17, 18), 0.56, 0.07, 0.15),
    )


def unlock() -> Samples:
    """Return a latch that clicks twice, and the shimmer behind the door."""
    return mix(
        (0, 0.7, note(9, 0.05, WOOD)),
        (0.09, 0.9, note(5, 0.07, WOOD)),
        (0.2, 0.5, note(0, 0.7, FELT)),
        *run((5, 8, 11, 12, 13, 15), 0.2, 0.06, 0.55, 0.5),
    )


def footstep(step: int) -> Samples:
    return mix((0, 1, note(step, 0.06, FELT)), (0, 2, crackle(0.05)))


def fanfare() -> Samples:
    """Return three calls, each higher than the last, and the chord that they lead to."""
    calls = ((-2, (3, 5, 7)), (-1, (4, 7, 9)), (-2, (6, 8, 11)))
    layers: list[Layer] = []
    for i, (bass, steps) in enumerate(calls):
        layers.append((0.42 * i, 0.6, note(bass, 0.45, FELT)))
        layers += [(0.42 * i + 0.1 * j, 0.9, note(step, 0.35)) for j, step in enumerate(steps)]
    return mix(
        *layers,
        (1.3, 0.6, note(-5, 1.1, FELT)),
        *run((0, 5, 7, 8, 10, 12), 1.3, 0.014, 0.5, 1.2),
        *run((15, 17, 18, 17, 15, 18), 1.5, 0.1, 0.15, 0.4),
    )


def crown() -> Samples:
    """Return a stately rise to a chord that glitters."""
    return mix(
        *run((5, 8), 0, 0.16, 0.9, 0.4),
        (0.32, 0.6, note(0, 0.9, FELT)),
        *run((7, 10, 13), 0.32, 0.014, 0.6, 0.9),
        *((0.45 + 0.07 * i, 0.2, note(s, 0.35, GLASS)) for i, s in enumerate((15, 17, 18, 17, 18))),
    )


def thud(start: float) -> Samples:
    """Return fruit that lands. The upper glide carries it on speakers that have no bass."""
    return mix((0, 1, glide(start, 75, 0.12)), (0, 0.4, glide(2.4 * start, 200, 0.05)))


def sounds() -> dict[str, tuple[float, list[Samples]]]:
    """Return each sound's loudness, from 0 to 1, and its takes, which the game plays in turn."""
    pops = {n: [pop(n, take) for take in (2, 1, 3)] for n in range(1, 11)}
    return {
        "select": (0.2, [note(13, 0.04, BELL)]),
        **{f"pop{n}": (0.75 + 0.02 * n, takes) for n, takes in pops.items()},
        **{f"big{n}": (0.7 + 0.1 * n, [in_room(big(n))]) for n in range(1, 4)},
        "land": (0.45, [thud(start) for start in (165, 147, 196)]),
        "lone": (0.5, [note(-1, 0.17, FELT)]),
        "undo": (0.5, [two_notes(8, 5)]),
        "redo": (0.5, [two_notes(5, 8)]),
        "deal": (0.55, [deal()]),
        "smash": (0.8, [smash()]),
        "thaw": (0.5, [in_room(thaw())]),
        "burst": (0.95, [burst()]),
        "sprout": (0.45, [sprout()]),
        "rescue": (0.65, [in_room(rescue())]),
        "rainbow": (0.55, [in_room(rainbow())]),
        "collect": (0.3, [collect(step) for step in (10, 11, 12, 13, 14, 15)]),
        "goal": (0.7, [in_room(goal())]),
        "over": (0.7, [in_room(over())]),
        "cleared": (0.9, [in_room(cleared())]),
        **{f"star{n}": (0.45 + 0.1 * n, [in_room(star(n))]) for n in range(1, 4)},
        "crown": (0.85, [in_room(crown())]),
        "medal": (0.75, [in_room(medal())]),
        "unlock": (0.65, [in_room(unlock())]),
        "step": (0.25, [footstep(step) for step in (0, -2)]),
        "fanfare": (1, [in_room(fanfare())]),
    }


def main() -> None:
    default = Path(__file__).resolve().parent.parent / "assets" / "sounds"
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "folder", nargs="?", type=Path, default=default, help="write here instead"
    )
    folder: Path = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    for name, (loudness, takes) in sounds().items():
        for number, samples in enumerate(takes, 1):
            ending = f"-{number}.wav" if number > 1 else ".wav"
            write(folder / (name + ending), loudness, samples)


if __name__ == "__main__":
    main()
