"""The event log that a replay reads."""

from zsim.kernel.layout import MAX_EVENTS, Log
from zsim.kernel.native.functions import compiled


@compiled
def emit(log: Log, what: int, seat: int, zone: int, subject: int, amount: int) -> None:
    if log.on:
        if log.count < MAX_EVENTS:
            event = log.events[log.count]
            event.what = what
            event.seat = seat
            event.zone = zone
            event.subject = subject
            event.amount = amount
        log.count += 1
