"""The instruments that a score may name, by their General MIDI numbers."""

# The notes of these instruments ring on under the next ones, until a rest or a new chord.
RINGING = {
    "banjo": 105,
    "celesta": 8,
    "dulcimer": 15,
    "electric-piano": 4,
    "glockenspiel": 9,
    "harp": 46,
    "kalimba": 108,
    "koto": 107,
    "music-box": 10,
    "nylon-guitar": 24,
    "piano": 0,
    "steel-guitar": 25,
    "vibraphone": 11,
}
PITCHED = RINGING | {
    "accordion": 21,
    "bassoon": 70,
    "cello": 42,
    "clarinet": 71,
    "finger-bass": 33,
    "flute": 73,
    "harmonica": 22,
    "horn": 60,
    "jazz-guitar": 26,
    "marimba": 12,
    "oboe": 68,
    "ocarina": 79,
    "pan-flute": 75,
    "pizzicato": 45,
    "slow-strings": 49,
    "steel-drum": 114,
    "strings": 48,
    "upright-bass": 32,
    "voices": 53,
    "warm-pad": 89,
    "xylophone": 13,
}

# The SoundFont's samples for these keys are quieter than their neighbours, by this many decibels.
WEAK_KEYS = {
    "bassoon": (range(61, 65), 7),
    "harp": (range(76, 128), 6),
    "kalimba": (range(66), 5),
    "piano": (range(76, 128), 3),
}

# Each drum is a key of the brush kit, which is the softest kit.
BRUSH_KIT = 40
DRUMS = {
    "bongo": 60,
    "brush": 38,
    "claves": 75,
    "conga": 63,
    "hi-hat": 42,
    "high-block": 76,
    "kick": 36,
    "low-block": 77,
    "low-conga": 64,
    "shaker": 82,
    "side-stick": 37,
    "sleigh-bells": 83,
    "tambourine": 54,
}
