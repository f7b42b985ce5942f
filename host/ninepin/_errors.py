"""The one error that users see."""


class NinepinError(Exception):
    """A problem that the user can mend. Its message names the cause and the fix."""


def quoted(text: str, limit: int = 60) -> str:
    """A user's text made safe to print: short, and with control characters spelled out."""
    return repr(text if len(text) <= limit else text[:limit] + "...")
