"""Playing each game on until it needs Python or another side, in any ruleset."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Annotated, Any, TypeAlias

import numpy as np

from zsim.kernel.choices import IllegalChoiceError, is_offered
from zsim.kernel.native.addresses import nth
from zsim.kernel.native.functions import compiled, overridable
from zsim.kernel.native.memory import copy_first
from zsim.kernel.native.raw import array_at
from zsim.kernel.native.records import READ_ONLY, Record
from zsim.lockstep.layout import (
    JOURNAL_ENTRIES,
    Chair,
    Entry,
    Journal,
    Memory,
    Slot,
    Stage,
    Tape,
)
from zsim.rulesets.common.play.mistakes import fumble

# The rulesets' records have only `Record` in common, and this code is compiled again for each.
if TYPE_CHECKING:
    Scenario: TypeAlias = Any
    Game: TypeAlias = Any
    Mind: TypeAlias = Any
    Function: TypeAlias = Any
else:
    Scenario, Game, Mind = Annotated[Record, READ_ONLY], Record, Record
    Function = Callable[[int], None]

WORD_BYTES = np.dtype(np.int64).itemsize

_memory_at, _tape_at, _entries_at = array_at(Memory), array_at(Tape), array_at(Entry)


@overridable
def side_to_decide(game: Game) -> int:
    return 0


@overridable
def consult(scenario: Scenario, game: Game, mind: Mind, choose: Function, step: Function) -> int:
    choice: int = choose(scenario, game.state, game.choices, mind, step)
    return choice


@overridable
def as_played(game: Game, mind: Mind, mistakes: float, meant: int) -> int:
    return fumble(game.choices, mind, mistakes, meant)


@compiled
def _play_on(
    scenario: Scenario,
    game: Game,
    mind: Mind,
    choose: Function,
    step: Function,
    chair: Chair,
    slot: Slot,
    journal: Journal,
) -> None:
    if slot.stage == Stage.FRESH:
        step(scenario, game, 0)
        slot.stage = Stage.UNSEEN
    while journal.count < JOURNAL_ENTRIES:
        if slot.stage == Stage.ANSWERED:
            if chair.last_mistakes > 0:
                slot.choice = as_played(game, mind, chair.last_mistakes, slot.choice)
            journal.numbers[journal.count] = slot.number
            journal.choices[journal.count] = slot.choice
            journal.count += 1
            step(scenario, game, slot.choice)
            slot.stage = Stage.UNSEEN
        if game.choices.count == 0:
            slot.stage = Stage.OVER
            return
        slot.side = side_to_decide(game)
        if slot.side != chair.side:
            return
        # It is shown every decision, even those that Python takes, as its plans may count on that.
        choice = consult(scenario, game, mind, choose, step)
        if not is_offered(game.choices, choice):
            raise IllegalChoiceError
        if chair.mistakes > 0:
            choice = as_played(game, mind, chair.mistakes, choice)
        slot.choice = choice
        if game.choices.decision in chair.asked:
            slot.stage = Stage.WAITING
            slot.asked += 1
            return
        slot.stage = Stage.ANSWERED


@compiled
def advance(
    scenario: Scenario,
    games: Game,
    mind: Mind,
    choose: Function,
    step: Function,
    chair: Chair,
    slots: Slot,
    journal: Journal,
) -> None:
    """Play on the games in which this chair is to move. A full journal stops them early.

    A mind takes megabytes, so the games share one, and each keeps only its memory and stream.
    """
    words = chair.memory_words
    for index in range(chair.slots):
        slot = nth(slots, index)
        if slot.stage >= Stage.FRESH and slot.side == chair.side:
            journal.slot = index
            memory = _memory_at(chair.memories + index * words * WORD_BYTES)[0]
            copy_first(mind.memory, memory.words, words)
            mind.stream = slot.streams[chair.side]
            _play_on(scenario, nth(games, index), mind, choose, step, chair, slot, journal)
            slot.streams[chair.side] = mind.stream
            copy_first(memory.words, mind.memory, words)


@compiled
def next_on_tape(mind: Mind) -> int:
    """The choice of a policy whose one weight is the address of a `Tape`."""
    tape = _tape_at(np.int64(mind.weights[0]))[0]  # type: ignore[arg-type]
    if tape.played == tape.count:
        raise IndexError("the games went on past their recorded choices")
    tape.played += 1
    return _entries_at(tape.entries)[tape.played - 1].choice
