"""The program's standard output, and answers to whatever it asks."""

from __future__ import annotations

import io
import re

from .names import ROLES, role_named_by

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

# Each has English first, and then the other languages that hanoi speaks.
ASKS_FOR_SIZE = (
    r"how many|number of|no\.? of|amount|height|\bn\b(?!\s*[/)\]])"
    r"|wie ?viele|anzahl|[cq]u[aá]nt[oa]s|n[uú]mero de|[cq]u?antida|combien|多少|层数|个数|数量"
)
ASKS_YES_OR_NO = r"\b(y(?:es)?|ja?|s(?:[ií]m?)?|o(?:ui)?)\s*(?:/|or)\s*n(?:o|on|ein|ão)?\b"
ASKS_TO_REPEAT = (
    r"again|another|more|repeat|restart"
    r"|noch|erneut|wiederhol|otr[ao]|de nuevo|repet|encore|rejou|recommenc|novamente|de novo|outr[ao]|再"
)
ASKS_FOR_NAME = (
    r"your (\w+ )?name|(player|user) ?name|^\W*name\W*$"
    r"|heißt du|dein name|te llamas|tu nombre|t.appelles|(ton|votre) (pré)?nom|seu nome|你的名字|姓名"
)
ASKS_TO_GO_ON = r"press|continue|next|return key|drück|pulsa|appu[iy]|回车"
ASKS_ABOUT_DISCS = r"dis[ck]s|rings|scheiben|discos|disques"
# English is known by `role_named_by`.
ASKS_FOR_PILLAR = {
    "source": r"startst|quell|ausgang|orige[mn]|inicial|départ|起始|初始|源",
    "target": r"ziel|destino|arrivée|cible|目标|目的|终",
    "spare": r"hilf|ablage|zwischen|auxilia|interm[eé]di|辅助|中间|中转",
}
# A program that reads lines until there are none left gets this many.
MOST_UNPROMPTED = 1 << 15


class Output(io.TextIOBase):
    encoding = "utf-8"

    def __init__(self, take: Callable[[str], None]) -> None:
        self.take = take

    def write(self, text: str) -> int:
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text).__name__}")
        self.take(text)
        return len(text)

    def writable(self) -> bool:
        return True

    def reconfigure(self, **_: object) -> None:
        """There is nothing to set."""

    @property
    def buffer(self) -> ByteOutput:
        return ByteOutput(self)


class ByteOutput(io.BufferedIOBase):
    def __init__(self, text: Output) -> None:
        self.text = text

    def write(self, data: bytes) -> int:  # type: ignore[override]
        self.text.write(bytes(data).decode(errors="replace"))
        return len(data)

    def writable(self) -> bool:
        return True


class Input(io.TextIOBase):
    """`ask` answers a prompt with a line."""

    encoding = "utf-8"

    def __init__(self, ask: Callable[[str], str]) -> None:
        self.ask = ask
        self.has_been_read = False

    def readline(self, _: int = -1) -> str:  # type: ignore[override]
        self.has_been_read = True
        return self.ask("") + "\n"

    def read(self, _: int | None = -1) -> str:
        return "" if self.has_been_read else self.readline()

    def __next__(self) -> str:  # type: ignore[override]
        if self.has_been_read:
            raise StopIteration
        return self.readline()

    @property
    def buffer(self) -> io.BytesIO:
        return io.BytesIO(self.read().encode())


class Answers:
    """Answers as a person would who wants this many discs moved once."""

    def __init__(self, discs: int, letters: list[str]) -> None:
        self.discs = discs
        self.letters = dict(zip(ROLES, letters))
        self.has_given_size = False
        self.unprompted = 0

    def to(self, prompt: str) -> tuple[str, str] | None:
        """The answer and its kind, which is `size`, `sure` or `guess`. `None` if there is no answer."""
        words = prompt.lower()
        if choice := re.search(ASKS_YES_OR_NO, words):
            return ("n" if re.search(ASKS_TO_REPEAT, words) else choice[1][0], "guess")
        if not re.search(ASKS_FOR_SIZE, words):
            if re.search(ASKS_FOR_NAME, words):
                return ("Student", "sure")
            if re.search(ASKS_TO_GO_ON, words):
                return ("", "sure")
            role = role_named_by(re.sub(r"\b(to|from)\b(?=.*\w)", "", words))
            role = role or next((role for role in ROLES if re.search(ASKS_FOR_PILLAR[role], words)), None)
            if role and not re.search(ASKS_ABOUT_DISCS, words):
                return (self.letters.pop(role), "guess") if role in self.letters else None
        if not self.has_given_size:
            self.has_given_size = True
            return (str(self.discs), "size")
        self.unprompted += 1
        return None if words.strip() or self.unprompted > MOST_UNPROMPTED else ("", "guess")
