/* The first half of a socket's turn, before its probe. */
#pragma once
#include "socket.h"

/* Takes socket->low, and starts socket->probe. `whole` says that all three commons were read. */
void socket_begin(Socket *socket, bool whole, const Settings *settings, const ScanTime *scan_time);
