"""Sheets as people save and type them."""

import datetime
import subprocess
import sys
import zipfile

import openpyxl
import pytest

from game.content.errors import BadInput
from game.content.library import load_library
from game.content.loading.files import read_file

CLEAN = """\
id,name,cost,skill,damage,short stick,short dice,unique
cafe-gun,Café Gun,12,rifle,2,red,"damage, accuracy",yes
nail-gun,Nail Gun,6,pistol,1,yellow,,
"""
AS_YAML = """
    weapons:
      cafe-gun: {name: Café Gun, cost: 12, skill: rifle, damage: 2, unique: true,
                 short: {stick: red, dice: [damage, accuracy]}}
      nail-gun: {name: Nail Gun, cost: 6, skill: pistol, damage: 1, short: {stick: yellow}}
"""
HEAD, FIRST, SECOND = CLEAN.splitlines()
SEMICOLONS = CLEAN.replace(",", ";").replace('"damage; accuracy"', "damage, accuracy")
UNIT_HEAD = ["Name", "Faction", "Cost", *"SPECIAL", "Health", "Move", "Charge", "Awareness"]
UNIT_ROW = [30, 4, 5, 4, 4, 4, 4, 3, "END", "Yellow", "Red", "Green"]


@pytest.fixture
def book(tmp_path):
    def book(change=None, **sheets):
        made = openpyxl.Workbook()
        made.remove(made.active)
        for name, rows in sheets.items():
            sheet = made.create_sheet(name)
            for row in rows:
                sheet.append(row)
        if change:
            change(sheet)
        made.save(tmp_path / "mine.xlsx")
        return tmp_path / "mine.xlsx"

    return book


def errors(path):
    with pytest.raises(BadInput) as refused:
        load_library([path])
    return str(refused.value)


SAME = {
    "clean": CLEAN,
    "semicolons": SEMICOLONS,
    "tabs": SEMICOLONS.replace(";", "\t"),
    "a separator line": f"sep=;\n{SEMICOLONS}",
    "a title": f"My cards, by me, v2\nName:;Bob\n\n{SEMICOLONS}",
    "empty rows": f"{HEAD}\n\n,,,\n{FIRST}\n  \n{SECOND}\n,,,,,,,\n",
    "subheadings and a total": f"{HEAD}\nRifles\n{FIRST}\n,Pistols\n{SECOND}\nTotal,,18,,3\n",
    "a repeated header": f"{HEAD}\n{FIRST}\n{HEAD}\n{SECOND}\n",
    "headings": CLEAN.replace(
        HEAD, "ID, NAME ,Cost (caps),Skill,DAMAGE,Short range,Dice (short),Unique?"
    ),
    "notes": f"Status,{HEAD},Notes\nok,{FIRST},#REF!\n,{SECOND},too good?\n,,,,,,,,,ask Ann\n",
    "points": CLEAN.replace(",12,", ",12.0,").replace(",2,", ",2.00,").replace(",6,", ",6 caps,"),
    "decimal commas": SEMICOLONS.replace(";12;", ";12,0;"),
    "units": CLEAN.replace(HEAD, f"{HEAD}\n,,(caps)").replace(",12,", ",$12,"),
    "dashes": CLEAN.replace("yellow,,", "yellow,-,n/a"),
    "colours": CLEAN.replace('"damage, accuracy"', "Black + Green"),
    "a truth in German": CLEAN.replace("yes", "WAHR").replace("yellow,,", "yellow,,FALSCH"),
    "old line ends": CLEAN.replace("\n", "\r"),
    **{
        name: CLEAN.replace("\n", "\r\n").encode(name)
        for name in ("utf-8-sig", "utf-16", "cp1252", "cp850")
    },
    "mac-roman": CLEAN.replace("\n", "\r").encode("mac-roman"),
}


@pytest.mark.parametrize("way", SAME)
def test_it_reads_as_the_yaml_does(write, way):
    assert load_library([write(SAME[way], "a.CSV")]).cards == load_library([write(AS_YAML)]).cards


