"""A real Dask scheduler and two workers on loopback, each in a folder of its own."""

import json
import os
import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest

import zsim
from tests.samples import CRYPT, SHOP, luck, tables, write
from zsim.runner import cluster
from zsim.runner.folder import Folder

POLICY = """
from habits import pick
from zsim.policy.hero import Choices, Mind, Scenario, Step, View, compiled


@compiled
def choose(scenario: Scenario, view: View, choices: Choices, mind: Mind, step: Step) -> int:
    return choices.options[pick(mind, choices.count)]
"""
HABITS = """
from zsim.policy.hero import Mind, compiled, random_below


@compiled
def pick(mind: Mind, count: int) -> int:
    return max(random_below(mind, count), random_below(mind, count))
"""
WAIT_SECONDS = 120


class Machines:
    def __init__(self, home):
        self._home = home
        self.processes = []
        file = home / "scheduler.json"
        self._start("scheduler", "--port", "0", "--scheduler-file", str(file))
        deadline = time.monotonic() + WAIT_SECONDS
        while not (file.exists() and file.read_text().endswith("}")):
            assert time.monotonic() < deadline
            time.sleep(0.05)
        self.address = json.loads(file.read_text())["address"]

    def _start(self, *arguments):
        folder = self._home / f"machine{len(self.processes)}"
        folder.mkdir()
        local = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
        command = [sys.executable, "-m", "dask", *arguments, *local]
        with (folder / "log").open("w") as log:
            environment = os.environ | {"TMPDIR": str(folder)}
            process = subprocess.Popen(command, cwd=folder, stderr=log, env=environment)
        self.processes.append(process)
        return process

    def workers(self, count):
        started = [
            self._start("worker", self.address, "--nthreads", "1", "--no-nanny")
            for _ in range(count)
        ]
        with cluster.connected(self.address) as client:
            client.wait_for_workers(sum(p.poll() is None for p in self.processes[1:]), WAIT_SECONDS)
        return started


@pytest.fixture(scope="module")
def machines(tmp_path_factory):
    started = Machines(tmp_path_factory.mktemp("cluster"))
    try:
        started.workers(1)
        yield started
    finally:
        for process in started.processes:
            process.kill()
            process.wait()


@pytest.fixture(autouse=True)
def workplace(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def at_third_commit(monkeypatch, action):
    commit, seen = Folder.commit, []

    def watching(folder, names, part):
        commit(folder, names, part)
        seen.append(part)
        if len(seen) == 3:
            action()

    monkeypatch.setattr(Folder, "commit", watching)


def test_the_rows_equal_a_local_runs_though_a_worker_is_killed(machines, monkeypatch):
    mission, policy = write(Path(), SHOP), write(Path(), POLICY, "mine.py")
    helper = write(Path(), HABITS, "habits.py")
    options = {"players": "1-2", "policy": ["novice", policy], "games": 10_000}
    local = zsim.run(mission, out="local", **options)
    (doomed,) = machines.workers(1)
    hire = cluster.Cluster.__init__

    def without_the_files(crew, *arguments):
        """The workers could read this disk, so take away what they are not to need."""
        hire(crew, *arguments)
        mission.unlink()

    def lose_a_worker():
        policy.unlink()
        helper.unlink()
        doomed.kill()

    monkeypatch.setattr(cluster.Cluster, "__init__", without_the_files)
    at_third_commit(monkeypatch, lose_a_worker)
    remote = zsim.run(mission, out="remote", cluster=machines.address, **options)
    assert doomed.wait(WAIT_SECONDS) != 0
    assert remote.played == 40_000
    for table in ("games", "rounds", "heroes", "zones", "cards"):
        assert getattr(remote, table).equals(getattr(local, table))


def test_a_study_begun_here_goes_on_there(machines):
    mission = write(Path(), luck({"a": 6, "b": 5, "c": 4}))
    options = {"players": 2, "policy": "idle", "target": 0.85, "vary": "round_limit=1..4"}
    zsim.balance(mission, games=100, out="remote", **options)
    remote = zsim.balance(mission, games=600, out="remote", cluster=machines.address, **options)
    local = zsim.balance(mission, games=600, out="local", **options)
    assert 0 < remote["played"] < local["played"]
    assert tables(Path("remote")) == tables(Path("local"))


def test_a_run_that_mixes_rulesets_has_the_same_tables_there(machines):
    missions = write(Path(), SHOP), write(Path(), CRYPT, "crypt.toml")
    zsim.run(missions, policy="random", games=50, out="local")
    zsim.run(missions, policy="random", games=50, out="remote", cluster=machines.address)
    assert tables(Path("remote")) == tables(Path("local"))


def test_each_seat_has_the_same_policy_there(machines):
    options = {"policy": "novice:random:idle", "rotate": True, "games": 50}
    zsim.run("z-wars", out="local", **options)
    zsim.run("z-wars", out="remote", cluster=machines.address, **options)
    assert tables(Path("remote")) == tables(Path("local"))


def test_weights_and_mistakes_go_there_without_their_file(machines, monkeypatch):
    file = write(Path(), "format = 1\n[scale]\nweapon = 30\n", "mine.toml")
    options = {"policy": f"{file}:novice+mistakes=20%", "games": 50}
    zsim.run("z-wars", out="local", **options)
    hire = cluster.Cluster.__init__
    monkeypatch.setattr(cluster.Cluster, "__init__", lambda *given: hire(*given) or file.unlink())
    zsim.run("z-wars", out="remote", cluster=machines.address, **options)
    assert tables(Path("remote")) == tables(Path("local"))


def test_a_policys_fault_on_a_worker_names_the_game(machines):
    faulty = POLICY.replace("from habits import pick", "").replace("pick(mind, choices.count)", "0")
    policy = write(Path(), faulty.replace("choices.options[0]", "-5"), "faulty.py")
    with pytest.raises(zsim.ZsimError, match=r"'faulty' chose an option.*game 0"):
        zsim.run(write(Path(), SHOP), policy=policy, games=5, cluster=machines.address)


def test_a_worker_with_other_rules_is_refused(machines, monkeypatch):
    monkeypatch.setattr("zsim.rulesets.common.fingerprint._code_hash", lambda _: b"another version")
    with pytest.raises(zsim.ZsimError, match="same zsim on every machine"):
        zsim.run(write(Path(), SHOP), policy="idle", games=5, cluster=machines.address)


def test_an_address_where_no_scheduler_listens(monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.2)
    with socket.socket() as mine:
        mine.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{mine.getsockname()[1]}"
        with pytest.raises(zsim.InputError, match="--cluster: no scheduler answers"):
            zsim.run(write(Path(), SHOP), policy="idle", games=5, cluster=address, out="out")
    assert not Path("out").exists()


def test_without_dask_the_remedy_is_given(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(zsim.InputError, match=r"pip install.*cluster"):
        zsim.run(write(Path(), SHOP), policy="idle", games=5, cluster="tcp://127.0.0.1:1")
