"""An installed game, named by $BLACKJACK, opens a save of version 1.0 and plays on."""

import shutil
import unittest
from pathlib import Path

from desktop import WindowTest

SAVE = Path(__file__).parent.parent / "released/1.0/saves/insurance"


class InstalledTest(WindowTest):
    def test_it_finishes_the_round_in_the_players_own_folder(self):
        shutil.copytree(SAVE, self.home / ".local/share/blackjack")
        window = self.open()
        self.assertEqual(window.state["view"]["phase"], "insurance")
        window.click("Insure")
        while window.state["view"]["phase"] != "betting":
            window.click("Stand")
        self.assertTrue(window.state["view"]["hands"][0]["outcome"])
        window.close()


if __name__ == "__main__":
    unittest.main()
