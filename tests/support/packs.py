"""Small packs, zipped by hand."""

import io
import zipfile

from PIL import Image

CARDS = """\
pack: {name: NAME, author: Anon, version: 1.10}
factions:
  ferrymen:
    name: NAME Ferrymen
    abilities: [{if: {other: {faction: ferrymen}}, modify: {skill: 1}}]
weapons:
  arc-gun: {extends: hunting-rifle, name: NAME Gun, picture: art/gun.png}
units:
  poler: {extends: dirt-farmer, faction: ferrymen, weapons: [arc-gun]}
forces:
  crew: {name: Crew, force: [{unit: poler, count: 2}]}
"""
SCENARIO = """\
name: NAME Crossing
table: {width: 12, depth: 12, picture: ../art/gun.png}
rounds: 1
weapons:
  pipe-carbine: {extends: pipe-carbine, cost: 1}
sides:
  - {name: Ferrymen, deploy: {edge: south}, force: crew}
  - {name: Farmers, deploy: {edge: north}, force: [dirt-farmer]}
"""


def files_of(name="River Folk"):
    picture = io.BytesIO()
    Image.new("RGB", (500, 500), "teal").save(picture, "PNG")
    return {
        "cards.yaml": CARDS.replace("NAME", name).encode(),
        "scenarios/crossing.yaml": SCENARIO.replace("NAME", name).encode(),
        "art/gun.png": picture.getvalue(),
    }


def zipped(path, files):
    path.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return path
