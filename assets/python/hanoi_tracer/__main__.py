"""Runs the order in the file that is named. Messages go to standard output, a batch to a line."""

import os
import sys

from .running import run


def main() -> None:
    with open(sys.argv[1], encoding="utf-8") as file:
        order = file.read()
    # What the program writes past `sys.stdout` must not get among the messages.
    channel = os.fdopen(os.dup(1), "w", encoding="utf-8")
    os.dup2(2, 1)

    def send(batch: str) -> None:
        channel.write(batch + "\n")
        channel.flush()

    # A bare `except:` would catch any exception, and nothing catches this.
    run(order, send, halt=lambda: os._exit(0))
    os._exit(0)


main()
