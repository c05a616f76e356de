# mypy: allow-untyped-calls
"""The pictures of Frost Pass."""
import math
from collections.abc import Callable
from typing import Any

from drawing import TILE, chance, painted, sketched

Picture = Any  # Pillow has no type annotations
ICE = ("#3f7fc4", "#6db6ec", "#b8e6ff", "#ffffff")


def rock(surface: Callable[[int], int] | None = None) -> Picture:
    """surface(x) is the first row of snow; without it the tile is all rock."""
    def color_at(x: int, y: int) -> str | None:
        depth = y - surface(x) if surface else TILE
        if depth < 0:
            return None
        if depth < 4 + 2 * chance(x // 2, 1):
            return "#ffffff" if depth < 3 else "#c4daf0"
        return ("#4a5274", "#545e82", "#545e82", "#626e94")[int(4 * chance((x + y // 4 * 3) // 4, y // 4, 2))]
    return painted(TILE, TILE, color_at)


def stream(frame: int) -> Picture:
    def color_at(x: int, y: int) -> str | None:
        depth = y - 4 - round(math.sin((x + 4 * frame) / TILE * math.tau))
        return None if depth < 0 else ICE[2] if depth == 0 else ICE[0]
    return painted(TILE, TILE, color_at)


def crystal(frame: int) -> Picture:
    def color_at(x: int, y: int) -> str | None:
        if abs(x - 7.5) / 5 + abs(y - 7.5) / 7 > 1:
            return None
        return "#ffffff" if (x + y) // 2 == 4 + 3 * frame else "#f58ad0" if x < 8 else "#c255a8"
    return painted(TILE, TILE, color_at)


def snow_sheet() -> Picture:
    """Four tiles to a row, with a margin of 1 px and 2 px between them."""
    ledge = sketched(TILE, TILE, ("rectangle", (0, 0, 15, 4), ICE[1]), ("line", (0, 0, 15, 0), ICE[3]),
                     ("polygon", (2, 5, 5, 5, 3, 9), ICE[2]), ("polygon", (10, 5, 12, 5, 11, 7), ICE[2]))
    tiles = [rock(), rock(lambda x: 0), rock(lambda x: TILE - 1 - x), ledge,
             *map(stream, range(4)), *map(crystal, range(4))]
    image = sketched(72, 54)
    for index, tile in enumerate(tiles):
        image.paste(tile, (1 + index % 4 * 18, 1 + index // 4 * 18))
    return image


def peaks() -> Picture:
    """Its left edge continues its right one."""
    def color_at(x: int, y: int) -> str | None:
        ridge = min(top + 0.9 * abs((x - at + 96) % 192 - 96) for at, top in ((40, 6), (104, 34), (150, 20)))
        return None if y < ridge else "#eef6ff" if y < 40 + 8 * chance(x // 3, 3) else "#93b2da"
    return painted(192, 160, color_at)


def fir() -> Picture:
    tiers = [stroke for top, half in ((22, 15), (11, 12), (0, 8)) for stroke in (
        ("polygon", (16, top, 16 + half, top + 20, 16 - half, top + 20), "#27605c"),
        ("line", (16 - half, top + 20, 16 + half, top + 20), "#d7eaf7"))]
    return sketched(32, 48, ("rectangle", (14, 40, 18, 47), "#5b4034"), *tiers)


def hut() -> Picture:
    return sketched(48, 40, ("rectangle", (5, 16, 42, 39), "#96623f"), ("polygon", (0, 18, 24, 0, 47, 18), "#ffffff"),
                    ("line", (0, 18, 47, 18), "#c4daf0"), ("rectangle", (10, 24, 19, 39), "#4a3028"),
                    ("rectangle", (27, 24, 36, 31), "#ffd877"))
