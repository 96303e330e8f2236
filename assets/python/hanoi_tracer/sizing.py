"""Finds where a program's text gives its number of discs, and writes another number there."""

from __future__ import annotations

import ast

from .names import names_a_size
from .outline import Function, Outline, callee_of, calls_in, is_whole_number, whole_number_in


class WrittenSize:
    """The places in the text that say how many discs there are."""

    def __init__(self, outline: Outline) -> None:
        self.outline = outline
        # Whether a recursive function counts down from it. Otherwise only its name or its place suggests it.
        self.is_sure = False
        self.places = [] if outline.reads_its_size() else self._in_calls() or self._in_assignments()
        numbers = [whole_number_in(place) for place in self.places if is_whole_number(place)]
        self.discs: int | None = numbers[0] if numbers else None

    def _entry_calls(self) -> list[tuple[Function, ast.Call, ast.AST]]:
        """The calls that the file itself or a `main` makes, each with the scope that it stands in."""
        outline = self.outline
        mains = [each.node for each in outline.functions.values() if not each.parameters and not each.own_calls]
        places: list[tuple[ast.AST, ast.AST]] = [(node, outline.tree) for node in outline.top_statements()]
        places += [(main, main) for main in mains]
        found = [
            (outline.functions.get(callee_of(c) or ""), c, scope) for node, scope in places for c in calls_in(node)
        ]
        # A student's own test keeps its number, since the result that it expects goes with that.
        tests = [node for node in outline.nodes if isinstance(node, (ast.Assert, ast.Compare))]
        tested = {call for test in tests for call in calls_in(test)}
        return [(function, call, scope) for function, call, scope in found if function and call not in tested]

    def _in_calls(self) -> list[ast.expr]:
        sure: list[ast.expr] = []
        likely: list[ast.expr] = []
        for function, call, scope in self._entry_calls():
            arguments = {**function.defaults, **function.arguments_in(call)}
            recurses = self.outline.reaches_recursion(function)
            has_one_argument = len(function.parameters) == 1
            name = function.size or (function.parameters[0] if recurses and has_one_argument else None)
            place = self._origin_of(arguments.get(name or ""), scope)
            if place:
                (sure if recurses and function.size else likely).append(place)
        self.is_sure = bool(sure)
        if not sure:
            return likely if len({ast.dump(place) for place in likely}) == 1 else []
        # `Game(3)` goes with the `solve(3, …)` that follows it.
        return sure + [place for place in likely if ast.dump(place) == ast.dump(sure[0])]

    def _in_assignments(self) -> list[ast.expr]:
        """For a program that has no function to give it to: the one `n = 3` that it has."""
        tree = self.outline.tree
        names = {node.id for node in self.outline.nodes if isinstance(node, ast.Name) and names_a_size(node.id)}
        numbers = [self._only_value_of(name, tree) for name in sorted(names)]
        sizes = [number for number in numbers if number and whole_number_in(number)]
        return sizes if len(sizes) == 1 else []

    def _origin_of(self, argument: ast.expr | None, scope: ast.AST) -> ast.expr | None:
        """The number that an argument stands for or, if it is a loop's variable, the argument itself."""
        if is_whole_number(argument):
            return argument
        if not isinstance(argument, ast.Name):
            return None
        loops = [node for node in ast.walk(scope) if isinstance(node, ast.For)]
        if any(getattr(loop.target, "id", None) == argument.id for loop in loops):
            return argument
        has_its_own = bool(_stores(argument.id, scope))
        return self._only_value_of(argument.id, scope if has_its_own else self.outline.tree)

    def _only_value_of(self, name: str, scope: ast.AST) -> ast.expr | None:
        stores = _stores(name, scope)
        for node in ast.walk(scope):
            if isinstance(node, (ast.Assign, ast.AnnAssign)) and is_whole_number(node.value):
                targets = node.targets if isinstance(node, ast.Assign) else [node.target]
                if targets == stores:
                    return node.value
        return None

    def is_tied_to_other_numbers(self) -> bool:
        """Whether the text has a `range(7)` or a `len(goal) == 3`, which would not follow a change of size."""
        if self.discs is None or not 2 < self.discs < 100:
            return False
        counts = {2**self.discs - 1, 2**self.discs}
        for node in self.outline.nodes:
            if whole_number_in(node) in counts:
                return True
            compared = [node.left, *node.comparators] if isinstance(node, ast.Compare) else []
            if any(whole_number_in(side) == self.discs for side in compared):
                return True
        return False

    def rewritten(self, source: str, discs: int) -> str:
        """Every line keeps its number."""
        edits = {place: str(discs) for place in self.places}
        if self.discs is not None and 1 < self.discs < 100:
            tower = ast.dump(ast.parse(str(list(range(self.discs, 0, -1))), mode="eval").body)
            countdown = ast.dump(ast.parse(f"range({self.discs}, 0, -1)", mode="eval").body)
            for node in self.outline.nodes:
                if isinstance(node, ast.List) and ast.dump(node) == tower:
                    edits[node] = str(list(range(discs, 0, -1)))
                elif isinstance(node, ast.Call) and callee_of(node) == "range" and ast.dump(node) == countdown:
                    edits[node.args[0]] = str(discs)
        # Python counts columns in bytes.
        lines = source.encode().split(b"\n")
        for node in sorted(edits, key=lambda node: node.col_offset, reverse=True):
            if node.lineno == node.end_lineno:
                line = lines[node.lineno - 1]
                lines[node.lineno - 1] = line[: node.col_offset] + edits[node].encode() + line[node.end_col_offset :]
        return b"\n".join(lines).decode()


def _stores(name: str, scope: ast.AST) -> list[ast.AST]:
    """Where a scope assigns to a name. What its functions do with the same name is their own affair."""
    found: list[ast.AST] = []
    for child in ast.iter_child_nodes(scope):
        if isinstance(child, ast.Name) and child.id == name and isinstance(child.ctx, ast.Store):
            found.append(child)
        elif not isinstance(child, (ast.FunctionDef, ast.ClassDef)):
            found += _stores(name, child)
    return found
