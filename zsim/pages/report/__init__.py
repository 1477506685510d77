"""The report: one page that says what a results folder shows."""
