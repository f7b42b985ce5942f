"""The `ninepin` command. Each command imports what it needs when it runs, to start quickly."""

import importlib
import sys
import threading

import click

from ninepin._cli import options
from ninepin._cli.launching import importing_for_good
from ninepin._cli.output import discard, prepare_standard_streams, tell
from ninepin._errors import NinepinError
from ninepin._signals import importing

COULD_NOT = 2
MODULES = {
    "bridge": "bridge",
    "check-bridge": "check_bridge",
    "check-pad": "check_pad",
    "decode": "pads",
    "doctor": "doctor",
    "flash": "flash",
    "gamepad": "adapters",
    "kiosk": "kiosk",
    "learn": "adapters",
    "monitor": "pads",
    "overlay": "games",
    "play": "games",
    "records": "records",
    "script": "games",
    "udev-rules": "doctor",
}


class Commands(click.Group):
    """Loads only the one that is run. Games add commands of their own by entry point."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        with importing():
            from ninepin import _plugins

        return sorted({*MODULES, *_plugins.installed("command")})

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        # For a mistyped name, click needs them all to suggest one.
        for name in [cmd_name] if cmd_name in MODULES else MODULES:
            with importing():
                module = importlib.import_module(f"{__name__}.{MODULES[name]}")
            self.add_command(getattr(module, name.replace("-", "_")))
        if cmd_name in self.commands or cmd_name not in self.list_commands(ctx):
            return self.commands.get(cmd_name)
        with importing():
            from ninepin import _plugins

            added: click.Command = _plugins.load("command", cmd_name)
        return added


@click.group(
    cls=Commands,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@options.port
@click.option("--fullscreen", is_flag=True, help="Fill the screen. F11 switches.")
@click.version_option(package_name="ninepin")
def ninepin(ports: tuple[str, ...], fullscreen: bool) -> None:
    """Intellivision, ColecoVision and NES controllers on an Arduino, and games to play with them.

    With no command, it opens the launcher.
    """
    command = click.get_current_context().invoked_subcommand
    if command and (ports or fullscreen):
        flag = "--port DEVICE" if ports else "--fullscreen"
        raise NinepinError(f"Put options after the command: ninepin {command} {flag}.")
    if not command:
        with importing_for_good():
            from ninepin._launcher import main_loop
            from ninepin._launcher.options import Options

        main_loop.run(Options(ports=ports, fullscreen=fullscreen), tell)


def _thread_failed(failure: threading.ExceptHookArgs) -> None:
    """pyserial's own thread dies when an RFC 2217 server hangs up, which is told of elsewhere."""
    is_pyserial = failure.thread and failure.thread.name.startswith("pySerial")
    if not (is_pyserial and isinstance(failure.exc_value, OSError)):
        threading.__excepthook__(failure)


def main() -> None:
    prepare_standard_streams()
    threading.excepthook = _thread_failed
    try:
        # On Windows, click would expand the *, ~ and % in a label or a name.
        ninepin(windows_expand_args=False)
    except NinepinError as error:
        tell(str(error))
        sys.exit(COULD_NOT)
    except OSError as error:
        tell(f"Could not read or write a file: {error.strerror or error}. Check the disk.")
        discard(sys.stdout)
        sys.exit(COULD_NOT)
