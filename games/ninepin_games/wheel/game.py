"""The game as Ninepin sees it, and its course: title, set-up, the rounds, the result, and again."""

from collections.abc import Sequence
from typing import Any

from ninepin.game import Canvas, Input, Keypad, Match, NinepinError, Pad, Stage
from ninepin_games.common import nes_colours as nes
from ninepin_games.common.director import Director, Steps
from ninepin_games.wheel import library, saving, sounds
from ninepin_games.wheel.bank import Bank
from ninepin_games.wheel.cover import TIMER_SCALES, Cover
from ninepin_games.wheel.pace import PACES
from ninepin_games.wheel.people.contestants import Computer, Contestant, Person
from ninepin_games.wheel.people.cursor import Cursor
from ninepin_games.wheel.people.presses import HURRYING, Presses
from ninepin_games.wheel.people.seating import SEATS, Seating
from ninepin_games.wheel.play.final import Final
from ninepin_games.wheel.play.front import Front, seat_players
from ninepin_games.wheel.play.own_puzzle import OwnPuzzle
from ninepin_games.wheel.play.rounds import Rounds
from ninepin_games.wheel.play.show import Show
from ninepin_games.wheel.play.stagecraft import Stagecraft
from ninepin_games.wheel.rules.plan import Plan, plan_match
from ninepin_games.wheel.rules.puzzle import UnusableError, make_puzzle
from ninepin_games.wheel.rules.reasoning import Mind
from ninepin_games.wheel.rules.wedges import WEDGES
from ninepin_games.wheel.studio import ATTEMPT, NO, YES, Studio
from ninepin_games.wheel.views import board, front, menus, totals, wheel

VIEWS = {
    "board": board.draw,
    "wheel": wheel.draw,
    "totals": totals.draw,
    "packs": menus.draw_packs,
    "list": menus.draw_list,
    "typing": menus.draw_typing,
}
MATCH_LEVEL, FEWEST_IN_A_MATCH = 2, 2
STOP_MASHING = "LET GO, THEN CHOOSE"


