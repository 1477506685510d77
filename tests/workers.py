"""Sharing the whole suite among the cores. Tests that are asked for by name run in one process."""

import os
from importlib import import_module

import pytest

import zsim

SHARES = (
    {"hero": "rescue-operation", "zombie": "the-hunger"},
    {"plague": "famine", "versus": "skirmish-in-the-park", "zwars": "z-wars"},
)
"""A mission of each ruleset, in two lots that take about as long to compile."""


@pytest.hookimpl(tryfirst=True)
def pytest_xdist_auto_num_workers(config):
    return 0 if config.getoption("file_or_dir") or config.getoption("keyword") else None


@pytest.fixture(scope="session", autouse=True)
def _compile_a_share(tmp_path_factory):
    """Else, from cold, each worker would compile the same ruleset at the same time."""
    if worker := os.environ.get("PYTEST_XDIST_WORKER"):
        for rules, mission in SHARES[int(worker.removeprefix("gw")) % len(SHARES)].items():
            out = tmp_path_factory.mktemp("compiled")
            zsim.run(mission, policy="novice,veteran,expert+budget=0", games=1, out=out, quiet=True)
            zsim.replay(out, 0)
            kernel = import_module(f"zsim.rulesets.{rules}.engine").Player.kernel
            if hasattr(kernel, "reset"):  # with which the harnesses begin
                kernel.reset.build().compile()
