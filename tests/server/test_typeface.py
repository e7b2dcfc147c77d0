"""The typeface is cut down once, and is served whole where nothing can be kept."""

from fontTools.ttLib import TTFont

from daytrip.server import typeface


def test_it_keeps_its_weights_and_the_letters_of_western_names(tmp_path, monkeypatch):
    monkeypatch.setattr(typeface, "user_cache_path", lambda name: tmp_path)
    [file] = typeface.folder_to_serve().iterdir()
    with TTFont(file) as font:
        assert [axis.axisTag for axis in font["fvar"].axes] == ["wght"]
        assert set(map(ord, "Zoë œ Łß«…\u2019\u2212")) <= set(font.getBestCmap())
    assert file.stat().st_size < typeface.PACKAGED.stat().st_size / 2
    monkeypatch.delattr(typeface, "write")
    assert typeface.folder_to_serve() == file.parent


def test_with_no_cache_the_packaged_file_is_served(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setattr(typeface, "user_cache_path", lambda name: tmp_path / "file")
    assert typeface.folder_to_serve() == typeface.PACKAGED.parent
