"""The README and the docs say what is true."""

import re
from pathlib import Path
from typing import get_args

import pytest

from daytrip.games.goofy.edition.form import Landmark

ROOT = Path(__file__).parents[2]
PAGES = {path: path.read_text("utf-8") for path in (*ROOT.glob("*.md"), *ROOT.glob("docs/*/*.md"))}
EXAMPLES = [
    pytest.param(code, id=f"{path.stem}-{number}")
    for path, text in sorted(PAGES.items())
    for number, code in enumerate(re.findall(r"```python\n(.*?)```", text, re.S))
]


@pytest.mark.parametrize("code", EXAMPLES)
def test_every_python_example_runs(code, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exec(code, {})


@pytest.mark.parametrize("path", sorted(PAGES), ids=lambda path: path.name)
def test_every_link_leads_to_a_file_and_a_heading(path):
    for file, heading in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", PAGES[path]):
        target = (path.parent / file).resolve() if file else path
        assert target.exists(), file
        if heading:
            titles = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.M)
            assert heading in [title.lower().replace(" ", "-") for title in titles]


def test_the_readme_lists_every_page():
    readme = PAGES[ROOT / "README.md"]
    assert [
        path.name
        for path in ROOT.glob("docs/*/*.md")
        if f"({path.relative_to(ROOT).as_posix()})" not in readme
    ] == []


def test_the_manual_has_at_most_15_000_words():
    pages = (ROOT / "README.md", *ROOT.glob("docs/**/*.md"))
    assert sum(len(page.read_text("utf-8").split()) for page in pages) <= 15_000


def test_every_landmark_is_listed_and_drawn():
    art = (ROOT / "src/daytrip/web/games/goofy/art/landmarks.svg").read_text("utf-8")
    listed = " ".join(PAGES[ROOT / "docs/family/editions.md"].split())
    assert ", ".join(get_args(Landmark)) in listed
    assert [name for name in get_args(Landmark) if f'id="{name}"' not in art] == []
