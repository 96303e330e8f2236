"""What can be told from a program's text: its functions, what their parameters are for, and its tests."""

from __future__ import annotations

import ast

from .names import ROLES, names_a_size, role_named_by


def callee_of(call: ast.Call) -> str | None:
    if isinstance(call.func, ast.Name):
        return call.func.id
    return call.func.attr if isinstance(call.func, ast.Attribute) else None


def calls_in(node: ast.AST) -> list[ast.Call]:
    """In the order of the text."""
    calls = [child for child in ast.walk(node) if isinstance(child, ast.Call)]
    return sorted(calls, key=lambda call: (call.lineno, call.col_offset))


def whole_number_in(node: ast.AST | None) -> int | None:
    return node.value if isinstance(node, ast.Constant) and type(node.value) is int else None


def is_whole_number(node: ast.AST | None) -> bool:
    return whole_number_in(node) is not None


class Function:
    def __init__(self, node: ast.FunctionDef, owner: str | None) -> None:
        self.node = node
        self.owner = owner
        # A class is called by its own name.
        self.name = owner if owner and node.name == "__init__" else node.name
        names = [parameter.arg for parameter in node.args.posonlyargs + node.args.args]
        self.parameters = names[1:] if owner and names[:1] in (["self"], ["cls"]) else names
        self.defaults = dict(zip(reversed(names), reversed(node.args.defaults)))
        self.own_calls = [call for call in calls_in(node) if callee_of(call) == self.name]
        self.shrinking = self._shrinking_parameter()
        self.size = self.shrinking or next(filter(names_a_size, self.parameters), None)
        self.pillars = [name for name in self.parameters if name != self.size]
        self.named_roles = self._roles_by_name()
        self.roles = self.named_roles or self._roles_by_use() or self._roles_by_print()

    def arguments_in(self, call: ast.Call) -> dict[str, ast.expr]:
        by_keyword = {keyword.arg: keyword.value for keyword in call.keywords if keyword.arg}
        return {**dict(zip(self.parameters, call.args)), **by_keyword}

    def printed_pillars(self) -> list[tuple[int, str, str]]:
        """The line of each `print` that has just two of its parameters in it, besides a first one for the disc."""
        found = []
        for call in calls_in(self.node):
            names = [node for argument in call.args for node in ast.walk(argument) if isinstance(node, ast.Name)]
            ids = [name.id for name in sorted(names, key=lambda name: (name.lineno, name.col_offset))]
            has_two_pillars = ids[:-2] == [self.size] or (len(ids) == 2 and self.size not in ids)
            if callee_of(call) == "print" and has_two_pillars and set(ids) <= set(self.parameters):
                found.append((call.lineno, ids[-2], ids[-1]))
        return found

    def _shrinking_parameter(self) -> str | None:
        """The `n` of a recursive call with `n - 1`."""
        for call in self.own_calls:
            for name, argument in self.arguments_in(call).items():
                if not (isinstance(argument, ast.BinOp) and isinstance(argument.op, ast.Sub)):
                    continue
                if getattr(argument.left, "id", None) == name and is_whole_number(argument.right):
                    return name
        return None

    def _roles_by_name(self) -> list[str] | None:
        """The parameters that are the source, the target and, if there is one, the spare."""
        named = {role: [name for name in self.pillars if role_named_by(name) == role] for role in ROLES}
        unnamed = [name for name in self.pillars if role_named_by(name) is None]
        lacking = [role for role in ROLES if not named[role]]
        if len(self.pillars) == 3 and len(lacking) == 1 and len(unnamed) == 1:
            named[lacking[0]] = unnamed
        if len(named["source"]) != 1 or len(named["target"]) != 1:
            return None
        return named["source"] + named["target"] + named["spare"][:1]

    def _roles_by_use(self) -> list[str] | None:
        """The textbook's first call keeps only its source, and its last keeps only its target."""
        if len(self.pillars) != 3 or len(self.own_calls) < 2:
            return None
        source, target = self._kept_by(self.own_calls[0]), self._kept_by(self.own_calls[-1])
        if len(source) != 1 or len(target) != 1 or source == target:
            return None
        return source + target + [name for name in self.pillars if name not in source + target]

    def _roles_by_print(self) -> list[str] | None:
        """Where the calls are not the textbook's, it is they that are wrong, and the printed move tells the roles."""
        printed = {(source, target) for _, source, target in self.printed_pillars()}
        if len(self.pillars) != 3 or len(self.own_calls) < 2 or len(printed) != 1:
            return None
        ends = list(printed.pop())
        return ends + [name for name in self.pillars if name not in ends] if ends[0] != ends[1] else None

    def _kept_by(self, call: ast.Call) -> list[str]:
        passed = self.arguments_in(call)
        return [name for name in self.pillars if getattr(passed.get(name), "id", None) == name]


