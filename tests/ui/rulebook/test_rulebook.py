import pytest

from game.ui.rulebook import sections
from game.ui.rulebook.sections import read_rulebook, search, sections_of
from game.ui.rulebook.typeset import typeset
from tests.ui.helpers import open_menu, write

PAGE = """# Rules

Start here.

## Moving

Keep a **gap** from
the enemy, or use `cover`.

1. Measure.
   - Twice.

## Cover

| Kind | Armour |
|---|---|
| Wall | +1 and V.A.T.S. |

```yaml
ap: 1
```
"""


@pytest.fixture
def docs(tmp_path, monkeypatch):
    monkeypatch.setattr(sections, "DOCS", tmp_path)
    write(tmp_path / "rules.md", PAGE)
    return tmp_path


def test_markdown_becomes_passages():
    _, moving, cover = sections_of("rules.md", PAGE)
    assert [(p.text, p.depth, p.bullet) for p in moving.passages] == [
        ("Keep a gap from the enemy, or use cover.", 0, ""),
        ("Measure.", 1, "1."),
        ("Twice.", 2, "•"),
    ]
    assert [passage.kind for passage in cover.passages] == ["table", "code"]


@pytest.mark.parametrize(
    ("query", "titles"),
    [
        ("COVER", ["Cover", "Moving"]),
        ("ap", ["Cover"]),
        ("vats armor", ["Cover"]),
        ("moving twice", ["Moving"]),
        ("(gap", []),
    ],
)
def test_search(query, titles):
    sections = sections_of("rules.md", PAGE)
    assert [sections[number].title for number in search(sections, query)] == titles


def test_the_rules_are_searched_and_read_from_the_menu(driver, docs):
    open_menu(driver, "Rules")
    assert "Start here." in driver.text
    driver.type("gap")
    assert "1 passage found" in driver.text
    assert "Measure." not in driver.text
    driver.click("Read Moving")
    assert "Measure." in driver.text
    driver.click("Next")
    assert "+1 and V.A.T.S." in driver.text


def test_set_up_opens_the_optional_rules_page(driver, docs):
    write(docs / "wasteland.md", "# Optional\n\nMind the craters.")
    open_menu(driver, "New battle", "Optional rules", "Read about them")
    assert "Mind the craters." in driver.text


def test_all_of_the_real_rules_fit_the_page(app):
    sections = read_rulebook()
    assert search(sections, "cover")
    for passage in (passage for section in sections for passage in section.passages):
        assert 0 < typeset(passage, 870, 17).width <= 870
