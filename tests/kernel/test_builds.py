"""The narrow build, which most tests do not meet: they run the checked one."""

import importlib
import tomllib
from typing import Annotated

import pytest

from tests.rulesets.hero.play.harness import drawn, load, rule
from zsim.kernel.layout import ZoneSet
from zsim.kernel.native import branches, functions
from zsim.kernel.native.functions import compiled
from zsim.kernel.native.records import Float64, Int64, Record, fill, members, new

HEAL = "do = [{ heal = 1 }]"


class Board(Record):
    is_small: bool
    zones: ZoneSet
    found: Annotated[list[Int64], 3]
    score: Float64


def look(board: Board, zone: int) -> None:
    board.zones = board.zones + 5 - 7
    board.found[0], board.found[1], board.found[2] = len(board.zones), max(board.zones), 0
    for member in board.zones:
        board.found[2] += member
    board.score = 2.5 * (zone in board.zones)


@pytest.mark.parametrize(("is_small", "top"), [(True, 63), (False, 63), (False, 127)])
def test_both_builds_reckon_alike_on_the_same_record(monkeypatch, tmp_path, is_small, top):
    monkeypatch.setenv("ZSIM_CACHE_DIR", str(tmp_path))
    monkeypatch.setattr(functions, "CHECKED", False)
    function, board = compiled(look), new(Board)
    function.is_ours, board.is_small = True, is_small
    for zone, score in ((top, 2.5), (top + 64, 0), (999, 0)):
        fill(board.zones, [0, 7, top])
        function(board, zone)
        assert members(board.zones) == [0, 5, top]
        assert (*board.found, board.score) == (3, top, 5 + top, score)
    (file,) = tmp_path.iterdir()
    assert ("narrow" in file.name) == is_small


def street(zones):
    wall = "+-----" * zones + "+"
    row = "|" + " ".join(f"{f'z{n}':^5}" for n in range(zones)) + "|"
    return drawn(f"\n{wall}\n{row}\n{wall}\n", start=["z0"])


@pytest.mark.parametrize(("zones", "is_small"), [(64, True), (65, False)])
def test_a_board_is_small_up_to_64_zones(zones, is_small):
    assert load(board=street(zones)).scenario.is_small == is_small


@pytest.mark.parametrize(("last", "is_small"), [(64, True), (65, False)])
def test_rounds_that_lie_64_apart_need_the_wide_build(last, is_small):
    late = rule(f"when = {{ round = [1, {last}] }}", HEAL)
    assert load(f"round_limit = 99\n{late}").scenario.is_small == is_small


def test_more_than_128_rules_need_the_wide_build():
    def scenario(count):
        rules = (f'[[rules]]\nname = "r{n}"\nwhen = "end_phase"\n{HEAL}\n' for n in range(count))
        return load("".join(rules)).scenario

    others = sum(len(members(rules)) for rules in scenario(0).listeners)
    assert scenario(128 - others).is_small
    assert not scenario(129 - others).is_small


def test_the_odds_of_branches_are_of_functions_that_exist():
    """If this fails, run experiments/training/branches.py."""
    for name in tomllib.loads(branches.FILE.read_text("utf-8")):
        module, _, function = name.rpartition(".")
        assert hasattr(importlib.import_module(f"zsim.{module}"), function), name
