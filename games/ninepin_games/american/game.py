"""Gold Marker as Ninepin sees it."""

from typing import Any

from ninepin.game import Canvas, Input, Stage
from ninepin_games.american import layout, sounds
from ninepin_games.american.cover import Cover
from ninepin_games.american.evening import Evening
from ninepin_games.american.scene import Scene
from ninepin_games.american.views import table, wheel
from ninepin_games.common import nes_colours as nes
from ninepin_games.common.rules.pockets import POCKETS


class American(Cover):
    border = nes.BLACK
    sounds = sounds.ALL
    riggable = POCKETS

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        wheel.prepare()
        self._evening = Evening(stage)

    @property
    def scene(self) -> Scene:
        return self._evening.scene

    def tick(self, given: Input) -> None:
        self._evening.tick(given)

    def draw(self, canvas: Canvas) -> None:
        if self.scene.shows_wheel:
            wheel.draw(canvas, self.scene)
        else:
            table.draw(canvas, self.scene, self.stage.name)

    @property
    def awaits_person(self) -> bool:
        return self._evening.awaits_person

    def state(self) -> dict[str, object]:
        scene, bettors = self.scene, self.scene.bettors
        buttons = [*layout.buttons(scene.pointer.among), *(layout.ANSWERS if scene.answer else ())]
        at = (scene.answer or scene.pointer).at
        return {
            "money": [each.account.money for each in bettors],
            "bets": [
                [{"numbers": list(spot.numbers), "bet": bet} for spot, bet in bets.items()]
                for bets in (each.account.bets for each in bettors)
            ],
            "history": [result.pocket for result in scene.account.history],
            "buttons": {button.what: list(button.place) for button in buttons},
            "tray": {str(chip.what): list(chip.place) for chip in layout.TRAY},
            "hand": bettors[0].hand,
            "pointer": list(at.place) if at else None,
            "message": scene.question or scene.notice,
            "names": [each.name for each in bettors],
            "hands": [each.hand for each in bettors],
            "pointers": [each.pointer.at and list(each.pointer.at.place) for each in bettors],
            "ready": [each.is_ready for each in bettors],
            "owed": [each.account.owed for each in bettors],
            "spins_left": scene.spins_left,
        }

    def resume(self, saved: dict[str, Any]) -> None:
        self._evening.resume(saved)
