import os
from contextlib import closing

import pytest
from hypothesis import settings

from ninepin_hwtests.live import LiveBridge

os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture
def live_bridge():
    with closing(LiveBridge()) as bridge:
        yield bridge
