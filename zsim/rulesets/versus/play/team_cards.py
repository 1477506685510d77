"""Drawing Team cards, and using one in a hero's turn."""

from zsim.kernel.decks import put, take
from zsim.kernel.layout import NONE
from zsim.kernel.log import emit
from zsim.kernel.native.functions import compiled, inlined, outlined
from zsim.kernel.native.memory import clear, copy
from zsim.rulesets.common.layout.reports import Happened
from zsim.rulesets.common.layout.state import Stream
from zsim.rulesets.common.play.bookkeeping import note_drawn
from zsim.rulesets.common.play.conditions import applies
from zsim.rulesets.common.play.heroes import gain_xp
from zsim.rulesets.common.play.options import offer_rule
from zsim.rulesets.common.play.stats import can_afford
from zsim.rulesets.versus.layout.scenario import Side
from zsim.rulesets.versus.layout.state import Team, View


@compiled
def draw_team_cards(scenario: Side, team: Team, count: int) -> None:
    table = team.state.table
    for _ in range(count):
        if team.draw_pile.size == 0:
            copy(team.draw_pile, table.played_cards)
            clear(table.played_cards)
        if team.draw_pile.size > 0:
            card = take(team.chance, Stream.TEAM_DECK, team.draw_pile)
            put(team.hand, card, 1)
            table.cards_held += 1
            note_drawn(team, scenario.team_cards[card])
            emit(team.log, Happened.TEAM_CARD_DRAWN, NONE, NONE, card, 0)


@inlined
def may_play_a_card(view: View) -> bool:
    return view.table.cards_held > 0 and not view.table.turn.played_card


@outlined
def offer_team_cards(scenario: Side, team: Team, seat: int) -> None:
    """Add them to the active hero's options. Only the team that holds them is ever shown those."""
    view, zone = team.state, team.state.table.heroes[seat].zone
    for index in scenario.team_rules - view.table.spent:
        rule = scenario.rules[index]
        is_usable = team.hand.count[rule.item] > 0 and can_afford(scenario, view, rule, seat)
        if is_usable and applies(scenario, view, rule, seat, zone):
            offer_rule(scenario, team, index, seat, zone)


@compiled
def play_team_card(scenario: Side, team: Team, seat: int, card: int) -> None:
    """The XP comes before the card's effects."""
    table = team.state.table
    table.turn.played_card = True
    table.cards_held -= 1
    put(team.hand, card, -1)
    put(table.played_cards, card, 1)
    gain_xp(scenario, team, seat, scenario.settings.team_cards_xp)
