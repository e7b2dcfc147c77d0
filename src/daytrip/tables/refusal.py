"""Every way to say no: a stable code for the page to translate, and the same in English."""

import logging
from typing import Any

import msgspec

from daytrip.engine.errors import DaytripError

log = logging.getLogger("daytrip")

REASONS = {
    "bad_message": (400, "That message cannot be understood: {detail}"),
    "too_large": (413, "That is over the limit of {limit} bytes."),
    "too_fast": (429, "That was too much at once. Wait a moment."),
    "daily_limit": (429, "This address has stored as much as it may for now. Try again tomorrow."),
    "too_many_guesses": (429, "There have been too many wrong codes. Wait a minute."),
    "server_full": (503, "The server is full. Try again later."),
    "bad_origin": (403, "That request came from another site."),
    "bad_host": (403, "This server does not go by that name. Start it with --address."),
    "not_this_machine": (403, "Only the page on the machine that runs Daytrip can do that."),
    "no_home_network": (409, "This machine is on no home network."),
    "cannot_listen": (409, "{detail}"),
    "not_found": (404, "There is no such table, game or page here."),
    "storage_failed": (503, "That could not be saved, so nothing has changed: {detail}."),
    "unreadable": (503, "What is stored could not be read, and has not been touched: {detail}."),
    "damaged_table": (422, "This saved game cannot be opened, but it can be deleted. {detail}"),
    "invalid_edition": (422, "This edition cannot be played."),
    "invalid_record": (422, "{detail}"),
    "bad_backup": (422, "That is not a whole backup from this Daytrip or an earlier one."),
    "bad_setup": (400, "{detail}"),
    "name_too_long": (400, "A name has at most {limit} characters."),
    "not_allowed": (403, "This device cannot do that at this table."),
    "not_your_seat": (403, "This device does not play that seat."),
    "seat_taken": (409, "That seat is taken."),
    "seat_open": (409, "A seat is still empty. Fill it or remove it."),
    "player_present": (409, "That player is still here."),
    "bad_key": (403, "That link to a seat is wrong, used or too old."),
    "same_device": (409, "That seat is on this device already. Open the link on the other one."),
    "bad_code": (404, "No open lobby has that code."),
    "not_let_in": (403, "The table's maker has not let this device in."),
    "code_ended": (409, "That lobby has started or closed, and its code with it."),
    "knocked_elsewhere": (409, "This device is now knocking from another page."),
    "already_started": (409, "The game has already started."),
    "not_started": (409, "The game has not started."),
    "not_over": (409, "The game is not over yet."),
    "stale_prompt": (409, "That question has been answered already."),
    "illegal_move": (409, "{detail}"),
    "bad_toy_input": (400, "{detail}"),
    "no_hints": (403, "This table plays without hints."),
    "bot_failed": (500, "{detail}"),
    "server_error": (500, "Daytrip went wrong. The server's log has the cause."),
}


class Refusal(DaytripError):
    def __init__(self, code: str, **params: Any) -> None:
        self.status, wording = REASONS[code]
        super().__init__(wording.format(**params))
        self.code, self.params = code, params

    def as_dict(self) -> dict[str, Any]:
        return msgspec.structs.asdict(self.fault())


def refusal_for(error: Exception) -> Refusal:
    """What to tell whoever caused an error. One that nobody foresaw is logged instead."""
    match error:
        case Refusal():
            return error
        case DaytripError():
            return Refusal(error.code, **error.params)
        case msgspec.DecodeError():
            return Refusal("bad_message", detail=str(error))
    log.error("Unexpected error", exc_info=error)
    return Refusal("server_error")
