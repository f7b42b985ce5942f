/* Follows the time of the polls, and chooses when each scan begins. */
#include "timetable.h"
#include "clock.h"
#include "scan/nes_port.h"

#define POLL_PERIOD COUNTS_OF_US(1000)

/* From the start of the last scan to the poll. That leaves time to prove a ColecoVision key that
 * the scan finds, or to confirm any other press that its glance finds. */
#define LEAD COUNTS_OF_US(420)
/* A scan that begins this late is still in time for the quicker presses. */
#define GRACE COUNTS_OF_US(60)
/* Spare time comes before this many scans, where no press that it delays can miss its poll. */
#define TIMED_SCANS 3
/* So that no port goes unread for 0.5 ms, even as a Four Score is looked for. */
#define LONGEST_WAIT COUNTS_OF_US(160)

/* A quiet whole scan. With LEAD it must come to under 600 us. */
#define SCAN COUNTS_OF_US(177)
#define FOUR_SCORE_SCAN COUNTS_OF_US(350)

static uint16_t until_poll(const ScanTime *scan_time) {
    static uint16_t polled_at;
    /* USB lets the two clocks drift by half a microsecond a poll, and there are few to spare. */
    if (scan_time->beat)
        gamepad_time_poll(&polled_at);
    uint16_t since = counts_since(polled_at);
    for (; since >= POLL_PERIOD; since -= POLL_PERIOD)
        polled_at += POLL_PERIOD;
    return POLL_PERIOD - since;
}

bool timetable_sleep_until_scan(const ScanTime *scan_time) {
    /* Its scans are too long for three to fit between polls, and two would leave wide gaps. */
    if (nes_port_has_four_score()) {
        clock_sleep_until_scan(FOUR_SCORE_SCAN);
        return false;
    }
    uint16_t left = until_poll(scan_time), passed = clock_since_scan();
    /* From here on, times are from the start of the scan that has just ended. */
    uint16_t soonest = longer(passed, SCAN), poll = passed + left;
    if (poll < soonest + LEAD - GRACE)
        poll += POLL_PERIOD;

    uint16_t start = poll - LEAD;
    uint8_t scans_before = 0;
    for (; scans_before < TIMED_SCANS - 1 && start + GRACE >= soonest + SCAN; start -= SCAN)
        scans_before++;
    /* After a long scan, presses have waited enough. */
    bool keeps_time = passed < SCAN + GRACE && start < soonest + LONGEST_WAIT;
    clock_sleep_until_scan(keeps_time ? start : soonest);
    return !scans_before;
}
