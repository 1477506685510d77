"""What the next Enemy Phase will do to each zone, and who is there to meet it."""

from zsim.policy.common import overridable
from zsim.policy.hero import (
    MAX_DECK_KINDS,
    NONE,
    PileView,
    Scenario,
    SpawnKind,
    Stat,
    Trigger,
    View,
    ZoneSet,
    active_zones,
    clear,
    compiled,
    enemy_actions,
    enemy_range,
    enemy_stat,
    enemy_wounds,
    in_range,
    inlined,
    is_hunted,
    neighbours,
    spawn_zones,
)

from .memory import Guard, Memory, Notes, Outlook

MOST_THREAT = 500  # counted for one group of enemies
THREAT_BITS = 21
THREAT_MASK = (1 << THREAT_BITS) - 1
MARK_MASK = (1 << 56) - 1
LIKELIEST_BAD_LUCK = 0.8


@compiled
def study_cards(scenario: Scenario, deck: PileView, level: int, outlook: Outlook) -> None:
    seen = rushes = rush_wounds = extras = bulk = 0
    for index in range(MAX_DECK_KINDS):
        card, copies = scenario.spawn_cards[index], deck.count[index]
        if seen == deck.size:
            break
        seen += copies
        if card.kind in (SpawnKind.REGULAR, SpawnKind.RUSH):
            enemy, amount = scenario.enemies[card.enemy[level]], card.amount[level]
            bulk += copies * amount * enemy.toughness
            rushing = copies * ((card.kind == SpawnKind.RUSH) & (amount > 0))
            rushes += rushing
            rush_wounds += rushing * amount * enemy.actions * enemy.wounds
        extras += copies * (card.kind == SpawnKind.EXTRA_ACTIVATION)
    cards = max(deck.size, 1)
    outlook.level = level + 1
    outlook.rush_chance = rushes / cards
    outlook.rush_wounds = min(-(-rush_wounds // max(rushes, 1)), MOST_THREAT)
    outlook.extra_chance = extras / cards / 2  # about half will name the kind that matters
    outlook.bulk = bulk / cards


@overridable
def study_the_deck(scenario: Scenario, view: View, memory: Memory) -> None:
    if memory.outlook.level != view.table.danger + 1:
        study_cards(scenario, scenario.spawn_deck, view.table.danger, memory.outlook)


@overridable
def has_a_spare_card(view: View, seat: int) -> bool:
    hero = view.table.heroes[seat]
    return (hero.bystander != NONE) & (not hero.holds_objective)


@inlined
def spare_wounds(scenario: Scenario, view: View, seat: int) -> int:
    """The Wounds that a hero can take and still stand."""
    hero = view.table.heroes[seat]
    wards = len(hero.rules & scenario.listeners[Trigger.WOUND] - hero.spent)
    return hero.health - 1 + wards + has_a_spare_card(view, seat)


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
    clear(notes.support)
    notes.guarded = notes.company = ZoneSet()
    for other in table.on_board - seat:
        zone = table.heroes[other].zone
        around = view.field.sites[zone].exits + zone
        notes.company |= around
        is_pinned = scenario.roster[table.heroes[other].character].min_range > 0
        if is_pinned and other in table.waiting and zone in view.field.occupied:
            continue  # unable to attack here, this ally will spend the turn getting away
        guard = _guard_of(notes, zone)
        guard.heroes += 1
        guard.spare += spare_wounds(scenario, view, other)
        guard.firepower += memory.team.firepower[other]
        hits = memory.team.firepower[other] + table.heroes[other].power / 2
        for near in around if other in table.waiting else ZoneSet():
            notes.support[near] += hits
    for index in table.standing:
        bystander = table.bystanders[index]
        if is_hunted(view, index):
            stake = weights.death if bystander.objective else weights.devoured
            _guard_of(notes, bystander.zone).stake += stake


@inlined
def threaten(notes: Notes, zones: ZoneSet, wounds: int, again: int, bulk: int) -> None:
    packed = min(wounds, MOST_THREAT) | min(again, MOST_THREAT) << THREAT_BITS
    packed |= min(bulk, MOST_THREAT) << 2 * THREAT_BITS
    for zone in zones:
        notes.threats[zone] += packed
    notes.threatened |= zones


@inlined
def menace_of(scenario: Scenario, view: View, kind: int, zone: int) -> tuple[int, int, int]:
    """An enemy's actions against heroes, the Wounds of each, and their range."""
    enemy = scenario.enemies[kind]
    actions = 0 if kind in view.table.stunned else enemy_actions(scenario, view, kind, zone)
    if enemy_stat(scenario, view, kind, Stat.HUNTS_BYSTANDERS, zone) > 0:
        actions = 0
    wounds = enemy_wounds(scenario, view, kind, zone)
    if Trigger.STRIKES in view.table.concerns.triggers:
        wounds += bool(enemy.rules & scenario.listeners[Trigger.STRIKES])
    return actions, wounds, enemy_range(scenario, view, kind, zone)


@compiled
def zones_shot(scenario: Scenario, view: View, kind: int, zone: int, reach: int) -> ZoneSet:
    """The other zones that an enemy with a range can attack."""
    field = view.field
    if enemy_stat(scenario, view, kind, Stat.AROUND_CORNERS, zone) <= 0:
        return in_range(field, zone, field.sites[zone].sight, 1, reach)
    shot = ZoneSet()
    for _ in range(reach):
        shot |= neighbours(field, shot + zone) - zone
    return shot


@overridable
def add_other_threats(scenario: Scenario, view: View, memory: Memory) -> None:
    """Those that are no enemy's."""


@compiled
def _spread(scenario: Scenario, view: View, notes: Notes, zone: int, kind: int) -> None:
    """Each action spent walking is one attack fewer. Enemies beside other prey stay with it."""
    field = view.field
    site = field.sites[zone]
    actions, wounds, reach = menace_of(scenario, view, kind, zone)
    blow, bulk = site.count[kind] * wounds, site.count[kind] * scenario.enemies[kind].toughness
    reached = ZoneSet() + zone
    threaten(notes, reached, actions * blow, actions * blow, bulk)
    if zone in notes.guarded or actions == 0:
        return
    ring = site.exits
    if reach > 0:
        shot = zones_shot(scenario, view, kind, zone, reach)
        threaten(notes, shot, actions * blow, actions * blow, bulk)
        reached |= shot
        ring = (ring | neighbours(field, shot)) - reached
    for steps in range(1, actions + 1):
        threaten(notes, ring, (actions - steps) * blow, actions * blow, bulk)
        if steps < actions:
            reached |= ring
            ring = neighbours(field, ring) - reached


@compiled
def _map_threats(scenario: Scenario, view: View, memory: Memory) -> None:
    notes, outlook = memory.notes, memory.outlook
    study_the_deck(scenario, view, memory)
    clear(notes.threats)
    notes.threatened = ZoneSet()
    active = active_zones(scenario, view)
    for kind in view.field.kinds:
        for zone in view.field.where[kind] & active:
            _spread(scenario, view, notes, zone, kind)
    notes.spawning = spawn_zones(view)
    add_other_threats(scenario, view, memory)
    threaten(notes, notes.spawning, 0, 0, int(outlook.bulk))
    chance = memory.weights.bad_luck * outlook.extra_chance * len(notes.spawning & active)
    notes.extra_chance = min(chance, LIKELIEST_BAD_LUCK)


@compiled
def survey(scenario: Scenario, view: View, memory: Memory, seat: int) -> None:
    """Note where the allies are and what threatens each zone, for `seat` to decide on."""
    table, field, notes = view.table, view.field, memory.notes
    # Allies change little within a turn, and only by a rule or an enemy's attack.
    posted = (table.round * 8 + seat) * 64 + len(table.standing)
    for other in table.on_board - seat:
        hero = table.heroes[other]
        posted = (
            posted * 8191 + hero.zone * 64 + hero.health * 5 + hero.power + len(hero.rules)
        ) & MARK_MASK >> 8
    if posted != notes.posted or table.active != seat:
        notes.posted = posted
        _post_guards(scenario, view, memory, seat)
    # Most plans follow a step that left the enemies as they were.
    mark = len(field.open) + len(table.stunned) + len(table.spawn_points) + table.danger
    mark = (mark * 1024 + table.round) * 256 + len(active_zones(scenario, view))
    mark = mark * 64 + len(table.standing)
    for kind in field.kinds:
        mark = (mark * 31 + field.population[kind]) & MARK_MASK
    held = field.occupied & notes.guarded
    if mark != notes.mark or field.occupied != notes.occupied or held != notes.held:
        notes.mark, notes.occupied, notes.held = mark, field.occupied, held
        _map_threats(scenario, view, memory)


@inlined
def threat_to(notes: Notes, zone: int) -> tuple[int, int, int]:
    """A zone's Wounds, the further ones of an extra activation, and the Toughness that gathers."""
    packed = notes.threats[zone]
    return packed & THREAT_MASK, packed >> THREAT_BITS & THREAT_MASK, packed >> 2 * THREAT_BITS
