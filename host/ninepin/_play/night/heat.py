"""One match of a night: a game of its own, which hears only the pads of those who are in it."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from ninepin._engine.game import Game, Input, Keypad, Pad, Stage
from ninepin._engine.players import Match, Player
from ninepin._errors import NinepinError


class Heat:
    def __init__(
        self,
        name: str,
        kind: type[Game],
        night: Stage,
        players: Sequence[Player],
        minutes: float,
        size: int,
        settled: Callable[[Player, int, int], None],
    ) -> None:
        self.name, self.players, self._night = name, players, night
        self.scores: dict[str, int] | None = None
        # The night's seat for each of the game's.
        self._seats = list(dict.fromkeys(player.seat for player in players))
        self._options = {option: night.options[f"{name}.{option}"] for option in kind.options}
        self._title, self._empty_seats = kind.title, (Pad(),) * (kind.seats - len(self._seats))
        stage = replace(
            night,
            options=self._options,
            players=[each._replace(seat=self._seats.index(each.seat)) for each in players],
            match=Match(minutes, size, self._finish),
            name=lambda seat, control, own: night.name(self._night_seat(seat), control, own),
            settled=lambda index, net, size: settled(players[index], net, size),
        )
        self.game = kind._uncovered()(stage)

    @property
    def seat_in_turn(self) -> int:
        return self._night_seat(self.game.seat_in_turn)

    def keypad(self, seat: int) -> Keypad | None:
        return self.game.keypad(self._seats.index(seat)) if seat in self._seats else None

    def tick(self, given: Input) -> None:
        for option in self.game.live_options:
            self._options[option] = self._night.options[f"{self.name}.{option}"]
        pads = (*(given.pads[seat] for seat in self._seats), *self._empty_seats)
        self.game.tick(Input(pads, given.clicks, given.typed, given.pointer))

    def _night_seat(self, seat: int) -> int:
        return self._seats[seat if seat < len(self._seats) else 0]

    def _finish(self, scores: Sequence[int]) -> None:
        if len(scores) != len(self.players):
            raise NinepinError(
                f"{self._title} gave {len(scores)} scores for {len(self.players)} players. "
                "Tell its author."
            )
        self.scores = {
            player.name: int(score) for player, score in zip(self.players, scores, strict=True)
        }
