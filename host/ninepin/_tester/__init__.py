"""The pad tester: a guided test of raw lines, and what their pattern says is broken."""
