/* Takes a control transfer through its stages: the request, any data, and the status. */
#include "control.h"
#include "endpoints.h"
#include "requests.h"
#include "serial.h"
#include <avr/pgmspace.h>

/* The status of a request that has no reply is an empty reply. */
static enum { IDLE, RECEIVING, REPLYING, TAKING_ADDRESS } stage;
static Setup setup;
static Reply reply;

static void clear_flags(uint8_t flags) {
    UEINTX = (uint8_t)~flags;
}

APART static void read_packet(void *into, uint8_t length) {
    for (uint8_t *byte = into; length; length--)
        *byte++ = UEDATX;
}

static bool is_request(uint16_t request) {
    return REQUEST(setup.type, setup.request) == request;
}

static void begin(void) {
    read_packet(&setup, sizeof setup);
    clear_flags(_BV(RXSTPI) | _BV(RXOUTI) | _BV(TXINI));
    reply = request_answer(&setup);
    UENUM = CONTROL;
    if (!reply.bytes) {
        UECONX = _BV(EPEN) | _BV(STALLRQ);
        stage = IDLE;
        return;
    }
    if (reply.length > setup.length)
        reply.length = (uint8_t)setup.length;
    /* The chip wants its address first, and the order to use it only after the status. */
    if (is_request(SET_ADDRESS) && !(UDADDR & _BV(ADDEN)))
        UDADDR = (uint8_t)setup.value & ~_BV(ADDEN);
    stage = is_request(SET_LINE_CODING) ? RECEIVING : REPLYING;
}

static void receive_line_coding(void) {
    if (UEBCLX == sizeof(LineCoding)) {
        LineCoding coding;
        read_packet(&coding, sizeof coding);
        serial_set_line_coding(&coding);
    }
    clear_flags(_BV(RXOUTI));
    stage = REPLYING;
}

/* A reply ends with all that was asked for, or else with a packet that is not full. */
static void send_packet(void) {
    uint8_t length = reply.length < PACKET_BYTES ? reply.length : PACKET_BYTES;
    reply.length -= length;
    setup.length -= length;
    if (length < PACKET_BYTES || !setup.length)
        stage = is_request(SET_ADDRESS) ? TAKING_ADDRESS : IDLE;
    for (; length; length--, reply.bytes++)
        UEDATX = reply.in_flash ? pgm_read_byte(reply.bytes) : *reply.bytes;
    clear_flags(_BV(TXINI));
}

__attribute__((noinline, cold)) static void advance(void) {
    if (UEINTX & _BV(RXSTPI))
        begin();
    uint8_t flags = UEINTX;
    if (flags & _BV(RXSTPI))
        return;
    if (stage == RECEIVING && (flags & _BV(RXOUTI))) {
        receive_line_coding();
    } else if (stage == REPLYING && (flags & _BV(RXOUTI))) {
        stage = IDLE; /* the host has had enough */
    } else if (stage == REPLYING && (flags & _BV(TXINI))) {
        send_packet();
    } else if (stage == TAKING_ADDRESS && (flags & _BV(TXINI))) {
        UDADDR = (uint8_t)setup.value | _BV(ADDEN);
        stage = IDLE;
    }
}

void control_start(void) {
    request_forget_host();
    endpoints_start_control();
    stage = IDLE;
}

void control_serve(void) {
    UENUM = CONTROL;
    if (stage != IDLE || (UEINTX & _BV(RXSTPI)))
        advance();
}
