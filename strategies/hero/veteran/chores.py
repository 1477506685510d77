"""What there is to do in a zone besides fighting, and what it is worth."""

from zsim.policy.common import overridable
from zsim.policy.hero import (
    ACTIONS_AT_BLUE,
    MAX_POWER,
    NONE,
    POWER_PER_POWER_UP,
    Scenario,
    Set64,
    Verb,
    View,
    ZoneSet,
    beyond,
    closed_gates,
    compiled,
    inlined,
    option,
    subject_of,
    verb_of,
)

from .._needs import may_take, rescue_zones
from .._ways import Chart, clear_the_way, cost_if_any, step_on
from .danger import threat_to
from .memory import Memory

WIN = 1000.0


@compiled
def list_chores(scenario: Scenario, view: View, memory: Memory) -> None:
    table = view.table
    zones = memory.team.errands
    for objective in table.objectives:
        zones += scenario.objectives[objective].zone
    for bystander in table.standing:
        zones += table.bystanders[bystander].zone
    memory.notes.chores = zones


@overridable
def rescue_worth(scenario: Scenario, view: View, memory: Memory, zone: int) -> tuple[int, float]:
    """The best rescue in a zone, once it is clear. Nobody gives up an Objective Bystander."""
    table, weights, kit = view.table, memory.weights, memory.notes.kit
    hero = table.heroes[kit.seat]
    best, most = NONE, 0.0
    for index in table.standing:
        bystander = table.bystanders[index]
        if bystander.zone == zone and not (bystander.objective and hero.holds_objective):
            worth = weights.power * (MAX_POWER - kit.power)
            worth += weights.rescue if hero.bystander == NONE else weights.shelter
            worth += weights.errand * kit.haste * (index in memory.team.needs.bystanders)
            if worth > most:
                best, most = option(Verb.RESCUE, index, 0), worth
    return best, most


@compiled
def _rooms_woken(scenario: Scenario, view: View, choice: int, zone: int) -> ZoneSet:
    """The rooms that spawn when a door is opened or the elevator is moved."""
    ground, subject = scenario.ground, subject_of(choice)
    rooms = ZoneSet()
    if verb_of(choice) == Verb.OPEN:
        rooms = ground.zones[beyond(ground, subject, zone)].building
    else:
        for gate in ground.zones[subject].gates:
            rooms |= ground.zones[beyond(ground, gate, subject)].building
    return rooms & view.table.unopened


@overridable
def at_stake(view: View, memory: Memory, chart: Chart) -> ZoneSet:
    """The zones whose Bystanders must not be lost once their building is open."""
    return rescue_zones(view, memory.team.needs) & chart.targets


@overridable
def pickings(view: View, memory: Memory, rooms: ZoneSet, ready: float) -> float:
    """What else a building holds, for good or ill, with `ready` actions to meet it."""
    return 0.0


@compiled
def _opening_worth(
    scenario: Scenario, view: View, memory: Memory, chart: Chart, choice: int, zone: int, left: int
) -> float:
    """A step's worth, less the risks of waking a building with `left` actions to meet it."""
    notes, weights = memory.notes, memory.weights
    rooms = _rooms_woken(scenario, view, choice, zone)
    cards = len(rooms & scenario.spawn_icons)
    if cards == 0:
        return notes.kit.haste
    # Allies cannot follow an elevator down.
    ready = left + weights.backup * notes.support[zone] * (verb_of(choice) != Verb.RIDE_ELEVATOR)
    risk = weights.late_door * max(ACTIONS_AT_BLUE - 1 - ready, 0.0)
    if rooms & at_stake(view, memory, chart):
        # Whatever spawns will reach the Bystander first, unless the heroes get there this round.
        risk += weights.rash_door * min(
            max(chart.cost[zone] - 1 - ready, 0.0), ACTIONS_AT_BLUE - 1.0 - left
        )
    for engaged in notes.guarded & view.field.occupied:
        wounds = threat_to(notes, engaged)[0]
        is_fatal = notes.guards[engaged].heroes > 0 and wounds > notes.guards[engaged].spare
        harm = weights.death * is_fatal + weights.wound * wounds
        risk += weights.stirring * cards * memory.outlook.extra_chance * harm
    return notes.kit.haste + pickings(view, memory, rooms, ready) - max(risk, 0.0)


