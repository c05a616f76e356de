"""Lantern Hollow, as a Lost Editor export."""
import lost_art as art
from drawing import TILE, chance, save, sheet
from PIL import Image

MAP, COIN_TEXTURE, KEEPER_TEXTURE, *TILESET_IDS = range(7340512096118230001, 7340512096118230008)
GROUND, PROPS, SKY, WATER = 1, 2, 3, 4  # orders follow the names
WORLD, PLAYER, PICKUP, TRIGGER = range(4)
COIN, KEEPER, LANTERN, DOOR, CRATE, SWITCH = range(101, 107)
ACTORS, WALLS = 20, 21
# "#" soil, "/" and "\" slopes, "=" planks, "~" water. The first row is cell row 9, and the first column is -2.
TERRAIN = r"""
                                #####
              ===              /#####
                        ===   /######
####\              ==        /#######
#####\     /###            ##########
######\   /####~~~~~~~~~~~~##########
###############~~~~~~~~~~~~##########
#################~~~~~~~~############
#####################################
""".strip("\n").split("\n")
COLUMNS, FIRST_COLUMN, FIRST_ROW = 37, -2, 9


def tile_id(order, x, y, flip_x=False, flip_y=False):
    return x | y << 16 | order << 32 | flip_x << 46 | flip_y << 47


def xy(x, y):
    return {"x": x, "y": y}


def rect(x, y, width, height):
    return {**xy(x, y), "width": width, "height": height}


def tint(r=255, g=255, b=255, a=255):
    return {"r": r, "g": g, "b": b, "a": a}


def collider(points, layer=WORLD, name="", at=(0, 0)):
    return {"name": name, "type": "", "physicsLayer": layer, "position": xy(*at), "points": [xy(*p) for p in points], "properties": {}}


def box(left, top, right, bottom):
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def layer(name, kind="tile", parallax=1, **more):
    return {"name": name, "type": kind, "visible": True, "parallaxX": parallax, "parallaxY": 1, "offsetX": 0, "offsetY": 0,
            "tint": tint(), "blendMode": "normal", "properties": {}, **more}


def grid(name, id_at, **more):
    chunks = {}
    for y in range(FIRST_ROW + len(TERRAIN)):
        for x in range(FIRST_COLUMN, FIRST_COLUMN + COLUMNS):
            if ident := id_at(x, y):
                chunks.setdefault(f"{x // 8},{y // 8}", [0] * 64)[y % 8 * 8 + x % 8] = ident
    return layer(name, tileWidth=TILE, tileHeight=TILE, mode="grid", chunkWidth=8, chunkHeight=8, chunks=chunks, **more)


def free(name, tiles, **more):
    return layer(name, tileWidth=TILE, tileHeight=TILE, mode="free", tiles=[{**xy(x, y), "tileId": ident} for x, y, ident in tiles], **more)


def terrain_at(x, y):
    row, column = y - FIRST_ROW, min(max(x - FIRST_COLUMN, 0), COLUMNS - 1)
    return TERRAIN[row].ljust(COLUMNS)[column] if 0 <= row < len(TERRAIN) else " "


def ground_at(x, y):
    symbol = terrain_at(x, y)
    if symbol in "/\\=":
        return tile_id(GROUND, 48, 16 * (symbol == "="), symbol == "\\")
    if symbol != "#":
        return 0
    open_left, open_right = (terrain_at(x + side, y) in " ~" for side in (-1, 1))
    buried = terrain_at(x, y - 1) != " "
    column = 2 if open_left or open_right else int(chance(x, y) * 2)
    return tile_id(GROUND, column * TILE, buried * TILE, open_right, buried and chance(y, x) < 0.5)


def hills_at(top, shift):
    return lambda x, y: y >= top and (tile_id(SKY, (x + shift) % 8 * TILE, 32 + (y - top) * TILE) if y < top + 3 else tile_id(SKY, 48, 16))


