"""The demo in a real window, on an X server of its own."""

import json
import subprocess
import unittest

from program import BLACKJACK, ProgramTest

FLAGS = ("--software", "--mute", "--trace", "--size", "800x500")


class WindowTest(ProgramTest):
    def setUp(self):
        super().setUp()
        server = self.start(["Xvfb", "-displayfd", "1", "-screen", "0", "800x500x24"])
        self.env.pop("WAYLAND_DISPLAY", None)
        self.env["DISPLAY"] = ":" + server.stdout.readline().decode().strip()

    def start(self, command):
        process = self.enterContext(subprocess.Popen(command, env=self.env, stdout=subprocess.PIPE))
        self.addCleanup(process.terminate)
        return process

    def until(self, window, wanted):
        return next(state for state in map(json.loads, window.stdout) if wanted(state))

    def click(self, place, button=1):
        # SDL drops a click that comes in the same instant as the focus.
        command = f"xdotool mousemove {place['x']} {place['y']} sleep 0.5 click {button}"
        subprocess.run(command.split(), env=self.env, check=True)

    def saved(self):
        files = self.home.glob(".local/share/**/*")
        return {path: path.read_bytes() for path in files if path.is_file()}

    def test_it_ends_after_its_seconds_and_saves_nothing(self):
        done = self.run_program("demo", "--seconds", "1", *FLAGS, timeout=20)
        self.assertEqual(done.returncode, 0, done.stderr)
        self.assertIn(b"Buy in", done.stdout)
        self.assertEqual(self.saved(), {})

    def test_the_other_button_ends_it_too(self):
        window = self.start([BLACKJACK, "demo", *FLAGS])
        window.stdout.readline()
        self.click({"x": 100, "y": 100}, button=3)
        window.communicate(timeout=20)
        self.assertEqual(window.returncode, 0)

    def test_from_the_menu_it_gives_the_game_back_as_it_was(self):
        window = self.start([BLACKJACK, "--buyin", "77", *FLAGS])
        self.click(self.until(window, lambda state: "Menu" in state["controls"])["controls"]["Menu"])
        before = self.until(window, lambda state: state["panel"] == "Menu")
        saved = self.saved()
        self.assertTrue(saved)
        self.click(before["controls"]["Demo"])
        self.until(window, lambda state: "500" in state["texts"] and not state["panel"])
        self.click(before["controls"]["Quit"])  # which must end the demo, and no more
        after = self.until(window, lambda state: state["panel"] == "Menu")
        self.assertEqual(after["view"], before["view"])
        self.assertEqual(self.saved(), saved)
        self.click(before["controls"]["Close"])
        self.until(window, lambda state: not state["panel"])


if __name__ == "__main__":
    unittest.main()
