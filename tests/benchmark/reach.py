"""Times `reach` on generated levels and on any that are named, and prints the figures as a Markdown table.

usage: reach.py BIN_FOLDER WORK_FOLDER [PROJECT WALK.json]...
EARLIER may name another build of tilescope, with which the named projects are searched too.
"""
import json
import os
import random
import shutil
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

SAMPLE = Path(__file__).resolve().parents[2] / "samples/tilemap"
ROWS = 100


class Result(NamedTuple):
    seconds: float
    mebibytes: float
    summary: str


def write_level(folder: Path, columns: int) -> Path:
    """A floor, and shelves of 2 to 8 cells on every fifth row up to the top, which a default jump climbs."""
    chance = random.Random(1)
    cells = {(x, ROWS - 1) for x in range(columns)} | {(x, y) for x in (0, columns - 1) for y in range(-9, ROWS)}
    for y in range(4, ROWS - 1, 5):
        x = chance.randrange(12)
        while x < columns:
            length = chance.randint(2, 8)
            cells |= {(column, y) for column in range(x, min(x + length, columns))}
            x += length + chance.randint(3, 12)
    folder.mkdir(parents=True, exist_ok=True)
    shutil.copy(SAMPLE / "assets/island.png", folder / "block.png")
    tiles = {f"{x};{y}": {"pos": f"{x};{y}", "ttype": 0, "variant": 0} for x, y in sorted(cells)}
    square = {"tile_id": 0, "shapes": [{"vertices": [[0, 0], [16, 0], [16, 16], [0, 16]]}]}
    files = {
        "level.json": {"meta": {"tile_size": "16;16", "map_size": f"{columns};{ROWS}"},
                       "resources": {"tilesets": [{"path": "block.png"}]},
                       "data": {"layers": [{"name": "Ground", "type": "tile", "z_index": 0, "tiles": tiles}]}},
        "block.collision.json": {"tileset_name": "block", "tile_size": [16, 16], "tiles": {"0": square}},
        "platformer.walk.json": {"size": [12, 20], "start": [40, 16 * ROWS - 17]},
        "slide.walk.json": {"size": [12, 20], "start": [40, 16 * ROWS - 17], "mode": "slide"}}
    for name, content in files.items():
        (folder / name).write_text(json.dumps(content))
    return folder


def measure(program: Path, project: Path, walk: Path) -> Result:
    start = time.perf_counter()
    with subprocess.Popen([program, "reach", project, walk], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL,
                          text=True) as process:
        assert process.stdout
        lines = process.stdout.read().splitlines()
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"reach failed on {project}")
    return Result(time.perf_counter() - start, usage.ru_maxrss / 1024, lines[-2])


def row(title: str, result: Result, ratio: str = "") -> None:
    print(f"| {title} | {result.seconds:.2f} s, {result.mebibytes:.0f} MiB | {ratio} | {result.summary} |", flush=True)


def reached(program: Path, project: Path, walk: Path, *options: str) -> set[str]:
    done = subprocess.run([program, "reach", project, walk, "--format", "json", *options], capture_output=True, check=False)
    return {target["id"] for target in json.loads(done.stdout)["targets"] if target["reached"]}


def named_row(programs: list[Path], project: Path, walk: Path) -> None:
    """The builds take turns, and each gets its least time."""
    ours, *earlier = map(min, zip(*([measure(program, project, walk) for program in programs] for _ in range(5))))
    ratio = ""
    if earlier:
        # They are asked for by id, since the builds may differ in what they take for targets.
        before = reached(programs[1], project, walk)
        lost = before - reached(programs[0], project, walk, *(f"--to={target}" for target in before))
        ratio = f"{ours.seconds / earlier[0].seconds:.2f} of the earlier build's time, with {len(lost)} targets lost"
    row(f"{project.name}, {walk.name}", ours, ratio)


def main() -> None:
    programs, work, *named = map(Path, sys.argv[1:])
    program = programs / "tilescope"
    print("| `reach` | Cost | Ratio | Found |\n|---|---|---|---|")
    for project, walk in zip(named[::2], named[1::2]):
        named_row([program, *map(Path, filter(None, [os.environ.get("EARLIER")]))], project, walk)
    levels = [write_level(work / f"shelves-{columns}", columns) for columns in (200, 2000)]
    for mode in ("platformer", "slide"):
        small, large = (measure(program, level, level / f"{mode}.walk.json") for level in levels)
        row(f"200 × {ROWS} cells, {mode}", small)
        row(f"2,000 × {ROWS} cells, {mode}", large,
            f"{large.seconds / small.seconds:.1f} times the time of a tenth, "
            f"{large.mebibytes / small.mebibytes:.1f} the memory")


main()
