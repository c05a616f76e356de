"""Tide Isle, as a tilemap-editor project."""
import tilemap_art as art
from drawing import TILE, chance, save

ISLAND, WAVES, PALM, FIRE = range(4)
SAND, TURF, ROCK, PIER, FLOWER = 0, 4, 8, 9, 10
# "." sand, "g" grass, "R" a rock, "f" flowers, "=" the pier.
PLAN = """

      ...........
    ...............
    ..ggggggggg.......
  ....ggfggggRg.........
  ..gggggggggggggggg....
  ..gggggggfgggggfgg..R.
  ..ggRRgggggggggggg....
  ..gggggggggggggggg....======
  ......ggggfggg........
    ....gggggggg.......
    ...................
       ..R......  .....
       .........  ..R..
                  .....

""".split("\n")
COLUMNS, ROWS = 32, 18


def plan_at(x, y):
    return PLAN[y - 1].ljust(COLUMNS)[x - 1] if 0 < y <= len(PLAN) and 0 < x <= COLUMNS else " "


def is_turf(x, y):
    return plan_at(x, y) in "gf" or (plan_at(x, y) == "R" and "g" in (plan_at(x - 1, y), plan_at(x + 1, y)))


def coast(first, is_land):
    """Four pictures make every shore: flips turn the north-west ones to face any way."""
    def tile_at(x, y):
        if not is_land(x, y):
            return None
        west, east, north, south = (not is_land(x + dx, y + dy) for dx, dy in ((-1, 0), (1, 0), (0, -1), (0, 1)))
        if west or east or north or south:
            corner = (west or east) and (north or south)
            return {"variant": first + 1 + corner, "flip_h": east, "flip_v": south, "flip_d": not (north or south)}
        inlets = [(dx, dy) for dx in (-1, 1) for dy in (-1, 1) if not is_land(x + dx, y + dy)]
        return {"variant": first + 3, "flip_h": inlets[0][0] > 0, "flip_v": inlets[0][1] > 0} if inlets else {"variant": first}
    return tile_at


def layer(name, kind, **more):
    return {"name": name, "type": kind, "visible": True, "locked": False, "opacity": 1.0, "tiles": {}, "properties": {}, **more}


def tile_layer(name, ttype, tile_at, **more):
    cells = ((x, y, tile_at(x, y)) for y in range(ROWS) for x in range(COLUMNS))
    return layer(name, "tile", **more, tiles={f"{x};{y}": {"pos": f"{x};{y}", "ttype": ttype, **{k: v for k, v in tile.items() if v is not False}}
                                              for x, y, tile in cells if tile})


def area(x, y, w, h):
    return {"x": x, "y": y, "w": w, "h": h}


