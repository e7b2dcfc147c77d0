"""The codes of errors and problems, as the source raises them."""

import ast
from pathlib import Path

import daytrip


def raised_with(function, code_at):
    """Each code in calls of a function, with the parameters that every such call gives."""
    found = {}
    for file in Path(daytrip.__file__).parent.rglob("*.py"):
        for call in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(call, ast.Call) and getattr(call.func, "id", None) == function:
                params = {keyword.arg for keyword in call.keywords}
                for code in ast.walk(call.args[code_at]):
                    if isinstance(code, ast.Constant):
                        found[code.value] = found.get(code.value, params) & params
    return found
