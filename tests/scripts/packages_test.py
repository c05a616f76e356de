"""Unpacks the packages outside the checkout, and holds them against the native build. Start it through scripts/wine.

usage: packages_test.py BUILD_FOLDER [PROJECT]...    The samples are always among the projects.
"""
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parents[2]
BUILD, *NAMED = (Path(word).resolve() for word in sys.argv[1:])
PROJECTS = [*(ROOT / "samples" / name for name in ("lost", "tilemap", "tiled", "ldtk")), *NAMED]
MAP_SUFFIXES = (".tmx", ".tmj", ".ldtk")
DRIVE = Path(os.environ["WINEPREFIX"]) / "drive_c"


def output(*command):
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def newest(pattern):
    return max(BUILD.glob(pattern), key=os.path.getmtime)


def files_in(folder):
    return {str(file.relative_to(folder)): file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def results(program, project):
    """All that some commands print, return and write."""
    commands = ["info .", "check . --format json", "check .", "list . colliders --format csv", "test . --format json",
                "render . --all-maps -o ../out/plain",
                "render . --all-maps -o ../out/busy --scale 0.4 --time 900 --overlay colliders --overlay particles"]
    with tempfile.TemporaryDirectory() as folder:
        copy = shutil.copytree(project, Path(folder, "level"))
        runs = {line: subprocess.run([*program, *line.split()], cwd=copy, capture_output=True, check=False)
                for line in commands}
        return {**{line: (run.returncode, run.stdout) for line, run in runs.items() if "render" not in line},
                **files_in(Path(folder, "out"))}


class Packages(unittest.TestCase):
    def unpacked(self, pattern):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory(suffix=" пакет")))
        shutil.unpack_archive(newest(pattern), folder)
        (top,) = folder.iterdir()
        return top

    def assert_acts_as_native(self, *program):
        for project in PROJECTS:
            expected, actual = results([BUILD / "test/bin/tilescope"], project), results(program, project)
            self.assertEqual(any(name.endswith(".png") for name in expected),
                             bool(json.loads(expected["info ."][1])["maps"]), project)
            self.assertEqual([name for name in {*expected, *actual} if expected.get(name) != actual.get(name)], [], project)

    def assert_has_licences(self, folder):
        sources = re.findall(r"^\w{64} (\S+)", (ROOT / "third_party/sources.txt").read_text(), re.MULTILINE)
        self.assertLessEqual({*sources, "fonts-inter"} - {"googletest"}, {file.stem for file in folder.iterdir()})

    def assert_has_schema_and_samples(self, manual, data):
        self.assertEqual((manual / "docs/tilescope.schema.json").read_bytes(),
                         (ROOT / "docs/tilescope.schema.json").read_bytes())
        for sample in PROJECTS[:4]:
            self.assertEqual(files_in(data / "samples" / sample.name), files_in(sample))

    def assert_offers_to_open_maps(self, share):
        types = ElementTree.parse(share / "mime/packages/tilescope-types.xml").getroot()
        offered = re.search(r"^MimeType=(.*)", (share / "applications/tilescope.desktop").read_text(), re.MULTILINE)[1]
        patterns = {glob.get("pattern") for kind in types if kind.get("type") in offered.split(";") for glob in kind}
        self.assertLessEqual({"*" + suffix for suffix in MAP_SUFFIXES}, patterns)

    def test_the_debian_package_names_the_libraries_that_it_needs(self):
        package, top = newest("release/tilescope_*.deb"), Path(self.enterContext(tempfile.TemporaryDirectory()))
        output("dpkg-deb", "--extract", package, top)
        for library in ("libsimdjson", "libexpat", "libpcre2", "libzstd"):
            self.assertIn(library, output("dpkg-deb", "--field", package, "Depends"))
        self.assertTrue((top / "usr/share/doc/tilescope/licenses/libimgui-dev.txt").exists())
        self.assert_has_schema_and_samples(top / "usr/share/doc/tilescope", top / "usr/share/tilescope")
        self.assert_offers_to_open_maps(top / "usr/share")
        self.assert_acts_as_native(top / "usr/bin/tilescope")

    def test_the_tarball_needs_only_an_old_c_library(self):
        top = self.unpacked("tilescope-*.tar.gz")
        headers = output("objdump", "-p", top / "bin/tilescope", *top.glob("lib/*"))
        self.assertLessEqual(set(re.findall(r"NEEDED\s+([^.\s]+)", headers)),
                             {"libc", "libm", "libdl", "librt", "libpthread", "ld-linux-x86-64", "libglfw"})
        self.assertLessEqual(max(map(int, re.findall(r"GLIBC_2\.(\d+)", headers))), 28)
        self.assertNotIn(str(ROOT), headers)
        self.assert_has_licences(top / "share/doc/tilescope/licenses")
        self.assert_has_schema_and_samples(top / "share/doc/tilescope", top / "share/tilescope")
        self.assert_offers_to_open_maps(top / "share")
        self.assert_acts_as_native(top / "bin/tilescope")

    def test_the_zip_needs_only_windows(self):
        top = self.unpacked("tilescope-*.zip")
        imports = re.findall(r"DLL Name: (\S+)\.dll", output("objdump", "-p", *top.glob("tilescope.*")))
        self.assertLessEqual({name.lower() for name in imports},
                             {"advapi32", "gdi32", "imm32", "kernel32", "msvcrt", "ole32", "opengl32", "shell32", "user32"})
        self.assert_has_licences(top / "licenses")
        self.assert_has_schema_and_samples(top, top)
        self.assert_acts_as_native("wine", top / "tilescope.com")

    def test_the_installer_keeps_to_the_users_own_places_and_leaves_nothing(self):
        def traces():
            registry = output("wine", "reg", "query", "HKCU", "/s") + output("wine", "reg", "query", r"HKLM\Software", "/s")
            keys = [key for key in registry.lower().split("\n\n") if "tilescope" in key]
            return keys, [path for path in DRIVE.rglob("tilescope*") if path.parent.name not in ("Roaming", "Temp")]

        self.assertEqual(traces(), ([], []))
        output("wine", newest("tilescope-*-setup.exe"), "/S")
        (home,) = DRIVE.glob("users/*/AppData/Local/Programs/tilescope")
        keys, paths = traces()
        self.assertTrue(all(key.lstrip().startswith("hkey_current_user") for key in keys))
        for suffix in (".zip", *MAP_SUFFIXES):
            self.assertTrue(any(suffix + r"\openwithprogids" in key for key in keys), suffix)
        self.assertTrue(any(path.match("Start Menu/Programs/tilescope.lnk") for path in paths))
        self.assertEqual(set(files_in(home)), {*files_in(self.unpacked("tilescope-*.zip")), "uninstall.exe"})

        # Started as a copy, since it would otherwise make one and return before that has finished.
        copy = shutil.copy(home / "uninstall.exe", self.enterContext(tempfile.TemporaryDirectory()))
        output("wine", copy, "/S", "_?=C:\\" + str(home.relative_to(DRIVE)).replace("/", "\\"))
        self.assertEqual(traces(), ([], []))


unittest.main(argv=sys.argv[:1])
