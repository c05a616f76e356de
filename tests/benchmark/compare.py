"""Times tilescope and its peers in one run, and prints the figures as a Markdown table.

usage: compare.py BIN_FOLDER WORLD_GENERATOR WORK_FOLDER
"""
import os
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

programs, generator, work = map(Path, sys.argv[1:4])
tilescope = programs / "tilescope"
FORMATS = {"Lost": "lost.zip", "tilemap-editor": "tilemap"}


@dataclass
class Run:
    seconds: float
    mebibytes: float


def timed(*command, rounds=3):
    """The least wall time, which other load on the machine disturbs least, and the largest peak memory."""
    runs = []
    for _ in range(rounds):
        start = time.perf_counter()
        process = subprocess.Popen(command, env={**os.environ, "QT_QPA_PLATFORM": "offscreen"}, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        if status:
            sys.exit(f"{command} failed")
        runs.append(Run(time.perf_counter() - start, usage.ru_maxrss / 1024))
    return Run(min(run.seconds for run in runs), max(run.mebibytes for run in runs))


def world(name, *options):
    if not (work / name).exists():
        subprocess.run([sys.executable, generator, work / name, *options], check=True, stdout=subprocess.DEVNULL)
    return work / name


def row(*cells):
    print("| " + " | ".join(cells) + " |", flush=True)


def same_pixels(a, b):
    # In a process of its own, since a child's peak memory counts that of its parent.
    script = "import sys; from PIL import Image; a, b = (Image.open(f).convert('RGBA').tobytes() for f in sys.argv[1:]); sys.exit(a != b)"
    return subprocess.run([sys.executable, "-c", script, a, b], check=False).returncode == 0


def rendering(title, folder, *options, rounds=5):
    ours, theirs = work / "tilescope.png", work / "tmxrasterizer.png"
    peer = timed("tmxrasterizer", *options, folder / "tiled/world.tmx", theirs, rounds=rounds)
    for name, path in FORMATS.items():
        run = timed(tilescope, "render", folder / path, "-o", ours, *options, rounds=rounds)
        pixels = "" if options else ", same pixels" if same_pixels(ours, theirs) else ", OTHER PIXELS"
        row(f"`render`, {title}, {name}", f"{run.seconds:.2f} s, {run.mebibytes:.0f} MiB, {ours.stat().st_size / 1e6:.1f} MB{pixels}",
            f"tmxrasterizer: {peer.seconds:.2f} s, {peer.mebibytes:.0f} MiB, {theirs.stat().st_size / 1e6:.1f} MB", f"{peer.seconds / run.seconds:.1f} times as fast")


def frame_times(path):
    lines = subprocess.run([programs / "frame_benchmark", path], check=True, capture_output=True, text=True).stdout.splitlines()
    return {name: float(value) for name, value in (line.split("\t") for line in lines)}


def frames(title, path):
    times = frame_times(path)
    quad_beside = lambda name: times["quad " + name.split(" ", 1)[1]]
    for kind, label in (("pan", "A frame while panning"), ("redraw", "A frame drawn whole")):
        for mode, suffix in (("plain", ""), ("colliders", ", with colliders")):
            name = max((name for name in times if name.startswith(kind) and name.endswith(mode)), key=lambda name: times[name] / quad_beside(name))
            value, quad = times[name], quad_beside(name)
            row(f"{label}{suffix}, {title}", f"{value:.1f} ms at the worst zoom ({name.split()[1]})", f"one quad: {quad:.1f} ms", f"{value / quad:.1f} times")


def loading(default, large):
    script = "import json, sys, time; start = time.perf_counter(); json.load(open(sys.argv[1])); print(time.perf_counter() - start)"
    python = min(float(subprocess.check_output([sys.executable, "-c", script, default / "tilemap/data/maps/world.json"])) for _ in range(5))
    for name, path in FORMATS.items():
        info, check = (timed(tilescope, command, default / path, rounds=7) for command in ("info", "check"))
        if path == "tilemap":
            row(f"`info`, {name}", f"{info.seconds:.2f} s, {info.mebibytes:.0f} MiB", f"Python's `json.load`: {python:.2f} s", f"{info.seconds / python:.2f} of the time")
        row(f"`check`, {name}", f"{check.seconds:.3f} s", f"`info`: {info.seconds:.3f} s", f"{check.seconds / info.seconds:.1f} times")
        tenfold = timed(tilescope, "check", large / path)
        row(f"`check`, ten times the tiles, {name}", f"{tenfold.seconds:.2f} s", f"the default world: {check.seconds:.3f} s", f"{tenfold.seconds / check.seconds:.1f} times")
        picture = timed(tilescope, "render", large / path, "-o", work / "tilescope.png", rounds=1)
        row(f"`render`, ten times the tiles, {name}", f"{picture.seconds:.1f} s, {picture.mebibytes:.0f} MiB", "", "")


def main():
    default, small, large, crowded = world("default"), world("small", "--size", "64"), world("large", "--size", "1620"), world("crowded", "--entities", "100000")
    row("Work", "tilescope", "Compared with", "Ratio")
    print("|---|---|---|---|")
    rendering("whole world", default, rounds=3)
    rendering("`--scale 0.125`", default, "--scale", "0.125")
    rendering("64 × 64 cells", small)
    loading(default, large)
    frames("default world", default / "lost.zip")
    frames("ten times the tiles", large / "lost.zip")
    queries = frame_times(crowded / "lost.zip")
    row("A pick among 100,000 entities", f"{queries['pick']:.3f} ms", "", "")
    row("A search among 100,000 entities", f"{queries['search']:.1f} ms for the slowest query", "", "")


main()
