"""The evening's course: title, options, pots, and rounds until everyone is bankrupt. Or a match."""

from functools import partial

from ninepin.game import Canvas, Input, Keypad, Match, Stage
from ninepin_games.cards import advice, music, saves, sounds
from ninepin_games.cards.cover import Cover
from ninepin_games.cards.keys import (
    ACCEPT,
    AMOUNT_KEYS,
    CLEAR,
    ENTER,
    SHORTCUTS,
    control_of,
    key_of,
)
from ninepin_games.cards.pace import PACES
from ninepin_games.cards.play.blackjack_round import BlackjackRound
from ninepin_games.cards.play.dealer import Dealer
from ninepin_games.cards.play.journal import Journal
from ninepin_games.cards.play.questions import Questions
from ninepin_games.cards.play.stud_round import StudRound
from ninepin_games.cards.rules import stakes
from ninepin_games.cards.rules.deck import DECK
from ninepin_games.cards.seats import by_the_book, seat_guests
from ninepin_games.cards.table import Table
from ninepin_games.cards.view import art, front_view, furniture, room_view, table_view
from ninepin_games.common import checks
from ninepin_games.common.director import Director, Steps

TITLE_FRAMES, CLOSING_FRAMES = 270, 120
LARGEST_POT = 99_999
LONGEST_JOURNAL, MOST_JOURNAL_ENTRIES = 500, 200_000
GAMES = {"1": "blackjack", "2": "stud"}
ROUNDS: dict[str, type[BlackjackRound | StudRound]] = {
    "blackjack": BlackjackRound,
    "stud": StudRound,
}


