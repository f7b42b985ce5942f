"""Options that several commands share."""

import click

port = click.option(
    "--port",
    "ports",
    multiple=True,
    metavar="DEVICE",
    help="A bridge's serial device or pyserial URL. May be repeated. Default: search by USB id.",
)
as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON lines.")


class WholeNumber(click.IntRange):
    name = "whole number"
