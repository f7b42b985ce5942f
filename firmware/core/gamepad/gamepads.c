/* Gives each port's changes to its gamepad, and works out its spinner's speed. */
#include "gamepads.h"
#include "outbox.h"
#include <string.h>

#define SPEED_STEPS 8
#define BEATS_A_STEP 4
#define SPEED_OF_A_COUNT 8
#define MOST_COUNTS (INT8_MAX / SPEED_OF_A_COUNT)

typedef struct {
    Outbox outbox;
    int8_t past_dials[SPEED_STEPS];
    uint8_t steps_to_rest;
} Gamepad;

static Gamepad gamepads[GAMEPADS];
static Gamepad *gamepad_of[PORT_COUNT];
static int8_t dials[PORT_COUNT];
static uint8_t taken, oldest_step;

APART static int8_t speed_of(const Gamepad *gamepad, int8_t dial) {
    int8_t counts = (int8_t)(dial - gamepad->past_dials[oldest_step]);
    return counts > MOST_COUNTS    ? INT8_MAX
           : counts < -MOST_COUNTS ? -INT8_MAX
                                   : counts * SPEED_OF_A_COUNT;
}

void gamepads_start(void) {
    memset(gamepads, 0, sizeof gamepads);
    memset(gamepad_of, 0, sizeof gamepad_of);
    taken = 0;
    for (uint8_t i = 0; i < GAMEPADS; i++) {
        gamepads[i].outbox.gamepad = i;
        gamepads[i].outbox.waiting = 1;
    }
}

APART void gamepads_take(uint8_t port, const PadState *state) {
    static GamepadReport report;
    layout_translate(state, &report);
    /* A dial goes back to 0 when another kind of pad takes its place, and that is no turn. */
    int8_t before = state->kind == KIND_COLECOVISION ? dials[port] : 0;
    bool was_swapped = before != dials[port];
    dials[port] = report.dial;

    Gamepad *gamepad = gamepad_of[port];
    bool is_new = !gamepad;
    if (is_new) {
        bool pressed =
            report.buttons || report.raw_lines || report.x || report.y || report.dial != before;
        if (!pressed || taken == GAMEPADS)
            return;
        gamepad = gamepad_of[port] = &gamepads[taken++];
    }
    if (is_new || was_swapped)
        memset(gamepad->past_dials, before, SPEED_STEPS);
    if (report.dial != before)
        gamepad->steps_to_rest = SPEED_STEPS + 1;
    report.speed = gamepad->steps_to_rest ? speed_of(gamepad, report.dial) : 0;
    outbox_put(&gamepad->outbox, &report);
}

APART static void step_speeds(void) {
    uint8_t newest_step = oldest_step;
    oldest_step = (oldest_step + 1) % SPEED_STEPS;
    for (Gamepad *gamepad = gamepads; gamepad < gamepads + GAMEPADS; gamepad++) {
        if (!gamepad->steps_to_rest)
            continue;
        gamepad->steps_to_rest--;
        GamepadReport report = *outbox_latest(&gamepad->outbox);
        gamepad->past_dials[newest_step] = report.dial;
        int8_t speed = speed_of(gamepad, report.dial);
        if (speed != report.speed) {
            report.speed = speed;
            outbox_put(&gamepad->outbox, &report);
        }
    }
}

void gamepads_tend(const ScanTime *scan_time) {
    static uint8_t beats;
    if (scan_time->beat && ++beats % BEATS_A_STEP == 0)
        step_speeds();
    for (uint8_t i = 0; i < GAMEPADS; i++)
        if (gamepads[i].outbox.waiting)
            outbox_tend(&gamepads[i].outbox, scan_time->beat);
}

const GamepadReport *gamepads_latest(uint8_t gamepad) {
    return outbox_latest(&gamepads[gamepad].outbox);
}
