"""What students call the number of discs and the three pillars."""

from __future__ import annotations

import re

ROLES = ("source", "target", "spare")

# A single letter says nothing: `t` is the target for some, and a temporary pillar for others.
ROLE_WORDS = {
    "source": r"source|src|from+|frm|fro?|start\w*|origin\w*|orig|init\w*|begin\w*",
    "target": r"target|tgt|dest\w*|dst|to|goal|end\w*|final|finish",
    "spare": r"spare|aux\w*|via|help\w*|te?mp\w*|inter\w*|mid\w*|other|buffer|using|extra|through|between",
}
SIZE_WORDS = r"n|num|number|count|height|size|levels?|dis[ck]s|rings|plates|n(?:um)?dis[ck]s?"


def words_in(name: str) -> list[str]:
    """`fromPeg` and `from_peg` are both `from` and `peg`."""
    return [word.lower() for word in re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])", name)]


def role_named_by(name: str) -> str | None:
    words = [re.sub(r"(?<=..)(peg|rod|pole|tower|stack)$", "", word) for word in words_in(name)]
    roles = [role for role in ROLES if any(re.fullmatch(ROLE_WORDS[role], word) for word in words)]
    return roles[0] if len(roles) == 1 else None


def names_a_size(name: str) -> bool:
    words = words_in(name)
    counts_something_else = any(re.fullmatch(r"moves?|steps?|pegs|rods|poles|towers|calls?", word) for word in words)
    return not counts_something_else and any(re.fullmatch(SIZE_WORDS, word) for word in words)
