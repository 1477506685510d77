"""Carrying out Hero Mode's own actions, and those that Zombie Mode shares."""

from zsim.kernel.layout import NONE, GateSet
from zsim.kernel.log import emit
from zsim.kernel.native.functions import compiled, inlined, outlined
from zsim.rulesets.common.layout.decisions import Verb
from zsim.rulesets.common.layout.limits import MAX_POWER
from zsim.rulesets.common.layout.reports import Happened
from zsim.rulesets.common.layout.words import Stat
from zsim.rulesets.common.play.actions import pay_for_a_door
from zsim.rulesets.common.play.bookkeeping import note_standing
from zsim.rulesets.common.play.buildings import open_gates
from zsim.rulesets.common.play.stats import spend_stat, stat
from zsim.rulesets.hero.layout.limits import POWER_PER_POWER_UP
from zsim.rulesets.hero.layout.scenario import Scenario
from zsim.rulesets.hero.layout.state import Game
from zsim.rulesets.hero.play.bystanders import rescue
from zsim.rulesets.hero.play.combat import attack, pay_for_an_attack
from zsim.rulesets.hero.play.traits import plan_trait_draws
from zsim.rulesets.hero.play.travel import move_elevator


@outlined
def _open(scenario: Scenario, game: Game, seat: int, gate: int) -> None:
    pay_for_a_door(scenario, game, seat)
    open_gates(scenario, game, GateSet() + gate, seat)


@outlined
def _attack(scenario: Scenario, game: Game, seat: int, zone: int, power: int) -> None:
    pay_for_an_attack(scenario, game, seat, zone)
    game.state.table.heroes[seat].power -= power
    attack(scenario, game, seat, zone, power)


@compiled
def _power_up(scenario: Scenario, game: Game, seat: int) -> None:
    hero = game.state.table.heroes[seat]
    gain = POWER_PER_POWER_UP + stat(scenario, game.state, seat, Stat.POWER_UP, hero.zone)
    note_standing(scenario, game, scenario.modifying[Stat.POWER_UP], seat, hero.zone)
    spend_stat(scenario, game, seat, Stat.POWER_UP, hero.zone)
    hero.power = min(hero.power + max(gain, 0), MAX_POWER)
    emit(game.log, Happened.POWER, seat, NONE, 1, hero.power)


@outlined
def act_in_peace(scenario: Scenario, game: Game, seat: int, verb: int, subject: int) -> None:
    """The actions that both Marvel modes have, but for attacks."""
    if verb == Verb.OPEN:
        _open(scenario, game, seat, subject)
        return
    game.state.table.heroes[seat].actions -= verb != Verb.CALL_ELEVATOR
    if verb == Verb.GAIN_TRAIT:
        game.state.table.turn.gained_trait = True
        plan_trait_draws(game, seat, 1)
    else:
        move_elevator(scenario, game, seat, subject)


@outlined
def _take_own_action(scenario: Scenario, game: Game, seat: int, verb: int, subject: int) -> None:
    game.state.table.heroes[seat].actions -= 1
    if verb == Verb.POWER_UP:
        _power_up(scenario, game, seat)
    else:
        rescue(scenario, game, seat, subject)


@inlined
def act(scenario: Scenario, game: Game, seat: int, verb: int, subject: int, detail: int) -> None:
    if verb == Verb.ATTACK:
        _attack(scenario, game, seat, subject, detail)
    elif verb in (Verb.POWER_UP, Verb.RESCUE):
        _take_own_action(scenario, game, seat, verb, subject)
    else:
        act_in_peace(scenario, game, seat, verb, subject)
