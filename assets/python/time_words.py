"""Speaks standard input with Piper, and tells when each word begins: time_words.py MODEL WAV JSON.

Piper's own command gives no timings. This runs in Piper's Python, as a program of its own, with the same options.
"""

import difflib
import itertools
import json
import sys
import wave

from piper import PiperVoice, SynthesisConfig

SENTENCE_SILENCE_SECONDS = 0.3

# Beside a speech recogniser, a word is heard to begin in the gap before its first phoneme, and a little sooner still.
MOST_OF_GAP_SECONDS = 0.09
LEAD_SECONDS = 0.025

# It ends a word in a script that has no spaces.
WORD_BREAK = "\u200b"

NOT_SOUNDS = " ^$,.;:!?-()\"'ˈˌ"


def speak(voice: PiperVoice, text: str, path: str) -> list[tuple[str, float]]:
    """Writes the sound file. Returns each phoneme with the second at which it begins."""
    rate = voice.config.sample_rate
    phonemes = []
    with wave.open(path, "wb") as file:
        file.setparams((1, 2, rate, 0, "NONE", ""))
        options = SynthesisConfig(noise_scale=0, noise_w_scale=0)
        for index, sentence in enumerate(voice.synthesize(text, options, include_alignments=True)):
            if index > 0:
                file.writeframes(bytes(2 * int(rate * SENTENCE_SILENCE_SECONDS)))
            sample = file.tell()
            for alignment in sentence.phoneme_alignments or []:
                phonemes.append((alignment.phoneme, sample / rate))
                sample += int(alignment.num_samples)
            file.writeframes(sentence.audio_int16_bytes)
    return phonemes


def onsets(phonemes: list[tuple[str, float]]) -> list[tuple[str, float]]:
    """Each sound, with the second at which it is first heard."""
    sounds = []
    for index, (phoneme, _) in enumerate(phonemes):
        if phoneme in NOT_SOUNDS:
            continue
        # The mark of a stress has a length of its own, and belongs to the sound after it.
        first = index - 1 if phonemes[index - 1][0] in "ˈˌ" else index
        second = phonemes[first][1]
        before, gap_begins = phonemes[first - 1]
        if before == " " and phonemes[first - 2][0] not in NOT_SOUNDS:
            second -= min(second - gap_begins, MOST_OF_GAP_SECONDS)
        sounds.append((phoneme, max(second - LEAD_SECONDS, 0)))
    return sounds


def word_starts(voice: PiperVoice, words: list[str], phonemes: list[tuple[str, float]]) -> list[float]:
    """In a sentence some words run together. So each is looked up alone, and its sounds are sought among those spoken."""
    spoken = onsets(phonemes)
    alone = [[sound for sound in itertools.chain(*voice.phonemize(word)) if sound not in NOT_SOUNDS] for word in words]
    wanted = list(itertools.chain(*alone))
    places = []
    matcher = difflib.SequenceMatcher(None, wanted, [phoneme for phoneme, _ in spoken], autojunk=False)
    for _, first, last, spoken_first, spoken_last in matcher.get_opcodes():
        places += [spoken_first + step * (spoken_last - spoken_first) // (last - first) for step in range(last - first)]
    places.append(len(spoken))
    firsts = itertools.accumulate((len(sounds) for sounds in alone[:-1]), initial=0)
    return list(itertools.accumulate((spoken[min(places[first], len(spoken) - 1)][1] for first in firsts), max))


def main(model: str, sound_path: str, times_path: str) -> None:
    voice = PiperVoice.load(model, include_alignments=True)
    text = sys.stdin.read().strip()
    phonemes = speak(voice, text.replace(WORD_BREAK, ""), sound_path)
    starts = word_starts(voice, text.replace(WORD_BREAK, " ").split(), phonemes)
    with open(times_path, "w", encoding="utf-8") as file:
        json.dump(starts, file)


if __name__ == "__main__":
    main(*sys.argv[1:])
