"""The wire protocol: bytes in, events out, and no I/O. docs/protocol.md describes it."""
