"""Policies for Hero Mode. Each module defines `choose`."""
