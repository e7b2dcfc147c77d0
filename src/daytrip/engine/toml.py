"""An edition's data as a TOML file, laid out like the shipped ones."""

from typing import Any

import tomlkit

WIDEST_LIST = 80
"""A list that would be longer than this has a line for each entry."""


def as_toml(data: dict[str, Any]) -> str:
    return tomlkit.dumps(_table(data))


def _table(data: dict[str, Any]) -> dict[str, Any]:
    return {key: _entry(value) for key, value in data.items()}


def _entry(value: Any) -> Any:
    match value:
        case dict():
            return _table(value)
        case [dict() as first, *_] if any(map(_lists_tables, first.values())):
            return list(map(_table, value))
        case list():
            entries = tomlkit.array()
            entries.extend(map(_inline, value))
            return entries.multiline(len(entries.as_string()) > WIDEST_LIST)
        case str() if "\n" in value:
            # The first line break is no part of the string.
            return tomlkit.string(f"\n{value}\n", multiline=True)
    return value


def _inline(value: Any) -> Any:
    if not isinstance(value, dict):
        return value
    table = tomlkit.inline_table()
    table.update(value)
    return table


def _lists_tables(value: Any) -> bool:
    return isinstance(value, list) and any(isinstance(entry, dict) for entry in value)
