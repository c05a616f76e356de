"""What both samples are drawn and saved with."""
import json
import re

from PIL import Image, ImageColor, ImageDraw

TILE = 16


def chance(*keys):
    """From 0 up to 1, and the same for the same whole numbers on every machine."""
    value = 2166136261
    for key in keys:
        value = (value ^ (key & 0xFFFFFFFF)) * 16777619 & 0xFFFFFFFF
        value = (value ^ value >> 13) * 2654435761 & 0xFFFFFFFF
    return (value ^ value >> 16) / 2**32


def rgba(color, alpha=None):
    channels = ImageColor.getcolor(color, "RGBA")
    return channels if alpha is None else (*channels[:3], max(0, min(255, int(alpha))))


def painted(width, height, color_at):
    """color_at(x, y) gives a name, a tuple, or None for a clear pixel."""
    image = Image.new("RGBA", (width, height))
    for y in range(height):
        for x in range(width):
            if color := color_at(x, y):
                image.putpixel((x, y), rgba(color) if isinstance(color, str) else color)
    return image


def sketched(width, height, *strokes):
    """Each stroke is (method of ImageDraw, coordinates, colour)."""
    image = Image.new("RGBA", (width, height))
    pen = ImageDraw.Draw(image)
    for method, where, color in strokes:
        getattr(pen, method)(where, fill=color)
    return image


def foliage(width, height, blobs, shades):
    """Overlapping discs (x, y, radius), lit from the upper left with shades from dark to light."""
    def color_at(x, y):
        for cx, cy, radius in reversed(blobs):
            if (x - cx) ** 2 + (y - cy) ** 2 <= (radius - chance(x, y, 3)) ** 2:
                light = 0.5 - ((x - cx) * 0.6 + (y - cy)) / radius * 0.45 + (chance(x // 2, y // 2, 5) - 0.5) * 0.35
                return shades[max(0, min(len(shades) - 1, int(light * len(shades))))]
        return None
    return painted(width, height, color_at)


def stacked(*images):
    result = images[0].copy()
    for image in images[1:]:
        result.alpha_composite(image)
    return result


def sheet(columns, pieces):
    """Equal pieces in rows."""
    width, height = pieces[0].size
    image = Image.new("RGBA", (columns * width, -(-len(pieces) // columns) * height))
    for index, piece in enumerate(pieces):
        image.paste(piece, (index % columns * width, index // columns * height))
    return image


def save(root, files):
    for name, content in files.items():
        path = root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, Image.Image):
            content.save(path, optimize=True)
            continue
        # Short innermost arrays and objects go on one line, which keeps the files small and readable.
        def compact(found):
            line = re.sub(r"\n\s*", " ", found[0])
            return line if len(line) < 90 or line.startswith("[") else found[0]
        path.write_text(re.sub(r"[\[{][^\[\]{}]*[\]}]", compact, json.dumps(content, indent=2)) + "\n")
