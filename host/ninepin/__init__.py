"""Real console controllers on an Arduino. The public API is these names and `ninepin.game`."""

from ninepin._api import Pads
from ninepin._errors import NinepinError
from ninepin._pads import PadState

__all__ = ["NinepinError", "PadState", "Pads"]
