"""What Python calls: a game's start, its `step`, and a batch of games with a policy a side."""

from zsim.kernel.native.functions import compiled, supply
from zsim.rulesets.common.layout.reports import BATCH_GAMES, BATCH_ROUNDS
from zsim.rulesets.common.layout.state import Stream
from zsim.rulesets.common.play.bookkeeping import count_offers
from zsim.rulesets.common.play.mistakes import fumble
from zsim.rulesets.versus.layout.reports import Rows
from zsim.rulesets.versus.layout.scenario import Scenario
from zsim.rulesets.versus.layout.state import ChoicesView, Choose, Game, Mind, Minds, Step
from zsim.rulesets.versus.layout.words import LIVING, SIDES
from zsim.rulesets.versus.play import own
from zsim.rulesets.versus.play.rows import write_game
from zsim.rulesets.versus.play.setup import set_up
from zsim.rulesets.versus.play.step import play_on
from zsim.rulesets.zombie.play import entry  # noqa: F401  (its hooks come first, for ours to replace)

supply(own.HOOKS)


@compiled
def reset(scenario: Scenario, game: Game, seed: int, number: int) -> None:
    """Set up game `number`. The first `step` then plays on to its first decision."""
    set_up(scenario, game, seed, number)


@compiled
def step(scenario: Scenario, game: Game, choice: int) -> None:
    play_on(scenario, game, choice)


@compiled
def begin_game(scenario: Scenario, game: Game, minds: Minds, seed: int, number: int) -> None:
    """Set up a game, and leave the policies nothing of the last one."""
    set_up(scenario, game, seed, number)
    for side in range(SIDES):
        mind = minds.sides[side]
        mind.stream = game.teams[side].chance.streams[Stream.POLICY]
        for word in range(minds.memory_words[side]):
            mind.memory[word] = 0


@compiled
def as_played(choices: ChoicesView, mind: Mind, mistakes: float, meant: int) -> int:
    return fumble(choices, mind, mistakes, meant)


@compiled
def play_games(
    scenario: Scenario,
    game: Game,
    minds: Minds,
    living: Choose,
    zombie: Choose,
    step: Step,
    seed: int,
    numbers: tuple[int, int],
    rows: Rows,
) -> None:
    """Play a range of game numbers, or as many of them as `rows` is sure to hold."""
    rows.games.count = rows.rounds.count = rows.heroes.count = 0
    choices = game.choices
    for number in range(numbers[0], min(numbers[1], numbers[0] + BATCH_GAMES)):
        if rows.rounds.count + scenario.round_limit > BATCH_ROUNDS:
            break
        begin_game(scenario, game, minds, seed, number)
        step(scenario, game, 0)
        while choices.count > 0:
            side = choices.side
            own, rival = game.teams[side].state, game.teams[1 - side].state
            if side == LIVING:
                choice = living(scenario, own, rival, choices, minds.sides[side], step)
            else:
                choice = zombie(scenario, own, rival, choices, minds.sides[side], step)
            if minds.mistakes[side] > 0:
                choice = fumble(choices, minds.sides[side], minds.mistakes[side], choice)
            step(scenario, game, choice)
        for side in range(SIDES):
            count_offers(scenario.sides[side], game.teams[side])
        write_game(scenario, game, number, rows)
