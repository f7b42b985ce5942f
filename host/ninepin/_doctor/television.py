"""pygame, the picture and the sound."""

import json
import os
import shlex
import subprocess
import sys
from collections.abc import Iterator
from ctypes.util import find_library
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path
from typing import Any

from ninepin._doctor.findings import Finding
from ninepin._errors import quoted

PROBE_WAIT_S = 20
NOWHERE = ("offscreen", "dummy", "disk")
KMS_LIBRARIES = {"drm": "libdrm2", "gbm": "libgbm1", "EGL": "libegl1", "GLESv2": "libgles2"}


def check_television() -> Iterator[Finding]:
    yield (pygame := _check_pygame())
    if pygame.status == "ok":
        yield _check_video()
        yield _check_audio()


def _installed(package: str) -> str | None:
    try:
        return version(package)
    except PackageNotFoundError:
        return None


def _check_pygame() -> Finding:
    wanted, other = _installed("pygame-ce"), _installed("pygame")
    if wanted and not other:
        return Finding("pygame", "ok", f"pygame-ce {wanted} is installed.")
    message = "pygame-ce is not installed."
    if other:
        where = "over" if wanted else "in place of"
        message = f"pygame {other} is installed {where} pygame-ce. They share one folder."
    pip = f"{shlex.quote(sys.executable)} -m pip"
    fix = f"Run `{pip} uninstall -y pygame pygame-ce`, then `{pip} install 'pygame-ce<2.6'`."
    return Finding("pygame", "problem", message, fix)


def _probe(part: str) -> dict[str, Any]:
    command = [sys.executable, "-P", str(Path(__file__).with_name("sdl_probe.py")), part]
    try:
        ran = subprocess.run(command, capture_output=True, timeout=PROBE_WAIT_S, check=False)
        return dict(json.loads(ran.stdout.splitlines()[-1]))
    except subprocess.TimeoutExpired:
        return {"error": f"SDL did not answer in {PROBE_WAIT_S} s"}
    except (IndexError, ValueError):
        return {"error": "SDL crashed"}


def _check_video() -> Finding:
    found = _probe("video")
    if "error" in found:
        message = f"There is no display to play on: {quoted(found['error'], 300)}."
        return Finding("video", "problem", message, _video_fix())
    if found["driver"] in NOWHERE:
        message = f"SDL_VIDEODRIVER is {found['driver']}, which shows nothing."
        return Finding("video", "note", message, "To see the games, unset it.")
    screens = ", ".join(f"{width}x{height}" for width, height in found["screens"])
    return Finding("video", "ok", f"The video driver is {found['driver']}, with {screens}.")


def _video_fix() -> str:
    if os.environ.get("SDL_VIDEODRIVER"):
        return "Unset SDL_VIDEODRIVER, so that SDL can choose."
    if os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY") or sys.platform != "linux":
        return "The desktop did not answer. Run it from a terminal on that desktop, without sudo."
    cards = list(Path("/dev/dri").glob("card*"))
    if not cards:
        return (
            "There is no desktop, and no /dev/dri. Run it on a machine with a screen. On a Pi, "
            "config.txt needs dtoverlay=vc4-kms-v3d."
        )
    if not any(os.access(card, os.R_OK | os.W_OK) for card in cards):
        return "Run `sudo usermod -aG video,render,input $USER`, then log out and in again."
    if missing := [package for name, package in KMS_LIBRARIES.items() if not find_library(name)]:
        return f"Run `sudo apt install {' '.join(missing)} libgl1-mesa-dri`."
    return "Attach a screen, and run it on the machine's own console, with no desktop running."


def _check_audio() -> Finding:
    found = _probe("audio")
    if "error" in found:
        message = f"No audio device opens, so games are silent: {quoted(found['error'], 300)}."
        fix = (
            "Unset SDL_AUDIODRIVER, so that SDL can choose."
            if os.environ.get("SDL_AUDIODRIVER")
            else "See that `aplay -l` lists a device, and that you are in the audio group. For "
            "HDMI, turn the TV on before the computer."
        )
        return Finding("audio", "problem", message, fix)
    if found["driver"] in NOWHERE:
        message = f"The audio driver is {found['driver']}, which plays nothing."
        return Finding("audio", "note", message, "To hear the games, unset SDL_AUDIODRIVER.")
    outputs = ", ".join(quoted(name, 100) for name in found["outputs"]) or "its default output"
    return Finding("audio", "ok", f"The audio driver is {found['driver']}, with {outputs}.")
