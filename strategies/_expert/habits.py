"""What a co-operative `expert` asks of its ruleset's `veteran`, whose memory is its `habits`."""

from zsim.policy.common import (
    Choices,
    Mind,
    Record,
    Scenario,
    Step,
    View,
    ZoneSet,
    hook,
    overridable,
)

from .judge import Sheet


@hook
def advise(
    scenario: Scenario, view: View, choices: Choices, mind: Mind, habits: Record, step: Step
) -> int:
    """What `veteran` would choose."""
    raise NotImplementedError


@hook
def interrupt(habits: Record, is_rooted: bool) -> None:
    """Have it forget what it meant to do next. While rooted it plans no walk."""
    raise NotImplementedError


@overridable
def steer(view: View, habits: Record, urge: float, focus: int) -> None:
    """Scale the worth of a step for this round, and send the team to any errand that is given."""


@overridable
def errands_on_offer(habits: Record) -> ZoneSet:
    """Those that `steer` can send the team to."""
    return ZoneSet()


@hook
def survey(scenario: Scenario, view: View, habits: Record, sheet: Sheet) -> ZoneSet:
    """Note, by seat, the facts that only `veteran` or one game knows. Gives the errands' zones."""
    raise NotImplementedError


@hook
def steps_between(scenario: Scenario, view: View, habits: Record, zone: int, target: int) -> int:
    """Through doors, but not through locked ones."""
    raise NotImplementedError
