"""Makes Pyodide behave as a judge's Python. It runs once, and every program starts from what it leaves."""

import _thread
import gc
import importlib
import sys
import threading
from collections.abc import Callable
from typing import Any

# What is imported here costs no time in a run.
for name in ("array", "decimal", "fractions", "queue", "__future__"):
    importlib.import_module(name)


def begin(words: list[str]) -> None:
    """Is called before each script."""
    sys.argv[:] = words
    if "random" in sys.modules:
        sys.modules["random"].seed()


def start_at_once(thread: Any) -> None:
    """There are no threads. Programs start one only for a deeper stack, so it can run to its end first."""
    thread._started.set()
    try:
        thread.run()
    except BaseException:
        thread._invoke_excepthook(thread)


def call_at_once(function: Callable[..., object], arguments: tuple[object, ...]) -> None:
    function(*arguments)


def stand_in_for_threads() -> None:
    changes = {"start": start_at_once, "join": lambda *_, **__: None, "is_alive": lambda _: False}
    for method, change in changes.items():
        setattr(threading.Thread, method, change)
    vars(_thread).update(start_new_thread=call_at_once)
    vars(threading).update(stack_size=lambda _=0: 0)


def open_the_standard_streams() -> None:
    for descriptor, name in enumerate(("stdin", "stdout", "stderr")):
        errors = "backslashreplace" if name == "stderr" else "surrogateescape"
        buffering = 1 if name == "stderr" else -1
        stream = open(descriptor, "w" if descriptor else "r", buffering, "utf-8", errors, "\n", False)  # noqa: SIM115
        vars(sys).update({name: stream, f"__{name}__": stream})


def hide_pyodide() -> None:
    """A judge has none of these modules. It is not this that keeps a program in, but the sandbox's walls."""
    sys.meta_path[:] = [finder for finder in sys.meta_path if type(finder).__name__ != "JsFinder"]
    for name in list(sys.modules):
        if name.lstrip("_").startswith("pyodide"):
            hidden.append(sys.modules.pop(name))
            sys.modules[name] = None  # type: ignore[assignment]
    # A program that uses one of these without importing it must fail.
    for package, part in (("importlib", "util"), ("importlib", "abc"), ("concurrent", "futures")):
        hidden.append(sys.modules.pop(f"{package}.{part}"))
        delattr(sys.modules[package], part)
    sys.excepthook = sys.__excepthook__


# They are kept alive, since JavaScript still refers to them.
hidden: list[object] = []
sys.maxsize = 2**63 - 1
stand_in_for_threads()
open_the_standard_streams()
hide_pyodide()
# Python's end then spends no time on all that is loaded by now. The program's own module must come later.
gc.freeze()
sys.modules["simjudge_prelude"] = sys.modules["__main__"]
sys.modules["__main__"] = type(sys)("__main__")
vars(sys.modules["__main__"]).update(__builtins__=sys.modules["builtins"])
