# mypy: allow-untyped-calls
"""The pictures of Ember Mine."""
import math
from enum import IntEnum
from typing import Any

from drawing import TILE, chance, painted, sheet, sketched

Picture = Any  # Pillow has no type annotations
COLUMNS = 8
WOOD, DARK_WOOD, IRON, GOLD = "#b07a45", "#6e4729", "#8d99a8", "#ffd257"


class Tile(IntEnum):
    """The ids of the sheet's tiles."""
    ROCK, TOP, SIDE, SHADOW, LADDER, LAVA, LAVA_TOP, PLANK, MINER, KEY, GEM, GATE, LEVER, BAT, LIFT, LAMP = range(16)
    BOOTS = 16


def rock(x: int, y: int) -> str:
    return ("#5a4350", "#66505a", "#66505a", "#755c63")[int(4 * chance((x + y // 4 * 2) // 4, y // 4, 11))]


def lava_top(x: int, y: int) -> str | None:
    depth = y - 4 - round(math.sin(x / TILE * math.tau))
    return None if depth < 0 else "#ffe27a" if depth < 2 else "#ff8a2b" if depth < 6 else "#e5531f"


def boxes(*parts: tuple[tuple[int, int, int, int], str]) -> Picture:
    return sketched(TILE, TILE, *(("rectangle", where, color) for where, color in parts))


def mine_sheet() -> Picture:
    tiles = {
        Tile.ROCK: painted(TILE, TILE, rock),
        Tile.TOP: painted(TILE, TILE, lambda x, y: "#d9a877" if y < 1 else "#a87d62" if y < 3 + chance(x, 12) * 2 else None),
        Tile.SIDE: painted(TILE, TILE, lambda x, y: "#3a2a38" if x < 1 + chance(y // 2, 13) * 1.5 else None),
        Tile.SHADOW: painted(TILE, TILE, lambda x, y: (0, 0, 0, 255 - 32 * y) if y < 8 else None),
        Tile.LADDER: boxes(((2, 0, 3, 15), DARK_WOOD), ((12, 0, 13, 15), DARK_WOOD),
                           ((2, 2, 13, 3), WOOD), ((2, 10, 13, 11), WOOD)),
        Tile.LAVA: painted(TILE, TILE, lambda x, y: "#ff8a2b" if chance(x // 2, y // 2, 14) < 0.08 else "#e5531f"),
        Tile.LAVA_TOP: painted(TILE, TILE, lava_top),
        Tile.PLANK: boxes(((0, 0, 15, 3), WOOD), ((0, 4, 15, 4), DARK_WOOD), ((7, 0, 7, 3), DARK_WOOD)),
        Tile.MINER: boxes(((4, 1, 11, 4), GOLD), ((11, 2, 12, 3), "#ffffff"), ((5, 5, 10, 8), "#f2c29b"),
                          ((9, 6, 9, 6), "#2a2030"), ((4, 9, 11, 13), "#3f7fc4"), ((4, 14, 6, 15), "#2a2030"),
                          ((9, 14, 11, 15), "#2a2030")),
        Tile.KEY: boxes(((1, 5, 6, 10), GOLD), ((3, 7, 4, 8), DARK_WOOD), ((7, 7, 14, 8), GOLD), ((12, 9, 13, 11), GOLD)),
        Tile.GEM: sketched(TILE, TILE, ("polygon", (4, 3, 11, 3, 14, 7, 8, 14, 1, 7), "#4fd6c1"),
                           ("polygon", (4, 3, 8, 3, 6, 7, 1, 7), "#c5fff4")),
        Tile.GATE: boxes(((0, 0, 15, 15), IRON), ((3, 3, 12, 12), "#2a2030"), ((5, 3, 6, 12), IRON), ((9, 3, 10, 12), IRON)),
        Tile.LEVER: sketched(TILE, TILE, ("line", (8, 13, 4, 4), IRON), ("ellipse", (2, 1, 6, 5), "#e5531f"),
                             ("rectangle", (3, 12, 12, 15), DARK_WOOD)),
        Tile.BAT: sketched(TILE, TILE, ("polygon", (0, 4, 8, 7, 15, 4, 13, 10, 8, 12, 2, 10), "#9a6fd0"),
                           ("point", (6, 8, 9, 8), "#ffffff")),
        Tile.LIFT: boxes(((0, 0, 15, 15), WOOD), ((2, 2, 13, 13), "#1c1622"), ((7, 2, 8, 13), DARK_WOOD)),
        Tile.LAMP: boxes(((7, 0, 8, 5), IRON), ((5, 5, 10, 12), DARK_WOOD), ((6, 7, 9, 11), GOLD)),
        Tile.BOOTS: boxes(((5, 4, 9, 12), "#e5531f"), ((5, 10, 13, 13), "#e5531f"), ((5, 14, 13, 14), DARK_WOOD),
                          ((1, 5, 4, 6), "#ffffff"), ((2, 7, 4, 8), "#c5fff4"))}
    return sheet(COLUMNS, [tiles[tile] for tile in Tile])


def wall() -> Picture:
    """It repeats on both axes."""
    return painted(64, 64, lambda x, y: "#2f2536" if chance((x + y // 8 * 4) // 8 % 8, y // 8, 15) < 0.3 else "#292030")
