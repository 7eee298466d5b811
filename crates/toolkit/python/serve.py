"""Runs a program once for each request, all in this process, as serving.rs describes.

Usage: python serve.py FILE. It must work on every Python 3 that a learner may have, and on every system. It imports
only what Python has loaded at its start, since any other module could hide an import that the program lacks.
"""

import builtins
import io
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType, ModuleType
    from typing import Any

MOST_BYTES = 1 << 16
RECURSION_LIMIT = sys.getrecursionlimit()
BINARY = getattr(os, "O_BINARY", 0)
Module = type(sys)

# The program gets descriptors 0 and 1 themselves, and may close them.
requests = open(os.dup(0), "rb")  # noqa: SIM115 (it lasts as long as the process)
replies = open(os.dup(1), "wb")  # noqa: SIM115
input_file = os.open(".stdin", os.O_RDWR | os.O_CREAT | BINARY)

plain_import = builtins.__import__
# Each module that the program has imported, as it was before the program could change it.
as_imported: "dict[ModuleType, dict[str, Any]]" = {}


def noting_import(name: str, scope: "Any" = None, *more: "Any", **named: "Any") -> "ModuleType":
    module = plain_import(name, scope, *more, **named)
    if scope and scope.get("__name__") == "__main__" and module not in as_imported:
        as_imported[module] = dict(vars(module))
    return module


def restore_modules() -> None:
    for module, before in as_imported.items():
        now = vars(module)
        for name in now.keys() - before.keys():
            # Python adds a package's own modules only once.
            if not isinstance(now[name], Module):
                del now[name]
        now.update(before)
    sys.setrecursionlimit(RECURSION_LIMIT)


def give_input(text: bytes) -> None:
    os.lseek(input_file, 0, 0)
    os.write(input_file, text)
    os.ftruncate(input_file, len(text))
    os.lseek(input_file, 0, 0)
    os.dup2(input_file, 0)
    os.dup2(replies.fileno(), 1)


def standard_stream(descriptor: int, mode: str, like: "Any") -> "Any":
    newline = None if os.name == "nt" else "\n"
    return open(descriptor, mode, encoding=like.encoding, errors=like.errors, newline=newline, closefd=False)


def wait_for_threads() -> None:
    """As Python does at its end. A thread that would go on into the next run ends this process."""
    threading = sys.modules.get("threading")
    while threading and threading.active_count() > 1:
        other = next((thread for thread in threading.enumerate() if thread is not threading.main_thread()), None)
        if other and other.daemon:
            os._exit(1)
        if other:
            other.join()


def run(code: "CodeType") -> "tuple[int, bytes]":
    """Gives the exit status and standard error."""
    errors = io.BytesIO()
    stdin = standard_stream(0, "r", sys.stdin)
    stdout = standard_stream(1, "w", sys.stdout)
    stderr = io.TextIOWrapper(errors, "utf-8", "backslashreplace", write_through=True)
    vars(sys).update(stdin=stdin, stdout=stdout, stderr=stderr, argv=[code.co_filename])
    vars(sys).update(__stdin__=stdin, __stdout__=stdout, __stderr__=stderr)
    main = sys.modules["__main__"] = Module("__main__")
    vars(main).update(__file__=code.co_filename, __builtins__=builtins, __annotations__={})
    status = 0
    try:
        exec(code, vars(main))
    except SystemExit as ending:
        status = int(not (ending.code is None or isinstance(ending.code, int) and ending.code == 0))
    except BaseException:
        status = 1
        sys.__excepthook__(*sys.exc_info())
    wait_for_threads()
    for stream in (sys.stdout, stdout):
        if not getattr(stream, "closed", False):
            stream.flush()
    # This closes the program's own files, and so writes what they still hold.
    vars(main).clear()
    return status, errors.getvalue()


def reply(status: int, errors: bytes) -> None:
    if len(errors) > MOST_BYTES:
        os._exit(1)
    replies.write(b"\0%d %d\n" % (status, len(errors)) + errors)
    replies.flush()


def set_up(path: str) -> "CodeType":
    with open(path, "rb") as file:
        code = compile(file.read(), path, "exec", dont_inherit=True)
    builtins.__import__ = noting_import  # type: ignore[assignment]
    as_imported.update({module: dict(vars(module)) for module in (builtins, io, os, sys)})
    reply(0, b"")
    return code


def answer_requests() -> None:
    """A browser cannot wait for a request, so it calls this again for each."""
    for length in requests:
        give_input(requests.read(int(length)))
        ending = run(program)
        restore_modules()
        reply(*ending)


# The program takes the name __main__, and this module's globals must outlive that.
this_module = sys.modules["__main__"]
program = set_up(sys.argv[1])
answer_requests()
