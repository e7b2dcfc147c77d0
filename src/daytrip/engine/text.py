"""Text that users type: names, and the words of their files."""

import re
import unicodedata
from collections.abc import Collection
from difflib import get_close_matches

# Controls, lone surrogates, zero-width spaces, and whatever changes the direction of writing.
# The joiners U+200C and U+200D stay: emoji and Persian are spelt with them.
_UNSEEN = re.compile(
    r"(?!\s)[\x00-\x1f\x7f-\x9f\xad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u206f"
    r"\ud800-\udfff\ufeff\ufff9-\ufffb]"
)


def tidy(text: str) -> str:
    """A user's text with one spelling for its accents and spaces, and safe inside a sentence."""
    return " ".join(unicodedata.normalize("NFC", _UNSEEN.sub("", text)).split())


def folded(text: str) -> str:
    """What two spellings of one name have in common."""
    return unicodedata.normalize("NFKC", tidy(text)).casefold()


def keyword(text: str) -> str:
    """`Tinker Bell` as `tinker_bell`."""
    return folded(text).replace(" ", "_").replace("-", "_")


def shown(value: object) -> str:
    """A user's value for a message in any language: short, and on one line."""
    if isinstance(value, list | dict):
        return "[...]" if isinstance(value, list) else "{...}"
    if isinstance(value, int) and value.bit_length() > 64:
        return f"~2^{value.bit_length()}"
    return repr(value[:60]) if isinstance(value, str) else str(value).lower()


def nearest(word: str, known: Collection[str]) -> str | None:
    """The known word that was most likely meant. A missing accent counts for little."""
    spelt_apart = {unicodedata.normalize("NFD", name): name for name in known}
    matches = get_close_matches(unicodedata.normalize("NFD", word[:60]), spelt_apart, n=1)
    return spelt_apart[matches[0]] if matches else None