def level():
    timing = {"frame_count": 4, "frame_stride": 1, "loop": True}
    tilesets = [
        {"path": "../../assets/island.png", "type": "tile", "tile_count": 12, "firstgid": 0, "properties": {"sound": "sand", "speed": 1.0},
         "tile_properties": {str(TURF): {"sound": "grass"}, str(PIER): {"sound": "wood"}, str(FLOWER): {"anim_clip": "sway"}}},
        {"path": "../../assets/waves.png", "type": "tile", "tile_count": 4, "firstgid": 12, "animation": {**timing, "frame_duration_ms": 260, "animation_mode": "random_start_times"}},
        {"path": "../../assets/palm.png", "type": "object", "tile_count": 6, "firstgid": 16, "properties": {"coconuts": 2}},
        {"path": "../../assets/campfire.png", "type": "object", "tile_count": 4, "firstgid": 22, "animation": {**timing, "frame_duration_ms": 120, "frame_w": 16, "frame_h": 16}}]
    things = [(PALM, area(128, 30, 32, 48), {}), (PALM, area(84, 84, 32, 48), {"properties": {"coconuts": 5}}), (PALM, area(262, 68, 32, 48), {}),
              (PALM, area(300, 100, 32, 48), {}), (PALM, area(170, 122, 32, 48), {}), (FIRE, area(312, 182, 16, 16), {"properties": {"warmth": 3}}),
              (FIRE, area(84, 190, 16, 16), {"animation": {"frame_count": 2, "frame_duration_ms": 200, "speed": 0.5, "frames": [1, 3]}})]
    decor = {"R": {"variant": ROCK}, "f": {"variant": FLOWER}, "=": {"variant": PIER, "properties": {"speed": 1.25}}}
    copy = lambda pid, where, mode: {"pid": pid, **where, "mode": mode}
    layers = [
        layer("Sea", "image", image_path="../../assets/sea.png", image_placements=[copy(1, area(0, 0, COLUMNS * TILE, ROWS * TILE), "repeat")]),
        layer("Lagoon", "image", image_path="../../assets/lagoon.png", image_rect=area(0, 0, 448, ROWS * TILE), opacity=0.85),
        tile_layer("Waves", WAVES, lambda x, y: plan_at(x, y) == " " and chance(x, y) < 0.2 and {"variant": 0}, collision_enabled=False),
        tile_layer("Sand", ISLAND, coast(SAND, lambda x, y: plan_at(x, y) not in " =")),
        tile_layer("Grass", ISLAND, coast(TURF, is_turf)),
        tile_layer("Decor", ISLAND, lambda x, y: decor.get(plan_at(x, y))),
        layer("Things", "object", objects={str(n): {"area": where, "ttype": ttype, "tileset_type": "object", "variant": 0, **more} for n, (ttype, where, more) in enumerate(things, 1)}),
        layer("Clouds", "image", image_path="../../assets/cloud.png", opacity=0.6,
              image_placements=[copy(1, area(400, 26, 96, 42), "stretch"), copy(2, area(18, 240, 64, 28), "stretch")])]
    around = [[dx, dy] for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]
    rules = [{"name": name, "neighbors": [n for n in around if keep(*n)], "tileset_index": ISLAND, "variant_ids": [TURF + index], "group_id": "Grass"}
             for index, (name, keep) in enumerate([("Middle", lambda x, y: True), ("North", lambda x, y: y >= 0), ("Corner", lambda x, y: min(x, y) >= 0)])]
    return {"meta": {"tile_size": "16;16", "map_size": f"{COLUMNS};{ROWS}", "zoom_level": 1.0, "scroll": "0;0", "render_scale": 1.0, "version": "1.1"},
            "resources": {"tilesets": tilesets}, "project_state": {"rules": [], "groups": [{"name": "Grass", "rules": rules}], "automap_rules": []},
            "data": {"layers": [{**entry, "z_index": z} for z, entry in enumerate(layers)]}}


def emitter(start, end, **settings):
    channels = {f"{when}_color_{name}": value for when, color in (("start", start), ("end", end)) for name, value in zip("rgba", color)}
    return {"gravity_x": 0, "gravity_y": 0, **settings, **channels}


def nodes():
    smoke = emitter((235, 235, 240, 255), (200, 205, 220, 0), emission_shape="circle", particle_shape="smoke", particle_size_min=8, particle_size_max=12, spawn_rate=9,
                    max_particles=40, lifetime_min=2.0, lifetime_max=3.0, speed_min=12, speed_max=20, direction=270, spread=24, gravity_x=7, start_scale=0.7, end_scale=2.2)
    glints = emitter((255, 255, 255, 0), (255, 250, 210, 0), emission_shape="rect", particle_shape="star", particle_size_min=4, particle_size_max=8, spawn_rate=8,
                     max_particles=30, lifetime_min=0.8, lifetime_max=1.6, speed_min=0, speed_max=3, alpha_fade="fade_both", fade_peak_alpha=255, end_scale=1.0)
    listed = [("Smoke", "particle_emitter", area(316, 180, 8, 8), smoke), ("Glints", "particle_emitter", area(410, 190, 88, 80), glints),
              ("Landing", "spawn", area(368, 168, 24, 16), {"facing": "west"}), ("Buried chest", "area", area(160, 208, 32, 24), {"gold": 40})]
    return {"version": 2, "groups": [], "nodes": [{"node_id": name.lower().replace(" ", "-"), "name": name, "node_type": kind, "area": where, "layer_name": "Things",
                                                   "properties": properties, "group": None} for name, kind, where, properties in listed]}


