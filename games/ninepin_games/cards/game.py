"""The evening's course: title, options, pots, rounds until everyone is bankrupt, and again."""

from ninepin.game import COLECOVISION, Canvas, Game, Input, Stage
from ninepin_games.cards import advice, art, front_view, sounds, table_view
from ninepin_games.cards.blackjack_round import BlackjackRound
from ninepin_games.cards.dealer import AMOUNT_KEYS, Dealer
from ninepin_games.cards.questions import CLEAR, ENTER, Questions, key_of
from ninepin_games.cards.rules.deck import DECK
from ninepin_games.cards.stud_round import StudRound
from ninepin_games.cards.table import Table, seat_players
from ninepin_games.director import Director, Steps

TITLE_FRAMES = 270
GAMES = {"1": "blackjack", "2": "stud"}
ROUNDS: dict[str, type[BlackjackRound | StudRound]] = {
    "blackjack": BlackjackRound,
    "stud": StudRound,
}


class Cards(Game):
    title = "Max's Card Room"
    console = COLECOVISION
    border = art.BLACK
    sounds = sounds.ALL
    riggable = tuple(map(str, DECK))
    keyboard_help = "Keyboard: digits are the keypad, Enter is *, Backspace is #, and Esc leaves."

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        advice.table()  # Read now, so that the first HELP costs no frame.
        self.table = Table()
        self._director = Director(stage.play, hurries=lambda control: bool(key_of(control)))
        self._ask = Questions(self.table, self._director, stage.play)
        self._director.start(self._evening())

    def tick(self, given: Input) -> None:
        self.table.frame += 1
        self._director.tick(given)

    def draw(self, canvas: Canvas) -> None:
        view = table_view if self.table.players else front_view
        view.draw(canvas, self.table, self._director.progress)

    @property
    def awaits_person(self) -> bool:
        return self._director.awaits_person

    @property
    def seat_in_turn(self) -> int:
        return self.table.turn.seat if self.table.turn else 0

    def state(self) -> dict[str, object]:
        table = self.table
        return {
            "screen": table.screen,
            "money": [player.pot for player in table.players],
            "help": table.advice,
            "turn": table.turn.letter if table.turn else None,
            "says": table.reason or table.speech,
            "hands": [
                [{"cards": hand.seen, "bet": hand.bet} for hand in player.hands]
                for player in table.players
            ],
            "dealer": table.dealer.seen,
        }

    def _evening(self) -> Steps[None]:
        table, ask = self.table, self._ask
        yield from self._director.animate(TITLE_FRAMES, sounds.THEME)
        while True:
            table.screen, table.players = "options", []
            yield from ask.pose(None, "I'M MAX. WHAT'S YOUR GAME?", "PRESS 1 OR 2")
            table.game = GAMES[(yield from ask.choice(GAMES, "1 OR 2, PLEASE."))]
            table.screen = "players"
            yield from ask.pose(None, "HOW MANY ARE PLAYING?", "PRESS 1, 2, 3 OR 4")
            table.players = seat_players(int((yield from ask.choice("1234", "1 TO 4, PLEASE."))))
            table.screen = "pots"
            for player in table.players:
                yield from ask.pose(player, f"PLAYER {player.letter}, YOUR POT?", AMOUNT_KEYS)
                player.pot = yield from ask.amount(
                    lambda pot: "" if pot else "AT LEAST $1, PLEASE."
                )
            pots = [player.pot for player in table.players]
            while (yield from self._play_until_bankrupt()) == ENTER:
                for player, pot in zip(table.players, pots, strict=True):
                    player.pot, player.is_out = pot, False

    def _play_until_bankrupt(self) -> Steps[str]:
        table, kind = self.table, ROUNDS[self.table.game]
        dealer = Dealer(table, self._director, self._ask, self.stage, kind.decks)
        table.screen = table.game
        while table.playing:
            yield from kind(dealer).play()
            yield from dealer.end_round()
        table.screen = "over"
        yield from self._ask.pose(None, "THE HOUSE WINS. PLAY AGAIN?", "* SAME AGAIN     # OPTIONS")
        key = yield from self._ask.choice(ENTER + CLEAR, "* TO REPLAY, # FOR OPTIONS.")
        table.sweep_if_settled()
        return key
