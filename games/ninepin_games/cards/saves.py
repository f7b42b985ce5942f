"""What is kept of the table, for Continue and for a game night that loses its power."""

from collections.abc import Sequence
from typing import Any

from ninepin import game
from ninepin_games.cards.rules import stakes
from ninepin_games.cards.seats import LETTERS, by_the_book, seat_guests
from ninepin_games.cards.table import Player, Table
from ninepin_games.common import checks

Saved = dict[str, Any]
MOST_PLAYERS, LONGEST_NAME = len(LETTERS), 8


def _details(player: Player) -> Saved:
    return {
        "name": player.name,
        "seat": player.seat,
        "debt": player.debt,
        "last_bets": dict(player.last_bets),
        "plays": player.plays,
        "best_plays": player.best_plays,
    }


def from_format_1(saved: Saved) -> Saved:
    count = len(checks.several(saved["pots"], 1, MOST_PLAYERS))
    return {**saved, "players": list(map(_details, by_the_book(count)))}


def snapshot(table: Table) -> Saved:
    return {
        "game": table.game,
        "pots": [player.worth for player in table.players],
        "first_pots": [player.first_pot for player in table.players],
        "players": list(map(_details, table.players)),
    }


def restore_players(saved: Saved, guests: Sequence[game.Player]) -> list[Player]:
    pots = checks.several(saved["pots"], 1, MOST_PLAYERS)
    players = by_the_book(len(pots))
    first_pots = checks.several(saved["first_pots"], len(pots), len(pots))
    details = checks.several(saved["players"], len(pots), len(pots))
    for player, pot, first_pot, detail in zip(players, pots, first_pots, details, strict=True):
        player.pot, player.first_pot = checks.whole(pot), checks.whole(first_pot, 1)
        player.seat = checks.whole(detail["seat"], 0, MOST_PLAYERS - 1)
        player.debt, player.plays = checks.whole(detail["debt"]), checks.whole(detail["plays"])
        player.best_plays = checks.whole(detail["best_plays"], 0, player.plays)
        player.last_bets = {word: checks.whole(bet, 1) for word, bet in detail["last_bets"].items()}
    if guests:
        _give_places(players, [checks.text(each["name"], LONGEST_NAME) for each in details], guests)
    return players


def _give_places(players: list[Player], names: list[str], guests: Sequence[game.Player]) -> None:
    """Each guest gets back their own pot, or else takes a spare one, or else a new one."""
    free = dict(zip(players, names, strict=True))
    for guest in sorted(seat_guests(guests), key=lambda guest: guest.name not in names):
        own = [player for player, name in free.items() if name == guest.name]
        if place := next(iter(own or free), None):
            del free[place]
        else:
            place = Player(LETTERS[len(players)], 0, stakes.STAKE, first_pot=stakes.STAKE)
            players.append(place)
        place.name, place.colour = guest.name, guest.colour
        place.seat, place.index = guest.seat, guest.index
    for player in free:
        player.index = None
