"""A rules module's docstring ends with the headings that it implements: `Rulebook: "Moving".`"""

import ast
import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
RULES = ROOT / "game" / "rules"
CHAPTERS = ("turn", "movement", "attacks", "objectives", "optional")
"""The folders in which every module implements a part of the rulebook."""


def headings_named_by(module):
    docstring = ast.get_docstring(ast.parse(module.read_text("utf-8"))) or ""
    return re.findall(r'"([^"]+)"', " ".join(docstring.partition("Rulebook:")[2].split()))


def test_every_heading_that_a_module_names_is_in_the_rulebook():
    pages = ((ROOT / "docs" / page).read_text("utf-8") for page in ("rules.md", "wasteland.md"))
    headings = set(re.findall(r"^#+ (.+)$", "\n".join(pages), re.MULTILINE))
    named = [(module, each) for module in RULES.rglob("*.py") for each in headings_named_by(module)]
    assert named
    assert [(module, heading) for module, heading in named if heading not in headings] == []


def test_every_module_of_a_chapter_names_its_heading():
    modules = [module for folder in CHAPTERS for module in (RULES / folder).rglob("*.py")]
    with_code = [each for each in modules if len(ast.parse(each.read_text("utf-8")).body) > 1]
    assert [module for module in with_code if not headings_named_by(module)] == []
