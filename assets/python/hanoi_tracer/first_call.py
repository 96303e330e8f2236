"""Writes the call for a program that only defines its functions."""

from __future__ import annotations

import ast

from .outline import Function, Outline, callee_of, calls_in


def function_to_call(outline: Outline) -> Function | None:
    """The function that no other one calls. `None` if the file calls any by itself."""
    if any(outline.mentioned_in(node) for node in outline.top_statements()):
        return None
    functions = list(outline.functions.values())
    called = {name for each in functions for name in outline.mentioned_in(each.node) - {each.name}}
    roots = [each for each in functions if each.name not in called and _can_be_called(each, outline)]
    roots = [each for each in roots if not each.name.startswith("test")] or roots
    # Of several, one that recurses, and then the one that takes pillars.
    return max(reversed(roots), key=lambda each: (outline.reaches_recursion(each), bool(each.roles)), default=None)


def _required(function: Function) -> list[str]:
    return [name for name in function.parameters if name not in function.defaults]


def _can_be_called(function: Function, outline: Outline) -> bool:
    if function.name == function.owner or function.name.startswith("__"):
        return False
    maker = outline.functions.get(function.owner or "")
    if maker and _required(maker):
        return False
    pillars = [name for name in _required(function) if name != function.size]
    return len(pillars) in ((0, 2, 3) if function.size else (0, 1))


def call_of(function: Function, discs: int, letters: list[str]) -> str:
    """`letters` are those of the source, the target and the spare."""
    required = _required(function)
    size = function.size or next(iter(required), None)
    pillars = [name for name in required if name != size]
    if function.roles and set(function.roles) == set(pillars):
        pillars = function.roles
    values = dict(zip(pillars, _pillar_values(function, discs, letters)))
    arguments = [str(discs) if name == size else values[name] for name in required]
    if size and size not in required:
        arguments.append(f"{size}={discs}")
    owner = f"{function.owner}()." if function.owner else ""
    call = f"{owner}{function.name}({', '.join(arguments)})"
    nodes = list(ast.walk(function.node))
    if any(isinstance(node, (ast.Yield, ast.YieldFrom)) for node in nodes):
        return f"print(list({call}))"
    results = [node.value for node in nodes if isinstance(node, ast.Return) and node.value]
    has_result = any(getattr(result, "value", "") is not None for result in results)
    return f"print({call})" if has_result else call


def _pillar_values(function: Function, discs: int, letters: list[str]) -> list[str]:
    """Lists for a function that pops from its pillars, numbers for one that does sums with them, or else letters."""

    def is_pillar(node: ast.AST) -> bool:
        return isinstance(node, ast.Name) and node.id in function.pillars

    pops = [call.func for call in calls_in(function.node) if callee_of(call) == "pop"]
    if any(isinstance(pop, ast.Attribute) and is_pillar(pop.value) for pop in pops):
        return [str(list(range(discs, 0, -1))), "[]", "[]"]
    sums = [node for node in ast.walk(function.node) if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Sub)]
    totals = [getattr(node.left, "value", None) for node in sums if is_pillar(node.right)]
    if 3 in totals or 6 in totals:
        first = 1 if 6 in totals else 0
        return [str(first + ord(letter) - ord("A")) for letter in letters]
    return [f'"{letter}"' for letter in letters]
