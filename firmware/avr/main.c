/* Start-up and the main loop: scan, answer the host, sleep. */
#include "clock.h"
#include "command.h"
#include "report.h"
#include "scan.h"
#include "uart.h"
#include <avr/interrupt.h>
#include <avr/wdt.h>

/* A flood from the host must not starve the scan. */
#define HOST_BYTES_PER_SCAN 8

static Settings settings;

static void serve_host(void) {
    static bool reply_owed;
    uint8_t byte;
    for (uint8_t i = 0; i < HOST_BYTES_PER_SCAN && uart_read(&byte); i++) {
        if (command_take(byte, &settings)) {
            scan_settings_changed();
            reply_owed = true;
        }
    }
    /* The reply waits for the EEPROM, so the host may then close the port and reset the board. */
    if (reply_owed && settings_keep(&settings)) {
        report_settings_soon();
        reply_owed = false;
    }
}

int main(void) {
    MCUSR = 0;
    wdt_enable(WDTO_250MS);
    clock_init();
    scan_init();
    settings_load(&settings);
    uart_init();
    sei();

    Moment moment = {0};
    report_first_hello(&settings, &moment);
    for (;;) {
        wdt_reset();
        clock_advance(&moment);
        scan(&settings, &moment);
        report_in_the_gap(&settings, &moment);
        serve_host();
        clock_sleep_until_scan(scan_period());
    }
}
