"""A pack is read as people zip it, and can do nothing but supply cards."""

import stat
import zipfile

import pytest

from game.content.errors import BadInput
from game.content.library import load_library
from tests.support.packs import files_of, zipped

ABOUT = {"pack.yaml": "pack: {name: Mine}\n"}


def errors(path):
    with pytest.raises(BadInput) as refused:
        load_library([path])
    return str(refused.value)


def names_in(folder):
    return {path.name for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("place", ["packs", "cards"])
def test_a_zipped_folder_in_the_data_folder_is_read_and_only_its_data_unpacked(home, place):
    files = {f"River Folk\\{name}": data for name, data in files_of().items()}
    files |= {"__MACOSX/._cards.yaml": b"\0", "setup.py": "", "River Folk/": ""}
    zipped(home / place / "river.ZIP", files | {"Leaders.csv": "name,cost\nPilot,5\n"})
    library = load_library()
    assert (library.problems, library.notices) == ([], [])
    assert str(library.packs[0].info) == "River Folk 1.10, by Anon"
    assert library.cards.leaders["pilot"].cost == 5
    assert library.setup("crossing").cards.weapons["pipe-carbine"].cost == 1
    assert library.cards.weapons["pipe-carbine"].cost != 1
    assert not library.sources["units"]["poler"].editable
    assert not {"setup.py", "._cards.yaml"} & names_in(home)


def test_a_changed_pack_is_read_again(tmp_path):
    for name in ("One", "Two"):
        library = load_library([zipped(tmp_path / "p.zip", files_of(name))])
        assert library.cards.weapons["arc-gun"].name == f"{name} Gun"


@pytest.mark.parametrize(
    "name", ["../out.yaml", "a/../../out.yaml", "..\\out.yaml", "C:out.yaml", ""]
)
def test_a_name_that_leads_outside_refuses_the_pack_and_writes_nothing(tmp_path, name):
    path = zipped(tmp_path / "p.zip", ABOUT | {name or str(tmp_path / "out.yaml"): "x"})
    assert "leads outside its folder" in errors(path)
    assert names_in(tmp_path) == {"p.zip"}


def test_a_link_refuses_the_pack(tmp_path):
    link = zipfile.ZipInfo("a.png")
    link.external_attr = stat.S_IFLNK << 16
    assert "leads outside" in errors(zipped(tmp_path / "p.zip", ABOUT | {link: str(tmp_path)}))


@pytest.mark.parametrize(
    "text",
    [
        "cards: PLACE",
        "leaders: {a: {name: A, cost: 1, picture: PLACE}}",
        "name: A\ntable: {width: 9, depth: 9, picture: PLACE}\nrounds: 1\nsides: []",
        "name: A\ntable: {width: 9, depth: 9}\nrounds: 1\nsides: [{force: PLACE}]",
    ],
)
def test_its_files_cannot_name_one_outside_it(tmp_path, write, text):
    for place in (write("leaders:", "private.yaml"), "../../../../private.yaml"):
        path = zipped(tmp_path / "p.zip", ABOUT | {"a.yaml": text.replace("PLACE", str(place))})
        (problem,) = load_library().check([path])
        assert str(problem).startswith("p.zip/a.yaml:") and "outside the pack" in problem.message


@pytest.mark.parametrize(
    ("files", "said"),
    [
        (ABOUT | {f"{number}.png": "" for number in range(1_000)}, "1,000 files"),
        (ABOUT | {"a.yaml": " " * 5_000_000}, "5 MB of cards"),
        (ABOUT | {"a.png": "", "A.PNG": ""}, "is there twice"),
        (ABOUT | {"con.png": ""}, "not every system allows"),
        ({"holiday.png": ""}, "this is no pack"),
    ],
)
def test_a_pack_past_a_limit_is_refused_before_anything_is_unpacked(tmp_path, files, said):
    assert said in errors(zipped(tmp_path / "p.zip", files))
    assert names_in(tmp_path) == {"p.zip"}


def test_the_unpacked_size_is_limited(tmp_path, monkeypatch):
    monkeypatch.setattr("game.content.packs.archive.MOST_BYTES", 1_000_000)
    assert "1 MB, unpacked" in errors(zipped(tmp_path / "p.zip", ABOUT | {"a.png": " " * 10**6}))


def test_a_damaged_pack_is_refused_and_leaves_nothing(tmp_path):
    data = (path := zipped(tmp_path / "p.zip", files_of())).read_bytes()
    middle = data.index(b"art/gun.png") + 30
    for damaged in (data[:middle], data[:middle] + b"damage" + data[middle + 6 :]):
        path.write_bytes(damaged)
        assert "cut off or damaged" in errors(path)
        assert names_in(tmp_path) == {"p.zip"}


def test_a_zipped_backup_among_the_cards_is_not_played(home):
    zipped(home / "cards" / "backup.zip", {"old.yaml": "leaders: {old: {name: Old, cost: 1}}"})
    library = load_library()
    assert "old" not in library.cards.leaders and not library.problems
    assert "this is no pack" in library.notices[0]
