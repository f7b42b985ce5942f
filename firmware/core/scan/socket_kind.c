/* Judges a socket's presses, and changes its kind. */
#include "socket_kind.h"
#include "pads/intellivision_codes.h"

RARE void socket_change_kind(Socket *socket, Kind kind, const LineSample *sample) {
    /* A press that began on a ColecoVision stick goes on unbroken as an Atari stick's. */
    if (socket->kind != KIND_COLECOVISION || kind != KIND_ATARI)
        socket->coleco = (Coleco){0};
    if (kind != KIND_COLECOVISION)
        socket->spinner = (Spinner){.started = true};
    socket->had_stick = socket->kind == KIND_ATARI && kind == KIND_COLECOVISION;
    socket->kind = kind;
    socket->trusted = *sample;
    socket->has_new_kind = true;
    hold_start(&socket->intellivision.hold, LONGEST_HOLD_MS, false);
    intellivision_adopt(&socket->intellivision, is_intellivision(kind) ? code_in(sample, kind) : 0);
}

/* Games that want raw lines are played with the disc and a key down together. That is then far
 * likelier than the one control of another kind of pad that joins the same pins. */
static bool is_raw_play(const Socket *socket, const Settings *settings) {
    return (settings->raw_sockets & socket->bit) && socket->settled &&
           is_intellivision(socket->kind) && holds_a_key(code_in(&socket->trusted, socket->kind));
}

static void note_whose_press(Socket *socket, const Settings *settings) {
    Press *press = &socket->press;
    if (socket->kind == KIND_ATARI && (press->met_pin_5 || (socket->trusted.with8 & LINE(7)))) {
        press->owned = false;
    } else if (!press->owned &&
               (sample_fits(socket->kind, &socket->trusted) || is_raw_play(socket, settings)) &&
               !press_may_be_ending(press)) {
        if (press->suggested) /* so the decoder has yet to see it */
            timing.alarm = 0;
        press->owned = socket->settled = true;
        press->suggested = KIND_NONE;
    }
}

static void judge(Socket *socket) {
    Press *press = &socket->press;
    const Probe *probe = &socket->probe;
    bool plain = probe->coupling == COUPLING_SHORT;
    press->met_pin_5 = meets_pin_5(&socket->sample); /* if not, it was a spike */
    socket->rise_is_suspect |= plain || socket->kind != KIND_COLECOVISION;
    if (probe->common && probe->proves_diode && !plain && !probe->agreed)
        press->steady = 0; /* a contact moved in mid-proof */
    else if (press->owned)
        press->judged = true;
    else
        press_judge(press, probe->coupling, socket->kind, socket->settled);

    if (socket->had_stick && press->suggested && sample_fits(KIND_ATARI, &press->suggested_by))
        press->suggested = KIND_ATARI; /* its left is no Flashback's east */
    else if (probe->common == STICK_COMMON && !plain)
        socket->had_stick = false; /* this stick has diodes */
}

/* These sticks show themselves without a press that could be judged. */
static void look_for_sticks(Socket *socket, bool over) {
    Press *press = &socket->press;
    if (pin_9_was_tapped(&socket->pin_9, socket->sample.with8, STEADY_TICKS) && over) {
        press->suggested_by = (LineSample){.with8 = SECOND_BUTTON};
    } else if (press_is_proline(press, socket->settled && is_intellivision(socket->kind))) {
        press->suggested_by = press->last;
        drop_proline_resistors(&press->suggested_by);
    } else {
        return;
    }
    press->suggested = KIND_ATARI;
    press->judged = true;
    press->believed_at = 0;
}

bool socket_identify(Socket *socket, const Settings *settings) {
    Press *press = &socket->press;
    bool over = !press_follow(press, &socket->sample, socket->probe.coupling);
    if (!over)
        note_whose_press(socket, settings);
    if (socket->kind != KIND_ATARI)
        look_for_sticks(socket, over);

    /* The kind changes no sooner than the scan after a judgement, once the rise has been timed. */
    bool changes =
        press->suggested && (over || (press->judged && has_lasted(press->age, press->believed_at)));
    if (changes) {
        socket_change_kind(socket, press->suggested, &press->suggested_by);
        press->suggested = KIND_NONE;
        press->owned = is_intellivision(socket->kind) || socket->kind == KIND_ATARI;
        press->met_pin_5 = false;
    } else if (over && socket->kind != KIND_COLECOVISION && spinner_has_turned(&socket->spinner)) {
        socket_change_kind(socket, KIND_COLECOVISION,
                           &(const LineSample){.with8 = socket->sample.with8});
        changes = true;
    } else if (!over && socket->judging) {
        judge(socket);
        if (press->suggested)
            timing.alarm = 0;
    }
    socket->settled |= changes;
    if (over)
        socket_forget_press(socket);
    else if (socket_awaits_judgement(socket) && has_lasted(press->steady, STEADY_TICKS))
        timing.alarm = 0;
    return changes;
}
