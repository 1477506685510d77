"""The shapes of Hero Mode's missions, boxes and rules. What their names mean, `packing` checks."""
