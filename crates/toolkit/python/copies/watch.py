"""A copy of a program that tells what its variables hold as it runs, as if a print stood after each statement.

Its places are those that the judge's inspector.rs describes, and its record has the form in record.rs.
"""

from __future__ import annotations

import ast
import json
import sys
from collections import deque
from types import FrameType
from typing import Any

from harness import FILE, Request, Run, call_at, compiled, is_ours, program, run, summary

LOOK = "__look__"
LONGEST_VALUE, LONGEST_RECORD, LONGEST_WORD = 50_000, 4 << 20, 200
MOST_CALLERS = 6
SEQUENCES = (list, tuple, deque, set, frozenset)
JUMPS = (ast.Return, ast.Break, ast.Continue, ast.Raise)
UNSEEN = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom, ast.Global, ast.Nonlocal, ast.Pass, ast.Try)


def is_users(value: object) -> bool:
    return type(value).__module__ == "__main__" and hasattr(value, "__dict__")


def opened(value: Any) -> object:
    """For what JSON has no form of."""
    if isinstance(value, SEQUENCES):
        return list(value)
    return vars(value) if is_users(value) else None


encode = json.JSONEncoder(default=opened, allow_nan=False, ensure_ascii=False, separators=(",", ":")).encode


def plain(value: Any) -> object:
    """The slow way, for keys that are tuples and for infinity."""
    if isinstance(value, dict):
        return {repr(key): plain(item) for key, item in value.items()}
    if isinstance(value, SEQUENCES):
        return [plain(item) for item in value]
    if isinstance(value, float) and value - value != 0:
        return repr(value)
    return {name: plain(item) for name, item in vars(value).items()} if is_users(value) else value


def text_of(value: object) -> str:
    """Empty if it is not shown."""
    try:
        if type(value) is int:
            text = repr(value)
        elif isinstance(value, str):
            text = encode(value[:LONGEST_WORD])
        elif isinstance(value, (dict, float)):
            text = encode(plain(value))
        elif isinstance(value, (*SEQUENCES, bool)) or is_users(value):
            text = encoded(value)
        else:
            return ""
    except (TypeError, ValueError, RecursionError):
        return ""
    return text if len(text) <= LONGEST_VALUE else ""


def encoded(value: object) -> str:
    try:
        return encode(value)
    except (TypeError, ValueError):
        return encode(plain(value))


class Watch:
    """One run."""

    def __init__(self, places: int, request: Request) -> None:
        self.request = request
        self.visits = [0] * places
        self.last_times = [0] * places
        self.most_visits = [request.most_visits] * places
        for place, flag in enumerate(request.muted):
            if flag == "1":
                self.most_visits[place] = 0
        self.time = 0
        self.texts: dict[str, str] = {}
        self.lines: list[str] = []
        self.room = LONGEST_RECORD

    def look(self, place: int) -> None:
        self.time = self.last_times[place] = self.time + 1
        self.visits[place] += 1
        if self.visits[place] <= self.most_visits[place] and self.time in self.request.window and self.room > 0:
            self.record(place, sys._getframe(1))

    def record(self, place: int, frame: FrameType) -> None:
        only = self.request.only
        texts = {}
        for function, variables in scopes(frame).items():
            for name, value in variables.items():
                key = f"{function} {name}"
                text = text_of(value) if (not only or key == only) and not name.startswith("__") else ""
                if text:
                    texts[key] = text
        changes = [f"{key}\t{text}\n" for key, text in texts.items() if self.texts.get(key) != text]
        changes += [f"{key}\t\n" for key in self.texts if key not in texts]
        self.texts = texts
        if changes or not only:
            self.lines.append(f"@{self.time} {place}\n" + "".join(changes))
            self.room -= len(self.lines[-1])


def scopes(innermost: FrameType) -> dict[str, Any]:
    """The globals, and the locals of the last calls. Of a function that has called itself, the innermost's count."""
    found: dict[str, Any] = {"": innermost.f_globals}
    frame: FrameType | None = innermost
    for _ in range(MOST_CALLERS):
        if frame is None or frame.f_code.co_filename != FILE:
            break
        if not frame.f_code.co_name.startswith("<"):
            found.setdefault(frame.f_code.co_name, frame.f_locals)
        frame = frame.f_back
    return found


class Watcher:
    def __init__(self, source: str) -> None:
        self.places: list[tuple[int, str]] = []
        tree = program(source)
        for node in list(ast.walk(tree)):
            for field, block in ast.iter_fields(node):
                is_a_block = isinstance(block, list) and block and isinstance(block[0], ast.stmt)
                if is_a_block and not isinstance(node, ast.ClassDef):
                    block[:] = self.with_looks(node if field == "body" else None, block)
        self.code = compiled(tree.body)

    def look(self, statement: ast.stmt, kind: str = "statement") -> ast.stmt:
        self.places.append((statement.lineno, kind))
        return call_at(statement, LOOK, len(self.places) - 1)

    def with_looks(self, owner: ast.AST | None, block: list[ast.stmt]) -> list[ast.stmt]:
        watched = []
        if isinstance(owner, (ast.For, ast.While, ast.FunctionDef)):
            watched.append(self.look(owner, "statement" if isinstance(owner, ast.FunctionDef) else "turn"))
        for statement in block:
            is_a_docstring = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
            if is_ours(statement) or is_a_docstring or isinstance(statement, UNSEEN):
                watched.append(statement)
            elif isinstance(statement, (ast.For, ast.While)):
                watched += [self.look(statement, "before-loop"), statement, self.look(statement, "after-loop")]
            elif isinstance(statement, (ast.If, *JUMPS)):
                watched += [self.look(statement), statement]
            else:
                watched += [statement, self.look(statement)]
        return watched

    def description(self) -> list[tuple[int, str]]:
        return self.places

    def run(self, request: Request) -> tuple[Run, str]:
        watch = Watch(len(self.places), request)
        ran = run([self.code], request.text, request.fuel, **{LOOK: watch.look})
        return ran, "".join(watch.lines) + summary(watch.visits, watch.last_times)
