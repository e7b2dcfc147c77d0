import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import daytrip
from daytrip import DaytripError, registry
from daytrip.tables.refusal import REASONS
from tests.browser.positions import finished
from tests.browser.raised import raised_with

WEB = Path(daytrip.__file__).parent / "web"
READ = """async (files) => {
  const texts = {};
  for (const [language, name] of files) {
    const section = await import(`/text/${language}/${name}.js`);
    for (const key in section.default) texts[`${name}.${key}`] = section.default[key];
  }
  return texts;
}"""


@pytest.fixture(scope="module")
def catalogue(browser, server):
    page = browser.new_page()
    page.goto(f"{server.url}/healthz")
    folders = [folder for folder in (WEB / "text").iterdir() if folder.is_dir()]
    yield {
        folder.name: page.evaluate(READ, [[folder.name, file.stem] for file in folder.iterdir()])
        for folder in folders
    }
    page.close()


def wordings(entry):
    return [entry] if isinstance(entry, str) else list(entry.values())


def blanks_in(entry):
    blanks = set(re.findall(r"\{(\w+)\}", " ".join(wordings(entry))))
    assert "detail" not in blanks, "It is English, for programmers."
    return blanks


def test_french_has_every_text_that_english_has_with_the_same_blanks(catalogue):
    def blanks(texts):
        return {key: blanks_in(entry) for key, entry in texts.items()}

    assert blanks(catalogue["fr"]) == blanks(catalogue["en"])


def test_no_sentence_is_left_in_english_or_empty(catalogue):
    for key, entry in catalogue["fr"].items():
        assert all(wordings(entry)), key
        if len(re.findall(r" [a-z]{2,}", wordings(entry)[0])) >= 3:
            assert entry != catalogue["en"][key], key


def test_every_text_that_the_code_names_is_in_the_catalogue(catalogue):
    sections = "|".join(file.stem for file in (WEB / "text" / "en").iterdir())
    scripts = [file for file in WEB.rglob("*.js") if file.parent.parent != WEB / "text"]
    code = "".join(file.read_text(encoding="utf-8") for file in scripts)
    named = set(re.findall(rf'(?<!STORED = )"((?:{sections})\.(?!js"|css"|svg")[\w.]+\w)"', code))
    assert len(named) > 100
    storage_keys = {"goofy.pad"}
    assert named - storage_keys - set(catalogue["en"]) == set()


def test_everything_that_the_server_can_name_has_a_text(catalogue, visit):
    status = visit().device.get("/api/status")
    wanted = {f"shell.error.{code}" for code in REASONS}
    wanted |= {f"shell.player.{bot}" for bot in status["bots"]}
    wanted |= {f"shell.reaction.{reaction}" for reaction in status["reactions"]}
    for name, definition in registry.GAMES.items():
        wanted |= {f"{name}.{key}" for key in ("title", "tagline")}
        wanted |= {f"{name}.house.{rule}" for rule in definition.house_rules}
        wanted |= {f"{name}.edition.{edition}" for edition in definition.editions}
    assert wanted - set(catalogue["en"]) == set()


def test_the_page_follows_the_browser_until_the_device_chooses_its_language(visit):
    zoe = visit(locale="fr-CA").resume(finished("goofy"), "human", "steady")
    expect(zoe.page.locator("html")).to_have_attribute("lang", "fr")
    zoe.button("Journal").click()
    expect(zoe.page.locator(".log")).to_contain_text("Dingo")
    zoe.button("Fermer").click()

    zoe.button("Menu").click()
    zoe.page.get_by_label("Langue").select_option("en")
    zoe.button("Log").click()
    expect(zoe.page.locator(".log")).to_contain_text("Goofy")
    zoe.page.reload()
    expect(zoe.button("Play again")).to_be_visible()


def test_errors_are_in_the_language_of_the_page(visit):
    zoe = visit(locale="fr-FR").open("table/nowhere")
    expect(zoe.page.get_by_role("alert")).to_contain_text("Cette partie n\u2019existe pas ici.")


@pytest.mark.parametrize("language", ["en", "fr"])
def test_every_problem_is_worded_with_only_the_parameters_that_it_has(catalogue, language):
    raised = raised_with("problem", code_at=1)
    worded = {
        key.removeprefix("problems."): entry
        for key, entry in catalogue[language].items()
        if key.startswith("problems.") and key != "problems.file"
    }
    assert worded.keys() == raised.keys()
    for code, entry in worded.items():
        assert blanks_in(entry) <= raised[code], code
        assert len(entry.split("\n")) == 2, code


@pytest.mark.parametrize("language", ["en", "fr"])
def test_every_error_is_worded_with_only_the_parameters_that_it_has(catalogue, language):
    raised = {kind.code: set() for kind in (DaytripError, *DaytripError.__subclasses__())}
    raised |= raised_with("Refusal", code_at=0)
    assert len(raised) > 20
    for code, params in raised.items():
        worked_out = {"size"} if "limit" in params else set()
        entry = catalogue[language][f"shell.error.{code}"]
        assert blanks_in(entry) <= params | worked_out, code


def test_the_problems_of_an_edition_are_in_the_language_of_the_page(visit, tmp_path):
    text = (
        registry.GAMES["goofy"].edition_file("short").replace(b"powerline = 4", b'powerline = "4"')
    )
    (tmp_path / "mine.toml").write_bytes(text)
    page = visit(locale="fr-FR").open("new/goofy").page
    page.set_input_files("input[type=file]", tmp_path / "mine.toml")
    expect(page.locator(".problems")).to_contain_text(
        "Cela ne peut pas être '4'.Écris un nombre entier de 1 à 60, sans guillemets."
    )
