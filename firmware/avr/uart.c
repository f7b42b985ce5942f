#include "uart.h"
#include "board.h"
#include <avr/interrupt.h>

#ifndef USART0_RX_vect
#define USART0_RX_vect USART_RX_vect
#define USART0_UDRE_vect USART_UDRE_vect
#endif

#define SEND_BYTES 128
#define RECEIVE_BYTES 64

static volatile uint8_t to_send[SEND_BYTES], send_in, send_out;
static volatile uint8_t received[RECEIVE_BYTES], receive_in, receive_out;

ISR(USART0_UDRE_vect) {
    uint8_t out = send_out;
    if (out != send_in) {
        UDR0 = to_send[out % SEND_BYTES];
        send_out = ++out;
    }
    if (out == send_in)
        UCSR0B &= ~_BV(UDRIE0);
}

ISR(USART0_RX_vect) {
    uint8_t byte = UDR0;
    uint8_t in = receive_in;
    if ((uint8_t)(in - receive_out) < RECEIVE_BYTES) {
        received[in % RECEIVE_BYTES] = byte;
        receive_in = in + 1;
    }
}

void uart_init(void) {
    UCSR0A = _BV(U2X0);
    UBRR0 = (F_CPU / 8 + BOARD_BAUD / 2) / BOARD_BAUD - 1;
    UCSR0C = _BV(UCSZ01) | _BV(UCSZ00);
    UCSR0B = _BV(TXEN0) | _BV(RXEN0) | _BV(RXCIE0);
}

bool uart_read(uint8_t *byte) {
    uint8_t out = receive_out;
    if (out == receive_in)
        return false;
    *byte = received[out % RECEIVE_BYTES];
    receive_out = out + 1;
    return true;
}

uint8_t link_room(void) {
    return SEND_BYTES - (uint8_t)(send_in - send_out);
}

bool link_is_idle(void) {
    return send_in == send_out;
}

void link_write(const uint8_t *bytes, uint8_t length) {
    uint8_t in = send_in;
    while (length--)
        to_send[in++ % SEND_BYTES] = *bytes++;
    send_in = in;
    UCSR0B |= _BV(UDRIE0);
}
