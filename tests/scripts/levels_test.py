import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

CHECKER = Path(__file__).resolve().parents[2] / "scripts/checkers/levels.py"
MANUAL = "| 1 | `model/base` | |\n| 2 | `model/lost`, `model/tilemap` | |\n| 3 | `model`, `model/load` | |\n"


def faults(file, included):
    with tempfile.TemporaryDirectory() as folder:
        files = {"docs/architecture.md": MANUAL, "model/lost/lost_reader.hpp": "", file: f'#include "{included}"\n'}
        for name, text in files.items():
            Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, name).write_text(text)
        done = subprocess.run([sys.executable, CHECKER, folder], capture_output=True, text=True, check=False)
    assert done.returncode == bool(done.stdout), done.stderr
    return done.stdout


class Levels(unittest.TestCase):
    def test_an_include_may_stay_or_go_down(self):
        self.assertEqual(faults("model/lost/a.cpp", "model/lost/a.hpp"), "")
        self.assertEqual(faults("model/lost/a.cpp", "model/base/text.hpp"), "")

    def test_it_may_not_go_up_sideways_or_round_the_table(self):
        for included in ("model/all.hpp", "model/tilemap/b.hpp", "../tilemap/b.hpp", "tests/c.hpp"):
            self.assertIn("model/lost/a.cpp:1:", faults("model/lost/a.cpp", included))

    def test_only_the_list_of_readers_includes_a_reader(self):
        self.assertEqual(faults("model/load/readers.cpp", "model/lost/lost_reader.hpp"), "")
        self.assertIn("may include a reader", faults("model/load/load.cpp", "model/lost/tile_id.hpp"))

    def test_a_new_folder_needs_a_level(self):
        self.assertIn("gives model/tiled no level", faults("model/tiled/a.hpp", "model/base/text.hpp"))


if __name__ == "__main__":
    unittest.main()
