/* Start-up and the main loop: scan, answer the host, sleep. */
#include "clock.h"
#include "command.h"
#include "examine.h"
#include "report.h"
#include "scan.h"
#include "uart.h"
#include "watchdog.h"
#include <avr/interrupt.h>

/* A flood from the host must not starve the scan. */
#define HOST_BYTES_PER_SCAN 8

enum { GET_SETTINGS = 1, SET_SETTING, EXAMINE, STOP_EXAMINING, GET_STATUS };

static Settings settings;
static bool settings_owed;

static void obey(const Command *command, const Moment *moment) {
    switch (command->length ? 0 : command->operation) {
    case SET_SETTING:
        settings_change(&settings, command->index, command->value);
        scan_settings_changed();
        /* fall through */
    case GET_SETTINGS:
        settings_owed = true;
        break;
    case EXAMINE:
        examine_request(command->index, command->value, moment);
        break;
    case STOP_EXAMINING:
        examine_stop();
        break;
    case GET_STATUS:
        report_status_soon();
        break;
    }
}

static void serve_host(const Moment *moment) {
    uint8_t byte;
    for (uint8_t i = 0; i < HOST_BYTES_PER_SCAN && uart_read(&byte); i++) {
        Command command;
        if (command_take(byte, &command))
            obey(&command, moment);
    }
    /* The reply waits for the EEPROM, so the host may then close the port and reset the board. */
    if (settings_owed && settings_keep(&settings)) {
        report_settings_soon();
        settings_owed = false;
    }
}

int main(void) {
    watchdog_start();
    clock_init();
    scan_init();
    settings_load(&settings);
    uart_init();
    sei();

    Moment moment = {0};
    report_first_hello(&settings, &moment);
    for (;;) {
        watchdog_feed();
        clock_advance(&moment);
        if (examine_is_on())
            examine_scan(&settings, &moment);
        else
            scan(&settings, &moment);
        report_in_the_gap(&settings, &moment);
        serve_host(&moment);
        if (!examine_is_on())
            clock_sleep_until_scan(scan_period());
    }
}
