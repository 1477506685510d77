import re
import subprocess
import sys
from pathlib import Path

import pytest

import zsim
from zsim.policy import common, hero, plague, versus
from zsim.policy.loading import load_policy

PAGE = (Path(__file__).parents[2] / "docs" / "own-policy.md").read_text("utf-8")
PAGE = PAGE[PAGE.index("## A compiled function") : PAGE.index("## When a policy fails")]
*EXAMPLES, HOLDER, SEARCHER = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)

# One Walker, which the hero's die cannot miss, stands between the team and a win.
DUEL = """
format = 1
name = "Duel"
round_limit = 2
[board]
map = '''
+---+---+
| a   b |
+---+---+
'''
start = ["a"]
[heroes.scout]
health = 3
attack = { range = [0, 1], dice = 1, accuracy = 1 }
[decks]
traits = []
spawn = []
[[enemies]]
zone = "b"
walker = 1
[[goals]]
clear = true
"""

HEAD = """
from zsim.policy.hero import *
{imports}

@compiled
def choose(scenario: Scenario, view: View, choices: Choices, mind: Mind, step: Step) -> int:
    {body}
"""


@pytest.fixture
def play(tmp_path):
    mission = tmp_path / "duel.toml"
    mission.write_text(DUEL)
    runs = iter(range(100))

    def run(source):
        (tmp_path / "mine.py").write_text(source)
        out = tmp_path / f"out{next(runs)}"
        return zsim.run(mission, policy=str(tmp_path / "mine.py"), games=20, out=out).games

    return run


def policy(body, imports=""):
    return HEAD.format(body=body, imports=imports)


@pytest.mark.parametrize("source", EXAMPLES, ids=["brawler", "looks ahead"])
def test_the_documented_policies_win_the_duel_with_their_first_action(play, source):
    games = play(source)
    assert games["won"].all()
    assert games["actions"].to_list() == [1] * 20


def test_every_documented_helper_is_public():
    table = PAGE[PAGE.index("### Helpers") : PAGE.index("### Weights")]
    assert set(re.findall(r"`(\w+)`", table)) <= {*hero.__all__, *common.__all__}


def test_every_documented_team_vs_team_helper_is_public():
    table = PAGE[PAGE.index("### Team vs Team") : PAGE.index("### Black Plague")]
    assert set(re.findall(r"`(\w+)`", table.partition("| Helper")[2])) <= set(versus.__all__)


def test_the_documented_team_vs_team_policy_holds_the_objective_from_either_side(tmp_path):
    page = (Path(__file__).parents[2] / "docs" / "team-vs-team.md").read_text("utf-8")
    mission, holder = tmp_path / "bridge.toml", tmp_path / "holder.py"
    mission.write_text(re.search(r"```toml\n(.*?)```", page, re.DOTALL)[1])
    holder.write_text(HOLDER)
    policies = [f"{holder}:idle", f"idle:{holder}"]
    run = zsim.run(mission, policy=policies, games=20, set={"round_limit": 1}, out=tmp_path / "out")
    points = run.games.select("living_objective_vp", "zombie_objective_vp").rows()
    assert points == [(3, 0)] * 20 + [(0, 3)] * 20


def test_every_documented_black_plague_helper_is_public():
    table = PAGE[PAGE.rindex("| Helper | Gives |") :]
    assert set(re.findall(r"`(\w+)`", table)) <= set(plague.__all__)


def test_the_documented_black_plague_policy_searches_once_a_round(play, tmp_path):
    quest = DUEL.split("[heroes.scout]")[0].replace('name = "Duel"', 'rules = "plague"')
    rest = 'rooms = ["a", "b"]\n[decks]\nspawn = []\nequipment = [{ name = "Sword", count = 9 }]\n'
    goal = "[[goals]]\nsurvive = 2\n"
    (tmp_path / "duel.toml").write_text(f"players = 1\n{quest}{rest}{goal}")
    assert play(SEARCHER)["searches"].to_list() == [2] * 20


