"""Reads a score. docs/developer/sound.md describes the format."""

import re
from dataclasses import dataclass
from pathlib import Path

from sound.instruments import DRUMS, PITCHED

# There are no sharps or flats, so the effects are in tune with every score.
WHITE_KEYS = dict(zip("CDEFGAB", (0, 2, 4, 5, 7, 9, 11)))
CHORD_SHAPES = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "sus": (0, 5, 7),
}
HOLD = "-"
REST = "."


@dataclass(frozen=True)
class Chord:
    name: str
    # The tones and the bass are semitones above C. The root comes first.
    tones: tuple[int, ...]
    bass: int


@dataclass(frozen=True)
class Step:
    """One cell of the score's grid. Bars and verses count from 1."""

    verse: int
    bar: int
    chord: Chord
    starts_chord: bool
    melody: str


@dataclass(frozen=True)
class Part:
    is_layer: bool
    instrument: str
    decibels: float
    pan: int
    verses: str
    pattern: tuple[str, ...]

    def plays(self, step: Step) -> bool:
        return self.verses == "all" or str(step.verse) in self.verses


@dataclass(frozen=True)
class Score:
    name: str
    tempo: float
    beats_in_bar: int
    steps_in_beat: int
    swing: float
    parts: list[Part]
    steps: list[Step]

    def time_of(self, step: int) -> float:
        """Return the second at which a step starts."""
        beat, rest = divmod(step, self.steps_in_beat)
        share = self.swing * rest if self.steps_in_beat == 2 else rest / self.steps_in_beat
        return (beat + share) * 60 / self.tempo

    @property
    def seconds(self) -> float:
        return self.time_of(len(self.steps))


def key_of(note: str) -> int:
    """Return the MIDI key of a note such as C4, which is middle C."""
    if not re.fullmatch("[A-G][1-7]", note):
        raise ValueError(f"{note} is not a note")
    return 12 * (int(note[1]) + 1) + WHITE_KEYS[note[0]]


def read_chord(name: str) -> Chord:
    match = re.fullmatch("([A-G])(m7|m|7|sus|)(?:/([A-G]))?", name)
    if not match:
        raise ValueError(f"{name} is not a chord")
    root, shape, bass = match.groups()
    tones = tuple((WHITE_KEYS[root] + interval) % 12 for interval in CHORD_SHAPES[shape])
    if not set(tones) <= set(WHITE_KEYS.values()):
        raise ValueError(f"{name} needs a black key")
    return Chord(name, tones, WHITE_KEYS[bass or root])


def read_part(is_layer: bool, text: str) -> Part:
    instrument, decibels, pan, verses, *pattern = text.replace("|", " ").split()
    if instrument not in PITCHED | DRUMS:
        raise ValueError(f"{instrument} is not an instrument")
    return Part(is_layer, instrument, float(decibels), int(pan), verses, tuple(pattern))


def read_bar(line: str, verse: int, bar: int, length: int) -> list[Step]:
    names, melody = (half.split() for half in line.split("|"))
    if len(melody) != length or length % len(names) != 0:
        raise ValueError(f"this bar does not have {length} steps, shared evenly by its chords: {line}")
    span = length // len(names)
    return [
        Step(verse, bar, read_chord(names[i // span]), i % span == 0, cell)
        for i, cell in enumerate(melody)
    ]


def read_score(path: Path) -> Score:
    facts = {"swing": "0.5"}
    parts = []
    phrases: dict[str, list[str]] = {}
    phrase: list[str] = []
    for line in path.read_text(encoding="utf-8").splitlines():
        key, colon, value = line.partition(":")
        if not line or line.startswith("#"):
            continue
        if line.startswith("["):
            phrase = phrases.setdefault(line.strip("[]"), [])
        elif key in ("base", "layer"):
            parts.append(read_part(key == "layer", value))
        elif colon:
            facts[key] = value
        else:
            phrase.append(line)

    beats, steps_in_beat = map(int, facts["metre"].split("x"))
    bars = [
        (line, verse)
        for verse, names in enumerate(facts["form"].split(","), 1)
        for name in names.split()
        for line in phrases[name]
    ]
    steps = [
        step
        for bar, (line, verse) in enumerate(bars, 1)
        for step in read_bar(line, verse, bar, beats * steps_in_beat)
    ]
    tempo, swing = float(facts["tempo"]), float(facts["swing"])
    return Score(path.stem, tempo, beats, steps_in_beat, swing, parts, steps)
