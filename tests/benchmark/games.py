"""Times the search through whole games, and prints the figures as a Markdown table.

usage: games.py BIN_FOLDER WORK_FOLDER [PUBLIC_PROJECT]...

A public LDtk project is searched as a world, by the rules in public/ that have its folder's name.
"""
import json
import os
import random
import shutil
import subprocess
import sys
import time
from pathlib import Path

HERE = Path(__file__).resolve().parent
COLUMNS, ROWS, SIDE = 40, 23, 10
WALL, SHELF, LADDER, SPIKES = range(1, 5)
ABILITIES = {"boots": {"airJumps": 1}, "dash": {"dashSpeed": 480, "dashTime": 0.13},
             "claws": {"wallJumpUp": 300, "wallJumpOut": 190, "wallJumpLock": 0.15}}
PLAYER = {"runSpeed": 150, "gravity": 1100, "jumpSpeed": 350}
INERTIA = {"acceleration": 900, "friction": 1300, "airAcceleration": 600}


class Room:
    """A hall with ledges, shelves and spikes, and a ladder in the middle."""

    def __init__(self, chance):
        self.cells = {(x, y): WALL for x in range(COLUMNS) for y in range(ROWS)
                      if x in (0, COLUMNS - 1) or y in (0, ROWS - 1)}
        self.things, self.ledges = [], []
        for y in range(4, ROWS - 1, 3):
            x = chance.randint(4, 9)
            while x < COLUMNS - 9:
                length, extra = chance.randint(2, 5), chance.randrange(8)
                self.cells |= {(column, y): SHELF if extra < 2 else WALL for column in range(x, x + length)}
                if extra == 2:
                    self.cells[x + length // 2, y - 1] = SPIKES
                else:
                    self.ledges.append((x, y - 1))
                x += length + chance.randint(3, 8)
        self.cells |= {(COLUMNS // 2, y): LADDER for y in range(1, ROWS - 1)}

    def put(self, kind, cell, of="", height=1):
        self.things.append({"id": len(self.things) + 1, "type": kind, "x": 16 * cell[0], "y": 16 * cell[1], "width": 16,
                            "height": 16 * height, "properties": [{"name": "of", "type": "string", "value": of}]})

    def write(self, file):
        file.write_text(json.dumps({
            "type": "map", "orientation": "orthogonal", "width": COLUMNS, "height": ROWS, "tilewidth": 16, "tileheight": 16,
            "tilesets": [{"firstgid": 1, "name": "sheet", "image": "sheet.png", "tilewidth": 16, "tileheight": 16}],
            "layers": [{"id": 1, "type": "tilelayer", "name": "Ground", "width": COLUMNS, "height": ROWS,
                        "data": [self.cells.get((x, y), 0) for y in range(ROWS) for x in range(COLUMNS)]},
                       {"id": 2, "type": "objectgroup", "name": "Things", "objects": self.things}]}))


def write_game(folder, rooms, settings, tests):
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    shutil.copy(HERE.parents[1] / "samples/tilemap/assets/island.png", folder / "sheet.png")
    for name, room in rooms.items():
        room.write(folder / f"{name}.tmj")
    roles = {WALL: "solid", SHELF: "one-way", LADDER: "ladder", SPIKES: "deadly"}
    rules = [{"is": role, "tiles": f"gid = {gid}"} for gid, role in roles.items()]
    rules += [{"is": "start", "entities": "definition = Start"}, {"is": "goal", "entities": "definition = Goal"},
              {"is": "pickup", "entities": "definition = Item", "gives": "{of}"},
              {"is": "door", "entities": "definition = Door", "needs": "{of}", "spends": True}]
    rules += [{"is": "pickup", "entities": f"of = {name}", "gives": name, "settings": moves}
              for name, moves in ABILITIES.items()]
    player = {"size": [12, 20], "settings": settings}
    (folder / "tilescope.json").write_text(json.dumps({"version": 1, "player": player, "rules": rules, "tests": tests}))
    return folder


def write_world(folder, settings, order):
    """Ten by ten rooms, joined as a maze with loops. Doors part it into nine bands of columns, and the goal is in the last.

    In the order "staged", each key is in the band before its door, and the abilities are far apart. In the order "free",
    every key and ability can be had before the first door, so that there are eight sets of moves.
    """
    chance = random.Random(1)
    grid = {(x, y): Room(chance) for x in range(SIDE) for y in range(SIDE)}
    for (x, y), room in grid.items():
        if y + 1 < SIDE:
            room.cells[COLUMNS // 2, ROWS - 1] = grid[x, y + 1].cells[COLUMNS // 2, 0] = LADDER
    for x in range(SIDE - 1):
        for y in [chance.randrange(SIDE)] if x > 0 else range(0, SIDE, 3):
            for row in range(ROWS - 4, ROWS - 1):
                del grid[x, y].cells[COLUMNS - 1, row], grid[x + 1, y].cells[0, row]
            if x > 0:
                grid[x, y].put("Door", (COLUMNS - 1, ROWS - 4), f"key {x}", 3)
    items = [(f"key {x}", x) for x in range(1, SIDE - 1)] + list(zip(ABILITIES, (2, 4, 6)))
    for name, x in items:
        room = grid[x if order == "staged" else chance.randrange(2), chance.randrange(SIDE)]
        room.put("Item", (chance.randint(4, 16), ROWS - 2), name)
    for room in grid.values():
        for cell in chance.sample(room.ledges, 5):
            room.put("Item", cell, "coin")
    grid[0, 0].put("Start", (2, ROWS - 2))
    grid[SIDE - 1, SIDE - 1].put("Goal", (COLUMNS - 3, ROWS - 2))

    write_game(folder, {f"room-{x}-{y}": room for (x, y), room in grid.items()}, settings, [{"world": True}])
    places = [{"fileName": f"room-{x}-{y}.tmj", "x": 16 * COLUMNS * x, "y": 16 * ROWS * y} for x, y in grid]
    (folder / "game.world").write_text(json.dumps({"type": "world", "maps": places}))
    return folder


def write_levels(folder):
    chance = random.Random(2)
    rooms = {f"level-{number}": Room(chance) for number in range(30)}
    for room in rooms.values():
        room.put("Start", (2, ROWS - 2))
        room.put("Goal", (COLUMNS // 2, 1))
    return write_game(folder, rooms, {**PLAYER, **INERTIA, **ABILITIES["boots"]}, [{"maps": "*"}])


def measure(command):
    """Seconds, mebibytes, and the line that sums up what it found."""
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as process:
        lines = process.stdout.read().splitlines()
        _, _, usage = os.wait4(process.pid, 0)
    return time.perf_counter() - start, usage.ru_maxrss / 1024, lines[-2 if "reach" in command else -1]


def row(title, result, ratio=""):
    seconds, mebibytes, summary = result
    print(f"| {title} | {seconds:.1f} s, {mebibytes:.0f} MiB | {ratio} | {summary} |", flush=True)


def main():
    programs, work, *public = map(Path, sys.argv[1:])
    program = programs / "tilescope"
    print("| Game | Cost | Ratio | Found |\n|---|---|---|---|")
    for project in public:
        if any(project.glob("*.ldtk")):
            rules = HERE / "public" / f"{project.name}.json"
            row(project.name, measure([program, "reach", project, "--world", "--rules", rules]))
    for order in ("staged", "free"):
        for name, settings in (("no inertia", PLAYER), ("inertial", {**PLAYER, **INERTIA})):
            world = write_world(work / f"game-{order}-{name.replace(' ', '-')}", settings, order)
            row(f"100 rooms, {order}, {name}", measure([program, "reach", world, "--world"]))
    levels = write_levels(work / "game-levels")
    one, two = (measure(["taskset", "--cpu-list", cores, program, "test", levels]) for cores in ("0", "0,1"))
    row("30 levels, one core", one)
    row("30 levels, two cores", two, f"{two[0] / one[0]:.2f} of the time")


if __name__ == "__main__":
    main()
