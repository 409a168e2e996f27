"""The tones and noises that the game's effects are mixed from."""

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

RATE = 48000
MAX_PEAK = 0.4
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


def squelch(start: float, end: float, seconds: float, chance: random.Random) -> Samples:
    """Return wet noise: uneven grains through a resonance that slides from `start` to `end` Hz."""
    samples = []
    low = band = grain = 0.0
    for t, level in zip(times(seconds), window(seconds)):
        grain = 1 if t == 0 or chance.random() < 140 / RATE else grain * 0.994
        tuning = 2 * math.sin(math.pi * start * (end / start) ** (t / seconds) / RATE)
        low += tuning * band
        band += tuning * (grain * chance.uniform(-1, 1) - low - 0.3 * band)
        samples.append(level * math.exp(-3 * t / seconds) * low)
    peak = max(abs(sample) for sample in samples)
    return [sample / peak for sample in samples]


def run(
    steps: Sequence[int], start: float, gap: float, gain: float, seconds: float = 0.3
) -> list[Layer]:
    """Return bells that ring one after another."""
    return [(start + gap * i, gain, note(step, seconds, BELL)) for i, step in enumerate(steps)]


def in_room(samples: Samples) -> Samples:
    """Return the sound with the soft echoes of a small room."""
    dry = samples + [0.0] * round(0.15 * RATE)
    wet = list(dry)
    # The delays are primes, so that the echoes do not pile up on one pitch.
    for delay in (1327, 1637, 1949, 2357):
        echo = [0.0] * len(dry)
        for i in range(delay + 1, len(dry)):
            echo[i] = dry[i - delay] + 0.3 * (echo[i - delay] + echo[i - delay - 1])
            wet[i] += 0.07 * echo[i]
    return [sample * level for sample, level in zip(wet, window(len(wet) / RATE))]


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
