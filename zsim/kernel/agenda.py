"""The stack of pending work. Tasks never call each other: they push frames."""

from zsim.kernel.layout import MAX_FRAMES, Agenda, Frame
from zsim.kernel.native.functions import compiled
from zsim.kernel.native.memory import clear


@compiled
def push(agenda: Agenda, task: int, seat: int, zone: int, subject: int, amount: int) -> Frame:
    """Plan a task, to be done before all that is already planned.

    A full agenda gives its spare frame and says so, and the game must end. The task that is
    running keeps its own frame, which it may yet read.
    """
    frame = agenda.frames[agenda.depth]
    if agenda.depth == MAX_FRAMES:
        agenda.overflowed = True
    else:
        agenda.depth += 1
    clear(frame)
    frame.task = task
    frame.seat = seat
    frame.zone = zone
    frame.subject = subject
    frame.amount = amount
    return frame


@compiled
def top(agenda: Agenda) -> Frame:
    return agenda.frames[agenda.depth - 1]


@compiled
def pop(agenda: Agenda) -> None:
    """Finish the top task. Its frame is zeroed so that equal positions have equal bytes."""
    clear(top(agenda))
    agenda.depth -= 1
