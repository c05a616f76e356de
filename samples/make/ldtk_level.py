# mypy: allow-untyped-calls
"""Ember Mine, as an LDtk project: two levels side by side, and a third one depth below them.

It has a soft-lock on purpose: the key lies in a pit that only a miner with the boots can leave.
"""
import json
import uuid
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import ldtk_art as art
from drawing import TILE, save
from ldtk_art import Tile

Json = dict[str, Any]
SHEET, ITEMS, THINGS, DECOR, GROUND, SHADE = range(1, 7)  # uids
VALUES = {"#": (1, "rock", "#8A6F7A"), "H": (2, "ladder", "#F0E442"), "~": (3, "lava", "#FF6B3D"),
          "=": (4, "plank", "#56B4E9")}
ROCK, LADDER, LAVA, PLANK = range(1, 5)


@dataclass
class Rule:
    """`needs` maps an offset to the value that must be there, or to minus the value that must not."""
    uid: int
    tile: Tile
    needs: dict[tuple[int, int], int]
    mirrors: bool = False


@dataclass
class Kind:
    uid: int
    color: str
    tile: Tile | None
    size: tuple[int, int] = (16, 16)
    fields: list[Json] = field(default_factory=list)
    more: Json = field(default_factory=dict)


@dataclass
class Level:
    at: tuple[int, int]
    depth: int
    plan: str
    things: list[tuple[str, str, int, int, Json]]  # a name to refer to, the kind, its cell, and its fields
    neighbours: dict[str, str]


def field_definition(uid: int, name: str, spelled: str, stored: str, **more: Any) -> Json:
    return {"identifier": name, "__type": spelled, "uid": uid, "type": stored, "isArray": spelled.startswith("Array"),
            "canBeNull": False, "editorDisplayMode": "NameAndValue", "allowOutOfLevelRef": True, "allowedRefs": "Any",
            **more}


# Back to front.
RULES = {GROUND: [Rule(20, Tile.ROCK, {(0, 0): ROCK}), Rule(21, Tile.SIDE, {(0, 0): ROCK, (-1, 0): -ROCK}, mirrors=True),
                  Rule(22, Tile.TOP, {(0, 0): ROCK, (0, -1): -ROCK}), Rule(23, Tile.LADDER, {(0, 0): LADDER}),
                  Rule(24, Tile.LAVA, {(0, 0): LAVA, (0, -1): LAVA}),
                  Rule(25, Tile.LAVA_TOP, {(0, 0): LAVA, (0, -1): -LAVA}), Rule(26, Tile.PLANK, {(0, 0): PLANK})],
         SHADE: [Rule(27, Tile.SHADOW, {(0, 0): -ROCK, (0, -1): ROCK})]}
ITEM_TILES = {"Key": Tile.KEY, "Gem": Tile.GEM, "Boots": Tile.BOOTS}
ITEM = "LocalEnum.Item", f"F_Enum({ITEMS})"
KINDS = {
    "Player": Kind(30, "#56B4E9", Tile.MINER, more={"maxCount": 1, "limitScope": "PerWorld", "tags": ["actor"]}, fields=[
        field_definition(40, "lives", "Int", "F_Int", min=1, max=9, defaultOverride={"id": "V_Int", "params": [3]})]),
    "Pickup": Kind(31, "#FFD257", Tile.GEM, fields=[field_definition(41, "item", *ITEM, editorDisplayMode="EntityTile")]),
    "Gate": Kind(32, "#8D99A8", Tile.GATE, (16, 48), [field_definition(42, "lockedWith", *ITEM, canBeNull=True)],
                 {"tileRenderMode": "NineSlice", "nineSliceBorders": [3, 3, 3, 3], "resizableY": True}),
    "Lever": Kind(33, "#FF6B3D", Tile.LEVER, fields=[field_definition(43, "opens", "Array<EntityRef>", "F_EntityRef")]),
    "Bat": Kind(34, "#B58CF0", Tile.BAT, more={"tags": ["actor", "enemy"]}, fields=[
        field_definition(44, "patrol", "Array<Point>", "F_Point", editorDisplayMode="PointPathLoop")]),
    "Lift": Kind(35, "#B07A45", Tile.LIFT, (24, 32), [
        field_definition(45, "destination", "EntityRef", "F_EntityRef", allowedRefs="OnlySame", symmetricalRef=True)],
        {"tileRenderMode": "NineSlice", "nineSliceBorders": [2, 2, 2, 2]}),
    "Exit": Kind(36, "#1FBF92", None, (16, 48), more={"hollow": True})}
