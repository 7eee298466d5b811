"""The small edits that may mend a program, in three tiers from the likeliest to the most far-fetched."""

from __future__ import annotations

import ast
import copy
import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from harness import DEEP_COPY, is_ours

ORDERINGS = [ast.Lt, ast.LtE, ast.Gt, ast.GtE, ast.Eq, ast.NotEq]
OPERATORS: list[list[Any]] = [
    ORDERINGS,
    [ast.In, ast.NotIn],
    [ast.Is, ast.IsNot],
    [ast.And, ast.Or],
    [ast.Add, ast.Sub, ast.Mult],
    [ast.FloorDiv, ast.Mod, ast.Div, ast.Mult],
    [ast.Mult, ast.Pow],
    [ast.LShift, ast.RShift],
    [ast.BitAnd, ast.BitOr, ast.BitXor],
]
FUNCTIONS = ["min max", "any all", "sum len", "pop popleft", "append appendleft extend", "sort reverse"]
FUNCTIONS += ["add discard", "round int", "permutations combinations", "sorted reversed list"]
# A variable that is named this few lines away may have been meant.
NEAR_LINES = 3


class Edit(NamedTuple):
    tier: int
    line: int
    site: ast.stmt
    """The edit changes nothing in a run that does not come to this statement."""
    owner: ast.AST
    field: str
    value: Any
    """What the owner's field holds after the edit."""


class Vocabulary:
    """Which of the program's names and strings might stand for one another."""

    def __init__(self, tree: ast.Module, kinds: dict[str, set[str]]) -> None:
        self.kinds = kinds
        self.lines: dict[str, set[int]] = {}
        self.letters: set[str] = set()
        self.bound_together: list[set[str]] = []
        self.indexes: dict[str, set[int]] = {}
        self.first_values: dict[str, ast.expr] = {}
        for node in ast.walk(tree):
            self.note_constants(node)
            if isinstance(node, ast.Name):
                self.lines.setdefault(node.id, set()).add(node.lineno)
            elif isinstance(node, ast.Constant) and isinstance(node.value, str) and len(node.value.strip()) == 1:
                self.letters.add(node.value)
            elif isinstance(node, ast.Tuple) and isinstance(node.ctx, ast.Store):
                self.bound_together.append({part.id for part in node.elts if isinstance(part, ast.Name)})
            elif isinstance(node, ast.arguments):
                self.bound_together.append({part.arg for part in node.args})

    def note_constants(self, node: ast.AST) -> None:
        if isinstance(node, ast.Subscript) and isinstance(node.slice, ast.Constant) and type(node.slice.value) is int:
            self.indexes.setdefault(root_name(node), set()).add(node.slice.value)
        elif isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Name):
            is_empty = isinstance(node.value, ast.List) and not node.value.elts
            if is_empty or isinstance(node.value, ast.Constant):
                self.first_values.setdefault(node.targets[0].id, node.value)

    def are_akin(self, one: str, other: str) -> bool:
        """As nx and ny, x and nx, i and j, board and new_board."""
        short, long = sorted((one, other), key=len)
        differs_once = len(one) == len(other) and sum(a != b for a, b in zip(one, other)) == 1
        if len(long) == 1:
            differs_once = abs(ord(one.lower()) - ord(other.lower())) <= 1 or {one, other} in ({"r", "c"}, {"R", "C"})
        is_part = short in re.split("_", long) or len(long) <= len(short) + 1 and short in long
        return differs_once or is_part or any({one, other} <= group for group in self.bound_together)

    def rivals(self, name: ast.Name) -> Iterator[tuple[int, str]]:
        kinds = self.kinds.get(name.id, set())
        for other, lines in self.lines.items():
            if other != name.id and kinds & self.kinds.get(other, set()):
                if self.are_akin(name.id, other):
                    yield 1, other
                elif "int" not in kinds or any(abs(line - name.lineno) <= NEAR_LINES for line in lines):
                    yield 2, other

    def counts(self) -> Iterator[str]:
        """The variables that hold the input's sizes, by their usual names."""
        return (name for name in self.lines if name.lower() in ("n", "m", "k", "r", "c"))


