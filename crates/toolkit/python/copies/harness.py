"""Runs a learner's program in this process, on every system, with fuel in place of a clock."""

from __future__ import annotations

import ast
import copy
import io
import operator
import sys
import threading
from types import CodeType
from typing import NamedTuple

import guard

BURN, DEEP_COPY = "__burn__", "__deep_copy__"
FILE = "program"
ENDED_WELL, CRASHED, OUT_OF_FUEL, REACHED_OUT = range(4)
LONGEST_OUTPUT = 1 << 20
RECURSION_LIMIT = sys.getrecursionlimit()


class Request(NamedTuple):
    text: str
    edit: int
    fuel: int
    most_visits: int
    window: range
    only: str
    muted: str


class Run(NamedTuple):
    output: str
    end: int
    burnt: int


def call_at(place: ast.stmt, function: str, *numbers: int) -> ast.stmt:
    """A statement of our own making, which `is_ours` knows again."""
    call = ast.Call(ast.Name(function, ast.Load()), [ast.Constant(number) for number in numbers], [])
    return ast.fix_missing_locations(ast.copy_location(ast.Expr(call), place))


def is_ours(node: ast.AST) -> bool:
    call = node.value if isinstance(node, ast.Expr) else None
    return isinstance(call, ast.Call) and isinstance(call.func, ast.Name) and call.func.id == BURN


def program(source: str) -> ast.Module:
    """It burns fuel in every loop and call."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, (ast.For, ast.While, ast.FunctionDef)):
            node.body.insert(0, call_at(node, BURN))
    return tree


def summary(visits: list[int], last_times: list[int]) -> str:
    """The end of a record."""
    return "".join(f"#{place} {count} {last_times[place]}\n" for place, count in enumerate(visits) if count)


def compiled(statements: list[ast.stmt]) -> CodeType:
    return compile(ast.Module(statements, []), FILE, "exec", dont_inherit=True)


def run(pieces: list[CodeType], text: str, fuel: int, **extras: object) -> Run:
    def open_in_memory(_name: object, mode: str = "r", *_: object, **__: object) -> object:
        """Every file holds the input, and what is written to one is dropped."""
        stream = io.BytesIO(text.encode() if "r" in mode else b"")
        return stream if "b" in mode else io.TextIOWrapper(stream)

    tank, printed = iter(range(fuel)), io.BytesIO()
    guard.refusals.clear()
    # These are globals, because PyPy ignores a scope's own builtins.
    scope = {"__name__": "__main__", "__file__": "program.py", "open": open_in_memory, **extras}
    scope.update({BURN: tank.__next__, DEEP_COPY: copy.deepcopy})
    stdout = io.TextIOWrapper(printed, "utf-8", write_through=True)
    vars(sys).update(stdin=open_in_memory(0), stdout=stdout, stderr=io.StringIO())
    sys.setrecursionlimit(RECURSION_LIMIT)
    has_ended_well = True
    try:
        for piece in pieces:
            exec(piece, scope)
    except SystemExit as ending:
        has_ended_well = not ending.code
    except Exception:
        has_ended_well = False
    for thread in threading.enumerate()[1:]:
        thread.join()
    left = operator.length_hint(tank)
    if guard.refusals or left == 0:
        return Run("", REACHED_OUT if guard.refusals else OUT_OF_FUEL, fuel - left)
    output = b"\0" if printed.closed else printed.getvalue()
    # A zero byte would end the reply.
    if not has_ended_well or b"\0" in output or len(output) >= LONGEST_OUTPUT:
        return Run("", CRASHED, fuel - left)
    return Run(output.decode(errors="replace"), ENDED_WELL, fuel - left)
