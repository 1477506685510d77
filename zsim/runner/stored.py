"""A cell as the manifest records it, and the cell that such a record gives back."""

from collections.abc import Mapping, Sequence
from pathlib import Path, PurePosixPath

from zsim.content.missions import stored_mission
from zsim.errors import InputError
from zsim.policy.loading import load_code, load_policy
from zsim.policy.settings import adjusted
from zsim.policy.texts import SIDE_SEPARATOR
from zsim.rulesets.policy import Policy
from zsim.runner.cells import Cell, Variant
from zsim.runner.manifest import CellRecord, Settings, SideRecord
from zsim.runner.seating import Seating

POLICY_FOLDER = "policies"


def policy_copies(cell: Cell) -> Mapping[PurePosixPath, Path]:
    """Where a results folder keeps each file of a user's policies."""
    return {at: file for policy in cell.policies for at, file in _copies(policy).items()}


def record_of(cell: Cell, number: int, base: Variant | None = None) -> CellRecord:
    """Its entry in the manifest. Given a `base`, only the content that differs is kept."""
    variant = cell.variant
    patch = None if base is None else variant.patch_from(base)
    return CellRecord(
        cell=number,
        mission=variant.name,
        rules=variant.source.rules,
        players=variant.players,
        lineup=variant.lineup,
        regulars=cell.regulars,
        first_game=cell.first_game,
        labels=dict(cell.labels),
        policy=cell.seating.name,
        policy_fingerprint=cell.seating.fingerprint,
        policy_file=_main_copy(cell.policies[0]),
        settings=_settings(cell.policies[0]),
        sides=tuple(
            SideRecord(
                side=side,
                policy=policy.name,
                policy_file=_main_copy(policy),
                settings=_settings(policy),
            )
            for side, policy in zip(variant.sides, cell.policies, strict=False)
        ),
        rules_fingerprint=variant.fingerprint,
        origin=variant.source.origin,
        difficulty=variant.difficulty,
        minutes=variant.minutes,
        reconstructed=variant.reconstructed if patch is None else (),
        content=variant.content if patch is None else patch,
        content_is_patch=patch is not None,
    )


def _copies(policy: Policy) -> dict[PurePosixPath, Path]:
    home = PurePosixPath(POLICY_FOLDER, (policy.base or policy).fingerprint)
    return {home / file.name: file for file in policy.files}


def _main_copy(policy: Policy) -> str | None:
    return next(map(str, _copies(policy)), None)


def _settings(policy: Policy) -> Settings | None:
    if policy.base is None:
        return None
    own = policy.base.named_weights
    changed = {name: value for name, value in policy.named_weights.items() if value != own[name]}
    return Settings(base=policy.base.name, weights=changed, mistakes=policy.mistakes)


def stored_cell(record: CellRecord, seating: Seating) -> Cell:
    """A cell built again from its record alone, which holds its content in full."""
    variant = Variant(stored_mission(record.content), record.players, record.lineup)
    return Cell(variant, seating, record.labels, record.regulars, record.first_game)


def stored_seating(record: CellRecord, folder: Path) -> Seating:
    """A cell's policies: bundled ones, or the copies of a user's that `folder` keeps."""
    # The sides that the last policy filled were not named.
    count = len(record.policy_fingerprint.split(SIDE_SEPARATOR))
    named: Sequence[CellRecord | SideRecord] = record.sides[:count] or [record]
    return Seating(tuple(_stored_policy(record.rules, each, folder) for each in named))


def _stored_policy(rules: str, record: CellRecord | SideRecord, folder: Path) -> Policy:
    settings = record.settings
    if record.policy_file is None:
        policy = load_policy(rules, settings.base if settings else record.policy)
    else:
        policy = _stored_code(rules, record.policy_file, folder)
    if settings is None:
        return policy
    for name in settings.weights.keys() - policy.weight_names:
        cause = f"its policy sets the weight `{name}`, which '{policy.name}' no longer has"
        raise InputError(cause, "Play the run again in a new folder.", origin=str(folder))
    return adjusted(policy, record.policy, settings.weights, settings.mistakes)


def _stored_code(rules: str, place: str, folder: Path) -> Policy:
    file = (folder / place).resolve()
    if not file.is_relative_to(folder.resolve() / POLICY_FOLDER) or not file.is_file():
        cause = f"its copy of the policy, {place}, is missing"
        raise InputError(cause, "Play the run again in a new folder.", origin=str(folder))
    return load_code(rules, file, str(file))
