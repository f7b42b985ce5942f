/* Sets endpoints up, and gives them packets for the host. */
#include "endpoints.h"

#define BUSY_BANKS (_BV(NBUSYBK1) | _BV(NBUSYBK0))
#define TWO_BANKS _BV(EPBK0)
#define SIZE(bytes) (((bytes) == 64 ? 3 : (bytes) / 16) << EPSIZE0)
#define IN(type) ((type) << EPTYPE0 | _BV(EPDIR))
#define OUT(type) ((type) << EPTYPE0)

bool endpoints_are_on;

APART static void start(uint8_t endpoint, uint8_t type, uint8_t memory) {
    UENUM = endpoint;
    UECONX = _BV(EPEN) | _BV(RSTDT) | _BV(STALLRQC);
    UECFG0X = type;
    UECFG1X = memory | _BV(ALLOC);
}

void endpoints_start_control(void) {
    start(CONTROL, 0, SIZE(PACKET_BYTES));
}

/* Memory is freed from the top and given out from the bottom, or the banks would overlap. */
__attribute__((noinline, cold)) void endpoints_switch(bool on) {
    for (uint8_t endpoint = ENDPOINTS - 1; endpoint != CONTROL; endpoint--) {
        UENUM = endpoint;
        UEIENX = 0;
        UECONX = 0;
        UECFG1X = 0;
    }
    endpoints_are_on = on;
    if (!on)
        return;
    start(SERIAL_NOTICES, IN(INTERRUPT), SIZE(NOTICE_BYTES));
    start(SERIAL_OUT, OUT(BULK), SIZE(PACKET_BYTES));
    start(SERIAL_IN, IN(BULK), SIZE(PACKET_BYTES) | TWO_BANKS);
    for (uint8_t endpoint = FIRST_GAMEPAD; endpoint < ENDPOINTS; endpoint++)
        start(endpoint, IN(INTERRUPT), SIZE(GAMEPAD_PACKET_BYTES));
    UERST = (1 << ENDPOINTS) - 2;
    UERST = 0;
}

APART bool endpoint_send(uint8_t endpoint, const uint8_t *bytes, uint8_t length) {
    if (!endpoint_is_free(endpoint))
        return false;
    do
        UEDATX = *bytes++;
    while (--length);
    UEINTX = (uint8_t)~(_BV(FIFOCON) | _BV(TXINI) | KILL_BANK);
    return true;
}

APART void endpoint_withdraw(uint8_t endpoint) {
    UENUM = endpoint;
    if (!endpoints_are_on || !(UESTA0X & BUSY_BANKS))
        return;
    UEINTX = UINT8_MAX;
    /* It waits only for a packet that is on the wire, and gives up after twice the longest. */
    for (uint8_t tries = UINT8_MAX; tries && (UEINTX & KILL_BANK); tries--) {
    }
}
