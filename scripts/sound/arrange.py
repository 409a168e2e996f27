"""Works out the notes that each part of a score plays."""

from dataclasses import dataclass, replace

from sound.instruments import DRUMS, RINGING
from sound.score import HOLD, REST, Chord, Part, Score, Step, key_of


@dataclass(frozen=True)
class Note:
    """A note lasts from step `start` to just before step `end`."""

    start: int
    end: int
    key: int
    force: float = 1


def melody_of(score: Score) -> list[Note]:
    notes: list[Note] = []
    for i, step in enumerate(score.steps):
        if step.melody == HOLD and notes and notes[-1].end == i:
            notes[-1] = replace(notes[-1], end=i + 1)
        elif step.melody != REST:
            notes.append(Note(i, i + 1, key_of(step.melody)))
    return notes


def second_voice(score: Score) -> list[Note]:
    """Return a line a third, a fourth or a sixth under the melody, on the tones of the chords."""
    notes = []
    for note in melody_of(score):
        tones = score.steps[note.start].chord.tones
        keys = [note.key - gap for gap in (3, 4, 8, 9, 5) if (note.key - gap) % 12 in tones]
        notes += [replace(note, key=key) for key in keys[:1]]
    return notes


def keys_of(cell: str, chord: Chord, lowest: int) -> list[int]:
    """Return the keys for one cell of a pattern: a figure of the bass, or letters for the chord's tones."""
    if cell.isdigit():
        bass = lowest + (chord.bass - lowest) % 12
        if cell == "8":
            return [bass + 12]
        # Over a bass that is not the chord's root, the bass stays where it is.
        is_root = chord.bass == chord.tones[0]
        return [lowest + (chord.tones["135".index(cell)] - lowest) % 12 if is_root else bass]
    # Counting from one fixed key makes each voice move to the nearest tone of the next chord.
    ladder = [key for key in range(lowest, lowest + 36) if key % 12 in chord.tones]
    return [ladder["abcdefgh".index(letter)] for letter in cell]


def cells_of(pattern: tuple[str, ...], steps: list[Step]) -> list[str]:
    """Repeat a pattern over the steps. A new chord is struck afresh, and in mid-bar on its bass."""
    cells = []
    struck = REST
    for i, step in enumerate(steps):
        cell = pattern[i % len(pattern)]
        if step.starts_chord and cell == HOLD:
            cell = struck
        if step.starts_chord and cell.isdigit() and step.chord != steps[i - 1].chord:
            cell = "1"
        struck = struck if cell == HOLD else cell
        cells.append(cell)
    return cells


def accompaniment(score: Score, part: Part) -> list[Note]:
    lowest = key_of(part.pattern[0])
    cells = cells_of(part.pattern[1:], score.steps)

    def sounds_on(i: int) -> bool:
        if i == len(cells) or score.steps[i].starts_chord:
            return False
        return cells[i] != REST if part.instrument in RINGING else cells[i] == HOLD

    notes = []
    for start, cell in enumerate(cells):
        if cell not in (HOLD, REST):
            end = next(i for i in range(start + 1, len(cells) + 1) if not sounds_on(i))
            notes += [Note(start, end, key) for key in keys_of(cell, score.steps[start].chord, lowest)]
    return notes


def drumming(score: Score, part: Part) -> list[Note]:
    cells = (part.pattern[i % len(part.pattern)] for i in range(len(score.steps)))
    return [
        Note(i, i + 1, DRUMS[part.instrument], {"x": 1, "o": 0.7}[cell])
        for i, cell in enumerate(cells)
        if cell != REST
    ]


def notes_of(score: Score, part: Part) -> list[Note]:
    first = part.pattern[0]
    if part.instrument in DRUMS:
        notes = drumming(score, part)
    elif first.startswith("melody"):
        shift = int(first.removeprefix("melody") or 0)
        notes = [replace(note, key=note.key + shift) for note in melody_of(score)]
    elif first == "second":
        notes = second_voice(score)
    else:
        notes = accompaniment(score, part)
    return [note for note in notes if part.plays(score.steps[note.start])]
