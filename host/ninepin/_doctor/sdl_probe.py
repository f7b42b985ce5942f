"""Tries SDL's video or audio, and prints what happened as JSON.

It runs in a process of its own, since a broken driver can hang or crash one.
"""

import json
import os
import sys
from typing import Any

NO_PICTURE = ("offscreen", "dummy")


def video() -> dict[str, Any]:
    import pygame

    def start() -> str:
        pygame.display.quit()
        pygame.display.init()
        return pygame.display.get_driver()

    asked_for = os.environ.get("SDL_VIDEODRIVER")
    if (driver := start()) not in NO_PICTURE or asked_for:
        return {"driver": driver, "screens": pygame.display.get_desktop_sizes()}
    refusals = []
    for name in "x11", "wayland", "kmsdrm":
        os.environ["SDL_VIDEODRIVER"] = name
        try:
            start()
        except pygame.error as error:
            refusals.append(str(error))
    return {"error": "; ".join(refusals)}


def audio() -> dict[str, Any]:
    import pygame
    from pygame._sdl2.audio import get_audio_device_names

    pygame.mixer.init()
    return {"driver": pygame.mixer.get_driver(), "outputs": get_audio_device_names()}


if __name__ == "__main__":
    try:
        result = {"video": video, "audio": audio}[sys.argv[1]]()
    except Exception as error:
        result = {"error": str(error)}
    print(json.dumps(result))
