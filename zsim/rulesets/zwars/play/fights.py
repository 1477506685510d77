"""The move roll, and the fights that it allows: hunts of Super Zombies and raids on players."""

from zsim.kernel.agenda import push
from zsim.kernel.chance import happens
from zsim.kernel.choices import ask, offer, offer_if
from zsim.kernel.layout import NONE
from zsim.kernel.log import emit
from zsim.kernel.native.functions import compiled, outlined
from zsim.rulesets.zwars.layout.decisions import Decision, Verb
from zsim.rulesets.zwars.layout.limits import HUNT_FACE, RAID_FACE
from zsim.rulesets.zwars.layout.reports import Happened
from zsim.rulesets.zwars.layout.scenario import Scenario
from zsim.rulesets.zwars.layout.state import Game, Phase, SeatSet, State, Stream, Task
from zsim.rulesets.zwars.layout.words import Op, Stat, Trigger
from zsim.rulesets.zwars.play.cards import earn_free_supers, fire
from zsim.rulesets.zwars.play.chances import hunt_chance, raid_chance, rolled
from zsim.rulesets.zwars.play.dice import face_of, roll_dice, total_of
from zsim.rulesets.zwars.play.trades import seat_after
from zsim.rulesets.zwars.play.victory import judge

CERTAIN = 1 << 62
"""A scripted fight is one draw, won so many times in this many."""


@outlined
def roll_move(scenario: Scenario, game: Game) -> None:
    state, stats = game.state, game.state.seats[game.state.active].stats
    dice, lowest = rolled(stats[Stat.MOVE_DICE]), HUNT_FACE - stats[Stat.HUNT_FACES]
    faces = roll_dice(game.chance, Stream.MOVES, dice)
    tokens = stats[Stat.TOKENS]
    for die in range(dice):
        face = face_of(faces, die)
        hunts, raids = face >= lowest, face == RAID_FACE
        tokens += face
        state.hunts += hunts > raids
        state.raids += raids > hunts
        state.either += hunts & raids
    # Until now this held the debt of any token lost in this turn.
    state.tokens = max(state.tokens + tokens, 0)
    state.unfought = state.super_zombies
    state.phase = Phase.FIGHTS
    emit(game.log, Happened.MOVE_ROLL, state.active, NONE, state.tokens, faces)


@compiled
def stop_fighting(state: State) -> None:
    state.hunts = state.raids = state.either = state.unfought = 0
    state.raided = SeatSet()
    state.phase = Phase.PLACING


@compiled
def offer_fights(scenario: Scenario, game: Game) -> None:
    state, choices = game.state, game.choices
    if state.round == 0 or state.hunts + state.raids + state.either == 0:
        stop_fighting(state)
        return
    ask(choices, Decision.FIGHT, state.active, NONE, NONE, 0)
    offer(choices, Verb.PASS, 0, 0)
    offer_if(choices, (state.hunts + state.either > 0) & (state.unfought > 0), Verb.HUNT, 0, 0)
    # In turn order, or a policy that takes the first of equals would pick on the low seats.
    for places in range(1, scenario.players if state.raids + state.either else 0):
        seat = seat_after(scenario, state.active, places)
        is_exposed = seat not in state.raided and state.seats[seat].stats[Stat.SHELTERED] <= 0
        offer_if(choices, is_exposed, Verb.RAID, seat, 0)


@outlined
def _roll_total(game: Game, seat: int, dice: int, change: int) -> int:
    faces = roll_dice(game.chance, Stream.FIGHTS, rolled(dice))
    total = total_of(faces) + change
    emit(game.log, Happened.FIGHT_ROLL, seat, NONE, total, faces)
    return total


@compiled
def _beats_super_zombie(scenario: Scenario, game: Game, seat: int) -> bool:
    player = game.state.seats[seat]
    if game.chance.scripted:
        times = int(hunt_chance(scenario, player) * CERTAIN)
        return happens(game.chance, Stream.FIGHTS, times, CERTAIN)
    attack = _roll_total(game, seat, player.stats[Stat.ATTACK_DICE], player.stats[Stat.HUNT_BONUS])
    return attack > _roll_total(game, NONE, scenario.zombie_dice, -player.stats[Stat.ARMOR])


@compiled
def _beats_player(game: Game, seat: int, rival: int) -> bool:
    attacker, defender = game.state.seats[seat], game.state.seats[rival]
    if game.chance.scripted:
        times = int(raid_chance(attacker, defender) * CERTAIN)
        return happens(game.chance, Stream.FIGHTS, times, CERTAIN)
    ours, theirs = attacker.stats, defender.stats
    change = ours[Stat.RAID_BONUS] - theirs[Stat.ARMOR]
    attack = _roll_total(game, seat, ours[Stat.ATTACK_DICE], change)
    change = theirs[Stat.GUARD_BONUS] - ours[Stat.ARMOR]
    return attack > _roll_total(game, rival, theirs[Stat.ATTACK_DICE], change)


@compiled
def _take_trophy(scenario: Scenario, game: Game, seat: int) -> None:
    state = game.state
    state.super_zombies -= 1
    state.seats[seat].trophies += 1
    game.tally.seats[seat].trophies += 1
    game.tally.rounds[state.round].trophies += 1
    emit(game.log, Happened.TROPHY, seat, NONE, NONE, state.seats[seat].trophies)
    fire(scenario, game, Trigger.WON_HUNT, seat, NONE)
    judge(scenario, game, seat)
    earn_free_supers(scenario, game, seat)


@outlined
def hunt(scenario: Scenario, game: Game) -> None:
    state, seat = game.state, game.state.active
    state.either -= state.hunts == 0
    state.hunts = max(state.hunts - 1, 0)
    state.unfought -= 1
    game.tally.actions += 1
    game.tally.seats[seat].hunts += 1
    game.tally.rounds[state.round].hunts += 1
    emit(game.log, Happened.HUNT, seat, NONE, NONE, 0)
    if _beats_super_zombie(scenario, game, seat):
        _take_trophy(scenario, game, seat)
        return
    fire(scenario, game, Trigger.LOST_HUNT, seat, NONE)
    if state.seats[seat].stats[Stat.INDESTRUCTIBLE] > 0:
        emit(game.log, Happened.UNHARMED, seat, NONE, NONE, 0)
    else:
        emit(game.log, Happened.DEFEATED, seat, NONE, NONE, 0)
        push(state.agenda, Task.EFFECT, seat, NONE, 0, 1).stage = Op.DOWNGRADE
        stop_fighting(state)


@outlined
def raid(scenario: Scenario, game: Game, rival: int) -> None:
    state, seat = game.state, game.state.active
    state.either -= state.raids == 0
    state.raids = max(state.raids - 1, 0)
    state.raided += rival
    game.tally.actions += 1
    game.tally.seats[seat].raids += 1
    game.tally.rounds[state.round].raids += 1
    emit(game.log, Happened.RAID, seat, rival, NONE, 0)
    if _beats_player(game, seat, rival):
        state.seats[seat].raids_won += 1
        emit(game.log, Happened.WON_RAID, seat, NONE, NONE, 0)
        fire(scenario, game, Trigger.BEATEN, rival, seat)
        fire(scenario, game, Trigger.WON_RAID, seat, rival)
        earn_free_supers(scenario, game, seat)
    else:
        emit(game.log, Happened.DEFEATED, seat, NONE, NONE, 0)
        fire(scenario, game, Trigger.LOST_RAID, seat, rival)
        fire(scenario, game, Trigger.DEFENDED, rival, seat)
        stop_fighting(state)
