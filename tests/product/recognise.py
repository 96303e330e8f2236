"""Prints which of some sentences a sound file says: recognise.py FILE SENTENCE...

With --times first, prints as JSON the second at which each word of that sentence begins.
"""

import json
import subprocess
import sys

from pocketsphinx import Decoder

FRAMES_A_SECOND = 100

wants_times = sys.argv[1] == "--times"
file, *sentences = sys.argv[1 + wants_times :]
command = ["ffmpeg", "-v", "error", "-i", file, "-ac", "1", "-ar", "16000", "-f", "s16le", "-"]
samples = subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout

decoder = Decoder(lm=None, loglevel="FATAL")
decoder.add_jsgf_string("choice", f"#JSGF V1.0; grammar choice; public <choice> = {' | '.join(sentences)};")
decoder.activate_search("choice")
decoder.start_utt()
decoder.process_raw(samples, full_utt=True)
decoder.end_utt()
if wants_times:
    print(json.dumps({word.word.split("(")[0]: word.start_frame / FRAMES_A_SECOND for word in decoder.seg()}))
else:
    print(decoder.hyp().hypstr if decoder.hyp() else "")
