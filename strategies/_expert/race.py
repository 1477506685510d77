"""Finding the best of some plans by playing each out, in heats that share their luck.

Entry 0 is what `veteran` would do, and the rest are scored by how far they beat it in the same
heat. It first runs alone, to see how much the game is in doubt. The field is then halved at even
shares of the budget, so that most heats go to the closest rivals.
"""

import math
from typing import Annotated, TypeAlias

from zsim.policy.common import Float64, Int64, Record, Set64, clear, compiled

USUAL = 0
MOST_ENTRIES = 40
HEATS_TO_TELL_TWINS = 3
LUCK_RANGE = 1 << 30
TURNS_APART = 1 << 16  # more than any game has, so that no two heats share a turn's luck
TRACE_MASK = (1 << 40) - 1
TRACE_STIR = 8191

Playout: TypeAlias = tuple[float, int, int]
"""Its worth from 0 to 1, the choices made in it, and a trace of those."""


class Terms(Record):
    """The weights of a race, which each expert's `weights.toml` explains."""

    budget: Float64
    choices: Float64
    probe: Float64
    calm: Float64
    settled: Float64
    loyalty: Float64
    clear_lead: Float64
    hopeless: Float64


class Entry(Record):
    lead: Float64  # summed over the heats
    squares: Float64
    trace: Int64


class Race(Record):
    entered: Set64
    runners: Set64  # in the next heat
    heats: Int64
    spent: Int64
    budget: Float64
    cuts: Int64  # still to make
    next_cut: Float64
    par: Float64  # what the usual plan scored in this heat
    losses: Float64  # and what it has fallen short of 1 in all
    entries: Annotated[list[Entry], MOST_ENTRIES]


@compiled
def traced(trace: int, choice: int) -> int:
    return (trace * TRACE_STIR + choice + 1) & TRACE_MASK


@compiled
def start_race(race: Race, terms: Terms, count: int, share: float) -> None:
    """Among `count` plans, with a share of the usual budget."""
    clear(race)
    race.budget = terms.budget * terms.choices * share
    if count > 1 and race.budget > 0:
        race.runners += USUAL
        for entry in range(count):
            race.entered += entry


@compiled
def report(race: Race, index: int, playout: Playout) -> None:
    """The runners of a heat report in rising order."""
    worth, choices, trace = playout
    if index == USUAL:
        race.par = worth
        race.losses += 1 - worth
    entry, lead = race.entries[index], worth - race.par
    entry.lead += lead
    entry.squares += lead * lead
    entry.trace = traced(entry.trace, trace)
    race.spent += choices


@compiled
def _lead(race: Race, index: int, errors: float) -> float:
    """An entry's mean lead, plus so many standard errors."""
    entry, heats = race.entries[index], race.heats
    spread = max(entry.squares - entry.lead**2 / heats, 0) / max(heats - 1, 1)
    return entry.lead / heats + errors * math.sqrt(spread / heats)


@compiled
def _bar(race: Race, terms: Terms) -> float:
    """The lead that a rival must have. A slighter one is as often the judge's error, and acting on
    many of those would put the errands off for ever."""
    doubt = race.losses / max(race.heats, 1)
    return terms.clear_lead * doubt * (1 - doubt)


@compiled
def _open_the_field(race: Race, terms: Terms) -> None:
    """A game that is all but won gets less thought, or none."""
    doubt = race.losses / race.heats
    race.runners = race.entered if doubt > terms.settled else Set64()
    race.budget *= min(doubt / terms.calm, 1.0) if terms.calm > 0 else 1.0
    race.heats = race.spent = 0
    race.losses = 0.0
    race.cuts = max(math.ceil(math.log2(len(race.entered) - 1)), 1)
    race.next_cut = race.budget / race.cuts
    clear(race.entries[USUAL])


@compiled
def _drop_twins(race: Race) -> None:
    """Plans that have led to the very same choices are one plan."""
    for index in race.runners:
        for earlier in race.runners:
            if earlier < index and race.entries[earlier].trace == race.entries[index].trace:
                race.runners -= index


@compiled
def _halve(race: Race) -> None:
    for _ in range((len(race.runners) - 1) // 2):
        worst, least = USUAL, math.inf
        for index in race.runners - USUAL:
            if race.entries[index].lead <= least:
                worst, least = index, race.entries[index].lead
        race.runners -= worst
    race.cuts -= 1
    race.next_cut = race.spent + (race.budget - race.spent) / max(race.cuts, 1)


@compiled
def end_heat(race: Race, terms: Terms) -> None:
    """It leaves no runners once the race is over."""
    race.heats += 1
    if len(race.runners) == 1:
        if race.spent >= race.budget * terms.probe:
            _open_the_field(race, terms)
        return
    if race.heats == HEATS_TO_TELL_TWINS:
        _drop_twins(race)
    for index in race.runners - USUAL if race.heats > HEATS_TO_TELL_TWINS else Set64():
        if _lead(race, index, terms.hopeless) < _bar(race, terms):
            race.runners -= index
    is_over = race.spent >= race.budget or len(race.runners) == 1
    if race.spent >= race.next_cut and race.heats > 1 and not is_over:
        _halve(race)
    race.entered = race.runners
    if is_over:
        race.runners = Set64()


@compiled
def winner(race: Race, terms: Terms) -> int:
    """Of many equal plans one is bound to be lucky, so a rival must win beyond the noise."""
    best, most = USUAL, _bar(race, terms)
    for index in race.entered if race.heats > 1 else Set64():
        lead = _lead(race, index, -terms.loyalty)
        if lead > most:
            best, most = index, lead
    return best
