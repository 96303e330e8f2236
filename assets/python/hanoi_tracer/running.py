"""Prepares a program, gives it its surroundings, runs it under the tracer, and says how it ended."""

from __future__ import annotations

import ast
import builtins
import io
import json
import re
import sys
import time
from types import ModuleType

from .console import Answers, Input, Output
from .first_call import call_of, function_to_call
from .outline import Outline
from .sizing import WrittenSize
from .tracer import FILE_NAME, Stopped, Tracer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

# Room for the tracer's own calls, above the program's deepest.
SPARE_DEPTH = 200
LONGEST_MESSAGE = 300


def run(order_text: str, send: Callable[[str], None], halt: Callable[[], None]) -> None:
    """`halt` is called when a limit is passed. If it returns, an exception ends the program."""
    order = json.loads(order_text)
    tracer = Tracer(order["limits"], send, halt)
    try:
        source, outline, start = _prepared(order)
        code = compile(source, FILE_NAME, "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        tracer.end({"error": _described(error, None)})
        return
    tracer.tell({"start": start})
    tracer.flush()
    program = ModuleType("__main__")
    program.__file__ = FILE_NAME
    ending: object = "finished"
    arguments = [*(outline.flags_for_size() or []), str(order["discs"])] if start["takes_argument"] else []
    with _Surroundings(order, tracer, program, arguments):
        try:
            sys.settrace(tracer.on_call)
            exec(code, program.__dict__)  # noqa: S102 - to run it is the job
            _wait_for_threads()
        except Stopped:
            pass
        except SystemExit as leaving:
            ending = {"gave_up": str(leaving.code)[:LONGEST_MESSAGE]} if leaving.code else ending
        except BaseException as error:  # noqa: BLE001 - whatever it raises is reported
            sys.settrace(None)
            ending = {"limit": "memory"} if isinstance(error, MemoryError) else {"error": _described(error, outline)}
        finally:
            sys.settrace(None)
    tracer.end(ending)


def _prepared(order: dict[str, Any]) -> tuple[str, Outline, dict[str, Any]]:
    """The text to run, with the number of discs that is ordered and a first call; and what is known about it."""
    source = order["source"]
    outline = Outline(ast.parse(source, FILE_NAME))
    size = WrittenSize(outline)
    uncalled = function_to_call(outline)
    is_resized = bool(size.places) and order["resizes"] and size.discs != order["discs"]
    if is_resized:
        source = size.rewritten(source, order["discs"])
    if uncalled:
        source = f"{source.rstrip()}\n\n{call_of(uncalled, order['discs'], order['letters'])}\n"
    start = {
        "source": source,
        "has_written_size": bool(size.places),
        "written_discs": size.discs,
        "is_size_sure": size.is_sure,
        "is_resized": is_resized,
        "is_tied_to_its_size": size.is_tied_to_other_numbers(),
        "has_added_call": bool(uncalled and uncalled.parameters),
        "takes_argument": outline.flags_for_size() is not None and not size.places,
        "uses_supplied_move": outline.uses_supplied_move(),
        "tests": outline.tests(),
        "functions": [
            {
                "name": function.node.name,
                "size": function.size,
                "roles": function.roles or [],
                "are_roles_named": bool(function.named_roles),
                "printed_pillars": function.printed_pillars(),
                "takes_pillars": bool(function.own_calls) and len(function.pillars) >= 2,
            }
            for function in outline.functions.values()
        ],
    }
    return source, outline, start


def _wait_for_threads() -> None:
    threading = sys.modules.get("threading")
    for thread in threading.enumerate() if threading else []:
        if threading and thread is not threading.current_thread() and not thread.daemon:
            thread.join()


def _described(error: BaseException, outline: Outline | None) -> dict[str, Any]:
    line = (error.lineno or 0) if isinstance(error, SyntaxError) and not outline else 0
    entry = error.__traceback__
    while entry:
        if entry.tb_frame.f_code.co_filename == FILE_NAME:
            line = entry.tb_lineno
        entry = entry.tb_next
    return {
        "kind": type(error).__name__,
        "message": _as_python_says_it(error)[:LONGEST_MESSAGE].encode(errors="replace").decode(),
        "line": line,
        "is_on_purpose": bool(outline and outline.raises_on_purpose(line)),
    }


def _as_python_says_it(error: BaseException) -> str:
    """Only the interpreter's own report has "Did you mean" in every version."""
    report = io.StringIO()
    before, sys.stderr = sys.stderr, report
    try:
        sys.__excepthook__(type(error), error, error.__traceback__)
    finally:
        sys.stderr = before
    name = type(error).__name__
    found = re.findall(rf"^(?:[\w.]+\.)?({re.escape(name)}\b.*)$", report.getvalue(), re.MULTILINE)
    return found[-1] if found else name


class _Surroundings:
    """What the program finds in place of a terminal. All is put back, since the page's Python runs many programs."""

    def __init__(self, order: dict[str, Any], tracer: Tracer, program: ModuleType, arguments: list[str]) -> None:
        self.tracer = tracer
        self.answers = Answers(order["discs"], order["letters"])
        self.depth = order["limits"]["depth"] + SPARE_DEPTH
        self.program = program
        self.replacements: list[tuple[object, str, object]] = [
            (sys, "stdout", Output(tracer.take_output)),
            (sys, "stderr", Output(lambda _: None)),
            (sys, "stdin", Input(self.input)),
            (sys, "argv", [FILE_NAME, *arguments]),
            # The tracer has its own limit, and the recording its own pace.
            (sys, "setrecursionlimit", lambda _: None),
            (time, "sleep", lambda _: None),
            (builtins, "input", self.input),
            (builtins, "move", self.move),
        ]

    def __enter__(self) -> None:
        sys.setrecursionlimit(self.depth)
        self.before = {module: dict(vars(module)) for module in sys.modules.values() if type(module) is ModuleType}
        self.main, sys.modules["__main__"] = sys.modules["__main__"], self.program
        for module, name, value in self.replacements:
            setattr(module, name, value)

    def __exit__(self, *_: object) -> None:
        for module, names in self.before.items():
            module.__dict__.update(names)
        for name in vars(builtins).keys() - self.before[builtins].keys():
            delattr(builtins, name)
        sys.modules["__main__"] = self.main
        # It may have changed a module that it was the first to import.
        for value in vars(self.program).values():
            if type(value) is ModuleType and value not in self.before:
                sys.modules.pop(value.__name__, None)

    def input(self, prompt: object = "") -> str:
        tracer = self.tracer
        tracer.catch_up()
        # A prompt may have been printed just before. A move that has been printed is none.
        printed = tracer.last_output.strip().rpartition("\n")[2]
        asks_in_print = printed.endswith((":", "?")) or not self.answers.has_given_size
        question = str(prompt)[:LONGEST_MESSAGE]
        answer = self.answers.to(question or (printed if asks_in_print else ""))
        tracer.last_output = ""
        if answer is None:
            tracer.stop({"unanswered": question or printed[:LONGEST_MESSAGE]})
        assert answer
        tracer.tell({"answer": [question, *answer]})
        return answer[0]

    def move(self, *arguments: Any) -> None:
        """`move(source, target)`, with the disc first or last if it is given."""
        if len(arguments) not in (2, 3):
            raise TypeError(f"move() takes a disc, a source and a target, but got {len(arguments)} arguments")
        is_disc_last = [type(argument) is int for argument in arguments] == [False, False, True]
        *named, source, target = arguments[-1:] + arguments[:-1] if is_disc_last else arguments
        if isinstance(source, list) and isinstance(target, list):
            target.append(source.pop())
            return
        disc = named[0] if named else None
        if named and type(disc) is not int:
            raise TypeError(f"move() needs the disc's number first, and not {disc!r}")
        if type(source) is not type(target) or type(source) not in (str, int):
            raise TypeError(f"move() needs the names of two pillars, and not {source!r} and {target!r}")
        size = None if disc is None else max(-1, min(disc, 1000))
        self.tracer.tell({"move": [size, str(source)[:20], str(target)[:20]]})
