/* Replaces, queues and forgets a gamepad's reports. */
#include "outbox.h"
#include "hal.h"
#include <string.h>

/* After this nobody is polling, and whoever starts must not be given old taps. */
#define MOST_BEATS_UNREAD 100

static void note_if_taken(Outbox *outbox) {
    if (!outbox->offered || !gamepad_is_free(outbox->gamepad))
        return;
    outbox->offered = false;
    outbox->beats_unread = 0;
    if (--outbox->waiting)
        memmove(outbox->reports, outbox->reports + 1, outbox->waiting * sizeof(GamepadReport));
}

/* The host may take the old one just now. It then gets both, which is as true. */
static void offer(Outbox *outbox, const GamepadReport *report) {
    if (outbox->offered)
        gamepad_withdraw(outbox->gamepad);
    outbox->offered = gamepad_send(outbox->gamepad, (const uint8_t *)report, sizeof *report);
}

static bool is_centred(const GamepadReport *report) {
    return !(report->x | report->y);
}

/* A roll may skip a direction, but not if it turns back, and it never skips the centre. */
APART static void add(Outbox *outbox, const GamepadReport *report) {
    const GamepadReport *latest = outbox_latest(outbox);
    uint16_t buttons = report->buttons ^ latest->buttons;
    bool stick = report->x != latest->x || report->y != latest->y;
    bool turns_back = report->x == outbox->x_before && report->y == outbox->y_before;
    bool hides_a_tap = (buttons & outbox->changed_buttons) ||
                       (stick && outbox->changed_stick &&
                        (turns_back || is_centred(report) || is_centred(latest)));
    if (!outbox->waiting || (hides_a_tap && outbox->waiting < OUTBOX_REPORTS)) {
        outbox->waiting++;
        outbox->x_before = latest->x;
        outbox->y_before = latest->y;
        outbox->changed_buttons = outbox->changed_stick = 0;
    }
    outbox->reports[outbox->waiting - 1] = *report;
    outbox->changed_buttons |= buttons;
    outbox->changed_stick |= stick;
}

void outbox_put(Outbox *outbox, const GamepadReport *report) {
    bool was_empty = !outbox->waiting;
    if (was_empty)
        offer(outbox, report); /* before anything else, since a poll may be near */
    else
        note_if_taken(outbox);
    add(outbox, report);
    if (!was_empty && outbox->waiting == 1)
        offer(outbox, report);
}

void outbox_tend(Outbox *outbox, bool beat) {
    note_if_taken(outbox);
    bool forgets = outbox->beats_unread == MOST_BEATS_UNREAD && outbox->waiting > 1;
    if (forgets) {
        outbox->reports[0] = *outbox_latest(outbox);
        outbox->waiting = 1;
    }
    if (outbox->beats_unread < MOST_BEATS_UNREAD && outbox->waiting)
        outbox->beats_unread += beat;
    if (forgets || (outbox->waiting && !outbox->offered))
        offer(outbox, outbox->reports);
}
