"""What simjudge asks of Python, besides a plain run. Usage: python runner.py check|serve|locate FILE

It must work on every Python 3 that a learner may have. It imports little, because a served program inherits it all.
"""

import sys

MOST_BYTES = 1 << 16
# These hold no state and read nothing when they are imported, so importing them early changes no run.
HARMLESS = "array bisect collections copy dataclasses enum functools heapq itertools math operator re string typing"
# If the judge is killed, nothing else would stop a served program.
MOST_CPU_SECONDS = 10


def compiled(path: str) -> "CodeType":
    with open(path, "rb") as file:
        return compile(file.read(), path, "exec", dont_inherit=True)


def run_as_main(code: "CodeType") -> None:
    module = type(sys)("__main__")
    vars(module).update(__file__=code.co_filename, __builtins__=sys.modules["builtins"], __annotations__={})
    sys.argv[:] = [code.co_filename]
    sys.modules["__main__"] = module
    exec(code, vars(module))


def check(path: str) -> None:
    try:
        compiled(path)
    except SyntaxError as error:
        import traceback

        sys.exit("".join(traceback.format_exception_only(type(error), error)))


def drain(pipes: "list[int]") -> "list[bytes]":
    import os
    import select

    received = dict.fromkeys(pipes, b"")
    unfinished = list(pipes)
    while unfinished:
        for pipe in select.select(unfinished, [], [])[0]:
            chunk = os.read(pipe, MOST_BYTES)
            received[pipe] += chunk
            if len(received[pipe]) > MOST_BYTES:
                sys.exit("too much output")
            if not chunk:
                unfinished.remove(pipe)
                os.close(pipe)
    return [received[pipe] for pipe in pipes]


def serve(path: str) -> None:
    """Forks for each request, as process/server.rs describes. The child ends as any Python program does."""
    import gc
    import os
    import resource
    import select  # noqa: F401 (imported once, and not for each run)

    code = compiled(path)
    for name in set(HARMLESS.split()) & set(code.co_names):
        __import__(name)
    # The children then leave our objects alone, and so need no copies of their pages.
    getattr(gc, "freeze", gc.collect)()
    os.write(1, b"0 0 0\n")
    while os.read(0, 1):
        (out_read, out_write), (err_read, err_write) = os.pipe(), os.pipe()
        child = os.fork()
        if child == 0:
            stdin = os.open(".stdin", os.O_RDONLY)
            for number, descriptor in enumerate([stdin, out_write, err_write]):
                os.dup2(descriptor, number)
            for descriptor in (stdin, out_read, out_write, err_read, err_write):
                os.close(descriptor)
            resource.setrlimit(resource.RLIMIT_CPU, (MOST_CPU_SECONDS, MOST_CPU_SECONDS))
            return run_as_main(code)
        os.close(out_write)
        os.close(err_write)
        out, err = drain([out_read, err_read])
        status = os.waitpid(child, 0)[1]
        with open(1, "wb", closefd=False) as reply:
            reply.write(b"%d %d %d\n" % (status, len(out), len(err)) + out + err)


def locate(path: str) -> None:
    """Runs a program that does not end, and after a while prints where it is."""
    import dis
    import os
    import threading
    import time
    import traceback

    def place(frame: "FrameType") -> str:
        # Threads take turns at a loop's jump back, which may have no line of its own.
        starts = dis.findlinestarts(frame.f_code)
        lines = [line for offset, line in starts if line and offset <= frame.f_lasti] or [0]
        return f'File "{frame.f_code.co_filename}", line {lines[-1]}\n'

    def interrupt() -> None:
        # It has had half a second of CPU time, or it is using none.
        before = -1.0
        while before + 0.002 < time.process_time() < 0.5:
            before = time.process_time()
            time.sleep(0.25)
        for thread, innermost in sys._current_frames().items():
            if thread != threading.get_ident():
                places = [place(frame) for frame, _ in traceback.walk_stack(innermost)]
                os.write(2, "".join(reversed(places)).encode())
        os._exit(1)

    threading.Thread(target=interrupt, daemon=True).start()
    run_as_main(compiled(path))


TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType, FrameType

{"check": check, "serve": serve, "locate": locate}[sys.argv[1]](sys.argv[2])
