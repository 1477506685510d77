"""Plays a card, fights what is near, and otherwise walks to an objective that the team lacks.

Zones are numbered from one end of the board, so a tie between them goes by chance.
"""

from zsim.policy.versus import (
    NONE,
    Choices,
    Decision,
    Mind,
    Scenario,
    Side,
    Step,
    Verb,
    View,
    ZoneSet,
    compiled,
    detail_of,
    figures_in,
    first_steps,
    inlined,
    is_offered,
    is_ravenous,
    option,
    random_below,
    subject_of,
    verb_of,
)

NEAR = 1
HUNGRY = 1  # short of Ravenous


@compiled
def _any_of(mind: Mind, zones: ZoneSet) -> int:
    for _ in range(random_below(mind, len(zones))):
        zones -= min(zones)
    return min(zones)


@inlined
def _appeal(rules: Side, own: View, choices: Choices, choice: int) -> int:
    """Cards come first, then meals, then attacks with all the hero's Power. 0 for the rest."""
    verb, subject = verb_of(choice), subject_of(choice)
    hero = own.table.heroes[choices.seat]
    if verb == Verb.USE:
        return 7 if subject in rules.team_rules else 0
    if verb == Verb.RESCUE:
        return 6
    if verb in (Verb.DEVOUR, Verb.DEVOUR_HERO):
        return 5 if hero.hunger >= rules.settings.ravenous_at - HUNGRY else 0
    if verb in (Verb.ATTACK, Verb.ATTACK_HEROES) and detail_of(choice) == hero.power:
        distance = own.field.sites[hero.zone].range[subject]
        return 2 * (NEAR - distance) + 1 + (verb == Verb.ATTACK_HEROES)
    return 0


@compiled
def _most_appealing(rules: Side, own: View, choices: Choices, mind: Mind) -> int:
    best, most, ties = NONE, 1, 0
    for index in range(choices.count):
        choice = choices.options[index]
        appeal = _appeal(rules, own, choices, choice)
        if appeal >= most:
            ties = ties + 1 if appeal == most else 1
            most = appeal
            if ties == 1 or random_below(mind, ties) == 0:
                best = choice
    return best


@compiled
def _destination(scenario: Scenario, own: View, rival: View, choices: Choices) -> ZoneSet:
    """The objectives that the team would not lead on without this hero, or else any."""
    if is_ravenous(scenario.sides[choices.side], own, choices.seat):
        return own.field.occupied
    wanted = ZoneSet()
    for zone in scenario.objectives:
        if figures_in(rival, zone) - (zone == choices.zone) <= figures_in(own, zone):
            wanted += zone
    return wanted if wanted else scenario.objectives


@compiled
def _act(scenario: Scenario, own: View, rival: View, choices: Choices, mind: Mind) -> int:
    choice = _most_appealing(scenario.sides[choices.side], own, choices, mind)
    if choice != NONE:
        return choice
    ways = first_steps(own.field, choices.zone, _destination(scenario, own, rival, choices))
    choice = option(Verb.MOVE, _any_of(mind, ways), 0) if ways else option(Verb.POWER_UP, 0, 0)
    return choice if is_offered(choices, choice) else choices.options[0]


@compiled
def choose(
    scenario: Scenario, own: View, rival: View, choices: Choices, mind: Mind, step: Step
) -> int:
    if choices.decision == Decision.ACTION:
        return _act(scenario, own, rival, choices, mind)
    if choices.decision in (Decision.ROUTE, Decision.BASE, Decision.PUSH, Decision.DASH):
        return choices.options[random_below(mind, choices.count)]
    return choices.options[0]
