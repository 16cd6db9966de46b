"""Whatever a force or a model is called, its file opens again and says the same."""

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from game.content.editing.rewrite import plain, rewritten
from game.content.editing.writing import dump_yaml
from game.content.errors import BadInput
from game.content.library import load_library
from game.content.loading.files import read_file
from game.content.schema.cards import Force, ForceEntry
from game.ui.builder.draft import ForceDraft
from game.ui.common.installed import Installed

PIECES = [*":)?-#,[]{}&*!|>'\"%@`~=<\\ aя😀\u200b\ufeff", "null", "no", "<<", "1", "---"]
LAYOUTS = [
    "name: Old\nforce:\n  - {unit: a, name: Old}\n",
    "name: 'Old'\nforce:\n  - unit: a\n    name: \"Old\"\n",
    "{name: Old, force: [{unit: a, name: 'Old'}]}",
]


def force(name):
    return Force(name=name, force=(ForceEntry(unit="a", name=name),))


def test_any_name_is_written_so_that_it_reads_back(tmp_path, scale):
    @settings(max_examples=scale(25, 3000), deadline=None, derandomize=True, database=None)
    @given(st.lists(st.sampled_from(PIECES), min_size=1, max_size=4).map("".join).map(str.strip))
    @example(":)")
    def check(name):
        before, after = plain(force("Old")), plain(force(name or "x"))
        edited = [rewritten(old.encode(), "forces", "f", before, after) for old in LAYOUTS]
        for data in (dump_yaml(force(name or "x")).encode(), *edited):
            (tmp_path / "f.yaml").write_bytes(data)
            file = read_file(tmp_path / "f.yaml")
            assert not file.problems
            read = file.force.node.data()
            assert read["name"] == read["force"][0]["name"] == (name or "x")

    check()


@pytest.fixture
def draft():
    draft = ForceDraft(Installed(), Force(name="Lads", force=(ForceEntry(unit="dirt-farmer"),)))
    draft.save()
    return draft


def test_a_saved_force_takes_a_smiley_for_a_name(draft):
    draft.set((ForceEntry(unit="dirt-farmer", name=":)"),))
    draft.save()
    assert load_library().cards.forces["lads"].force[0].name == ":)"


def test_a_name_that_the_loader_refuses_leaves_the_file_and_the_draft(draft):
    before = draft.file.path.read_bytes()
    draft.set((ForceEntry(unit="dirt-farmer", name="a\x07b"),))
    with pytest.raises(BadInput, match="control character"):
        draft.save()
    assert draft.file.path.read_bytes() == before and draft.unsaved
