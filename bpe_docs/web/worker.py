"""The PyScript worker's entry point: unpack our sources, then answer the page."""

import json
import os
import sys

TYPE_CHECKING = False  # `typing` does not exist yet on MicroPython
if TYPE_CHECKING:
    from bpe_docs.widgets.dispatch import Dispatcher

# MicroPython never evaluates annotations, so these two modules only have to exist.
STAND_INS = {"__future__.py": "annotations = None", "typing.py": "TYPE_CHECKING = Any = False"}
dispatchers: "list[Dispatcher]" = []


def start(sources: str, language_data: str) -> None:
    package = json.loads(sources)
    files = package["files"]
    if sys.implementation.name == "micropython":
        files.update(STAND_INS)
    for folder in package["folders"]:
        os.mkdir(folder)
    for path, source in files.items():
        with open(path, "w") as file:
            file.write(source)

    from bpe_docs.widgets.dispatch import Dispatcher

    dispatchers.append(Dispatcher(language_data))


def handle(widget: str, action: str, state: str) -> str:
    return dispatchers[0].handle(widget, action, state)


__export__ = ["start", "handle"]
