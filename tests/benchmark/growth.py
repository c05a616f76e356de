"""Grows the samples tenfold along one axis at a time, and prints what that costs each command as a Markdown table.

usage: growth.py BIN_FOLDER WORK_FOLDER [AXIS]...
"""
import json
import os
import random
import re
import shutil
import subprocess
import sys
from pathlib import Path

SAMPLES = Path(__file__).resolve().parents[2] / "samples"
LIMIT = 15
LOST_MAP, LOST_MANIFEST = "maps/Lantern_Hollow.lostmap", "Lantern_Hollow.lostproj"
TILEMAP_MAP = "data/maps/tide_isle.json"
TILED_MAP, TILED_WORLD = "maps/summit.tmj", "frost-pass.world"
LDTK = "ember-mine.ldtk"


class Project:
    """A copy of a sample. What is read from it as JSON is written back by `save`."""

    def __init__(self, sample, folder):
        shutil.rmtree(folder, ignore_errors=True)
        self.folder = shutil.copytree(SAMPLES / sample, folder)
        self.documents = {}

    def __getitem__(self, name):
        if name not in self.documents:
            self.documents[name] = json.loads(re.sub(r"(?m)^ *//.*", "", (self.folder / name).read_text()))
        return self.documents[name]

    def add(self, kind, name, document):
        self.documents[name] = document
        self[LOST_MANIFEST]["resources"][kind].append(name)

    def copy(self, name, to):
        shutil.copy(self.folder / name, self.folder / to)

    def save(self):
        for name, document in self.documents.items():
            (self.folder / name).write_text(json.dumps(document))


def add_solid_tileset(project, name, tops):
    project.copy("assets/island.png", f"assets/{name}.png")
    project.documents[f"data/collision/{name}.collision.json"] = {"tileset_name": name, "tile_size": [16, 16], "tiles": {
        tile: {"tile_id": tile, "shapes": [{"vertices": [[0, top], [16, top], [16, 16], [0, 16]]}]}
        for tile, top in enumerate(tops)}}
    project[TILEMAP_MAP]["resources"]["tilesets"].append({"path": f"../../assets/{name}.png", "type": "tile"})


# Each of these adds `count` things. An `edition` of 1 differs from 0 in all of them, which gives `diff` its work.

def lost_maps(project, count, edition):
    level = project[LOST_MAP]
    for n in range(count):
        project.add("maps", f"maps/M{n}.lostmap", {
            **level, "id": 5000 + n, "name": f"M{n}", "layers": level["layers"][7:9 + edition],
            "entities": [], "points": [], "colliders": []})


def tilemap_maps(project, count, edition):
    for n in range(count):
        project.documents[f"data/maps/z{n}.json"] = {**project[TILEMAP_MAP], "data": {"layers": [
            {"name": "Ground", "type": "tile", "z_index": 0,
             "tiles": {"1;1": {"pos": "1;1", "ttype": 0, "variant": edition}}}]}}


def layers(project, count, edition):
    add_solid_tileset(project, "shelf", [0, 0.4])
    ttype = len(project[TILEMAP_MAP]["resources"]["tilesets"]) - 1
    for n in range(count):
        cells = {f"{x};{40 + 2 * n}": (x + edition) % 2 for x in range(24)}
        project[TILEMAP_MAP]["data"]["layers"].append({
            "name": f"L{n}", "type": "tile", "z_index": 10 + n,
            "tiles": {pos: {"pos": pos, "ttype": ttype, "variant": variant} for pos, variant in cells.items()}})


def lost_tilesets(project, count, edition):
    for n in range(count):
        project.copy("resources/Water.png", f"resources/X{n:05}.png")
        project.add("tilesets", f"tilesets/X{n:05}.lostset", {
            **project["tilesets/Water.lostset"], "id": 9000 + n, "name": f"X{n:05}", "order": 5 + n, "textureId": 90000 + n,
            "imagePath": f"resources/X{n:05}.png", "tileWidth": 16 >> edition})


def collision_files(project, count, edition):
    for n in range(count):
        add_solid_tileset(project, f"x{n}", [edition])


def definitions(project, count, edition):
    crate = project[LOST_MAP]["entities"][4]
    for n in range(count):
        project.add("entities", f"entities/D{n}.lostentity",
                    {**project["entities/Crate.lostentity"], "id": 9000 + n, "name": f"D{n}", "type": f"kind {edition}"})
        project[LOST_MAP]["entities"].append(
            {**crate, "id": 100000 + n, "entityDefId": 9000 + n, "x": n % 50 * 10, "y": n % 97})


