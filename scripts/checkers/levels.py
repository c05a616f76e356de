"""Refuses an include that climbs the levels which docs/architecture.md lists, or that reaches into a reader.

usage: levels.py ROOT
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

INCLUDE = re.compile(r'\s*#\s*include\s+"([^"]+)"')
# | 3 | `model/findings`, `model/files` | ...
TABLE_ROW = re.compile(r"^\| (\d+) \| ([^|]+) \|", re.MULTILINE)
LIST_OF_READERS = PurePosixPath("model/load/readers.cpp")


def read_levels(manual: str) -> dict[str, int]:
    return {
        folder: int(level)
        for level, folders in TABLE_ROW.findall(manual)
        for folder in re.findall(r"`([^`]+)`", folders)
    }


def find_readers(root: Path) -> set[str]:
    """A reader is a folder such as model/lost that holds lost_reader.hpp."""
    return {f"model/{folder.name}" for folder in root.glob("model/*") if (folder / f"{folder.name}_reader.hpp").exists()}


def faults_of(file: PurePosixPath, text: str, levels: dict[str, int], readers: set[str]) -> Iterator[str]:
    own = str(file.parent)
    if own not in levels:
        yield f"{file}: docs/architecture.md gives {own} no level"
        return
    for number, line in enumerate(text.splitlines(), start=1):
        if not (include := INCLUDE.match(line)):
            continue
        other = str(PurePosixPath(include[1]).parent)
        if other != own and levels.get(other, sys.maxsize) >= levels[own]:
            yield f"{file}:{number}: {own} may include only what is on a lower level, and {include[1]} is not"
        elif other != own and other in readers and file != LIST_OF_READERS:
            yield f"{file}:{number}: only {LIST_OF_READERS} may include a reader, as {include[1]} is"


def main(root: Path) -> int:
    levels = read_levels((root / "docs/architecture.md").read_text(encoding="utf-8"))
    readers = find_readers(root)
    faults = [
        fault
        for top in sorted({folder.split("/")[0] for folder in levels})
        for file in sorted((root / top).rglob("*.[ch]pp"))
        for fault in faults_of(
            PurePosixPath(file.relative_to(root).as_posix()), file.read_text(encoding="utf-8"), levels, readers
        )
    ]
    if not levels:
        faults.append("docs/architecture.md lists no levels")
    for fault in faults:
        print(fault)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
