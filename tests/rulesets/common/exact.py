"""Exact answers, by trying every outcome of every draw through a kernel's own `step`."""

import json
from collections import Counter
from math import sqrt
from pathlib import Path
from types import ModuleType

from zsim.content.missions import open_mission
from zsim.kernel.native.records import new, storage
from zsim.rulesets.common.layout.words import Outcome

CASES = Path(__file__).parents[2] / "cases"
EXPECTED = json.loads((CASES / "expected.json").read_text())
GAMES = 4000


def open_case(name):
    return open_mission(CASES / f"{name}.toml")


def cases_of(rules, prefix):
    return [name for name in EXPECTED if name.startswith(prefix) and open_case(name).rules == rules]


def sampled_endings(prepared, player):
    """The share of games that end in each `outcome:rounds`."""
    games = player.play(0, GAMES).games
    assert games.count == GAMES
    endings = Counter(
        zip(games.outcome[:GAMES].tolist(), games.rounds[:GAMES].tolist(), strict=True)
    )
    return {
        f"{prepared.names.outcomes[o]}:{rounds}": n / GAMES for (o, rounds), n in endings.items()
    }


def noise(chance):
    """Four standard errors."""
    return 4 * sqrt(chance * (1 - chance) / GAMES)


def bytes_of(array):
    return array.reshape(-1).view("u1").data


class Stepper:
    """Saves, restores and steps one game under a script. A subclass names its ruleset's parts."""

    kernel: ModuleType
    game_record: type

    def __init__(self, scenario, game):
        self.scenario, self.game = scenario, game
        cell = storage(game)
        self._parts = [bytes_of(cell[name]) for name in ("state", "choices", "work")]
        self._chance = {name: cell["chance"][name] for name in cell["chance"].dtype.names}
        self._events = cell["log"]["count"]
        self._chance["scripted"][...] = True

    @classmethod
    def begin(cls, scenario):
        game = new(cls.game_record)
        cls.kernel.reset(scenario, game, 0, 0)
        return game, cls(scenario, game)

    def save(self):
        return [bytes(part) for part in self._parts]

    def restore(self, saved):
        for part, content in zip(self._parts, saved, strict=True):
            part[:] = content

    def outcomes(self, choice, least=0):
        """Yield the chance of each way that the step can go, with the game left that way.

        A `choice` of None sets a new game up.
        Where the ways have no end, leave out those whose chance is `least` or less.
        """
        before, chance = self.save(), self._chance
        scripts = [([], 1.0)]
        while scripts:
            script, weight = scripts.pop()
            self.restore(before)
            chance["draws"][...] = self._events[...] = 0
            chance["script_length"][...] = len(script)
            chance["script"][: len(script)] = script
            if choice is None:
                self.kernel.reset(self.scenario, self.game, 0, 0)
            self.kernel.step(self.scenario, self.game, choice or 0)
            assert not chance["overflowed"]
            if chance["draws"] <= len(script):
                yield weight
            else:
                odds = enumerate(chance["odds"][: chance["branches"]].tolist())
                scripts += [
                    ([*script, each], weight * share)
                    for each, share in odds
                    if weight * share > least
                ]


def idle_outcomes(stepper_class, prepared):
    """The chance of each `outcome:rounds` when every decision takes its first option."""
    game, stepper = stepper_class.begin(prepared.scenario)
    table, found = game.state.table, Counter()
    positions = {tuple(stepper.save()): 1.0}
    while positions:
        following = Counter()  # the ways that lead to one position are played on as one
        for saved, weight in positions.items():
            stepper.restore(saved)
            for chance in stepper.outcomes(int(game.choices.options[0])):
                if table.outcome == Outcome.PLAYING:
                    following[tuple(stepper.save())] += weight * chance
                else:
                    ending = f"{prepared.names.outcomes[table.outcome]}:{table.round}"
                    found[ending] += weight * chance
        positions = following
    return dict(found)


def perfect_play(stepper_class, prepared):
    """The best chance of winning: list every position by all its bytes, then raise their values
    from 0 until none changes."""
    game, stepper = stepper_class.begin(prepared.scenario)
    table, choices = game.state.table, game.choices
    numbers, pending, moves = {"won": 0, "lost": 1}, [], {}

    def number_of_this_position():
        if choices.count == 0:
            return numbers["won" if table.outcome == Outcome.WON else "lost"]
        game.work = 0
        saved, options = stepper.save(), choices.options[: choices.count].tolist()
        position = saved[0], choices.decision, *options
        if position not in numbers:
            numbers[position] = len(numbers)
            pending.append((numbers[position], saved, options))
        return numbers[position]

    def outcomes_of(choice, saved):
        stepper.restore(saved)
        return [(chance, number_of_this_position()) for chance in stepper.outcomes(choice)]

    setups = outcomes_of(None, stepper.save())
    while pending:
        number, saved, options = pending.pop()
        moves[number] = [outcomes_of(option, saved) for option in options]

    def mean(outcomes):
        return sum(chance * values[number] for chance, number in outcomes)

    values, before = [1.0] + [0.0] * (len(numbers) - 1), 0.0
    while sum(values) > before + 1e-14:
        before = sum(values)
        for number in reversed(moves):
            values[number] = max(map(mean, moves[number]))
    return mean(setups)
