"""Writes each one-token mutation of the textbook's function into a folder.

Prints the smallest number of discs at which each fails, or null, found by a replay that shares nothing with hanoi.
"""

import json
import re
import sys
from pathlib import Path

FUNCTION = """def hanoi(n, source, target, spare):
    if n == 0:
        return
    hanoi(n - 1, source, spare, target)
    MOVE
    hanoi(n - 1, spare, target, source)
"""
MOVES = {"move": "move(n, source, target)", "print": 'print("Disc", n, "from", source, "to", target)'}
# A program that prints its discs may count them from 0, so only its input says for certain how many it is to move.
SIZES = {"move": "3", "print": "int(input())"}
ALIKE = [
    ["n", "source", "target", "spare"],
    ["0", "1", "2"],
    ["==", "!=", "<", "<=", ">", ">="],
    ["-", "+", "*", "//"],
    ["return", "pass"],
    ["if", "while"],
]


def mutations(text):
    body = text.index("\n")
    for token in re.finditer(r"\w+|[=!<>]=|[-+](?= )", text[body:]):
        for other in next((alike for alike in ALIKE if token[0] in alike), []):
            if other != token[0]:
                yield text[: body + token.start()] + other + text[body + token.end() :]


def last_pillar(text, discs):
    """Where the whole tower ends, if it gets there in the fewest moves."""
    stacks = {"A": list(range(discs, 0, -1)), "B": [], "C": []}
    made = []

    def move(*arguments):
        *named, source, target = arguments
        disc = stacks[source].pop()
        # A 1 may mean "one disc".
        assert source != target and named in ([], [disc], [1]) and all(disc < other for other in stacks[target])
        stacks[target].append(disc)
        made.append(disc)

    def read(*words):
        # Only a number names a disc. Without one, the line is still a move.
        move(*[word for word in words[1:2] if isinstance(word, int)], words[3], words[5])

    names = {"move": move, "print": read}
    try:
        exec(text, names)  # noqa: S102 - the text is this file's own
        names["hanoi"](discs, "A", "C", "B")
    except Exception:  # noqa: BLE001 - a mutant may fail in any way
        return None
    return next((name for name in "BC" if len(stacks[name]) == discs and len(made) == 2**discs - 1), None)


answers = {}
for style, line in MOVES.items():
    for number, text in enumerate(mutations(FUNCTION.replace("MOVE", line))):
        name = f"{style}-{number:03}.py"
        Path(sys.argv[1], name).write_text(f'{text}\nhanoi({SIZES[style]}, "A", "C", "B")\n')
        answers[name] = next((discs for discs in range(1, 7) if last_pillar(text, discs) != "C"), None)
print(json.dumps(answers))