@pytest.mark.parametrize(
    ("encoding", "name"),
    [
        ("cp1251", "Охотничье ружьё старого мастера"),
        ("cp932", "狩人のライフル"),
        *[("cp1252", name) for name in ("Ann’s", "Naïve", "Piñata", "Déjà vu")],
    ],
)
def test_a_code_page_is_read_and_said_to_be_a_guess(write, encoding, name):
    text = CLEAN.replace("Café Gun", name).replace("\n", "\r\n")
    library = load_library([write(text.encode(encoding), "a.csv")])
    assert library.cards.weapons["cafe-gun"].name == name
    assert "CSV UTF-8" in library.notices[0]


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        (",6,", ",six,", "a.csv:3: row 3, column C (cost): 'cost' cannot be 'six'"),
        (",6,", ",,", "row 3, column C (cost): 'cost' is missing"),
        (",6,", ",1.000,", "column C (cost): '1.000' can be read in two ways"),
        (",6,", ",6.5,", "column C (cost): 'cost' cannot be '6.5'; write a whole number"),
        (",6,", ",#DIV/0!,", "column C (cost): its formula gives #DIV/0!"),
        ("yellow", "yelow", "column F (short stick): 'stick' cannot be 'yelow'; did you mean"),
        ("accuracy", "acuracy", "row 2, column G (short dice)"),
        ("unique", "uniqe", "row 1, column H: unknown column 'uniqe'; did you mean 'unique'?"),
        ("nail-gun", "Cafe-Gun", "row 3, column A (id): 'cafe-gun' is repeated from row 2"),
        ("nail-gun,Nail Gun", ",", "row 3: this row has no name"),
        ('"damage, accuracy"', "damage, accuracy", "row 2: this row is longer than the header"),
        ('accuracy"', "accuracy", "row 2: this is not valid CSV"),
        ("Nail Gun", "Nail\x1b[0m", "column B (name): this text holds a control character"),
        ("unique", "cost", "column H (cost): this is given in row 2, column C (cost) too"),
        ("skill,damage", "x,y", "row 1: what kind of cards are these?"),
        ("id,name", "ï»¿id,name", "row 2, column B: 'Café Gun' has been garbled"),
        (HEAD, "a,b,c", "this has no table of cards"),
        (CLEAN, "", "this file is empty"),
    ],
)
def test_an_error_names_its_place_and_its_cause(write, old, new, said):
    assert said in errors(write(CLEAN.replace(old, new), "a.csv"))


def test_a_workbook_as_a_designer_types_it(book):
    path = book(
        Ideas=[["Name", "Notes"], ["Boat", "later"]],
        Perks=[
            ["Name", "Cost", "Abilities"],
            ["Ann's Luck", 3.0, "Loud: Wakes the dead.\nSmells."],
        ],
        Guns=[
            ["Name", "Cost", "Skill", "Damage", "Short", "Abilities"],
            ["Arc Gun", "16", "Rifle", 2, "red", "modify: {skill: 1}"],
        ],
        Crew=[
            ["River Folk"],
            [],
            [*UNIT_HEAD, "Rifle", "Throw", "Armor (physical)", "Weapons", "Gear"],
            ["Poler", "Ferrymen", *UNIT_ROW, "per", "agi", "3 + 1", "Arc Gun", "Ann's Luck"],
            [7, None, *UNIT_ROW, "per", "blue", 2, "Hunting Rifle; arc-gun", "none"],
        ],
        change=lambda sheet: sheet.merge_cells("B4:B5"),
    )
    cards = load_library([path]).cards
    poler, seven, luck = cards.units["poler"], cards.units["7"], cards.gear["anns-luck"]
    assert (poler.special["luc"], poler.skills["throw"], poler.throw) == (3, "agi", "red")
    assert (str(poler.armour["physical"]), poler.gear) == ("3+1", ("anns-luck",))
    assert (seven.name, seven.faction, seven.throw) == ("7", "ferrymen", "blue")
    assert seven.weapons == ("hunting-rifle", "arc-gun")
    assert cards.weapons["arc-gun"].abilities[0].modify.skill == 1
    assert (luck.kind, luck.cost) == ("perk", 3)
    assert [(a.name or "", a.text) for a in luck.abilities] == [
        ("Loud", "Wakes the dead."),
        ("", "Smells."),
    ]


