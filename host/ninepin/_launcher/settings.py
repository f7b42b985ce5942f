"""Settings, in a commented TOML file that people may also edit."""

import bisect
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from ninepin._errors import NinepinError, quoted
from ninepin._storage import toml
from ninepin._storage.background_writer import Writer, at_once
from ninepin._storage.files import write_whole
from ninepin._storage.folders import home, stamp
from ninepin._storage.formats import Format, MissingError
from ninepin._storage.text import as_bytes, as_text

if TYPE_CHECKING:  # `doctor` reads the settings, and must work where pygame does not.
    from ninepin._engine.game import Game

# A migration changes the tables in place and returns them, so that comments stay.
FORMAT = Format(
    "settings file", version=1, largest=20_000, if_damaged="Mend that line, or remove it."
)
MOST_LINES = 500
MOST_BAD_LINES = 20

Value = str | int | bool


class Setting(NamedTuple):
    default: Value
    choices: Sequence[Value]
    comment: str
    game: str = ""
    """The game whose option it is, if any."""


SETTINGS = {
    "safe_area": Setting(
        "auto",
        ("auto", *range(80, 101)),
        'The percentage of the screen that a TV shows. "auto" is 90 in full screen, else 100.',
    ),
    "pixel_shape": Setting("true", ("true", "whole"), '"true" as on a TV, or "whole" numbers.'),
    "scanlines": Setting(False, (False, True), "Dark gaps between a TV's lines: true or false."),
    "fullscreen": Setting(False, (False, True), "With no desktop it is always full screen."),
    "display": Setting(1, range(1, 5), "Which screen, from 1."),
    "volume": Setting(8, range(11), "0 to 10."),
    "music_volume": Setting(6, range(11), "0 to 10. At 0 there is no music."),
    "audio_buffer": Setting(
        512, (256, 512, 1024, 2048, 4096), "Samples. Raise it if sound crackles."
    ),
    "sound_output": Setting(
        "auto",
        ("auto", "hdmi", "system"),
        '"hdmi", "system", or "auto": HDMI if there is no desktop.',
    ),
}


