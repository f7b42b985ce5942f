"""The games that are installed."""

from collections.abc import Callable, Mapping

from ninepin import _plugins
from ninepin._engine.game import MOST_SEATS, Game
from ninepin._errors import NinepinError
from ninepin._play.night.cover import night_cover
from ninepin._play.records import HallOfFame
from ninepin._storage.saves import Saves

NIGHT = "night"


def load_game(name: str) -> type[Game]:
    if name == NIGHT and NIGHT not in _plugins.installed("game"):
        return _night_of(load_games(lambda message: None))
    return _checked(name, _plugins.load("game", name))


def load_games(tell: Callable[[str], None]) -> dict[str, type[Game]]:
    """One that will not load is told of, and left out."""
    return _load_each(load_game, tell)


def load_covers(tell: Callable[[str], None]) -> dict[str, type[Game]]:
    """As `load_games`, but a game's cover stands in for it, and imports it when it is started."""
    return _load_each(_load_cover, tell)


def with_night(
    games: Mapping[str, type[Game]],
    saves: Mapping[str, Saves] | None = None,
    hall: HallOfFame | None = None,
) -> dict[str, type[Game]]:
    """The games, after a night of them. A game of somebody else's that has the name keeps it."""
    cover = night_cover(games)
    night = _standing_in(cover, lambda: _night_of(games, saves, hall))
    return {**({NIGHT: night} if cover.installed else {}), **games}


def _night_of(
    games: Mapping[str, type[Game]],
    saves: Mapping[str, Saves] | None = None,
    hall: HallOfFame | None = None,
) -> type[Game]:
    from ninepin._play.night.game import night_of  # The launcher starts sooner without it.

    return night_of(games, saves, hall)


def _load_each(
    load: Callable[[str], type[Game]], tell: Callable[[str], None]
) -> dict[str, type[Game]]:
    games = {}
    for name in _plugins.installed("game"):
        try:
            games[name] = load(name)
        except NinepinError as error:
            tell(str(error))
    return games


def _load_cover(name: str) -> type[Game]:
    if (cover := _plugins.cover_of(name)) is None:
        return load_game(name)
    return _standing_in(_checked(name, cover), lambda: load_game(name))


def _standing_in(cover: type[Game], load: Callable[[], type[Game]]) -> type[Game]:
    """The cover itself is left as it is, since its game inherits from it."""
    return type(cover.__name__, (cover,), {"_uncovered": staticmethod(load)})


def _checked(name: str, kind: type[Game]) -> type[Game]:
    if fault := _fault_in(kind):
        raise NinepinError(f"The game {name} cannot be played: {fault}. Tell its author.")
    return kind


def _fault_in(kind: type[Game]) -> str:
    if not (isinstance(kind, type) and issubclass(kind, Game)):
        return "its entry point must name a subclass of Game"
    if not (hasattr(kind, "title") and hasattr(kind, "console")):
        return "it needs a title and a console"
    if not (isinstance(kind.seats, int) and 1 <= kind.seats <= MOST_SEATS):
        return f"it has {kind.seats!r} seats, and a game may have 1 to {MOST_SEATS}"
    if not (isinstance(kind.match_seats, int) and 0 <= kind.match_seats <= kind.seats):
        return f"its match_seats must be from 0 to its seats, {kind.seats}"
    for option, choices in kind.options.items():
        if not all(isinstance(choice, str) for choice in choices):
            return f"the choices of its option {option} must be strings"
    return ""
