"""Every notebook runs from top to bottom, in a copy of the project that has no results yet."""

import shutil
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

import zsim
from tests.samples import snapshot

ROOT = Path(__file__).parents[1]
NOTEBOOKS = sorted((ROOT / "notebooks").glob("*.ipynb"))


@pytest.fixture
def project(tmp_path):
    shutil.copytree(ROOT / "experiments", tmp_path / "experiments")
    (tmp_path / "notebooks").mkdir()
    return tmp_path


def outputs(file, project):
    notebook = nbformat.read(file, as_version=4)
    where = {"metadata": {"path": project / "notebooks"}}
    NotebookClient(notebook, timeout=None, resources=where).execute()
    return [output for cell in notebook.cells for output in cell.get("outputs", ())]


def test_each_is_listed():
    listed = (ROOT / "notebooks" / "README.md").read_text(encoding="utf-8")
    assert len(NOTEBOOKS) == listed.count(".ipynb)") == 5
    assert all(f"({file.name})" in listed for file in NOTEBOOKS)


@pytest.mark.parametrize("file", NOTEBOOKS, ids=lambda file: file.stem)
def test_it_plays_its_study_and_shows_charts_and_tables(file, project):
    shown = outputs(file, project)
    data = [output.get("data", {}) for output in shown]
    code = [cell.source for cell in nbformat.read(file, 4).cells if cell.cell_type == "code"]
    assert sum("image/png" in each for each in data) == sum("zsim.plots." in each for each in code)
    assert sum("<table" in each.get("text/html", "") for each in data) >= 3
    assert not [output.text for output in shown if "Warning" in output.get("text", "")]
    assert list((project / "results").glob("*/games/*.parquet"))


def test_it_reads_the_results_that_are_there(project):
    folder = project / "results" / "lineups"
    zsim.experiment(project / "experiments" / "lineups.toml", games=30, seed=7, out=folder)
    before = snapshot(folder)
    assert outputs(ROOT / "notebooks" / "hero-lineups.ipynb", project)
    assert snapshot(folder) == before
