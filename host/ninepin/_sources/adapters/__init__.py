"""USB adapters, read through hidapi. Nothing here ever sends one a report."""
