from bs4 import BeautifulSoup

from eldest_site.citations import head_tags
from rules_engine.corpus.loader import load
from rules_engine.release import DATE, NUMBER


def tags(address, title, site_url):
    soup = BeautifulSoup(head_tags(load(), address, title, site_url), "html.parser")
    return {tag["name"]: tag["content"] for tag in soup.find_all("meta")}


def test_a_game_is_an_article_at_the_frozen_address():
    # mike ends the address with the release's number, and no slash.
    assert tags("games/guimbarde/", "Guimbarde", "https://example.org/1.0") == {
        "z:itemType": "encyclopediaArticle",
        "citation_title": "Guimbarde, edition parlett-2008",
        "citation_publication_date": DATE,
        "prism.publicationName": "Eldest Hand",
        "prism.edition": NUMBER,
        "citation_publisher": "The Eldest Hand project",
        "citation_public_url": "https://example.org/1.0/games/guimbarde/",
        "citation_language": "en",
        "DC.rights": "CC BY 4.0",
        "eldest-site": "https://example.org/1.0/",
    }


def test_no_address_is_given_while_the_sites_is_unset():
    found = tags("method/", 'The "data" & <more>', None)
    assert not {"citation_public_url", "eldest-site"} & set(found)
    assert found["citation_title"] == 'The "data" & <more>'


def test_the_data_is_saved_as_a_data_set():
    found = tags("data/", "Data", None)
    assert (found["z:itemType"], found["citation_title"][:10]) == ("dataset", "The corpus")
