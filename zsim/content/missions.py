"""Finding a mission, and resolving it for one player count."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path

from zsim.content.adjustments import adjust
from zsim.content.boxes import BUNDLED, Stack, core_boxes, expansions, ruleset_of
from zsim.content.document import BUNDLED_ORIGIN, Document, copied
from zsim.content.editing import apply_overrides
from zsim.content.extent import measured
from zsim.content.finding import is_file
from zsim.content.names import slug, suggest
from zsim.content.overrides import Given, Override, read_overrides
from zsim.content.reading import SPECIAL_RULES, Table, check_format, read_file
from zsim.content.rosters import Roster, read_roster, unbox_enemies
from zsim.errors import InputError

EARLY_KEYS = ("name", "players", "adjust")
"""What must be known before the player count is. No adjustment can change these."""
STORED = "the stored mission"


@dataclass(frozen=True)
class MissionSource:
    """A mission with its boxes and overrides, before a player count is chosen."""

    rules: str
    origin: str
    document: Document = field(repr=False)
    overrides: tuple[Override, ...] = ()
    boxes: Mapping[str, Sequence[str]] = field(default_factory=dict, repr=False)
    core_heroes: tuple[str, ...] = field(default=(), repr=False)
    enemy_boxes: Mapping[str, Sequence[str]] = field(default_factory=dict, repr=False)

    @property
    def name(self) -> str:
        return " ".join(str(self.document.data.get("name")).split())

    @property
    def slug(self) -> str:
        return slug(self.name)

    def changed(self, changes: Sequence[Override]) -> "MissionSource":
        """The same mission with further overrides. No file is read again."""
        for change in changes:
            _refuse_fixed(change)
        document = self.document
        if early := [each for each in changes if each.path[0] in EARLY_KEYS]:
            document = document.copy()
            apply_overrides(document, early)
        late = (each for each in changes if each.path[0] not in EARLY_KEYS)
        return replace(self, document=document, overrides=(*self.overrides, *late))

    def resolve(self, players: int) -> Document:
        """The tables as `players` heroes meet them. Overrides come last, and so win."""
        document = self.document.copy()
        adjust(document, players)
        apply_overrides(document, self.overrides)
        with document.locating():
            measured(document.data)
            unbox_enemies(document.data, self.enemy_boxes)
        return document

    def roster(self) -> Roster:
        """The roster before any adjustment."""
        document = self.document
        changes = [each for each in self.overrides if each.path[0] in ("roster", "shuffle_roster")]
        if changes:
            document = document.copy()
            added = [each for each in self.overrides if each.path[0] == "heroes"]
            apply_overrides(document, [*added, *changes])
        with document.locating():
            return read_roster(document.data, self.boxes)


@contextmanager
def naming(source: MissionSource, among: int) -> Iterator[None]:
    """Say which mission a fault was found in, if it is one of several."""
    try:
        yield
    except InputError as error:
        if among == 1:
            raise
        cause = f'{error.cause} (in {source.name}, under rules = "{source.rules}")'
        shared = (
            "Whatever is asked for must suit every mission: take this one by itself if need be."
        )
        remedy = error.remedy if error.origin == source.origin else f"{error.remedy} {shared}"
        raise InputError(cause, remedy.strip(), error.place, error.origin) from None


def open_mission(ref: str | Path, overrides: Given = ()) -> MissionSource:
    """The mission in a file, or the bundled one of that slug or title."""
    path, origin = find_mission(ref)
    return _stacked(read_file(path, origin), path, origin, read_overrides(overrides))


def open_bundled_boxes(rules: str, overrides: Given = ()) -> MissionSource:
    """The content of a mission that includes every bundled box, and defines nothing."""
    data = {"rules": rules, "include": expansions(rules)}
    return _stacked(
        data, Path("bundled boxes"), f"{BUNDLED_ORIGIN}boxes", read_overrides(overrides)
    )


def _stacked(data: Table, path: Path, origin: str, changes: list[Override]) -> MissionSource:
    data.setdefault("name", path.stem)
    data["rules"] = ruleset_of(data, origin)
    stack = Stack(data["rules"], origin)
    if not origin.startswith(BUNDLED_ORIGIN):
        stack.document.folder = path.parent
    stack.add_mission(data, path, origin)
    for change in changes:
        if change.path == ("include",):
            stack.add_includes(change.value, Path(), change.origin)
    source = MissionSource(
        data["rules"], origin, stack.document, (), stack.boxes, stack.core_heroes, stack.enemy_boxes
    )
    return source.changed([each for each in changes if each.path != ("include",)])


def _refuse_fixed(change: Override) -> None:
    root, *rest = change.path
    ruleset = root == SPECIAL_RULES and not rest and isinstance(change.value, str)
    if root == "format" or ruleset:
        cause = "a file's format and ruleset cannot be overridden"
        raise InputError(cause, "Edit the file.", (), change.origin)
    if root == "include":
        cause = "the boxes that a mission includes can only be added to"
        raise InputError(cause, "Write --set include=my-box.toml.", (), change.origin)


def _bundled_paths() -> list[Path]:
    return [path for ruleset in core_boxes() for path in sorted((BUNDLED / ruleset).glob("*.toml"))]


def bundled_names() -> dict[str, Path]:
    """The bundled missions' files, under their own names and the slugs of their titles."""
    paths = _bundled_paths()
    titled = {slug(read_file(path, str(path))["name"]): path for path in paths}
    return {path.stem: path for path in paths} | titled


def find_mission(ref: str | Path) -> tuple[Path, str]:
    """The mission's file, and what errors call it."""
    typed = str(ref)
    if is_file(Path(ref)):
        return Path(ref), typed
    bundled = {path.stem: path for path in _bundled_paths()}
    if slug(typed) not in bundled:
        bundled = bundled_names()
    if slug(typed) in bundled and Path(ref).name == typed:
        path = bundled[slug(typed)]
        return path, f"{BUNDLED_ORIGIN}mission {path.stem}"
    if is_file(Path(f"{typed}.toml")):
        return Path(f"{typed}.toml"), f"{typed}.toml"
    if typed.casefold().endswith(".toml") or Path(ref).name != typed:
        raise InputError("there is no such mission file", _nearby(Path(ref)), (), typed or "''")
    cause = f"unknown mission '{typed}'"
    raise InputError(cause, f"{suggest(typed, bundled)} For a mission of your own, give its path.")


def _nearby(path: Path) -> str:
    try:
        files = [str(file) for file in sorted(path.parent.glob("*.toml"))]
    except OSError:
        files = []
    return suggest(str(path), files) if files else "Check its path."


def bundled_missions() -> list[MissionSource]:
    return [open_mission(path) for path in _bundled_paths()]


def stored_mission(content: Table) -> MissionSource:
    """The mission that a run stored. It takes nothing from the bundled boxes, which may change."""
    check_format(content, STORED)
    document = Document(copied(content), {(): STORED})
    return MissionSource(ruleset_of(content, STORED), STORED, document)
