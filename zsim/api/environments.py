"""Thousands of games for a numpy policy to play, a decision of each at a time."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from types import SimpleNamespace
from typing import Any

import numpy as np
import polars as pl
from numpy.typing import ArrayLike

from zsim.analysis.intervals import wilson
from zsim.api import options
from zsim.api.options import MAX_SEED, MissionRef, Names, Overrides, whole_number
from zsim.api.terms import DEFAULT_GAMES, DEFAULT_POLICY
from zsim.errors import InputError, ZsimError
from zsim.lockstep.actions import ABSENT, Actions
from zsim.lockstep.asking import play_out
from zsim.lockstep.batch import AT_ONCE, Batch, Player
from zsim.lockstep.observation import Observation
from zsim.lockstep.rules import rules_of
from zsim.policy.in_numpy import DEFAULT_HELPER, read_decisions
from zsim.policy.loading import load_policy
from zsim.rulesets.policy import Policy
from zsim.runner.cells import Cell, Variant
from zsim.runner.crew import compile_cells
from zsim.runner.progress import Progress
from zsim.runner.seating import Seating, load_seating, named_side

MOST_GAMES = 100_000_000
MOST_AT_ONCE = 20_000
UNNAMED = "your policy"


class Environment:
    """Games 0 to `games - 1` of a seed, with the cards and dice that `zsim.run` gives them.

    `players`, `heroes`, `set` and `seed` are as for `zsim.run`. Up to `at_once` games are in play,
    and a new one begins as another ends. You are asked the kinds of decision in `decisions`, or
    all. `helper` takes the rest, and suggests an action for yours. Each observation hands on your
    `weights`. In a competitive game you play `side`, or the first, and `opponents` the others in
    order, as in "veteran:novice".
    """

    def __init__(
        self,
        mission: MissionRef,
        *,
        games: int = DEFAULT_GAMES,
        players: int | None = None,
        heroes: Names | None = None,
        set: Overrides = (),
        seed: int = 0,
        decisions: Iterable[int | str] | None = None,
        helper: str = DEFAULT_HELPER,
        weights: Mapping[str, float] | None = None,
        side: str | int | None = None,
        opponents: str | None = None,
        at_once: int = AT_ONCE,
        quiet: bool = False,
    ) -> None:
        self._numbers = range(whole_number(games, "games", 1, MOST_GAMES))
        seed = whole_number(seed, "seed", 0, MAX_SEED)
        size = min(whole_number(at_once, "at_once", 1, MOST_AT_ONCE), games)
        source = options.one(options.open_missions([mission], set), "mission", "mission")
        count = options.one_count(players, "players")
        self._variant = variant = Variant(source, count, options.lineup(heroes))
        with options.renamed("--side", "side"):
            self._side = 0 if side is None else variant.sides.index(named_side(side, variant.sides))
        asked = read_decisions(source.rules, decisions, "decisions")
        own = _compiled(load_policy(source.rules, str(helper)), "helper")
        seated = _opponents(variant, opponents)
        progress = Progress(quiet)
        for notice in variant.notices:
            progress.notice(notice)
        compile_cells([Cell(variant, Seating((each,))) for each in (own, *seated)], progress)
        table = list(map(Player, seated))
        table.insert(self._side, Player(own, asked, weights=dict(weights or {})))
        self._batch = Batch(rules_of(source.rules)(variant.prepared), table, seed, size)
        self._seen: Observation | None = None

    @property
    def actions(self) -> Actions:
        """What each action is. They are the same in every game."""
        return self._batch.rules.actions(self._side)

    @property
    def names(self) -> SimpleNamespace:
        """Of the zones, heroes, kinds of enemy and whatever else is numbered."""
        return self._batch.rules.names(self._side)

    @property
    def done(self) -> bool:
        """Whether every game has been played to its end."""
        return self._seen is not None and self._batch.is_over

    def reset(self) -> Observation:
        """Begin again from game 0, and play to the first decisions."""
        self._seen = None
        self._batch.start(self._numbers)
        self._seen = self._batch.observe(self._side)
        return self._seen

    def step(self, actions: ArrayLike) -> Observation:
        """Play an action for each row of the last observation, and on to the next decisions.

        If any is illegal, this raises `ZsimError` and nothing changes.
        """
        if self._seen is None or self.done:
            raise ZsimError("No game is in play. Call `reset` to begin.")
        choices = self._batch.legal_choices(self._seen, actions, UNNAMED)
        # Should a compiled policy fail part of the way, there is no observation to go on from.
        seen, self._seen = self._seen, None
        self._batch.answer(seen, choices)
        self._seen = self._batch.observe(self._side)
        return self._seen

    def play(self, choose: Callable[[Observation], ArrayLike]) -> pl.DataFrame:
        """Play every game from the start with this function, and give the `summary`."""
        if not callable(choose):
            remedy = "Give a function of one observation. `zsim.run` plays a policy's file."
            raise InputError(f"{choose!r} is not a function", remedy, origin="play")
        self.reset()
        self._seen = None
        play_out(self._batch, {self._side: (getattr(choose, "__name__", "choose"), choose)})
        self._seen = self._batch.observe(self._side)
        return self.summary

    @property
    def games(self) -> pl.DataFrame:
        """One row per game that has ended. `won` and `outcome` speak for your side."""
        numbers = np.flatnonzero(self._batch.endings["outcome"])
        endings, sides = self._batch.endings[numbers], self._variant.sides
        won, outcomes = endings["winner"] == self._side, np.array(self._batch.rules.outcomes)
        told = np.where(endings["winner"] == ABSENT, outcomes[endings["outcome"]], "lost")
        columns: dict[str, Any] = {
            "game": numbers,
            "won": won,
            "outcome": np.where(won, "won", told),
            "rounds": endings["rounds"].astype(np.int32),
        }
        if sides:
            columns["winner"] = pl.Series([*sides, None]).gather(endings["winner"])
        return pl.DataFrame(columns)

    @property
    def summary(self) -> pl.DataFrame:
        """One row: your win rate, with its 95% interval."""
        if not self.done:
            raise ZsimError(
                "The games are not all over, and those that end first are no fair sample. "
                "Step until `done`."
            )
        games = self.games
        wins = int(games["won"].sum())
        about = {"mission": self._variant.name, "players": self._variant.players}
        rate = wilson(wins, len(games)).named("win_rate")
        cut_off = {"cut_off": (games["outcome"] == "round_limit").mean()}
        return pl.DataFrame([{**about, "games": len(games), "wins": wins, **rate, **cut_off}])


def _compiled(policy: Policy, option: str) -> Policy:
    if policy.in_numpy:
        remedy = "Name a bundled or a compiled one. `zsim.run` plays numpy policies side by side."
        raise InputError(f"'{policy.name}' is a numpy policy", remedy, origin=option)
    return policy


def _opponents(variant: Variant, text: str | None) -> list[Policy]:
    """A policy for each of the other sides."""
    others = variant.sides[1:]
    if not others:
        if text is not None:
            raise InputError("this game is co-operative", "Leave it out.", origin="opponents")
        return []
    with options.renamed("--policy", "opponents"):
        seating = load_seating(variant.source.rules, str(text or DEFAULT_POLICY))
    if len(seating.policies) > len(others):
        cause = f"'{seating.name}' names more policies than you have opponents"
        raise InputError(cause, f"Name {len(others)} at most.", origin="opponents")
    return [_compiled(policy, "opponents") for policy in seating.on(others)]
