from pathlib import Path

from tests.compatibility.interface import interface

RELEASED = Path(__file__).with_name("interface.txt")


def test_nothing_that_was_released_is_gone_or_changed():
    today, lost = interface(), {}
    for line in RELEASED.read_text(encoding="utf-8").splitlines():
        name, _, words = line.partition(":")
        if name not in today or not today[name].issuperset(words.split()):
            lost[name] = set(words.split()) - today.get(name, set())
    assert lost == {}
