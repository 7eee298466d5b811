"""Serves runs of a copy of a learner's program, all in this one process, as copies/copy.rs describes.

The first request is a JSON object with `source`. With `inputs` too, the copy holds edits, and otherwise it is watched.
The reply is `{"ready": ...}` with its edits or its places, `{"failed": cause}`, or `"old-python"`. A copy with edits
also answers `source N` with the program as edit N leaves it.
"""

from __future__ import annotations

import json
import os
import sys
from typing import Any

import guard
from harness import Request
from mend import Editor
from watch import Watcher

# A program may use the descriptors themselves, and must not read the requests or write among the replies.
requests = open(os.dup(0), "rb")  # noqa: SIM115 (it lasts as long as the process)
replies = open(os.dup(1), "wb")  # noqa: SIM115
os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
# PyPy wants this before the function that makes it global.
served: Editor | Watcher | None = None


def reply(output: str, end: int = 0, record: str = "") -> None:
    told = record.encode(errors="replace")
    replies.write(b"%s\0%d %d\n%s" % (output.encode(errors="replace"), end, len(told), told))
    replies.flush()


def set_up(setup: dict[str, Any]) -> Editor | Watcher:
    if not guard.raise_guard():
        reply(json.dumps("old-python"))
        sys.exit()
    try:
        copy = Editor(setup["source"], setup["inputs"]) if "inputs" in setup else Watcher(setup["source"])
    except (SyntaxError, ValueError, RecursionError) as error:
        reply(json.dumps({"failed": repr(error)}))
        sys.exit()
    reply(json.dumps({"ready": copy.description()}))
    return copy


def answer(copy: Editor | Watcher, text: str) -> None:
    if isinstance(copy, Editor) and text.startswith("source "):
        reply(copy.source_with(int(text.split()[1])))
        return
    numbers, only, muted, given = text.split("\n", 3)
    edit, fuel, _, most_visits, start, end = map(int, numbers.split())
    ran, record = copy.run(Request(given, edit, fuel, most_visits, range(start, end), only, muted))
    reply(ran.output, ran.end, f"{record}={ran.burnt}")


def answer_requests() -> None:
    """A browser cannot wait for a request, so it calls this again for each."""
    global served
    for length in requests:
        text = requests.read(int(length)).decode()
        if served:
            answer(served, text)
        else:
            served = set_up(json.loads(text))


reply("")
answer_requests()