def test_the_order_of_columns_changes_nothing(write):
    rows = [UNIT_HEAD, ["Poler", "Ferrymen", *map(str, UNIT_ROW)]]
    texts = ("\n".join(",".join(row[::step]) for row in rows) for step in (1, -1))
    first, second = (load_library([write(text, "a.csv")]).cards.units["poler"] for text in texts)
    assert first.content_key() == second.content_key()


def test_with_extends_an_empty_cell_inherits_and_a_dash_removes(write):
    text = "section,id,extends,cost,long stick,critical points\nweapon,cut,hunting-rifle,3,-,\n"
    weapons = load_library([write(text, "a.csv")]).cards.weapons
    assert weapons["cut"] == weapons["hunting-rifle"].model_copy(update={"cost": 3, "long": None})


def test_a_byte_order_mark_that_a_spreadsheet_garbled_is_dropped(write):
    path = write("ï»¿section,name,cost\nleader,Pilot,5\n", "a.csv")
    assert load_library([path]).cards.leaders["pilot"].cost == 5


def test_a_value_in_another_kinds_column_is_not_dropped(write):
    text = "section,name,cost,kind\ngear,Hat,1,item\nleader,Boss,1,perk\nleeder,Chief,1,\n"
    said = errors(write(text, "a.csv"))
    assert "row 3, column D (kind): no leader has this" in said and "did you mean 'leader'" in said


@pytest.mark.parametrize(
    ("value", "said"),
    [
        (datetime.date(2026, 1, 2), "the spreadsheet has made it a date"),
        ("=1+1", "its formula has no result yet"),
        ("#REF!", "its formula gives #REF!"),
        ("[a, b", "this is not valid YAML"),
    ],
)
def test_a_cell_with_no_value_is_named_by_sheet_row_and_column(book, value, said):
    path = book(Leaders=[[], ["name", "cost", "notes", "tags"], ["Boss", 1, value, value]])
    (line,) = errors(path).splitlines()
    assert f"mine.xlsx:3: sheet 'Leaders', row 3, column D (tags): {said}" in line


def test_columns_that_are_not_read_are_listed_for_check(write):
    file = read_file(write(f"Rarity,# mine,Notes,{HEAD}\n1,2,3,{FIRST}\n", "a.csv"))
    assert [found.message[:37] for found in file.unread] == [
        "row 1, column A: 'Rarity' is not read"
    ]


def test_other_spreadsheets_in_a_folder_of_cards_are_passed_over(write, home):
    write(CLEAN, "home/cards/mine.csv")
    write("seed,winner\n1,0\n", "home/cards/results.csv")
    write(b"not a workbook", "home/cards/~$mine.xlsx")
    for library in (load_library(), load_library([home / "cards"])):
        assert "nail-gun" in library.cards.weapons and not library.problems
        assert ["results.csv" in notice for notice in library.notices] == [True]
        assert not library.sources["weapons"]["nail-gun"].editable


def test_files_past_a_limit_or_damaged_are_refused(write, tmp_path):
    assert "5,000 rows" in errors(write(HEAD + "\nx" * 5_001, "a.csv"))
    assert "500 columns" in errors(write(HEAD + ",x" * 500, "a.csv"))
    assert "2 MB" in errors(write(HEAD + "x" * 2_000_000, "a.csv"))
    assert "cannot be read as a workbook" in errors(write(CLEAN, "a.xlsx"))
    assert "save it as .xlsx or .csv" in errors(write(CLEAN, "a.ods"))
    with zipfile.ZipFile(tmp_path / "big.xlsx", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as big:
        big.writestr("xl/worksheets/sheet1.xml", b" " * 20_000_001)
    assert "20 MB" in errors(tmp_path / "big.xlsx")


def test_the_sheet_libraries_are_imported_only_for_a_sheet():
    code = (
        "import sys, game.content.library as library; library.load_library();"
        "assert not {'openpyxl', 'chardet', 'game.content.sheets'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)
