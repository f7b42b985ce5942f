"""What the screens can ask of the launcher."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Protocol

from ninepin._engine.game import Game
from ninepin._launcher.library import Library
from ninepin._launcher.menus.menu import Menu
from ninepin._launcher.menus.menu_input import MenuInput
from ninepin._launcher.menus.television import Television
from ninepin._launcher.people.party import Lineup, Party
from ninepin._launcher.settings import Settings

if TYPE_CHECKING:
    from ninepin._play.playing import Playing


class Host(Protocol):
    games: Mapping[str, type[Game]]
    settings: Settings
    menu_input: MenuInput
    television: Television
    party: Party
    library: Library
    playing: "Playing | None"

    def start(
        self, name: str, resume: bool, lineup: Lineup = ..., options: Sequence[str] = ()
    ) -> None: ...
    def open(self, menu: Menu) -> None: ...
    def close(self) -> None: ...
    def reset(self) -> None: ...
    def swap_seats(self) -> None: ...
    def change(self, key: str, by: int) -> None: ...
    def test_a_pad(self) -> None: ...
    def to_launcher(self) -> None: ...
    def quit(self) -> None: ...
