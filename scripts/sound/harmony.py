"""Checks that a score's melody can be sung, and that it agrees with its chords."""

from collections.abc import Iterator

from sound.arrange import Note, melody_of
from sound.score import Score

OCTAVE = 12
WIDEST_RANGE = 19
LEAST_SHARE_ON_CHORDS = 0.8
LEAST_SECONDS = 60


def faults_of_note(score: Score, note: Note, following: Note) -> Iterator[str]:
    if abs(following.key - note.key) > OCTAVE and following.start == note.end:
        yield "leaps by more than an octave"
    steps = score.steps[note.start : note.end]
    outside = [step for step in steps if note.key % OCTAVE not in step.chord.tones]
    if not outside:
        return
    chord = outside[0].chord
    if abs(following.key - note.key) > 4:
        yield f"is outside {chord.name}, and leaps away"
    is_exposed = len(outside) > 1 or outside[0].starts_chord
    if is_exposed and any((note.key - tone) % OCTAVE in (1, 11) for tone in chord.tones):
        yield f"is a semitone from a tone of {chord.name}, and is long or stressed"


def faults_of(score: Score) -> Iterator[str]:
    melody = melody_of(score)
    for note, following in zip(melody, melody[1:] + melody[:1]):
        step = score.steps[note.start]
        for fault in faults_of_note(score, note, following):
            yield f"bar {step.bar}: {step.melody} {fault}"

    keys = [note.key for note in melody]
    if max(keys) - min(keys) > WIDEST_RANGE:
        yield "the melody spans more than an octave and a fifth"
    on_chord = [
        note.key % OCTAVE in step.chord.tones
        for note in melody
        for step in score.steps[note.start : note.end]
    ]
    if sum(on_chord) < LEAST_SHARE_ON_CHORDS * len(on_chord):
        yield "the melody spends too little time on the tones of its chords"
    if score.seconds < LEAST_SECONDS:
        yield "the tune is shorter than a minute"
