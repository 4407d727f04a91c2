"""`eldest texts`, with `add` and `fetch`."""

import socket

import pytest

from rules_engine import EldestError
from rules_engine.texts import cache, readers
from rules_engine.texts.catalogue import catalogue
from tests.hosting import hosted
from tests.texts.imitation import CHAPTER, HTML, PLAIN, TEI, pinned

FILES = {"one.xml": TEI.encode(), "two.htm": HTML.encode(), "three.txt": PLAIN.encode()}


@pytest.fixture
def books(tmp_path, monkeypatch):
    """A mirror's folder of the only three texts in the catalogue."""
    for name in list(catalogue()):
        monkeypatch.delitem(catalogue(), name)
    (books := tmp_path / "mirror/a/b_1/c0").mkdir(parents=True)
    for file, content in FILES.items():
        (books / file).write_bytes(content)
        monkeypatch.setitem(catalogue(), file[:-4], pinned(file[:-4], file, content))
    yield books
    monkeypatch.undo()
    catalogue.cache_clear()  # Undoing does not restore the order.


@pytest.fixture
def mirror(books, monkeypatch):
    with hosted(books.parents[2]) as host:
        monkeypatch.setenv("ELDEST_TEXTS_URL", host.url)
        yield host


def held(folder):
    return {file.name: file.read_bytes() for file in folder.glob("*") if file.is_file()}


def test_a_locator_leads_to_the_page_of_the_public_copy():
    foster, cotton = catalogue()["foster-1914"], catalogue()["cotton-1674"]
    assert foster.address("Page_327").endswith("/files/53881/53881-h/53881-h.htm#Page_327")
    assert cotton.address("L9").endswith(f"/A34637/blob/{cotton.commit}/A34637.xml#L9")


def test_a_folder_is_added_by_hash_whatever_its_files_are_called(books, folder, eldest):
    (books / "one.xml").rename(books / "my copy")
    (books / "notes.md").write_text("Not a book.")
    assert eldest("texts")[1].count("missing") == 3
    assert eldest("texts", "add", books)[0] == 0
    assert held(folder) == FILES
    assert "3 of 3" in eldest("texts")[1]
    assert [text.characters for text in cache.held().values()] == [CHAPTER] * 3


@pytest.mark.parametrize("given", ["", "two.htm"])
def test_a_damaged_file_is_refused_by_name_and_nothing_is_added(books, folder, eldest, given):
    eldest("texts", "add", books / "two.htm")
    (books / "two.htm").write_bytes(FILES["two.htm"].replace(b"seven", b"eight"))
    code, said = eldest("texts", "add", books / "one.xml", books / given)
    assert code == 2
    assert "two.htm is not the pinned copy" in said
    assert held(folder) == {"two.htm": FILES["two.htm"]}


@pytest.mark.parametrize("name", ["stranger.txt", "absent.txt", "empty"])
def test_anything_else_is_refused_by_name(books, folder, eldest, name):
    (books / "stranger.txt").write_text("Another book.")
    (books / "empty").mkdir()
    code, said = eldest("texts", "add", books / name)
    assert (code, name in said, folder.exists()) == (2, True, False)


def test_only_fetch_asks_and_only_for_what_is_missing(books, mirror, folder, eldest):
    eldest("texts", "add", books / "one.xml")
    eldest("texts")
    assert "eldest texts fetch two" in eldest("texts", "show", "two")[1]
    assert not mirror.sent
    assert eldest("texts", "fetch") == (0, "Fetched two.\nFetched three.\n")
    assert held(folder) == FILES


def test_a_failed_or_wrong_download_is_named_and_the_rest_are_kept(books, mirror, folder, eldest):
    (books / "one.xml").unlink()
    (books / "two.htm").write_bytes(FILES["two.htm"] + b"\n")
    code, said = eldest("texts", "fetch")
    assert code == 2
    assert "one: cannot get" in said
    assert "two.htm is not the pinned copy" in said
    assert held(folder) == {"three.txt": FILES["three.txt"]}


def test_a_server_that_never_answers_is_given_up(books, folder, eldest, monkeypatch):
    monkeypatch.setattr("rules_engine.texts.fetching.TIMEOUT_SECONDS", 0.05)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        monkeypatch.setenv("ELDEST_TEXTS_URL", f"http://127.0.0.1:{silent.getsockname()[1]}")
        code, said = eldest("texts", "fetch", "one")
    assert (code, "timed out" in said, folder.exists()) == (2, True, False)


def test_a_copy_damaged_in_the_cache_is_not_read_and_is_fetched_again(mirror, folder, eldest):
    eldest("texts", "fetch", "one")
    cache.load("one")
    (folder / "one.xml").write_bytes(b"<TEI/>")
    assert "damaged" in eldest("texts")[1]
    with pytest.raises(EldestError, match=r"one\.xml is damaged"):
        cache.load("one")
    assert eldest("texts", "fetch", "one") == (0, "Fetched one.\n")


def test_the_parsed_form_is_reused_unless_it_is_damaged(books, folder, eldest, monkeypatch):
    eldest("texts", "add", books)
    text, parsed = cache.load("one"), folder / "parsed/one.json"
    parsed.write_bytes(parsed.read_bytes().replace(b"seven", b"eight"))
    cache._loaded.cache_clear()
    assert cache.load("one") == text
    cache._loaded.cache_clear()
    monkeypatch.delattr(readers, "read")
    assert cache.load("one") == text


def test_pages_are_shown_with_their_numbers(books, eldest):
    eldest("texts", "add", books)
    said = eldest("texts", "show", "one", "8-9")[1]
    assert said.startswith("{8}piece, turning")
    assert "\n{9}Some reckon" in said
    assert eldest("texts", "show", "one", "70") == (2, "eldest: the text has no page '70'\n")
