"""Whether a scenario can be played by the quicker, narrow build of the kernel."""

from zsim.kernel.layout import MAX_GATES, MAX_ZONES
from zsim.kernel.native.records import members, storage
from zsim.rulesets.common.layout.limits import MAX_RULES
from zsim.rulesets.common.layout.scenario import Scenario


def is_small(scenario: Scenario) -> bool:
    """Whether the upper half of every set of zones, gates or rules stays empty."""
    ground = scenario.ground
    last_rule = max(max(members(rules), default=0) for rules in scenario.listeners)
    # A condition may hold rounds in place of zones.
    has_late_rounds = storage(scenario.conditions)["zones"][:, 1].any()
    is_roomy = ground.zone_count > MAX_ZONES // 2 or ground.gate_count > MAX_GATES // 2
    return last_rule < MAX_RULES // 2 and not is_roomy and not has_late_rounds
