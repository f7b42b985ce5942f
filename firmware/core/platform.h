/* What the portable core asks of the chip. */
#pragma once
#include <stdbool.h>
#include <stdint.h>

/* Room to write that many bytes in a row, or NULL. link_send() then sends them. */
uint8_t *link_reserve(uint8_t length);
void link_send(uint8_t length);
bool link_is_idle(void);

bool storage_is_ready(void);
uint8_t storage_read(uint8_t address);
void storage_write(uint8_t address, uint8_t byte); /* starts the write and returns */
