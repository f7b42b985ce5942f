/* Feeds the lines that have passed a second look to the pad's decoder, and reports its state. */
#include "socket_decode.h"
#include "link/report.h"
#include "socket_kind.h"
#include "stored/memory.h"

#define LAGGING_SCANS_TO_SUSPECT 6

static void trust_what_agreed(Socket *socket, bool pinned) {
    const Probe *probe = &socket->probe;
    if (!probe->agreed || socket->judging || socket_is_wrongly_coupled(socket, pinned))
        return;
    if (probe->common == LINE(5))
        socket->trusted.with5 = socket->sample.with5;
    else if (probe->common == LINE(3))
        socket->trusted.with3 = socket->sample.with3;
    else if (probe->common == LINE(8))
        socket->trusted.with8 = socket->sample.with8;
}

/* A line that still counts as closed needs no second look, which a bouncing one might never pass.
 */
static uint8_t intellivision_code(const Socket *socket) {
    uint8_t code = code_in(&socket->trusted, socket->kind);
    uint8_t opening = socket->intellivision.lines.closed & ~code;
    return opening ? code | (opening & code_in(&socket->sample, socket->kind)) : code;
}

static PadState state;

APART static void decode_intellivision(Socket *socket, const Settings *settings,
                                       const ScanTime *scan_time) {
    Intellivision *pad = &socket->intellivision;
    if (socket->press.suggested) /* it seems to be another pad's press */
        intellivision_adopt(pad, 0);
    else
        intellivision_update(pad, intellivision_code(socket),
                             settings->hold_is_learned ? 0 : TICKS_OF_MS(settings->hold_ms));
    intellivision_state(pad, &state);
    state.kind = socket->kind;
    state.bytes[LINES_BYTE] = 0;
    if (settings->raw_sockets & socket->bit) {
        state.bytes[RAW_FLAG_BYTE] |= RAW_FLAG;
        state.bytes[LINES_BYTE] = pad->lines.closed & ~pad->lines.opening;
    }
    report_state(socket->number, &state, scan_time);
    intellivision_learn(pad);
}

APART static void decode_stick_and_keypad(Socket *socket, const Settings *settings,
                                          const ScanTime *scan_time) {
    Lines stick = socket->trusted.with8, keypad = socket->trusted.with5;
    if (socket->kind == KIND_ATARI) {
        if (socket->press.met_pin_5 || !stick_is_legal(stick))
            stick &= coleco_stick_lines(&socket->coleco);
        keypad = (stick & SECOND_BUTTON) && !socket->pin_9.is_roller ? FIRE_LINE : 0;
    }
    coleco_update(&socket->coleco, stick, keypad, TICKS_OF_MS(settings->hold_ms));
    coleco_state(&socket->coleco, &state);
    state.kind = socket->kind;
    state.bytes[SPINNER_BYTE] = socket->kind == KIND_ATARI ? 0 : socket->spinner.reported;
    state.bytes[LINES_BYTE] = 0;
    report_state(socket->number, &state, scan_time);
}

/* A common that is still low in the next step, though the two are not joined both ways. */
INLINE bool lags(const Socket *socket, uint8_t step, uint8_t next) {
    return (uint8_t)(socket->low[next] & socket->commons[step]) &&
           !(uint8_t)(socket->low[step] & socket->commons[next]);
}

static void note_lagging_commons(Socket *socket) {
    /* Pin 3 does follow pin 5 one way only, through a ColecoVision key's diode. */
    bool lagging = lags(socket, 0, 1) || lags(socket, 1, 2) ||
                   (socket->kind != KIND_COLECOVISION && lags(socket, 2, 0));
    if (lagging && socket->lagging_scans < LAGGING_SCANS_TO_SUSPECT) {
        socket->rise_is_suspect |= ++socket->lagging_scans == LAGGING_SCANS_TO_SUSPECT;
        timing.alarm = 0;
    } else if (!lagging && (socket->lagging_scans == LAGGING_SCANS_TO_SUSPECT ||
                            (socket->probe.common && socket->probe.agreed))) {
        socket->lagging_scans = 0; /* a bouncing contact looks the same, now and then */
    }
}

APART void socket_finish(Socket *socket, const Settings *settings, const ScanTime *scan_time) {
    timing = (Timing){(uint16_t)scan_time->now, socket_since_decoded(socket, scan_time),
                      TICKS_OF_MS(settings->release_ms), NO_ALARM};
    Kind pinned = settings->pinned[socket->number];
    if (pinned && pinned != socket->kind) {
        socket_change_kind(socket, pinned, &(const LineSample){0});
        timing.alarm = 0;
    } else {
        trust_what_agreed(socket, pinned);
    }
    if (is_intellivision(socket->kind))
        decode_intellivision(socket, settings, scan_time);

    if (meets_pin_5(&socket->sample))
        socket->press.met_pin_5 = !pinned;
    pin_9_follow(&socket->pin_9, &socket->sample, socket->kind == KIND_COLECOVISION);
    bool reversed = settings->reversed_spinners & socket->bit;
    if (socket->kind == KIND_COLECOVISION)
        spinner_update(&socket->spinner, socket->trusted.with8, reversed);
    if (!is_intellivision(socket->kind))
        decode_stick_and_keypad(socket, settings, scan_time);

    /* The frame is on its way, so what follows costs this press no time. */
    if (socket->kind != KIND_COLECOVISION && socket->probe.coupling != COUPLING_SHORT)
        spinner_update(&socket->spinner, socket->sample.with8, reversed);
    if (pinned) {
        socket_forget_press(socket);
    } else if (socket_identify(socket, settings)) {
        timing.elapsed = timing.alarm = 0;
        if (is_intellivision(socket->kind))
            decode_intellivision(socket, settings, scan_time);
        else
            decode_stick_and_keypad(socket, settings, scan_time);
    }
    note_lagging_commons(socket);
    if (!socket->press.under_way || socket->has_new_kind) {
        const Hold *hold = &socket->intellivision.hold;
        bool uneven = socket->kind == KIND_COLECOVISION ? socket->had_stick : !hold_is_even(hold);
        memory_note(socket->number, (Memory){socket->kind, hold_in_ms(hold), uneven});
    }

    if (socket_has_untrusted_lines(socket) && !socket_is_wrongly_coupled(socket, pinned))
        timing.alarm = 0;
    socket->decoded_at = scan_time->now;
    socket->has_alarm = timing.alarm != NO_ALARM;
    socket->due_at = timing.now + timing.alarm;
}
