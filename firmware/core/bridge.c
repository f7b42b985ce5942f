/* The main loop: scan, answer the host, keep what has changed, sleep. */
#include "bridge.h"
#include "clock.h"
#include "diagnostic/examine.h"
#include "gamepad/gamepads.h"
#include "gamepad/timetable.h"
#include "link/command.h"
#include "link/report.h"
#include "scan/scan.h"
#include "stored/memory.h"

/* A flood from the host must not starve the scan. */
#define HOST_BYTES_PER_SCAN 8

enum { GET_SETTINGS = 1, SET_SETTING, EXAMINE, STOP_EXAMINING, GET_STATUS };

static Settings settings;
static ScanTime scan_time;
static bool settings_owed, is_last_before_poll;
static uint8_t beats_owed;

RARE static void obey(const Command *command) {
    switch (command->length ? 0 : command->operation) {
    case SET_SETTING:
        settings_change(&settings, command->index, command->value);
        scan_settings_changed();
        /* fall through */
    case GET_SETTINGS:
        settings_owed = true;
        break;
    case EXAMINE:
        examine_request(command->index, command->value, &scan_time);
        break;
    case STOP_EXAMINING:
        examine_stop();
        break;
    case GET_STATUS:
        report_status_soon();
        break;
    }
}

static void serve_host(void) {
    uint8_t byte;
    for (uint8_t i = 0; i < HOST_BYTES_PER_SCAN && link_read(&byte); i++) {
        Command command;
        if (command_take(byte, &command))
            obey(&command);
    }
    /* The reply waits for the EEPROM, so the host may then close the port and reset the board. */
    if (settings_owed && settings_keep(&settings)) {
        report_settings_soon();
        settings_owed = false;
    }
}

RARE void bridge_start(void) {
    settings_load(&settings);
    memory_load();
    report_first_hello(&settings, &scan_time);
    scan_init();
}

/* The last scan before a poll goes straight on to a glance, if it has found nothing. */
static void scan_ports(void) {
    ScanKind kind = BOARD_HAS_GAMEPADS && is_last_before_poll ? LAST_SCAN : USUAL_SCAN;
    for (; !scan(&settings, &scan_time, kind) && kind == LAST_SCAN; kind = GLANCE) {
        beats_owed += scan_time.beat;
        clock_advance(&scan_time);
    }
}

/* A beat's chores would make a timed scan late, so they wait until the last one is over. */
static void put_beat_off(void) {
    beats_owed += scan_time.beat;
    scan_time.beat = beats_owed > (is_last_before_poll ? 0 : 1);
    beats_owed -= scan_time.beat;
}

void bridge_step(void) {
    watchdog_feed();
    clock_advance(&scan_time);
    if (examine_is_on())
        examine_scan(&settings, &scan_time);
    else
        scan_ports();
    if (BOARD_HAS_GAMEPADS) {
        put_beat_off();
        gamepads_tend(&scan_time);
    }
    report_in_the_gap(&settings, &scan_time);
    serve_host();
    if (scan_time.beat)
        memory_keep();
    if (examine_is_on())
        return;
    if (BOARD_HAS_GAMEPADS)
        is_last_before_poll = timetable_sleep_until_scan(&scan_time);
    else
        clock_sleep_until_scan(scan_period());
}
