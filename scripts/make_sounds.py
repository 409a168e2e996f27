#!/usr/bin/env python3
"""Synthesise the game's sounds, all in C major, into assets/sounds."""

import argparse
import math
import random
import struct
import wave
from collections.abc import Sequence
from pathlib import Path

Samples = list[float]
# A layer holds a sound's start in seconds, its gain, and its samples.
Layer = tuple[float, float, Samples]
# A partial holds an overtone's frequency ratio, its gain, and how much faster it dies away.
Partial = tuple[float, float, float]

RATE = 44100
MAX_PEAK = 0.21  # Four sounds at once stay under full scale.
ATTACK = 0.003  # An attack of this many seconds is still percussive, but does not click.
RELEASE = 0.03

# A marimba bar's overtones lie near 4 and 10 times its pitch.
MARIMBA: Sequence[Partial] = ((1, 1, 1), (2, 0.1, 1.6), (4, 0.24, 3), (10, 0.03, 7))
BELL: Sequence[Partial] = ((1, 1, 1), (2, 0.22, 1.5), (3, 0.07, 2.5))
FELT: Sequence[Partial] = ((1, 1, 1), (2, 0.35, 1.5), (3, 0.12, 2))
# Wood and glass have overtones that are out of tune with their pitch. Only glass lets them ring.
WOOD: Sequence[Partial] = ((1, 1, 1), (1.6, 0.7, 1.3), (2.6, 0.6, 1.6), (5.4, 0.4, 2))
GLASS: Sequence[Partial] = ((1, 1, 1), (2.32, 0.3, 1.4), (4.25, 0.1, 2.2))


def pitch(step: int) -> float:
    """Return the frequency of a pentatonic step: 0 is middle C, 5 the C above."""
    octave, degree = divmod(step, 5)
    return 261.626 * 2 ** (octave + (0, 2, 4, 7, 9)[degree] / 12)


def times(seconds: float) -> list[float]:
    return [i / RATE for i in range(round(seconds * RATE))]


def window(seconds: float) -> Samples:
    """Return an envelope that rises smoothly from exactly 0 and returns to it."""

    def ramp(x: float) -> float:
        return 0.5 - 0.5 * math.cos(math.pi * min(x, 1))

    clock = times(seconds)
    return [ramp(t / ATTACK) * ramp((clock[-1] - t) / RELEASE) for t in clock]


def note(step: int, seconds: float, timbre: Sequence[Partial] = MARIMBA) -> Samples:
    """Return a struck note."""
    frequency = pitch(step)
    # Higher overtones would be shrill, or alias.
    partials = [p for p in timbre if p[0] * frequency < 9000]
    return [
        level
        * sum(
            gain
            * math.exp(-4.5 * damping * t / seconds)
            * math.sin(math.tau * ratio * frequency * t)
            for ratio, gain, damping in partials
        )
        for t, level in zip(times(seconds), window(seconds))
    ]


def glide(start: float, end: float, seconds: float) -> Samples:
    """Return a dying sine that slides in pitch: up is a bubble, down a thud."""
    samples = []
    phase = 0.0
    for t, level in zip(times(seconds), window(seconds)):
        samples.append(level * math.exp(-3 * t / seconds) * math.sin(phase))
        phase += math.tau * start * (end / start) ** (t / seconds) / RATE
    return samples


def bubble(step: int) -> Samples:
    return glide(pitch(step) * 0.6, pitch(step) * 2.4, 0.06)


def mix(*layers: Layer) -> Samples:
    out: Samples = []
    for start, gain, samples in layers:
        offset = round(start * RATE)
        out += [0.0] * (offset + len(samples) - len(out))
        for i, sample in enumerate(samples, offset):
            out[i] += gain * sample
    return out