def presets():
    hearts = emitter((255, 120, 160, 255), (255, 200, 220, 0), particle_shape="heart", particle_size_min=8, particle_size_max=14, spawn_rate=0, mode="burst", burst_count=40,
                     speed_min=30, speed_max=70, direction=270, spread=120, gravity_y=60, rotation_speed=90, timing={"burst_interval": 0.05})
    fog = emitter((220, 230, 245, 120), (220, 230, 245, 120), emission_shape="rect", particle_shape="fog", particle_size_min=14, particle_size_max=22, spawn_rate=0, mode="field",
                  wrap=True, coverage=2.0, ground_bias=True, lifetime_min=600, lifetime_max=600, speed_min=3, speed_max=8, direction=0, spread=10, end_scale=1.0, alpha_fade="none")
    return {"particle_systems": [{"name": "Hearts", "config": hearts}, {"name": "Sea fog", "config": fog}]}


def collision():
    polygon = lambda *points, one_way=False: {"type": "polygon", "vertices": points, "one_way": one_way}
    bits = lambda layer_bit, mask: {"collision_layer": layer_bit, "collision_mask": mask}
    shapes = {SAND + 1: ([polygon((0, 0), (16, 0), (16, 3), (0, 3))], bits(2, 4)), SAND + 2: ([polygon((0, 0), (16, 0), (16, 3), (3, 16), (0, 16))], bits(2, 4)),
              ROCK: ([polygon((5, 2), (11, 2), (14, 6), (14, 14), (2, 14), (2, 6))], {}), PIER: ([polygon((0, 2), (16, 2), (16, 5), (0, 5), one_way=True)], {})}
    trunk = {"region_id": "trunk", "name": "Trunk", "region_rect": [12, 36, 8, 10], "shapes": [polygon((0, 0), (8, 0), (8, 9), (0, 9))], "properties": {}}
    pinch = {"id": "claw", "frames": [1, 2], "shapes": [{"type": "circle", "radius": 4, "offset": [20, 6]}], **bits(16, 4), "properties": {"damage": 1}}
    return {
        "collision/island.collision.json": {"tileset_name": "island", "tile_size": [TILE, TILE],
                                            "tiles": {str(v): {"tile_id": v, "shapes": s, "properties": p} for v, (s, p) in shapes.items()}},
        "collision/palm.object_collision.json": {"tileset_name": "palm", "regions": {"trunk": trunk}},
        "character_collision/sailor.collision.json": {"name": "Sailor", "shape": {"type": "capsule", "radius": 5, "height": 8, "offset": [8, 6]}, "properties": bits(4, 1 | 2 | 8 | 16)},
        "character_collision/crab.collision.json": {"name": "Crab", "shape": {"type": "rectangle", "width": 14, "height": 9, "offset": [5, 9]}, "properties": bits(8, 1 | 4)},
        "character_collision/crab.hitbox.json": {"character_name": "Crab", "clips": {"pinch": {"hits": [pinch]}}}}


def animations():
    clip = lambda name, loop, frames, **more: {"name": name, "loop": loop, "fps": 60.0, "frames": [{"variant_id": v, "duration_ms": ms} for v, ms in frames], **more}
    sway = [{"sheet": "island.png", "variant": FLOWER + n, "duration_ms": ms} for n, ms in enumerate((600, 350))]
    return {"animations/crab.anim.json": {"spritesheet_path": "../../assets/crab.png", "tile_size": [24, 24], "grid_offset": [0, 0], "animations": {
                "scuttle": clip("scuttle", True, [(0, 140), (1, 140)]),
                "pinch": clip("pinch", True, [(2, 260), (3, 80), (4, 160), (0, 300)], markers=[{"name": "snap", "frame_index": 2}])}},
            "animations/island.tanim.json": {"version": 1, "tileset": "island", "clips": {"sway": {"loop": True, "mode": "default", "frames": sway}}}}


def write(root):
    data = {"maps/tide_isle.json": level(), "nodes/tide_isle.nodes.json": nodes(), "particles/effects.particles.json": presets(), **collision(), **animations()}
    pictures = (art.island, art.waves, art.sea, art.lagoon, art.cloud, art.palm, art.campfire, art.crab)
    save(root, {"settings.json": {"data_path": "data", "nodes_path": "nodes", "collision_paths": {"tileset": "collision", "character": "character_collision"}},
                **{f"data/{name}": content for name, content in data.items()}, **{f"assets/{draw.__name__}.png": draw() for draw in pictures}})
