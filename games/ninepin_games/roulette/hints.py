"""The line above each player's readouts: what a chip is on, or what to press next."""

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
    if player.control is not None:
        return _hint_for_chip(player, player.control, second_turn)
    if player.reminder:
        return "PRESS ENTER FIRST", art.YELLOW
    if player.ready:
        return "READY!", art.YELLOW
    if player.result is not None and table.since_landing < RESULT_FRAMES:
        return _result(player, player.result)
    if any(bet.amount and not bet.spot for bet in player.purse.bets):
        return OFF_TABLE
    return ("PRESS READY", "ENTER: CHANGE BET")[second_turn], art.TAN


def _hint_for_chip(player: Player, chip: int, second_turn: int) -> tuple[str, int]:
    if player.reminder:
        return ("ENTER 3 TIMES", "ENTER TWICE MORE", "ENTER ONCE MORE")[chip], art.YELLOW
    if player.bet_was_cut and not player.moving_for:
        return "NO CREDIT", art.ORANGE
    if spot := player.aimed_at:
        return f"{spot.name}  {spot.pays}:1", art.WHITE
    if player.purse.bets[chip].amount:
        return OFF_TABLE
    return ("DISC MOVES CHIP", "ENTER: NEXT CHIP")[second_turn], art.TAN


def _result(player: Player, net: int) -> tuple[str, int]:
    if net > 0 and player.purse.stake == HIGHEST_STAKE:
        return "BANK BROKEN!", art.YELLOW
    if net > 0:
        return f"WON {net}", art.YELLOW
    return (f"LOST {-net}" if net else "NO CHANGE"), art.WHITE
