"""Runs a learner's program many times in this one process, on every system, with fuel in place of a clock.

Every loop and call burns fuel, so an edit that never ends costs little, and the result is the same on any machine.
The request is one JSON object on standard input, and each reply is one line of JSON.
"""

from __future__ import annotations

import ast
import copy
import io
import json
import operator
import sys
import threading
from types import CodeType
from typing import Any, NamedTuple

BURN, DEEP_COPY = "__burn__", "__deep_copy__"
# With only these, and without the names below, a program cannot reach a file, a process or the network.
HARMLESS_MODULES = (
    "__future__ array bisect collections copy dataclasses decimal enum fractions functools heapq io itertools math "
    "operator pprint queue re string sys threading time typing"
)
WAYS_OUT = "FileIO __builtins__ __import__ builtins eval exec getattr modules open os"
# What programs take from `os` to find their input file at home.
HARMLESS_IN_OS = ("environ", "getcwd", "getenv", "path", "sep")

request: Any = json.loads(sys.stdin.buffer.read())
replies = sys.stdout
RECURSION_LIMIT = sys.getrecursionlimit()


class Run(NamedTuple):
    output: str | None
    """None unless the program ended well."""
    burnt: int


def reply(value: object) -> None:
    print(value if isinstance(value, str) else json.dumps(value), file=replies, flush=True)


def only_reads(call: ast.Call) -> bool:
    modes = call.args[1:2] + [word.value for word in call.keywords if word.arg in ("mode", None)]
    return all(isinstance(mode, ast.Constant) and mode.value in ("r", "rb", "rt") for mode in modes)


def is_contained(tree: ast.Module) -> bool:
    """The plain `open` is allowed for reading, since `run` replaces it."""
    nodes = list(ast.walk(tree))
    readers = {node.func for node in nodes if isinstance(node, ast.Call) and only_reads(node)}
    readers |= {node.value for node in nodes if isinstance(node, ast.Attribute) and node.attr in HARMLESS_IN_OS}
    modules, names = set(), set()
    for node in nodes:
        if isinstance(node, ast.Import):
            modules |= {alias.name for alias in node.names if alias.asname or alias.name not in ("os", "os.path")}
        elif isinstance(node, ast.ImportFrom):
            modules.add(node.module or ".")
            names |= {alias.name for alias in node.names}
        elif isinstance(node, ast.Attribute):
            names.add(node.attr)
        elif isinstance(node, ast.Name) and not (node.id in ("open", "os") and node in readers):
            names.add(node.id)
    return modules <= set(HARMLESS_MODULES.split()) and names.isdisjoint(WAYS_OUT.split())


def call_at(place: ast.stmt, function: str, *numbers: int) -> ast.stmt:
    """A statement of our own making, which `is_ours` knows again."""
    call = ast.Call(ast.Name(function, ast.Load()), [ast.Constant(number) for number in numbers], [])
    return ast.fix_missing_locations(ast.copy_location(ast.Expr(call), place))


def is_ours(node: ast.AST) -> bool:
    call = node.value if isinstance(node, ast.Expr) else None
    return isinstance(call, ast.Call) and isinstance(call.func, ast.Name) and call.func.id == BURN


def program() -> ast.Module:
    """The learner's program, made to burn fuel. One that is not contained ends this process."""
    tree = ast.parse(str(request["source"]))
    if not is_contained(tree):
        sys.exit()
    for node in ast.walk(tree):
        if isinstance(node, (ast.For, ast.While, ast.FunctionDef)):
            node.body.insert(0, call_at(node, BURN))
    return tree


def compiled(statements: list[ast.stmt]) -> CodeType:
    return compile(ast.Module(statements, []), "program", "exec", dont_inherit=True)


def run(pieces: list[CodeType], text: str, fuel: int, **extras: object) -> Run:
    def open_input(_name: object, mode: str = "r", *_: object, **__: object) -> object:
        stream = io.BytesIO(text.encode())
        return stream if "b" in mode else io.TextIOWrapper(stream)

    tank, printed = iter(range(fuel)), io.BytesIO()
    # These are globals, because PyPy ignores a scope's own builtins.
    scope = {"__name__": "__main__", "open": open_input, BURN: tank.__next__, DEEP_COPY: copy.deepcopy, **extras}
    stdout = io.TextIOWrapper(printed, "utf-8", write_through=True)
    vars(sys).update(stdin=open_input(0), stdout=stdout, stderr=io.StringIO())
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
    is_whole = has_ended_well and left > 0 and not printed.closed
    return Run(printed.getvalue().decode(errors="replace") if is_whole else None, fuel - left)