def test_an_edited_helper_is_compiled_anew(play, tmp_path):
    helper = "from zsim.policy.hero import *\n@compiled\ndef pick() -> int:\n    return {}\n"
    source = policy("return pick()", "from my_helper import pick")
    won = []
    for choice in ["option(Verb.END_TURN, 0, 0)", "option(Verb.ATTACK, 1, 0)"] * 2:
        (tmp_path / "my_helper.py").write_text(helper.format(choice))
        won.append(play(source)["won"].sum())
    assert won == [0, 20, 0, 20]


def test_a_number_read_from_outside_the_file_is_not_served_stale(play, monkeypatch):
    source = policy("return option(VERB, VERB > 0, 0)", "import os\nVERB = int(os.environ['VERB'])")
    won = []
    for verb in (hero.Verb.END_TURN, hero.Verb.ATTACK):
        monkeypatch.setenv("VERB", str(int(verb)))
        won.append(play(source)["won"].sum())
    assert won == [0, 20]


def test_helpers_can_print_and_be_plain_numba(play, tmp_path, capfd):
    (tmp_path / "plain.py").write_text(
        "import numba\n@numba.njit\ndef first(c):\n    return c[0]\n"
    )
    talk = "from plain import first\n@compiled\ndef talk(n: int) -> None:\n    print('round', n)\n"
    source = policy("talk(view.table.round)\n    return first(choices.options)", talk)
    for _ in ("cold", "from the cache"):
        play(source)
        assert capfd.readouterr().out.count("round 2") == 20


@pytest.mark.parametrize(
    ("body", "fault"),
    [
        ("return option(Verb.MOVE, 7, 0)", "chose an option that was not on offer"),
        ("return view.table.heroes[NONE].health", "raised IndexError"),
        ("return 1 // (view.table.round - 1)", "raised ZeroDivisionError"),
        ("step(scenario, mind.scratch[0], 0)\n    return 0", "raised ValueError: step needs"),
    ],
)
def test_a_fault_in_play_names_the_policy_the_game_and_the_seed(play, body, fault):
    with pytest.raises(zsim.ZsimError, match=rf"policy 'mine' .*{fault}.*game 0, round 1, seed 0"):
        play(policy(body))


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (policy("view.table.heroes[0].health = 9\n    return 0"), "cannot change a read-only"),
        (policy("return view.chance.streams[0]"), "Unknown attribute 'chance'"),
        (policy("return 0").replace("mind: Mind, ", ""), "wrong arguments"),
        (policy("return 0").replace("mind: Mind", "mind"), "needs a type for: mind"),
        (policy("return 0", "WEIGHTS = [1]"), "WEIGHTS"),
        (policy("return 0", "class Memory(Record):\n    name: str"), "Memory"),
        (policy("return 0", "import no_such_helper"), "line 3: ModuleNotFoundError"),
        ("def choose(): ...", "no `@compiled` function"),
        ("def choose(", "SyntaxError"),
    ],
)
def test_a_policy_that_cannot_play_is_refused_with_the_reason(play, source, cause):
    with pytest.raises(zsim.InputError, match=re.escape(cause)) as refusal:
        play(source)
    assert "mine.py" in str(refusal.value)


def test_a_policy_with_a_helper_loads_from_the_cache_in_a_new_process(play, tmp_path):
    (tmp_path / "aid.py").write_text(
        "from zsim.policy.hero import *\n@compiled\ndef pick() -> int:\n"
        "    print('picked')\n    return option(Verb.ATTACK, 1, 0)\n"
    )
    play(policy("return pick()", "from aid import pick"))
    command = [sys.executable, "-m", "zsim", "run", "duel.toml", "--policy=mine.py", "--games=3"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=300)
    assert done.stdout.count("picked") == 3, done.stderr
    assert "ompil" not in done.stderr


def test_an_unknown_policy_gets_the_nearest_name():
    with pytest.raises(zsim.InputError, match="Did you mean 'veteran'"):
        load_policy("hero", "vetran")
