"""The tester in a terminal: the live drawing, and the table of controls."""

import time

from rich.console import Console, Group, RenderableType
from rich.live import Live
from rich.progress_bar import ProgressBar
from rich.table import Table
from rich.text import Text

from ninepin._tester import faces
from ninepin._tester.moment import Moment
from ninepin._tester.report import Report, table

REDRAW_S = 0.04
# The marks say the same as the colours, for a terminal that has none.
LOOKS = {
    "idle": ("  ", "white on grey23"),
    "held": ("[]", "black on bright_white"),
    "asked": ("><", "black on bright_cyan"),
    "ambiguous": ("??", "black on yellow"),
    "pass": ("  ", "black on green"),
    "fail": ("!!", "bold bright_white on red"),
}
LOOK_NAMES = ("asked", "held", "ambiguous", "pass", "fail")


def _key(face: str, look: str) -> Text:
    marks, style = LOOKS[look]
    return Text(f"{marks[0]}{face:^3}{marks[1]}" if len(face) <= 3 else f"{face:^5}", style)


def _pad(moment: Moment) -> Text:
    rows = [Text() for _ in range(faces.ROWS)]
    for place in sorted(faces.places(moment.subject.wiring), key=lambda place: place.column):
        row = rows[place.row]
        row.pad_right(place.column - 2 - len(row))
        row.append(_key(place.face, moment.looks.get(place.control, "idle")))
    return Text("\n").join(rows)


def _lines(moment: Moment) -> Text:
    width = len(moment.rows[0][1])
    text = Text(f"{moment.heading}\n    {' '.join(map(str, range(1, width + 1)))}\n")
    marks = {True: ("#", "bold bright_white on blue"), False: (".", "dim"), None: ("\\", "dim")}
    for name, cells in moment.rows:
        text.append(f"{name:>2}  ")
        text.append(Text(" ").join(Text(*marks[cell]) for cell in cells))
        text.append("\n")
    return text.append(f"\nDropped samples: {moment.dropped}", "dim")


def drawing(moment: Moment) -> Group:
    sides = Table.grid(padding=(0, 5))
    sides.add_column(width=faces.COLUMNS)
    sides.add_row(_pad(moment), _lines(moment))
    legend = Text(" ").join(
        Text(f"{LOOKS[n][0][0]}{n}{LOOKS[n][0][1]}", LOOKS[n][1]) for n in LOOK_NAMES
    )
    bar: list[RenderableType] = (
        []
        if moment.progress is None
        else [ProgressBar(1, moment.progress, 62, complete_style="cyan"), Text()]
    )
    return Group(
        Text(f"{moment.title}\n", "bold"),
        sides,
        Text(moment.note, "yellow", no_wrap=True, overflow="ellipsis"),
        legend,
        Text(f"\n{moment.words}", "bold bright_cyan"),
        *bar,
    )


class Display:
    """On standard error. Where that is no terminal, it prints only the words, as they change."""

    def __init__(self, attended: bool) -> None:
        self._attended = attended
        self._console = Console(stderr=True)
        self._live = Live(console=self._console, auto_refresh=False, transient=True)
        self._shown: Moment | None = None
        self._said, self._drawn_at = "", 0.0
        if self._console.is_terminal:
            self._live.start()

    @property
    def is_due(self) -> bool:
        if self._console.is_terminal:
            return time.monotonic() - self._drawn_at > REDRAW_S
        return self._attended

    def show(self, moment: Moment) -> None:
        self._drawn_at = time.monotonic()
        if self._console.is_terminal:
            if moment != self._shown:
                self._live.update(drawing(moment), refresh=True)
            self._shown = moment
            return
        held = [name for name, look in moment.looks.items() if look == "held"]
        lines = f"Held: {' '.join(sorted(held)) or 'nothing'}. {moment.note}".strip()
        if (words := lines if moment.progress is None else moment.words) != self._said:
            self._said = words
            self._console.print(Text(words), soft_wrap=True)

    def close(self) -> None:
        self._live.stop()


def print_table(report: Report) -> None:
    headings, rows = table(report)
    grid = Table("Control", *headings, box=None, pad_edge=False)
    for name, row in rows.items():
        style = {"pass": "", "untested": "dim"}.get(row["Result"], "bold red")
        grid.add_row(name, *(row.get(heading, "") for heading in headings), style=style)
    console = Console(stderr=True)
    # A file or a pipe has no edge to wrap at.
    console.width = console.width if console.is_terminal else 200
    console.print(grid, "")
