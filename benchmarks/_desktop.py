"""A 1080p screen under Xvfb, and programs run on it as a user's would be."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SCREEN = 1920, 1080
# Without the first, Python would compile everything at every start.
UNWANTED = ("PYTHONDONTWRITEBYTECODE", "SDL_VIDEODRIVER", "WAYLAND_DISPLAY")


@contextmanager
def desktop() -> Iterator[Callable[..., str]]:
    """Gives a function that runs Python with some arguments, and returns what that printed."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "{}x{}x24".format(*SCREEN), "-noreset"]
    with (
        tempfile.TemporaryDirectory(prefix="ninepin-") as home,
        subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server,
    ):
        assert server.stdout
        environment = {name: value for name, value in os.environ.items() if name not in UNWANTED}
        environment |= {
            "DISPLAY": f":{server.stdout.readline().strip()}",
            "NINEPIN_HOME": home,
            "SDL_AUDIODRIVER": "dummy",
            "PYGAME_HIDE_SUPPORT_PROMPT": "1",
            # As Ninepin sets it. A bare window would otherwise load OpenGL, and be an easy mark.
            "SDL_FRAMEBUFFER_ACCELERATION": "0",
        }

        def python(*arguments: str) -> str:
            words = [sys.executable, *arguments]
            return subprocess.check_output(words, env=environment, cwd=ROOT, text=True)

        try:
            yield python
        finally:
            server.terminate()


def call(module: str, function: str, *arguments: object) -> tuple[str, str]:
    """Python's arguments to print a benchmark's function's result, as JSON, in a new process."""
    return "-c", (
        f"import json; from benchmarks.{module} import {function} as run; "
        f"print(json.dumps(run(*{arguments!r})))"
    )
