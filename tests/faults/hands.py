"""Two-handed play on four Intellivision pads at once, for each degree of wear."""

import random
import sys
import tempfile
from collections import Counter
from collections.abc import Iterable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from ninepin_hwtests.pads.wear import Wear, mild, worn
from ninepin_hwtests.rigs import two_handed
from ninepin_hwtests.rigs.sim_rig import SimRig
from ninepin_hwtests.rigs.two_handed import Score
from tests.mocks.pc_rig import PcRig, build

ROUNDS = 600
WEARS = {"clean": Wear(chance=random.Random(2)), "mild": mild(2), "worn": worn(2)}
# Some faults of worn pads show once in 50,000 directions, which is too many for the simulator.
PC_SEEDS = range(100, 160)


def on_the_image(name: str) -> Score:
    return two_handed.play(SimRig(), ROUNDS, WEARS[name])


def on_the_pc(library: Path, seed: int) -> Score:
    return two_handed.play(PcRig(library), ROUNDS, worn(seed))


def errors_of(title: str, scores: Iterable[Score]) -> Counter[str]:
    played, errors, examples = Counter[str](), Counter[str](), []
    for score in scores:
        played += score.played
        errors += score.errors
        examples += score.examples
    print(
        f"{title}: {played['side']:,} shots, {played['key']:,} keys and {played['disc']:,} "
        f"directions, with {dict(errors) or 'no errors'}"
    )
    print(*examples[:5], sep="\n", flush=True)
    return errors


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, ProcessPoolExecutor() as pool:
        scores = pool.map(on_the_image, WEARS)
        on_this_pc = pool.map(partial(on_the_pc, build(Path(folder))), PC_SEEDS)
        errors = {name: errors_of(name, [score]) for name, score in zip(WEARS, scores, strict=True)}
        errors["worn"] += errors_of("worn, on the PC", on_this_pc)
    if errors["clean"] or errors["mild"] or set(errors["worn"]) - {two_handed.FIRST_GESTURES}:
        sys.exit(1)


if __name__ == "__main__":
    main()
