"""The tests' PostgreSQL has the C locale, and so knows no more of cases than SQLite."""

import pytest

from tests.support.admin import GAMES, MESSAGES, TOKENS, USERS, superuser


def found(staff, url, term):
    return staff.get(url, {"q": term}).context["cl"].result_count


@pytest.mark.parametrize(
    ("written", "typed"),
    [
        ("ДУРАК", "дурак"),
        ("дурак", "ДУР"),
        ("ΟΔΟΣ", "οδος"),
        ("Straße", "STRASSE"),
        ("STRASSE", "straße"),
        ("ÉTÉ", "e\u0301te\u0301"),
        ("E\u0301TE\u0301", "été"),
        ("İZMİR", "zmi"),
        ("笨蛋们", "蛋"),
    ],
)
def test_search_finds_part_of_a_name_or_text_in_any_case(site, written, typed):
    staff = superuser()
    site.lobby([site.user(f"{written}_7")]).send(0, "POST", "/messages", {"text": "hello"})
    site.lobby(1, name=f"a {written}!").send(0, "POST", "/messages", {"text": f"so {written}"})
    site.lobby(1, name="other").send(0, "POST", "/messages", {"text": "other"})
    assert [found(staff, url, typed) for url in (USERS, TOKENS, GAMES, MESSAGES)] == [1, 1, 2, 2]


def test_what_is_typed_is_no_pattern(site):
    staff = superuser()
    site.lobby(1, name="a.c (x").send(0, "POST", "/messages", {"text": "a.c (x"})
    site.lobby(1, name="abc x").send(0, "POST", "/messages", {"text": "abc x"})
    for url in (GAMES, MESSAGES):
        assert [found(staff, url, term) for term in ("A.C", "(X", "x abc", " ")] == [1, 1, 1, 2]
        for term in ("%", "\\", "[", "***=", "ß" * 3000, "é " * 1000):
            assert found(staff, url, term) == 0
