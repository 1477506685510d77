"""`manifest.json`: what a results folder holds, and all that is needed to play it again."""

from pathlib import Path
from typing import Any

from pydantic import BaseModel, ValidationError

from zsim.errors import InputError

FORMAT = 1
FILE_NAME = "manifest.json"


class CellRecord(BaseModel):
    cell: int
    mission: str
    rules: str
    players: int
    lineup: tuple[str, ...] | None
    """None if each game draws its own."""
    policy: str
    policy_fingerprint: str
    policy_file: str | None
    """A user's policy, as a path inside the folder."""
    rules_fingerprint: str
    origin: str
    difficulty: str | None
    reconstructed: tuple[str, ...]
    content: dict[str, Any]

    def identity(self) -> dict[str, object]:
        """All that decides the cell's rows, but for the seed, under the names that users know."""
        return {
            "mission": self.mission,
            "player count": self.players,
            "lineup": self.lineup,
            "policy": self.policy,
            "mission content": self.content,
            "version of the policy": self.policy_fingerprint,
            "version of the rules": self.rules_fingerprint,
        }


class Manifest(BaseModel):
    format: int
    zsim_version: str
    seed: int
    games: int
    """In each cell, once the run is finished."""
    finished: bool
    overrides: tuple[str, ...]
    cells: tuple[CellRecord, ...]

    def difference(self, other: "Manifest") -> str | None:
        """The first thing that makes `other` a different run. More games do not."""
        if self.seed != other.seed:
            return "seed"
        if len(self.cells) != len(other.cells):
            return "set of missions, player counts or policies"
        for mine, theirs in zip(self.cells, other.cells, strict=True):
            for what, value in mine.identity().items():
                if value != theirs.identity()[what]:
                    return what
        return None


class _Versioned(BaseModel):
    format: int
    zsim_version: str


def read_manifest(folder: Path) -> Manifest:
    remedy = "Give the folder that `zsim run` named"
    try:
        text = (folder / FILE_NAME).read_bytes()
        written = _Versioned.model_validate_json(text)
        if written.format == FORMAT:
            return Manifest.model_validate_json(text)
    except OSError as error:
        cause = f"no results here ({FILE_NAME}: {error.strerror})"
        raise InputError(cause, f"{remedy}.", origin=str(folder)) from None
    except ValidationError:
        cause = f"its {FILE_NAME} is damaged, or is not zsim's"
        raise InputError(cause, f"{remedy}, or start a new one.", origin=str(folder)) from None
    raise InputError(
        f"these results are in format {written.format}, and this zsim reads format {FORMAT}",
        f"Use zsim {written.zsim_version}, which wrote them.",
        origin=str(folder),
    )
