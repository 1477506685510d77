"""Replacing the Z Tokens on a tracker, one token to a decision."""

from zsim.kernel.choices import ask, option
from zsim.kernel.layout import DIE_FACES, NONE, Choices
from zsim.kernel.log import emit
from zsim.kernel.native.functions import compiled, inlined, rare
from zsim.kernel.native.memory import clear
from zsim.rulesets.zwars.layout.decisions import Decision, Verb
from zsim.rulesets.zwars.layout.limits import RESOURCES, SPACES
from zsim.rulesets.zwars.layout.reports import STACK_BITS, Happened
from zsim.rulesets.zwars.layout.scenario import Scenario
from zsim.rulesets.zwars.layout.state import Game


@compiled
def offer_spaces(scenario: Scenario, game: Game) -> None:
    """Empty the tracker. The options then stand until the last token is down."""
    state, choices = game.state, game.choices
    clear(state.seats[state.active].tracker)
    state.tokens = min(state.tokens, SPACES * scenario.stack)
    if state.tokens > 0:
        ask(choices, Decision.PLACE, state.active, NONE, NONE, 0)
        for space in range(SPACES):
            choices.options[space] = option(Verb.SPACE, space, 0)
        choices.count = SPACES


@rare
def _withdraw(choices: Choices, full: int) -> None:
    kept = 0
    for index in range(choices.count):
        choices.options[kept] = choices.options[index]
        kept += choices.options[index] != full
    choices.count = kept


@inlined
def place(scenario: Scenario, game: Game, space: int) -> None:
    state = game.state
    tracker = state.seats[state.active].tracker
    tracker[space] += 1
    state.tokens -= 1
    if tracker[space] == scenario.stack:
        _withdraw(game.choices, option(Verb.SPACE, space, 0))


@rare
def log_tracker(game: Game, seat: int) -> None:
    tracker = game.state.seats[seat].tracker
    for resource in range(RESOURCES):
        stacks = 0
        for face in range(DIE_FACES):
            stacks |= tracker[resource * DIE_FACES + face] << STACK_BITS * face
        if stacks:
            emit(game.log, Happened.PLACED, seat, resource, NONE, stacks)
