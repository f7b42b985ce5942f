/* The second half of a socket's turn, once its probe is done. */
#pragma once
#include "socket.h"

void socket_finish(Socket *socket, const Settings *settings, const ScanTime *scan_time);
