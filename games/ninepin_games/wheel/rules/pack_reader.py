"""Reads a pack of puzzles from a file's bytes, as spreadsheets and people really save them."""

import codecs
import csv
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ninepin_games.wheel.rules.puzzle import Puzzle, UnusableError, make_puzzle, plain

CATEGORIES = ("PERSON", "PEOPLE", "PHRASE", "PLACE", "EVENT", "TITLE", "THING")
# In order of trust: a comma may well be part of a puzzle, and the others cannot.
DELIMITERS = "\t;|:,"
CATEGORY_HEADINGS = re.compile(
    r"(PUZZLE )?(CATEGORY|CATEGORIES|CAT|TYPE|KIND|TOPIC|THEME|CLUE|HINT)( NAME)?"
)
PUZZLE_HEADINGS = re.compile(r"(PUZZLE|ANSWER|SOLUTION|TEXT|WORD|PHRASE)S?( TEXT)?")
ROWS_TO_SAMPLE = 200


class Row(NamedTuple):
    line: int
    cells: list[str]


@dataclass
class Reading:
    puzzles: list[Puzzle] = field(default_factory=list)
    remarks: list[tuple[int, str]] = field(default_factory=list)
    """Each with its line number."""
    unusable: int = 0


def read_pack(data: bytes) -> Reading:
    """Raises UnusableError if the file is not text at all."""
    lines = re.split(r"\r\n|\r|\n", _decode(data))
    delimiter = max(DELIMITERS, key=lambda each: _split_share(lines, each))
    reading, rows = Reading(), _rows(lines, delimiter)
    columns, body = _find_header(rows)
    if not columns:
        body = body[next((at for at, row in enumerate(body) if len(_filled(row)) > 1), 0) :]
    for row in rows[: len(rows) - len(body) - bool(columns)]:
        reading.remarks.append((row.line, f"skipped {_excerpt(row, delimiter)} as a title"))

    columns = columns or _guess_columns(body, delimiter)
    category_first = bool(columns) or _category_comes_first(body)
    first_seen: dict[str, int] = {}
    for row in body:
        if _headings(row):
            continue
        try:
            puzzle = make_puzzle(*_parts(row, columns, category_first, delimiter))
        except UnusableError as error:
            reading.remarks.append((row.line, f"cannot use {_excerpt(row, delimiter)}: {error}"))
            reading.unusable += 1
            continue
        if first_seen.setdefault(puzzle.text, row.line) == row.line:
            reading.puzzles.append(puzzle)
        else:
            reading.remarks.append(
                (row.line, f"skipped a repeat of line {first_seen[puzzle.text]}")
            )
    return reading


def _decode(data: bytes) -> str:
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf", b"%PDF")):
        raise UnusableError("it is a spreadsheet or a document. Save it as CSV or plain text")
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = data.decode("utf-16", "replace")
    elif data[:400].count(0) > len(data[:400]) // 3:
        little = data[1:400:2].count(0) > data[0:400:2].count(0)
        text = data.decode("utf-16-le" if little else "utf-16-be", "replace")
    else:
        try:
            text = data.decode("utf-8-sig")
        except UnicodeDecodeError:
            text = data.removeprefix(codecs.BOM_UTF8).decode("cp1252", "replace")
    if "\0" in text.rstrip("\0"):
        raise UnusableError("it is not text. Save it as CSV or plain text")
    return text.rstrip("\0\x1a")


def _rows(lines: Sequence[str], delimiter: str) -> list[Row]:
    """A quoted cell may run over lines. If a quote is left open, each line stands alone."""
    rows, reader = [], csv.reader((f"{line}\n" for line in lines), delimiter=delimiter, strict=True)
    try:
        start = 1
        for cells in reader:
            rows.append(Row(start, cells))
            start = reader.line_num + 1
    except csv.Error:
        rows = [Row(number, _split(line, delimiter)) for number, line in enumerate(lines, start=1)]
    return [row for row in rows if _filled(row) and not _is_aside(row)]


def _split(line: str, delimiter: str) -> list[str]:
    try:
        return next(csv.reader([line], delimiter=delimiter, strict=True), [])
    except csv.Error:
        return line.split(delimiter)


def _is_aside(row: Row) -> bool:
    first = _filled(row)[0]
    return not _headings(row) and first.lower().startswith(("#", "sep="))