LEVELS = {
    "Adit": Level((0, 0), 0, """
######################
######*#######*#######
##...................#
#....................#
#...........H#####...#
#.....===...H........#
#...........H.........
#...........H.........
#####.......H.........
#######~~~############
#######~~~############
######################
""", [("miner", "Player", 2, 7, {}), ("gem", "Pickup", 7, 4, {"item": "Gem"}), ("gate", "Gate", 20, 8, {}),
      ("lever", "Lever", 16, 3, {"opens": ["gate"]}), ("bat", "Bat", 4, 3, {"patrol": [(9, 2), (9, 6), (5, 6)]})],
        {"Shaft": "e", "Cellar": "<"}),
    "Shaft": Level((352, -48), 0, """
##############
#####*####*###
#.............
#.............
#..H..........
#..H##########
#..H.........#
#..H.........#
#..H...====..#
...H.........#
...H.........#
...H.........#
##############
##############
""", [("upper lift", "Lift", 10, 11, {"destination": "lower lift"}), ("door", "Gate", 10, 4, {"lockedWith": "Key"}),
      ("boots", "Pickup", 9, 7, {"item": "Boots"}), ("exit", "Exit", 13, 4, {})], {"Adit": "w", "Cellar": "<"}),
    "Cellar": Level((256, 32), -1, """
###################
####*#######*######
#.................#
#.................#
#........==.......#
#...###......######
#...###......######
#...###~~~~~~######
###################
""", [("lower lift", "Lift", 16, 4, {"destination": "upper lift"}), ("key", "Pickup", 2, 7, {"item": "Key"})],
        {"Adit": ">", "Shaft": ">"})}


def iid(*names: object) -> str:
    return str(uuid.uuid5(uuid.NAMESPACE_OID, "/".join(map(str, ("Ember Mine", *names)))))


