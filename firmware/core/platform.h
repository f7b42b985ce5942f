/* What the portable core asks of the chip. */
#pragma once
#include <stdbool.h>
#include <stdint.h>

uint8_t link_room(void);
bool link_is_idle(void);
void link_write(const uint8_t *bytes, uint8_t length);

bool storage_is_ready(void);
uint8_t storage_read(uint8_t address);
void storage_write(uint8_t address, uint8_t byte); /* starts the write and returns */
