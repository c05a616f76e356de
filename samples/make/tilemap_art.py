"""The art of Tide Isle, seen from above."""
import math

from drawing import TILE, chance, foliage, painted, rgba, sheet, sketched, stacked

SAND = ("#f1dca4", "#e6c98b", "#fff7df")
TURF = ("#6dbb5c", "#5aa955", "#3f8a4e")
# How far inside the land a pixel is, for: the middle, a north shore, a north-west corner, and a north-west inlet.
COASTS = (lambda x, y: 99, lambda x, y: y - 3, lambda x, y: 12.5 - math.hypot(15.5 - x, 15.5 - y), lambda x, y: math.hypot(x + 0.5, y + 0.5) - 3.5)


def land(colors, inside, seed):
    plain, speck, rim = colors
    def color_at(x, y):
        depth = inside(x, y)
        return None if depth < 0 else rim if depth < 1.5 else speck if chance(x, y, seed) < 0.07 else plain
    return painted(TILE, TILE, color_at)


def island():
    rock = stacked(sketched(16, 16, ("ellipse", (1, 9, 15, 15), rgba("#1d3040", 70))), foliage(16, 16, [(8, 8, 7)], ("#555c70", "#788096", "#a3abbd")))
    pier = painted(TILE, TILE, lambda x, y: None if not 1 < y < 14 else "#6b4434" if x % 4 == 3 or y == 13 else "#b98352")
    flowers = [sketched(16, 16, *(stroke for x, y, color in ((4, 5, "#fff4d6"), (11, 10, "#ff9fb2")) for stroke in (
        ("line", (x, y + 3, x + sway, y), TURF[2]), ("ellipse", (x + sway - 1, y - 1, x + sway + 1, y + 1), color)))) for sway in (0, 1)]
    return sheet(4, [*(land(colors, inside, seed) for colors in (SAND, TURF) for seed, inside in enumerate(COASTS)), rock, pier, *flowers])


def waves():
    return sheet(4, [sketched(16, 16, ("line", (7 - n, 8, 8 + n, 8), rgba("#d9f6ff", 200 - n * 45)), ("line", (6 - n, 9, 7 - n, 9), rgba("#d9f6ff", 110))) for n in range(4)])


def sea():
    return painted(32, 32, lambda x, y: "#2f95bf" if math.sin(x / 32 * math.tau + math.sin(y / 16 * math.tau)) * math.cos(y / 8 * math.tau) > 0.8 else "#2a88b5")


def lagoon():
    return painted(128, 72, lambda x, y: rgba("#6fe0d2", min(1, max(0, 1 - math.hypot((x - 63.5) / 64, (y - 35.5) / 36)) * 4) * 200 // 40 * 40))


def cloud():
    return foliage(64, 28, [(12, 17, 10), (50, 17, 10), (24, 13, 12), (38, 14, 13)], ("#cfe3f2", "#ffffff", "#ffffff"))


def palm():
    fronds = [("polygon", [(16, 11), (16 + 9 * math.cos(a - 0.45), 10 + 6 * math.sin(a - 0.45)), (16 + 15 * math.cos(a), 13 + 10 * math.sin(a)),
                           (16 + 9 * math.cos(a + 0.45), 10 + 6 * math.sin(a + 0.45))], ("#1f6b45", "#2f8f4e", "#8bd66b")[n % 3])
              for n, a in enumerate(math.tau * k / 7 + 0.2 for k in (0, 3, 1, 2, 4, 6, 5))]
    return sketched(32, 48, ("ellipse", (7, 41, 27, 47), rgba("#1d3040", 70)), ("polygon", [(15, 12), (18, 12), (17, 30), (18, 44), (13, 44), (13, 30)], "#9a6a42"),
                    *(("line", (14, y, 17, y), "#6b4434") for y in range(22, 44, 4)), *fronds, ("ellipse", (14, 10, 17, 13), "#6b4434"))


def campfire():
    return sheet(4, [sketched(16, 16, ("ellipse", (1, 9, 14, 15), "#788096"), ("ellipse", (3, 10, 12, 14), "#3b2b2b"),
                              ("polygon", [(4, 12), (7 + lean, 1 + n % 2 * 2), (11, 12)], "#f2692e"), ("polygon", [(6, 12), (8 - lean, 6), (9, 12)], "#ffd166"))
                     for n, lean in enumerate((0, 1, 0, -1))])


def crab():
    def frame(step, reach):
        legs = [("line", (12 + side * 4, 15, 12 + side * (7 + n), 17 + (n + step) % 2 * 2), "#a83a2a") for side in (-1, 1) for n in range(2)]
        return sketched(24, 24, *legs, ("ellipse", (6, 10, 18, 17), "#e4572e"), ("ellipse", (2, 7, 6, 11), "#f07a43"), ("ellipse", (17 + reach // 2, 7 - reach, 21 + reach // 2, 11 - reach), "#f07a43"),
                        *(("rectangle", (x, 8, x + 1, 10), "#1d2233") for x in (9, 14)))
    return sheet(3, [frame(0, 0), frame(1, 0), frame(0, 1), frame(0, 3), frame(1, 5)])
