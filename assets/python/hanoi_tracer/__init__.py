"""Runs a student's program and reports all that it does. The window and the page use this same package.

`run` takes an order as JSON, and sends batches of messages as JSON. `src/program/messages.rs` declares both.
It needs Python 3.9 or later, and nothing outside the standard library.
"""

from .running import run

__all__ = ["run"]
