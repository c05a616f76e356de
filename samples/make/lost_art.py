"""The art of Lantern Hollow, a side view at dusk."""
import math

from drawing import TILE, chance, foliage, painted, rgba, sheet, sketched, stacked
from PIL import Image

GRASS = ("#b5e07a", "#6fbf5a", "#3f8f54")
SKY = ("#171c44", "#20245a", "#2e2c6c", "#45367c", "#644285", "#8a4f88", "#b65f86", "#dc7a80", "#f29d7c", "#fbc488")


def earth(surface=None, seed=0, left_edge=False):
    """surface(x) is the first row of grass; without it the tile is all soil."""
    def color_at(x, y):
        depth = y - surface(x) if surface else 99
        if depth < 0:
            return None
        if depth < 3 + chance(x, seed) * 2.5:
            return GRASS[min(2, (depth + 1) // 2)]
        if depth < 6 or (left_edge and x < 1 + chance(y // 2, 9) * 2):
            return "#33223a"
        stone = chance((x + y // 3 * 2) // 4, y // 3, seed + 7)
        if stone > 0.86 and y % 3 < 2:
            return "#7a5560" if y % 3 == 0 else "#63434f"
        return "#402b41" if stone < 0.2 else "#4b3346"
    return painted(TILE, TILE, color_at)


def ground():
    plank = sketched(TILE, TILE, ("rectangle", (0, 0, 15, 4), "#a9714b"), ("line", (0, 0, 15, 0), "#d9a066"),
                     ("line", (0, 4, 15, 4), "#5d3a35"), ("line", (15, 1, 15, 3), "#5d3a35"), ("point", (3, 2), "#5d3a35"))
    return sheet(4, [earth(lambda x: 0), earth(lambda x: 0, 1), earth(lambda x: 0, 2, True), earth(lambda x: 15 - x, 3),
                     earth(), earth(seed=4), earth(seed=5, left_edge=True), plank])


def sky():
    """Ten bands that dither into each other; then stars, and a solid white tile to be tinted."""
    dither = ((0, 8, 2, 10), (12, 4, 14, 6), (3, 11, 1, 9), (15, 7, 13, 5))
    bands = [painted(TILE, TILE, lambda x, y, n=n: SKY[min(n + 1, 9)] if dither[y % 4][x % 4] < y else SKY[n]) for n in range(10)]
    stars = painted(TILE, TILE, lambda x, y: {(3, 4): "#fff3d0", (12, 11): "#6a74b0"}.get((x, y)))
    top = sheet(8, [*bands, stars, painted(TILE, TILE, lambda x, y: "white")])

    image = Image.new("RGBA", (128, 112))
    image.paste(top)
    ridge = lambda x: 19 + 10 * math.cos(x / 128 * math.tau) + 5 * math.sin(x / 128 * 3 * math.tau) + 2 * math.sin(x / 128 * 8 * math.tau)
    image.paste(painted(128, 48, lambda x, y: "white" if y >= ridge(x) else None), (0, 32))
    image.paste(sketched(32, 32, ("ellipse", (5, 5, 26, 26), "#fff1cf"), ("ellipse", (10, 11, 14, 15), "#ecd7b4"),
                         ("ellipse", (17, 18, 22, 22), "#ecd7b4")), (0, 80))
    image.paste(painted(32, 32, lambda x, y: "white" if abs(x - 15.5) < 1 + y * 0.22 + y % 6 * 0.7 else None), (32, 80))
    image.paste(painted(64, 32, lambda x, y: rgba("white", max(0, 1 - math.hypot((x - 31.5) / 32, (y - 15.5) / 14)) * 255 // 24 * 24)), (64, 80))
    return image


def props():
    image = Image.new("RGBA", (112, 80))
    trunk = sketched(64, 80, ("polygon", [(29, 36), (35, 36), (36, 74), (41, 79), (23, 79), (28, 74)], "#4a2f3a"),
                     ("line", (30, 40, 29, 76), "#6b4549"), ("line", (33, 52, 44, 40), "#4a2f3a"))
    crown = foliage(64, 80, [(14, 34, 13), (50, 33, 13), (32, 36, 14), (21, 19, 14), (43, 18, 14), (32, 13, 12)],
                    ("#1f4a48", "#2c6a4f", "#428f55", "#74b95f"))
    image.paste(stacked(trunk, crown))
    image.paste(foliage(16, 16, [(5, 12, 5), (11, 12, 5), (8, 9, 5)], ("#1f4a48", "#2c6a4f", "#58a65a")), (64, 0))
    for frame in range(2):
        image.paste(sketched(16, 16, ("line", (7, 15, 7 + frame, 10), GRASS[1]), ("ellipse", (5 + frame, 7, 9 + frame, 11), "#f58fb0"),
                             ("point", (7 + frame, 9), "#fff1a8"), ("line", (11, 15, 12 + frame, 12), GRASS[0])), (80 + 16 * frame, 0))
    image.paste(sketched(16, 32, ("rectangle", (7, 12, 8, 31), "#2a2038"), ("rectangle", (4, 3, 11, 12), "#2a2038"),
                         ("rectangle", (5, 5, 10, 10), "#ffe9a0"), ("polygon", [(3, 3), (8, 0), (12, 3)], "#2a2038")), (64, 16))
    image.paste(door(), (80, 16))
    image.paste(sketched(16, 16, ("rectangle", (0, 0, 15, 15), "#5d3a35"), ("rectangle", (1, 1, 14, 14), "#b57c4e"),
                         ("rectangle", (3, 3, 12, 12), "#8c5a3e"), ("line", (3, 3, 12, 12), "#d9a066")), (64, 48))
    image.paste(painted(32, 32, lambda x, y: rgba("white", max(0, 1 - math.hypot(x - 15.5, y - 15.5) / 16) ** 1.5 * 255 // 16 * 16)), (80, 48))
    return image


def door():
    return sketched(32, 32, ("ellipse", (2, 0, 29, 26), "#77748f"), ("rectangle", (2, 13, 29, 31), "#77748f"),
                    ("ellipse", (6, 4, 25, 22), "#8c5a3e"), ("rectangle", (6, 13, 25, 31), "#8c5a3e"),
                    *(("line", (x, 6, x, 31), "#5d3a35") for x in (11, 16, 21)), ("rectangle", (22, 19, 23, 20), "#ffd166"))


def water(frame):
    wave = lambda x: 3 + round(math.sin((x + frame * 4) / 16 * math.tau))
    ripple = lambda x, y: "#63b5e6" if y % 8 == 6 and (x + frame * 2 + y) % 8 < 3 else "#3a78c4"
    return sheet(2, [painted(TILE, TILE, lambda x, y: None if y < wave(x) else "#d8f4ff" if y == wave(x) else ripple(x, y + 4)),
                     painted(TILE, TILE, ripple)])


def coin(frame):
    half = (5, 3, 1, 3)[frame]
    return sketched(16, 16, ("ellipse", (7 - half, 2, 8 + half, 13), "#b9772a"), ("ellipse", (8 - half, 3, 7 + half, 12), "#ffd166"),
                    ("line", (7, 5, 7, 9), "#fff6cf"))


def keeper(frame):
    bob, stride = frame % 2, (-3, 0, 3, 0)[frame]
    return sketched(24, 24, ("line", (11, 19, 11 + stride, 23), "#2a2038"), ("line", (13, 19, 13 - stride, 23), "#2a2038"),
                    ("polygon", [(9, 11 - bob), (15, 11 - bob), (17, 20 - bob), (6, 20 - bob)], "#e4572e"),
                    ("ellipse", (7, 3 - bob, 17, 12 - bob), "#f07a43"), ("rectangle", (12, 6 - bob, 16, 10 - bob), "#ffe0bd"),
                    ("point", (15, 8 - bob), "#2a2038"), ("rectangle", (18, 14 - bob, 20, 17 - bob), "#ffe9a0"))
