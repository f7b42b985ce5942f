/* For the scan's inner steps, where a call would cost more than the work. */
#pragma once

#define INLINE static inline __attribute__((always_inline))
