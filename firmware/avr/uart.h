/* UART0, buffered both ways. Its sending half is declared in platform.h. */
#pragma once
#include "platform.h"

void uart_init(void);
bool uart_read(uint8_t *byte);
