"""The files that a test writes. Each is begun before the test, so a bad name costs no pressing."""

import json
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Any, TextIO

from ninepin._errors import NinepinError, quoted
from ninepin._tester.capture import CaptureWriter
from ninepin._tester.events import Event, Subject
from ninepin._tester.vcd import VcdWriter

PAGES = (".html", ".htm")


@contextmanager
def drafted(path: Path) -> Iterator[TextIO]:
    """What was there is replaced only once something new has been written whole."""
    special = path.exists() and not path.is_file()
    draft = path if special else path.with_name(f"{path.name}.tmp")
    try:
        file = draft.open("w", encoding="utf-8")
    except OSError as error:
        raise NinepinError(
            f"Could not write {quoted(str(path), 200)} ({error.strerror}). Choose another name."
        ) from error
    try:
        with file:
            yield file
        if not special and draft.stat().st_size:
            draft.replace(path)
    finally:
        if not special:
            with suppress(OSError):
                draft.unlink()


class Files:
    def __init__(
        self, reports: tuple[Path, ...], capture: Path | None, vcd: Path | None, cleanup: ExitStack
    ) -> None:
        for path in reports:
            if path.suffix.lower() not in (".json", *PAGES):
                raise NinepinError(
                    f"End the report's name with .json or .html: {quoted(str(path), 200)}."
                )
        self._cleanup = cleanup
        self._reports = {path: cleanup.enter_context(drafted(path)) for path in reports}
        raw: dict[type[CaptureWriter | VcdWriter], Path | None] = {
            CaptureWriter: capture,
            VcdWriter: vcd,
        }
        self._raw = {
            kind: cleanup.enter_context(drafted(path)) for kind, path in raw.items() if path
        }

    def recorder(self, subject: Subject) -> Callable[[Event], None]:
        writers = [
            self._cleanup.enter_context(closing(kind(file, subject)))
            for kind, file in self._raw.items()
        ]

        def record(event: Event) -> None:
            for writer in writers:
                writer.write(event)

        return record

    def write_reports(self, data: dict[str, Any], page: Callable[[], str]) -> None:
        for path, file in self._reports.items():
            file.write(
                page() if path.suffix.lower() in PAGES else json.dumps(data, indent=1) + "\n"
            )
