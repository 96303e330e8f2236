"""Watches a program's lists, and notices when three of them are a puzzle and a disc goes from one to another."""

from __future__ import annotations

from collections import deque

from .names import role_named_by
from .values import attributes_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

MOST_LISTS = 48
MOST_DISCS = 100
# A dictionary or a list with more items than this is not a row of pillars.
MOST_PILLARS = 16
DEEPEST = 4


class Stack:
    def __init__(self, items: Any, label: str) -> None:
        self.items = items
        self.seen = list(items)
        self.label = label
        self.is_pillar = False


class Change:
    """An item that has been taken off a list, or put on one."""

    def __init__(self, stack: Stack, item: object, before: list[Any], ends: set[int]) -> None:
        self.stack = stack
        self.item = item
        self.before = before
        # The ends of the list, 0 or -1, at which it may have happened.
        self.ends = ends


class Stacks:
    def __init__(self) -> None:
        self.stacks: list[Stack] = []
        self.lists: list[Any] = []
        self.lengths: list[int] = []
        self.taken: Change | None = None
        self.put: Change | None = None
        # From the first move on: the discs from the top down, and the end of a list that is its top.
        self.discs: list[Any] = []
        self.top_ends = {0, -1}
        self.is_lost = False

    def look_into(self, value: Any, label: str, depth: int = DEEPEST) -> None:
        """Begins to watch the lists in a variable."""
        if depth == 0 or len(self.stacks) >= MOST_LISTS or self.is_lost:
            return
        if isinstance(value, (list, deque)) and len(value) <= MOST_DISCS and not _holds_lists(value):
            if not any(value is known for known in self.lists) and not (self.discs and value):
                self.stacks.append(Stack(value, label))
                self.lists.append(value)
                self.lengths.append(len(value))
        elif type(value) in (list, tuple) and len(value) <= MOST_PILLARS:
            for item in value:
                self.look_into(item, "", depth - 1)
        elif type(value) is dict and len(value) <= MOST_PILLARS:
            for key, item in value.items():
                self.look_into(item, key if type(key) is str else "", depth - 1)
        else:
            fields = attributes_of(value)
            is_one_pillar = sum(isinstance(item, (list, deque)) for item in fields.values()) == 1
            for name, item in fields.items():
                self.look_into(item, label if is_one_pillar else name, depth - 1)

    def changes(self) -> list[dict[str, Any]]:
        """The messages for what has happened since the last look."""
        self.lengths = list(map(len, self.lists))
        for stack in self.stacks:
            if len(stack.items) != len(stack.seen):
                self._note_change(stack)
        taken, put = self.taken, self.put
        if self.is_lost:
            self.stacks, self.lists, self.lengths = [], [], []
            return [{"stacks_lost": None}]
        if not (taken and put and _is_same(taken.item, put.item)):
            return []
        if taken.stack is put.stack and not self.discs:
            # The list's last disc was put there as the tower was built.
            self.put = None
            return []
        self.taken = self.put = None
        if taken.stack is put.stack:
            return []
        messages = [] if self.discs else self._begin(taken, put)
        return messages + self._move(taken, put) if self.discs else []

    def _note_change(self, stack: Stack) -> None:
        before = stack.seen
        if len(stack.items) > MOST_DISCS:
            self._forget(stack)
            return
        after = stack.seen = list(stack.items)
        longer, shorter = (before, after) if len(before) > len(after) else (after, before)
        ends = {end for end, rest in ((0, longer[1:]), (-1, longer[:-1])) if _are_same(rest, shorter)}
        item = longer[min(ends, default=0)]
        if self.discs and self._size_of(item) is None:
            self._forget(stack)
        elif not ends:
            self.is_lost = bool(self.discs)
        elif longer is before:
            self.is_lost = bool(self.discs and self.taken)
            self.taken = Change(stack, item, before, ends)
        else:
            unmatched = self.put
            if self.discs and unmatched and unmatched.stack.is_pillar:
                self.is_lost = True
            elif self.discs and unmatched:
                self._forget(unmatched.stack)
            self.put = Change(stack, item, before, ends)

    def _forget(self, stack: Stack) -> None:
        """It holds no discs: it may be a list of moves. Its place stays, since messages go by places."""
        index = self.stacks.index(stack)
        stack.items, stack.seen = [], []
        self.lists[index], self.lengths[index] = (), 0

    def _begin(self, taken: Change, put: Change) -> list[dict[str, Any]]:
        """The first move must go from a whole tower to an empty list, with a third list that is empty too."""
        others = [stack for stack in self.stacks if stack not in (taken.stack, put.stack) and not stack.seen]
        if put.before or not others or not _is_tower(taken.before):
            return []
        self.discs = taken.before if 0 in taken.ends else taken.before[::-1]
        for stack in self.stacks:
            if stack not in (*others, taken.stack, put.stack):
                self._forget(stack)
        return [{"tower": len(self.discs)}]

    def _move(self, taken: Change, put: Change) -> list[dict[str, Any]]:
        self.top_ends &= taken.ends & put.ends
        if not self.top_ends:
            self.is_lost = True
            return [{"stacks_lost": None}]
        taken.stack.is_pillar = put.stack.is_pillar = True
        source, target = (self._name_of(change.stack) for change in (taken, put))
        return [{"shift": [self._size_of(taken.item), source, target]}]

    def _name_of(self, stack: Stack) -> list[Any]:
        return [self.stacks.index(stack), stack.label, role_named_by(stack.label)]

    def _size_of(self, item: object) -> int | None:
        return next((size for size, disc in enumerate(self.discs, 1) if _is_same(disc, item)), None)


def _holds_lists(items: Any) -> bool:
    first = next(iter(items), None)
    return any(isinstance(each, (list, deque)) for each in (first, *attributes_of(first).values()))


def _is_same(one: object, other: object) -> bool:
    return one is other or (type(one) is type(other) and type(one) in (int, str) and one == other)


def _are_same(ones: list[Any], others: list[Any]) -> bool:
    return len(ones) == len(others) and all(map(_is_same, ones, others))


def _is_tower(items: list[Any]) -> bool:
    if all(type(item) is int for item in items):
        ordered = sorted(set(items))
        return items in (ordered, ordered[::-1])
    are_discs = all(type(item) is str or attributes_of(item) for item in items)
    return are_discs and len(set(map(id, items))) == len(items)
