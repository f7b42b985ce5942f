"""From a real contact to the host, USB included."""

import pytest

from ninepin_hwtests import latency, pads


@pytest.mark.real_time
@pytest.mark.parametrize(
    ("model", "control"),
    [(pads.INTELLIVISION_II, "key_5"), (pads.NES_PAD, "a")],
    ids=["de9", "nes"],
)
def test_every_timed_press_arrives(rig, socket, model, control, report, pytestconfig):
    port, count = "nes-1" if model.pad == "nes" else socket, max(1, pytestconfig.option.rig_presses)
    rig.introduce(port, model)
    measured = latency.measure(rig, port, control, count)
    assert len(measured) == count
    report(f"Contact to host on {port}", latency.histogram(measured))