def layers():
    band = lambda y: min(y, 9)
    tree, bush, flower, pine, haze = (tile_id(PROPS, 0, 0), tile_id(PROPS, 64, 0), tile_id(PROPS, 80, 0), tile_id(SKY, 32, 80), tile_id(SKY, 64, 80))
    mirrored = 1 << 46
    listed = [
        grid("Sky", lambda x, y: tile_id(SKY, band(y) % 8 * TILE, band(y) // 8 * TILE), parallax=0.9),
        grid("Stars", lambda x, y: y < 6 and chance(x, y, 1) < 0.3 - y * 0.04 and tile_id(SKY, 32, 16, chance(x, y, 2) < 0.5, chance(x, y, 3) < 0.5),
             parallax=0.9, blendMode="add"),
        free("Moon", [(370, 22, tile_id(SKY, 0, 80))], parallax=0.9),
        grid("Far hills", hills_at(8, 0), parallax=0.92, tint=tint(150, 92, 140)),
        grid("Near hills", hills_at(10, 3), parallax=0.95, tint=tint(88, 62, 118)),
        free("Pines", [(x, 168 + int(chance(x) * 26), pine) for x in range(-30, 530, 19)], parallax=0.97, offsetY=8, tint=tint(52, 46, 94)),
        free("Props", [(-24, 112, tree), (484, 64, tree | mirrored), (34, 176, bush), (84, 224, bush), (150, 192, flower), (99, 224, flower | mirrored),
                       (178, 192, bush), (402, 192, flower), (14, 176, flower)]),
        grid("Ground", ground_at, properties={"surface": "grass"}),
        layer("Actors", "entity", id=ACTORS),
        grid("Water", lambda x, y: terrain_at(x, y) == "~" and tile_id(WATER, TILE * (terrain_at(x, y - 1) == "~"), 0), tint=tint(a=215)),
        grid("Depth", lambda x, y: y == 17 and tile_id(SKY, 48, 16), blendMode="multiply", tint=tint(190, 180, 215)),
        free("Mist", [(x, 204 + int(chance(x, 2) * 10), haze) for x in range(190, 370, 30)], blendMode="screen", tint=tint(200, 170, 230, 80)),
        free("Moonlight", [(354, 22, haze)], blendMode="overlay", tint=tint(255, 240, 210, 160)),
        free("Sketch", [(300, 96, tree)], visible=False),
        layer("Walls", "collision", id=WALLS)]
    return [{"id": 1 + order, "order": order, **entry} for order, entry in enumerate(listed)]


def place(ident, definition, x, y, name="", **more):
    return {"id": ident, "name": name, "entityDefId": definition, "layerId": ACTORS, **xy(x, y), "rotation": 0, "flipX": False, "flipY": False,
            "scale": xy(1, 1), "zIndex": 0, "properties": {}, "refs": {}, **more}


def level():
    coins = [place(210 + n, COIN, x, y) for n, (x, y) in enumerate([(200, 146), (216, 142), (232, 146), (288, 178), (360, 162), (376, 158)])]
    entities = [
        place(201, KEEPER, 166, 208, "Keeper", zIndex=1), place(202, LANTERN, 198, 208), place(203, LANTERN, 418, 208, flipX=True, properties={"radius": "56.5"}),
        place(204, DOOR, 536, 144, "Cellar door", zIndex=-1, refs={"opensWith": 207},
              properties={"locked": "true", "material": "iron", "glow": "#ffb347", "keys": "2"}),
        place(205, CRATE, 120, 232, rotation=-12), place(206, CRATE, 330, 230, scale=xy(1.25, 1), rotation=8, flipY=True),
        place(207, SWITCH, 376, 172, "Cellar switch"), place(208, COIN, 392, 162, scale=xy(1.5, 1.5), properties={"value": "10"}), *coins]
    points = [{"id": 301, **xy(8, 184), "name": "Start", "type": "spawn", "nodes": [], "properties": {}},
              {"id": 302, **xy(96, 110), "name": "Moth path", "type": "path", "nodes": [xy(150, 84), xy(230, 104), xy(290, 76)], "properties": {"speed": "24"}}]
    colliders = [{"id": 401, "layerId": WALLS, **collider(box(-4, -72, 4, 72), name="World edge", at=(556, 72))},
                 {"id": 402, "layerId": WALLS, **collider([(-96, -20), (96, -20), (64, 20), (-64, 20)], TRIGGER, "Pond", (304, 250))}]
    return {"version": "7.2", "id": MAP, "name": "Lantern Hollow", "layers": layers(), "entities": entities, "points": points, "colliders": colliders}


def sprite(origin, **more):
    return {"name": "", "type": "", "mask": False, "offset": xy(0, 0), "origin": xy(*origin), "scale": xy(1, 1), "rotation": 0, "panX": 0, "panY": 0,
            "tint": tint(), "blendMode": "normal", "zIndex": 0, **more}


def definitions():
    def entity(ident, name, kind, sprites, colliders, *properties):
        declared = [{"name": n, "type": t, "default": d, "options": list(options)} for n, t, d, *options in properties]
        return {"version": "1.0", "id": ident, "name": name, "type": kind, "sprites": sprites, "colliders": colliders, "properties": declared}
    prop = lambda origin, *area, **more: sprite(origin, tilesetId=TILESET_IDS[PROPS - 1], rect=rect(*area), **more)
    glow = prop((0.5, 0.5), 80, 48, 32, 32, name="Glow", offset=xy(0, -24), scale=xy(2, 2), tint=tint(255, 190, 100, 190), blendMode="add", zIndex=1)
    return [
        entity(COIN, "Coin", "pickup", [sprite((0.5, 0.5), textureId=COIN_TEXTURE, animation="spin")], [collider(box(-5, -5, 5, 5), PICKUP)], ("value", "integer", "1")),
        entity(CRATE, "Crate", "prop", [prop((0.5, 0.5), 64, 48, 16, 16)], [collider(box(-8, -8, 8, 8))], ("weight", "number", "12.5")),
        entity(DOOR, "Door", "exit", [prop((0.5, 1), 80, 16, 32, 32)], [collider(box(-10, -28, 10, 0), TRIGGER)],
               ("label", "string", "To the cellar"), ("weight", "number", "80"), ("keys", "integer", "1"), ("delay", "float", "0.25"), ("locked", "boolean", "false"),
               ("material", "enum", "wood", "wood", "iron", "stone"), ("glow", "color", "#ffffff"), ("opensWith", "ref", "")),
        entity(KEEPER, "Keeper", "player", [sprite((0.5, 1), textureId=KEEPER_TEXTURE, animation="walk")], [collider(box(-5, -20, 5, 0), PLAYER, "Body")], ("speed", "float", "90")),
        entity(LANTERN, "Lantern", "light", [glow, prop((0.5, 1), 64, 16, 16, 32, name="Post")], [], ("radius", "float", "32")),
        entity(SWITCH, "Switch", "trigger", [], [collider(box(-6, -4, 6, 4), TRIGGER)])]


def tilesets():
    tile = lambda x, y, **more: {**xy(x, y), "name": "", "type": "", "colliders": [], "properties": {}, **more}
    solid = [collider(box(0, 0, TILE, TILE))]
    tiles = {
        "Ground": [*(tile(x, y, colliders=solid) for y in (0, 16) for x in (0, 16, 32)), tile(48, 0, name="Slope", colliders=[collider([(0, 16), (16, 0), (16, 16)])]),
                   tile(48, 16, name="Plank", type="platform", colliders=[collider(box(0, 0, TILE, 5))], properties={"sound": "wood"})],
        "Props": [tile(0, 0, name="Tree", width=64, height=80), tile(80, 0, name="Flower", frames=[{**xy(80, 0), "durationMs": 500}, {**xy(96, 0), "durationMs": 300}])],
        "Sky": [tile(0, 80, name="Moon", width=32, height=32), tile(32, 80, name="Pine", width=32, height=32), tile(64, 80, name="Haze", width=64, height=32)],
        "Water": []}
    turf = {"id": 1, "name": "Turf", "tiles": [{**xy(x, y), "bitmask": mask, "weight": 100} for x, y, mask in
                                               [(0, 0, 504), (16, 0, 504), (32, 0, 432), (0, 16, 511), (16, 16, 511), (32, 16, 438)]]}
    return [{"version": "1.0", "id": ident, "name": name, "order": order, "imagePath": f"resources/{name}.png", "textureId": ident + 100,
             "tileWidth": TILE, "tileHeight": TILE, "tiles": tiles[name], "terrainLayers": [turf] * (name == "Ground")}
            for order, (name, ident) in enumerate(zip(tiles, TILESET_IDS), 1)]


def packed(frames):
    """Trims each frame to its pixels, stores equal ones once, and returns the sheet and each frame's rect and trim."""
    image, places, left = Image.new("RGBA", (sum(f.width for f in frames), frames[0].height)), {}, 0
    for frame in frames:
        if frame.tobytes() not in places:
            piece = frame.crop(frame.getbbox())
            image.paste(piece, (left, 0))
            places[frame.tobytes()] = {"rect": rect(left, 0, *piece.size), "trim": xy(*frame.getbbox()[:2])}
            left += piece.width
    return image.crop(image.getbbox()), [places[frame.tobytes()] for frame in frames]


def textures():
    def sprite_track(ident, times, cuts, **more):
        return {"type": "sprite", "name": "Sprite", "keys": [{"timeMs": time, "spritesheetId": f"tex_{ident}", **cut, **more} for time, cut in zip(times, cuts)]}
    coin_sheet, coin_cuts = packed([art.coin(n) for n in range(4)])
    steps = [{"rect": rect(24 * n, 0, 24, 24)} for n in range(4)]
    spin = {"name": "spin", "loop": True, "durationMs": 600, "tracks": [sprite_track(COIN_TEXTURE, (0, 240, 360, 480), coin_cuts)]}
    walk = {"name": "walk", "loop": True, "durationMs": 640, "tracks": [
        sprite_track(KEEPER_TEXTURE, (0, 200, 320, 520), steps, anchors={"lamp": xy(19, 15)}),
        {"type": "event", "name": "Steps", "keys": [{"timeMs": 0, "name": "left"}, {"timeMs": 320, "name": "right"}]},
        {"type": "tween", "name": "Sway", "keys": [{"timeMs": 100, "durationMs": 400, "easing": "EaseInOut"}]}]}
    halt = {"name": "halt", "loop": False, "durationMs": 300, "tracks": [sprite_track(KEEPER_TEXTURE, (0, 150), steps)]}
    index, files = {"name": "Textures", "resources": [], "animationFiles": []}, {}
    for ident, name, side, image, clips in ((COIN_TEXTURE, "Coin", 16, coin_sheet, [spin]), (KEEPER_TEXTURE, "Keeper", 24, sheet(4, [art.keeper(n) for n in range(4)]), [walk, halt])):
        picture, animations = f"sprites/{name}_{ident}.png", f"animations/{name}_{ident}.lostanim"
        index["resources"].append({"id": f"tex_{ident}", "name": name, "path": picture, "tileWidth": side, "tileHeight": side,
                                   "imageWidth": image.width, "imageHeight": image.height, "packed": image is coin_sheet})
        index["animationFiles"].append({"name": name, "path": animations})
        files |= {picture: image, animations: {"version": "1.0", "animations": clips}}
    return {"index.json": index, **files}


def write(root):
    listed = {"tilesets": {f"tilesets/{t['name']}.lostset": t for t in tilesets()}, "maps": {"maps/Lantern_Hollow.lostmap": level()},
              "entities": {f"entities/{d['name']}.lostentity": d for d in definitions()}}
    physics = [("World", [PLAYER]), ("Player", [WORLD, PICKUP, TRIGGER]), ("Pickup", [PLAYER]), ("Trigger", [PLAYER])]
    manifest = {"version": "2.1", "name": "Lantern Hollow", "hash": None, "lastModified": "live", "resources": {key: list(files) for key, files in listed.items()},
                "physicsLayers": [{"index": index, "name": name, "collidesWith": others} for index, (name, others) in enumerate(physics)]}
    images = {"Ground": art.ground(), "Props": art.props(), "Sky": art.sky(), "Water": art.water(0), **{f"Water_frame{n}": art.water(n) for n in range(4)}}
    save(root, {"Lantern_Hollow.lostproj": manifest, **listed["tilesets"], **listed["maps"], **listed["entities"], **textures(),
                **{f"resources/{name}.png": image for name, image in images.items()}})
