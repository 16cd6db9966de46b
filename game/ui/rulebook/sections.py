"""The manual's rules pages as sections of passages, and a search over them."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from game.content.folders import DOCS

PAGES = ("rules.md", "wasteland.md")

Stress = Literal["plain", "strong", "em", "code"]
_STRESSES: dict[str, Stress] = {"strong": "strong", "em": "em", "code_inline": "code"}


class TextRun(NamedTuple):
    text: str
    stress: Stress = "plain"


Words = tuple[TextRun, ...]


class Passage(NamedTuple):
    kind: Literal["text", "heading", "code", "table"]
    rows: tuple[tuple[Words, ...], ...]
    """A table's cells, with its head first. Any other passage has one."""
    depth: int = 0
    bullet: str = ""

    @property
    def text(self) -> str:
        return " ".join(plain(cell) for row in self.rows for cell in row)


class Section(NamedTuple):
    page: str
    title: str
    opens_page: bool
    passages: tuple[Passage, ...]


def plain(words: Words) -> str:
    return "".join(run.text for run in words)


def read_rulebook() -> list[Section]:
    files = [DOCS / page for page in PAGES if (DOCS / page).is_file()]
    return [part for file in files for part in sections_of(file.name, file.read_text("utf-8"))]


def sections_of(page: str, markdown: str) -> list[Section]:
    """Split at the two top levels of heading."""
    sections: list[Section] = []
    tokens = MarkdownIt("commonmark").enable("table").parse(markdown)
    for node in SyntaxTreeNode(tokens).children:
        if node.tag in ("h1", "h2"):
            sections.append(Section(page, plain(tuple(_runs(node))), node.tag == "h1", ()))
        elif sections:
            last = sections[-1]
            sections[-1] = last._replace(passages=(*last.passages, *_passages(node, 0)))
    return sections


def search_words(query: str) -> tuple[str, ...]:
    """The words of a search, in the rulebook's spelling."""
    return tuple(query.casefold().replace("armor", "armour").replace(".", "").split())


def mentions(text: str, word: str) -> bool:
    """Whether a word of the text starts so. `vats` finds V.A.T.S., and `ap` does not find gap."""
    return bool(re.search(rf"(?<!\w){re.escape(word)}", text.casefold().replace(".", "")))


def search(sections: Sequence[Section], query: str) -> dict[int, list[Passage]]:
    """The passages that have every word, by section. Sections named for one of them come first."""
    words = search_words(query)
    found = {
        number: passages
        for number, section in enumerate(sections)
        if (passages := list(_matches(section, words)))
    }
    named = {n: sum(mentions(sections[n].title, word) for word in words) for n in found}
    return {n: found[n] for n in sorted(found, key=lambda n: (-named[n], -len(found[n])))}


def _matches(section: Section, words: Sequence[str]) -> Iterator[Passage]:
    titles = section.title
    for passage in section.passages:
        if passage.kind == "heading":
            titles = f"{section.title} {passage.text}"
        if all(mentions(f"{titles} {passage.text}", word) for word in words):
            yield passage


def _passages(node: SyntaxTreeNode, depth: int) -> Iterator[Passage]:
    if node.type in ("paragraph", "heading"):
        yield Passage("text" if node.tag == "p" else "heading", ((tuple(_runs(node)),),), depth)
    elif node.type in ("fence", "code_block"):
        yield Passage("code", (((TextRun(node.content.rstrip(), "code"),),),), depth)
    elif node.type == "table":
        rows = [row for part in node.children for row in part.children]
        yield Passage("table", tuple(tuple(tuple(_runs(c)) for c in row.children) for row in rows))
    elif node.type == "list_item":
        bullet = f"{node.info}." if node.info else "•"
        inside = (passage for child in node.children for passage in _passages(child, depth + 1))
        for place, passage in enumerate(inside):
            yield passage if place else passage._replace(bullet=bullet)
    else:
        for child in node.children:
            yield from _passages(child, depth)


def _runs(node: SyntaxTreeNode, stress: Stress = "plain") -> Iterator[TextRun]:
    stress = _STRESSES.get(node.type, stress)
    if node.type in ("text", "code_inline"):
        yield TextRun(node.content, stress)
    elif node.type in ("softbreak", "hardbreak"):
        yield TextRun(" ", stress)
    elif node.type != "image":
        for child in node.children:
            yield from _runs(child, stress)
