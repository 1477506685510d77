"""A finished run: its five tables and their summaries."""

import contextlib
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

import polars as pl

from zsim.analysis import (
    course,
    difficulty,
    effects,
    equipment,
    games,
    per_hero,
    pressure,
    rotations,
    scores,
    sides,
)
from zsim.analysis.blocks import read_games
from zsim.content.names import find
from zsim.errors import InputError
from zsim.runner.manifest import CellRecord, Manifest, read_manifest
from zsim.runner.parts import TOTAL_TABLES, TOTALS_PART, game_tables
from zsim.runner.stock import whole_run

CELL_KEYS = {"cell": pl.Int32, "mission": pl.String, "players": pl.Int32, "policy": pl.String}
HEADLINE = ("games", "win_rate", "ci_low", "ci_high", "rating", "mean_rounds", "spawn_pressure")
ROWS_SHOWN = 40
TABLES = ("games", "rounds", "heroes", "zones", "cards")
OF_EVERY_CELL = ("outcomes", "danger", "pressure", "by_hero", "equipment", "unfired_rules")
OF_COMPETITIVE_CELLS = (
    "by_side",
    "by_policy",
    "by_order",
    "moving_first",
    "deciders",
    "vp",
    "vp_by_round",
)


class Results:
    """The results in a folder, as polars frames that are read when first used.

    `played` and `seconds` say what the call that returned them did: both are 0 after `load`.
    """

    def __init__(self, out: str | Path, played: int = 0, seconds: float = 0.0) -> None:
        self.out = Path(out)
        self.played = played
        self.seconds = seconds
        # Later games are left out, so that the frames agree if the run is extended meanwhile.
        self._manifest = read_manifest(self.out)
        self._chunks = whole_run(self.out, self._manifest)
        self._rivals = [cell.cell for cell in self._manifest.cells if cell.sides]
        self._effects: dict[int, tuple[pl.DataFrame, pl.DataFrame]] = {}
        with self._reading():
            self._totals = {
                table: pl.read_parquet(self.out / table / TOTALS_PART, glob=False)
                for table in TOTAL_TABLES
            }

    def __repr__(self) -> str:
        cells = self._manifest.cells
        return (
            f"Results({str(self.out)!r}, cells={len(cells)}, games={sum(c.games for c in cells)})"
        )

    def _repr_html_(self) -> str:
        """In Jupyter, the summary's chief columns."""
        labels = self._manifest.cells[0].labels
        known = [name for name in HEADLINE if self.summary[name].count()]
        with pl.Config(float_precision=3, tbl_rows=ROWS_SHOWN, tbl_hide_column_data_types=True):
            return self.summary.select(
                *CELL_KEYS, *map(pl.selectors.by_name, labels), *known
            )._repr_html_()

    @property
    def answer(self) -> dict[str, Any] | None:
        """What the study that played these games found. None for `run` and `experiment`."""
        return self._manifest.answer

    @property
    def manifest(self) -> dict[str, Any]:
        """The contents of `manifest.json`."""
        return self._manifest.model_dump(mode="json")

    def scan(self, table: str) -> pl.LazyFrame:
        """One of the five tables, unread: for runs too large to hold in memory."""
        table = TABLES[find(table, TABLES, "table")]
        if table in self._totals:
            return self._totals[table].lazy()
        if table not in game_tables(self._manifest.lean):
            remedy = "Play it again in a new folder, with --full."
            raise InputError(f"this run left out the table '{table}'", remedy, (), str(self.out))
        parts = [self.out.absolute() / table / chunk.file_name for chunk in self._chunks]
        return pl.scan_parquet(parts, glob=False)

    @cached_property
    def games(self) -> pl.DataFrame:
        """One row per game."""
        return self._read("games")

    @cached_property
    def rounds(self) -> pl.DataFrame:
        """One row per game and round."""
        return self._read("rounds")

    @cached_property
    def heroes(self) -> pl.DataFrame:
        """One row per game and hero."""
        return self._read("heroes")

    @property
    def zones(self) -> pl.DataFrame:
        """One row per cell and zone."""
        return self._totals["zones"]

    @property
    def cards(self) -> pl.DataFrame:
        """One row per cell and named card, skill or rule."""
        return self._totals["cards"]

    @cached_property
    def summary(self) -> pl.DataFrame:
        """One row per cell: win rate with its 95% interval, length of game and spawn pressure."""
        cells = self._manifest.cells
        rows = [cell.model_dump(include=set(CELL_KEYS)) | cell.labels for cell in cells]
        summary = (
            pl.DataFrame(rows, schema_overrides=CELL_KEYS)
            .join(games.win_rates(self._endings), on="cell")
            .join(pressure.overall(self.pressure), on="cell", how="left")
        )
        if self._rivals:
            summary = summary.join(sides.undecided(self.by_side), on="cell", how="left")
            if not self._scores.is_empty():
                summary = summary.join(scores.swings(self._scores), on="cell", how="left")
        return difficulty.rated(summary.sort("cell"), cells)

    @cached_property
    def difficulty(self) -> pl.DataFrame:
        """One row per mission and player count that both `novice` and `veteran` played."""
        return difficulty.ranges(self.summary, self._manifest.cells)

    @cached_property
    def outcomes(self) -> pl.DataFrame:
        """One row per cell and way of ending, with its share of the games."""
        usual = {cell.cell: sides.usual_outcomes(cell) for cell in self._manifest.cells}
        return games.outcomes(self._endings, usual)

    @cached_property
    def danger(self) -> pl.DataFrame:
        """One row per cell and danger level: the games that reached it, and in what round."""
        return games.danger(self._endings)

    @cached_property
    def survival(self) -> pl.DataFrame:
        """One row per cell and round: the games won, lost, cut off and running as it ends."""
        return course.survival(self._endings)

    @cached_property
    def danger_by_round(self) -> pl.DataFrame:
        """One row per cell and round: the games that played it, by their highest level so far."""
        with self._reading():
            return course.danger_by_round(self.scan("games"))

    @cached_property
    def losses(self) -> pl.DataFrame:
        """The games that were not won, counted by cell, outcome, last round and `fell_in`."""
        with self._reading():
            return course.losses(self.scan("games"))

    def hero_effects(self, cell: int = 0) -> pl.DataFrame:
        """One row per hero: the win rate gained in place of a random absent one.

        It is empty unless the co-operative cell draws its teams, or is one of a set of all teams.
        """
        return self._hero_frames(cell)[0]

    def synergies(self, cell: int = 0) -> pl.DataFrame:
        """Likewise, one row per pair: how much more one hero adds beside the other than apart."""
        return self._hero_frames(cell)[1]

    @cached_property
    def pressure(self) -> pl.DataFrame:
        """One row per co-operative cell and round: spawn pressure, and the games behind it."""
        if self._manifest.lean or len(self._rivals) == len(self._manifest.cells):
            return pressure.by_round(pressure.no_rounds())
        with self._reading():
            rounds = self.scan("rounds")
            if self._rivals:
                rounds = rounds.filter(~pl.col("cell").is_in(self._rivals))
            return pressure.by_round(rounds)

    @cached_property
    def equipment(self) -> pl.DataFrame:
        """One row per cell and kind of equipment: how often a game sees it drawn, used and held."""
        heroes = None if self._manifest.lean else self.scan("heroes")
        with self._reading():
            return equipment.usage(self.cards, self.summary, heroes)

    @cached_property
    def by_hero(self) -> pl.DataFrame:
        """One row per cell and hero: the averages of the games that had that hero."""
        with self._reading():
            is_lean = self._manifest.lean
            return per_hero.averages(per_hero.no_heroes() if is_lean else self.scan("heroes"))

    @cached_property
    def by_side(self) -> pl.DataFrame:
        """One row per competitive cell and side or seat: its policy and its share of the wins."""
        return sides.by_side(self._victories, self._seats)

    @cached_property
    def by_policy(self) -> pl.DataFrame:
        """One row per competitive cell and policy: the share of all of its seats."""
        return sides.by_policy(self.by_side)

    @cached_property
    def by_order(self) -> pl.DataFrame:
        """One row per competitive cell and place in the turn order. Place 1 is the first move."""
        return sides.by_order(self._victories, self._seats)

    @cached_property
    def moving_first(self) -> pl.DataFrame:
        """One row per competitive cell and side: its share of the games that it began."""
        return sides.moving_first(self._victories, self._seats)

    @cached_property
    def pooled(self) -> pl.DataFrame:
        """One row per set of rotated cells and policy: its share over all of them."""
        return rotations.pooled(self._manifest.cells, self._block)

    @cached_property
    def deciders(self) -> pl.DataFrame:
        """One row per Z Wars cell and Super: the share of games that were won with it."""
        return sides.deciders(self._victories)

    @cached_property
    def vp(self) -> pl.DataFrame:
        """One row per Team vs Team cell and side: its average VP, by source."""
        return scores.by_side(self._scores)

    @cached_property
    def vp_by_round(self) -> pl.DataFrame:
        """One row per Team vs Team cell, round and side, over the games that played that round."""
        with self._reading():
            return scores.by_round(pl.LazyFrame() if self._manifest.lean else self.scan("rounds"))

    @property
    def unfired_rules(self) -> pl.DataFrame:
        """One row per cell and special rule that was in play and never applied."""
        idle = (pl.col("kind") == "rule") & (pl.col("drawn") > 0) & (pl.col("used") == 0)
        return self.cards.filter(idle).select("cell", rule="card")

    def to_dict(self) -> dict[str, Any]:
        """Every summary as plain data: what `zsim run --json` prints."""
        manifest = self._manifest
        cells = self.summary.to_dicts()
        labels = {"rules", "lineup", "labels", "origin", "difficulty", "minutes", "reconstructed"}
        lists = (*OF_EVERY_CELL, *OF_COMPETITIVE_CELLS)
        for cell, record in zip(cells, manifest.cells, strict=True):
            cell |= record.model_dump(mode="json", include=labels) | {key: [] for key in lists}
        for key in lists if self._rivals else OF_EVERY_CELL:
            for row in getattr(self, key).to_dicts():
                cells[row.pop("cell")][key].append(row["rule"] if key == "unfired_rules" else row)
        return {
            "out": str(self.out),
            "seconds": self.seconds,
            "played": self.played,
            "title": manifest.title,
            "seed": manifest.seed,
            "precision": manifest.precision,
            "lean": manifest.lean,
            "overrides": list(manifest.overrides),
            "cells": cells,
            "difficulty": self.difficulty.to_dicts(),
            "pooled": self.pooled.to_dicts(),
        }

    @cached_property
    def _endings(self) -> pl.DataFrame:
        with self._reading():
            return games.endings(self.scan("games"))

    @cached_property
    def _victories(self) -> pl.DataFrame:
        with self._reading():
            return sides.victories(self.scan("games"))

    @cached_property
    def _seats(self) -> pl.DataFrame:
        return sides.seats(self._manifest.cells)

    @cached_property
    def _scores(self) -> pl.DataFrame:
        with self._reading():
            return scores.game_sums(self.scan("games"))

    def _hero_frames(self, cell: int) -> tuple[pl.DataFrame, pl.DataFrame]:
        cells = self._manifest.cells
        if cell not in self._effects:
            with self._reading():
                record = self._manifest.cell(cell)
                self._effects[cell] = effects.of_cell(
                    record, cells, self.scan("games"), self._block
                )
        return self._effects[cell]

    def _block(self, cell: CellRecord, numbers: range, columns: Sequence[str]) -> pl.DataFrame:
        parts = [
            (chunk, self.out / "games" / chunk.file_name)
            for chunk in self._chunks
            if chunk.cell == cell.cell and chunk.start < numbers.stop and numbers.start < chunk.stop
        ]
        return read_games(parts, numbers, columns)

    def _read(self, table: str) -> pl.DataFrame:
        with self._reading():
            return self.scan(table).collect()

    @contextlib.contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except (OSError, pl.exceptions.PolarsError) as error:
            cause = f"a table cannot be read ({str(error).splitlines()[0]})"
            remedy = "The folder has changed since it was opened: open it again."
            raise InputError(cause, remedy, origin=str(self.out)) from error


def manifest_of(results: Results) -> Manifest:
    """For zsim's own charts and pages. `Results.manifest` copies every cell's content."""
    return results._manifest
