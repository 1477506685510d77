"""`manifest.json`: what a results folder holds, and all that is needed to play it again."""

import hashlib
import json
import shlex
from pathlib import Path
from typing import Any, TypeAlias

from pydantic import BaseModel, Field

from zsim.content.patches import patched
from zsim.errors import InputError
from zsim.runner.effort import FIRST_LOOK, Effort
from zsim.runner.parts import unreadable

FORMAT = 1
FILE_NAME = "manifest.json"
UNCHECKED = ("checksum", "zsim_version")

Label: TypeAlias = bool | int | float | str


class Settings(BaseModel):
    """What a style, a weights file or `+key=value` made of a policy."""

    base: str
    """The name of the policy whose code plays."""
    weights: dict[str, float]
    """Those that differ from its own."""
    mistakes: float


class SideRecord(BaseModel):
    side: str
    policy: str
    policy_file: str | None
    """A user's policy, as a path inside the folder."""
    settings: Settings | None = None


class CellRecord(BaseModel):
    cell: int
    mission: str
    rules: str
    players: int
    lineup: tuple[str, ...] | None
    """None if each game draws its own. Of two teams, it may hold one and leave the other drawn."""
    regulars: tuple[str, ...]
    """The heroes who are in every drawn lineup."""
    first_game: int
    games: int = 0
    """Once the run is finished."""
    labels: dict[str, Label]
    """Further columns of its rows in `games`."""
    policy: str
    policy_fingerprint: str
    policy_file: str | None
    """A user's policy, as a path inside the folder. The first side's, if there are sides."""
    settings: Settings | None = None
    """Likewise the first side's."""
    sides: tuple[SideRecord, ...] = ()
    """Those who compete. Empty in a co-operative game."""
    rules_fingerprint: str
    origin: str
    difficulty: str | None
    minutes: int | None
    reconstructed: tuple[str, ...]
    content: dict[str, Any]
    content_is_patch: bool = False
    """Whether `content` holds only what differs from cell 0's."""

    @property
    def numbers(self) -> range:
        return range(self.first_game, self.first_game + self.games)

    @property
    def policy_names(self) -> tuple[str, ...]:
        """One for each side, or one for a co-operative team."""
        return tuple(each.policy for each in self.sides) or (self.policy,)

    def identity(self) -> dict[str, object]:
        """All that decides the cell's rows, but for the seed, under the names that users know."""
        return {
            "mission": self.mission,
            "player count": self.players,
            "lineup": (self.lineup, self.regulars),
            "policy": self.policy,
            "mission content": self.content,
            "set of varied values": self.labels,
            "range of games": self.first_game,
            "version of the policy": self.policy_fingerprint,
            "version of the rules": self.rules_fingerprint,
        }

    def fingerprint(self) -> str:
        return hashlib.sha256(json.dumps(self.identity(), sort_keys=True).encode()).hexdigest()

    def in_full(self, first: "CellRecord") -> "CellRecord":
        """The record with all of its content, given cell 0's."""
        if not self.content_is_patch:
            return self
        content = patched(first.content, self.content)
        return self.model_copy(update={"content": content, "content_is_patch": False})