class Wheel(Cover):
    border = nes.BLACK
    sounds = sounds.ALL
    riggable = tuple(dict.fromkeys(WEDGES))

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._bank = Bank(stage)
        self._vocabulary = library.vocabulary()
        self._pace = PACES[stage.recording_format]
        self._plan = plan_match(stage.match.minutes) if stage.match else Plan()
        self._presses = Presses(self._pace)
        self._seating = Seating(stage.players, self._pace)
        wheel.prepare()
        self.director = Director(stage.play, hurries=lambda control: control in HURRYING)
        self.director.start(self._match(stage.match) if stage.match else self._season())

    def tick(self, given: Input) -> None:
        studio = self.studio
        studio.frame += 1
        studio.round_frames += studio.plan.is_match and studio.screen != "totals"
        if not TIMER_SCALES[self.stage.options["timers"]]:
            studio.frames_left = None
        self._craft.tick()
        self._seating.hear(given, studio, self.awaits_person)
        self.director.tick(self._presses.sift(given, self.awaits_person))

    def draw(self, canvas: Canvas) -> None:
        VIEWS.get(self.studio.screen, front.draw)(canvas, self.studio)

    @property
    def awaits_person(self) -> bool:
        return self.director.awaits_person

    @property
    def seat_in_turn(self) -> int:
        return self._answering()[0]

    def queue_puzzle(self, category: str, text: str) -> None:
        try:
            self._bank.queued.append(make_puzzle(category, text))
        except UnusableError as error:
            raise NinepinError(f"Cannot use that puzzle: {error}.") from error

    def state(self) -> dict[str, object]:
        studio, puzzle = self.studio, self.studio.board
        return {
            "screen": studio.screen,
            "round": studio.round,
            "rounds": studio.plan.length,
            "turn": studio.turn + 1,
            "names": [score.name for score in studio.scores],
            "money": [score.money for score in studio.scores],
            "totals": [score.total for score in studio.scores],
            "free_spins": [score.free_spins for score in studio.scores],
            "category": puzzle.puzzle.category if puzzle else None,
            "board": puzzle.shown if puzzle else "",
            "cursor": studio.cursor,
            "message": studio.message,
        }

    def computer(self, level: int) -> Computer:
        mind = Mind(level, self._vocabulary, self.stage.chance.below)
        return Computer(mind, self.studio, self.director, self.stage.chance)

    def keypad(self, seat: int) -> Keypad | None:
        studio = self.studio
        if studio.screen in ("title", "end") and not studio.menu:
            keys = (("start", "START"), *[("select", "SELECT")] * (studio.screen == "title"))
            return Keypad(keys, 88, 231, 80) if seat == self.seat_in_turn else None
        if studio.message == ATTEMPT and studio.frames_left is None and seat == self.seat_in_turn:
            return Keypad((("a", YES), ("b", NO)), 64, 221, 128)
        return None

    def shortcut(self, seat: int, control: str) -> Sequence[str]:
        """At a numbered menu, a digit moves the cursor to its number and chooses it."""
        studio, digit = self.studio, Pad.digit(control)
        numbers = [item.partition(".")[0] for item in studio.menu]
        if str(digit) not in numbers or seat not in self._answering() or not studio.cursor:
            return ()
        moves = (numbers.index(str(digit)) - studio.menu.index(studio.cursor)) % len(numbers)
        return [*["down" if studio.screen == "list" else "right"] * moves, "a"]

    def resume(self, saved: dict[str, Any]) -> None:
        studio, match = saving.restored(saved, self._plan), self.stage.match
        self._bank.start_show(saving.packs_in(saved))
        self.director.start(self._match(match, studio) if match else self._season(studio))

    def play_show(self, contestants: Sequence[Contestant]) -> Steps[None]:
        studio, stage = self.studio, self.stage
        show = Show(
            stage, studio, self._craft, self._bank, self._seating, self._presses, contestants
        )
        rounds = Rounds(show, OwnPuzzle(studio, self._cursor, stage.play))
        while studio.round < studio.plan.final:
            yield from rounds.play()
        if studio.round == studio.plan.length:
            yield from Final(show).play()
        if not studio.plan.is_match:
            yield from self._front.result()

    def _season(self, under_way: Studio | None = None) -> Steps[None]:
        while True:
            self._enter(under_way or Studio())
            if not under_way:
                self._bank.start_show()
                yield from self._front.title()
                yield from self._front.set_up()
            under_way = None
            yield from self.play_show(self._contestants())

    def _match(self, match: Match, under_way: Studio | None = None) -> Steps[None]:
        players = self.stage.players
        self._enter(studio := under_way or Studio("board", plan=self._plan))
        if not under_way:
            count = min(max(match.size, FEWEST_IN_A_MATCH), len(SEATS))
            seat_players(studio, players, count, MATCH_LEVEL)
        # Nothing is drawn or saved before the first tick, as a save or a puzzle may yet be given.
        yield False
        yield from self.play_show(self._contestants())
        self.stage.music(None)
        match.finish([score.total for score in studio.scores[: len(players)]])
        while True:
            yield True

    def _enter(self, studio: Studio) -> None:
        self.studio, stage = studio, self.stage
        studio.name = lambda *what: stage.name(self.seat_in_turn, *what)
        studio.advice = self._advice
        self._craft = Stagecraft(studio, self.director, stage)
        self._cursor = Cursor(studio, self.director, self._presses, self._answering, stage.play)
        self._person = Person(studio, self._cursor, self._pace)
        self._front = Front(stage, studio, self._cursor, self._person, self._bank)

    def _contestants(self) -> list[Contestant]:
        return [self.computer(level) if level else self._person for level in self.studio.levels]

    def _answering(self) -> tuple[int, ...]:
        return self._seating.answering(self.studio)

    def _advice(self) -> str:
        if self._presses.is_refusing(self._answering()):
            return STOP_MASHING
        return self._seating.advice(self.studio)
