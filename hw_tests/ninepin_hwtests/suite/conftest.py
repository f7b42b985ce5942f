import pytest

from ninepin_hwtests.pads import INTELLIVISION_II
from ninepin_hwtests.rig import SimRig


@pytest.fixture
def rig():
    """A board just powered on, with an Intellivision II pad in its first socket."""
    rig = SimRig()
    rig.plug("de9-1", INTELLIVISION_II)
    return rig
