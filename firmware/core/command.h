/* Reads the host's commands. Anything without the length, the mark and the CRC changes nothing. */
#pragma once
#include "settings.h"

/* Returns true when a command has arrived, and the host is owed the settings. */
bool command_take(uint8_t byte, Settings *settings);
