"""Tries the Windows programs as a user would. Start it through scripts/wine.

usage: windows_test.py BIN_FOLDER
"""
import json
import os
import shutil
import struct
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

PROGRAMS = Path(sys.argv.pop(1)).resolve()
SAMPLES = Path(__file__).resolve().parents[2] / "samples"
USER = next(folder for folder in (Path(os.environ["WINEPREFIX"]) / "drive_c/users").iterdir() if folder.name != "Public")


def until(condition):
    """The limit only ends a test that would otherwise hang."""
    limit = time.monotonic() + 60
    while not (result := condition()):
        if time.monotonic() > limit:
            raise TimeoutError
        time.sleep(0.2)
    return result


def xdotool(*arguments):
    return subprocess.run(["xdotool", *arguments], capture_output=True, text=True, check=False).stdout.split()


class Program(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.level = shutil.copytree(SAMPLES / "lost", self.folder / "уровень 関 🗝")

    def run_it(self, *arguments, program="tilescope.com", **variables):
        return subprocess.run(["wine", PROGRAMS / program, *arguments], cwd=self.folder, env={**os.environ, **variables},
                              capture_output=True, check=False)

    def test_only_one_of_the_two_has_a_console(self):
        for program, subsystem in (("tilescope.exe", 2), ("tilescope.com", 3)):
            code = (PROGRAMS / program).read_bytes()
            self.assertEqual(struct.unpack_from("<H", code, struct.unpack_from("<I", code, 60)[0] + 92), (subsystem,))
            for resource in (b"PerMonitorV2", "ProductVersion".encode("utf-16-le"), "GLFW_ICON".encode("utf-16-le")):
                self.assertIn(resource, code)

    def test_both_print_utf8_with_plain_line_ends_and_return_their_status(self):
        for program in ("tilescope.com", "tilescope.exe"):
            info = self.run_it("info", self.level.name, program=program)
            self.assertEqual(json.loads(info.stdout)["maps"][0]["name"], "Lantern Hollow")
            self.assertNotIn(b"\r", info.stdout)
            absent = self.run_it("check", "нет 🗝.zip", program=program)
            self.assertEqual(absent.returncode, 2)
            self.assertEqual(absent.stderr.decode(), "tilescope: нет 🗝.zip: No such file or directory\n")

    def test_no_output_is_lost_at_exit(self):
        """A short run ends soonest after it has printed."""
        for arguments in (("check", self.level.name), ("check", "absent")):
            runs = [self.run_it(*arguments) for _ in range(10)]
            self.assertEqual(len({(run.returncode, run.stdout, run.stderr) for run in runs}), 1, arguments)
            self.assertTrue((runs[0].stdout + runs[0].stderr).endswith(b"\n"), arguments)

    def test_it_starts_wherever_linux_puts_wines_heap(self):
        """With so large a heap, a Wine that has no preloader fails in one start of about twenty-five."""
        runs = [self.run_it("--version", MALLOC_TOP_PAD_=str(64 << 20)) for _ in range(120)]
        self.assertEqual({(run.returncode, bool(run.stdout)) for run in runs}, {(0, True)})

    def test_with_an_old_opengl_only_drawing_fails_and_it_says_what_to_install(self):
        old = {"MESA_GL_VERSION_OVERRIDE": "2.1"}
        self.assertEqual(self.run_it("check", self.level.name, **old).returncode, 0)
        for arguments in (["render", self.level.name, "-o", "level.png"], [self.level.name]):
            refused = self.run_it(*arguments, **old)
            self.assertEqual(refused.returncode, 2)
            self.assertIn(b"opengl32.dll", refused.stderr)

    def test_a_drive_letter_a_share_and_a_drives_root_lead_to_the_same_project(self):
        devices = Path(os.environ["WINEPREFIX"]) / "dosdevices"
        for link, target in (("unc/studio/levels", self.folder), ("t:", self.level)):
            (devices / link).parent.mkdir(parents=True, exist_ok=True)
            (devices / link).symlink_to(target)
            self.addCleanup((devices / link).unlink)
        expected = self.run_it("info", self.level.name).stdout
        for path in (rf"Z:{self.level}", rf"\\studio\levels\{self.level.name}", "T:\\", r"T:\maps\Lantern_Hollow.lostmap"):
            self.assertEqual(self.run_it("info", path).stdout, expected, path)
        self.assertEqual(self.run_it("render", "T:\\", "-o", r"\\studio\levels\карта.png").returncode, 0)
        self.assertTrue((self.folder / "карта.png").exists())

    def test_the_window_follows_an_export_and_keeps_its_files_where_windows_does(self):
        settings, pictures = USER / "AppData/Roaming/tilescope/settings.json", USER / "Pictures"
        for old in (settings, *pictures.glob("*.png")):
            old.unlink(missing_ok=True)
        archive = shutil.make_archive(self.folder / "関", "zip", self.level)
        window = self.enterContext(subprocess.Popen(["wine", PROGRAMS / "tilescope.exe", archive]))
        self.addCleanup(window.kill)
        until(settings.exists)
        shown = until(lambda: xdotool("search", "--onlyvisible", "--name", "zip - tilescope"))[0]
        xdotool("windowfocus", shown)
        place = dict(line.split("=") for line in xdotool("getwindowgeometry", "--shell", shown))
        self.assertLessEqual(int(place["Y"]) + int(place["HEIGHT"]), 720, "the status bar is below the screen")

        def has_screenshot(name):
            xdotool("key", "F12")
            return list(pictures.glob(f"関-{name}*.png"))
        until(lambda: has_screenshot("Lantern"))
        level = self.level / "maps/Lantern_Hollow.lostmap"
        level.write_text(level.read_text().replace("Lantern Hollow", "Renamed"))
        shutil.make_archive(self.folder / "関", "zip", self.level)
        until(lambda: has_screenshot("Renamed"))
        xdotool("key", "ctrl+q")
        self.assertEqual(window.wait(60), 0)


unittest.main()
