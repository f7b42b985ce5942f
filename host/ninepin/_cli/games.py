"""`play`, `script` and `overlay`."""

import io
import random
from pathlib import Path

import click

from ninepin._cli import options
from ninepin._cli.launching import importing_for_good
from ninepin._cli.output import put, tell
from ninepin._engine.chance import LARGEST_SEED
from ninepin._pads import FAMILY_OF
from ninepin._signals import importing

seed_option = click.option(
    "--seed",
    type=int,
    callback=lambda context, option, seed: seed and seed % (LARGEST_SEED + 1),
    metavar="NUMBER",
    help="Fixes the game's luck, and starts a new game.",
)
game_option = click.option(
    "--option",
    "game_options",
    multiple=True,
    metavar="NAME=VALUE",
    help="One of the game's own options. May be repeated.",
)
pack_option = click.option(
    "--pack", metavar="NAME", help="Short for --option pack=NAME, in a game that has packs."
)


def _with_pack(game_options: tuple[str, ...], pack: str | None) -> tuple[str, ...]:
    return (*game_options, f"pack={pack}") if pack else game_options


@click.command()
@click.argument("game")
@options.port
@click.option("--simulate", is_flag=True, help="Send the keyboard through the simulated firmware.")
@seed_option
@game_option
@pack_option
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
    seed: int | None,
    game_options: tuple[str, ...],
    pack: str | None,
    record: Path | None,
    fullscreen: bool,
    video: str,
) -> None:
    """Play GAME with pads or the keyboard. The launcher lists the games."""
    with importing_for_good():
        from ninepin._launcher import main_loop
        from ninepin._launcher.options import Options

    chosen = _with_pack(game_options, pack)
    main_loop.run(Options(game, seed, ports, simulate, record, fullscreen, video, chosen), tell)


@click.command()
@click.argument("game")
@click.argument("file", type=click.File("rb"), default="-")
@seed_option
@game_option
@pack_option
@click.option("--pad", type=click.Choice(list(FAMILY_OF)), help="Play with another console's pads.")
def script(
    game: str,
    file: io.BufferedIOBase,
    seed: int | None,
    game_options: tuple[str, ...],
    pack: str | None,
    pad: str | None,
) -> None:
    """Run GAME with no window, from the lines of FILE or standard input."""
    with importing():
        from ninepin._engine.session import Surroundings
        from ninepin._play.games import load_game
        from ninepin._play.script import Script
        from ninepin._storage.text import lines_as_they_arrive

    kind, chosen = load_game(game), _with_pack(game_options, pack)
    seed = random.randrange(2**32) if seed is None else seed
    Script(game, kind, seed, put, pad, chosen, Surroundings(tell=tell)).run(
        lines_as_they_arrive(file)
    )


@click.command()
@click.argument("game")
@click.option(
    "--size", nargs=2, type=click.FloatRange(20, 100), metavar="WIDTH HEIGHT", help="In mm."
)
def overlay(game: str, size: tuple[float, float] | None) -> None:
    """Print GAME's keypad overlays as an SVG, to print at 100%."""
    with importing():
        from ninepin._launcher.overlays import as_svg
        from ninepin._play.games import load_game

    put(as_svg(load_game(game), size))
