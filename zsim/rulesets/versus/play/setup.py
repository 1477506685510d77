"""Setting a game up."""

from zsim.kernel.chance import happens
from zsim.kernel.decks import take
from zsim.kernel.layout import NONE, ZoneSet
from zsim.kernel.log import emit
from zsim.kernel.native.functions import compiled
from zsim.kernel.native.memory import clear, copy
from zsim.rulesets.common.layout.reports import Happened
from zsim.rulesets.common.layout.state import Stream
from zsim.rulesets.common.play.bookkeeping import note_drawn
from zsim.rulesets.common.play.setup import restart
from zsim.rulesets.hero.play.reset import lay_out
from zsim.rulesets.versus.layout.scenario import Scenario, Side
from zsim.rulesets.versus.layout.state import Game, Team
from zsim.rulesets.versus.layout.words import LIVING, SIDES, ZOMBIE
from zsim.rulesets.versus.play.logs import keep_log
from zsim.rulesets.versus.play.mirror import show_heroes
from zsim.rulesets.versus.play.rounds import give_sign
from zsim.rulesets.versus.play.team_cards import draw_team_cards


@compiled
def _set_up_team(scenario: Side, team: Team, seed: int, number: int) -> None:
    """No building spawns, so every one counts as opened."""
    if not team.laid_out:
        lay_out(scenario, team.opening)
        team.opening.table.unopened = ZoneSet()
        team.laid_out = True
    restart(scenario, team, seed, number)
    table = team.state.table
    for character in range(scenario.roster_size):
        table.bench += character
    for seat in range(scenario.players):
        team.tally.starters[seat] = table.heroes[seat].character
        table.bench -= table.heroes[seat].character
    copy(team.draw_pile, scenario.team_deck)
    clear(team.hand)
    draw_team_cards(scenario, team, scenario.settings.team_cards_start)


@compiled
def _stand_up(scenario: Side, team: Team, index: int, card: int) -> None:
    table = team.state.table
    table.bystanders[index].card = card
    table.face_down -= index
    table.standing += index
    table.revealed += card
    note_drawn(team, scenario.bystanders[card].card)


@compiled
def _deal_bystanders(scenario: Scenario, game: Game) -> None:
    """Each is one person, who has a card for either team."""
    living = game.teams[LIVING]
    for index in range(scenario.sides[LIVING].place_count):
        card = take(living.chance, Stream.BYSTANDER_DECK, living.state.table.bystander_deck.left)
        _stand_up(scenario.sides[LIVING], living, index, card)
        _stand_up(scenario.sides[ZOMBIE], game.teams[ZOMBIE], index, scenario.twins[card])
        zone = living.state.table.bystanders[index].zone
        emit(living.log, Happened.BYSTANDER_REVEALED, NONE, zone, card, 0)


@compiled
def set_up(scenario: Scenario, game: Game, seed: int, number: int) -> None:
    """Seeds are never negative, so the zombie team's streams are no other game's."""
    game.running = LIVING
    game.choices.count = 0
    for side in range(SIDES):
        game.teams[side].log.on = game.log.on
        _set_up_team(scenario.sides[side], game.teams[side], ~seed if side else seed, number)
    _deal_bystanders(scenario, game)
    first = scenario.first
    if first == NONE:
        first = happens(game.teams[LIVING].chance, Stream.FIRST_MOVE, 1, SIDES)
    for side in range(SIDES):
        own, rival = game.teams[side].state, game.teams[1 - side].state
        show_heroes(scenario, own, rival)
        rival.table.rival_danger = own.table.danger
        game.teams[side].tally.went_first = side == first
        keep_log(game, side)
    give_sign(game, first)
