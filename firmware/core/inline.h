/* For the scan's inner steps, where a call would cost more than the work. */
#pragma once

#define INLINE static inline __attribute__((always_inline))

/* For what no press waits on. It is compiled for size, since flash is short on some chips. */
#define RARE __attribute__((cold, noinline))

/* Keeps a function out of its callers. One that grows too large runs out of registers. */
#define APART __attribute__((noinline))
