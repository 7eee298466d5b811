"""Runs a program that does not end, and after a while prints where it is. Usage: python locate.py FILE

It must work on every Python 3 that a learner may have.
"""

import dis
import os
import runpy
import sys
import threading
import time
import traceback
from types import FrameType


def place(frame: FrameType) -> str:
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
del sys.argv[0]
runpy.run_path(sys.argv[0], run_name="__main__")