class Manifest(BaseModel):
    format: int
    zsim_version: str
    checksum: str = ""
    """Of the rest of the file, as it was read."""
    fingerprint: str = ""
    """Of the run, which each of its parts is sealed with. It stays if the run is extended."""
    study: str
    """The command that plays it."""
    command: tuple[str, ...] = ()
    """That command in full, but for `zsim` and the options that give the number of games."""
    title: str
    question: dict[str, Any]
    """The options of that command which decide what is played after the opening cells."""
    seed: int
    games: int
    precision: float | None
    lean: bool
    finished: bool
    overrides: tuple[str, ...]
    opening_cells: int
    """How many cells were known before play. An unfinished run lists no others."""
    answer: dict[str, Any] | None = None
    cells: tuple[CellRecord, ...] = Field(min_length=1)

    @property
    def effort(self) -> Effort:
        return Effort(self.games, self.precision)

    def cell(self, number: int) -> CellRecord:
        is_whole = hasattr(number, "__index__") and not isinstance(number, bool)
        if not is_whole or number not in range(len(self.cells)):
            remedy = f"Its cells run from 0 to {len(self.cells) - 1}."
            raise InputError(f"this run has no cell {number!r}", remedy, origin="--cell")
        return self.cells[number]

    def with_effort(self, effort: Effort) -> "Manifest":
        return self.model_copy(update={"games": effort.games, "precision": effort.precision})

    def as_stored(self) -> "Manifest":
        """With only what JSON gives back, so that it can be compared with a stored one."""
        return Manifest.model_validate_json(self.model_dump_json())

    def as_text(self) -> str:
        checksum = _checksum(json.loads(self.model_dump_json()))
        return self.model_copy(update={"checksum": checksum}).model_dump_json(indent=1)

    def commands(self, folder: str) -> list[str]:
        """Those that play it: two, if to a number of games and then on to a precision."""
        efforts = []
        if self.precision is None or self.games > FIRST_LOOK:
            efforts.append(("--games", str(self.games)))
        if self.precision is not None:
            efforts.append(("--precision", f"{100 * self.precision:g}%"))
        lines = [["zsim", *self.command, *effort, "--out", folder] for effort in efforts]
        return list(map(shlex.join, lines)) if self.command else []

    def fingerprinted(self) -> "Manifest":
        identity = json.dumps([self.identity(), *(cell.fingerprint() for cell in self.cells)])
        return self.model_copy(
            update={"fingerprint": hashlib.sha256(identity.encode()).hexdigest()}
        )

    def identity(self) -> dict[str, object]:
        """All that makes it this run and no other, but for its cells. More games do not."""
        return {
            "command": self.study,
            "seed": self.seed,
            **{f"--{option}": value for option, value in self.question.items()},
            "set of missions, player counts or policies": self.opening_cells,
            "choice of --lean or --full": self.lean,
        }

    def difference(self, other: "Manifest") -> str | None:
        """The first thing that makes `other` a different run."""
        opening = zip(self.cells[: self.opening_cells], other.cells, strict=False)
        pairs = [(mine.identity(), theirs.identity()) for mine, theirs in opening]
        for held, wanted in ((self.identity(), other.identity()), *pairs):
            for what, value in held.items():
                if value != wanted.get(what):
                    return what
        return None


class NoManifestError(InputError):
    """It is missing or damaged, and so does not say which run the folder holds."""


class _Versioned(BaseModel):
    """All that a later format must keep."""

    format: int
    zsim_version: str = "unknown"


def read_manifest(folder: Path) -> Manifest:
    try:
        content = (folder / FILE_NAME).read_bytes()
    except PermissionError as error:
        raise unreadable(folder / FILE_NAME, error) from None
    except OSError as error:
        raise _no_manifest(folder, f"no results here ({FILE_NAME}: {error.strerror})") from None
    try:
        data = json.loads(content)
        written = _Versioned.model_validate(data)
        if written.format == FORMAT and data.get("checksum") == _checksum(data):
            return Manifest.model_validate(data)
    except (ValueError, RecursionError):  # pydantic's errors are among the first
        written = None
    if written and written.format > FORMAT:
        raise InputError(
            f"these results are in format {written.format}, and this zsim reads format {FORMAT}",
            f"Update zsim: they were written by version {written.zsim_version}.",
            origin=str(folder),
        )
    raise _no_manifest(folder, f"its {FILE_NAME} is damaged or edited, or is not zsim's")


def _no_manifest(folder: Path, cause: str) -> NoManifestError:
    remedy = "Give the folder that zsim named."
    if (folder / "games").is_dir():
        remedy = (
            "Give the command that started the run again, with this folder as --out: "
            "it keeps the games, and mends the manifest."
        )
    return NoManifestError(cause, remedy, origin=str(folder))


def _checksum(data: dict[str, Any]) -> str:
    """Of the values, so that other line ends or indentation do no harm."""
    checked = {key: value for key, value in data.items() if key not in UNCHECKED}
    return hashlib.sha256(json.dumps(checked).encode()).hexdigest()