def corner_of(tile: Tile) -> list[int]:
    return [tile % art.COLUMNS * TILE, tile // art.COLUMNS * TILE]


def tile_rect(tile: Tile | None) -> Json | None:
    return None if tile is None else {"tilesetUid": SHEET, **dict(zip("xy", corner_of(tile))), "w": TILE, "h": TILE}


def stored_tile(tile: Tile, x: int, y: int, data: list[int], flips: int = 0) -> Json:
    return {"px": [x * TILE, y * TILE], "src": corner_of(tile), "f": flips, "t": tile, "d": data, "a": 1}


def auto_tiles(rules: list[Rule], grid: list[list[int]]) -> list[Json]:
    def holds(x: int, y: int, wanted: int) -> bool:
        value = grid[min(max(y, 0), len(grid) - 1)][min(max(x, 0), len(grid[0]) - 1)]
        return value == wanted if wanted > 0 else value != -wanted
    return [stored_tile(rule.tile, x, y, [rule.uid, y * len(row) + x], flips)
            for rule in rules for flips in range(1 + rule.mirrors) for y, row in enumerate(grid) for x in range(len(row))
            if all(holds(x + (-dx if flips else dx), y + dy, wanted) for (dx, dy), wanted in rule.needs.items())]


def field_instance(definition: Json, values: Json) -> Json:
    def spelled(value: Any) -> tuple[Any, str]:
        """As the game reads it, and as the editor keeps it."""
        if definition["type"] == "F_Point":
            return {"cx": value[0], "cy": value[1]}, f"{value[0]},{value[1]}"
        if definition["type"] != "F_EntityRef":
            return value, value
        home = next(name for name, level in LEVELS.items() if any(thing[0] == value for thing in level.things))
        route = {"entityIid": iid(value), "layerIid": iid(home, THINGS), "levelIid": iid(home), "worldIid": iid("world")}
        return route, iid(value)

    given = values.get(definition["identifier"])
    pairs = [spelled(one) for one in (given or [] if definition["isArray"] else [given] if given else [])]
    default = definition.get("defaultOverride", {"params": [None]})["params"][0]
    return {"__identifier": definition["identifier"], "__type": definition["__type"], "defUid": definition["uid"],
            "__value": [value for value, _ in pairs] if definition["isArray"] else pairs[0][0] if pairs else default,
            "realEditorValues": [{"id": "V_String", "params": [raw]} for _, raw in pairs]}


def entity(name: str, kind_name: str, x: int, y: int, values: Json) -> Json:
    kind = KINDS[kind_name]
    return {"__identifier": kind_name, "__grid": [x, y], "__pivot": [0.5, 1], "__tags": kind.more.get("tags", []),
            "__tile": tile_rect(ITEM_TILES.get(values.get("item", ""), kind.tile)), "__smartColor": kind.color,
            "iid": iid(name), "width": kind.size[0], "height": kind.size[1], "defUid": kind.uid,
            "px": [x * TILE + TILE // 2, (y + 1) * TILE],
            "fieldInstances": [field_instance(definition, values) for definition in kind.fields]}


def layer_definitions() -> list[Json]:
    def layer(uid: int, name: str, kind: str, **more: Any) -> Json:
        rules = [{"uid": rule.uid, "active": True, "size": 3, "tileRectsIds": [[rule.tile]], "alpha": 1, "chance": 1,
                  "breakOnMatch": False, "flipX": rule.mirrors, "flipY": False,
                  "pattern": [rule.needs.get((x, y), 0) for y in (-1, 0, 1) for x in (-1, 0, 1)]}
                 for rule in reversed(RULES.get(uid, []))]
        return {"__type": kind, "identifier": name, "type": kind, "uid": uid, "gridSize": TILE, "displayOpacity": 1,
                "tilesetDefUid": None if kind == "Entities" else SHEET,
                "autoRuleGroups": [{"uid": 10 + uid, "name": name, "active": True, "rules": rules}] if rules else [], **more}
    values = [{"value": value, "identifier": name, "color": color} for value, name, color in VALUES.values()]
    return [layer(THINGS, "Things", "Entities"), layer(DECOR, "Decor", "Tiles"),
            layer(GROUND, "Ground", "IntGrid", intGridValues=values),
            layer(SHADE, "Shade", "AutoLayer", autoSourceLayerDefUid=GROUND, displayOpacity=0.6)]


def level_json(number: int, name: str, level: Level) -> Json:
    """A "*" in the plan is rock with a lamp hanging under it."""
    rows = level.plan.split()
    grid = [[VALUES.get(sign, (0,))[0] for sign in row.replace("*", "#")] for row in rows]
    columns = len(rows[0])
    content: dict[int, Json] = {
        THINGS: {"entityInstances": [entity(*thing) for thing in level.things]},
        DECOR: {"gridTiles": [stored_tile(Tile.LAMP, x, y + 1, [(y + 1) * columns + x])
                              for y, row in enumerate(rows) for x, sign in enumerate(row) if sign == "*"]},
        GROUND: {"intGridCsv": sum(grid, []), "autoLayerTiles": auto_tiles(RULES[GROUND], grid)},
        SHADE: {"autoLayerTiles": auto_tiles(RULES[SHADE], grid)}}
    layers = [{"__identifier": layer["identifier"], "__type": layer["type"], "__cWid": columns, "__cHei": len(rows),
               "__gridSize": TILE, "__opacity": layer["displayOpacity"], "__pxTotalOffsetX": 0, "__pxTotalOffsetY": 0,
               "__tilesetDefUid": layer["tilesetDefUid"], "iid": iid(name, layer["uid"]), "levelId": 50 + number,
               "layerDefUid": layer["uid"], "pxOffsetX": 0, "pxOffsetY": 0, "visible": True, "seed": number,
               "intGridCsv": [], "autoLayerTiles": [], "gridTiles": [], "entityInstances": [], **content[layer["uid"]]}
              for layer in layer_definitions()]
    return {"identifier": name, "iid": iid(name), "uid": 50 + number, "worldX": level.at[0], "worldY": level.at[1],
            "worldDepth": level.depth, "pxWid": columns * TILE, "pxHei": len(rows) * TILE, "__bgColor": "#292030",
            "bgRelPath": "art/wall.png", "bgPos": "Repeat", "bgPivotX": 0, "bgPivotY": 0, "fieldInstances": [],
            "layerInstances": layers,
            "__neighbours": [{"levelIid": iid(other), "dir": side} for other, side in level.neighbours.items()]}


def project() -> Json:
    entities = [{"identifier": name, "uid": kind.uid, "tags": [], "width": kind.size[0], "height": kind.size[1],
                 "resizableX": False, "resizableY": False, "fillOpacity": 0, "lineOpacity": 0, "color": kind.color,
                 "renderMode": "Rectangle" if kind.tile is None else "Tile", "tileRenderMode": "FitInside",
                 "tileRect": tile_rect(kind.tile), "pivotX": 0.5, "pivotY": 1, "fieldDefs": kind.fields, **kind.more}
                for name, kind in KINDS.items()]
    tileset = {"identifier": "Mine", "uid": SHEET, "relPath": "art/mine.png", "pxWid": art.COLUMNS * TILE, "pxHei": 3 * TILE,
               "tileGridSize": TILE, "spacing": 0, "padding": 0, "customData": [{"tileId": Tile.LAMP, "data": "light=3"}]}
    items = [{"id": name, "tileRect": tile_rect(tile), "color": 0xFFD257} for name, tile in ITEM_TILES.items()]
    return {"__header__": {"fileType": "LDtk Project JSON", "app": "LDtk"}, "iid": iid(), "jsonVersion": "1.5.3",
            "nextUid": 60, "worldLayout": "Free", "defaultGridSize": TILE, "bgColor": "#15121B",
            "defaultLevelBgColor": "#292030", "externalLevels": False,
            "defs": {"layers": layer_definitions(), "entities": entities, "tilesets": [tileset],
                     "enums": [{"identifier": "Item", "uid": ITEMS, "values": items}],
                     "externalEnums": [], "levelFields": []},
            "levels": [level_json(number, name, level) for number, (name, level) in enumerate(LEVELS.items())],
            "worlds": [], "dummyWorldIid": iid("world")}


def laid_out(value: Any, depth: int = 0) -> str:
    """Much as LDtk does it: what is short, and each array of numbers, takes one line."""
    line = json.dumps(value, separators=(",", ":"))
    if len(line) < 100 or not isinstance(value, (dict, list)) or all(isinstance(item, int) for item in value):
        return line
    if isinstance(value, dict):
        items = [f'"{key}": {laid_out(item, depth + 1)}' for key, item in value.items()]
    else:
        items = [laid_out(item, depth + 1) for item in value]
    indent = "\n" + "\t" * depth
    return line[0] + ",".join(f"{indent}\t{item}" for item in items) + indent + line[-1]


def write(root: Path) -> None:
    save(root, {"art/mine.png": art.mine_sheet(), "art/wall.png": art.wall()})
    (root / "ember-mine.ldtk").write_text(laid_out(project()) + "\n")
