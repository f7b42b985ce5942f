"""The line above each player's readouts: what a chip is on, or what to press next."""

from functools import partial

from ninepin_games.roulette import art
from ninepin_games.roulette.player import Player
from ninepin_games.roulette.rules.purse import HIGHEST_STAKE
from ninepin_games.roulette.table import Table

RESULT_FRAMES = 240
OFF_TABLE = "BET IS OFF TABLE!", art.ORANGE


def hint(player: Player, table: Table, frame: int) -> tuple[str, int]:
    """The words and their colour."""
    second_turn = frame // 120 % 2
    if not player.is_in:
        return _result(player, player.result) if player.result else ("", art.TAN)
    if table.spinning:
        return "NO MORE BETS", art.TAN
    name = partial(table.stage.name, player.seat)
    opener = name("keypad", "")
    if player.control is not None:
        steps = (
            f"{name('directions', 'DISC')}: MOVE CHIP",
            f"{name('key_enter', 'ENTER')}: NEXT CHIP",
        )
        step = f"{opener}: KEYPAD" if opener and second_turn else steps[second_turn]
        return _hint_for_chip(player, player.control, name("key_enter", "ENTER"), step)
    if player.reminder:
        return f"PRESS {opener or name('key_enter', 'ENTER')} FIRST", art.YELLOW
    if player.ready:
        return "READY!", art.YELLOW
    if player.result is not None and table.since_landing < RESULT_FRAMES:
        return _result(player, player.result)
    if any(bet.amount and not bet.spot for bet in player.purse.bets):
        return OFF_TABLE
    ready = name("side_right", opener or "READY")
    steps = f"PRESS {ready}", f"{opener or name('key_enter', 'ENTER')}: CHANGE BET"
    return steps[second_turn], art.TAN


def _hint_for_chip(player: Player, chip: int, enter: str, step: str) -> tuple[str, int]:
    if player.reminder:
        return f"{enter} {('3 TIMES', 'TWICE MORE', 'ONCE MORE')[chip]}", art.YELLOW
    if player.bet_was_cut and not player.moving_for:
        return "NO CREDIT", art.ORANGE
    if spot := player.aimed_at:
        return f"{spot.name}  {spot.pays}:1", art.WHITE
    if player.purse.bets[chip].amount:
        return OFF_TABLE
    return step, art.TAN


def _result(player: Player, net: int) -> tuple[str, int]:
    if net > 0 and player.purse.stake == HIGHEST_STAKE:
        return "BANK BROKEN!", art.YELLOW
    if net > 0:
        return f"WON {net}", art.YELLOW
    return (f"LOST {-net}" if net else "NO CHANGE"), art.WHITE
