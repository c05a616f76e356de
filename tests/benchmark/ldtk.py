"""Times the opening of LDtk projects of 50 MB beside Python's json.load, and prints the figures as a Markdown table.

usage: ldtk.py BIN_FOLDER WORK_FOLDER
"""
import json
import multiprocessing
import os
import random
import shutil
import subprocess
import sys
import time
import uuid
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

Json = dict[str, Any]
SAMPLE = Path(__file__).resolve().parents[2] / "samples/ldtk"
TILE = 16


@dataclass(frozen=True)
class Shape:
    """What a project is made of. The definitions are those of the sample."""
    levels: int = 480
    columns: int = 40
    rows: int = 24
    entities: int = 10  # in each level
    has_tiles: bool = True
    is_minified: bool = False
    has_level_files: bool = False


SHAPES = {"480 levels": Shape(),
          "Minified": Shape(levels=630, is_minified=True),
          "Levels in their own files": Shape(has_level_files=True),
          "One level of 700 × 700 cells": Shape(levels=1, columns=700, rows=700, entities=4800),
          "5,000 levels of 10 × 8 cells": Shape(levels=5000, columns=10, rows=8, entities=1),
          "IntGrid cells and no tiles": Shape(levels=380, columns=256, rows=256, entities=0, has_tiles=False),
          "Entities and no tiles": Shape(entities=150, has_tiles=False)}


def make_level(model: Json, shape: Shape, number: int, chance: random.Random) -> Json:
    """Half of the cells are filled, in runs. Tiles are chosen at random, and some are stacked, faded or off the grid."""
    def new_iid() -> str:
        return str(uuid.UUID(int=chance.getrandbits(128)))

    def tile(cell: int, rule: int) -> Json:
        which, nudge = chance.randrange(16), chance.randrange(1, 4) if rule == 21 and chance.random() < 0.1 else 0
        return {"px": [cell % shape.columns * TILE + nudge, cell // shape.columns * TILE],
                "src": [which % 8 * TILE, which // 8 * TILE], "f": chance.randrange(4), "t": which, "d": [rule, cell],
                "a": 0.5 if rule == 27 else 1}

    count = shape.columns * shape.rows
    cells: list[int] = []
    while len(cells) < count:
        cells += [chance.choice((0, 0, 0, 0, 1, 1, 2, 3))] * chance.randrange(1, 9)
    filled = [cell for cell in range(count) if cells[cell]] if shape.has_tiles else []
    kinds = [entity for entity in model["layerInstances"][0]["entityInstances"]
             if entity["__identifier"] in ("Pickup", "Gate", "Bat")]
    places = [[chance.randrange(shape.columns) * TILE + 8, chance.randrange(1, shape.rows) * TILE]
              for _ in range(shape.entities)]
    contents: list[Json] = [
        {"entityInstances": [{**chance.choice(kinds), "iid": new_iid(), "px": place} for place in places]},
        {"gridTiles": [{**tile(cell, 0), "d": [cell]} for cell in filled[::4]]},
        {"intGridCsv": cells[:count],
         "autoLayerTiles": [tile(cell, 20) for cell in filled] + [tile(cell, 21) for cell in filled[::2]]},
        {"autoLayerTiles": [tile(cell, 27) for cell in filled]}]
    layers = [{**layer, **content, "iid": new_iid(), "__cWid": shape.columns, "__cHei": shape.rows}
              for layer, content in zip(model["layerInstances"], contents)]
    width, height = shape.columns * TILE, shape.rows * TILE
    return {**model, "identifier": f"Level_{number}", "iid": new_iid(), "uid": 100 + number, "pxWid": width, "pxHei": height,
            "worldX": number % 25 * (width + TILE), "worldY": number // 25 * (height + TILE), "layerInstances": layers,
            "__neighbours": []}


def spelled(value: Json, shape: Shape) -> str:
    """Unless it is minified, each tile takes an indented line, as LDtk writes it."""
    text = json.dumps(value, separators=(",", ":"))
    if shape.is_minified:
        return text
    return text.replace('{"px"', '\n\t\t\t\t\t\t{ "px"').replace('":', '": ').replace(',"', ', "')


def write_project(folder: Path, shape: Shape) -> None:
    shutil.copytree(SAMPLE / "art", folder / "art")
    project = json.loads((SAMPLE / "ember-mine.ldtk").read_text())
    model, chance = project["levels"][0], random.Random(1)
    entries = []
    for number in range(shape.levels):
        level = make_level(model, shape, number, chance)
        if shape.has_level_files:
            (folder / f"{number}.ldtkl").write_text(spelled(level, shape))
            level.update(layerInstances=None, externalRelPath=f"{number}.ldtkl")
        entries.append(spelled(level, shape))
    with (folder / "world.ldtk").open("w") as file:
        head, tail = spelled({**project, "levels": ["LEVELS"]}, shape).split('"LEVELS"')
        file.writelines((head, ",".join(entries), tail))


def project_of(work: Path, shape: Shape) -> Path:
    folder = work / ("ldtk-" + "-".join(str(int(number)) for number in vars(shape).values()))
    if not (folder / "world.ldtk").exists():  # in a process of its own, since a child's peak memory counts its parent's
        shutil.rmtree(folder, ignore_errors=True)
        writer = multiprocessing.Process(target=write_project, args=(folder, shape))
        writer.start()
        writer.join()
    return folder


def measure(command: list[str | Path]) -> tuple[float, float]:
    """Seconds of wall time, and the peak memory in MiB."""
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{command} failed")
    return time.perf_counter() - start, usage.ru_maxrss / 1024


def python_seconds(files: list[Path]) -> float:
    script = ("import json, sys, time; start = time.perf_counter(); trees = [json.load(open(f)) for f in sys.argv[1:]];"
              "print(time.perf_counter() - start)")
    return float(subprocess.check_output([sys.executable, "-c", script, *map(str, files)]))


def main() -> None:
    tilescope, work = Path(sys.argv[1]) / "tilescope", Path(sys.argv[2])
    print("| LDtk project | Size | `info` | Peak memory | Python's `json.load` | Ratio | `check` |")
    print("|---|---|---|---|---|---|---|")
    for title, shape in SHAPES.items():
        folder = project_of(work, shape)
        files = sorted(folder.glob("*.ldtk*"))
        rounds = [(*measure([tilescope, "info", folder]), python_seconds(files), measure([tilescope, "check", folder])[0])
                  for _ in range(5)]
        info, _, python, check = map(min, zip(*rounds))
        print(f"| {title} | {sum(file.stat().st_size for file in files) / 1e6:.0f} MB | {info:.2f} s | "
              f"{max(one[1] for one in rounds):.0f} MiB | {python:.2f} s | {info / python:.2f} | {check:.2f} s |",
              flush=True)

    few, many = (project_of(work, replace(Shape(), levels=count)) for count in (480, 4800))
    for command in ("info", "check"):
        base, large = map(min, zip(*([measure([tilescope, command, folder]) for folder in (few, many)] for _ in range(5))))
        print(f"`{command}` on ten times the levels: {large[0] / base[0]:.1f} times the time, "
              f"{large[1] / base[1]:.1f} times the memory")


if __name__ == "__main__":
    main()
