"""The `ninepin` command. Each command imports what it needs when it runs, to start quickly."""

import os
import sys

import click

from ninepin._cli import bridge, games, pads
from ninepin._cli.output import tell
from ninepin._errors import NinepinError

COULD_NOT = 2


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="ninepin")
def ninepin() -> None:
    """Intellivision, ColecoVision and NES controllers on an Arduino, and games to play with them.

    To start: ninepin play roulette
    """


for command in (games.play, games.script, pads.monitor, pads.decode, bridge.bridge):
    ninepin.add_command(command)


def main() -> None:
    try:
        ninepin()
    except NinepinError as error:
        tell(str(error))
        sys.exit(COULD_NOT)
    except OSError as error:
        tell(f"Could not read or write a file: {error.strerror or error}. Check the disk.")
        # Python would otherwise fail again as it flushes standard output on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(COULD_NOT)
