"""What Python calls: the common rules, compiled with this game's records and its own functions."""

from zsim.kernel.layout import ChoicesView
from zsim.kernel.native.functions import compiled, supply
from zsim.rulesets.common.play.driver import play_batch, start_game
from zsim.rulesets.common.play.mistakes import fumble
from zsim.rulesets.common.play.step import play_on
from zsim.rulesets.hero.layout.reports import Rows
from zsim.rulesets.hero.layout.scenario import Scenario
from zsim.rulesets.hero.layout.state import Choose, Game, Mind, Step
from zsim.rulesets.hero.play import own
from zsim.rulesets.hero.play.reset import set_up

supply(own.HOOKS)


@compiled
def reset(scenario: Scenario, game: Game, seed: int, number: int) -> None:
    """Set up game `number`. The first `step` then plays on to its first decision."""
    set_up(scenario, game, seed, number)


@compiled
def step(scenario: Scenario, game: Game, choice: int) -> None:
    play_on(scenario, game, choice)


@compiled
def begin_game(
    scenario: Scenario, game: Game, mind: Mind, memory_words: int, seed: int, number: int
) -> None:
    start_game(scenario, game, mind, memory_words, seed, number)


@compiled
def as_played(choices: ChoicesView, mind: Mind, mistakes: float, meant: int) -> int:
    return fumble(choices, mind, mistakes, meant)


@compiled
def play_games(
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
    play_batch(scenario, game, mind, memory_words, choose, mistakes, step, seed, numbers, rows)  # type: ignore[arg-type]