def pop(size: int) -> Samples:
    """Return the pop for a size from 1 to 10. Its note outweighs the trimmings."""
    step = size + 2
    layers: list[Layer] = [
        (0, 0.8, bubble(step)),
        (0.012, 1, note(step, 0.18 + 0.02 * size)),
        (0.045, 0.18, bubble(step + 3)),
    ]
    if size >= 5:  # An octave below keeps the high notes warm.
        layers.append((0.012, 0.35, note(step - 5, 0.25)))
    for i in range(size - 6):
        layers.append((0.07 + 0.04 * i, 0.2, note(step + 3 + i, 0.18, BELL)))
    return mix(*layers)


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
    run = ((0, 3), (0.09, 5), (0.18, 7), (0.27, 8), (0.45, 7), (0.54, 8))
    chord = ((0, 0.45), (5, 0.35), (7, 0.35), (8, 0.3), (10, 0.9))
    sparkles = (15, 18, 17, 15, 13, 15)
    return mix(
        *((t, 1, note(step, 0.35)) for t, step in run),
        (0.27, 0.4, note(-2, 0.4, FELT)),
        # The chord's notes start one after another, so that their attacks do not pile into one peak.
        *((0.66 + 0.012 * i, g, note(s, 1.15, BELL)) for i, (s, g) in enumerate(chord)),
        *((0.84 + 0.09 * i, 0.16, note(s, 0.4, BELL)) for i, s in enumerate(sparkles)),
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
    for i, sparkle in enumerate((15, 17, 18)[:count]):
        layers.append((0.07 + 0.06 * i, 0.18, note(sparkle, 0.2, BELL)))
    return mix(*layers)


def two_notes(first: int, second: int) -> Samples:
    return mix((0, 0.8, note(first, 0.12)), (0.07, 1, note(second, 0.16)))


def crackle(seconds: float) -> Samples:
    """Return a dying puff of noise, the same on every run, without its rumble or hiss."""
    noise = random.Random(1)
    samples = []
    fast = smooth = slow = 0.0
    for t, level in zip(times(seconds), window(seconds)):
        fast += 0.35 * (2 * noise.random() - 1 - fast)
        smooth += 0.35 * (fast - smooth)
        slow += 0.1 * (smooth - slow)
        samples.append(level * math.exp(-4 * t / seconds) * (smooth - slow))
    return samples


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


def sounds() -> dict[str, tuple[float, Samples]]:
    """Return each sound's loudness, from 0 to 1, and its samples."""
    # The upper glide carries the thud on speakers that have no bass.
    thud = mix((0, 1, glide(165, 75, 0.12)), (0, 0.4, glide(390, 200, 0.05)))
    return {
        "select": (0.2, note(13, 0.04, BELL)),
        **{f"pop{n}": (0.75 + 0.025 * n, pop(n)) for n in range(1, 11)},
        "land": (0.55, thud),
        "lone": (0.55, note(-1, 0.17, FELT)),
        "undo": (0.55, two_notes(8, 5)),
        "redo": (0.55, two_notes(5, 8)),
        "deal": (0.6, deal()),
        "over": (0.8, over()),
        "cleared": (1, cleared()),
        **{f"star{n}": (0.55 + 0.1 * n, star(n)) for n in range(1, 4)},
        "smash": (0.8, smash()),
        "thaw": (0.55, thaw()),
        "burst": (0.95, burst()),
        "sprout": (0.55, sprout()),
        "rescue": (0.75, rescue()),
    }


def write(path: Path, loudness: float, samples: Samples) -> None:
    # Take the DC offset out in the window's shape, so that both ends stay at 0.
    shape = window(len(samples) / RATE)
    offset = sum(samples) / sum(shape)
    centred = [sample - offset * level for sample, level in zip(samples, shape)]
    scale = 32767 * MAX_PEAK * loudness / max(abs(sample) for sample in centred)
    frames = [round(sample * scale) for sample in centred]
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        # The frames are in native byte order, and the wave module swaps them where it must.
        file.writeframes(struct.pack(f"={len(frames)}h", *frames))


def main() -> None:
    default = Path(__file__).resolve().parent.parent / "assets" / "sounds"
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "folder", nargs="?", type=Path, default=default, help="write here instead"
    )
    folder: Path = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    for name, (loudness, samples) in sounds().items():
        write(folder / f"{name}.wav", loudness, samples)


if __name__ == "__main__":
    main()