class Cards(Cover):
    border = art.BLACK
    sounds = (music.BED, *sounds.ALL, music.THEME)
    riggable = tuple(map(str, DECK))

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        advice.table()  # Read now, so that the first HELP costs no frame.
        self.table = Table(has_guests=bool(stage.players))
        self._pace = PACES[stage.recording_format]
        self._director = Director(stage.play, hurries=self._hurries)
        self._ask = Questions(self.table, self._director, stage.play, self._pace)
        self._journal = Journal(self._save_match)
        self._round_start: saves.Saved = {}
        self._earlier_entries = 0
        if match := stage.match:
            table = self.table
            table.screen = table.game = "blackjack"
            table.rounds = stakes.rounds_in(match.minutes, match.size)
            table.players = seat_guests(stage.players)
            for player in table.players:
                player.pot = player.first_pot = stakes.STAKE
        self._director.start(self._play_match(match) if match else self._evening())

    def tick(self, given: Input) -> None:
        self.table.frame += 1
        self._director.tick(self._ask.hear(given))

    def draw(self, canvas: Canvas) -> None:
        table, progress = self.table, self._director.progress
        if table.players:
            table_view.draw(canvas, table, progress, self.stage.options.get("trainer") == "on")
        else:
            front_view.draw(canvas, table, progress)
        room_view.draw_words(canvas, table, partial(self.stage.name, self.seat_in_turn))

    @property
    def awaits_person(self) -> bool:
        return self._director.awaits_person

    @property
    def takes_digits(self) -> bool:
        return self.table.keys is AMOUNT_KEYS

    @property
    def seat_in_turn(self) -> int:
        """Between questions it is the next to bet, who may have begun to type."""
        table = self.table
        if table.turn and (table.is_asking or table.act == "deal"):
            return table.turn.seat
        return next((player.seat for player in table.players if player.worth), 0)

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
            "names": [player.short_name for player in table.players],
            "seats": [player.seat + 1 for player in table.players],
            "offer": table.offer or None,
            "debts": [player.debt for player in table.players],
            "rounds_left": table.rounds - table.rounds_played if table.rounds else None,
            "trainer": [{"best": each.best_plays, "plays": each.plays} for each in table.players],
            "correction": table.correction,
        }

    def keypad(self, seat: int) -> Keypad | None:
        table = self.table
        takes_stick = table.has_guests and table.keys is AMOUNT_KEYS
        if takes_stick or (table.keys and seat not in self._ask.seats_in_turn()):
            return None
        return Keypad(self._keys(), 0, furniture.KEYS_TOP + 1, furniture.WIDTH)

    def resume(self, saved: saves.Saved) -> None:
        table = self.table
        table.players = saves.restore_players(saved, self.stage.players)
        if match := self.stage.match:
            table.rounds_played = checks.whole(saved["rounds_played"], 0, table.rounds)
            entries = checks.several(saved["journal"], 0, LONGEST_JOURNAL)
            self._journal.replay(checks.text(entry, len("paid")) for entry in entries)
            self._earlier_entries = checks.whole(saved["earlier"], 0, MOST_JOURNAL_ENTRIES)
            # If the seed is the same as before, the cards that have been seen must not come again.
            for _ in range(self._earlier_entries + len(entries)):
                self.stage.chance.below(1)
            self._director.start(self._play_match(match))
            return
        table.game = checks.one_of(saved["game"], ROUNDS)
        for player in table.players:
            player.is_out = not player.pot
        self._director.start(self._evening())

    def _keys(self) -> tuple[tuple[str, str], ...]:
        """With no question, an unlabelled key lets a lone button hurry Max."""
        keys = self.table.keys or {CLEAR: ""}
        return tuple((control_of(key), label) for key, label in keys.items())

    def _hurries(self, control: str) -> bool:
        key = key_of(control)
        return (key == ACCEPT and self._pace.has_shortcuts) or key not in ("", *SHORTCUTS)

    def _new_dealer(self) -> Dealer:
        decks, save = ROUNDS[self.table.game].decks, self._save
        return Dealer(self.table, self._director, self._ask, self.stage, decks, self._journal, save)

    def _save(self) -> None:
        if not self.stage.match:
            saved = saves.snapshot(self.table)
            self.stage.save(saved if any(saved["pots"]) else None)

    def _save_match(self) -> None:
        if self.stage.match and not self._journal.is_replaying:
            self.stage.save({**self._round_start, "journal": list(self._journal.entries)})

    def _start_round(self) -> None:
        self.stage.music(music.BED)
        self._earlier_entries += len(self._journal.entries)
        self._journal.entries.clear()
        progress = {"rounds_played": self.table.rounds_played, "earlier": self._earlier_entries}
        self._round_start = saves.snapshot(self.table) | progress
        self._save()
        self._save_match()

    def _play_match(self, match: Match) -> Steps[None]:
        yield False  # Nothing may be saved before `resume` has had its chance.
        table, dealer = self.table, self._new_dealer()
        self._start_round()
        while left := table.rounds - table.rounds_played:
            if left == 1:
                yield from dealer.remark("LAST HAND! MAKE IT COUNT.", "winking", sounds.LAST_HAND)
            yield from BlackjackRound(dealer).play()
            yield from dealer.end_round()
            table.rounds_played += 1
            self._start_round()
        self.stage.music(None)
        table.say("THAT'S ALL. THANK YOU FOR PLAYING!", "winking")
        yield from self._director.dwell(CLOSING_FRAMES, sounds.LAST_HAND)
        match.finish([player.pot - player.debt for player in table.players])
        while True:
            yield True

    def _evening(self) -> Steps[None]:
        table = self.table
        if not table.players:
            self.stage.music(music.THEME)
            yield from self._director.animate(TITLE_FRAMES)
            yield from self._set_up()
        while True:
            if (yield from self._play_until_bankrupt()) == ENTER:
                for player in table.players:
                    player.pot, player.is_out = player.first_pot, False
            else:
                yield from self._set_up()

    def _set_up(self) -> Steps[None]:
        table, ask = self.table, self._ask
        self.stage.music(music.THEME)
        table.screen, table.players, table.trainee = "options", [], None
        yield from ask.pose(None, "I'M MAX. WHAT'S YOUR GAME?", {"1": "BLACKJACK", "2": "POKER"})
        table.game = GAMES[(yield from ask.choice(GAMES, "1 OR 2, PLEASE."))]
        if table.has_guests:
            table.players = seat_guests(self.stage.players)
        else:
            table.screen = "players"
            yield from ask.pose(None, "HOW MANY ARE PLAYING?", {count: count for count in "1234"})
            table.players = by_the_book(int((yield from ask.choice("1234", "1 TO 4, PLEASE."))))
        table.screen = "pots"
        offer = stakes.STAKE if table.has_guests else 0
        for player in table.players:
            speech = f"{player.called}, YOUR POT?"
            pot = yield from ask.amount(player, speech, _fault_in_pot, offer, LARGEST_POT)
            player.pot = player.first_pot = pot

    def _play_until_bankrupt(self) -> Steps[str]:
        table, dealer = self.table, self._new_dealer()
        table.screen = table.game
        while table.playing:
            self._start_round()
            yield from ROUNDS[table.game](dealer).play()
            yield from dealer.end_round()
        table.screen = "over"
        self.stage.music(None)
        keys = {ENTER: "SAME AGAIN", CLEAR: "OPTIONS"}
        yield from self._ask.pose(None, "THE HOUSE WINS. PLAY AGAIN?", keys)
        key = yield from self._ask.choice(keys, "SAME AGAIN, OR OPTIONS?")
        table.sweep_if_settled()
        return key


def _fault_in_pot(pot: int) -> str:
    return "" if pot else "AT LEAST $1, PLEASE."
