"""Runs `check-pad` in a terminal, from a pad or a capture to a verdict."""

from contextlib import closing, suppress
from pathlib import Path

from ninepin._tester import capture
from ninepin._tester.examination import Examination
from ninepin._tester.files import Files
from ninepin._tester.guide import Guide, Pace
from ninepin._tester.moment import moment
from ninepin._tester.sittings import Sitting
from ninepin._tester.terminal import Display


def guided(sitting: Sitting, files: Files, attended: bool) -> Examination:
    """Ctrl-C leaves it unfinished, and its capture whole."""
    subject = sitting.probe.subject
    guide = Guide(subject, files.recorder(subject), Pace())
    with closing(Display(attended)) as display, suppress(KeyboardInterrupt):
        while not guide.finished:
            sitting.wait(guide)
            for event in sitting.probe.take():
                guide.take(event)
            if display.is_due:
                display.show(moment(guide.examination, guide))
    return guide.examination


def live(sitting: Sitting, files: Files) -> None:
    examination = Examination(sitting.probe.subject)
    record = files.recorder(examination.subject)
    with closing(Display(True)) as display, suppress(KeyboardInterrupt):
        while True:
            sitting.wait(None)
            for event in sitting.probe.take():
                record(event)
                examination.take(event)
            if display.is_due:
                display.show(moment(examination, None))


def replayed(path: Path, files: Files) -> Examination:
    subject, events = capture.read(path)
    examination, record = Examination(subject), files.recorder(subject)
    for event in events:
        record(event)
        examination.take(event)
    return examination
