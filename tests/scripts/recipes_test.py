"""Runs the manual's shell recipes as they are printed, in a repository like a game team's."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
PROGRAMS = Path(sys.argv.pop(1)).resolve()
MAP = "game/data/maps/tide_isle.json"


def recipes():
    for page in [SOURCE / "README.md", *sorted(SOURCE.glob("docs/*.md"))]:
        for block in re.findall(r"```sh\n(.*?)```", page.read_text(), re.DOTALL):
            if re.search(r"(^|[ '])tilescope (?!-)", block, re.MULTILINE) and page.name != "building.md":
                yield block


def recipe(words):
    (found,) = [block for block in recipes() if words in block]
    return found


class Recipes(unittest.TestCase):
    def setUp(self):
        self.outside = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.repository = self.outside / "a game"
        shutil.copytree(SOURCE / "samples/tilemap", self.repository / "game")
        # One image is a link, one lies outside game/, and one outside the repository.
        self.shell("""
            mkdir art && mv game/assets/sea.png game/assets/palm.png art && mv game/assets/cloud.png ..
            ln -s ../../art/sea.png game/assets/sea.png""")
        self.edit("../../assets/palm.png", "../../../art/palm.png")
        self.edit("../../assets/cloud.png", "../../../../cloud.png")
        shutil.make_archive(str(self.repository / "export"), "zip", SOURCE / "samples/lost")
        self.shell("""
            git init -q && git config user.name test && git config user.email test@example.invalid
            git add . && git commit -qm first && git commit -qm second --allow-empty""")

    def shell(self, script, status=0):
        environment = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
        environment.update(PATH=f"{PROGRAMS}{os.pathsep}{os.environ['PATH']}", GIT_CONFIG_GLOBAL=os.devnull)
        done = subprocess.run(["sh", "-ec", script], cwd=self.repository, env=environment, check=False,
                              stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
        self.assertEqual(done.returncode, status, f"{script}\n{done.stdout}")
        return done.stdout

    def edit(self, old, new):
        text = (self.repository / MAP).read_text()
        self.assertIn(old, text)
        (self.repository / MAP).write_text(text.replace(old, new))

    def test_each_one_succeeds(self):
        (self.repository / "samples").symlink_to(SOURCE / "samples")
        self.shell("""
            cp export.zip yesterday.zip && cp export.zip last-release.zip
            tilescope render export.zip -o golden.png --region=0,0,64,64 && cp golden.png bug-214.png""")
        self.assertGreater(len(list(recipes())), 8)
        for block in recipes():
            self.shell(block)

    def test_the_rules_in_the_manual_are_valid_and_the_first_ones_finish_their_level(self):
        commands = {"rules.md": "info", "first-answer.md": "reach --map summit --slack 10 --fail-on trap,tight"}
        for page, command in commands.items():
            (rules,) = re.findall(r"```jsonc\n(.*?)```", (SOURCE / "docs" / page).read_text(), re.DOTALL)
            (self.repository / "rules.json").write_text(rules)
            self.shell(f"tilescope {command} '{SOURCE}/samples/tiled' --rules rules.json")

    def test_the_hook_judges_what_is_staged(self):
        hook = self.repository / ".git/hooks/pre-commit"
        hook.parent.mkdir(exist_ok=True)
        hook.write_text(recipe("#!/bin/sh"))
        hook.chmod(0o755)
        self.edit("palm.png", "gone.png")
        self.assertIn("0 errors", self.shell("git commit -qm unstaged --allow-empty"))
        self.assertIn("[file-missing]", self.shell("git commit -qam staged", status=1))
        self.assertEqual(sorted(path.name for path in self.outside.iterdir()), ["a game", "cloud.png"])

    def test_a_folder_is_compared_whole(self):
        self.edit('"render_scale"', '"render_scale": 3, "was"')
        self.assertIn("render scale", self.shell("set +e\n" + recipe("diff game/ --since")))

    def test_the_difftool_takes_an_export_that_is_new(self):
        self.shell("git rm -q --cached export.zip && git commit -qm gone && git add export.zip && git commit -qm back")
        self.assertIn('map "Lantern Hollow" added', self.shell(recipe("git difftool")))


if __name__ == "__main__":
    unittest.main()
