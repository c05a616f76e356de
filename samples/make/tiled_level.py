# mypy: allow-untyped-calls
"""Frost Pass, as a Tiled project: a world of two maps, one in XML and one in JSON."""
import base64
import struct
import zlib
from pathlib import Path

import tiled_art as art
from drawing import TILE, save

ROCK, SNOW, SLOPE, LEDGE, STREAM = range(1, 6)
FIR, HUT = 13, 14
FLIP_X = 1 << 31
# "#" rock, "/" and "\" slopes, "=" ledges, "~" water. The top left cell of each is 0,0.
COLUMNS, ROWS = 24, 14
FOOT = r"""







               ==
                    /###
           ==      /####
####\             /#####
#########~~~~###########
########################
########################
"""
SUMMIT = r"""






               /########
              /#########
        ===  /##########
            /###########
######~~~~##############
########################
########################
########################
"""

SNOW_TILESET = """<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="Snow" tilewidth="16" tileheight="16" spacing="2" margin="1" tilecount="12" columns="4">
 <image source="../art/snow.png" width="72" height="54"/>
 <tile id="0"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="1"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2"><objectgroup><object id="1" x="0" y="16"><polygon points="0,0 16,-16 16,0"/></object></objectgroup></tile>
 <tile id="3">
  <properties><property name="friction" type="float" value="0.1"/></properties>
  <objectgroup><object id="1" x="0" y="0" width="16" height="5"/></objectgroup>
 </tile>
 <tile id="4">
  <animation>
   <frame tileid="4" duration="150"/><frame tileid="5" duration="150"/>
   <frame tileid="6" duration="150"/><frame tileid="7" duration="150"/>
  </animation>
 </tile>
 <tile id="8" type="Crystal">
  <properties><property name="sound" value="chime"/></properties>
  <animation>
   <frame tileid="8" duration="90"/><frame tileid="9" duration="90"/>
   <frame tileid="10" duration="90"/><frame tileid="11" duration="700"/>
  </animation>
 </tile>
</tileset>
"""

CRYSTAL_TEMPLATE = """<?xml version="1.0" encoding="UTF-8"?>
<template>
 <tileset firstgid="1" source="../tilesets/snow.tsx"/>
 <object gid="9" width="16" height="16">
  <properties><property name="points" type="int" value="10"/></properties>
 </object>
</template>
"""

FOOT_MAP = """<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" renderorder="right-down" width="24" height="14" tilewidth="16" tileheight="16"
     backgroundcolor="#bfe0f7" nextlayerid="6" nextobjectid="8">
 <tileset firstgid="1" source="../tilesets/snow.tsx"/>
 <tileset firstgid="13" source="../tilesets/props.tsj"/>
 <group id="1" name="Scenery">
  <imagelayer id="2" name="Peaks" offsetx="0" offsety="40" parallaxx="0.5" repeatx="1">
   <image source="../art/peaks.png" width="192" height="160"/>
  </imagelayer>
  <objectgroup id="3" name="Trees" tintcolor="#d8e6f8">
   <object id="1" gid="13" x="84" y="176" width="32" height="48"/>
   <object id="2" gid="13" x="232" y="176" width="24" height="36"/>
  </objectgroup>
 </group>
 <layer id="4" name="Ground" width="24" height="14">
  <data encoding="csv">
{cells}
</data>
 </layer>
 <objectgroup id="5" name="Things">
  <object id="3" name="Start" type="spawn" x="24" y="160"><point/></object>
  <object id="4" template="../templates/crystal.tx" x="184" y="136"/>
  <object id="5" name="Rare crystal" template="../templates/crystal.tx" x="248" y="104">
   <properties><property name="rarity" propertytype="Rarity" value="Rare"/></properties>
  </object>
  <object id="6" name="Gust" type="Wind" x="144" y="64" width="64" height="48">
   <properties>
    <property name="force" type="class" propertytype="Vector">
     <properties><property name="x" type="float" value="-40"/></properties>
    </property>
   </properties>
   <ellipse/>
  </object>
  <object id="7" x="150" y="8" width="120" height="20">
   <text pixelsize="14" bold="1" color="#2b3a67">Frost Pass</text>
  </object>
 </objectgroup>
</map>
"""


def gids_of(plan: str) -> list[int]:
    rows = [row.ljust(COLUMNS) for row in plan.split("\n")[1:-1]]
    marks = {" ": 0, "/": SLOPE, "\\": SLOPE | FLIP_X, "=": LEDGE, "~": STREAM}
    return [marks.get(rows[y][x], SNOW if rows[y - 1][x] == " " else ROCK) for y in range(ROWS) for x in range(COLUMNS)]