class Settings:
    """A game's option is named like `GAME.OPTION`. A file with a mistake is never written to."""

    def __init__(
        self,
        games: Mapping[str, type["Game"]],
        tell: Callable[[str], None],
        writer: Writer = at_once,
    ) -> None:
        self.path = home(settings=True) / "settings.toml"
        self._writer = writer
        self._changes = self._written = 0
        self._writable = True
        self._loaded: object = None
        self._text, self._original = "", b""
        self.known = SETTINGS | {
            f"{name}.{option}": Setting(choices[0], choices, f"One of: {', '.join(choices)}.", name)
            for name, kind in games.items()
            for option, choices in kind.options.items()
            if choices
        }
        self._tell = tell
        self._values = {key: setting.default for key, setting in self.known.items()}
        self._load()

    def __getitem__(self, key: str) -> Value:
        return self._values[key]

    def name_of(self, key: str) -> str:
        """Without its game's name."""
        game = self.known[key].game
        return key[len(game) + 1 :] if game else key

    def game_options(self, game: str) -> list[str]:
        keys = (key for key, setting in self.known.items() if setting.game == game)
        return [f"{self.name_of(key)}={self[key]}" for key in keys]

    def step(self, key: str, by: int) -> None:
        if self._written == self._changes and stamp(self.path) != self._loaded:
            self._load()  # Someone has edited it meanwhile.
        choices = self.known[key].choices
        self._values[key] = choices[(choices.index(self[key]) + by) % len(choices)]
        if not self._writable:
            return
        self._text, self._changes = self._text_with(key), self._changes + 1
        try:
            data = as_bytes(self._text, like=self._original)
        except UnicodeError:
            self._complain("rewriting it would spoil some characters. Save it as UTF-8.")
        else:
            self._writer(self.path, partial(self._write, data, self._changes), self._give_up)

    def _text_with(self, key: str) -> str:
        import tomlkit  # It keeps comments, but is slow to load, so reading does without it.

        document = tomlkit.parse(self._text) or tomlkit.parse(self._text + self._template())
        if (found := _version_of(document)) != FORMAT.version:
            document = FORMAT.upgrader(found, "it")(document)
            document["format"] = FORMAT.version
        game = self.known[key].game
        table: Any = document.setdefault(game, {}) if game else document
        table[self.name_of(key)] = self[key]
        return tomlkit.dumps(document)

    def _write(self, data: bytes, change: int) -> None:
        try:
            write_whole(self.path, data)
            self._loaded = stamp(self.path)
        finally:
            self._written = change

    def _give_up(self, error: NinepinError) -> None:
        if self._writable:
            self._writable = False
            self._tell(f"{error} Settings last only until you quit.")

    def _load(self) -> None:
        self._writable, self._loaded, self._complaints = True, stamp(self.path), 0
        self._text = self._read()
        document = toml.loads(self._text)
        try:
            document = FORMAT.upgrader(_version_of(document), "it")(document)
        except NinepinError as error:
            self._complain(str(error))
        self._take({key: value for key, value in document.items() if key != "format"})

    def _template(self) -> str:
        import tomlkit

        lines, table = (
            ["# Ninepin's settings. Your own comments are kept.", f"format = {FORMAT.version}"],
            "",
        )
        for key, setting in self.known.items():
            game, name = setting.game, tomlkit.key(self.name_of(key)).as_string()
            lines += [f"\n[{tomlkit.key(game).as_string()}]"] * (game != table)
            value = tomlkit.item(setting.default).as_string()
            lines += [f"\n# {setting.comment}", f"{name} = {value}"]
            table = game
        return "\n".join(lines) + "\n"

    def _complain(self, problem: str) -> None:
        self._writable, self._complaints = False, self._complaints + 1
        if self._complaints <= MOST_BAD_LINES:
            self._tell(
                f"{self.path}: {problem} Until it is mended, changes on screen are not kept."
            )

    def _read(self) -> str:
        self._original = b""
        try:
            self._original = FORMAT.read_bytes(self.path, "it")
        except MissingError:
            return ""
        except NinepinError as error:
            self._complain(str(error))
            return ""
        text = toml.plain_spaces(as_text(self._original)).removesuffix("\n")
        lines = text.split("\n") if text else []
        if len(lines) > MOST_LINES:
            self._complain(f"it is over {MOST_LINES} lines, so it is not used.")
            return ""
        for _ in range(MOST_BAD_LINES):
            if _is_toml(lines):
                return "\n".join([*lines, ""])
            # The first line at which it stops being TOML. A parser's own count can run past that.
            at = bisect.bisect(range(len(lines)), False, key=lambda n: not _is_toml(lines[: n + 1]))
            self._complain(
                f"line {at + 1}, {quoted(lines[at])}, is skipped. Write each key once, "
                'as name = 5 or name = "word".'
            )
            lines[at] = ""
        return ""

    def _take(self, table: Mapping[str, Any], prefix: str = "") -> None:
        for name, value in table.items():
            key = prefix + name
            if isinstance(value, dict) and key not in self.known:
                self._take(value, f"{key}.")
            elif key in self.known:
                self._take_value(key, value)
            elif prefix and self._is_removed_game_s_option(prefix[:-1], name, value):
                continue
            elif name in SETTINGS and prefix:
                self._complain(
                    f"{name} is under {quoted(prefix[:-1])}. Move it above every [heading]."
                )
            else:
                import difflib

                close = difflib.get_close_matches(key.lower(), self.known, n=1)
                fix = f"Did you mean {close[0]}?" if close else "Remove it."
                self._complain(f"there is no setting {quoted(key)}. {fix}")

    def _is_removed_game_s_option(self, heading: str, name: str, value: object) -> bool:
        """It is left for the game's return. One of ours under the wrong heading is a mistake."""
        import difflib

        games = {setting.game for setting in self.known.values()}
        owners = [game.lower() for game in games if f"{game}.{name}" in self.known]
        is_misspelt = difflib.get_close_matches(heading.lower(), owners, cutoff=0.75)
        is_ours = name in SETTINGS and (
            not isinstance(value, str) or value.lower() in map(str, SETTINGS[name].choices)
        )
        return not (heading in games or is_misspelt or is_ours)

    def _take_value(self, key: str, value: object) -> None:
        # As text, so that "5" is 5, and true is "true".
        setting = self.known[key]
        for choice in setting.choices:
            if str(choice).lower() == str(value).lower():
                self._values[key] = choice
                return
        choices = ", ".join(str(choice).lower() for choice in setting.choices)
        self._complain(
            f"{key} cannot be {quoted(str(value))}, so it is the default. Use: {choices}."
        )


def _version_of(document: Mapping[str, Any]) -> object:
    """A file written by hand may leave it out, or put it in quotes."""
    found = str(document.get("format", 1))
    return int(found) if found.isdecimal() and len(found) < 10 else found


def _is_toml(lines: Sequence[str]) -> bool:
    try:
        toml.loads("\n".join([*lines, ""]))
    except ValueError:
        return False
    return True