def _filled(row: Row) -> list[str]:
    return [cell.strip() for cell in row.cells if cell.strip()]


def _split_share(lines: Sequence[str], delimiter: str) -> int:
    """Whether it splits none, some or most of the first lines. Ties then go by trust."""
    sample = [line for line in lines[:ROWS_TO_SAMPLE] if any(map(str.isalpha, line))]
    split = sum(len(_filled(Row(0, _split(line, delimiter)))) > 1 for line in sample)
    return 0 if not split else 1 + (2 * split >= len(sample))


def _headings(row: Row) -> tuple[int, int] | None:
    """The columns of the category and of the puzzle, if this row names both."""
    names = [plain(cell[:40].replace("_", " ")).strip("#:* ") for cell in row.cells]
    category, puzzle = (
        next((at for at, name in enumerate(names) if headings.fullmatch(name)), None)
        for headings in (CATEGORY_HEADINGS, PUZZLE_HEADINGS)
    )
    return None if category is None or puzzle is None else (category, puzzle)


def _find_header(rows: list[Row]) -> tuple[tuple[int, int, int] | None, list[Row]]:
    """The two columns and the last one that has a heading, and the rows below."""
    for at, row in enumerate(rows[:ROWS_TO_SAMPLE]):
        if columns := _headings(row):
            last = max(at for at, cell in enumerate(row.cells) if cell.strip())
            return (*columns, last), rows[at + 1 :]
        if any(plain(cell) in CATEGORIES for cell in row.cells) and len(_filled(row)) > 1:
            break
    return None, rows


def _likeness(texts: Sequence[str]) -> tuple[int, int, int]:
    """Categories are the known names, or else the ones that repeat, or else the shorter texts."""
    texts = list(map(plain, texts))
    return sum(text in CATEGORIES for text in texts), -len(set(texts)), -sum(map(len, texts))


def _guess_columns(rows: list[Row], delimiter: str) -> tuple[int, int, int] | None:
    """For a table of three or more columns with no header, such as one with notes or numbers."""
    widths = {len(row.cells) for row in rows}
    typed = delimiter == "," and any(cell[:1] == " " for row in rows for cell in row.cells[2:])
    if len(rows) < 2 or len(widths) > 1 or max(widths) < 3 or typed:
        return None
    columns = dict(enumerate(zip(*(row.cells for row in rows), strict=True)))
    # The columns of words that are filled in for most rows.
    wordy = [
        at
        for at, cells in columns.items()
        if 2 * sum(any(map(str.isalpha, cell)) for cell in cells) > len(rows)
    ]
    if len(wordy) < 2:
        return None
    known = [at for at in wordy if _likeness(columns[at])[0]]
    category = max(known or wordy[:2], key=lambda at: _likeness(columns[at]))
    puzzle = min((at for at in wordy if at != category), key=lambda at: _likeness(columns[at])[1])
    return category, puzzle, len(columns) - 1


def _category_comes_first(rows: list[Row]) -> bool:
    filled = [cells for cells in map(_filled, rows) if len(cells) > 1]
    return _likeness([cells[0] for cells in filled]) >= _likeness([cells[-1] for cells in filled])


def _parts(
    row: Row, columns: tuple[int, int, int] | None, category_first: bool, delimiter: str
) -> tuple[str, str]:
    """The category and the puzzle. Commas that nobody quoted go back into the puzzle."""
    cells = list(row.cells)
    while cells and not cells[-1].strip():
        cells.pop()
    if columns:
        category, puzzle, last = columns
        extra = max(0, len(cells) - 1 - last) if delimiter == "," else 0
        cells += [""] * (last + 1)
        cells[puzzle : puzzle + extra + 1] = [",".join(cells[puzzle : puzzle + extra + 1])]
        return cells[category], cells[puzzle]
    if len(cells) == 1:
        return ("", cells[0]) if plain(cells[0]) not in CATEGORIES else (cells[0], "")
    if delimiter in "\t;|":
        return (cells[0], cells[1]) if category_first else (cells[1], cells[0])
    if category_first:
        return cells[0], delimiter.join(cells[1:])
    return cells[-1], delimiter.join(cells[:-1])


def _excerpt(row: Row, delimiter: str) -> str:
    text = f"{delimiter} ".join(_filled(row))
    return repr(text if len(text) <= 70 else text[:70] + "...")
