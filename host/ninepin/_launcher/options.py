"""What the command line asks of the launcher."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple


class Options(NamedTuple):
    """The seed and the recording are for `game`'s first start, and its options for every start."""

    game: str | None = None
    seed: int | None = None
    ports: Sequence[str] = ()
    simulate: bool = False
    record: Path | None = None
    fullscreen: bool = False
    video: str = "auto"
    game_options: Sequence[str] = ()
