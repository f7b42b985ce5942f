"""What a check reports."""

from typing import Literal, NamedTuple


class Finding(NamedTuple):
    """A note is worth knowing, but stops nothing that is in use. The fields are the JSON's keys."""

    check: str
    status: Literal["ok", "note", "problem"]
    message: str
    fix: str | None = None

    @classmethod
    def of_error(cls, check: str, error: str) -> "Finding":
        """Ninepin's messages give the cause in their first sentence, and then the fix."""
        cause, stop, fix = error.partition(". ")
        return cls(check, "problem", cause + stop.strip(), fix or None)
