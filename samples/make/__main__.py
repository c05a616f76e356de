"""Draws the samples' art and writes their files: python3 samples/make. Needs Pillow."""
import shutil
from pathlib import Path

import ldtk_level
import lost_level
import tiled_level
import tilemap_level

samples = Path(__file__).resolve().parent.parent
for folder, level in (("lost", lost_level), ("tilemap", tilemap_level), ("tiled", tiled_level), ("ldtk", ldtk_level)):
    # The rules are typed and the tours are played, so no script makes them.
    kept = {file: file.read_bytes() for name in ("tilescope.json", "*.walk.json") for file in (samples / folder).glob(name)}
    shutil.rmtree(samples / folder, ignore_errors=True)
    level.write(samples / folder)
    for file, content in kept.items():
        file.write_bytes(content)
    print(f"wrote samples/{folder}")
