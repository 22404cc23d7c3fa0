"""The demo in a real window."""

import unittest

from desktop import PATIENCE, WindowTest, offers, says


class DemoWindowTest(WindowTest):
    def saved(self):
        files = self.home.glob(".local/share/**/*")
        return {path: path.read_bytes() for path in files if path.is_file()}

    def test_it_ends_after_its_seconds_and_saves_nothing(self):
        window = self.open("demo", "--seconds", "6")
        window.wait_until(says("Welcome"))
        self.assertEqual(window.process.wait(PATIENCE), 0, window.error_text())
        self.assertEqual(self.saved(), {})

    def test_the_other_button_ends_it_too(self):
        window = self.open("demo")
        window.xdotool("mousemove", "--window", window.id, 100, 100, "click", 3)
        self.assertEqual(window.process.wait(PATIENCE), 0, window.error_text())

    def test_from_the_menu_it_gives_the_game_back_as_it_was(self):
        window = self.open("--buyin", "77")
        window.click("Menu")
        before, saved = window.state, self.saved()
        self.assertTrue(saved)
        window.click("Demo", until=says("Welcome"))
        # This click must end the demo, and do no more.
        at = before["controls"]["Quit"]
        window.act(
            ["mousemove", "--window", window.id, at["x"], at["y"], "click", 1],
            lambda state: state["panel"] == "Menu",
        )
        self.assertEqual(window.state["view"], before["view"])
        self.assertEqual(self.saved(), saved)
        window.click("Close")
        window.close()

    def test_it_starts_from_the_career_too(self):
        window = self.open("--buyin", "77")
        window.click("Lobby", until=offers("Career"))
        window.click("Career", until=offers("Take a seat"))
        window.click("Take a seat", until=offers("Deal"))
        window.click("Menu")
        saved = self.saved()
        window.click("Demo", until=says("Welcome"))
        self.assertEqual(window.state["mode"], "free")
        window.act(["key", "x"], lambda state: state["mode"] == "career")
        self.assertEqual(self.saved(), saved)
        window.close()


if __name__ == "__main__":
    unittest.main()
