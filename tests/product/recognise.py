"""Prints which of some sentences a sound file says: recognise.py FILE SENTENCE..."""

import subprocess
import sys

from pocketsphinx import Decoder

file, *sentences = sys.argv[1:]
command = ["ffmpeg", "-v", "error", "-i", file, "-ac", "1", "-ar", "16000", "-f", "s16le", "-"]
samples = subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout

decoder = Decoder(lm=None, loglevel="FATAL")
decoder.add_jsgf_string("choice", f"#JSGF V1.0; grammar choice; public <choice> = {' | '.join(sentences)};")
decoder.activate_search("choice")
decoder.start_utt()
decoder.process_raw(samples, full_utt=True)
decoder.end_utt()
print(decoder.hyp().hypstr if decoder.hyp() else "")
