"""One run's account of its cells and games: whatever its folder lacks is played, and no more.

A study asks for games as it goes. To resume one is to start it again: it asks for the same games,
and finds them stored.
"""

import contextlib
import time
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path, PurePosixPath
from typing import Any

from numpy.typing import NDArray

import zsim
from zsim.errors import InputError
from zsim.runner.cells import Cell
from zsim.runner.crew import Crew, Job, Threads, compile_cells
from zsim.runner.folder import Folder, default_folder
from zsim.runner.manifest import FORMAT, Manifest
from zsim.runner.parquet import read_footer
from zsim.runner.parts import Chunk, check_games, largest_chunk, missing
from zsim.runner.progress import Meter
from zsim.runner.stock import faulty_totals, take_stock
from zsim.runner.stored import policy_copies, record_of
from zsim.runner.terms import Study, Terms
from zsim.runner.totals import stage_totals, summed
from zsim.text import counted


class Ledger(contextlib.ExitStack):
    """The `opening` cells identify the run. The folder is left alone until something is missing."""

    def __init__(self, study: Study, opening: Sequence[Cell], terms: Terms) -> None:
        super().__init__()
        self.played = 0
        self.seconds = 0.0
        """From the first game to the last table, and so without start-up."""
        self._terms = terms = terms.suited_to(each for cell in opening for each in cell.policies)
        check_games(terms.effort.games, [cell.default_games for cell in opening])
        self._base = opening[0].variant if study.question else None
        self._numbers = {cell: number for number, cell in enumerate(opening)}
        self._cells = list(opening)
        self._records = [
            record_of(cell, n, self._base if n else None) for n, cell in enumerate(opening)
        ]
        self._manifest = self._describe(study)
        self.folder = default_folder(self._manifest) if terms.out is None else Folder(terms.out)
        self._stored = self._resume()
        self._chunks, self._faulty = take_stock(self.folder.path, self._manifest)
        self._at_work: tuple[Crew, Meter, float] | None = None
        self.effort = terms.effort
        """What was asked for, or more if the folder holds more: no game is thrown away."""
        if self._stored and (self._stored.finished or study.question is not None):
            self._refuse_less_than(self._stored)
            self.effort = self.effort.covering(self._stored.effort)

    def reached(self, cell: Cell) -> int:
        """How many games the cell has when any gaps between its stored chunks are filled."""
        chunks = self._chunks.get(self._numbers[cell])
        return chunks[-1].stop - cell.first_game if chunks else 0

    def number(self, cell: Cell) -> int:
        return self._numbers[cell]

    def parts(self, cell: Cell, games: range) -> list[tuple[Chunk, Path]]:
        """The parts of the `games` table that hold any of these game numbers."""
        return [
            (chunk, self.folder.part("games", chunk))
            for chunk in self._chunks[self._numbers[cell]]
            if chunk.start < games.stop and games.start < chunk.stop
        ]

    def totals(self, cell: Cell) -> dict[str, dict[str, NDArray[Any]]]:
        return summed(self.folder, self._chunks[self._numbers[cell]])

    def play(self, wanted: Mapping[Cell, int]) -> None:
        """See that each cell has at least so many games. New cells are numbered in this order."""
        self._admit(cell for cell in wanted if cell not in self._numbers)
        for cell, games in wanted.items():
            record = self._records[self._numbers[cell]]
            record.games = max(record.games, games)
        ranges = {n: self._records[n].numbers for n in map(self._numbers.__getitem__, wanted)}
        if not missing(self._chunks, ranges):
            return
        crew, meter, _ = self._begin()
        sizes = {self._numbers[cell]: largest_chunk(cell.default_games) for cell in wanted}
        chunks = [
            piece
            for chunk in missing(self._chunks, ranges)
            for piece in chunk.cut(sizes[chunk.cell])
        ]
        # A cell's small chunks come last, so that the threads finish together.
        chunks.sort(key=lambda chunk: (chunk.cell, -chunk.games))
        games = sum(chunk.games for chunk in chunks)
        meter.expect(games)
        crew.play(
            [Job(c, self._cells[c.cell], self._records[c.cell]) for c in chunks], meter.advance
        )
        self.played += games
        for chunk in chunks:
            self._chunks.setdefault(chunk.cell, []).append(chunk)
        for number in ranges:
            self._chunks[number].sort()

    def finish(self, answer: dict[str, Any] | None = None) -> None:
        """Make the folder whole, and keep the study's answer in it."""
        if surplus := self._surplus():
            self._begin()
            self._discard(surplus)
        self.play({cell: self.reached(cell) for cell in self._cells})
        manifest = self._manifest.model_copy(
            update={"finished": True, "answer": answer, "cells": tuple(self._records)}
        ).with_effort(self.effort)
        if self._at_work is None and self._holds(manifest):
            self._terms.progress.notice(
                f"{self.folder.path} already holds this run, with "
                f"{counted(sum(record.games for record in self._records), 'game')}. "
                "Nothing was played; these are its results."
            )
            return
        *_, started = self._begin()
        stage_totals(self.folder, self._cells, self._chunks)
        self.folder.finish(manifest)
        self.seconds = time.perf_counter() - started

    def _describe(self, study: Study) -> Manifest:
        terms = self._terms
        manifest = Manifest(
            format=FORMAT,
            zsim_version=zsim.__version__,
            study=study.name,
            command=terms.command,
            title=study.title,
            question=dict(study.question or {}),
            seed=terms.seed,
            games=terms.effort.games,
            precision=terms.effort.precision,
            lean=terms.lean,
            finished=False,
            overrides=tuple(study.overrides),
            opening_cells=len(self._records),
            cells=tuple(self._records),
        )
        return manifest.as_stored().fingerprinted()

    def _resume(self) -> Manifest | None:
        """The folder's parts are sealed with its own fingerprint, however that was worked out."""
        stored = self.folder.resumed(self._manifest)
        if stored:
            self._manifest = self._manifest.model_copy(update={"fingerprint": stored.fingerprint})
        return stored

    def _refuse_less_than(self, stored: Manifest) -> None:
        """To stop a study short would discard games, and to finish it is not what was asked."""
        asked, begun = self._terms.effort, stored.effort
        if asked.precision is None:
            less, option = asked.games < begun.games, f"--games {begun.games}"
        else:
            less = asked.precision > (begun.precision or 1)
            option = f"--precision {begun.precision}"
        if less and not stored.finished:
            cause = f"this folder holds a larger, unfinished run, with {option}"
            remedy = "Give that to finish it, or give --out another folder."
            raise InputError(cause, remedy, origin=str(self.folder.path))

    def _holds(self, manifest: Manifest) -> bool:
        stored = self._stored
        return (
            stored is not None
            and stored.finished
            and (stored.effort, stored.answer) == (manifest.effort, manifest.as_stored().answer)
            and [cell.games for cell in stored.cells] == [cell.games for cell in manifest.cells]
            and not faulty_totals(self.folder.path, stored)
        )

    def _begin(self) -> tuple[Crew, Meter, float]:
        """Claim the folder. Whatever can go wrong before the first game does so before that."""
        if self._at_work is None:
            terms, manifest = self._terms, self._manifest
            crew = self._hire(manifest)
            self.enter_context(self.folder.locked())
            self._resume()  # another run may have taken the folder meanwhile
            copies = {at: file for c in self._cells for at, file in policy_copies(c).items()}
            self._take_over(self._manifest.with_effort(self.effort), copies)
            self._at_work = crew, self.enter_context(terms.progress.bar()), time.perf_counter()
            self._discard(self._strangers(range(manifest.opening_cells, len(self._cells))))
        return self._at_work

    def _take_over(self, manifest: Manifest, copies: Mapping[PurePosixPath, Path]) -> None:
        notice = self._terms.progress.notice
        if damaged := [part for part in self._faulty if part.exists()]:
            found = counted(len(damaged), "damaged part")
            notice(f"Found {found}, such as {damaged[0]}. Those games are played again.")
        stock = self.folder.begin(manifest, copies)
        self._chunks = stock.chunks
        if held := sum(chunk.games for chunk in stock.every_chunk):
            notice(f"{self.folder.path} holds {held:,} games; going on.")

    def _hire(self, manifest: Manifest) -> Crew:
        terms = self._terms
        if terms.cluster is None:
            compile_cells(self._cells, terms.progress)
            return Threads(self.folder, manifest, terms.jobs)
        from zsim.runner.cluster import Cluster, connected

        client = self.enter_context(connected(terms.cluster))
        return Cluster(client, self.folder, manifest, terms.progress)

    def _admit(self, cells: Iterable[Cell]) -> None:
        known = len(self._cells)
        for cell in cells:
            self._numbers[cell] = len(self._cells)
            self._records.append(record_of(cell, len(self._cells), self._base))
            self._cells.append(cell)
        if strangers := self._strangers(range(known, len(self._cells))):
            self._begin()
            self._discard(strangers)

    def _strangers(self, numbers: Iterable[int]) -> set[Chunk]:
        """With more games a study may decide otherwise, and give a cell's number to another."""
        return {
            chunk
            for number in numbers
            for chunk in self._chunks.get(number, ())
            if read_footer(self.folder.part("games", chunk)).fingerprint
            != self._records[number].fingerprint()
        }

    def _surplus(self) -> set[Chunk]:
        """The games that only such an earlier decision asked for."""
        return {
            chunk
            for number, chunks in self._chunks.items()
            for chunk in (chunks if number >= self._manifest.opening_cells else ())
            if number >= len(self._records) or chunk.stop > self._records[number].numbers.stop
        }

    def _discard(self, unwanted: set[Chunk]) -> None:
        self.folder.discard(unwanted)
        for number in {chunk.cell for chunk in unwanted}:
            held = self._chunks.get(number, ())
            self._chunks[number] = [chunk for chunk in held if chunk not in unwanted]
