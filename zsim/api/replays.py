"""Playing one stored game again, to see what happened in it."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import polars as pl

from zsim.analysis import picks
from zsim.api.options import MAX_GAMES, whole_number
from zsim.errors import InputError
from zsim.files import destination, save
from zsim.pages.viewer.page import viewer_page
from zsim.rulesets.protocol import Column, Labels, Nullable
from zsim.runner.crew import compile_cells
from zsim.runner.manifest import Manifest, read_manifest
from zsim.runner.parts import Chunk, game_tables
from zsim.runner.progress import Progress
from zsim.runner.stock import lacking, own_chunks, take_stock, unfinished, whole_run
from zsim.runner.stored import stored_cell, stored_seating

EVENT_KEYS = ("round", "kind", "text", "depth")
MOST_CELLS_NAMED = 10


def replay(
    results: str | Path,
    game: int | None = None,
    cell: int = 0,
    *,
    find: str | None = None,
    out: str | Path | None = None,
    quiet: bool = False,
) -> dict[str, Any]:
    """Play a game of the run in the folder `results` again, from the content and policy kept there.

    Give the `game`'s number, or `find` one: "worst", "median", "best", an outcome or a winner.
    `out` names an HTML file to write, in which to step through it.

    Gives its row of `games`, with `events`, the `boards` at the start of each round, `last_board`
    and `legend`. Raises `InputError` if it does not come out as its stored rows say.
    """
    file = None if out is None else destination(out, [".html"])
    folder = Path(results).expanduser()
    manifest = read_manifest(folder)
    record = manifest.cells[whole_number(cell, "--cell", 0, len(manifest.cells) - 1)]
    game = _chosen(folder, manifest, record.cell, game, find)
    stored = _stored_rows(folder, manifest, record.cell, game)
    rebuilt = stored_cell(record.in_full(manifest.cells[0]), stored_seating(record, folder))
    compile_cells([rebuilt], Progress(quiet))

    _, tables = rebuilt.recorder(manifest.seed).play(game, 1)
    for table, rows in stored.items():
        again = {name: _values(column) for name, column in tables[table].items()}
        _refuse_unless_same(folder, table, rows, again)
    story = rebuilt.narrate(manifest.seed, game, filmed=file is not None)
    watched = {name: [value] for name, value in story.row.items()}
    _refuse_unless_same(folder, "games", stored["games"], watched)
    told = {
        **{name: values[0] for name, values in stored["games"].items()},
        "rules": record.rules,
        "sides": [each.model_dump(include={"side", "policy"}) for each in record.sides],
        "seed": manifest.seed,
        "events": [{key: getattr(event, key) for key in EVENT_KEYS} for event in story.events],
        "boards": [{"round": number, "board": board} for number, board in story.boards.items()],
        "last_board": story.last_board,
        "legend": story.legend,
        "out": file and str(file),
    }
    if file:
        save(file, viewer_page(told, rebuilt.variant.ruleset.setup(rebuilt.prepared), story.frames))
    return told


def _chosen(folder: Path, manifest: Manifest, cell: int, game: int | None, find: str | None) -> int:
    if (game is None) == (find is None):
        cause = "no game was chosen" if game is None else "--game and --find each choose a game"
        raise InputError(cause, "Give one of them: --game 0, say, or --find median.")
    if find is None:
        return whole_number(game, "--game", 0, 2 * MAX_GAMES)
    # The median of a finished run's games is not that of those which are left.
    chunks = (
        whole_run(folder, manifest)
        if manifest.finished
        else take_stock(folder, manifest).every_chunk
    )
    own = [chunk for chunk in chunks if chunk.cell == cell]
    if not own:
        raise unfinished(folder, manifest)
    alike = _groups(folder, own)
    found = picks.find(alike, str(find))
    if found is None:
        everywhere = _groups(folder, chunks)
        others = picks.ending_so(everywhere, str(find))["cell"].unique().sort().to_list()
        cause = f"no game of cell {cell} ended as '{find}'"
        raise InputError(cause, _what_can_be_found(alike, others), origin="--find")
    return found


def _groups(folder: Path, chunks: Sequence[Chunk]) -> pl.DataFrame:
    parts = [folder.absolute() / "games" / chunk.file_name for chunk in chunks]
    return picks.groups(pl.scan_parquet(parts, glob=False))


def _what_can_be_found(alike: pl.DataFrame, other_cells: Sequence[int]) -> str:
    def listed(column: str) -> str:
        return ", ".join(f"{name} ({n:,})" for name, n in picks.counts(alike, column).items())

    remedy = f"Its outcomes are {listed('outcome')}"
    if winners := listed("winner"):
        remedy += f", and its winners {winners}"
    remedy += f". Give one of those, or one of {', '.join(picks.RANKS)}."
    if other_cells:
        named = ", ".join(map(str, other_cells[:MOST_CELLS_NAMED]))
        more = len(other_cells) - MOST_CELLS_NAMED
        remedy += f" There is such a game in --cell {named}{f' and {more:,} more' * (more > 0)}."
    return remedy


def _stored_rows(
    folder: Path, manifest: Manifest, cell: int, game: int
) -> dict[str, dict[str, list[Any]]]:
    name = _chunk_with(folder, manifest, cell, game).file_name
    return {
        table: pl.read_parquet(folder.absolute() / table / name, glob=False)
        .filter(game=game)
        .to_dict(as_series=False)
        for table in game_tables(manifest.lean)
    }


def _chunk_with(folder: Path, manifest: Manifest, cell: int, game: int) -> Chunk:
    stock = take_stock(folder, manifest)
    chunks = [chunk for chunk in own_chunks(stock, manifest) if chunk.cell == cell]
    for chunk in chunks:
        if chunk.start <= game < chunk.stop:
            return chunk
    if not manifest.finished:
        raise unfinished(folder, manifest)
    numbers = manifest.cells[cell].numbers
    if game in numbers:
        raise lacking(folder, manifest, stock, Chunk(cell, game, game + 1))
    remedy = f"Its games run from {numbers.start} to {numbers.stop - 1}."
    raise InputError(f"cell {cell} has no game {game}", remedy, origin=str(folder))


def _values(column: Column) -> list[Any]:
    if isinstance(column, Labels):
        known = [True] * len(column.codes) if column.known is None else column.known
        pairs = zip(column.codes.tolist(), known, strict=True)
        return [column.names[code] if is_known else None for code, is_known in pairs]
    if isinstance(column, Nullable):
        pairs = zip(column.values.tolist(), column.known, strict=True)
        return [value if known else None for value, known in pairs]
    return list(column.tolist())


def _refuse_unless_same(
    folder: Path, table: str, stored: Mapping[str, list[Any]], again: Mapping[str, list[Any]]
) -> None:
    """A column that zsim has gained since the run says nothing either way."""
    for name, values in again.items():
        if stored.get(name, values) != values:
            raise InputError(
                f"the game does not play out as it is stored: {table}.{name} was "
                f"{stored[name]} and is now {values}",
                "zsim or the policy has changed since the run. Play the run again in a new "
                "folder, and replay from there.",
                origin=str(folder),
            )