def root_name(node: ast.expr) -> str:
    """The `a` of `a[i][j]`."""
    while isinstance(node, ast.Subscript):
        node = node.value
    return node.id if isinstance(node, ast.Name) else ""


def changed(node: Any, **fields: object) -> Any:
    twin = copy.copy(node)
    vars(twin).update(fields)
    return twin


def rival_operators(operator: ast.AST) -> list[Any]:
    kinds = [kind for group in OPERATORS if type(operator) in group for kind in group]
    return [kind() for kind in dict.fromkeys(kinds) if not isinstance(operator, kind)]


def rival_functions(name: str) -> list[str]:
    return [other for group in FUNCTIONS if name in group.split() for other in group.split() if other != name]


def neighbours_swapped(items: list[Any]) -> Iterator[list[Any]]:
    for at in range(len(items) - 1):
        yield [*items[:at], items[at + 1], items[at], *items[at + 2 :]]


def for_constant(value: object, owner: ast.AST, words: Vocabulary) -> Iterator[tuple[int, ast.expr]]:
    if isinstance(value, bool):
        yield 0, ast.Constant(not value)
    elif isinstance(value, int):
        near = {value + 1, value - 1, -value} - {value}
        yield from ((0, ast.Constant(other)) for other in sorted(near))
        far = {0, 1, value + 2, value - 2, value * 10, value // 10, value * 2}
        if isinstance(owner, (ast.List, ast.Tuple)):
            far |= set(range(min(len(owner.elts), 10) + 1))
        elif isinstance(owner, ast.Subscript):
            far |= words.indexes.get(root_name(owner), set())
        else:
            yield from ((2, ast.Name(name, ast.Load())) for name in words.counts())
        yield from ((1, ast.Constant(other)) for other in sorted(far - near - {value}))
    elif value in words.letters:
        yield from ((1, ast.Constant(other)) for other in sorted(words.letters) if other != value)


def for_expression(node: ast.expr, owner: ast.AST, words: Vocabulary) -> Iterator[tuple[int, ast.expr]]:
    if isinstance(node, ast.Constant):
        yield from for_constant(node.value, owner, words)
    elif isinstance(node, ast.Compare):
        for at, operator in enumerate(node.ops):
            for other in rival_operators(operator):
                yield 0, changed(node, ops=[*node.ops[:at], other, *node.ops[at + 1 :]])
    elif isinstance(node, ast.BinOp):
        yield from ((0, changed(node, op=other)) for other in rival_operators(node.op))
        yield 1, node.left
        if not isinstance(node.op, (ast.Add, ast.Mult)):
            yield 1, changed(node, left=node.right, right=node.left)
    elif isinstance(node, ast.BoolOp):
        yield from ((0, changed(node, op=other)) for other in rival_operators(node.op))
        for dropped in node.values:
            yield 1, changed(node, values=[value for value in node.values if value is not dropped] * 2)
    elif isinstance(node, ast.UnaryOp):
        yield 0, node.operand
    elif isinstance(node, ast.Attribute):
        yield from ((0, changed(node, attr=other)) for other in rival_functions(node.attr))
        as_name = ast.copy_location(ast.Name(node.attr, ast.Load()), node)
        yield from ((tier, changed(node, attr=other)) for tier, other in words.rivals(as_name))
    elif isinstance(node, ast.Name):
        yield from ((0, changed(node, id=other)) for other in rival_functions(node.id))
        yield from ((tier, changed(node, id=other)) for tier, other in words.rivals(node))
    elif isinstance(node, ast.Call):
        yield from ((1, changed(node, args=args)) for args in neighbours_swapped(node.args))
        if getattr(node.func, "attr", "") == "pop":
            yield 0, changed(node, args=[] if node.args else [ast.Constant(0)])
        if getattr(node.func, "attr", getattr(node.func, "id", "")) in ("sort", "sorted") and not node.keywords:
            yield 0, changed(node, keywords=[ast.keyword("reverse", ast.Constant(True))])
    elif isinstance(node, (ast.Tuple, ast.List)):
        yield from ((1, changed(node, elts=items)) for items in neighbours_swapped(node.elts))
    elif isinstance(node, ast.Subscript) and isinstance(node.value, ast.Subscript):
        yield from for_two_indexes(node, node.value)


def for_two_indexes(cell: ast.Subscript, row: ast.Subscript) -> Iterator[tuple[int, ast.expr]]:
    # A slice is no number, and before Python 3.9 no index is.
    if any(type(access.slice).__name__ in ("Slice", "Index") for access in (cell, row)):
        return
    yield 1, changed(cell, value=changed(row, slice=cell.slice), slice=row.slice)
    for sign in (ast.Sub(), ast.Add()):
        first, second = (ast.BinOp(access.slice, sign, ast.Constant(1)) for access in (row, cell))
        yield 1, changed(cell, value=changed(row, slice=first), slice=second)


def wrapped(node: ast.expr, owner: ast.AST, field: str, words: Vocabulary) -> Iterator[tuple[int, ast.expr]]:
    """Edits that add to an expression, where such a thing is easily left out."""
    if isinstance(getattr(node, "ctx", None), (ast.Store, ast.Del)):
        return
    is_count = isinstance(node, ast.Name) and "int" in words.kinds.get(node.id, ())
    is_number = is_count or isinstance(node, (ast.Subscript, ast.Call)) and field not in ("func", "iter")
    if is_number and not isinstance(owner, (ast.Expr, ast.Attribute)) and (field != "value" or hasattr(owner, "op")):
        tier = 1 if is_count and isinstance(owner, (ast.Subscript, ast.Call, ast.Compare)) else 2
        yield from ((tier, ast.BinOp(node, operator, ast.Constant(1))) for operator in (ast.Add(), ast.Sub()))
        yield (1 if isinstance(owner, ast.Tuple) else 2), ast.UnaryOp(ast.USub(), node)
    elif is_number and isinstance(owner, (ast.Assign, ast.Return)):
        yield from ((1, ast.BinOp(node, operator, ast.Constant(1))) for operator in (ast.Add(), ast.Sub()))
    if field == "test" or isinstance(owner, ast.BoolOp):
        yield 1, ast.UnaryOp(ast.Not(), node)
    if isinstance(owner, ast.Assign) and isinstance(node, (ast.Name, ast.Subscript, ast.Call)) and not is_count:
        yield 1, ast.Call(ast.Name(DEEP_COPY, ast.Load()), [node], [])


def assignment(name: str, value: ast.expr) -> ast.stmt:
    return ast.Assign([ast.Name(name, ast.Store())], value)


def dropped_results(call: ast.Call) -> list[str]:
    """The variables that may have been meant to take the result of a call that changes nothing."""
    is_idle = isinstance(call.func, ast.Name) and call.func.id in ("max", "min", "abs", "sorted")
    return [argument.id for argument in call.args if is_idle and isinstance(argument, ast.Name)]


def resets(loop: ast.For | ast.While, words: Vocabulary) -> Iterator[ast.stmt]:
    """A flag, a sum or a list that the loop changes may have been meant to start afresh in each turn."""
    changing = set()
    for node in ast.walk(loop):
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            changing.add(node.id)
        elif isinstance(node, ast.Attribute) and node.attr == "append":
            changing.add(root_name(node.value))
    for name in sorted(changing & words.first_values.keys()):
        if words.first_values[name].lineno < loop.lineno:
            yield assignment(name, words.first_values[name])


def for_statement(node: ast.stmt, words: Vocabulary) -> Iterator[tuple[int, Sequence[ast.stmt]]]:
    """What may stand in its place."""
    if isinstance(node, (ast.Assign, ast.AugAssign, ast.Expr, ast.Break, ast.Continue, ast.Return)):
        yield 0, [ast.Pass()]
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Call):
        yield from ((0, [assignment(name, node.value)]) for name in dropped_results(node.value))
    if isinstance(node, (ast.For, ast.While)):
        yield from ((1, [changed(node, body=[reset, *node.body])]) for reset in resets(node, words))
    if isinstance(node, ast.AugAssign):
        yield from ((0, [changed(node, op=other)]) for other in rival_operators(node.op))
        yield 0, [ast.Assign([node.target], node.value)]
    elif isinstance(node, ast.Assign) and isinstance(node.targets[0], (ast.Name, ast.Subscript, ast.Attribute)):
        yield from ((0, [ast.AugAssign(node.targets[0], sign, node.value)]) for sign in (ast.Add(), ast.Sub()))
    elif isinstance(node, (ast.Break, ast.Continue, ast.Return)):
        yield from ((0, [other()]) for other in (ast.Break, ast.Continue) if not isinstance(node, other))
    elif isinstance(node, ast.While):
        yield 1, [ast.If(node.test, node.body, [])]
    elif isinstance(node, ast.If) and node.orelse and isinstance(node.orelse[0], ast.If):
        yield 1, [changed(node, orelse=[]), *node.orelse]


