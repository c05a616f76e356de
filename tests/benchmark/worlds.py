"""Writes one seeded world for Lost Editor and, unless it has entities or is lively, for tilemap-editor and Tiled."""
import argparse
import json
import math
import random
import zipfile
from io import BytesIO
from pathlib import Path

from PIL import Image

CELL = 16
SHEET_CELLS = 16
# The upper half of the sheet is opaque ground. The lower is scenery with clear corners, and half of that is solid.
GROUND, SCENERY, SOLID = range(128), range(128, 256), range(128, 192)
SQUARE = [(0, 0), (16, 0), (16, 16), (0, 16)]
SHAPES = [SQUARE, [(0, 16), (16, 0), (16, 16)], [(0, 0), (16, 0), (16, 5), (0, 5)],
          [(0, 16), (3, 6), (8, 9), (13, 2), (16, 16)]]
# In the last two a tile overlaps its neighbours, as in real games, so the order of drawing counts.
LATTICES = {"orthogonal": 'tilewidth="16" tileheight="16"', "isometric": 'tilewidth="16" tileheight="8"',
            "hexagonal": 'tilewidth="16" tileheight="16" hexsidelength="8" staggeraxis="y" staggerindex="odd"'}


def corner(tile):
    row, column = divmod(tile, SHEET_CELLS)
    return column * CELL, row * CELL


def sheet(seed=0):
    """Speckled, so that a picture of it compresses no better than real pixel art."""
    chance = random.Random(seed)
    image = Image.new("RGBA", (SHEET_CELLS * CELL,) * 2)
    for tile in (*GROUND, *SCENERY):
        color = [chance.randint(30, 190) for _ in "rgb"]
        left, top = corner(tile)
        for index, light in enumerate(chance.choices((0, 25, 50), (3, 1, 1), k=CELL * CELL)):
            y, x = divmod(index, CELL)
            if tile in GROUND or math.hypot(x - 7.5, y - 7.5) < 5.5 + tile % 8 / 3:
                image.putpixel((left + x, top + y), (*(channel + light for channel in color), 255))
    png = BytesIO()
    image.save(png, "PNG")
    return png.getvalue()


