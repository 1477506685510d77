"""The dangers that only Zombie Mode has: Bystanders who fight, volleys, and meals that backfire."""

from zsim.policy.zombie import (
    MAX_DECK_KINDS,
    Op,
    Scenario,
    Trigger,
    View,
    Where,
    ZoneSet,
    compiled,
    fights,
    inlined,
    neighbours,
    zones_holding,
)

from ...hero.veteran.danger import study_cards, threaten
from ...hero.veteran.fights import FACES
from .memory import Memory, Outlook

USUAL_TOUGHNESS = 4  # of a Super Hero


@compiled
def find_volleys(scenario: Scenario, outlook: Outlook) -> None:
    """The special cards that wound every hero near some enemies."""
    for index in scenario.listeners[Trigger.DRAWN]:
        effects, roll = scenario.rules[index].effects, max(scenario.rules[index].roll, 1)
        for place in range(effects.start, effects.stop):
            effect = scenario.effects[place]
            if effect.op == Op.WOUND and effect.where == Where.ENEMIES:
                outlook.shooters |= effect.members
                for card in range(MAX_DECK_KINDS):
                    if index in scenario.spawn_cards[card].rules:
                        outlook.volley_cards += card
                        outlook.volleys[card] += (FACES + 1 - roll) / FACES


@compiled
def study_the_deck(scenario: Scenario, view: View, memory: Memory) -> None:
    """A practised table remembers which cards have gone."""
    table, outlook = view.table, memory.outlook
    if outlook.level != table.danger + 1 or outlook.round != table.round:
        outlook.round = table.round
        is_low = table.spawn_deck.left.size < len(table.spawn_points)
        deck = scenario.spawn_deck if is_low else table.spawn_deck.left
        study_cards(scenario, deck, table.danger, outlook)
        volleys = 0.0
        for card in outlook.volley_cards:
            volleys += deck.count[card] * outlook.volleys[card]
        outlook.volley_chance = volleys / max(deck.size, 1)


@compiled
def add_other_threats(scenario: Scenario, view: View, memory: Memory) -> None:
    notes, outlook, wounds = memory.notes, memory.outlook, scenario.settings.bystanders_wounds
    for index in view.table.standing:
        if fights(scenario, view, index):
            threaten(notes, ZoneSet() + view.table.bystanders[index].zone, wounds, 0, 0)
    notes.volley_chance = (
        memory.weights.volley * outlook.volley_chance * len(view.table.spawn_points)
    )
    notes.under_fire = ZoneSet()
    if notes.volley_chance > 0:
        # Those two steps away will have walked into range, and others may spawn in it.
        shooters = zones_holding(view.field, outlook.shooters)
        near = neighbours(view.field, shooters)
        spawns = notes.spawning
        notes.under_fire = neighbours(view.field, near | spawns) - near - shooters | spawns


@inlined
def own_harm(memory: Memory, zone: int, threat: tuple[int, int, int]) -> float:
    notes = memory.notes
    return notes.kit.volley_harm * ((threat[1] > 0) | (zone in notes.under_fire))


@compiled
def backlash(scenario: Scenario, view: View) -> float:
    """The Toughness that the mission's rules bring on in answer to a meal."""
    toughness = 0.0
    for index in scenario.listeners[Trigger.DEVOURED] & view.table.rules:
        effects = scenario.rules[index].effects
        for place in range(effects.start, effects.stop):
            effect = scenario.effects[place]
            if effect.op == Op.SPAWN_ELITE:
                toughness += USUAL_TOUGHNESS
            elif effect.op == Op.SPAWN:
                toughness += (
                    scenario.enemies[effect.subject].toughness * effect.amount[view.table.danger]
                )
    return toughness
