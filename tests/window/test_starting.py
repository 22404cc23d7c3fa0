"""Starting, stopping, and failing to start."""

import shutil
import subprocess

from desktop import BLACKJACK, DESKTOP_FILE, WindowTest, main


class StartingTest(WindowTest):
    def test_closed_and_killed_in_mid_round(self):
        folder = ("--data-dir", self.home / "game")
        window = self.open(*folder, "--buyin", "100", "--stack", "8 6 8 T 3 T 9 K")
        window.resize(900, 600)
        for move, stop in [("Deal", "close"), ("Split", "kill"), ("Double", "close")]:
            window.click(move)
            before = window.state
            getattr(window, stop)()
            window = self.open(*folder, size=None)
            window.wait_until(lambda state: state["texts"] == before["texts"])
            for part in ("view", "size"):
                self.assertEqual(window.state[part], before[part])
        window.click("Stand")
        self.assert_chips(window, 103)
        window.close()

    def test_a_second_game_on_one_folder_is_refused(self):
        window = self.open("--table", "casino")
        self.assert_does_not_start(str(self.home / ".local/share/blackjack"))
        window.click("Buy 100")
        self.assert_chips(window, 100)
        window.close()

    def test_the_usual_renderer_and_no_audio_device(self):
        self.env["SDL_AUDIODRIVER"] = "absent"
        window = self.open("--table", "casino", software=False)
        window.click("Buy 100")
        self.assert_chips(window, 100)
        window.close()

    def test_the_language_is_the_systems_unless_one_is_asked_for(self):
        self.env["LANGUAGE"] = "xx"
        for flags, chips in [((), "1.000"), (("--language", "en"), "1,000")]:
            window = self.open("--seed", "1", "--buyin", "1000", *flags)
            self.assertIn(chips, window.state["texts"])
            self.assertEqual(window.state["view"]["chips"], "1000")
            self.assertIn("Deal", window.state["controls"])
            window.close()

    def test_an_unknown_language_is_refused(self):
        command = [BLACKJACK, "--language", "tlh"]
        done = subprocess.run(command, capture_output=True, text=True, env=self.env)
        self.assertEqual(done.returncode, 2)
        self.assertRegex(done.stderr, 'no language "tlh". Choose from: en, .*xx')

    def test_subcommands_and_exports_stay_english(self):
        def outputs():
            self.run_tool(BLACKJACK, "chart", "--output", self.home / "chart.png")
            replies = self.run_tool(BLACKJACK, "engine", "--seed", "1", input="bet 1.000\nhit\n")
            return replies, (self.home / "chart.png").read_bytes()

        english = outputs()
        self.env["LANGUAGE"] = "xx"
        self.assertEqual(outputs(), english)

    def test_its_class_is_that_of_the_desktop_file(self):
        window = self.open()
        name = DESKTOP_FILE.stem
        self.assertIn(f'"{name}", "{name}"', self.run_tool("xprop", "-id", window.id, "WM_CLASS"))
        self.assertIn(f"StartupWMClass={name}", DESKTOP_FILE.read_text().splitlines())
        window.close()

    def test_no_display(self):
        del self.env["DISPLAY"]
        self.assert_does_not_start("DISPLAY")

    def test_a_missing_asset(self):
        for name in ("blackjack", "blackjack-window"):
            shutil.copy(BLACKJACK.with_name(name), self.home)
        shutil.copytree(BLACKJACK.with_name("assets"), self.home / "assets")
        missing = self.home.resolve() / "assets/cards/faces/QH.svg"
        missing.unlink()
        self.assert_does_not_start(str(missing), program=self.home / "blackjack")


if __name__ == "__main__":
    main()
