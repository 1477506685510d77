"""Web pages that stand alone in one file: the report and the replay viewer."""
