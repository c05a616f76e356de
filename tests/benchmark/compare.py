"""Times tilescope and its peers in one run, and prints the figures as a Markdown table. It needs a display.

usage: compare.py BIN_FOLDER WORK_FOLDER pictures|loading|frames [TILED_FOLDER...]
"""
import os
import re
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

programs, work = map(Path, sys.argv[1:3])
tilescope = programs / "tilescope"
FORMATS = {"Lost": "lost.zip", "tilemap-editor": "tilemap", "Tiled": "tiled.tmx"}
ENVIRONMENT = {**os.environ, "QT_QPA_PLATFORM": "offscreen", "XDG_CONFIG_HOME": str(work / "settings")}


@dataclass
class Run:
    seconds: float
    mebibytes: float

    def __str__(self):
        return f"{self.seconds:.2f} s, {self.mebibytes:.0f} MiB"


def run_once(command):
    start = time.perf_counter()
    process = subprocess.Popen(command, env=ENVIRONMENT, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{command} failed")
    return Run(time.perf_counter() - start, usage.ru_maxrss / 1024)


def timed(commands, rounds):
    """Each command's least wall time and largest peak memory. They take turns, so that other load slows all alike."""
    runs = zip(*([run_once(command) for command in commands] for _ in range(rounds)))
    return [Run(min(run.seconds for run in own), max(run.mebibytes for run in own)) for own in runs]


def world(name, *options):
    if not (work / name).exists():  # in a process of its own, since a child's peak memory counts that of its parent
        subprocess.run([sys.executable, Path(__file__).with_name("worlds.py"), work / name, *options], check=True)
    return work / name


def row(task, ours, theirs="", ratio=""):
    print(f"| {task} | {ours} | {theirs} | {ratio} |", flush=True)


def same_pixels(a, b, overhang):
    # In a process of its own, since a child's peak memory counts that of its parent.
    # The second lacks `overhang` rows at the top, where tmxrasterizer cuts off tiles that stand higher than the map.
    script = ("import sys; from PIL import Image;"
              "a, b = (Image.open(file).convert('RGBA') for file in sys.argv[1:]);"
              f"sys.exit(a.tobytes()[4 * a.width * {overhang}:] != b.tobytes())")
    return subprocess.run([sys.executable, "-c", script, a, b], check=False).returncode == 0


def megabytes(file):
    return f"{file.stat().st_size / 1e6:.1f} MB"


def rendering(title, folder, options=(), rounds=7, formats=FORMATS, overhang=0):
    reference = work / "tmxrasterizer.png"
    commands = [["tmxrasterizer", *options, folder / "tiled.tmx", reference]]
    for name, path in formats.items():
        commands.append([tilescope, "render", folder / path, "-o", work / f"{name}.png", *options])
    peer, *runs = timed(commands, rounds)
    for name, run in zip(formats, runs):
        picture = work / f"{name}.png"
        pixels = "" if options else ", same pixels" if same_pixels(picture, reference, overhang) else ", OTHER PIXELS"
        row(f"`render`, {title}, {name}", f"{run}, {megabytes(picture)}{pixels}",
            f"tmxrasterizer: {peer}, {megabytes(reference)}", f"{peer.seconds / run.seconds:.1f} times as fast")


def real_maps(folder: Path) -> None:
    """Of the maps in a folder, the one on which tilescope does worst."""
    ratios = []
    for path in sorted(folder.rglob("*")):
        if path.suffix in (".tmx", ".tmj") or path.suffix == ".json" and b'"layers"' in path.read_bytes():
            peer, ours = timed([["tmxrasterizer", path, work / "tmxrasterizer.png"],
                                [tilescope, "render", path, "-o", work / "Tiled.png"]], rounds=5)
            ratios.append((peer.seconds / ours.seconds, path.name, str(ours), str(peer)))
    ratio, name, ours, peer = min(ratios)
    row(f"`render`, the worst of {len(ratios)} maps in {folder.name}: {name}", ours, f"tmxrasterizer: {peer}",
        f"{ratio:.2f} times as fast")


def python_parse_seconds(file):
    script = ("import json, sys, time; start = time.perf_counter(); tree = json.load(open(sys.argv[1]));"
              "print(time.perf_counter() - start)")
    return min(float(subprocess.check_output([sys.executable, "-c", script, file])) for _ in range(5))


def loading(default, large):
    for name, path in FORMATS.items():
        commands = [[tilescope, command, folder / path] for folder in (default, large) for command in ("info", "check")]
        info, check, large_info, large_check = timed(commands, rounds=5)
        if path == "tilemap":
            python = python_parse_seconds(default / "tilemap/world.json")
            row(f"`info`, {name}", info, f"Python's `json.load`: {python:.2f} s", f"{info.seconds / python:.2f}")
        for task, run, yardstick, base in (("`check`", check, "`info`", info),
                                           ("`info`, large world", large_info, "default world", info),
                                           ("`check`, large world", large_check, "default world", check)):
            row(f"{task}, {name}", run, f"{yardstick}: {base.seconds:.2f} s", f"{run.seconds / base.seconds:.1f}")


def milliseconds(path):
    output = subprocess.run([programs / "frame_benchmark", path], check=True, capture_output=True, text=True).stdout
    return {tuple(name.split()): float(value) for name, value in (line.split("\t") for line in output.splitlines())}


def frames(title, path):
    times = milliseconds(path)
    zooms = {name[1] for name in times if len(name) == 3}
    for kind, task in (("pan", "A frame while panning"), ("redraw", "A frame drawn whole"),
                       ("first", "The slowest at a new zoom")):
        for mode, suffix in (("plain", ""), ("colliders", ", with colliders")):
            ratio, zoom = max((times[kind, zoom, mode] / times["quad", zoom, mode], zoom) for zoom in zooms)
            row(f"{task}{suffix}, {title}", f"{times[kind, zoom, mode]:.1f} ms (zoom {zoom})",
                f"one quad: {times['quad', zoom, mode]:.1f} ms", f"{ratio:.1f}")
    count, zoom = max((times["frames", zoom, "plain"], zoom) for zoom in zooms)
    row(f"Frames until the picture is whole, {title}", f"{count:.0f} (zoom {zoom})")
    return times


def idling(path, seconds=5):
    """The thread that draws cannot have drawn a frame if it never woke."""
    with subprocess.Popen([tilescope, path], env=ENVIRONMENT) as window:
        status = Path(f"/proc/{window.pid}/status")
        switches = []
        for _ in range(2):
            time.sleep(seconds)
            switches.append(sum(map(int, re.findall(r"ctxt_switches:\s+(\d+)", status.read_text()))))
        if window.poll() is not None:
            sys.exit("the window did not stay open")
        window.terminate()
    row("A paused, untouched window", f"woke {switches[1] - switches[0]} times in {seconds} s")


def large_world() -> Path:
    return world("large", "--size", "1620")


def all_pictures() -> None:
    rendering("whole world", world("default"), rounds=3)
    rendering("`--scale 0.125`", world("default"), ["--scale", "0.125"])
    rendering("64 × 64 cells", world("small", "--size", "64"))
    for orientation, overhang in (("isometric", 8), ("hexagonal", 0)):
        folder = world(orientation, "--orientation", orientation)
        rendering(f"{orientation} world", folder, rounds=3, formats={"Tiled": "tiled.tmx"}, overhang=overhang)
    for folder in sys.argv[4:]:
        real_maps(Path(folder))
    for name, path in FORMATS.items():
        row(f"`render`, large world, {name}", run_once([tilescope, "render", large_world() / path, "-o", work / "large.png"]))


def all_frames() -> None:
    frames("default world", world("default") / "lost.zip")
    frames("lively world", world("lively", "--lively") / "lost.zip")
    frames("large world", large_world() / "lost.zip")
    for orientation in ("isometric", "hexagonal"):
        frames(f"{orientation} world", world(orientation, "--orientation", orientation) / "tiled.tmx")
    frames("400 maps", world("maps", "--size", "64", "--maps", "20") / "tiled.world")
    queries = frames("100,000 entities", world("crowded", "--entities", "100000", "--lively") / "lost.zip")
    row("A pick among 100,000 entities", f"{queries['pick',]:.3f} ms")
    row("The slowest of six searches among them", f"{queries['search',]:.0f} ms")
    idling(world("default") / "lost.zip")


def main():
    row("Work", "tilescope", "Compared with", "Ratio")
    print("|---|---|---|---|")
    {"pictures": all_pictures, "loading": lambda: loading(world("default"), large_world()), "frames": all_frames}[sys.argv[3]]()


main()
