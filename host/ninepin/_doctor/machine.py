"""What Linux says of its processes and of udev."""

import re
from pathlib import Path

ROOT = Path("/")
# A file in an earlier folder hides one of the same name in a later.
RULE_FOLDERS = ("etc", "run", "usr/local/lib", "usr/lib", "lib")


def text_of(path: Path) -> str:
    """Nothing, if it cannot be read: devices and processes come and go."""
    try:
        return path.read_text(encoding="utf-8", errors="replace").strip()
    except OSError:
        return ""


def is_running(program: str) -> bool:
    processes = (ROOT / "proc").glob("[0-9]*")
    return any(text_of(process / "comm") == program for process in processes)


def udev_rules(pattern: str) -> dict[Path, list[str]]:
    """The lines in force of each file of rules."""
    files: dict[str, Path] = {}
    for folder in RULE_FOLDERS:
        for path in (ROOT / folder / "udev/rules.d").glob(pattern):
            files.setdefault(path.name, path)
    return {path: re.findall(r"(?m)^[ \t]*([^#\s].*)", text_of(path)) for path in files.values()}


def udev_properties(device: Path) -> set[str]:
    """Each as NAME=VALUE, for a character device's folder in sysfs."""
    record = text_of(ROOT / "run/udev/data" / f"c{text_of(device / 'dev')}")
    return set(re.findall(r"(?m)^E:(.*)", record))
