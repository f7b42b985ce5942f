/* Cleans a scan's readings, and chooses the second look that they need. */
#include "socket_look.h"

#define ALL_LINES (LINE(DE9_PINS + 1) - 1)

INLINE void take_readings(Socket *socket) {
    Lines first = socket->previous[0] = socket->low[0];
    Lines second = socket->previous[1] = socket->low[1];
    Lines third = socket->previous[2] = socket->low[2];
    bool flashback = socket->commons[0] == LINE(3), atari = socket->commons[0] == LINE(8);
    socket->sample.with8 = (atari ? first : flashback ? third : second) & ~LINE(8);
    socket->sample.with3 = (atari ? second : flashback ? first : third) & ~LINE(3);
    socket->sample.with5 = (atari ? third : flashback ? second : first) & ~LINE(5);
}

/* A powered wheel holds pins 7 and 9 low whichever common is down. On a Flashback pad, where they
 * make key 0, they follow another common only if pin 3 is joined to that common too. */
static void drop_powered_lines(LineSample *sample) {
    if (!(sample->with3 & STICK_COMMON))
        sample->with3 &= ~(sample->with8 & SPINNER_LINES);
    if (!(sample->with3 & KEYPAD_COMMON))
        sample->with3 &= ~(sample->with5 & SPINNER_LINES);
}

INLINE void drop_stick_wiring(Socket *socket) {
    LineSample *sample = &socket->sample;
    /* Without one of these, a bouncing Intellivision pad is the likelier cause. */
    bool is_plausible =
        socket->kind == KIND_ATARI || socket->had_stick || (socket->trusted.with5 & COLECO_LINES);
    if (is_stick_with_keypad(sample) && is_plausible) {
        part_stick_from_keypad(sample, socket->trusted.with5);
        socket->probe.coupling = COUPLING_DIODE;
    } else if (socket->kind == KIND_ATARI && has_proline_resistors(sample)) {
        drop_proline_resistors(sample);
    }
}

static void plan_for_plain_pad(Socket *socket, uint8_t common, Lines found, Lines trusted) {
    if (found == trusted)
        return;
    bool may_be_diodes = socket->probe.coupling != COUPLING_SHORT && common != FLASHBACK_COMMON &&
                         (found & COLECO_LINES);
    Lines compared = common == STICK_COMMON ? found | (ALL_LINES & ~PROLINE_LINES) : ALL_LINES;
    probe_begin(&socket->probe, may_be_diodes ? LOOK_BACK : LOOK_AGAIN, common, found, compared);
}

/* A stick means the same with or without diodes, except that left is on a Flashback's common. */
static void plan_for_coleco(Socket *socket, bool pinned) {
    const LineSample *sample = &socket->sample;
    Probe *probe = &socket->probe;
    uint8_t keypad = sample->with5 & ~socket->trusted.with5 & COLECO_LINES;
    Lines stick = sample->with8 & ~socket->trusted.with8;
    bool proven = pinned || probe->coupling == COUPLING_DIODE;
    if (keypad) {
        bool new_key = keypad & DIRECTION_LINES & ~socket->coleco.keypad.closed;
        ProbePlan plan = pinned || (proven && !new_key) ? LOOK_AGAIN : PROVE_DIODE;
        probe_begin(probe, plan, KEYPAD_COMMON, sample->with5, COLECO_LINES);
    } else if (stick) {
        ProbePlan plan = proven || !(stick & COLECO_LINES) ? LOOK_AGAIN
                         : stick & LEFT_LINE               ? PROVE_DIODE
                                                           : BOTH_WAYS;
        probe_begin(probe, plan, STICK_COMMON, sample->with8, COLECO_LINES | stick);
    }
}

/* The coupling is found afresh, so that no spike or bounce before now has a say. */
static void plan_for_judging(Socket *socket) {
    const LineSample *sample = &socket->sample;
    Probe *probe = &socket->probe;
    if (probe->coupling == COUPLING_SHORT) {
        socket->rise_is_suspect = true; /* a line that is slow to rise looks like a short */
        probe->coupling = COUPLING_UNKNOWN;
        probe_reset(probe, sample);
    }
    bool keypad = sample->with5 & COLECO_LINES;
    Lines found = keypad ? sample->with5 : sample->with8;
    if (probe->coupling != COUPLING_SHORT && (found & COLECO_LINES))
        probe_begin(probe, socket->kind == KIND_COLECOVISION ? LOOK_BACK : PROVE_DIODE,
                    keypad ? KEYPAD_COMMON : STICK_COMMON, found, COLECO_LINES);
}

APART void socket_begin(Socket *socket, bool whole, const Settings *settings,
                        const ScanTime *scan_time) {
    LineSample *sample = &socket->sample, *trusted = &socket->trusted;
    bool pinned = settings->pinned[socket->number];
    bool moved = socket_readings_differ(socket);
    take_readings(socket);
    if (!socket->press.owned)
        drop_powered_lines(sample);
    if (!is_intellivision(socket->kind))
        drop_stick_wiring(socket);
    trusted->with3 &= sample->with3;
    trusted->with5 &= sample->with5;
    trusted->with8 &= sample->with8;
    probe_reset(&socket->probe, sample);

    socket->judging =
        !moved && socket_awaits_judgement(socket) &&
        socket->press.steady + socket_since_decoded(socket, scan_time) >= STEADY_TICKS;
    if (socket->judging) {
        plan_for_judging(socket);
        return;
    }
    if (socket->kind == KIND_COLECOVISION) {
        if (socket_is_wrongly_coupled(socket, pinned))
            trusted->with8 |= sample->with8 & coleco_stick_lines(&socket->coleco);
        else
            plan_for_coleco(socket, pinned);
        return;
    }
    if (pinned)
        socket->probe.coupling = COUPLING_SHORT;
    if (socket->kind == KIND_INTELLIVISION_II)
        plan_for_plain_pad(socket, II_COMMON, sample->with5, trusted->with5);
    else if (socket->kind == KIND_ATARI)
        plan_for_plain_pad(socket, STICK_COMMON, sample->with8, trusted->with8);
    else if (whole || (sample->with3 & ~SPINNER_LINES))
        plan_for_plain_pad(socket, FLASHBACK_COMMON, sample->with3, trusted->with3);
}