def entities(project, count, edition):
    coin = project[LOST_MAP]["entities"][-1]
    project[LOST_MAP]["entities"] += [
        {**coin, "id": 100000 + n, "x": n % 200 * 20 + edition, "y": -n // 200 * 20} for n in range(count)]


def clips(project, count, edition):
    animations = project[project["index.json"]["animationFiles"][0]["path"]]["animations"]
    animations += [{**animations[0], "name": f"c{n}", "durationMs": 600 + edition} for n in range(count)]


def emitters(project, count, edition):
    nodes = project["data/nodes/tide_isle.nodes.json"]["nodes"]
    model = next(node for node in nodes if node["node_type"] == "particle_emitter")
    nodes += [{**model, "node_id": f"e{n}", "name": f"E{n}", "area": {**model["area"], "x": n % 400 + edition}}
              for n in range(count)]


def findings(project, count, edition):
    coin = project[LOST_MAP]["entities"][-1]
    project[LOST_MAP]["entities"] += [
        {**coin, "id": 100000 + n, "entityDefId": 500000 + n + edition, "x": n % 100 * 20, "y": -n // 100 * 20}
        for n in range(count)]


def vertices(project, count, edition):
    chance = random.Random(edition)
    ridge = [{"x": 3 * n, "y": 320 + 150 * chance.random()} for n in range(count)]
    project[LOST_MAP]["colliders"].append(
        {"id": 900, "physicsLayer": 0, "points": [*ridge, {"x": 3 * count, "y": 500}, {"x": 0, "y": 500}]})


def piled_tiles(project, count, edition):
    props = next(layer for layer in project[LOST_MAP]["layers"] if layer["name"] == "Props")
    props["tiles"] += [{**props["tiles"][2 + 2 * edition], "x": 0, "y": 0}] * count


def lone_tiles(project, count, edition):
    """They lie above the level. Below it, a search would spend its whole budget on the fall to them, at either size."""
    chance = random.Random(1)
    ground = next(layer for layer in project[LOST_MAP]["layers"] if layer["name"] == "Ground")
    for _ in range(count):
        chunk = f"{chance.randrange(100, 10**5)},{-chance.randrange(100, 10**5)}"
        ground["chunks"][chunk] = [1 << 32 | 16 * edition] + [0] * 63


def tiled_maps(project, count, edition):
    level = project[TILED_MAP]
    peaks, ground, things = level["layers"]
    crystal = {**things["objects"][2], "x": 144 + edition}
    for n in range(count):
        project.documents[f"maps/z{n}.tmj"] = {**level, "layers": [peaks, ground, {**things, "objects": [crystal]}]}


def tiled_objects(project, count, edition):
    objects = project[TILED_MAP]["layers"][2]["objects"]
    objects += [{**objects[2], "id": 100 + n, "x": n % 200 * 20 + edition, "y": -n // 200 * 20} for n in range(count)]
    project[TILED_MAP]["nextobjectid"] = 100 + count


def tiled_tilesets(project, count, edition):
    for n in range(count):
        project.documents[f"tilesets/x{n}.tsj"] = {**project["tilesets/props.tsj"], "name": f"x{n}", "class": f"c{edition}"}
        project[TILED_MAP]["tilesets"].append({"firstgid": 100 + 10 * n, "source": f"../tilesets/x{n}.tsj"})


def maps_of_a_world(project, count, edition):
    """In a row to the left of the sample's own, so that the player can walk through them all."""
    tiled_maps(project, count, edition)
    floor = {"name": "Ground", "type": "tilelayer", "id": 2, "width": 24, "height": 14, "data": [0] * 240 + [2] * 96}
    for n in range(count):
        project[f"maps/z{n}.tmj"]["layers"][1] = floor
        project[TILED_WORLD]["maps"].append(
            {"fileName": f"maps/z{n}.tmj", "x": -384 * (n + 1), "y": 0, "width": 384, "height": 224})


def ldtk_levels(project, count, edition):
    levels = project[LDTK]["levels"]
    things, *others = levels[0]["layerInstances"]
    gem = things["entityInstances"][1]
    for n in range(count):
        layers = [{**things, "entityInstances": [{**gem, "iid": f"gem-{n}", "px": [120 + edition, 80]}]}, *others]
        levels.append({**levels[0], "identifier": f"L{n}", "iid": f"level-{n}", "uid": 1000 + n, "__neighbours": [],
                       "worldX": n % 20 * 400, "worldY": 1000 + n // 20 * 240,
                       "layerInstances": [{**layer, "iid": f"{layer['iid']}-{n}", "levelId": 1000 + n} for layer in layers]})


def ldtk_entities(project, count, edition):
    """They are pickups, and lie in a heap."""
    things = project[LDTK]["levels"][0]["layerInstances"][0]["entityInstances"]
    things += [{**things[1], "iid": f"gem-{n}", "px": [24 + n % 300 + edition, 40 + n // 300 * 4]} for n in range(count)]


def rules(project, count, edition):
    """Each picks one of 1,000 objects."""
    tiled_objects(project, 1000, edition)
    project["tilescope.json"]["rules"] += [{"is": "solid", "entities": f"id = {100 + n}"} for n in range(count)]


OVERLAYS = "--region=0,0,1500,500 --time 900 " + " ".join(
    f"--overlay {name}" for name in ("colliders", "outline", "particles", "labels"))
COMMANDS = {"info": "info new", "check": "check new --format sarif", "diff": "diff old new", "list": "list new entities",
            "render": f"render new -o out.png {OVERLAYS}", "report": "report new -o out.html",
            "recording": "render new -o out.gif --region=0,0,400,300 --duration 300 --overlay particles",
            "reach": "reach new new/tour.walk.json"}
# These two samples have rules in place of a walk.
SAMPLE_COMMANDS = {"tiled": {"reach": "reach new --map summit"}, "ldtk": {"reach": "reach new --map Adit"}}
WORLD_COMMANDS = {"world": "render new --world -o out.png --scale 0.1", "whole game": "reach new --map summit --world"}
MORE_COMMANDS = {"lost_maps": {"all maps": "render new --all-maps -o shots"},
                 "tilemap_maps": {"all maps": "render new --all-maps -o shots"},
                 "lone_tiles": {"whole map": "render new -o out.png --scale 0.00005"},
                 "maps_of_a_world": WORLD_COMMANDS, "ldtk_levels": {"world": WORLD_COMMANDS["world"]}}
AXES = {grow.__name__: (grow, sample, count) for grow, sample, count in [
    (lost_maps, "lost", 30), (tilemap_maps, "tilemap", 30), (layers, "tilemap", 100), (lost_tilesets, "lost", 400),
    (collision_files, "tilemap", 100), (definitions, "lost", 400), (entities, "lost", 5000), (clips, "lost", 200),
    (emitters, "tilemap", 100), (findings, "lost", 300), (vertices, "lost", 1000), (piled_tiles, "lost", 5000),
    (lone_tiles, "lost", 500), (tiled_maps, "tiled", 20), (tiled_objects, "tiled", 2000), (tiled_tilesets, "tiled", 100),
    (maps_of_a_world, "tiled", 10), (ldtk_levels, "ldtk", 20), (ldtk_entities, "ldtk", 200), (rules, "tiled", 100)]}


def processor_seconds(program, command, folder):
    child = subprocess.Popen([program, *command.split()], cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    if os.waitstatus_to_exitcode(status) not in (0, 1):
        sys.exit(f"`{command}` failed in {folder}")
    return usage.ru_utime + usage.ru_stime


def least_seconds(program, command, folder):
    """The best of up to five runs, which stop once they have taken a second."""
    runs = []
    while sum(runs) < 1 and len(runs) < 5:
        runs.append(processor_seconds(program, command, folder))
    return min(runs)


def grown(axis, times, work):
    grow, sample, count = AXES[axis]
    folder = work / f"{axis}-{times}"
    for edition, name in enumerate(("old", "new")):
        project = Project(sample, folder / name)
        grow(project, count * times, edition)
        project.save()
    return folder


def main():
    program, work = Path(sys.argv[1]).resolve() / "tilescope", Path(sys.argv[2])
    print("| Ten times the | From | Grows most | All commands: times the cost, and seconds then |\n|---|---|---|---|")
    worst = 0
    for axis in sys.argv[3:] or AXES:
        folders = [grown(axis, times, work) for times in (1, 10)]
        costs = {}
        commands = {**COMMANDS, **SAMPLE_COMMANDS.get(AXES[axis][1], {}), **MORE_COMMANDS.get(axis, {})}
        for name, command in commands.items():
            if name == "all maps":  # is measured into a folder that has the pictures already
                for folder in folders:
                    processor_seconds(program, command, folder)
            small, large = (least_seconds(program, command, folder) for folder in folders)
            costs[name] = large / small, large
        most = max(costs, key=costs.get)
        worst = max(worst, costs[most][0])
        each = ", ".join(f"{name} {ratio:.1f} ({seconds:.2f})" for name, (ratio, seconds) in costs.items())
        print(f"| {axis.replace('_', ' ')} | {AXES[axis][2]} | {most}, {costs[most][0]:.1f} | {each} |", flush=True)
    return worst > LIMIT


sys.exit(main())