def project() -> dict[str, object]:
    def member(name: str, kind: str, value: object, **more: str) -> dict[str, object]:
        return {"name": name, "type": kind, "value": value, **more}

    def class_of(name: str, color: str, *members: dict[str, object]) -> dict[str, object]:
        return {"name": name, "type": "class", "color": color, "useAs": ["property", "object", "tile"], "members": members}

    types = [
        {"name": "Rarity", "type": "enum", "storageType": "string", "values": ["Common", "Rare"], "valuesAsFlags": False},
        {"name": "Target", "type": "enum", "storageType": "int", "values": ["Player", "Snow"], "valuesAsFlags": True},
        class_of("Vector", "#ffa0a0a4", member("x", "float", 0), member("y", "float", 0)),
        class_of("Crystal", "#fff58ad0", member("points", "int", 1), member("respawns", "bool", False),
                 member("rarity", "string", "Common", propertyType="Rarity"), member("sound", "string", "")),
        class_of("Wind", "#ff3f7fc4", member("force", "class", {}, propertyType="Vector"),
                 member("moves", "int", 3, propertyType="Target"))]
    return {"folders": ["."], "propertyTypes": [dict(kind, id=number) for number, kind in enumerate(types, start=1)]}


def props() -> dict[str, object]:
    tiles = [{"id": 0, "image": "../art/fir.png", "imagewidth": 32, "imageheight": 48},
             {"id": 1, "image": "../art/hut.png", "imagewidth": 48, "imageheight": 40}]
    return {"type": "tileset", "version": "1.10", "name": "Props", "tilewidth": 48, "tileheight": 48, "columns": 0,
            "tilecount": len(tiles), "tiles": tiles}


def summit() -> dict[str, object]:
    packed = zlib.compress(struct.pack(f"<{COLUMNS * ROWS}I", *gids_of(SUMMIT)))
    things = [{"id": 1, "gid": FIR, "x": 24, "y": 160, "width": 32, "height": 48, "visible": True},
              {"id": 2, "name": "Hut", "type": "exit", "gid": HUT, "x": 304, "y": 96, "width": 48, "height": 40,
               "visible": True},
              {"id": 3, "template": "../templates/crystal.tx", "x": 144, "y": 120},
              {"id": 4, "name": "Start", "type": "spawn", "point": True, "x": 12, "y": 160, "visible": True}]
    layers: list[dict[str, object]] = [
        {"name": "Peaks", "type": "imagelayer", "image": "../art/peaks.png", "offsety": 64, "parallaxx": 0.5,
         "repeatx": True},
        {"name": "Ground", "type": "tilelayer", "width": COLUMNS, "height": ROWS, "encoding": "base64",
         "compression": "zlib", "data": base64.b64encode(packed).decode()},
        {"name": "Things", "type": "objectgroup", "draworder": "topdown", "objects": things}]
    return {"type": "map", "version": "1.10", "orientation": "orthogonal", "renderorder": "right-down", "width": COLUMNS,
            "height": ROWS, "tilewidth": TILE, "tileheight": TILE, "backgroundcolor": "#bfe0f7", "nextlayerid": 4,
            "nextobjectid": 5,
            "tilesets": [{"firstgid": 1, "source": "../tilesets/snow.tsx"},
                         {"firstgid": FIR, "source": "../tilesets/props.tsj"}],
            "layers": [dict(layer, id=number, visible=True, opacity=1)
                       for number, layer in enumerate(layers, start=1)]}


def write(root: Path) -> None:
    size = {"width": COLUMNS * TILE, "height": ROWS * TILE}
    world = {"type": "world", "maps": [{"fileName": "maps/foot.tmx", "x": 0, "y": 0, **size},
                                       {"fileName": "maps/summit.tmj", "x": COLUMNS * TILE, "y": -2 * TILE, **size}]}
    save(root, {"frost-pass.tiled-project": project(), "frost-pass.world": world, "maps/summit.tmj": summit(),
                "tilesets/props.tsj": props(), "art/snow.png": art.snow_sheet(), "art/peaks.png": art.peaks(),
                "art/fir.png": art.fir(), "art/hut.png": art.hut()})
    gids = gids_of(FOOT)
    cells = ",\n".join(",".join(map(str, gids[first:first + COLUMNS])) for first in range(0, len(gids), COLUMNS))
    for name, text in {"maps/foot.tmx": FOOT_MAP.format(cells=cells), "tilesets/snow.tsx": SNOW_TILESET,
                       "templates/crystal.tx": CRYSTAL_TEMPLATE}.items():
        (root / name).parent.mkdir(exist_ok=True)
        (root / name).write_text(text)
