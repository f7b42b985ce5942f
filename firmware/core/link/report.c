/* Keeps each port's last state, and sends changes, repeats and answers. */
#include "report.h"
#include "gamepad/gamepads.h"
#include "hello.h"
#include "stored/memory.h"
#include <stddef.h>
#include <string.h>

#define NES_PLUGS 2

/* A round is the hello and then each port, so it takes under 100 ms. */
#define BEATS_BETWEEN_REPEATS 10
#define HELLO_TURN PORT_COUNT
/* Where older hosts look for what the sockets have learned. Later settings follow that. */
#define LEARNED_AT offsetof(Settings, raw_sockets)

static PadState states[PORT_COUNT];
static uint8_t unsent;  /* ports whose change found no room on the link */
static uint8_t to_echo; /* ports whose change has been sent only once */
static bool settings_wanted, status_wanted;
static struct __attribute__((packed)) {
    uint16_t scans, overruns;
} status;
static uint8_t turn;
static uint8_t beats_to_repeat = BEATS_BETWEEN_REPEATS;

static void send_state(uint8_t port, const ScanTime *scan_time) {
    const PadState *state = &states[port];
    uint8_t length = STATE_BYTES;
    while (length && !state->bytes[length - 1])
        length--;
    if (!frame_send(state->kind << 4 | port, scan_time->now, state->bytes, length)) {
        unsent |= 1 << port;
        status.overruns++;
    }
}

static void send_hello(const Settings *settings, const ScanTime *scan_time, bool after_reset) {
    hello_send(scan_time->now, settings->bridge_number, BOARD_SOCKETS | NES_PLUGS << 4,
               after_reset);
}

RARE static void send_settings(const Settings *settings, const ScanTime *scan_time) {
    uint8_t body[sizeof *settings + MAX_SOCKETS];
    memcpy(body, settings, LEARNED_AT);
    memcpy(body + LEARNED_AT, memory_bytes(), MAX_SOCKETS);
    body[LEARNED_AT + MAX_SOCKETS] = settings->raw_sockets;
    frame_send(HEAD_SETTINGS, scan_time->now, body, sizeof body);
}

static uint8_t take_lowest(uint8_t *ports) {
    uint8_t port = 0;
    while (!(*ports & 1 << port))
        port++;
    *ports &= *ports - 1;
    return port;
}

static void repeat_next(const Settings *settings, const ScanTime *scan_time) {
    while (turn != HELLO_TURN && states[turn].kind == KIND_NONE)
        turn++;
    if (turn == HELLO_TURN) {
        send_hello(settings, scan_time, false);
        turn = 0;
    } else {
        send_state(turn++, scan_time);
    }
}

void report_first_hello(const Settings *settings, const ScanTime *scan_time) {
    send_hello(settings, scan_time, true);
}

void report_state(uint8_t port, const PadState *state, const ScanTime *scan_time) {
    PadState *known = &states[port];
    if (known->bytes[0] == state->bytes[0] && known->bytes[1] == state->bytes[1] &&
        known->bytes[2] == state->bytes[2] && known->bytes[3] == state->bytes[3] &&
        known->kind == state->kind)
        return;
    if (BOARD_HAS_GAMEPADS)
        gamepads_take(port, state); /* first, since a poll may be near */
    *known = *state;
    send_state(port, scan_time);
    to_echo |= 1 << port;
}

void report_release_all(const ScanTime *scan_time) {
    for (uint8_t port = 0; port < PORT_COUNT; port++) {
        PadState idle = {.kind = states[port].kind};
        if (idle.kind == KIND_COLECOVISION)
            idle.bytes[SPINNER_BYTE] = states[port].bytes[SPINNER_BYTE];
        else
            idle.bytes[RAW_FLAG_BYTE] = states[port].bytes[RAW_FLAG_BYTE] & RAW_FLAG;
        report_state(port, &idle, scan_time);
    }
}

void report_restart_gamepads(void) {
    if (BOARD_HAS_GAMEPADS) {
        gamepads_start();
        for (uint8_t port = 0; port < PORT_COUNT; port++)
            gamepads_take(port, &states[port]);
    }
}

void report_greet(void) {
    for (uint8_t port = 0; port < PORT_COUNT; port++)
        unsent |= (states[port].kind != KIND_NONE) << port;
    status.overruns = 0;
    turn = HELLO_TURN;
    beats_to_repeat = 0;
}

void report_status_soon(void) {
    status_wanted = true;
}

void report_settings_soon(void) {
    settings_wanted = true;
}

void report_in_the_gap(const Settings *settings, const ScanTime *scan_time) {
    status.scans++;
    if (beats_to_repeat)
        beats_to_repeat -= scan_time->beat;
    if (unsent) {
        send_state(take_lowest(&unsent), scan_time);
    } else if (!link_is_idle()) {
        return;
    } else if (!beats_to_repeat) {
        repeat_next(settings, scan_time);
        beats_to_repeat = BEATS_BETWEEN_REPEATS;
    } else if (settings_wanted) {
        send_settings(settings, scan_time);
        settings_wanted = false;
    } else if (status_wanted) {
        frame_send(HEAD_STATUS, scan_time->now, (const uint8_t *)&status, sizeof status);
        status_wanted = false;
    } else if (to_echo && beats_to_repeat == BEATS_BETWEEN_REPEATS / 2 && scan_time->beat) {
        /* A quick second copy, so that one lost frame does not lose a tap. */
        send_state(take_lowest(&to_echo), scan_time);
    }
}
