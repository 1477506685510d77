"""Playing a batch of games with a policy, into columns."""

from zsim.kernel.layout import NONE
from zsim.kernel.native.functions import compiled
from zsim.rulesets.common.layout.limits import BLUE, DANGER_LEVELS, ORANGE, RED, YELLOW
from zsim.rulesets.common.layout.reports import (
    BATCH_GAMES,
    BATCH_ROUNDS,
    SEAT_BITS,
    SEATS_IN_A_NUMBER,
    GameRows,
    HeroRows,
    RoundRows,
    Rows,
)
from zsim.rulesets.common.layout.scenario import Scenario
from zsim.rulesets.common.layout.state import Choose, Game, Mind, Step, Stream
from zsim.rulesets.common.play import hooks
from zsim.rulesets.common.play.bookkeeping import count_offers
from zsim.rulesets.common.play.mistakes import fumble


@compiled
def _write_game(scenario: Scenario, game: Game, number: int, rows: GameRows) -> None:
    table, tally, row = game.state.table, game.tally, rows.count
    rows.lineup[row] = rows.more_lineup[row] = 0
    for seat in range(scenario.players):
        column = rows.lineup if seat < SEATS_IN_A_NUMBER else rows.more_lineup
        column[row] |= table.heroes[seat].character << SEAT_BITS * (seat % SEATS_IN_A_NUMBER)
    rows.game[row] = number
    rows.outcome[row] = table.outcome
    rows.rounds[row] = table.round
    rows.actions[row] = tally.actions
    rows.max_danger[row] = BLUE
    for level in range(YELLOW, DANGER_LEVELS):
        rows.max_danger[row] += tally.reached[level] != NONE
    rows.yellow_round[row] = tally.reached[YELLOW]
    rows.orange_round[row] = tally.reached[ORANGE]
    rows.red_round[row] = tally.reached[RED]
    rows.goals_met[row] = table.goal
    rows.setup_enemies[row] = tally.rounds[0].enemies
    rows.fell_in[row] = tally.fell_in
    rows.count += 1


@compiled
def _write_rounds(game: Game, number: int, rows: RoundRows) -> None:
    for played in range(1, game.state.table.round + 1):
        tally, row = game.tally.rounds[played], rows.count
        rows.game[row] = number
        rows.round[row] = played
        rows.danger[row] = tally.danger
        rows.spawned[row] = tally.spawned
        rows.killed[row] = tally.killed
        rows.enemies[row] = tally.enemies
        rows.toughness_in[row] = tally.toughness_in
        rows.toughness_other[row] = tally.toughness_other
        rows.toughness_out[row] = tally.toughness_out
        rows.wounds[row] = tally.wounds
        rows.extra_activations[row] = tally.extra_activations
        rows.shortages[row] = tally.shortages
        rows.completed[row] = tally.completed
        rows.count += 1


@compiled
def _write_heroes(scenario: Scenario, game: Game, number: int, rows: HeroRows) -> None:
    table = game.state.table
    for seat in range(scenario.players):
        row = rows.count
        rows.game[row] = number
        rows.seat[row] = seat
        rows.hero[row] = table.heroes[seat].character
        rows.xp[row] = table.heroes[seat].xp
        rows.kills[row] = game.tally.heroes[seat].kills
        rows.wounds[row] = game.tally.heroes[seat].wounds
        rows.eliminated[row] = seat in table.eliminated
        rows.escaped[row] = seat in table.escaped
        rows.count += 1


@compiled
def start_game(
    scenario: Scenario, game: Game, mind: Mind, memory_words: int, seed: int, number: int
) -> None:
    """Set up a game, and leave the policy nothing of the last one."""
    hooks.reset(scenario, game, seed, number)
    mind.stream = game.chance.streams[Stream.POLICY]
    for word in range(memory_words):
        mind.memory[word] = 0


@compiled
def play_batch(
    scenario: Scenario,
    game: Game,
    mind: Mind,
    memory_words: int,
    choose: Choose,
    mistakes: float,
    step: Step,
    seed: int,
    numbers: tuple[int, int],
    rows: Rows,
) -> None:
    """Play a range of game numbers, or as many of them as `rows` is sure to hold."""
    rows.games.count = rows.rounds.count = rows.heroes.count = 0
    for number in range(numbers[0], min(numbers[1], numbers[0] + BATCH_GAMES)):
        if rows.rounds.count + scenario.round_limit > BATCH_ROUNDS:
            break
        start_game(scenario, game, mind, memory_words, seed, number)
        step(scenario, game, 0)
        while game.choices.count > 0:
            choice = choose(scenario, game.state, game.choices, mind, step)
            if mistakes > 0:
                choice = fumble(game.choices, mind, mistakes, choice)
            step(scenario, game, choice)
        count_offers(scenario, game)
        hooks.write_rows(scenario, game, rows)
        _write_rounds(game, number, rows.rounds)
        _write_heroes(scenario, game, number, rows.heroes)
        _write_game(scenario, game, number, rows.games)
