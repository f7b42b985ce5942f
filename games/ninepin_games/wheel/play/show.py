"""What every round shares: whose turn it is, the timers, and asking for letters and solutions."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from string import ascii_uppercase
from typing import Any

from ninepin.game import Stage
from ninepin_games.common.director import Result, Steps
from ninepin_games.wheel import saving, sounds
from ninepin_games.wheel.bank import Bank
from ninepin_games.wheel.cover import TIMER_SCALES
from ninepin_games.wheel.people.contestants import Contestant
from ninepin_games.wheel.people.presses import Presses
from ninepin_games.wheel.people.seating import Seating
from ninepin_games.wheel.play.stagecraft import Stagecraft
from ninepin_games.wheel.rules.plan import BIG_WINS
from ninepin_games.wheel.rules.puzzle import VOWELS, Board, Puzzle
from ninepin_games.wheel.studio import Studio

CHOICE_SECONDS, SOLVE_SECONDS = 7, 40
ANSWER_FRAMES, PASSING_FRAMES = 150, 120
SOLVE_PROMPT = "SOLVE IT: FILL IN THE BLANKS"
CHILD_SCALE = 2


@dataclass
class Show:
    stage: Stage
    studio: Studio
    craft: Stagecraft
    bank: Bank
    seating: Seating
    presses: Presses
    contestants: Sequence[Contestant]

    @property
    def contestant(self) -> Contestant:
        return self.contestants[self.studio.turn]

    @property
    def timer_scale(self) -> int:
        return TIMER_SCALES[self.stage.options["timers"]]

    @property
    def help_for_child(self) -> Collection[str]:
        """What the player in turn gets: `time`, a `letter`, both or neither."""
        studio, options = self.studio, self.stage.options
        is_named = not self.stage.players and str(studio.turn + 1) in options["child"]
        if not studio.is_person(studio.turn) or not (studio.score.is_child or is_named):
            return ()
        # More time is no help when there are no timers.
        gets = options["child_gets"] if self.timer_scale else "letter"
        return ("time", "letter") if gets == "both" else (gets,)

    def save(self, **changes: Any) -> None:
        """Saves the show as it will be after these changes to the studio."""
        self.stage.save(saving.as_data(replace(self.studio, **changes), self.bank.packs))

    def save_lost_turn(self, **changes: Any) -> None:
        """Saves bad news before it is announced, so that switching off does not undo it."""
        turn, scores = self.studio.turn, [replace(score) for score in self.studio.scores]
        scores[turn] = replace(scores[turn], **changes)
        while (score := scores[turn := (turn + 1) % len(scores)]).sits_out or score.misses_turn:
            score.misses_turn = False
        self.save(scores=scores, turn=turn)

    def report(self, turn: int, dollars: int, size: int) -> None:
        if (index := self.seating.player_index(self.studio, turn)) is not None:
            self.stage.settled(index, dollars, size)

    def new_puzzle(self, puzzle: Puzzle | None = None) -> None:
        studio = self.studio
        studio.board, studio.screen, studio.value = Board(puzzle or self.bank.next()), "board", None
        self.presses.move_on()

    def ask(
        self,
        message: str,
        seconds: int,
        question: Callable[[Contestant], Steps[Result]],
        flashing: bool = False,
    ) -> Steps[Result]:
        """With 0 seconds, there is no timer."""
        studio = self.studio
        if self.seating.hand_over(studio):
            yield from self.craft.announce(
                f"PASS THE PAD TO {studio.score.name}", sounds.SELECT, PASSING_FRAMES
            )
        studio.say(message, flashing)
        yield from self.contestant.attend()
        scale = self.timer_scale * (CHILD_SCALE if "time" in self.help_for_child else 1)
        studio.start_timer(seconds * scale or None)
        answer = yield from question(self.contestant)
        studio.cursor, studio.menu, studio.entry, studio.frames_left = None, (), None, None
        self.presses.move_on()
        return answer

    def lose_turn(self, message: str) -> Steps[None]:
        self.save_lost_turn()
        yield from self.craft.announce(message, sounds.BUZZER)

    def call_letter(self, message: str, wanted: Collection[str], value: int) -> Steps[bool | None]:
        """Whether the letter was right, or None if time ran out. Only consonants earn `value`."""
        studio, board = self.studio, self.studio.puzzle_board
        letter = yield from self.ask(message, CHOICE_SECONDS, lambda each: each.letter(wanted))
        if letter is None:
            yield from self.lose_turn("OUT OF TIME")
            return None
        if letter in board.used:
            yield from self.lose_turn(f"SORRY, {letter} HAS BEEN CALLED")
            return False
        if letter not in wanted:
            kind = "A VOWEL" if letter in VOWELS else "NOT A VOWEL"
            yield from self.lose_turn(f"SORRY, {letter} IS {kind}")
            return False
        board.used.add(letter)
        if not (places := board.places_of(letter)):
            yield from self.lose_turn(f"SORRY, NO {letter}")
            return False
        earned = 0 if letter in VOWELS else value * len(places)
        studio.score.money += earned
        if studio.plan.is_speed_up(studio.round) and len(places) < len(board.hidden):
            self.save_lost_turn()
        else:
            self.save()
        studio.say(f"ONE {letter}" if len(places) == 1 else f"{len(places)} {letter}'S")
        yield from self.craft.turn_letters(places)
        if earned >= BIG_WINS[0] and board.hidden:
            self.craft.interject(studio.message, sounds.WINDFALL)
        return True

    def give_letter(self, message: str) -> Steps[None]:
        """The hostess turns a letter, which earns nothing. She never gives the last one away."""
        board = self.studio.puzzle_board
        if letter := board.letter_to_give():
            board.used.add(letter)
            self.save()
            yield from self.craft.announce(f"{message}: {letter}", sounds.FREE_SPIN)
            yield from self.craft.turn_letters(board.places_of(letter))

    def help_a_child(self) -> Steps[None]:
        """Once in each round."""
        score = self.studio.score
        if "letter" in self.help_for_child and not score.had_letter:
            score.had_letter = True
            yield from self.give_letter(f"A FREE LETTER FOR {score.name}")

    def try_to_solve(self) -> Steps[bool]:
        board = self.studio.puzzle_board
        guess = yield from self.ask(SOLVE_PROMPT, SOLVE_SECONDS, lambda each: each.solution())
        if guess == board.puzzle.text:
            return True
        board.wrong_guesses.add(guess or "")
        yield from self.lose_turn("SORRY, THAT'S NOT IT" if guess else "OUT OF TIME")
        return False

    def reveal(self, suspense: bool = False) -> Steps[None]:
        places = self.studio.puzzle_board.places_of(ascii_uppercase)
        if suspense and places:
            self.studio.say("LET'S SEE...")
        yield from self.craft.turn_letters(places, one_by_one=False, suspense=suspense)

    def pass_turn(self) -> Steps[None]:
        studio = self.studio
        while True:
            studio.turn = (studio.turn + 1) % len(studio.scores)
            if studio.score.misses_turn:
                studio.score.misses_turn = False
                yield from self.craft.announce(f"{studio.score.name} MISSES A TURN")
            elif not studio.score.sits_out:
                self.presses.move_on()
                self.save()
                return
