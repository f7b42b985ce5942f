"""Results go to standard output, and everything else to standard error."""

import os
import sys


def put(line: str) -> None:
    print(line, flush=True)


def give_up_output() -> None:
    """Python would otherwise fail again as it flushes standard output on the way out."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def tell(message: str) -> None:
    print(message, file=sys.stderr, flush=True)
