"""Writes one part of a score as a MIDI file, with the small unevenness of a player."""

import random
import struct

from sound.arrange import Note, notes_of
from sound.instruments import BRUSH_KIT, DRUMS, PITCHED, WEAK_KEYS
from sound.score import Part, Score

# At MIDI's default of two beats a second, this makes a tick one millisecond.
TICKS_IN_BEAT = 500
TAIL_SECONDS = 4
DRUM_CHANNEL = 9
NOTE_OFF, NOTE_ON, CONTROL, PROGRAM = 0x80, 0x90, 0xB0, 0xC0
PAN, REVERB = 10, 91
END_OF_TRACK = b"\xff\x2f\x00"

# An event holds its second and its bytes.
Event = tuple[float, bytes]


def velocity_of(score: Score, part: Part, note: Note, chance: random.Random) -> int:
    """Stress the beats, and swell toward the middle of every four bars."""
    steps_in_bar = score.beats_in_bar * score.steps_in_beat
    stress = 4 * (note.start % steps_in_bar == 0) + 5 * (note.start % score.steps_in_beat == 0)
    swell = 8 * (1 - abs(note.start / (2 * steps_in_bar) % 2 - 1))
    weak_keys, decibels = WEAK_KEYS.get(part.instrument, (range(0), 0))
    # A note's amplitude follows the square of its velocity.
    force = note.force * (10 ** (decibels / 40) if note.key in weak_keys else 1)
    return min(127, round(force * (64 + stress + swell + chance.uniform(-3, 3))))


def events_of(score: Score, part: Part) -> list[Event]:
    is_drum = part.instrument in DRUMS
    channel = DRUM_CHANNEL if is_drum else 0
    chance = random.Random(score.name + part.instrument)
    events = [
        (0.0, bytes((PROGRAM | channel, BRUSH_KIT if is_drum else PITCHED[part.instrument]))),
        (0.0, bytes((CONTROL | channel, PAN, 64 + part.pan * 63 // 100))),
        # Echoes would muddy the bass.
        (0.0, bytes((CONTROL | channel, REVERB, 10 if part.instrument.endswith("-bass") else 70))),
    ]
    for note in notes_of(score, part):
        start = score.time_of(note.start) + chance.uniform(0, 0.012)
        velocity = velocity_of(score, part, note, chance)
        events.append((start, bytes((NOTE_ON | channel, note.key, velocity))))
        events.append((score.time_of(note.end) - 0.015, bytes((NOTE_OFF | channel, note.key, 0))))
    events.append((score.seconds + TAIL_SECONDS, END_OF_TRACK))
    return sorted(events, key=lambda event: event[0])


def variable_length(number: int) -> bytes:
    groups = [number & 0x7F]
    while number := number >> 7:
        groups.append(number & 0x7F | 0x80)
    return bytes(reversed(groups))


def midi_of(score: Score, part: Part) -> bytes:
    track = b""
    clock = 0
    for second, message in events_of(score, part):
        tick = round(1000 * second)
        track += variable_length(tick - clock) + message
        clock = tick
    header = struct.pack(">4sIHHH", b"MThd", 6, 0, 1, TICKS_IN_BEAT)
    return header + struct.pack(">4sI", b"MTrk", len(track)) + track
