"""What is past a limit is refused before any work is done on it, with its place and a remedy."""

import pytest

import zsim
from tests.board.layouts import drawing, grid
from tests.samples import SIEGE
from zsim.board import build
from zsim.runner import cells

SKILL = "{ rules = [{ modify = { dice = 1 } }, { modify = { dice = 1 } }] },"


def lines(template, count):
    return "".join(template.format(n=n, next=n + 1) for n in range(count))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[figures]\nrunner = 1000000000", r"figures\.runner: 1000000000 is too large\. Use 500"),
        ("[figures]\nrunner = 0x" + "f" * 9000, r"figures\.runner: the number is far too large"),
        (f"[{'.'.join('a' * 3000)}]", r"a\.a\.a\.a: lists and tables lie over 20 deep"),
        ("[[rules]]\nif = " + "{ unless = " * 200 + "1" + "}" * 200, r"1\.if\.unless: .* 20 deep"),
        ('[[enemies]]\nzone = "b"\n' * 1001, r"enemies: 1,00\d entries are too many\. Use 1,000"),
        (lines('[heroes.h{n}]\nlike = "h{next}"\n', 500), r"h16\.like: over 16 pieces"),
        (
            f"[heroes.big]\nskills = [{SKILL * 900}]\n"
            + lines('[heroes.h{n}]\nlike = "big"\n', 900),
            r"heroes\.h\d\.skills.*more than 50,000 values",
        ),
        (
            "[[rules]]\nrules = [" + "{ modify = { dice = -99 } }," * 11 + "]",
            r"rules\.11: with this, the changes to `dice` add up to 1,\d+\. .* within 999",
        ),
    ],
    ids=["count", "digits", "dots", "conditions", "entries", "chain", "copies", "changes"],
)
def test_a_file(tmp_path, text, message):
    path = tmp_path / "large.toml"
    path.write_text(SIEGE + text)
    with pytest.raises(zsim.InputError, match=rf"large\.toml: .*{message}"):
        zsim.check(path)


@pytest.mark.parametrize(
    ("mission", "changes", "message"),
    [
        ("longshot", ["round_limit=" + "[" * 300 + "]" * 300], "over 20 deep"),
        ("longshot", {"decks.spawn.*.do": [[1] * 1000] * 9}, "more than 50,000 values"),
        ("longshot", {"roster": ["storm"] * 1001}, "1,001 entries are too many"),
        ("longshot", {"x": [[0] * 600] * 2, "x.*.*": 1}, "1,200 places for one path"),
        ("z-wars", ["upgrades.armor.modify.own_rolls=7"], r"own_rolls: .* add up to 2\d\. .* 20"),
        ("z-wars", ["settings.waves.rolls=21"], "21 is too large"),
    ],
)
def test_an_override(mission, changes, message):
    with pytest.raises(zsim.InputError, match=rf"--set .*{message}"):
        zsim.check(mission, set=changes)


@pytest.mark.parametrize(
    ("rows", "label", "mark", "message"),
    [
        (12, "{row:x}{column}", " ", "1,536 zones are too many"),
        (2, "z{column}", "D", "254 doors and windows are too many"),
    ],
)
def test_a_huge_map_before_its_sight_is_traced(tmp_path, monkeypatch, rows, label, mark, message):
    monkeypatch.delattr(build, "trace_sight")
    every, edges = grid(rows, 128)
    labels = {(row, column): label.format(row=row, column=column) for row, column in every}
    marks = {(a, b): " " if labels[a] == labels[b] else mark for a, b in edges}
    path = tmp_path / "large.toml"
    path.write_text(SIEGE)
    with pytest.raises(zsim.InputError, match=rf"board: {message}\. Use 128 at most"):
        zsim.check(path, set={"board": {"map": drawing(labels, marks, rows, 128), "start": "A1"}})


@pytest.fixture
def packed(monkeypatch):
    """The variants that have been packed."""
    found, prepare = set(), cells._prepare
    monkeypatch.setattr(cells, "_prepare", lambda variant: found.add(variant) or prepare(variant))
    return found


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"players": "1-1000000"}, "--players: .* up to 12"),
        ({"players": range(1, 10**6)}, r"--players: 'range\(1, 1000000\)' .* up to 12"),
        ({"players": "1-6", "policy": ["novice"] * 834}, "5,004 cells or more, and 5,000 is"),
        ({"games": 10**9 + 1}, "--games: .* to 1,000,000,000"),
    ],
)
def test_a_run(packed, options, message):
    with pytest.raises(zsim.InputError, match=message):
        zsim.run("longshot", **options)
    assert not packed


def test_more_games_than_a_folder_should_hold(tmp_path):
    """12 cells of 10,000 games a file."""
    with pytest.raises(zsim.InputError, match=r"--games: .* Ask for 833,333,333 at most"):
        zsim.run("z-wars", policy=["novice"] * 12, games=10**9, out=tmp_path / "out")
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize("vary", ["round_limit=1..10000000", {"round_limit": range(10**30)}])
def test_a_range_to_vary(packed, vary):
    with pytest.raises(zsim.InputError, match=r"--vary round_limit: .*many values\. Give 10,000"):
        zsim.balance("longshot", target=0.5, vary=vary)
    assert not packed


@pytest.mark.parametrize(
    ("text", "count", "most_packed"),
    [
        ('vary = { round_limit = "1..1000", "decks.power.*.count" = "1..9000" }', "9,000,000", 0),
        ('rotate = true\npolicy = "novice:random"\nvary.round_limit = "1..1000"', "6,000", 1),
    ],
)
def test_an_experiment(tmp_path, packed, text, count, most_packed):
    path = tmp_path / "grid.toml"
    path.write_text(f'format = 1\nmission = "z-wars"\nplayers = 6\n{text}')
    with pytest.raises(zsim.InputError, match=rf"grid\.toml: the grid has {count} cells"):
        zsim.experiment(path)
    assert len(packed) == most_packed
