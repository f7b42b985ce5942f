"""Remakes every drawing, parts list and netlist from the pin maps.

.venv/bin/python schematics/generate.py
"""

import sys
from pathlib import Path

from ninepin import NinepinError
from ninepin_schematics._files import write_all

if __name__ == "__main__":
    try:
        write_all(Path(__file__).resolve().parent)
    except NinepinError as error:
        print(error, file=sys.stderr)
        sys.exit(2)