def paint(cells):
    """Four layers of {(x, y): tile}: ground everywhere, then scenery on a quarter, in clumps of four related tiles."""
    chance = random.Random(1)
    clumps = [(x, y) for y in range(0, cells, 4) for x in range(0, cells, 4)]
    layers = []
    for tiles, chosen in [(GROUND, clumps)] + [(SCENERY, sorted(chance.sample(clumps, len(clumps) // 4))) for _ in range(3)]:
        layers.append({})
        for left, top in chosen:
            first = chance.choice(tiles[::4])
            layers[-1].update({(left + n % 4, top + n // 4): first + chance.getrandbits(2) for n in range(16)})
    return layers


def write_lost(file, world, layers):
    def layer(order, kind, **more):
        parallax = 1 - 0.13 * order * (world.lively and kind == "tile")
        return {"id": 10 + order, "name": f"Layer {order}", "type": kind, "order": order, "visible": True,
                "parallaxX": parallax, "parallaxY": parallax, **more}

    def chunked(tiles):
        chunks = {}
        for (x, y), tile in tiles.items():
            left, top = corner(tile)
            chunks.setdefault(f"{x >> 3},{y >> 3}", [0] * 64)[(y & 7) * 8 + (x & 7)] = left | top << 16 | 1 << 32
        return chunks

    def pair(x, y):
        return {"x": x, "y": y}

    chance = random.Random(2)
    grids = [layer(order, "tile", mode="grid", tileWidth=CELL, tileHeight=CELL, chunkWidth=8, chunkHeight=8,
                   chunks=chunked(tiles))
             for order, tiles in enumerate(layers)]
    gems = [{"id": 1000 + index, "entityDefId": 3, "layerId": 14, "properties": {"value": str(index % 10)},
             **pair(chance.randrange(world.size * CELL), chance.randrange(world.size * CELL))}
            for index in range(world.entities)]
    solids = [{**pair(*corner(tile)), "colliders": [
        {"physicsLayer": 0, "points": [pair(*point) for point in (SHAPES[tile % 4] if world.lively else SQUARE)]}]}
        for tile in SOLID]
    documents = {
        "World.lostproj": {"version": "2.1", "name": "World",
                           "physicsLayers": [{"index": 0, "name": "Ground", "collidesWith": [0]}],
                           "resources": {"maps": ["maps/World.lostmap"], "tilesets": ["tilesets/Land.lostset"],
                                         "entities": ["entities/Gem.lostentity"]}},
        "maps/World.lostmap": {"version": "7.2", "id": 1, "name": "World",
                               "layers": [*grids, layer(4, "entity")], "entities": gems},
        "tilesets/Land.lostset": {"version": "1.0", "id": 2, "name": "Land", "order": 1, "imagePath": "resources/Land.png",
                                  "tileWidth": CELL, "tileHeight": CELL, "tiles": solids},
        "entities/Gem.lostentity": {"version": "1.0", "id": 3, "name": "Gem", "type": "pickup",
                                    "sprites": [{"tilesetId": 2, "rect": {**pair(0, 224), "width": CELL, "height": CELL}}],
                                    "properties": [{"name": "value", "type": "integer", "default": "1"}]},
        "index.json": {"name": "Textures", "resources": [], "animationFiles": []}}
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, document in documents.items():
            archive.writestr(name, json.dumps(document))
        archive.writestr("resources/Land.png", sheet())
        for frame in range(4 * world.lively):
            archive.writestr(f"resources/Land_frame{frame}.png", sheet(frame))


def write_tilemap(folder, cells, layers):
    def layer(order, tiles):
        return {"name": f"Layer {order}", "type": "tile", "z_index": order,
                "tiles": {f"{x};{y}": {"pos": f"{x};{y}", "ttype": 0, "variant": tile} for (x, y), tile in tiles.items()}}

    documents = {
        "world.json": {"meta": {"tile_size": f"{CELL};{CELL}", "map_size": f"{cells};{cells}"},
                       "resources": {"tilesets": [{"path": "land.png", "type": "tile"}]},
                       "data": {"layers": [layer(order, tiles) for order, tiles in enumerate(layers)]}},
        "land.collision.json": {"tileset_name": "land", "tile_size": [CELL, CELL],
                                "tiles": {tile: {"tile_id": tile, "shapes": [{"vertices": SQUARE}]} for tile in SOLID}}}
    (folder / "land.png").write_bytes(sheet())
    for name, document in documents.items():
        with open(folder / name, "w", encoding="utf-8") as file:
            json.dump(document, file, indent=2)  # as the editor saves it


def write_tiled(file, cells, layers, orientation="orthogonal"):
    side = f'width="{cells}" height="{cells}"'
    cell = f'tilewidth="{CELL}" tileheight="{CELL}"'
    lines = [f'<map version="1.8" orientation="{orientation}" {side} {LATTICES[orientation]}>',
             f'<tileset firstgid="1" name="land" {cell}><image source="tilemap/land.png"/></tileset>']
    for tiles in layers:
        gids = (tiles.get((x, y), -1) + 1 for y in range(cells) for x in range(cells))
        lines.append(f'<layer {side}><data encoding="csv">{",".join(map(str, gids))}</data></layer>')
    file.write_text("\n".join([*lines, "</map>"]))


def write_tiled_world(folder: Path, side: int, cells: int, layers: list[dict[tuple[int, int], int]]) -> None:
    for index in range(side * side):
        write_tiled(folder / f"{index % side}_{index // side}.tmx", cells, layers)
    pattern = {"regexp": r"(\d+)_(\d+)", "multiplierX": cells * CELL, "multiplierY": cells * CELL}
    (folder / "tiled.world").write_text(json.dumps({"patterns": [pattern]}))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--size", type=int, default=512, help="cells a side, a multiple of 4")
    parser.add_argument("--entities", type=int, default=0)
    parser.add_argument("--lively", action="store_true",
                        help="animate every tile, give each layer a parallax of its own, and vary the colliders")
    parser.add_argument("--orientation", choices=LATTICES, default="orthogonal", help="any other is for Tiled alone")
    parser.add_argument("--maps", type=int, default=0, help="make a Tiled world with this many such maps a side")
    world = parser.parse_args()
    layers = paint(world.size)
    world.folder.mkdir(parents=True)
    if world.orientation != "orthogonal" or world.maps:
        (world.folder / "tilemap").mkdir()
        (world.folder / "tilemap/land.png").write_bytes(sheet())
        if world.maps:
            write_tiled_world(world.folder, world.maps, world.size, layers)
        else:
            write_tiled(world.folder / "tiled.tmx", world.size, layers, world.orientation)
        return
    write_lost(world.folder / "lost.zip", world, layers)
    if not world.lively and not world.entities:
        (world.folder / "tilemap").mkdir()
        write_tilemap(world.folder / "tilemap", world.size, layers)
        write_tiled(world.folder / "tiled.tmx", world.size, layers)


main()
