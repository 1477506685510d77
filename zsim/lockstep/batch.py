"""A range of games, of which some are in play at a time. As one ends, the next takes its slot."""

import mmap
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from zsim.errors import ZsimError
from zsim.kernel.native.records import Handle, Record, dtype_of, fill, new
from zsim.lockstep.actions import Array, choices_of
from zsim.lockstep.layout import Chair, Journal, Memory, Slot, Stage
from zsim.lockstep.observation import Observation, first_of
from zsim.lockstep.rules import Rules
from zsim.rulesets.player import blame, memory_words, place
from zsim.rulesets.policy import Policy

AT_ONCE = 1000
"""Enough to spread the cost of each numpy call. More take memory, and gain no speed."""

ENDING = np.dtype([("outcome", "i2"), ("rounds", "i2"), ("winner", "i2")])


@dataclass(frozen=True)
class Player:
    """One side: a compiled policy, and the decisions that Python takes in its place."""

    compiled: Policy
    asked: Collection[int] = ()
    mistakes: float = 0.0
    weights: Mapping[str, float] = field(default_factory=dict)
    """These two are those of the policy in Python."""


def sparse_array(record: type[Record], count: int) -> Array:
    """Zeroed records whose untouched pages take no memory. Most of a game's record is such room.

    numpy would ask the system for huge pages, of which none stays untouched.
    """
    dtype = dtype_of(record)  # type: ignore[arg-type]
    return np.frombuffer(mmap.mmap(-1, count * dtype.itemsize, access=mmap.ACCESS_COPY), dtype)


class Batch:
    def __init__(self, rules: Rules, players: Sequence[Player], seed: int, size: int) -> None:
        self.rules, self.players, self.seed = rules, players, seed
        self.scenario = rules.prepared.scenario
        self.games = sparse_array(rules.game, size)
        self.slots = np.zeros(size, dtype_of(Slot))
        self.space = new(Memory)
        self.moment = 0
        """It changes whenever the games do."""
        self.numbers = range(0)
        self.endings = np.zeros(0, ENDING)
        """Of each of `numbers`. Its outcome is 0 until the game is over."""
        self._history: list[tuple[Array, Array]] | None = None
        self.weights_were_read = [False] * len(players)
        self._begun = 0
        self._journal = new(Journal)
        self._memories = [
            np.zeros((size, memory_words(player.compiled)), np.int64) for player in players
        ]
        self._chairs = [self._seat(side, player) for side, player in enumerate(players)]

    def _seat(self, side: int, player: Player) -> Chair:
        chair, memories, weights = new(Chair), self._memories[side], player.compiled.weights
        chair.side, chair.slots = side, len(self.slots)
        chair.mistakes, chair.last_mistakes = player.compiled.mistakes, player.mistakes
        chair.memories, chair.memory_words = memories.ctypes.data, memories.shape[1]
        fill(chair.asked, player.asked)
        self.rules.minds[side].weights[: len(weights)] = weights
        return chair

    def start(self, numbers: range, keep_history: bool = False) -> None:
        """Drop the games in play, and begin these."""
        self.numbers, self._begun = numbers, 0
        self.endings = np.zeros(len(numbers), ENDING)
        self._history = [] if keep_history else None
        self.slots["stage"] = Stage.EMPTY
        self._journal.count = 0
        self._settle()

    def take_history(self) -> list[tuple[Array, Array]]:
        """The games' numbers and their choices, in the order of play."""
        history, self._history = self._history or [], None
        return history

    @property
    def is_over(self) -> bool:
        return not self.slots["stage"].any()

    def observe(self, side: int) -> Observation:
        is_waiting = (self.slots["stage"] == Stage.WAITING) & (self.slots["side"] == side)
        return self.rules.observation(self, side, np.flatnonzero(is_waiting))

    def answer(self, seen: Observation, choices: Array) -> None:
        """Play what `legal_choices` gave, and on to the next decisions."""
        self.slots["choice"][seen._slots] = choices
        self.slots["stage"][seen._slots] = Stage.ANSWERED
        self._settle()

    def where(self, seen: Observation, row: int) -> str:
        return self._place(seen._slots[row])

    def _place(self, slot: int) -> str:
        played = self.rules.table(self.games, 0)["round"][slot]
        return place(self.slots["number"][slot], played, self.seed)

    def legal_choices(self, seen: Observation, actions: Any, title: str) -> Array:
        """The kernel's option for each row's action, or an error that blames `title`."""
        options = seen.options
        try:
            numbers = np.asarray(actions)
        except ValueError:  # lists of unequal lengths
            numbers = np.asarray(actions, object)
        if numbers.shape != (len(seen),) or numbers.dtype.kind not in "iu":
            given = "None" if actions is None else f"{numbers.dtype} of shape {numbers.shape}"
            raise ZsimError(
                f"{title} gave {given} for {len(seen)} rows (from {self.where(seen, 0)}). Give a "
                "whole number for each row, as `best` does."
            )
        is_legal = np.zeros(len(seen), bool)
        is_legal[options.row[options.action == numbers[options.row]]] = True
        if not is_legal.all():
            row = int(is_legal.argmin())
            number, decision = numbers[row], self.rules.decisions(seen.decision[row]).name
            name = f", '{seen.actions.name[number]}'" if 0 <= number < len(seen.actions) else ""
            raise ZsimError(
                f"{title} chose action {number}{name}, which was not on offer at this {decision} "
                f"decision ({self.where(seen, row)})."
            )
        return choices_of(seen.actions, numbers)

    def _settle(self) -> None:
        """Play on until every game waits for Python, or none is left."""
        self.moment += 1
        stages = self.slots["stage"]
        while True:
            self._close(np.flatnonzero(stages == Stage.OVER))
            for slot in np.flatnonzero(stages == Stage.EMPTY)[: len(self.numbers) - self._begun]:
                self._begin(slot)
            sides = np.unique(self.slots["side"][stages >= Stage.FRESH])
            if not len(sides):
                return
            for side in sides:
                self._advance(side)

    def _begin(self, slot: int) -> None:
        number = self.numbers[self._begun]
        self._begun += 1
        self.rules.begin(Handle(self.games[slot, ...]), self.seed, number)
        record = self.slots[slot]
        record["number"], record["stage"] = number, Stage.FRESH
        record["side"] = record["asked"] = 0
        for side, memories in enumerate(self._memories):
            record["streams"][side] = self.rules.minds[side].stream
            memories[slot] = 0
        record["salt"] = record["streams"][0]

    def _close(self, slots: Array) -> None:
        if len(slots):
            table = self.rules.table(self.games, 0)
            places = self.slots["number"][slots] - self.numbers.start
            self.endings["outcome"][places] = table["outcome"][slots]
            self.endings["rounds"][places] = table["round"][slots]
            self.endings["winner"][places] = self.rules.winners(self.games, slots)
            self.slots["stage"][slots] = Stage.EMPTY

    def _advance(self, side: int) -> None:
        rules, journal, policy = self.rules, self._journal, self.players[side].compiled
        table = self.scenario, first_of(self.games), rules.minds[side]
        seats = self._chairs[side], first_of(self.slots), journal
        try:
            rules.kernel.advance(*table, policy.choose, rules.entry.step, *seats)
        except Exception as error:
            blame(error, policy, self._place(journal.slot))
        if self._history is not None:
            numbers, choices = journal.numbers[: journal.count], journal.choices[: journal.count]
            self._history.append((np.array(numbers), np.array(choices)))
        journal.count = 0
