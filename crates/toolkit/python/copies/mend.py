"""A copy of a program that can run with any one of its small edits."""

from __future__ import annotations

import ast
import copy
import sys
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from types import CodeType, FrameType

from edits import Edit, Vocabulary, edits
from harness import CRASHED, Request, Run, call_at, compiled, program, run, summary

VISIT = "__visit__"
COUNTING = -1
FUEL_TO_LEARN_KINDS = 5000


def kind_of(value: object) -> str:
    if isinstance(value, (list, tuple, deque)):
        return "table" if value and isinstance(value[-1], (list, tuple, deque)) else "list"
    return type(value).__name__


def kinds_of_variables(code: CodeType, inputs: list[str]) -> dict[str, set[str]]:
    kinds: dict[str, set[str]] = {}

    def note(frame: FrameType, event: str, _: object) -> None:
        if event == "return" and frame.f_code.co_filename == code.co_filename:
            attributes = getattr(frame.f_locals.get("self"), "__dict__", {})
            for name, value in [*frame.f_locals.items(), *attributes.items()]:
                kinds.setdefault(name, set()).add(kind_of(value))

    for text in inputs:
        sys.setprofile(note)
        run([code], text, FUEL_TO_LEARN_KINDS)
        sys.setprofile(None)
    return {name: found - {"module", "type", "builtin_function_or_method"} for name, found in kinds.items()}


@contextmanager
def applied(edit: Edit) -> Iterator[None]:
    kept = getattr(edit.owner, edit.field)
    setattr(edit.owner, edit.field, edit.value)
    for part in edit.value if isinstance(edit.value, list) else [edit.value]:
        if not hasattr(part, "lineno") or any(not hasattr(inner, "lineno") for inner in expressions_in(part)):
            ast.fix_missing_locations(part)
    try:
        yield
    finally:
        setattr(edit.owner, edit.field, kept)


def expressions_in(node: ast.AST) -> Iterator[ast.AST]:
    return (child for child in ast.iter_child_nodes(node) if isinstance(child, (ast.expr, ast.keyword)))


def statements_in(tree: ast.Module) -> list[ast.stmt]:
    """A statement's place in this list is its number as a site."""
    return [node for node in ast.walk(tree) if isinstance(node, ast.stmt)]


def counting_visits(tree: ast.Module) -> CodeType:
    twin = copy.deepcopy(tree)
    sites = {statement: site for site, statement in enumerate(statements_in(twin))}
    for node in list(ast.walk(twin)):
        for _, block in ast.iter_fields(node):
            if isinstance(block, list) and block and isinstance(block[0], ast.stmt):
                counted = []
                for statement in block:
                    # An import from `__future__` must come first.
                    if not isinstance(statement, ast.ImportFrom) and not is_a_docstring(statement):
                        counted.append(call_at(statement, VISIT, sites[statement]))
                    counted.append(statement)
                block[:] = counted
    return compiled(twin.body)


def is_a_docstring(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)


class Editor:
    def __init__(self, source: str, inputs: list[str]) -> None:
        tree = program(source)
        words = Vocabulary(tree, kinds_of_variables(compiled(tree.body), inputs))
        self.counting = counting_visits(tree)
        self.sites = {statement: site for site, statement in enumerate(statements_in(tree))}
        # Only the top-level statement that holds an edit is compiled again.
        self.modules = [ast.Module([statement], []) for statement in tree.body]
        self.pieces = [compiled(module.body) for module in self.modules]
        self.edits = [(edit, at) for at, part in enumerate(self.modules) for edit in edits(part, part.body[0], words)]
        self.last_compiled: tuple[int, list[CodeType]] | None = None

    def description(self) -> list[tuple[int, int, int]]:
        return [(edit.line, edit.tier, self.sites[edit.site]) for edit, _ in self.edits]

    def pieces_with(self, number: int) -> list[CodeType]:
        """Empty if the edit does not compile."""
        edit, at = self.edits[number]
        try:
            with applied(edit):
                return [*self.pieces[:at], compiled(self.modules[at].body), *self.pieces[at + 1 :]]
        except (SyntaxError, ValueError):
            return []

    def run(self, request: Request) -> tuple[Run, str]:
        if request.edit == COUNTING:
            visits = [0] * len(self.sites)
            ran = run([self.counting], request.text, request.fuel, **{VISIT: lambda site: visits.__setitem__(site, 1)})
            return ran, summary(visits, visits)
        if request.edit < 0:
            return run(self.pieces, request.text, request.fuel), ""
        if not self.last_compiled or self.last_compiled[0] != request.edit:
            self.last_compiled = request.edit, self.pieces_with(request.edit)
        pieces = self.last_compiled[1]
        return run(pieces, request.text, request.fuel) if pieces else Run("", CRASHED, 0), ""

    def source_with(self, number: int) -> str:
        """Empty before Python 3.9."""
        with applied(self.edits[number][0]):
            return "\n".join(map(ast.unparse, self.modules)) if hasattr(ast, "unparse") else ""
