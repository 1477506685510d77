"""One run: from checked cells to a finished results folder."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import zsim
from zsim.runner.cells import Cell
from zsim.runner.crew import Crew
from zsim.runner.folder import Folder, default_folder
from zsim.runner.manifest import FORMAT, Manifest
from zsim.runner.parts import committed, missing
from zsim.runner.progress import Progress
from zsim.runner.totals import write_totals
from zsim.text import counted


@dataclass(frozen=True)
class Request:
    cells: Sequence[Cell]
    games: int
    seed: int
    jobs: int | None
    """None for all cores."""
    overrides: Sequence[str]
    out: Path | None


@dataclass(frozen=True)
class Work:
    """What one call did. `seconds` covers playing and writing, and no start-up."""

    out: Path
    played: int
    seconds: float


def execute(request: Request, progress: Progress) -> Work:
    """Play whatever the folder lacks of the run."""
    wanted = _manifest(request)
    folder = default_folder(wanted) if request.out is None else Folder(request.out)
    stored = folder.stored(wanted)
    if stored and _holds_all(folder, stored, request.games):
        progress.notice(
            f"{folder.path} already holds this run, with {counted(stored.games, 'game')} in each "
            "cell. Nothing was played; these are its results."
        )
        return Work(folder.path, played=0, seconds=0.0)
    compile_cells(request.cells, progress)
    with folder.locked():
        folder.stored(wanted)  # another run may have taken the folder during the compile
        games = max(request.games, folder.games_reached())
        return _play(request, wanted.model_copy(update={"games": games}), folder, progress)


def compile_cells(cells: Sequence[Cell], progress: Progress) -> None:
    for cell in {(cell.source.rules, cell.policy.fingerprint): cell for cell in cells}.values():
        if not cell.ruleset.is_compiled(cell.policy):
            progress.notice(
                f"Compiling for the policy '{cell.policy.name}'. This happens once, and can take "
                "a minute."
            )
        cell.ruleset.compile_all(cell.policy)


def _manifest(request: Request) -> Manifest:
    manifest = Manifest(
        format=FORMAT,
        zsim_version=zsim.__version__,
        seed=request.seed,
        games=request.games,
        finished=False,
        overrides=tuple(request.overrides),
        cells=tuple(cell.record() for cell in request.cells),
    )
    # It is compared with a stored one, so it must hold only what JSON gives back.
    return Manifest.model_validate_json(manifest.model_dump_json())


def _holds_all(folder: Folder, stored: Manifest, games: int) -> bool:
    return (
        stored.finished
        and stored.games >= games
        and folder.has_totals()
        and not missing(committed(folder.path), len(stored.cells), stored.games)
    )


def _play(request: Request, manifest: Manifest, folder: Folder, progress: Progress) -> Work:
    chunks = missing(committed(folder.path), len(request.cells), manifest.games)
    total = manifest.games * len(request.cells)
    to_play = sum(chunk.games for chunk in chunks)
    if to_play < total:
        progress.notice(f"{folder.path} holds {total - to_play:,} of {total:,} games; going on.")
    with progress.bar(total, total - to_play) as advance:
        started = time.perf_counter()
        folder.begin(manifest, request.cells)
        Crew(request.cells, request.seed, folder, advance).play(chunks, request.jobs)
        write_totals(folder, request.cells)
        folder.finish(manifest)
        return Work(folder.path, to_play, time.perf_counter() - started)
