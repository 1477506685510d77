"""The judge's arithmetic against numpy's, and its training."""

import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from zsim.strategies._expert.judge import FACTS, NUMBERS, WIDTH, Judge, Sheet, log_odds

from zsim.kernel.native.records import new, storage

TRAINING = Path(__file__).parents[3] / "experiments" / "training"


def naive(network, team, heroes):
    def layer(name, inputs):
        return (
            np.maximum(inputs, 0) @ network[name]["rows"][: inputs.shape[-1]]
            + network[name]["bias"]
        )

    team = np.sqrt(np.minimum(team, network["most_of_team"]))
    heroes = np.sqrt(np.minimum(heroes, network["most_of_hero"]))
    each = np.maximum(layer("deeper", layer("hero", heroes) + layer("setting", team)), 0)
    pool = np.concatenate([each.mean(axis=0), each.max(axis=0)])
    last = layer("last", layer("team", team) + layer("pooled", pool))
    return np.maximum(last, 0) @ network["verdict"] + network["bias"]


@pytest.mark.parametrize("count", [1, 4, 12])
def test_the_compiled_network_is_the_plain_one(count):
    chance, judge, sheet = np.random.default_rng(count), new(Judge), new(Sheet)
    network = storage(judge.network)
    network.reshape(1).view(np.float32)[:] = chance.normal(0, WIDTH**-0.5, NUMBERS)
    network["most_of_team"], network["most_of_hero"] = chance.uniform(0, 9, (2, FACTS))
    team, heroes = chance.uniform(0, 6, FACTS), chance.uniform(0, 6, (count, FACTS))
    sheet.count, sheet.team, storage(sheet)["heroes"][:count] = count, team, heroes
    assert log_odds(judge, sheet) == pytest.approx(naive(network, team, heroes), rel=1e-6)


def test_training_gives_a_judge_that_reads_unseen_lessons(tmp_path):
    out, options = tmp_path / "judge.npy", ["--lessons", "64", "--games", "25", "--passes", "6"]
    command = [sys.executable, TRAINING / "train.py", "hero", "--out", out, *options]
    said = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    judged, blind = map(float, re.findall(r": (\d\.\d+)", said))
    assert judged < blind
    assert np.load(out).shape == (NUMBERS,)


def test_the_held_out_quests_are_no_part_of_the_curriculum():
    text = (TRAINING / "curriculum.toml").read_text("utf-8")
    assert "famine" in text
    assert not re.search("black-book|commandry|dead-trail|hellhole", text)
