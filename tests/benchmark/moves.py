"""Times `reach` in the mode standard, and prints the figures as a Markdown table.

usage: moves.py BIN_FOLDER WORK_FOLDER [PUBLIC_PROJECT]...

A public project is played by the rules in public/ that have its folder's name.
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

HERE = Path(__file__).resolve().parent
ROWS = 50
WALL, SHELF, LADDER, SPIKES, SPRING = range(1, 6)
INERTIA = {"acceleration": 900, "friction": 1300, "airAcceleration": 450}
PLAYERS: dict[str, dict[str, float | bool]] = {
    "plain": {},
    "inertial": dict(INERTIA),
    "every move": {**INERTIA, "jumpSpeed": 300, "jumpCut": 0.4, "fallGravity": 1300, "coyote": 0.1, "airJumps": 2,
                   "wallSlide": 60, "wallJumpUp": 300, "wallJumpOut": 190, "wallJumpLock": 0.15, "dashSpeed": 520,
                   "dashTime": 0.13, "dropThrough": True}}


class Result(NamedTuple):
    seconds: float
    mebibytes: float
    summary: str


def cells_of(columns: int) -> dict[tuple[int, int], int]:
    """A closed hall with ledges on every fifth row. Some carry spikes, a spring, a ladder or a pillar."""
    chance = random.Random(1)
    cells = {(x, y): WALL for x in range(columns) for y in range(ROWS) if x in (0, columns - 1) or y in (0, ROWS - 1)}
    for y in range(9, ROWS - 1, 5):
        x = chance.randint(6, 12)
        while x < columns - 10:
            length, extra = chance.randint(2, 8), chance.randrange(8)
            cells |= {(column, y): SHELF if extra == 0 else WALL for column in range(x, x + length)}
            if extra in (1, 2):
                cells[x + length // 2, y - 1] = SPIKES if extra == 1 else SPRING
            elif extra in (3, 4):
                cells |= {(x - 1, y + down): LADDER if extra == 3 else WALL for down in range(4)}
            x += length + chance.randint(3, 12)
    return cells


def write_level(folder: Path, columns: int) -> Path:
    """The start is at the bottom left and the goal at the top right. A second goal is walled in, so one is missed."""
    cells = cells_of(columns)
    folder.mkdir(parents=True, exist_ok=True)
    shutil.copy(HERE.parents[1] / "samples/tilemap/assets/island.png", folder / "sheet.png")
    places = [("Start", 40, 16 * (ROWS - 1)), ("Goal", 16 * columns - 200, 100), ("Goal", 8, 8)]
    level = {
        "type": "map", "orientation": "orthogonal", "width": columns, "height": ROWS, "tilewidth": 16, "tileheight": 16,
        "tilesets": [{"firstgid": 1, "name": "sheet", "image": "sheet.png", "tilewidth": 16, "tileheight": 16}],
        "layers": [
            {"id": 1, "type": "tilelayer", "name": "Ground", "width": columns, "height": ROWS,
             "data": [cells.get((x, y), 0) for y in range(ROWS) for x in range(columns)]},
            {"id": 2, "type": "objectgroup", "name": "Things",
             "objects": [{"id": number, "name": name, "point": True, "x": x, "y": y}
                         for number, (name, x, y) in enumerate(places, start=1)]}]}
    roles = {WALL: "solid", SHELF: "one-way", LADDER: "ladder", SPIKES: "deadly"}
    rules: list[dict[str, object]] = [{"is": role, "tiles": f"gid = {gid}"} for gid, role in roles.items()]
    rules += [{"is": "spring", "tiles": f"gid = {SPRING}", "speed": 550}, {"is": "goal", "entities": "name = Goal"}]
    (folder / "level.tmj").write_text(json.dumps(level))
    (folder / "tilescope.json").write_text(json.dumps({"version": 1, "player": {"size": [12, 20]}, "rules": rules}))
    return folder


def measure(program: Path, project: Path, settings: dict[str, float | bool], *options: str | Path) -> Result:
    command = [program, "reach", project, *options]
    command += [f"--set={name}={json.dumps(value)}" for name, value in settings.items()]
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        assert process.stdout and process.stderr
        lines, complaint = process.stdout.read().splitlines(), process.stderr.read()
        _, _, usage = os.wait4(process.pid, 0)
    return Result(time.perf_counter() - start, usage.ru_maxrss / 1024, lines[-2] if lines else complaint.strip())


def row(title: str, result: Result, ratio: str = "") -> None:
    print(f"| {title} | {result.seconds:.2f} s, {result.mebibytes:.0f} MiB | {ratio} | {result.summary} |", flush=True)


def measure_public(program: Path, project: Path) -> None:
    """Each map is played as the rules have it, and with inertia that suits their speed."""
    rules = HERE / "public" / f"{project.name}.json"
    _, text = rules.read_text().split("\n", 1)  # the first line is a comment
    pace = json.loads(text)["player"]["settings"]["runSpeed"] / 200
    inertia: dict[str, float | bool] = {name: value * pace for name, value in INERTIA.items()}
    for level in json.loads(subprocess.check_output([program, "info", project], stderr=subprocess.DEVNULL))["maps"]:
        for name, settings in (("no inertia", {}), ("inertial", inertia)):
            result = measure(program, project, settings, "--rules", rules, "--map", level["name"])
            row(f"{project.name}, {level['name']}, {name}", result)


def main() -> None:
    programs, work, *public = map(Path, sys.argv[1:])
    program = programs / "tilescope"
    print("| `reach` | Cost | Of a tenth of the level | Found |\n|---|---|---|---|")
    for project in public:
        measure_public(program, project)
    levels = [write_level(work / f"hall-{columns}", columns) for columns in (100, 1000)]
    for name, settings in PLAYERS.items():
        small, large = (measure(program, level, settings) for level in levels)
        row(f"100 × {ROWS} cells, {name}", small)
        row(f"1,000 × {ROWS} cells, {name}", large, f"{large.seconds / small.seconds:.1f} times the time")


main()
