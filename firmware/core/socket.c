#include "socket.h"

/* Longer than it takes to judge a press, to see a release, or to report a spinner. */
#define CALM_TICKS TICKS_OF_MS(20)

static bool is_intellivision(Kind kind) {
    return kind == KIND_INTELLIVISION_II || kind == KIND_FLASHBACK;
}

void socket_wake(Socket *socket) {
    socket->calm = false;
    socket->unchanged = 0;
}

void socket_init(Socket *socket, uint8_t number) {
    *socket = (Socket){.number = number, .kind = KIND_INTELLIVISION_II, .probe.agreed = true};
}

/* A powered wheel holds pins 7 and 9 low whichever common is down. On a Flashback pad, where they
 * make key 0, they follow another common only if pin 3 is joined to that common too. */
static void drop_powered_lines(Sight *sight) {
    if (!(sight->with3 & STICK_COMMON))
        sight->with3 &= ~(sight->with8 & SPINNER_LINES);
    if (!(sight->with3 & KEYPAD_COMMON))
        sight->with3 &= ~(sight->with5 & SPINNER_LINES);
}

static bool shows_new_coleco_key(const Socket *socket) {
    return socket->kind == KIND_COLECOVISION &&
           (socket->sight.with5 & DIRECTION_LINES & ~socket->coleco.keypad.lines.closed);
}

/* The stick means the same with or without diodes, except that left is on a Flashback's common. */
static bool needs_diode_proof(const Socket *socket) {
    return socket->kind == KIND_COLECOVISION && socket->probe.coupling != COUPLING_DIODE &&
           ((socket->sight.with5 & COLECO_LINES) || (socket->sight.with8 & LEFT_LINE));
}

void socket_begin(Socket *socket, const Settings *settings) {
    socket->moved = !sights_are_equal(&socket->sight, &socket->previous);
    if (socket->moved) {
        socket->previous = socket->sight;
        socket->unchanged = 0;
    }
    drop_powered_lines(&socket->sight);
    Kind pinned = settings->pinned[socket->number];
    bool new_key = shows_new_coleco_key(socket);
    if (pinned == KIND_NONE)
        probe_begin(&socket->probe, &socket->sight, new_key || needs_diode_proof(socket));
    else if (pinned == KIND_COLECOVISION)
        probe_begin_trusting(&socket->probe, &socket->sight, COUPLING_DIODE, new_key);
    else
        probe_begin_trusting(&socket->probe, &socket->sight, COUPLING_SHORT, false);
}

static uint8_t intellivision_code(const Socket *socket) {
    if (socket->kind == KIND_FLASHBACK)
        return flashback_code(socket->sight.with3);
    bool proven = socket->probe.coupling == COUPLING_SHORT;
    return ii_code(proven ? socket->sight.with5 : socket->sight.with5 & SPINNER_LINES);
}

static void change_kind(Socket *socket, Kind kind, uint16_t hold) {
    /* A press that began on a ColecoVision stick goes on unbroken as an Atari stick's. */
    if (socket->kind != KIND_COLECOVISION || kind != KIND_ATARI)
        socket->coleco = (Coleco){0};
    if (kind != KIND_COLECOVISION)
        socket->spinner = (Spinner){0};
    else if (socket->press.age)
        socket->probe.coupling = COUPLING_DIODE;
    socket->kind = kind;
    intellivision_adopt(&socket->intellivision,
                        is_intellivision(kind) ? intellivision_code(socket) : 0, hold);
}

static Kind detect_kind(Socket *socket, const Moment *moment) {
    if (!press_update(&socket->press, &socket->sight, socket->probe.coupling, moment)) {
        socket->probe.coupling = COUPLING_UNKNOWN;
        return spinner_has_turned(&socket->spinner) ? KIND_COLECOVISION : socket->kind;
    }
    if (socket->intellivision.typing)
        socket->press.fitted = true;
    return press_judge(&socket->press, socket->probe.coupling, socket->kind);
}

static void read_coleco(Socket *socket, uint16_t hold, const Moment *moment) {
    Lines stick = socket->sight.with8;
    Lines keypad = 0;
    Coupling coupling = socket->probe.coupling;
    if (socket->kind == KIND_ATARI) {
        if (coupling != COUPLING_SHORT || socket->press.met_pin_5 || !stick_is_legal(stick))
            stick = 0;
    } else if (coupling == COUPLING_SHORT || !socket->probe.agreed) {
        stick &= coleco_stick_lines(&socket->coleco);
    } else if (coupling == COUPLING_DIODE) {
        keypad = socket->sight.with5;
    }
    coleco_update(&socket->coleco, stick, keypad, hold, moment);
}

/* The time since this socket was last decoded. A beat from before a line moved must not count. */
static Moment catch_up(Socket *socket, const Moment *scan) {
    Moment moment = *scan;
    if (!socket->calm) {
        moment = moment_since(socket->decoded_at, scan->now);
        moment.beat = socket->moved ? scan->beat : moment.beat;
    }
    socket->decoded_at = (uint16_t)scan->now;
    return moment;
}

void socket_finish(Socket *socket, const Settings *settings, const Moment *scan, PadState *state) {
    const Moment own = catch_up(socket, scan), *moment = &own;
    const Sight *sight = &socket->sight;
    uint16_t hold = TICKS_OF_MS(settings->hold_ms);

    if (socket->probe.coupling != COUPLING_SHORT)
        spinner_update(&socket->spinner, sight->with8,
                       settings->reversed_spinners & 1 << socket->number, moment);

    Kind kind = settings->pinned[socket->number];
    if (kind == KIND_NONE)
        kind = detect_kind(socket, moment);
    else
        socket->press = (Press){0};
    if (kind != socket->kind)
        change_kind(socket, kind, hold);

    *state = (PadState){.kind = kind};
    if (is_intellivision(kind)) {
        intellivision_update(&socket->intellivision, intellivision_code(socket), hold, moment);
        intellivision_state(&socket->intellivision, state);
    } else {
        read_coleco(socket, hold, moment);
        coleco_state(&socket->coleco, state);
        state->bytes[SPINNER_BYTE] = kind == KIND_COLECOVISION ? socket->spinner.reported : 0;
    }

    socket->unchanged = aged(socket->unchanged, moment);
    socket->calm = socket->unchanged >= CALM_TICKS && socket->unchanged >= hold + DEBOUNCE_TICKS &&
                   !intellivision_is_timing(&socket->intellivision);
}
