"""Playing a batch of games, with a policy in each seat, into columns."""

from zsim.kernel.chance import advance, scramble
from zsim.kernel.choices import is_offered
from zsim.kernel.layout import NONE, ChoicesView
from zsim.kernel.mistakes import careless_choice, is_mistake
from zsim.kernel.native.functions import compiled
from zsim.kernel.native.records import Set64
from zsim.rulesets.zwars.layout.reports import (
    BATCH_GAMES,
    BATCH_ROUNDS,
    SEAT_BITS,
    GameRows,
    RoundRows,
    Rows,
    SeatRows,
)
from zsim.rulesets.zwars.layout.scenario import Scenario
from zsim.rulesets.zwars.layout.state import Choose, Game, Mind, Minds, Step, Stream, View
from zsim.rulesets.zwars.layout.words import Outcome, Upgrade
from zsim.rulesets.zwars.play.setup import reset


@compiled
def turn_order(scenario: Scenario, view: View, seat: int) -> int:
    """A seat's place in the order of play, from 1."""
    return (seat - view.first + scenario.players) % scenario.players + 1


@compiled
def _write_game(scenario: Scenario, game: Game, number: int, rows: GameRows) -> None:
    state, row = game.state, rows.count
    rows.game[row] = number
    rows.lineup[row] = 0
    for seat in range(scenario.players):
        rows.lineup[row] |= state.seats[seat].character << SEAT_BITS * seat
    rows.outcome[row] = state.outcome
    rows.rounds[row] = state.round
    rows.actions[row] = game.tally.actions
    rows.winner[row] = state.winner
    rows.first[row] = state.first
    rows.winner_order[row] = rows.decided_by[row] = NONE
    if state.winner != NONE:
        rows.winner_order[row] = turn_order(scenario, state, state.winner)
        rows.decided_by[row] = state.seats[state.winner].decider
    rows.count += 1


@compiled
def _write_rounds(game: Game, number: int, rows: RoundRows) -> None:
    state = game.state
    for played in range(1, state.round + 1):
        counts, row = game.tally.rounds[played], rows.count
        rows.game[row] = number
        rows.round[row] = played
        rows.completed[row] = played < state.round or state.outcome == Outcome.ROUND_LIMIT
        rows.collected[row] = counts.collected
        rows.upgrades[row] = counts.upgrades
        rows.cards_played[row] = counts.cards_played
        rows.trades[row] = counts.trades
        rows.hunts[row] = counts.hunts
        rows.trophies[row] = counts.trophies
        rows.raids[row] = counts.raids
        rows.count += 1


@compiled
def _write_seats(scenario: Scenario, game: Game, number: int, rows: SeatRows) -> None:
    for seat in range(scenario.players):
        player, counts, row = game.state.seats[seat], game.tally.seats[seat], rows.count
        rows.game[row] = number
        rows.seat[row] = seat
        rows.hero[row] = player.character
        rows.turn_order[row] = turn_order(scenario, game.state, seat)
        rows.collected[row] = counts.collected
        rows.upgrades[row] = counts.upgrades
        rows.cards_played[row] = counts.cards_played
        rows.trades[row] = counts.trades
        rows.hunts[row] = counts.hunts
        rows.trophies[row] = counts.trophies
        rows.raids[row] = counts.raids
        rows.raids_won[row] = player.raids_won
        rows.supers[row] = len(player.in_force & scenario.supers)
        rows.weapon_level[row] = player.levels[Upgrade.WEAPON]
        rows.armor_level[row] = player.levels[Upgrade.ARMOR]
        rows.speed_level[row] = player.levels[Upgrade.SPEED]
        rows.count += 1


@compiled
def begin_game(scenario: Scenario, game: Game, minds: Minds, seed: int, number: int) -> None:
    """Set up a game, and leave the policies nothing of the last one."""
    reset(scenario, game, seed, number)
    shared = game.chance.streams[Stream.POLICY]
    for seat in range(scenario.players):
        mind = minds.seats[seat]
        # Folding in the shared stream keeps one seat's from betraying another's.
        mind.stream = scramble(advance(shared, seat + 1)) ^ shared
        for word in range(minds.memory_words[seat]):
            mind.memory[word] = 0


@compiled
def as_played(choices: ChoicesView, mind: Mind, mistakes: float, meant: int) -> int:
    """The choice that is played when a policy with this mistake rate means to make `meant`.

    Here a mistake may be any choice, since to pass throws no action away. An illegal choice is
    passed on, so that its policy is blamed for it.
    """
    mind.stream = advance(mind.stream, 1)
    if is_mistake(mind.stream, mistakes) and is_offered(choices, meant):
        return careless_choice(choices, Set64(), mind.stream)
    return meant


@compiled
def play_games(
    scenario: Scenario,
    game: Game,
    minds: Minds,
    seat_1: Choose,
    seat_2: Choose,
    seat_3: Choose,
    seat_4: Choose,
    seat_5: Choose,
    seat_6: Choose,
    step: Step,
    seed: int,
    numbers: tuple[int, int],
    rows: Rows,
) -> None:
    """Play a range of game numbers, or as many of them as `rows` is sure to hold."""
    rows.games.count = rows.rounds.count = rows.heroes.count = 0
    choices, policies = game.choices, (seat_1, seat_2, seat_3, seat_4, seat_5, seat_6)
    for number in range(numbers[0], min(numbers[1], numbers[0] + BATCH_GAMES)):
        if rows.rounds.count + scenario.round_limit > BATCH_ROUNDS:
            break
        begin_game(scenario, game, minds, seed, number)
        step(scenario, game, 0)
        while choices.count > 0:
            seat = choices.seat
            choose, mind, mistakes = policies[seat], minds.seats[seat], minds.mistakes[seat]
            while choices.count > 0 and choices.seat == seat:
                choice = choose(scenario, game.state, choices, mind, step)
                if mistakes > 0:
                    choice = as_played(choices, mind, mistakes, choice)
                step(scenario, game, choice)
        for card in game.tally.offered:
            game.tally.cards[card].offered += 1
        _write_rounds(game, number, rows.rounds)
        _write_seats(scenario, game, number, rows.heroes)
        _write_game(scenario, game, number, rows.games)
