"""`play` and `script`."""

import io
import random
from pathlib import Path

import click

from ninepin._cli import options
from ninepin._cli.output import put, tell
from ninepin._pads import CONTROLS
from ninepin._runtime.chance import LARGEST_SEED

seed_option = click.option(
    "--seed",
    type=int,
    callback=lambda context, option, seed: seed % (LARGEST_SEED + 1),
    default=lambda: random.randrange(2**32),
    metavar="NUMBER",
    help="Fixes the game's luck.",
)


@click.command()
@click.argument("game")
@options.port
@click.option("--simulate", is_flag=True, help="Send the keyboard through the simulated firmware.")
@seed_option
@click.option(
    "--record",
    type=click.Path(dir_okay=False, readable=False, path_type=Path),
    help="Write the game down, for `ninepin script` to replay.",
)
@click.option("--fullscreen", is_flag=True, help="Fill the screen. F11 switches.")
@click.option(
    "--video",
    type=click.Choice(["auto", "gpu", "software"]),
    default="auto",
    help="How to enlarge the picture. Default: by GPU, if there is one.",
)
def play(
    game: str,
    ports: tuple[str, ...],
    simulate: bool,
    seed: int,
    record: Path | None,
    fullscreen: bool,
    video: str,
) -> None:
    """Play GAME, such as roulette, with pads or the keyboard."""
    from ninepin._runtime import live

    live.play(game, live.Options(seed, ports, simulate, record, fullscreen, video), tell)


@click.command()
@click.argument("game")
@click.argument("file", type=click.File("rb"), default="-")
@seed_option
@click.option("--pad", type=click.Choice(list(CONTROLS)), help="Play with another console's pads.")
def script(game: str, file: io.BufferedIOBase, seed: int, pad: str | None) -> None:
    """Run GAME with no window, from the lines of FILE or standard input."""
    from ninepin import _plugins
    from ninepin._runtime.script import Script
    from ninepin._text import lines_as_they_arrive

    Script(game, _plugins.load("game", game), seed, pad, put).run(lines_as_they_arrive(file))
