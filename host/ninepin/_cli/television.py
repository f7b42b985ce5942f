"""`kiosk` and `overlay`."""

import click

from ninepin._cli.output import put, tell


@click.command()
@click.option("--install", is_flag=True, help="Write the unit and enable it. Needs sudo.")
@click.option("--user", help="Who plays. Default: you, or whoever ran sudo.")
def kiosk(install: bool, user: str | None) -> None:
    """Print or install a systemd unit that starts the launcher at boot."""
    from ninepin._console import kiosk as units

    text = units.unit(user)
    if install:
        units.install(text)
        tell(f"Installed {units.UNIT_PATH}. The launcher will start at the next boot.")
    else:
        put(text.rstrip())


@click.command()
@click.argument("game")
@click.option(
    "--size", nargs=2, type=click.FloatRange(20, 100), metavar="WIDTH HEIGHT", help="In mm."
)
def overlay(game: str, size: tuple[float, float] | None) -> None:
    """Print GAME's keypad overlays as an SVG, to print at 100%."""
    from ninepin import _plugins
    from ninepin._console.overlays import as_svg

    put(as_svg(_plugins.load("game", game), size))
