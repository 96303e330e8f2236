"""Follows a running program with `sys.settrace`, and turns what it does into messages."""

from __future__ import annotations

import json

from .stacks import Stacks
from .values import NOT_DATA, PLAIN, written

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import CodeType, FrameType
    from typing import Any

    Trace = Callable[[FrameType, str, Any], Any]

FILE_NAME = "program.py"
BATCH = 1000
# A puzzle is set up long before this many messages. After them no more lists are looked for.
MESSAGES_SEARCHED_FOR_STACKS = 20_000
MOST_VARIABLES = 24
# These flags of a code object are `inspect`'s, which is slow to import.
IS_FUNCTION = 0x01
TAKES_EXTRA_ARGUMENTS = 0x04
TAKES_EXTRA_KEYWORDS = 0x08


class Stopped(BaseException):
    """Ends a program that has passed a limit, where its process can't be ended."""


class Tracer:
    def __init__(self, limits: dict[str, int], send: Callable[[str], None], halt: Callable[[], None]) -> None:
        self.limits = limits
        self.send = send
        self.halt = halt
        self.batch: list[Any] = []
        self.sent = 0
        self.depth = 0
        self.lines_seen: set[int] = set()
        self.unsent_output: list[str] = []
        self.output_length = 0
        self.last_output = ""
        self.stacks = Stacks()
        self.has_ended = False

    def tell(self, message: dict[str, Any]) -> None:
        """Sends a message that is no event of the trace, after all that has happened before it."""
        self.catch_up()
        self.batch.append(message)

    def flush(self) -> None:
        if self.batch and not self.has_ended:
            self.send(json.dumps(self.batch, separators=(",", ":"), check_circular=False))
        self.sent += len(self.batch)
        self.batch.clear()

    def end(self, ending: object) -> None:
        self.tell({"end": ending})
        self.flush()
        self.has_ended = True

    def stop(self, ending: object) -> None:
        self.end(ending)
        self.halt()
        raise Stopped

    def take_output(self, text: str) -> None:
        room = self.limits["output"] - self.output_length
        self.output_length += len(text)
        self.unsent_output.append(text[:room])
        if len(text) > room:
            self.stop({"limit": "output"})

    def catch_up(self) -> None:
        """Reports what the last line has printed, and any disc that it has moved."""
        if self.unsent_output:
            self.last_output = "".join(self.unsent_output)
            self.unsent_output.clear()
            # Half of a surrogate pair is no text that JSON can carry.
            self.batch.append({"print": self.last_output.encode(errors="replace").decode()})
        stacks = self.stacks
        if stacks.lists and list(map(len, stacks.lists)) != stacks.lengths:
            self.batch += stacks.changes()

    def on_call(self, frame: FrameType, _event: str, _argument: object) -> Trace | None:
        """The global trace function. It returns the one for this frame's own events."""
        code = frame.f_code
        if code.co_filename != FILE_NAME or not _is_shown(code):
            return None
        if code.co_name == "<module>":
            return self._follower({}, is_call=False)
        self.catch_up()
        variables = frame.f_locals
        known: dict[str, tuple[object, str]] = {}
        arguments = self._changed({name: variables[name] for name in _parameters(code) if name in variables}, known)
        self.batch.append({"call": [frame.f_lineno, code.co_name, arguments]})
        self.depth += 1
        if self.depth > self.limits["depth"]:
            self.stop({"limit": "depth"})
        return self._follower(known, is_call=True)

    def _follower(self, known: dict[str, tuple[object, str]], is_call: bool) -> Trace:
        batch = self.batch
        is_raising = False

        def follow(frame: FrameType, event: str, argument: Any) -> Trace:
            nonlocal is_raising
            self.catch_up()
            if event == "exception":
                is_raising = argument[0] not in (StopIteration, GeneratorExit)
                return follow
            changed = self._changed(frame.f_locals, known)
            if changed:
                batch.append({"variables": changed})
            line = frame.f_lineno
            if event == "line":
                is_raising = False
                batch.append({"line": line})
            elif is_call:
                self.depth -= 1
                batch.append({"unwind": line} if is_raising else {"return": [line, written(argument)]})
            # A line that never ends is usually one that has not been run before. So that one is reported at once.
            if len(batch) >= BATCH or line not in self.lines_seen:
                self.lines_seen.add(line)
                self.flush()
                if self.sent > self.limits["events"] or self.has_ended:
                    self.stop({"limit": "events"})
            return follow

        return follow

    def _changed(self, variables: Any, known: dict[str, tuple[object, str]]) -> list[tuple[str, str]]:
        """The variables that differ from those `known`, which are brought up to date."""
        changed = []
        for name, value in variables.items():
            last = known.get(name)
            if last and last[0] is value and type(value) in PLAIN:
                continue
            if type(value) in PLAIN:
                snapshot = value
            elif isinstance(value, NOT_DATA) or name.startswith("__"):
                continue
            else:
                if self.sent < MESSAGES_SEARCHED_FOR_STACKS and not self.stacks.discs:
                    self.stacks.look_into(value, name)
                snapshot = _snapshot(value)
                if last and snapshot is not None and type(last[0]) is tuple and last[0] == snapshot:
                    continue
            if name.startswith("__") or (not last and len(known) >= MOST_VARIABLES):
                continue
            text = written(value)
            known[name] = (snapshot, text)
            if not last or last[1] != text:
                changed.append((name, text))
        return changed


def _snapshot(value: Any) -> tuple[object, ...] | None:
    """A copy of a short list of plain values, which is quicker to compare than to write. `None` for anything else."""
    is_short_list = type(value) is list and len(value) <= 32
    return tuple(value) if is_short_list and PLAIN.issuperset(map(type, value)) else None


def _is_shown(code: CodeType) -> bool:
    """A comprehension and the body of a class are calls only to the interpreter."""
    if code.co_name.startswith("<"):
        return code.co_name in ("<module>", "<lambda>")
    return bool(code.co_flags & IS_FUNCTION)


def _parameters(code: CodeType) -> tuple[str, ...]:
    extra = bool(code.co_flags & TAKES_EXTRA_ARGUMENTS) + bool(code.co_flags & TAKES_EXTRA_KEYWORDS)
    return code.co_varnames[: code.co_argcount + code.co_kwonlyargcount + extra]
