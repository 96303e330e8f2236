"""Prints a program's calls, lines, returns and output as JSON lines, by Python's own debugger."""

import bdb
import io
import json
import sys

NAME = sys.argv[1]
events = []


class Output(io.TextIOBase):
    def write(self, text):
        frame = sys._getframe(1)
        if events[-1]["event"] == "print":
            events[-1]["text"] += text
        else:
            note("print", frame, text=text)
        return len(text)


def note(event, frame, **more):
    depth = 0
    caller = frame
    while caller.f_code.co_name != "<module>":
        depth += 1
        caller = caller.f_back
    events.append({"event": event, "line": frame.f_lineno, "depth": depth, **more})


class Debugger(bdb.Bdb):
    def user_call(self, frame, _):
        code = frame.f_code
        if code.co_filename == NAME:
            arguments = {name: repr(frame.f_locals[name]) for name in code.co_varnames[: code.co_argcount]}
            note("call", frame, function=code.co_name, arguments=arguments)

    def user_line(self, frame):
        if frame.f_code.co_filename == NAME:
            note("line", frame)

    def user_return(self, frame, value):
        if frame.f_code.co_filename == NAME and frame.f_code.co_name != "<module>":
            note("return", frame, value=repr(value))


with open(NAME) as file:
    program = compile(file.read(), NAME, "exec")
sys.stdout = Output()
Debugger().run(program, {"__name__": "__main__"})
sys.stdout = sys.__stdout__
for event in events:
    print(json.dumps(event))
