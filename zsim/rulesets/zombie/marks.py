"""Zombie Mode's legend, and its heroes under the drawn board."""

from zsim.rulesets.hero import marks
from zsim.rulesets.zombie.layout.state import State
from zsim.rulesets.zombie.prepare import Prepared

LEGEND = marks.LEGEND.replace("hiding", "escorted").replace("  B Bystander", "\nB Bystander")


def draw_position(prepared: Prepared, state: State) -> str:
    return marks.draw_with(
        prepared, state, lambda seat: f"Hunger {state.table.heroes[seat].hunger}"
    )


def draw_setup(prepared: Prepared) -> str:
    return marks.draw_setup(prepared, LEGEND)
