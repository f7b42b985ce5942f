/* Answers the requests of USB 2.0 chapter 9, and those of a serial port and a gamepad. */
#include "requests.h"
#include "endpoints.h"
#include "link/report.h"
#include "serial.h"

#define GET_DEVICE_STATUS REQUEST(0x80, 0)
#define GET_INTERFACE_STATUS REQUEST(0x81, 0)
#define GET_ENDPOINT_STATUS REQUEST(0x82, 0)
#define CLEAR_HALT REQUEST(0x02, 1)
#define SET_HALT REQUEST(0x02, 3)
#define GET_DESCRIPTOR REQUEST(0x80, 6)
#define GET_INTERFACE_DESCRIPTOR REQUEST(0x81, 6)
#define GET_CONFIGURATION REQUEST(0x80, 8)
#define SET_CONFIGURATION REQUEST(0x00, 9)
#define GET_INTERFACE REQUEST(0x81, 10)
#define GET_LINE_CODING REQUEST(0xA1, 0x21)
#define SET_CONTROL_LINES REQUEST(0x21, 0x22)
#define GET_REPORT REQUEST(0xA1, 1)
#define GET_IDLE REQUEST(0xA1, 2)
#define SET_IDLE REQUEST(0x21, 10)

#define RECIPIENT_BITS 0x1F
enum { TO_DEVICE, TO_INTERFACE, TO_ENDPOINT };
#define INPUT_REPORT 0x0100
#define DTR 1

#define REFUSED ((Reply){0})
#define DONE number(0, 0)

static Reply in_memory(const void *bytes, uint8_t length) {
    return (Reply){bytes, length, false};
}

static Reply number(uint8_t value, uint8_t length) {
    static uint8_t bytes[2];
    bytes[0] = value;
    return in_memory(bytes, length);
}

APART static void configure(bool on) {
    endpoints_switch(on);
    serial_start();
    report_restart_gamepads();
}

static Reply ask_device(uint16_t request, const Setup *setup) {
    if (request == GET_DESCRIPTOR)
        return descriptor_of_device(setup->value >> 8, (uint8_t)setup->value);
    if (request == GET_DEVICE_STATUS)
        return number(0, 2);
    if (request == GET_CONFIGURATION)
        return number(endpoints_are_on ? CONFIGURATION : 0, 1);
    if (request == SET_ADDRESS)
        return DONE;
    if (request != SET_CONFIGURATION || setup->value > CONFIGURATION)
        return REFUSED;
    configure(setup->value);
    return DONE;
}

static Reply ask_serial_port(uint16_t request, const Setup *setup) {
    if (request == GET_LINE_CODING)
        return in_memory(serial_line_coding(), sizeof(LineCoding));
    if (request == SET_LINE_CODING && setup->length == sizeof(LineCoding))
        return DONE;
    if (request != SET_CONTROL_LINES)
        return REFUSED;
    serial_set_dtr(setup->value & DTR);
    return DONE;
}

/* It reports only changes, which is an idle rate of 0. */
static Reply ask_gamepad(uint16_t request, const Setup *setup, uint8_t gamepad) {
    if (request == GET_INTERFACE_DESCRIPTOR)
        return descriptor_of_gamepad(setup->value >> 8);
    if (request == GET_REPORT && setup->value == INPUT_REPORT)
        return in_memory(gamepads_latest(gamepad), sizeof(GamepadReport));
    if (request == GET_IDLE)
        return number(0, 1);
    return request == SET_IDLE && !setup->value ? DONE : REFUSED;
}

static Reply ask_interface(uint16_t request, const Setup *setup) {
    if (!endpoints_are_on || setup->index >= FIRST_GAMEPAD_INTERFACE + GAMEPADS)
        return REFUSED;
    uint8_t interface = (uint8_t)setup->index;
    if (request == GET_INTERFACE_STATUS || request == GET_INTERFACE)
        return number(0, request == GET_INTERFACE ? 1 : 2);
    if (interface >= FIRST_GAMEPAD_INTERFACE)
        return ask_gamepad(request, setup, interface - FIRST_GAMEPAD_INTERFACE);
    return interface == SERIAL_INTERFACE ? ask_serial_port(request, setup) : REFUSED;
}

static Reply ask_endpoint(uint16_t request, const Setup *setup) {
    uint8_t endpoint = (uint8_t)setup->index & ~TO_HOST;
    if (endpoint == CONTROL)
        return request == GET_ENDPOINT_STATUS ? number(0, 2) : REFUSED;
    bool to_host = setup->index & TO_HOST;
    if (!endpoints_are_on || endpoint >= ENDPOINTS || to_host == (endpoint == SERIAL_OUT))
        return REFUSED;
    UENUM = endpoint;
    if (request == GET_ENDPOINT_STATUS)
        return number(UECONX & _BV(STALLRQ) ? 1 : 0, 2);
    if (setup->value || (request != SET_HALT && request != CLEAR_HALT))
        return REFUSED;
    UECONX = _BV(EPEN) | (request == SET_HALT ? _BV(STALLRQ) : _BV(STALLRQC) | _BV(RSTDT));
    return DONE;
}

__attribute__((cold)) Reply request_answer(const Setup *setup) {
    uint16_t request = REQUEST(setup->type, setup->request);
    if (!(setup->type & TO_HOST) && setup->length && request != SET_LINE_CODING)
        return REFUSED;
    switch (setup->type & RECIPIENT_BITS) {
    case TO_DEVICE:
        return ask_device(request, setup);
    case TO_INTERFACE:
        return ask_interface(request, setup);
    case TO_ENDPOINT:
        return ask_endpoint(request, setup);
    default:
        return REFUSED;
    }
}

void request_forget_host(void) {
    configure(false);
}
