"""What a study can turn in Z Wars: the cards to blank and the numbers to nudge."""

from zsim.content.paths import Number, grade_at, numbers_in, path_to
from zsim.kernel.native.records import members
from zsim.rulesets.protocol import Blankable
from zsim.rulesets.zwars.packing import STAT_KEYS
from zsim.rulesets.zwars.prepare import Prepared

LABELS = ("format", "minutes", "players")
LASTING_LOSS = ("settings", "tracker", "lasting_loss")


def cards(prepared: Prepared) -> list[Blankable]:
    content, scenario = prepared.content, prepared.scenario
    return [
        Blankable(
            entry.name,
            entry.kind,
            entry.owner,
            paths=(f"{path_to(content, entry.place)}.blank",),
            copies=entry.copies,
            reconstructed=grade_at(content, entry.place) == "reconstructed",
            wanted=scenario.supers_to_win > 0 and number in members(scenario.winning),
        )
        for number, entry in enumerate(prepared.entries)
        if entry.copies and (entry.effects or any(getattr(entry.modify, k) for k in STAT_KEYS))
    ]


def numbers(prepared: Prepared) -> list[Number]:
    content, flag = prepared.content, prepared.mission.settings.tracker.lasting_loss
    reading = Number(path_to(content, LASTING_LOSS), flag, grade_at(content, LASTING_LOSS), None)
    return [*numbers_in(content, prepared.idle, LABELS), reading]
