"""The save: an account for each person, with those who were at the table first."""

from collections.abc import Mapping, Sequence
from typing import Any

from ninepin_games.american.bettor import SEAT_COLOURS, Bettor, guest
from ninepin_games.american.pointer import first_pointer
from ninepin_games.american.rules.account import Account
from ninepin_games.american.scene import Scene
from ninepin_games.common import checks

MOST_ACCOUNTS, LONGEST_NAME = 1000, 8

Named = tuple[str, Account]


def as_data(accounts: Sequence[Named], spins: int) -> dict[str, Any]:
    first, *others = ({"name": name, **each.as_data()} for name, each in accounts)
    return {**first, "others": others, "spins": spins}


def restore(scene: Scene, saved: Mapping[str, Any], from_lobby: bool) -> list[Named]:
    """Gives back the accounts of those who are not here, so that they can be kept."""
    accounts = [
        (checks.text(each["name"], LONGEST_NAME), Account.from_data(each))
        for each in (saved, *checks.several(saved["others"], 0, MOST_ACCOUNTS))
    ]
    scene.spins = checks.whole(saved["spins"], 0, scene.spins_in_match or checks.MOST_MONEY)
    latest = accounts[0][1].copy()
    if from_lobby:
        for bettor in scene.bettors:
            names = [name for name, _ in accounts]
            if mine := [name for name in (bettor.player.name, "") if name in names]:
                bettor.account = accounts.pop(names.index(mine[0]))[1]
    else:
        scene.bettors = []
        for seat in range(min(len(accounts), len(SEAT_COLOURS))):
            name, account = accounts.pop(0)
            scene.bettors.append(Bettor(guest(seat, name), first_pointer(seat), account))
            # They may not have come back, so nobody waits for them until they press something.
            scene.bettors[-1].attention.is_away = True
    for bettor in scene.bettors:
        bettor.account.share_history(latest)
    for _, account in accounts:
        account.history.clear()
    return accounts