class Outline:
    def __init__(self, tree: ast.Module) -> None:
        self.tree = tree
        self.nodes = list(ast.walk(tree))
        owners = {item: node.name for node in self.nodes if isinstance(node, ast.ClassDef) for item in node.body}
        functions = [Function(node, owners.get(node)) for node in self.nodes if isinstance(node, ast.FunctionDef)]
        self.functions = {function.name: function for function in functions}

    def mentioned_in(self, node: ast.AST) -> set[str]:
        """The program's own functions that are called or passed on there."""
        names = {getattr(child, "id", None) or getattr(child, "attr", "") for child in ast.walk(node)}
        return names & self.functions.keys()

    def reaches_recursion(self, function: Function) -> bool:
        reached = {function.name}
        waiting = [function.name]
        while waiting:
            found = self.mentioned_in(self.functions[waiting.pop()].node) - reached
            reached |= found
            waiting += found
        return any(self.functions[name].own_calls for name in reached)

    def top_statements(self) -> list[ast.stmt]:
        return [node for node in self.tree.body if not isinstance(node, (ast.FunctionDef, ast.ClassDef))]

    def uses_supplied_move(self) -> bool:
        names = [node for node in self.nodes if isinstance(node, ast.Name) and node.id == "move"]
        is_parameter = any("move" in function.parameters for function in self.functions.values())
        is_own = "move" in self.functions or is_parameter or any(isinstance(name.ctx, ast.Store) for name in names)
        return bool(names) and not is_own

    def reads_its_size(self) -> bool:
        """Whether it has an `n = int(input())`. Its number of discs is then given there, and nowhere else."""
        return any(
            isinstance(node, ast.Assign)
            and names_a_size(getattr(node.targets[0], "id", ""))
            and [callee_of(call) for call in calls_in(node.value)][:2] == ["int", "input"]
            for node in self.nodes
        )

    def flags_for_size(self) -> list[str] | None:
        """What comes before the number of discs on its command line. `None` if it takes none there."""
        added = [call.args for call in calls_in(self.tree) if callee_of(call) == "add_argument" and call.args]
        for arguments in added:
            names = [str(getattr(argument, "value", "")) for argument in arguments]
            if not names[0].startswith("-"):
                return []
            if any(map(names_a_size, names)):
                return names[:1]
        has_argv = any("argv" in (getattr(node, "id", None), getattr(node, "attr", None)) for node in self.nodes)
        return [] if has_argv and not added else None

    def tests(self) -> list[tuple[int, int, int]]:
        """The line of each one-line `if` and `while`, with the first and the last line of its body."""
        return [
            (node.lineno, node.body[0].lineno, node.body[-1].end_lineno or 0)
            for node in self.nodes
            if isinstance(node, (ast.If, ast.While)) and node.lineno == node.test.end_lineno != node.body[0].lineno
        ]

    def raises_on_purpose(self, line: int) -> bool:
        return any(isinstance(node, (ast.Raise, ast.Assert)) and node.lineno == line for node in self.nodes)
