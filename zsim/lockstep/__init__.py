"""Many games kept in step, each paused at a decision, for policies written in numpy."""
