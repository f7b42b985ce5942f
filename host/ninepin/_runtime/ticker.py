"""Fixed ticks from a monotonic clock, whatever the display's own rate."""

# After a longer stall, such as a suspend, the game goes on from where it was and does not race.
MOST_TO_CATCH_UP = 6


class Ticker:
    def __init__(self, ticks_a_second: float, now: float) -> None:
        self._period = 1 / ticks_a_second
        self._next = now

    def wait(self, now: float) -> float:
        return max(0.0, self._next - now)

    def take_due(self, now: float) -> int:
        if now < self._next:
            return 0
        due = int((now - self._next) / self._period) + 1
        self._next += due * self._period
        return min(due, MOST_TO_CATCH_UP)
