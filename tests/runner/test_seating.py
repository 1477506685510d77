from dataclasses import replace
from pathlib import Path

import pytest

import zsim
from tests.samples import SHOP, write
from zsim.policy.texts import split_sides
from zsim.rulesets.policy import Policy
from zsim.runner.seating import Seating

TEAMS = ("living", "zombie")


def seats(count):
    return tuple(f"seat {number + 1}" for number in range(count))


def seating(letters):
    return Seating(tuple(Policy(letter, None, (), 0, letter * 2, ()) for letter in letters))


@pytest.mark.parametrize(
    "names",
    [
        ["veteran"],
        ["veteran", "novice", "weapons first"],
        ["mine.py", "novice", "bots/other.py"],
        [r"C:\bots\mine.py"],
        [r"C:\bots\mine.py", "d:/bots/other.PY", "novice"],
        ["novice", r"C:\bots\mine.py"],
        ["novice", "C:mine.py", "random"],
        [r"\\?\C:\bots\mine.py", "novice"],
        ["/runs/12:30/mine.py", "/runs/12:45/mine.py"],
        [r"C:\bots\mine.toml+mistakes=5%", "veteran+wound=2", "/runs/12:45/mine.py+kill=1"],
    ],
    ids=":".join,
)
def test_colons_part_the_sides_and_not_a_path(names):
    assert split_sides(":".join(names)) == names
    assert split_sides(" : ".join(names)) == names


@pytest.mark.parametrize("text", ["veteran:", ":novice", "veteran::novice", ":", "a/b.py: "])
def test_each_side_needs_a_name(text):
    with pytest.raises(zsim.InputError, match="without a policy"):
        split_sides(text)


def test_the_last_policy_fills_the_seats():
    assert [policy.name for policy in seating("ab").on(seats(4))] == list("abbb")
    assert [policy.name for policy in seating("a").on(TEAMS)] == list("aa")
    assert [policy.name for policy in seating("a").on(())] == ["a"]


@pytest.mark.parametrize(
    ("given", "count", "rotations"),
    [
        ("a", 3, ["a"]),
        ("aa", 2, ["a:a"]),
        ("ab", 2, ["a:b", "b:a"]),
        ("ab", 3, ["a:b", "b:a:b", "b:b:a"]),
        ("abc", 3, ["a:b:c", "c:a:b", "b:c:a"]),
        ("abab", 4, ["a:b:a:b", "b:a:b:a"]),
    ],
)
def test_each_distinct_rotation_comes_once(given, count, rotations):
    assert [each.name for each in seating(given).rotations(seats(count))] == rotations


@pytest.mark.parametrize(
    ("sides", "said"), [(TEAMS, "2 sides.*LIVING:ZOMBIE"), (seats(2), "2 seats"), ((), "co-op")]
)
def test_more_policies_than_sides_are_refused(sides, said):
    with pytest.raises(zsim.InputError, match=f"--policy: 'a:b:c'.*{said}"):
        seating("abc").check(sides)


def test_two_policies_may_not_share_a_name():
    (policy,) = seating("a").policies
    with pytest.raises(zsim.InputError, match="both called 'a'"):
        Seating((policy, replace(policy, fingerprint="other")))


@pytest.mark.parametrize(
    ("options", "said"),
    [({"policy": "idle:random"}, "co-operative"), ({"rotate": True}, "nothing to rotate")],
)
def test_a_cooperative_game_has_no_sides(tmp_path, options, said):
    with pytest.raises(zsim.InputError, match=said):
        zsim.run(write(tmp_path, SHOP), out=tmp_path / "out", **{"policy": "idle"} | options)
    assert not Path(tmp_path, "out").exists()
