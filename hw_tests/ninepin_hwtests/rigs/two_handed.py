"""Plays the model of hands on every socket, and counts what the bridge gets wrong."""

import random
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from ninepin_hwtests import pads
from ninepin_hwtests.pads import De9Pad, hands
from ninepin_hwtests.pads.hands import DIRECTIONS, KEYS, SIDES, Touch, pins_of, steps_apart
from ninepin_hwtests.pads.mishaps import with_lines
from ninepin_hwtests.pads.wear import Wear
from ninepin_hwtests.rigs.rig import Arrival, Rig, presses
from ninepin_hwtests.simulator.board import SimulatedBoard

Gesture = Callable[[random.Random], list[Touch]]
GESTURES: tuple[Gesture, ...] = (
    hands.shooting,
    hands.typing_on_the_disc,
    hands.typing_then_steering,
)
AFTERWARDS_MS = 45
# By when a direction that is being held must be what is reported.
CAUGHT_UP_MS = 100
# Counted apart, since until then the socket has met only a clean key, and cannot know of any wear.
FIRST_GESTURES = "first gestures wrong"


@dataclass
class Score:
    played: Counter[str] = field(default_factory=Counter)
    errors: Counter[str] = field(default_factory=Counter)
    examples: list[str] = field(default_factory=list)


def perform(
    rig: Rig | SimulatedBoard, port: str, model: De9Pad, touches: list[Touch], wear: Wear
) -> None:
    """Plans the touches, timed from now, on a pad `with_lines`.

    The disc has five contacts, and those that two directions share stay closed in a roll.
    """
    disc = sorted((each for each in touches if each.control in DIRECTIONS), key=lambda t: t.down_ms)
    for touch in touches:
        if touch not in disc:
            rig.move(port, touch.control, True, rig.now_ms + touch.down_ms, wear)
            rig.move(port, touch.control, False, rig.now_ms + touch.up_ms, wear)
    poses = {each.up_ms: set[int]() for each in disc}
    poses |= {each.down_ms: pins_of(model, each.control) for each in disc}
    closed: set[int] = set()
    for at_ms, pins in sorted(poses.items()):
        moving = sorted(pins ^ closed)
        for pin, delay_ms in zip(moving, wear.starts(len(moving)), strict=False):
            start_ms = rig.now_ms + at_ms + delay_ms
            rig.move(port, f"cable_line_{pin}", pin in pins, start_ms, replace(wear, skew_ms=0))
        closed = pins


def _is_named(model: De9Pad, key: Touch, touches: list[Touch]) -> bool:
    """Whether the lines leave no doubt of it. They do if its row is one of a held disc's two."""
    rows = {pin for name in DIRECTIONS[::4] for pin in pins_of(model, name)}
    under = (
        pins_of(model, each.control) & rows
        for each in touches
        if each.control in DIRECTIONS and each.down_ms < key.down_ms < each.up_ms
    )
    return not any(len(held) == 2 and held & pins_of(model, key.control) for held in under)


def _mistakes(
    model: De9Pad, touches: list[Touch], arrivals: list[Arrival], began_ms: float
) -> Counter[str]:
    pressed = presses(arrivals)
    disc = [each for each in touches if each.control in DIRECTIONS]
    buttons = [each for each in touches if each not in disc]
    owed = [t for t in buttons if t.control in SIDES or _is_named(model, t, touches)]
    lost = Counter(each.control for each in owed) - Counter(pressed)
    invented = Counter(pressed) - Counter(each.control for each in buttons)
    mistakes = Counter(
        {
            "shots lost": sum(lost[name] for name in SIDES),
            "shots invented": sum(invented[name] for name in SIDES),
            "keys lost": sum(lost[name] for name in KEYS),
            "keys invented": sum(invented[name] for name in KEYS) + invented["pause"],
            "strokes lost": not set(pressed) & set(DIRECTIONS),
            "stuck": bool(arrivals and arrivals[-1].state.held),
            "changes of kind": any(each.state.variant != model.variant for each in arrivals),
        }
    )
    for each in arrivals:
        at_ms = each.at_ms - began_ms
        near = [t.control for t in disc if t.down_ms <= at_ms <= t.up_ms + AFTERWARDS_MS]
        for shown in each.state.held.intersection(DIRECTIONS):
            mistakes["false directions"] += all(steps_apart(shown, true) > 2 for true in near)
    last_key_ms = max((each.up_ms for each in buttons if each.control in KEYS), default=0)
    for touch in disc:
        if max(touch.down_ms, last_key_ms) + CAUGHT_UP_MS < touch.up_ms:
            before = [each for each in arrivals if each.at_ms - began_ms < touch.up_ms]
            mistakes["holds lost"] += not before or touch.control not in before[-1].state.held
    return +mistakes


def play(rig: Rig, rounds: int, wear: Wear, gestures: tuple[Gesture, ...] = GESTURES) -> Score:
    """Each socket gets an Intellivision II or a Flashback pad, and one clean key to settle it."""
    kinds = [with_lines(each) for each in (pads.INTELLIVISION_II, pads.FLASHBACK)]
    models, score = dict(zip(rig.sockets, kinds * 2, strict=False)), Score()
    for port, model in models.items():
        rig.introduce(port, model)
    for count in range(rounds):
        gesture, began_ms = gestures[count % len(gestures)], rig.now_ms
        played = {port: gesture(wear.chance) for port in models}
        for port, touches in played.items():
            perform(rig, port, models[port], touches, wear)
        end_ms = max(each.up_ms for touches in played.values() for each in touches)
        arrivals = rig.run(end_ms + AFTERWARDS_MS)
        for port, touches in played.items():
            own = [each for each in arrivals if each.state.port == port]
            score.played.update(each.control.split("_")[0] for each in touches)
            if mistakes := _mistakes(models[port], touches, own, began_ms):
                score.errors += mistakes if count else Counter([FIRST_GESTURES])
                shown = [(round(a.at_ms - began_ms, 1), *a.state.held) for a in own]
                score.examples.append(f"{port} {dict(mistakes)}: {touches} gave {shown}")
    return score