@overridable
def can_claim_in(scenario: Scenario, view: View, memory: Memory, zone: int) -> bool:
    """Whether no enemy keeps the hero from the Bystanders of a zone."""
    return zone not in view.field.occupied


@overridable
def has_hands_free(memory: Memory) -> bool:
    """Whether the hero can open, take or draw anything."""
    return True


@overridable
def power_wanted(memory: Memory) -> int:
    """The next round brings a point anyway."""
    return MAX_POWER - 1 - memory.notes.kit.power


@compiled
def best_chore(
    scenario: Scenario, view: View, memory: Memory, chart: Chart, zone: int, actions: int
) -> tuple[int, float]:
    """The best one-action chore for a hero who gets to `zone` with `actions` left, or NONE."""
    table, weights, needs = view.table, memory.weights, memory.team.needs
    errand = weights.errand * memory.notes.kit.haste
    best, most = NONE, 0.0
    if zone in memory.notes.chores and can_claim_in(scenario, view, memory, zone):
        best, most = rescue_worth(scenario, view, memory, zone)
    if not has_hands_free(memory):
        return best, most
    if zone in memory.notes.chores:
        is_allowed = may_take(scenario, view, needs, memory.notes.kit.seat)
        for objective in table.objectives - table.locked_objectives if is_allowed else Set64():
            worth = errand if objective in needs.objectives else weights.objective
            if scenario.objectives[objective].zone == zone and worth > most:
                best, most = option(Verb.TAKE, objective, 0), worth
        for gate in closed_gates(scenario, view, zone) & needs.gates:
            best, most = option(Verb.OPEN, gate, 0), errand
    is_shut_in = bool(scenario.ground.zones[zone].gates - view.field.open) or zone == table.elevator
    if best == NONE and is_shut_in and step_on(view, chart, zone) == NONE:
        best = clear_the_way(scenario, view, chart, zone)
        if best != NONE:
            most = _opening_worth(scenario, view, memory, chart, best, zone, actions - 1)
    return best, most


@compiled
def leaving_worth(scenario: Scenario, view: View, memory: Memory, chart: Chart) -> float:
    """Going out is the point of the game, unless it strands an ally who is still far off."""
    table, weights, kit = view.table, memory.weights, memory.notes.kit
    others = table.on_board - kit.seat
    if not others or table.round == scenario.round_limit:
        return WIN
    plight = 0.0
    for other in others:
        zone = table.heroes[other].zone
        short = cost_if_any(chart, zone) - ACTIONS_AT_BLUE * (other in table.waiting)
        if short > 0 or other not in table.waiting:
            plight = max(plight, short + weights.beset * threat_to(memory.notes, zone)[2])
    return weights.leave * kit.haste - weights.abandon * plight


@compiled
def may_draw(view: View, memory: Memory) -> bool:
    """Whether an action would put a Trait in an empty slot."""
    table, deck = view.table, view.table.trait_deck
    has_room = table.heroes[memory.notes.kit.seat].traits[1] == NONE
    is_allowed = has_hands_free(memory) & (not table.turn.gained_trait)
    return has_room & is_allowed & (deck.left.size + deck.discards.size > 0)


@inlined
def rest_with(memory: Memory, actions: int, can_draw: bool) -> tuple[int, float]:
    draws = can_draw & (actions > 0)
    gain = max(min(POWER_PER_POWER_UP * (actions - draws), power_wanted(memory)), 0)
    choice = option(Verb.POWER_UP, 0, 0) if gain > 0 else NONE
    worth = memory.weights.trait * draws + memory.notes.kit.power_worth * gain
    return option(Verb.GAIN_TRAIT, 0, 0) if draws else choice, worth


@compiled
def rest(view: View, memory: Memory, actions: int) -> tuple[int, float]:
    """The first thing to do with actions that nothing else wants, and the worth of them all."""
    return rest_with(memory, actions, may_draw(view, memory))
