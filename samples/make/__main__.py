"""Draws the samples' art and writes their files: python3 samples/make. Needs Pillow."""
import shutil
from pathlib import Path

import lost_level
import tilemap_level

samples = Path(__file__).resolve().parent.parent
for folder, level in (("lost", lost_level), ("tilemap", tilemap_level)):
    shutil.rmtree(samples / folder, ignore_errors=True)
    level.write(samples / folder)
    print(f"wrote samples/{folder}")
