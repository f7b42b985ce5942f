"""The games on the shelf, with their saves, their records and the options that they start with."""

import random
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING

from ninepin._engine.game import Game
from ninepin._engine.options import chosen_options
from ninepin._engine.players import Player
from ninepin._engine.session import Surroundings
from ninepin._input.seating import Seating
from ninepin._launcher.messages import Messages
from ninepin._launcher.options import Options
from ninepin._launcher.outputs import Outputs
from ninepin._launcher.settings import Settings
from ninepin._play.games import load_covers, with_night
from ninepin._play.night.cover import NightCover
from ninepin._play.records import HallOfFame
from ninepin._play.saved_games import SavedGames
from ninepin._storage.background_writer import Writer
from ninepin._storage.saves import OneGamesSaves

if TYPE_CHECKING:
    from ninepin._play.playing import Playing


class Library:
    def __init__(self, options: Options, messages: Messages, writer: Writer) -> None:
        self.options, self._messages = options, messages
        games = load_covers(messages.announce)
        self.settings = Settings(games, messages.announce, writer)
        self.saved_games = SavedGames(messages.announce, writer)
        self.hall = HallOfFame(messages.announce, writer)
        self._saves = {
            name: OneGamesSaves(name, games, self.saved_games.warn, writer) for name in games
        }
        self.games: Mapping[str, type[Game]] = with_night(games, self._saves, self.hall)

    def is_night(self, name: str) -> bool:
        return issubclass(self.games[name], NightCover)

    def match_games(self) -> list[str]:
        return [name for name, kind in self.games.items() if kind.match_seats]

    def has_save(self, name: str) -> bool:
        return self.saved_games.has(name, self.games[name])

    def saved_players(self, name: str) -> tuple[Player, ...]:
        return self.saved_games.players(name, self.games[name])

    def given_options(self, name: str) -> Mapping[str, str]:
        """The defaults, but for what the command line says."""
        return chosen_options(self.games[name], self._given(name).game_options)

    def option_for(self, name: str, key: str) -> str | None:
        """What a game calls the setting `key`, if that is one of its options."""
        if self.is_night(name):
            return key if key in self.games[name].options else None
        return self.settings.name_of(key) if self.settings.known[key].game == name else None

    def new_game(
        self,
        name: str,
        players: Sequence[Player],
        chosen: Sequence[str],
        outputs: Outputs,
        seating: Seating,
        controller: Callable[[str], str],
    ) -> "Playing":
        """The options `chosen` on the screen outrank the command line's, and those the settings."""
        from ninepin._play.playing import Playing  # The launcher starts sooner without it.

        kind, given, settings = self.games[name], self._given(name), self.settings
        self.options = self.options._replace(seed=None, record=None)
        seed = random.randrange(2**32) if given.seed is None else given.seed
        if given.seed is not None and (news := self.saved_games.keep_a_copy(name, kind)):
            self._messages.note(news)
        own = ((self.option_for(name, key), settings[key]) for key in settings.known)
        options = [f"{option}={value}" for option, value in own if option]
        save = partial(self.saved_games.write, name, kind, players=players)
        around = Surroundings(outputs.queue, self._messages.announce, save, music=outputs.music)
        around.saves = self._saves.get(name, around.saves)
        return Playing(
            name,
            kind,
            seed,
            [*options, *given.game_options, *chosen],
            around,
            seating,
            partial(controller, kind.console.pad),
            given.record,
            players,
            self.hall,
        )

    def _given(self, name: str) -> Options:
        return self.options if name == self.options.game else Options()
