"""Runs clang-tidy, and the query for implicit path conversions, on the batches that a build compiles.

A batch's sources are pasted into one file rather than included, since some checks look only at the main file.

usage: tidy.py NATIVE_BUILD WINDOWS_BUILD [WORD...]    With words, only the batches that have one in a source's path.
"""

import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
FOLDERS = ("app", "model", "panels", "tests", "viewer")
CONVERTS_PATHS = ROOT / "model/system/native_path.cpp"


def is_for_windows(source: Path) -> bool:
    """There a path's own form is UTF-16, which the system's functions take as it is."""
    return source.name.endswith("_windows.cpp")


@dataclass
class Batch:
    sources: list[Path]
    flags: list[str]
    pasted: Path

    def paste(self) -> list[str]:
        """Returns the "file:line" that each line of the pasted file came from."""
        lines = [
            (f"{source}:{number}", line)
            for source in self.sources
            for number, line in enumerate(source.read_text(encoding="utf-8").splitlines(), start=1)
        ]
        self.pasted.write_text("".join(line + "\n" for _, line in lines), encoding="utf-8")
        return [origin for origin, _ in lines]

    def run(self, *command: str) -> subprocess.CompletedProcess[str]:
        arguments = [*command, str(self.pasted), "--", *self.flags, "-fno-caret-diagnostics"]
        return subprocess.run(arguments, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=False)

    def faults(self) -> list[str]:
        origins = self.paste()

        def traced(text: str) -> str:
            return re.sub(re.escape(str(self.pasted)) + r":(\d+)", lambda place: origins[int(place[1]) - 1], text)

        tidy = self.run("clang-tidy-22", "--quiet", f"--config-file={ROOT / '.clang-tidy'}")
        found = [traced(tidy.stdout)] if tidy.returncode else []
        if not self.sources[0].is_relative_to(ROOT / "tests") and not is_for_windows(self.sources[0]):
            query = self.run("clang-query-22", "--extra-arg=-w", "-f", str(HERE / "paths.query"))
            found += [query.stdout] if query.returncode else []
            found += [
                f"{place}: error: convert between text and paths through model/system/native_path.hpp"
                for place in re.findall(r'^(.*): note: "root" binds here', traced(query.stdout), re.MULTILINE)
                if not place.startswith(str(CONVERTS_PATHS))
            ]
        return found


def windows_flags(compiler: str) -> list[str]:
    """Clang does not find the C++ library where Debian's MinGW keeps it."""
    library = Path(subprocess.check_output([compiler, "-print-file-name=include"], text=True).strip()) / "c++"
    return ["--target=x86_64-w64-mingw32", f"-isystem{library}", f"-isystem{library / 'x86_64-w64-mingw32'}"]


def batches_of(build: Path) -> list[Batch]:
    (build / "lint").mkdir(exist_ok=True)
    batches: list[Batch] = []
    for entry in json.loads((build / "compile_commands.json").read_text(encoding="utf-8")):
        file = Path(entry["file"])
        sources = [file]
        if file.parent.name == "Unity":
            sources = [Path(name) for name in re.findall(r'#include "(.*)"', file.read_text(encoding="utf-8"))]
        if any(sources[0].is_relative_to(ROOT / folder) for folder in FOLDERS):
            words = shlex.split(entry["command"])
            flags = [*words[1 : words.index("-o")], "-Wno-unknown-warning-option"]
            flags += windows_flags(words[0]) if is_for_windows(sources[0]) else []
            batches.append(Batch(sources, flags, build / "lint" / f"{len(batches)}.cpp"))
    return batches


def main(native: Path, windows: Path, words: list[str]) -> int:
    batches = batches_of(native) + [batch for batch in batches_of(windows) if is_for_windows(batch.sources[0])]
    built = {source for batch in batches for source in batch.sources}
    faults = [
        f"{source}: error: no target builds this"
        for folder in FOLDERS
        for source in (ROOT / folder).rglob("*.cpp")
        if source not in built
    ]
    if words:
        batches = [batch for batch in batches if any(word in str(source) for source in batch.sources for word in words)]
    batches.sort(key=lambda batch: -sum(source.stat().st_size for source in batch.sources))  # so that no core ends alone
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        faults += [fault for found in pool.map(Batch.faults, batches) for fault in found]
    for fault in dict.fromkeys(faults):
        print(fault)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).resolve(), Path(sys.argv[2]).resolve(), sys.argv[3:]))
