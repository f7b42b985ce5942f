"""From starting `ninepin` to the launcher, beside importing pygame and opening a window."""

import statistics
import time

from benchmarks._desktop import desktop

RUNS, TARGET = 21, 2.6
BARE = """
import os, time, pygame
pygame.display.init()
window = pygame.Window("Bare", (960, 720))
window.get_surface().fill("navy")
window.flip()
print(time.monotonic(), time.process_time(), flush=True)
os._exit(0)
"""
# The real command, with the time of each picture printed. The first has the whole menu, and
# comes from the main loop, which has read the pads.
NINEPIN = """
import os, time
from ninepin.__main__ import main
from ninepin._output.display import Display

def present(display, present=Display.present):
    present(display)
    print(time.monotonic(), time.process_time(), flush=True)
    from ninepin._launcher.menus import titles
    if titles._pictures and all(titles._pictures.values()):
        os._exit(0)

Display.present = present
main()
"""
STEPS = {"launcher": 0, "pictures": -1}
WITH_SETTINGS = """
from ninepin._launcher.settings import Settings
Settings({}, print).step("volume", 1)
"""


def main() -> None:
    walls: dict[str, list[float]] = {"bare": [], "launcher": [], "pictures": []}
    cpus: dict[str, list[float]] = {name: [] for name in walls}
    with desktop() as python:
        python("-c", WITH_SETTINGS)
        python("-c", NINEPIN)
        for _ in range(RUNS):
            for program, lines in ((BARE, {"bare": 0}), (NINEPIN, STEPS)):
                began = time.monotonic()
                printed = python("-c", program).splitlines()
                for name, line in lines.items():
                    at, cpu = map(float, printed[line].split())
                    walls[name].append(at - began)
                    cpus[name].append(cpu)
    for name, words in (
        ("bare", "import pygame and open a window"),
        ("launcher", f"the launcher's menu (target {TARGET}x)"),
        ("pictures", "with every title picture"),
    ):
        wall, cpu = (statistics.median(times[name]) for times in (walls, cpus))
        print(
            f"{words:34} {wall:.3f} s, {wall / statistics.median(walls['bare']):.2f}x;  "
            f"CPU {cpu:.3f} s, {cpu / statistics.median(cpus['bare']):.2f}x"
        )


if __name__ == "__main__":
    main()
