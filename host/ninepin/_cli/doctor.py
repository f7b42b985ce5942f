"""`udev-rules`."""

import click

from ninepin._cli.output import put, tell


@click.command("udev-rules")
def udev_rules() -> None:
    """Print the udev rules for bridges, adapters and uinput."""
    from ninepin._udev import rules

    put(rules(tell))
