"""Libraries that are installed only with one of the package's extras."""

from collections.abc import Iterator
from contextlib import contextmanager

from daytrip.engine.errors import DaytripError


class MissingExtra(DaytripError, ImportError):
    """A library is not installed. The message says how to get it."""


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    """Put this round the imports of an extra's libraries."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise MissingExtra(
            f"This needs {error.name}, which comes with Daytrip's {extra} extra. "
            f'In Daytrip\'s folder, run: pip install ".[{extra}]"'
        ) from None
