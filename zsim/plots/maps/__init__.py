"""The parts from which `zsim.plots.boards` draws a board."""
