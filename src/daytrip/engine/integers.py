"""The one way in for a whole number that a program gives."""

import operator
from typing import Any

from daytrip.engine.errors import InvalidSetup


def checked_int(given: Any, refusal: str, allowed: range | None = None) -> int:
    """Any kind of integer, such as NumPy's, as a plain int. `refusal` has `{}` for what is not."""
    try:
        number = operator.index(given)
    except TypeError:
        raise InvalidSetup(refusal.format(repr(given))) from None
    if allowed is not None and number not in allowed:
        raise InvalidSetup(refusal.format(number))
    return number