def for_block(owner: ast.AST, field: str, block: list[ast.stmt], words: Vocabulary) -> Iterator[Edit]:
    for at, node in enumerate(block):
        if is_ours(node):
            continue
        before, after = block[:at], block[at + 1 :]
        for tier, others in for_statement(node, words):
            yield Edit(tier, node.lineno, node, owner, field, [*before, *others, *after])
        following = after[0] if after else None
        is_plain = isinstance(node, (ast.Assign, ast.AugAssign, ast.Expr))
        if is_plain and following:
            yield Edit(2, node.lineno, node, owner, field, [*before, following, node, *after[1:]])
        elif is_plain and isinstance(owner, ast.If):
            for jump in (ast.Break(), ast.Continue()):
                yield Edit(1, node.lineno, node, owner, field, [*block, jump])
        if isinstance(node, (ast.For, ast.While, ast.If)):
            last_field = "orelse" if node.orelse else "body"
            *inner, last = getattr(node, last_field)
            if inner:
                yield Edit(
                    1, last.lineno, node, owner, field, [*before, changed(node, **{last_field: inner}), last, *after]
                )
            if following:
                longer = changed(node, **{last_field: [*inner, last, following]})
                yield Edit(1, following.lineno, node, owner, field, [*before, longer, *after[1:]])
        if isinstance(node, ast.If) and isinstance(following, ast.If) and not node.orelse:
            yield Edit(
                1, following.lineno, node, owner, field, [*before, changed(node, orelse=[following]), *after[1:]]
            )


def edits(owner: ast.AST, site: ast.stmt, words: Vocabulary) -> Iterator[Edit]:
    """All that change something inside `owner`, which is in the statement `site`."""
    for field, held in ast.iter_fields(owner):
        children = held if isinstance(held, list) else [held]
        if children and isinstance(children[0], ast.stmt):
            yield from for_block(owner, field, children, words)
        for at, child in enumerate(children):
            if not isinstance(child, ast.AST) or is_ours(child) or field in ("annotation", "returns"):
                continue
            if isinstance(child, ast.expr):
                for tier, other in [*for_expression(child, owner, words), *wrapped(child, owner, field, words)]:
                    value = [*held[:at], other, *held[at + 1 :]] if isinstance(held, list) else other
                    yield Edit(tier, child.lineno, site, owner, field, value)
            yield from edits(child, child if isinstance(child, ast.stmt) else site, words)
