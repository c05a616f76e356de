"""Draws the samples' art and writes their files: python3 samples/make. Needs Pillow."""
import shutil
from pathlib import Path

import ldtk_level
import lost_level
import tiled_level
import tilemap_level

samples = Path(__file__).resolve().parent.parent
for folder, level in (("lost", lost_level), ("tilemap", tilemap_level)):
    tour = samples / folder / "tour.walk.json"  # a saved run, which no script can make
    played = tour.read_bytes()
    shutil.rmtree(samples / folder, ignore_errors=True)
    level.write(samples / folder)
    tour.write_bytes(played)
    print(f"wrote samples/{folder}")
for folder, level in (("tiled", tiled_level), ("ldtk", ldtk_level)):
    shutil.rmtree(samples / folder, ignore_errors=True)
    level.write(samples / folder)
    print(f"wrote samples/{folder}")
