import json
import shutil
import zipfile

import pytest

from game.content.library import load_library
from tests.support.packs import files_of


@pytest.fixture
def made(home):
    """A data folder with a designer's cards, picture and scenario."""
    for name, data in files_of().items():
        path = home / (name if name.startswith("scenarios") else f"cards/{name}")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data.replace(b"../art", b"../cards/art"))
    return home


def test_a_pack_made_in_one_data_folder_plays_prints_and_playtests_in_an_empty_one(run, made):
    status, out, _ = run("export", "crossing", "--out", "r.zip", "--name", "River", "--json")
    assert (status, json.loads(out)) == (0, {"files": ["r.zip"]})
    shutil.rmtree(made)
    (made / "packs").mkdir(parents=True)
    shutil.move("r.zip", made / "packs")

    library = load_library()
    setup = library.setup("crossing")
    for picture in (setup.scenario.table.picture, setup.cards.weapons["arc-gun"].picture):
        with open(picture, "rb") as file:  # noqa: PTH123
            assert file.read() == files_of()["art/gun.png"]
    assert setup.cards.weapons["pipe-carbine"].cost == 1
    assert library.sources["weapons"]["pipe-carbine"].built_in

    def result(*words):
        status, out, errors = run(*words, "--json")
        assert status == 0 and "warning" not in errors, errors
        return json.loads(out)

    assert result("check", made / "packs")["warnings"] == []
    assert result("simulate", "crossing", "--players", "random,random")["errors"] == 0
    assert result("print", made / "packs" / "r.zip", "--out", "r.pdf")["cards"] >= 3
    tested = result("playtest", "arc-gun", "--games", 2, "--ai", "random", "--jobs", 1)
    assert tested["games"] and not tested["errors"]


def test_a_pack_takes_its_name_from_its_files_and_names_no_place_on_this_machine(run, made):
    files = made / "cards" / "cards.yaml", made / "scenarios" / "crossing.yaml"
    status, out, _ = run("export", *files, "--out", "r.zip", "--version", "2")
    assert status == 0 and "River Folk 2, by Anon (4 cards, 1 scenario, 2 pictures)" in out
    with zipfile.ZipFile("r.zip") as pack:
        assert not any(str(made).encode() in pack.read(name) for name in pack.namelist())
    assert run("export", "r.zip", "--out", "r.csv")[0] == 0
    assert not list(made.glob("unpacked/*/.*.tmp"))


def test_only_an_earlier_export_is_replaced_unless_it_is_asked_for(run, tmp_path):
    export = "export", "trail-boss", "--out", "leaders.csv"
    assert run(*export)[0] == run(*export)[0] == 0
    assert "being read" in run(*export, "--cards", "leaders.csv")[2]
    assert "sheet of cards" in run("playtest", "trail-boss", "--csv", "leaders.csv")[2]
    for text in ("name,cost,notes\nPilot,5,mine\n", "year,rain\n2026,5\n"):
        (tmp_path / "leaders.csv").write_text(text)
        status, _, errors = run(*export)
        assert status == 2 and "--overwrite" in errors
        assert (tmp_path / "leaders.csv").read_text() == text
    assert run(*export, "--overwrite")[0] == 0


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["trail-boss", "--out", "a.yaml"], ".xlsx, .csv or .zip"),
        (["trail-bos", "--out", "a.csv"], "did you mean 'trail-boss'"),
        (["heroic", "--out", "a.csv"], "can only be printed"),
        (["trail-boss", "--out", "a.csv", "--author", "Me"], "--author goes with a pack"),
        (["trail-boss", "--out", "a.zip", "--name", " "], "'name' is empty"),
    ],
)
def test_bad_input_writes_nothing(run, tmp_path, words, said):
    status, _, errors = run("export", *words)
    assert status == 2 and said in errors and not list(tmp_path.glob("a.*"))
