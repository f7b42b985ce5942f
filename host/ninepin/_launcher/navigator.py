"""What is on the screen: a game, a stack of menus, or a game with menus over it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

from ninepin._engine.consoles import Console
from ninepin._errors import NinepinError
from ninepin._input.inputs import Inputs
from ninepin._launcher.art.style import MENU
from ninepin._launcher.art.theme import theme
from ninepin._launcher.library import Library
from ninepin._launcher.menus.menu import BLIP, Menu
from ninepin._launcher.menus.menu_input import MenuInput
from ninepin._launcher.menus.television import Television
from ninepin._launcher.menus.view import Footer, MenuView
from ninepin._launcher.messages import Messages
from ninepin._launcher.outputs import Outputs
from ninepin._launcher.people.claim import claim
from ninepin._launcher.people.party import NOBODY, Lineup, Pads, Party, line_up
from ninepin._launcher.screens import home, notice, pause, starting
from ninepin._launcher.settings import Settings
from ninepin._output.display import Frame
from ninepin._play import crashes

if TYPE_CHECKING:
    from ninepin._play.playing import Playing


class Navigator:
    """The screens call it as their `Host`."""

    def __init__(
        self,
        library: Library,
        settings: Settings,
        party: Party,
        inputs: Inputs,
        outputs: Outputs,
        messages: Messages,
    ) -> None:
        self.running = True
        self.playing: Playing | None = None
        self.menus: list[Menu] = []
        self.library, self.games, self.settings, self.party = (
            library,
            library.games,
            settings,
            party,
        )
        self.menu_input, self.view = MenuInput(inputs), MenuView()
        self.television = Television(self.games)
        self._inputs, self._outputs, self._messages = inputs, outputs, messages
        self._players = NOBODY.players

    @property
    def in_play(self) -> "Playing | None":
        """The game, unless a menu is over it."""
        return None if self.menus else self.playing

    @property
    def console(self) -> Console:
        return self.playing.session.on_show.console if self.playing else MENU

    def begin(self) -> None:
        game, seed = self.library.options.game, self.library.options.seed
        if not game:
            self.to_launcher()
        elif seed is None and self.library.has_save(game):
            self._show(home.continue_or_new(self, game))
        else:
            if starting.needs_lobby(self, game):
                self.to_launcher()
            starting.new_game(self, game)

    def tick(self, ticks: int) -> None:
        self._watch_seats()
        if playing := self.in_play:
            shown = playing.session.on_show
            playing.tick(ticks)
            self._follow_the_turn(playing)
            if playing.session.on_show is not shown:
                self._outputs.tune_to(self.console, playing.sounds)
            if playing.is_over:
                self.to_launcher()
            elif playing.chords.complete:
                self.pause()
        if self.menus and (tick := self.menus[-1].tick) and tick():
            self._outputs.queue(BLIP)
        while self._messages.notices:
            self.open(notice.notice(self, self._messages.notices.pop()))
        if self.menus and (channels := self.menus[-1].channels):
            self.television.tick(channels(), ticks)

    def frame(self) -> Frame:
        if playing := self.in_play:
            return _frame_of(playing)
        menu, pads = self.menus[-1], self.menu_input
        people = self._players if self.playing else [each.person for each in self.party.members]
        names = [(each.name, each.colour) for each in people]
        seats, devices = pads.seat_lines()
        footer = Footer(pads.hint(menu), seats, devices, names)
        return self.view.frame(menu.page(), menu.at, footer)

    def start(
        self, name: str, resume: bool, lineup: Lineup = NOBODY, options: Sequence[str] = ()
    ) -> None:
        kind, seating, saved_games = (
            self.games[name],
            self._inputs.seating,
            self.library.saved_games,
        )
        self.stop_game()
        self.television.switch_off()
        if lineup.players:
            self._players = lineup.players
            seating.reserve(lineup.pads)
        try:
            playing = self.playing = self.library.new_game(
                name, lineup.players, options, self._outputs, seating, self.menu_input.controller
            )
        except NinepinError as error:
            if not self.menus:
                raise  # The command line asked for it, and gets the message.
            self._give_up_game(str(error))
            return
        except Exception as error:
            self._give_up_game(crashes.report(kind.title, error))
            return
        self._outputs.tune_to(kind.console, playing.sounds)
        self.menus.clear()
        for state in self.menu_input.states.values():
            playing.chords.mute(state)
        if resume and (saved := saved_games.read(name, kind)) is not None:
            try:
                self._outputs.silence()
                playing.session.resume(saved)
            except Exception:
                saved_games.set_aside(name)
                self.to_launcher()

    def stop_game(self) -> None:
        playing, self.playing = self.playing, None
        self._outputs.silence()
        self._outputs.music(None)
        self.party.follow(self._seated())
        self._players = NOBODY.players
        self._inputs.seating.release()
        if playing:
            with suppress(Exception):  # It may be the one that has just crashed.
                playing.close()

    def pause(self, lost_pad: str = "") -> None:
        if playing := self.playing:
            playing.pause()
            self.open(
                pause.pause(self, _frame_of(playing), type(playing.session.on_show), lost_pad)
            )

    def open(self, menu: Menu) -> None:
        if playing := self.in_play:
            playing.pause()
            self._outputs.silence()
        self.menus.append(menu)

    def close(self) -> None:
        if self.menus.pop().waits_for_pad:
            self._inputs.seating.free_lost()

    def press_reset(self) -> None:
        """The console's button, which asks first if there is a save to lose."""
        if self.playing and self.library.has_save(self.playing.name):
            self.open(pause.confirm_reset(self))
        else:
            self.reset()

    def reset(self) -> None:
        if playing := self.playing:
            playing.session.reset()
            self._outputs.tune_to(self.console, playing.sounds)
            self.menus.clear()

    def swap_seats(self) -> None:
        """People who have joined say which pad is whose, as there may be six to sort out."""
        seating = self._inputs.seating
        players = self._players if self.playing else line_up(self.party.members).players

        def reseat(pads: Pads) -> None:
            if self.playing:
                seating.reserve(pads)
            self.party.follow(Lineup(players, pads))

        if players:
            self.open(claim(self, "Swap seats", players, {}, reseat))
        else:
            seating.swap()

    def change(self, key: str, by: int) -> None:
        self.settings.step(key, by)
        self._outputs.apply(key)
        if self.playing and (option := self.library.option_for(self.playing.name, key)):
            self.playing.session.change_option(option, str(self.settings[key]))

    def test_a_pad(self) -> None:
        from ninepin._launcher.screens import pad_test  # The launcher starts sooner without it.

        self.open(pad_test.choose(self, self._inputs, self.menu_input.last_used))

    def to_launcher(self) -> None:
        last = self.playing.name if self.playing else self.library.options.game
        self.stop_game()
        self._show(home.launcher(self, last))

    def quit(self) -> None:
        self.running = False

    @contextmanager
    def surviving_the_game(self) -> Iterator[None]:
        """A game that raises an exception gives way to the launcher."""
        try:
            yield
        except Exception as error:
            if not self.playing:
                raise
            title, is_ours = self.playing.session.on_show.title, isinstance(error, NinepinError)
            self._give_up_game(str(error) if is_ours else crashes.report(title, error))

    def _show(self, menu: Menu) -> None:
        self._outputs.tune_to(MENU, ())
        self._outputs.music(theme())
        self.menus = [menu]

    def _give_up_game(self, message: str) -> None:
        self.to_launcher()
        self._messages.announce(message)

    def _seated(self) -> Lineup:
        return Lineup(self._players, dict(enumerate(self._inputs.seating.owners)))

    def _follow_the_turn(self, playing: "Playing") -> None:
        seating, session = self._inputs.seating, playing.session
        seating.turn, seating.by_turns = session.game.seat_in_turn, session.on_show.by_turns

    def _watch_seats(self) -> None:
        seats = self.playing.kind.seats if self.playing else 0
        lost = [seat for seat in self._inputs.seating.lost if seat < seats]
        if lost and not self.menus:
            names = (f"{each.name}'s pad" for each in self._players if each.seat == lost[0])
            self.pause(next(names, f"The pad in seat {lost[0] + 1}"))
        elif self.menus and self.menus[-1].waits_for_pad and not lost:
            self.close()


def _frame_of(playing: "Playing") -> Frame:
    shown = playing.session.on_show
    return Frame(playing.picture(), shown.console, shown.border)
