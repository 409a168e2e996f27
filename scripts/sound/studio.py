"""Plays a score's parts with FluidSynth, mixes them into a loop with SoX, and encodes it with oggenc."""

import re
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

from sound.midi import midi_of
from sound.score import Part, Score
from sound.synth import RATE

SOUNDFONT = "/usr/share/sounds/sf3/FluidR3Mono_GM.sf3"
SYNTH_SETTINGS = (
    "dynamic-sample-loading=1",
    "chorus.active=0",
    "reverb.room-size=0.6",
    "reverb.damp=0.4",
    "reverb.width=0.8",
    "reverb.level=0.6",
)
# Every tune has this loudness without its layer, in decibels below full scale.
LOUDNESS = -23
# These two filters weigh the frequencies roughly as the ear does, after ITU-R BS.1770.
EAR = ("highpass", 38, "treble", 4, 1500)
# The layer is only ever heard over the tune, so it can do with one channel and fewer bits.
BASE_ENCODING = ("--quality", 0, "--advanced-encode-option", "lowpass_frequency=10")
LAYER_ENCODING = ("--quality", -1, "--advanced-encode-option", "lowpass_frequency=8", "--downmix")


@dataclass(frozen=True)
class Track:
    file: Path
    decibels: float


def call(*words: object) -> str:
    """Run a program, and return what it wrote to its standard error."""
    done = subprocess.run([str(word) for word in words], capture_output=True, text=True)
    if done.returncode != 0:
        raise RuntimeError(f"{words[0]} failed: {done.stderr}")
    return done.stderr


def loudness_of(file: Path, *effects: object) -> float:
    report = call("sox", file, "-n", *effects, *EAR, "stats")
    return float(re.findall(r"RMS lev dB +(\S+)", report)[0])


def record(score: Score, part: Part, file: Path) -> Track:
    """Play one part, and measure it, since the SoundFont's instruments differ widely in loudness."""
    midi = file.with_suffix(".mid")
    midi.write_bytes(midi_of(score, part))
    settings = [word for setting in SYNTH_SETTINGS for word in ("-o", f"synth.{setting}")]
    call("fluidsynth", "-niq", "-g", 1, "-r", RATE, "-O", "float", *settings, "-F", file, SOUNDFONT, midi)
    # SoX's trim keeps what lies between each pair of times, which are the verses that the part plays.
    plays = [False, *map(part.plays, score.steps), False]
    edges = [f"={score.time_of(i):.3f}" for i in range(len(plays) - 1) if plays[i] != plays[i + 1]]
    return Track(file, LOUDNESS - 6 + part.decibels - loudness_of(file, "trim", *edges))


def mix_loop(tracks: list[Track], frames: int, loop: Path) -> None:
    """Add up the tracks, and lay what rings on after the last bar over the first, so that no seam is left."""
    whole, tail = loop.with_suffix(".whole.wav"), loop.with_suffix(".tail.wav")
    inputs = [word for track in tracks for word in ("-v", 10 ** (track.decibels / 20), track.file)]
    call("sox", "-m", *inputs, whole, "highpass", 35)
    call("sox", whole, tail, "trim", f"{frames}s")
    call("sox", "-m", "-v", 1, whole, "-v", 1, tail, loop, "trim", 0, f"{frames}s")


def encode(loop: Path, decibels: float, encoding: tuple[object, ...], ogg: Path) -> None:
    levelled = loop.with_suffix(".levelled.wav")
    call("sox", "--no-dither", loop, "-b", 16, levelled, "gain", decibels)
    # A fixed serial number makes the same score give the same file.
    call("oggenc", "--quiet", "--serial", 1, *encoding, "-o", ogg, levelled)


def render(score: Score, folder: Path) -> None:
    with tempfile.TemporaryDirectory() as name:
        work = Path(name)
        tracks: dict[bool, list[Track]] = {False: [], True: []}
        for number, part in enumerate(score.parts):
            tracks[part.is_layer].append(record(score, part, work / f"{number}.wav"))
        frames = round(score.seconds * RATE)
        mix_loop(tracks[False], frames, work / "base.wav")
        decibels = LOUDNESS - loudness_of(work / "base.wav")
        encode(work / "base.wav", decibels, BASE_ENCODING, folder / f"{score.name}.ogg")
        if tracks[True]:
            mix_loop(tracks[True], frames, work / "layer.wav")
            encode(work / "layer.wav", decibels, LAYER_ENCODING, folder / f"{score.name}-layer.ogg")
