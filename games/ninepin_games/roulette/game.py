"""From the title to the stakes to the table, and back to the stakes when everyone is out."""

from typing import Any

from ninepin.game import Canvas, Input, Keypad, Stage
from ninepin_games.common import checks
from ninepin_games.common.rules.pockets import POCKETS
from ninepin_games.roulette import keypads, music, sounds
from ninepin_games.roulette.cover import Cover
from ninepin_games.roulette.pace import pace_of
from ninepin_games.roulette.rules.purse import HIGHEST_STAKE, Purse
from ninepin_games.roulette.spare_seat import SpareSeat
from ninepin_games.roulette.stakes import Stakes
from ninepin_games.roulette.table import Table
from ninepin_games.roulette.views import art, front
from ninepin_games.roulette.views import table as table_view

MATCH_STAKE = 500
GUEST_FRAMES = 60


class Roulette(Cover):
    border = art.DARK_GREEN
    sounds = sounds.ALL
    riggable = POCKETS

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.frame = 0
        self.screen: Stakes | Table | None = None
        self._pace = pace_of(stage.recording_format)
        named = {player.seat for player in stage.players}
        self._seats = sorted(named or range(self.seats))
        self._spare_seat = SpareSeat(named, self._pace.lends_pad_after)
        if stage.match:
            stakes = [MATCH_STAKE * (seat in named) for seat in range(self.seats)]
            self.screen = Table(stakes, stage, self._spare_seat)
        else:
            stage.music(music.THEME)

    def tick(self, given: Input) -> None:
        self.frame += 1
        screen = self.screen
        self._spare_seat.hear(given.pads)
        pressed = [control for pad in given.pads for control in pad.pressed]
        disc = any(control.startswith("disc_") for control in pressed)
        if screen is None or (isinstance(screen, Table) and screen.is_over):
            if disc or (screen and "key_enter" in pressed):
                # A second Enter must not leave out someone who has joined.
                rest = GUEST_FRAMES if self.stage.players else 0
                keeps_early = self._pace.keeps_an_early_stake
                self.screen = Stakes(self.stage.play, self._seats, keeps_early, rest)
                self.stage.music(music.THEME)
                self.stage.play(sounds.ENTER)
            return
        screen.tick(given.pads)
        if isinstance(screen, Stakes) and screen.done:
            self.screen = Table(screen.amounts, self.stage, self._spare_seat)
            self.screen.save()

    def draw(self, canvas: Canvas) -> None:
        if self.screen is None:
            front.draw_title(canvas, self.frame, self.stage)
        elif isinstance(self.screen, Stakes):
            front.draw_stakes(canvas, self.screen, self.frame, self.stage)
        else:
            table_view.draw(canvas, self.screen, self.frame)

    @property
    def awaits_person(self) -> bool:
        return not isinstance(self.screen, Table) or self.screen.awaits_person

    def keypad(self, seat: int) -> Keypad | None:
        screen = self.screen
        if isinstance(screen, Stakes):
            return keypads.for_stake(seat) if seat <= screen.turn and seat in self._seats else None
        return keypads.at_table(screen, seat) if screen else None

    def resume(self, saved: dict[str, Any]) -> None:
        players = checks.several(saved["players"], self.seats, self.seats)
        stakes = [checks.whole(player["stake"], 0, HIGHEST_STAKE) for player in players]
        self.screen = Table(stakes, self.stage, self._spare_seat)
        self.screen.restore(saved)

    def state(self) -> dict[str, object]:
        screen = self.screen
        name, pocket, purses = "title", None, [Purse(0), Purse(0)]
        if isinstance(screen, Stakes):
            name = "stakes"
            purses[: screen.turn] = map(Purse, screen.amounts[: screen.turn])
        elif screen:
            name = "over" if screen.everyone_is_out else "spin" if screen.spinning else "table"
            pocket = screen.spin.pocket if screen.spin and screen.spin.landed else None
            purses = [player.purse for player in screen.players]
        return {
            "screen": name,
            "money": [purse.stake for purse in purses],
            "chips": [
                [
                    {"numbers": list(bet.spot.numbers) if bet.spot else [], "bet": bet.amount}
                    for bet in purse.bets
                ]
                for purse in purses
            ],
            "pocket": pocket,
            "owed": [purse.owed for purse in purses],
            "spins_left": screen.spins_left if isinstance(screen, Table) else None,
        }
