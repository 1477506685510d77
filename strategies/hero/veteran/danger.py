"""What the next Enemy Phase will do to each zone, and how much that hurts."""

from zsim.policy.hero import (
    MAX_DECK_KINDS,
    NONE,
    Scenario,
    SpawnKind,
    Trigger,
    View,
    ZoneSet,
    active_zones,
    compiled,
    in_range,
    neighbours,
)

from .memory import Guard, Memory, Notes, Outlook
from .weights import Weights

MOST_THREAT = 1000
LIKELIEST_BAD_LUCK = 0.8


@compiled
def _study_the_deck(scenario: Scenario, level: int, outlook: Outlook) -> None:
    rushes = rush_wounds = extras = bulk = 0
    for index in range(MAX_DECK_KINDS):
        card, copies = scenario.spawn_cards[index], scenario.spawn_deck.count[index]
        if copies == 0:
            continue
        if card.kind in (SpawnKind.REGULAR, SpawnKind.RUSH):
            enemy, amount = scenario.enemies[card.enemy], card.amount[level]
            bulk += copies * amount * enemy.toughness
            if card.kind == SpawnKind.RUSH and amount > 0:
                rushes += copies
                rush_wounds += copies * amount * enemy.actions * enemy.wounds
        extras += copies * (card.kind == SpawnKind.EXTRA_ACTIVATION)
    cards = max(scenario.spawn_deck.size, 1)
    outlook.level = level + 1
    outlook.rush_chance = rushes / cards
    outlook.rush_wounds = min(-(-rush_wounds // max(rushes, 1)), MOST_THREAT)
    outlook.extra_chance = extras / cards / 2  # about half will name the kind that matters
    outlook.bulk = bulk / cards


@compiled
def spare_wounds(scenario: Scenario, view: View, seat: int) -> int:
    """The Wounds that a hero can take and still stand."""
    hero = view.table.heroes[seat]
    wards = len(hero.rules & scenario.listeners[Trigger.WOUND] - hero.spent)
    return hero.health - 1 + wards + (hero.bystander != NONE and not hero.holds_objective)


@compiled
def _guard_of(notes: Notes, zone: int) -> Guard:
    guard = notes.guards[zone]
    if zone not in notes.guarded:
        notes.guarded += zone
        guard.heroes = guard.spare = 0
        guard.firepower = guard.stake = 0.0
    return guard


@compiled
def _post_guards(scenario: Scenario, view: View, memory: Memory, seat: int) -> None:
    """Everyone but `seat` is taken to stay where they are."""
    table, notes, weights = view.table, memory.notes, memory.weights
    notes.guarded = notes.company = notes.covered = ZoneSet()
    for other in table.on_board - seat if seat != NONE else table.on_board:
        zone = table.heroes[other].zone
        guard = _guard_of(notes, zone)
        guard.heroes += 1
        guard.spare += spare_wounds(scenario, view, other)
        guard.firepower += memory.team.firepower[other]
        around = view.field.sites[zone].exits + zone
        notes.company |= around
        if other in table.waiting:
            notes.covered |= around
    for index in table.standing:
        bystander = table.bystanders[index]
        if bystander.hidden_by == NONE:
            stake = weights.death if bystander.objective else weights.devoured
            _guard_of(notes, bystander.zone).stake += stake


@compiled
def _threaten(notes: Notes, zones: ZoneSet, wounds: int, again: int, bulk: int) -> None:
    for zone in zones:
        threat = notes.threats[zone]
        is_known = zone in notes.threatened
        threat.wounds = min(threat.wounds * is_known + wounds, MOST_THREAT)
        threat.again = min(threat.again * is_known + again, MOST_THREAT)
        threat.bulk = min(threat.bulk * is_known + bulk, MOST_THREAT)
    notes.threatened |= zones


@compiled
def _spread(scenario: Scenario, view: View, notes: Notes, zone: int, kind: int) -> None:
    """Each action spent walking is one attack fewer. Enemies beside other prey stay with it."""
    field, enemy = view.field, scenario.enemies[kind]
    count = field.sites[zone].count[kind]
    actions = 0 if kind in view.table.stunned else enemy.actions
    blow, bulk = count * enemy.wounds, count * enemy.toughness
    ring = reached = ZoneSet() + zone
    _threaten(notes, ring, actions * blow, actions * blow, bulk)
    if zone in notes.guarded:
        return
    if enemy.range > 0:
        shot = in_range(field, zone, field.sites[zone].sight, 1, enemy.range)
        _threaten(notes, shot, actions * blow, actions * blow, bulk)
        ring = reached = reached | shot
    for steps in range(1, actions + 1):
        ring = neighbours(field, ring) - reached
        reached |= ring
        _threaten(notes, ring, (actions - steps) * blow, actions * blow, bulk)


@compiled
def survey(scenario: Scenario, view: View, memory: Memory, seat: int) -> None:
    """Note where the allies are and what threatens each zone, for `seat` to decide on."""
    table, notes, outlook = view.table, memory.notes, memory.outlook
    if outlook.level != table.danger + 1:
        _study_the_deck(scenario, table.danger, outlook)
    _post_guards(scenario, view, memory, seat)
    notes.threatened = notes.spawning = ZoneSet()
    active = active_zones(scenario, view)
    for zone in view.field.occupied & active:
        for kind in view.field.sites[zone].kinds:
            _spread(scenario, view, notes, zone, kind)
    for point in table.spawn_points:
        notes.spawning += scenario.spawn_points[point]
    _threaten(notes, notes.spawning, 0, 0, int(outlook.bulk))
    chance = memory.weights.bad_luck * outlook.extra_chance * len(notes.spawning & active)
    notes.extra_chance = min(chance, LIKELIEST_BAD_LUCK)


@compiled
def _hurt(weights: Weights, wounds: int, spare: int) -> float:
    if wounds > spare:
        return weights.death + (weights.wound + weights.last_wounds) * wounds
    return wounds * (weights.wound + weights.last_wounds / (spare - wounds + 1))


@compiled
def _harm(
    memory: Memory, zone: int, threat: tuple[int, int, int], spare: int, firepower: float
) -> float:
    """The harm to heroes in a zone who can take `spare` Wounds and deal `firepower` hits."""
    weights, outlook = memory.weights, memory.outlook
    wounds, again, bulk = threat
    certain = _hurt(weights, wounds, spare)
    harm = certain + memory.notes.extra_chance * (_hurt(weights, wounds + again, spare) - certain)
    if zone in memory.notes.spawning:
        rushed = _hurt(weights, wounds + outlook.rush_wounds, spare)
        harm += weights.bad_luck * outlook.rush_chance * (rushed - certain)
    return harm + weights.burden * bulk + weights.overload * max(bulk - firepower, 0.0)


@compiled
def threat_to(notes: Notes, zone: int) -> tuple[int, int, int]:
    if zone not in notes.threatened:
        return 0, 0, 0
    threat = notes.threats[zone]
    return threat.wounds, threat.again, threat.bulk


@compiled
def harm_to_others(memory: Memory, zone: int, threat: tuple[int, int, int]) -> float:
    """The harm to the allies or Bystanders of a guarded zone, without the active hero."""
    notes = memory.notes
    guard = notes.guards[zone]
    if guard.heroes > 0:
        harm = _harm(memory, zone, threat, guard.spare, guard.firepower)
    else:
        harm = guard.stake * (1.0 if threat[0] > 0 else notes.extra_chance * (threat[1] > 0))
    return harm * memory.weights.help if zone in notes.covered else harm


@compiled
def harm_of_staying(memory: Memory, zone: int, threat: tuple[int, int, int]) -> float:
    """What the active hero adds to the team's harm by ending the turn in a zone.

    It is negative where the hero takes Wounds that others there could not.
    """
    notes, weights = memory.notes, memory.weights
    lonely = 0.0 if zone in notes.company else weights.alone
    if zone not in notes.threatened:
        return lonely
    spare, firepower = notes.kit.spare, memory.team.firepower[notes.kit.seat]
    before = 0.0
    if zone in notes.guarded:
        spare += notes.guards[zone].spare
        firepower += notes.guards[zone].firepower
        before = harm_to_others(memory, zone, threat)
    harm = _harm(memory, zone, threat, spare, firepower)
    return (harm * weights.help if zone in notes.covered else harm) - before + lonely
