"""A night as one game, so that it is played, saved, recorded and scripted like any other."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import ClassVar

from ninepin._engine.canvas import Canvas
from ninepin._engine.game import Game, Input, Keypad, Stage
from ninepin._engine.options import spelling_of
from ninepin._engine.players import Player
from ninepin._errors import NinepinError, quoted
from ninepin._play.night import art, pages, sounds, view
from ninepin._play.night.cover import NightCover, night_cover
from ninepin._play.night.heat import Heat
from ninepin._play.night.plan import MINUTES, Scoreboard, Standing, in_heats, minutes_a_heat, places
from ninepin._play.player_text import as_words, read_players
from ninepin._play.records import HallOfFame
from ninepin._play.saved_games import save_format
from ninepin._storage.formats import Data
from ninepin._storage.saves import Saves

MOST_GAMES = 12
GUESTS = "PLAYER 1,PLAYER 2"


class Night(NightCover):
    border = art.SKY
    sounds = sounds.ALL
    own_saves: ClassVar[Mapping[str, Saves]] = {}
    hall: ClassVar[HallOfFame | None] = None

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        typed = _listed(stage.options["players"])
        players = read_players(typed) if typed else stage.players or read_players(_listed(GUESTS))
        self._board = Scoreboard(players, self._games_named(_listed(stage.options["games"])))
        self._length = stage.options["length"]
        self._heat: Heat | None = None
        self._scores: dict[str, int] = {}
        """From the heats of this game that are finished."""
        self._heat_save: Data | None = None
        self._puzzles: list[tuple[str, str]] = []
        self._champion: list[str] = []
        self._page = self._go_on()

    @property
    def players(self) -> Sequence[Player]:
        return self._board.players

    @property
    def is_over(self) -> bool:
        return isinstance(self._page, pages.Champion) and self._page.is_turned

    @property
    def awaits_person(self) -> bool:
        return (self._heat.game if self._heat else self._page).awaits_person

    @property
    def seat_in_turn(self) -> int:
        return self._heat.seat_in_turn if self._heat else self._board.players[0].seat

    def keypad(self, seat: int) -> Keypad | None:
        return self._heat.keypad(seat) if self._heat else None

    def tick(self, given: Input) -> None:
        if self._heat:
            self._heat.tick(given)
            if self._heat.scores is not None:
                self._end_heat(self._heat.scores)
        else:
            self._page.tick(given, self.stage)
            if self._page.is_turned:
                self._turn(self._page)

    def draw(self, canvas: Canvas) -> None:
        if self._heat:
            self._heat.game.draw(canvas)
        else:
            view.draw(canvas, self._page, self.stage.name(self.seat_in_turn, "a", "A"))

    def queue_puzzle(self, category: str, text: str) -> None:
        if self._heat and _has_puzzles(type(self._heat.game)):
            self._heat.game.queue_puzzle(category, text)
        elif any(_has_puzzles(self.installed[name]) for name in self._games_to_come()):
            self._puzzles.append((category, text))
        else:
            raise NinepinError("No game that is left in this night has puzzles. Remove the line.")

    def state(self) -> dict[str, object]:
        heat = self._heat
        return {
            **(heat.game.state() if heat else {"screen": self._page.name}),
            "game": heat.name if heat else None,
            "heat": [player.name for player in heat.players] if heat else [],
            "standings": [
                {"name": row.player.name, "points": row.points} for row in self._board.standings()
            ],
            "champion": self._champion,
        }

    def resume(self, saved: Data) -> None:
        # Pads may have been claimed in another order since.
        seats = {player.name: player.seat for player in self.stage.players}
        players = [
            player._replace(seat=seats.get(player.name, player.seat))
            for player in read_players(saved["players"])
        ]
        scores = [{name: int(game[name]) for name, *_ in players} for game in saved["finished"]]
        games = list(map(str, saved["games"]))
        self._length, self._heat_save = saved["length"], saved["heat"]
        self._scores = {name: int(score) for name, score in saved["scores"].items()}
        if self._length not in MINUTES or len(scores) > len(games):
            raise ValueError("not a night")
        to_come = games[len(scores) :]
        if gone := [name for name in to_come if name not in self.installed]:
            self.stage.tell(f"The game {gone[0]} is no longer installed, so the night skips it.")
            if gone[0] == to_come[0]:
                self._scores, self._heat_save = {}, None
        games[len(scores) :] = [name for name in to_come if name not in gone]
        self._board = Scoreboard(players, games, scores)
        self._page = self._go_on()

    def set_up(self, options: Mapping[str, str]) -> dict[str, str]:
        """The options that would make this night again, with those given for its own games."""
        games, typed = self._board.games, self.stage.options["players"]
        return {
            **({"players": ",".join(as_words(self.players))} if typed else {}),
            "games": ",".join(games),
            "length": self._length,
            **{name: value for name, value in options.items() if name.rpartition(".")[0] in games},
        }

    def _on_show(self) -> Game:
        return self._heat.game if self._heat else self

    def _games_named(self, typed: Sequence[str]) -> list[str]:
        if len(typed) > MOST_GAMES:
            raise NinepinError(f"A night has at most {MOST_GAMES} games, not {len(typed)}.")
        games = [spelling_of(word, self.installed) for word in typed or self.installed]
        if None in games:
            raise NinepinError(
                f"{quoted(typed[games.index(None)])} is not a game that can be part of a night. "
                f"Choose from: {', '.join(self.installed)}."
            )
        return [name for name in games if name]

    def _games_to_come(self) -> Sequence[str]:
        return self._board.games[len(self._board.scores) :]

    def _heats(self) -> list[list[Player]]:
        """Of the present game. They are drawn by the standings, so that rivals change."""
        ranked = [row.player for row in self._board.standings()]
        return in_heats(self.installed[self._games_to_come()[0]], ranked)

    def _heats_left(self) -> list[list[Player]]:
        waiting = [
            row.player for row in self._board.standings() if row.player.name not in self._scores
        ]
        planned = [heat for heat in self._heats() if set(heat) <= set(waiting)]
        if sum(map(len, planned)) == len(waiting):
            return planned
        # People share their pads differently since the night was saved.
        return in_heats(self.installed[self._games_to_come()[0]], waiting)

    def _go_on(self) -> pages.Page:
        """The page that comes before the next heat, or ends the night."""
        board = self._board
        if board.all_played:
            return self._decide(board.leaders())
        self.stage.music(sounds.THEME)
        left, heats = self._heats_left(), len(self._heats())
        scores = self._scores
        done = [(player, scores[player.name]) for player in board.players if player.name in scores]
        return pages.NextUp(
            titles=[self._title_of(name) for name in board.games],
            game=len(board.scores),
            weight=board.weight(len(board.scores)),
            heat=max(heats - len(left), 0),
            heats=heats,
            players=left[0],
            to_beat=sorted(done, key=lambda each: -each[1]),
            is_resumed=self._heat_save is not None,
        )

    def _title_of(self, name: str) -> str:
        return self.installed[name].title if name in self.installed else name

    def _turn(self, page: pages.Page) -> None:
        board = self._board
        if isinstance(page, pages.NextUp):
            self._save()
            self._start_heat(page.players)
        elif isinstance(page, pages.Results):
            gained = board.points_for(len(board.scores) - 1)
            self._page = pages.Standings(board.standings(), gained, len(self._games_to_come()))
        elif isinstance(page, pages.Standings):
            self._page = self._go_on()
        elif isinstance(page, pages.PlayOff):
            board.play_off_winner = None if page.best[1:] else page.best[0].name
            self._page = self._decide(page.best)

    def _decide(self, leaders: Sequence[Player]) -> pages.Page:
        if len(leaders) > 1:
            self.stage.music(sounds.SUSPENSE)
            return pages.PlayOff(leaders)
        rows = self._board.standings()
        self._champion = [leaders[0].name]
        if self.hall and len(rows) > 1:
            self.hall.crown(leaders[0].name, rows[0].points, [row.player.name for row in rows[1:]])
        self.stage.save(None)
        return pages.Champion(rows)

    def _start_heat(self, players: Sequence[Player]) -> None:
        name, board = self._games_to_come()[0], self._board
        kind = self.installed[name]
        kinds = [self.installed.get(each, kind) for each in board.games]
        heats = sum(len(in_heats(each, board.players)) for each in kinds)
        stage = replace(self.stage, save=self._keep_heat)
        if saves := self.own_saves.get(name):
            stage = replace(stage, saves=lambda: saves)
        saved, names = self._heat_save, [player.name for player in players]
        self.stage.music(None)
        minutes, size = minutes_a_heat(self._length, heats), max(map(len, self._heats()))
        self._heat = Heat(name, kind, stage, players, minutes, size, self._settled)
        if _has_puzzles(kind):
            while self._puzzles:
                self._heat.game.queue_puzzle(*self._puzzles.pop(0))
        if saved and saved["players"] == names:
            upgrade = save_format(kind).upgrader(saved["format"], "This night's save")
            self._heat.game.resume(upgrade(saved["game"]))

    def _end_heat(self, scores: Mapping[str, int]) -> None:
        board = self._board
        title = self._title_of(self._games_to_come()[0])
        self._heat = self._heat_save = None
        self._scores |= scores
        if len(self._scores) < len(board.players):
            self._page = self._go_on()
        else:
            dollars, self._scores = self._scores, {}
            board.scores.append(dollars)
            points, ranked = board.points_for(len(board.scores) - 1), places(dollars)
            rows = [Standing(each, points[each.name], ranked[each.name]) for each in board.players]
            rows.sort(key=lambda row: row.place)
            self._page = pages.Results(title, [(row, dollars[row.player.name]) for row in rows])
            self.stage.music(sounds.THEME)
        self._save()

    def _settled(self, player: Player, net: int, size: int) -> None:
        self.stage.settled(self._board.players.index(player), net, size)

    def _keep_heat(self, data: Data | None) -> None:
        """The last save stays until the heat has given its scores."""
        if data is not None and self._heat:
            names = [player.name for player in self._heat.players]
            self._heat_save = {
                "players": names,
                "format": self._heat.game.save_format,
                "game": data,
            }
            self._save()

    def _save(self) -> None:
        self.stage.save(
            {
                "players": as_words(self._board.players),
                "games": list(self._board.games),
                "length": self._length,
                "finished": self._board.scores,
                "scores": self._scores,
                "heat": self._heat_save,
            }
        )


def night_of(
    games: Mapping[str, type[Game]],
    saves: Mapping[str, Saves] | None = None,
    hall_of_fame: HallOfFame | None = None,
) -> type[Night]:
    """A night that can be made of these games."""
    cover = night_cover(games)

    class TheNight(Night):
        installed, options, live_options = cover.installed, cover.options, cover.live_options
        own_saves, hall = saves or {}, hall_of_fame
        riggable: ClassVar = {
            **dict.fromkeys(map(str, pages.FACES)),
            **{item: None for kind in cover.installed.values() for item in kind.riggable},
        }

    return TheNight


def _listed(text: str) -> list[str]:
    return [word for each in text.split(",") if (word := each.strip())]


def _has_puzzles(kind: type[Game]) -> bool:
    return kind.queue_puzzle is not Game.queue_puzzle
