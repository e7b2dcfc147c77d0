"""The English sentences in which the checks of editions and records say what is wrong."""

import ast
import re
from itertools import count
from pathlib import Path

import daytrip

CHECKS = ("engine/forms.py", "engine/record.py", "goofy/form.py", "disneyland/form.py", "shelf.py")


def texts_in(node):
    """Each string in some code, with its blanks numbered. Docstrings are left out."""
    if isinstance(node, ast.JoinedStr):
        blanks = count()
        yield "".join(
            part.value if isinstance(part, ast.Constant) else f"{{{next(blanks)}}}"
            for part in node.values
        )
    elif isinstance(node, ast.Constant):
        yield str(node.value)
    elif not (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)):
        for child in ast.iter_child_nodes(node):
            yield from texts_in(child)


def sentences():
    package = Path(daytrip.__file__).parent
    trees = (ast.parse((package / file).read_text(encoding="utf-8")) for file in CHECKS)
    return {text for tree in trees for text in texts_in(tree) if re.search("[a-z] [a-zA-Z{]", text)}
