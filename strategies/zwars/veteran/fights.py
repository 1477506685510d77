"""Whether to fight, and whom first."""

from zsim.policy.zwars import (
    UPGRADES,
    Choices,
    Op,
    Scenario,
    SeatView,
    Stat,
    Trigger,
    Verb,
    View,
    compiled,
    held,
    hunt_chance,
    outlined,
    raid_chance,
    subject_of,
    supers_lacking,
    trophies_lacking,
    verb_of,
)

from .memory import Memory
from .weights import Weights
from .worth import effect_worth, threat


@compiled
def _at_stake(scenario: Scenario, seat: SeatView) -> float:
    """The price of the upgrade that a defeat by a Super Zombie would cost."""
    if seat.stats[Stat.INDESTRUCTIBLE] <= 0:
        for upgrade in range(UPGRADES):
            if seat.levels[upgrade] > 0:
                return scenario.upgrades[upgrade].costs[seat.levels[upgrade] - 1].total
    return 0.0


@compiled
def hunt_worth(scenario: Scenario, seat: SeatView, chance: float, w: Weights) -> float:
    lacking = trophies_lacking(scenario, seat)
    prize = w.trophy if lacking else w.trophy_denied
    if lacking == 1 and supers_lacking(scenario, seat) == 0:
        prize += w.clinch
    return chance * prize - (1 - chance) * w.loss * _at_stake(scenario, seat)


@compiled
def _spoils(scenario: Scenario, owner: SeatView, other: SeatView, event: int, w: Weights) -> float:
    """What an event of a fight between two players brings to one of them."""
    worth = 0.0
    for number in owner.in_force & scenario.listeners[event]:
        effects = scenario.cards[number].effects
        for index in range(effects.start, effects.stop):
            effect = scenario.effects[index]
            share = min(held(other) / effect.amount, 1.0) if effect.op == Op.STEAL else 1.0
            worth += share * effect_worth(scenario, effect, w)
    return worth


@outlined
def raid_worth(
    scenario: Scenario, seat: SeatView, rival: SeatView, chance: float, memory: Memory, w: Weights
) -> float:
    won = _spoils(scenario, seat, rival, Trigger.WON_RAID, w)
    won -= w.harm * _spoils(scenario, rival, seat, Trigger.BEATEN, w)
    won += w.grudge * threat(scenario, rival) * (won > 0) + w.crown * memory.wants_raids_won
    lost = _spoils(scenario, seat, rival, Trigger.LOST_RAID, w)
    lost -= _spoils(scenario, rival, seat, Trigger.DEFENDED, w)
    return chance * won + (1 - chance) * lost + w.aggression


@outlined
def choose_fight(
    scenario: Scenario, view: View, choices: Choices, memory: Memory, w: Weights
) -> int:
    seat = view.seats[choices.seat]
    hunt = raid = choices.options[0]
    hunting = raiding = hunt_odds = raid_odds = 0.0
    for index in range(1, choices.count):
        choice = choices.options[index]
        if verb_of(choice) == Verb.HUNT:
            hunt_odds = hunt_chance(scenario, seat)
            hunt, hunting = choice, hunt_worth(scenario, seat, hunt_odds, w)
            continue
        rival = view.seats[subject_of(choice)]
        chance = raid_chance(seat, rival)
        worth = raid_worth(scenario, seat, rival, chance, memory, w)
        if worth > raiding:
            raid, raiding, raid_odds = choice, worth, chance
    if hunting <= 0:
        return raid
    # A defeat ends the fighting, so the second fight is had only if the first is won.
    if view.hunts + view.raids + view.either == 1:
        hunt_odds = raid_odds = 0.0
    elif seat.stats[Stat.INDESTRUCTIBLE] > 0:
        hunt_odds = 1.0
    return hunt if hunting + hunt_odds * raiding >= raiding + raid_odds * hunting else raid
