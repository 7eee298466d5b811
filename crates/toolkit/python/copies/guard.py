"""Keeps this process from changing a file outside its folder, from starting a process and from using the network.

An edit can turn a harmless program into a harmful one, as by swapping "r" for "w". Python tells an audit hook of what
a program is about to do, however that is spelt, and the hook refuses it. This guards against accidents, and would not
hold a program that was written to escape.
"""

from __future__ import annotations

import contextlib
import os
import sys
from collections.abc import Callable
from typing import Any

FOLDER = os.path.realpath(os.getcwd())
WRITING = os.O_WRONLY | os.O_RDWR | os.O_APPEND | os.O_CREAT | os.O_TRUNC

# Events that begin so are never allowed.
REFUSED = (
    *("os.exec", "os.fork", "os.kill", "os.posix_spawn", "os.spawn", "os.startfile", "os.system", "subprocess."),
    *("os.link", "os.symlink", "socket.", "syslog.", "webbrowser.", "winreg.", "_winapi.", "sqlite3.", "ctypes.call"),
)
# These change the file that their first argument names.
CHANGING = "chflags chmod chown lchflags lchmod lchown mkdir mkfifo mknod remove removexattr rmdir setxattr truncate"
CHANGING += " unlink utime"
# PyPy tells of none of these, and CPython not of all. So they are replaced by functions that do.
STARTING = "execv execve fork forkpty kill killpg link posix_spawn posix_spawnp spawnv spawnve startfile symlink system"
MOVING = ("rename", "replace")
# These modules write files or start processes from C, and tell no one.
UNTOLD = ("_dbm", "_gdbm", "_gdbm_cffi", "_sqlite3_cffi", "_tkinter", "readline")

# The events that were refused. A program may catch the error, and this still tells of it.
refusals: list[str] = []


def is_inside(path: Any) -> bool:
    if isinstance(path, int):
        return False
    whole = os.path.realpath(os.fsdecode(path))
    return whole.startswith(FOLDER + os.sep)


def may_open(path: Any, mode: str | None, flags: int) -> bool:
    if isinstance(path, int) or path == os.devnull:
        return True
    # With a mode, PyPy's flags mean nothing.
    writes = flags & WRITING if mode is None else set(mode) & set("wax+")
    # A name could be given from an open folder, and we would not be told which.
    return is_inside(path) if writes or os.path.isdir(path) else True


def is_allowed(event: str, arguments: tuple[Any, ...]) -> bool:
    if event == "open":
        return may_open(*arguments)
    if event == "import":
        return arguments[0] not in UNTOLD
    if event == "ctypes.dlsym":
        # On Windows, importing ctypes looks this one up.
        return bool(arguments[1] == "GetLastError")
    if event.startswith("os."):
        if event[3:] in MOVING:
            return is_inside(arguments[0]) and is_inside(arguments[1])
        if event[3:] in CHANGING.split():
            return is_inside(arguments[0])
    return not event.startswith(REFUSED)


def check(event: str, arguments: tuple[Any, ...]) -> None:
    if not is_allowed(event, arguments):
        refusals.append(event)
        raise PermissionError(event)


def checked(event: str, function: Callable[..., object]) -> Callable[..., object]:
    def check_and_call(*arguments: object, **named: object) -> object:
        paths = [named[name] for name in ("path", "src", "dst") if name in named]
        check(event, (*arguments, *paths))
        return function(*arguments, **named)

    return check_and_call


class ImportCheck:
    """Python asks it for each new module first. PyPy tells no hook of an import."""

    def find_spec(self, name: str, *_: object) -> None:
        check("import", (name,))


def raise_guard() -> bool:
    """False before Python 3.8, which has no hooks."""
    if not hasattr(sys, "addaudithook"):
        return False
    for module in (os, sys.modules[os.name]):
        for name in (*CHANGING.split(), *STARTING.split(), *MOVING):
            if hasattr(module, name):
                setattr(module, name, checked(f"os.{name}", getattr(module, name)))
    with contextlib.suppress(ImportError):
        starter = vars(__import__("_posixsubprocess"))
        starter["fork_exec"] = checked("os.fork_exec", starter["fork_exec"])
    sys.meta_path.insert(0, ImportCheck())
    sys.addaudithook(check)
    return True
