"""What a game is, and what it is given."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple

from ninepin._engine.canvas import Canvas
from ninepin._engine.chance import Chance
from ninepin._engine.consoles import Console
from ninepin._engine.notes import Sound
from ninepin._engine.players import Match, Player
from ninepin._errors import NinepinError
from ninepin._pads import DIGIT_KEYS, DISC
from ninepin._storage.formats import Data, Migrations
from ninepin._storage.saves import Saves

MOST_SEATS = 8
RECORDING_FORMAT = 2

_DIRECTIONS = {name: index for index, name in enumerate(DISC)}
_DIGITS = {name: digit for digit, name in enumerate(DIGIT_KEYS)}


@dataclass(frozen=True)
class Pad:
    """One seat's controls for one tick, named as on the game's own console."""

    held: frozenset[str] = frozenset()
    """A tap shorter than a frame is held for one tick."""
    pressed: tuple[str, ...] = ()
    """What went down since the last tick, in order."""

    @property
    def disc(self) -> int | None:
        """The Intellivision disc's direction, 0 to 15 clockwise from north."""
        return min((_DIRECTIONS[name] for name in self.held if name in _DIRECTIONS), default=None)

    @staticmethod
    def digit(control: str) -> int | None:
        """The number on a key, or None for any other control."""
        return _DIGITS.get(control)


class Click(NamedTuple):
    x: int
    y: int
    right: bool = False


class Keypad(NamedTuple):
    """The keys that a seat needs now, for the screen to offer to a pad that lacks any of them."""

    keys: tuple[tuple[str, str], ...]
    """Each control and its label."""
    x: int
    y: int
    width: int
    on_demand: bool = False
    """It waits for a button to open it, and leaves the directions to the game until then."""


@dataclass(frozen=True)
class Input:
    pads: tuple[Pad, ...]
    clicks: tuple[Click, ...] = ()
    typed: str = ""
    """Capital letters from the keyboard, with `<` for Backspace, if the game takes them."""
    pointer: tuple[int, int] | None = None
    """Where the mouse has moved to since the last tick, if the game takes it."""


@dataclass(frozen=True)
class Stage:
    chance: Chance
    play: Callable[[Sound], None]
    options: Mapping[str, str]
    saves: Callable[[], Saves]
    """The files that the game keeps of its own accord."""
    save: Callable[[Data | None], None]
    """Keeps plain data for `Game.resume`, for Continue. None says that the game is over."""
    name: Callable[[int, str, str], str]
    """From a seat, a control and the game's own word for it, to its name on the pad in hand. It
    also names `directions`, and `keypad`: the button that works an on-screen one. For drawing only.
    """
    tell: Callable[[str], None]
    """Stops the game with a notice on the screen, which takes the next press. The message also
    goes to the terminal. Under a script there is no notice.
    """
    record: Callable[[str], None]
    """Adds a script line to a recording, for a choice that the seed alone does not fix."""
    bookmark: Callable[[Any], None] = lambda everything: None
    """Does nothing. Games that were written for the first release may call it."""
    players: Sequence[Player] = ()
    """Those who have joined, so that the game need not ask. Empty if nobody has."""
    match: Match | None = None
    """Given in a game night, to a game that has `match_seats`."""
    music: Callable[[Sound | None], None] = lambda tune: None
    """Repeats a tune under the effects until it is given another, or None. Its last voices are the
    first to give way to an effect. Giving the tune that is playing changes nothing.
    """
    settled: Callable[[int, int, int], None] = lambda player, net, size: None
    """Reports a bet or a round: a player's index, the dollars won or lost, and a size from 0 to 3.

    Ninepin keeps wins and streaks for the hall of fame. It throws confetti for size 1, and for 2
    and 3 it stops the game's clock for a celebration.
    """
    recording_format: int = RECORDING_FORMAT
    """Lower while an old recording is replayed, for a game whose pace has changed since."""


class Game(ABC):
    """The same seed and the same input must give the same game: no clock, and no other chance."""

    title: ClassVar[str]
    console: ClassVar[Console]
    border: int = 0
    """The colour around the picture."""
    sounds: ClassVar[Sequence[Sound]] = ()
    """Rendered ahead, so that none costs a frame when it is first played."""
    riggable: ClassVar[Collection[str]] = ()
    """The names that a script's `rig` line may give."""
    how_to_play: ClassVar[Sequence[str]] = ()
    """Short pages for the launcher. A line break starts a paragraph.

    `{key_enter}` or any other control, or `{directions}`, becomes its name on the pad in hand.
    `{key_star:ENTER}` also gives the game's own word for it.
    """
    overlays: ClassVar[Mapping[str, Mapping[str, str]]] = {}
    """For each overlay's title, what each control does."""
    save_format: ClassVar[int] = 1
    save_migrations: ClassVar[Migrations] = {}
    """Under each older `save_format`, a function that turns such a save into the next format."""
    seats: ClassVar[int] = 2
    """From 1 to 8."""
    takes_letters: ClassVar[bool] = False
    takes_mouse: ClassVar[bool] = False
    options: ClassVar[Mapping[str, Sequence[str]]] = {}
    """Each option's choices, the default first. One with no choices takes any text."""
    live_options: ClassVar[Collection[str]] = ()
    """The options that the settings may change in `Stage.options` while the game is running."""
    by_turns: ClassVar[bool] = False
    """Only one player acts at a time, so several may share a seat."""
    match_seats: ClassVar[int] = 0
    """How many can play one `Stage.match`. With 0, the game takes no part in a night."""
    demo_script: ClassVar[str] = ""
    """Lines of a script, which the launcher plays from seed 1 to show the game."""

    def __init__(self, stage: Stage) -> None:
        self.stage = stage

    @abstractmethod
    def tick(self, given: Input) -> None:
        """Advances one frame."""

    @abstractmethod
    def draw(self, canvas: Canvas) -> None:
        """Paints the whole picture and changes nothing: it is not called for every tick."""

    @property
    def awaits_person(self) -> bool:
        """False while the game moves on by itself."""
        return True

    @property
    def takes_digits(self) -> bool:
        """True while a number is wanted, so that a digit which went down early is not dropped."""
        return False

    @property
    def seat_in_turn(self) -> int:
        """The seat that the keyboard plays, so that people who take turns can share it."""
        return 0

    def keypad(self, seat: int) -> Keypad | None:
        return None

    def shortcut(self, seat: int, control: str) -> Sequence[str]:
        """The presses that a control of the pad in hand, such as `key_3`, stands for just now."""
        return ()

    def resume(self, saved: Data) -> None:
        """Goes on from what it gave to `Stage.save`. It is called before the first tick."""
        raise NinepinError(f"{self.title} keeps no saves.")

    def reopen(self, everything: Any) -> None:  # noqa: B027
        """Ninepin never calls this. Games that were written for the first release may."""

    def idle(self, frames: int) -> int:
        """Ninepin never calls this. Games that were written for the first release may."""
        return 0

    def queue_puzzle(self, category: str, text: str) -> None:
        """Obeys a script's `puzzle` line."""
        raise NinepinError(f"{self.title} has no puzzles. Remove the line.")

    def state(self) -> dict[str, object]:
        """What a script's `state` line prints."""
        return {}

    @classmethod
    def _uncovered(cls) -> type["Game"]:
        """The class that plays. A game's cover imports it now."""
        return cls

    def _on_show(self) -> "Game":
        """Whose console, sounds and help apply now. A game night gives its present game."""
        return self
