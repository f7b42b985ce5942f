"""Results go to standard output, and everything else to standard error."""

import sys


def put(line: str) -> None:
    print(line, flush=True)


def tell(message: str) -> None:
    print(message, file=sys.stderr, flush=True)
