"""The tallies and the log, and the end of a game."""

from zsim.kernel.layout import NONE
from zsim.kernel.log import emit
from zsim.kernel.native.functions import compiled, inlined, rare
from zsim.kernel.native.memory import clear, copy
from zsim.rulesets.common.layout.reports import Happened
from zsim.rulesets.common.layout.scenario import RuleSet, Scenario
from zsim.rulesets.common.layout.state import Game
from zsim.rulesets.common.layout.words import Outcome, Trigger
from zsim.rulesets.common.play.concerns import is_heard
from zsim.rulesets.common.play.conditions import applies


@compiled
def note_drawn(game: Game, card: int) -> None:
    if card != NONE:
        game.tally.cards[card].drawn += 1


@compiled
def note_used(game: Game, card: int) -> None:
    if card != NONE:
        game.tally.cards[card].used += 1


@compiled
def note_unlocked(scenario: Scenario, game: Game, rules: RuleSet) -> None:
    """Count once each card that has a rule among `rules`."""
    previous = NONE
    for index in rules:
        card = scenario.rules[index].card
        if card != previous:
            note_drawn(game, card)
        previous = card


@compiled
def count_offers(scenario: Scenario, game: Game) -> None:
    """Count once each card that had a rule on offer in this game."""
    previous = NONE
    for index in game.tally.offered:
        card = scenario.rules[index].card
        if card != previous:
            game.tally.cards[card].offered += 1
        previous = card


@compiled
def note_fired(scenario: Scenario, game: Game, index: int) -> None:
    game.state.table.fired += index
    note_used(game, scenario.rules[index].card)


@compiled
def _note_applying(scenario: Scenario, game: Game, rules: RuleSet, seat: int, zone: int) -> None:
    for index in rules:
        if applies(scenario, game.state, scenario.rules[index], seat, zone):
            note_fired(scenario, game, index)


@inlined
def note_standing(scenario: Scenario, game: Game, among: RuleSet, seat: int, zone: int) -> None:
    """Count as used those of some standing rules that are shaping what this hero does."""
    table = game.state.table
    if is_heard(game.state, seat, Trigger.STANDING):
        rules = (table.heroes[seat].rules | table.rules) & among
        if rules:
            _note_applying(scenario, game, rules, seat, zone)


@compiled
def close_tally(game: Game) -> None:
    """File the row of this round, or of setup."""
    field, table, now = game.state.field, game.state.table, game.tally.now
    now.danger = table.danger
    for kind in field.kinds:
        now.enemies += field.population[kind]
    copy(game.tally.rounds[table.round], now)
    clear(now)


@rare
def finish(game: Game, outcome: int) -> None:
    """End the game, unless it is over. One that ends in setup counts as ending in round 1."""
    table = game.state.table
    if table.outcome == Outcome.PLAYING:
        table.outcome = outcome
        close_tally(game)
        if table.round == 0:
            table.round = 1
            close_tally(game)
        emit(game.log, Happened.OVER, NONE, NONE, outcome, 0)
