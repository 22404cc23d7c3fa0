"""Under a real window manager: small screens, full screen, maximising, keyboard layouts and pastes."""

import array
import re
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

from desktop import PATIENCE, WindowTest, offers, says

MAXIMISED = "maximized_vert,maximized_horz"
SETTLING = 0.6  # seconds: a change by the window manager is taken in once no more of it comes


class ManagedTest(WindowTest):
    screen = "1600x1000"

    def setUp(self):
        super().setUp()
        manager = self.enterContext(
            subprocess.Popen(
                ["openbox", "--sm-disable", "--startup", "echo ready"],
                env=self.env,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
            )
        )
        self.addCleanup(manager.terminate)
        self.assertIn(b"ready\n", manager.stdout)

    def run_tool(self, *command):
        return subprocess.check_output(command, env=self.env, text=True, timeout=PATIENCE)

    def assert_soon(self, measure, expected):
        deadline = time.monotonic() + PATIENCE
        while measure() != expected and time.monotonic() < deadline:
            time.sleep(0.05)
        self.assertEqual(measure(), expected)

    def geometry(self, window):
        report = self.run_tool("xwininfo", "-id", window.id)
        names = "Absolute upper-left X", "Absolute upper-left Y", "Width", "Height"
        return [int(re.search(rf"{name}: +(-?\d+)", report)[1]) for name in names]


class SmallScreenTest(ManagedTest):
    screen = "1366x768"

    def test_a_first_start_fits_with_its_title_bar(self):
        window = self.open(size=None)
        extents = self.run_tool("xprop", "-id", window.id, "_NET_FRAME_EXTENTS")
        left, right, top, bottom = map(int, re.findall(r"\d+", extents))
        self.assertGreater(top, 10)
        screen_width, screen_height = map(int, self.screen.split("x"))
        x, y, width, height = self.geometry(window)
        self.assertGreaterEqual(min(x - left, y - top), 0)
        self.assertLessEqual(x + width + right, screen_width)
        self.assertTrue(0.9 * screen_height < y + height + bottom <= screen_height)
        window.wait_until(lambda state: state["size"] == [width, height])
        window.close()


class NetbookTest(SmallScreenTest):
    screen = "1024x600"


class TightScreenTest(SmallScreenTest):
    screen = "1440x810"  # room for the usual size, but not for a title bar too


class PlacementTest(ManagedTest):
    PLAIN = [900, 600]
    WHOLE = [1600, 1000]

    def start(self):
        return self.open("--data-dir", self.home / "game", size=None)

    def start_plain(self):
        window = self.start()
        window.resize(*self.PLAIN)
        time.sleep(SETTLING)
        return window

    def restart(self, window):
        window.close()
        return self.start()

    def manage(self, window, change, states):
        self.run_tool("wmctrl", "-i", "-r", window.id, "-b", f"{change},{states}")

    def assert_size(self, window, size):
        self.assert_soon(lambda: self.geometry(window)[2:], size)
        window.wait_until(lambda state: state["size"] == size)
        time.sleep(SETTLING)
        self.assertEqual(self.geometry(window)[2:], size)

    def maximise(self, window):
        self.manage(window, "add", MAXIMISED)
        window.wait_until(lambda state: state["size"][0] == self.WHOLE[0])
        size = self.geometry(window)[2:]
        self.assert_size(window, size)
        return size

    def test_a_full_screen_comes_back_and_so_does_the_plain_size(self):
        window = self.start_plain()
        self.manage(window, "add", "fullscreen")
        window.wait_until(lambda state: state["size"] == self.WHOLE)
        window = self.restart(window)
        self.assert_size(window, self.WHOLE)
        window.xdotool("key", "F11")
        self.assert_size(window, self.PLAIN)
        window.close()

    def test_the_first_f11_undoes_the_window_managers_full_screen(self):
        window = self.start_plain()
        self.manage(window, "add", "fullscreen")
        self.assert_size(window, self.WHOLE)
        window.xdotool("key", "F11")
        self.assert_size(window, self.PLAIN)
        window.close()

    def test_the_window_manager_undoes_f11(self):
        window = self.start_plain()
        for _ in range(2):
            window.xdotool("key", "F11")
            self.assert_size(window, self.WHOLE)
            self.manage(window, "remove", "fullscreen")
            self.assert_size(window, self.PLAIN)
        window = self.restart(window)
        self.assert_size(window, self.PLAIN)
        window.close()

    def test_a_full_screen_made_during_the_demo_is_noticed(self):
        window = self.open("--data-dir", self.home / "game", "--buyin", "100", size="900x600")
        window.click("Menu")
        window.click("Demo", until=lambda state: state["view"]["chips"] != "100")
        self.manage(window, "add", "fullscreen")
        self.assert_size(window, self.WHOLE)
        window.press("Escape", until=offers("Demo"))
        window.xdotool("key", "F11")
        self.assert_size(window, self.PLAIN)
        window.close()

    def test_a_maximised_window_comes_back_and_so_does_the_plain_size(self):
        window = self.start_plain()
        maximised = self.maximise(window)
        window = self.restart(window)
        self.assert_size(window, maximised)
        self.manage(window, "remove", MAXIMISED)
        self.assert_size(window, self.PLAIN)
        window.close()

    def test_a_full_screen_over_a_maximised_window_is_undone_in_two_steps(self):
        window = self.start_plain()
        maximised = self.maximise(window)
        window.xdotool("key", "F11")
        self.assert_size(window, self.WHOLE)
        window = self.restart(window)
        self.assert_size(window, self.WHOLE)
        window.xdotool("key", "F11")
        self.assert_size(window, maximised)
        self.manage(window, "remove", MAXIMISED)
        self.assert_size(window, self.PLAIN)
        window.close()


class ShallowScreenTest(WindowTest):
    screen = "800x500"
    depth = 16

    @classmethod
    def setUpClass(cls):
        cls.frames = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        cls.server_flags = "-fbdir", cls.frames
        super().setUpClass()

    def test_the_felt_is_green_with_16_bits_to_a_pixel(self):
        window = self.open("--buyin", "100")
        pixels = array.array("H", (self.frames / "Xvfb_screen0").read_bytes()[-800 * 500 * 2 :])
        felt = pixels[200 * 800 + 160]
        red, green, blue = felt >> 8 & 0xF8, felt >> 3 & 0xFC, felt << 3 & 0xF8
        self.assertGreater(green, max(2 * red, blue, 50))
        window.close()


class ClipboardTest(WindowTest):
    def test_a_paste_that_comes_in_pieces_is_read_and_holds_up_no_other(self):
        window = self.open("--table", "casino")
        self.copy(b"9" * 5_000_000)
        window.press("ctrl+v", until=says("more than 1 MiB"))
        window.press("ctrl+a", "7", until=lambda state: not says("more than 1 MiB")(state))
        window.press("ctrl+v", until=says("more than 1 MiB"))
        window.close()


class KeyboardTest(ManagedTest):
    """Keys are pressed by their X keycodes, which name places on the keyboard."""

    SHIFT, NUM_LOCK, ENTER = 50, 77, 36

    def sit_down(self, layout, variant=""):
        # X gives the layout to a keyboard once it has been used, and xdotool's is new.
        self.run_tool("xdotool", "key", "Shift_L")
        self.run_tool("setxkbmap", "-layout", layout, "-variant", variant)
        rules = "--rule", "max_bet=9000", "--rule", "surrender=yes"
        return self.open("--buyin", "9000", *rules, "--stack", "T 9 6 8 2")

    def assert_bets(self, window, keys, bet):
        window.press(*keys, self.ENTER, until=offers("Stand"))
        self.assertEqual(window.state["view"]["hands"][0]["bet"], str(bet))
        window.close()

    def test_digits_on_programmer_dvorak(self):
        seven, five = 11, 12
        keys = [f"{self.SHIFT}+{place}" for place in (seven, five)]
        self.assert_bets(self.sit_down("us", "dvp"), keys, 75)

    def test_a_dollar_sign_is_no_digit(self):
        dollar, two, five = f"{self.SHIFT}+13", 11, 14
        self.assert_bets(self.sit_down("us"), [dollar, two, five], 25)

    def test_the_keypad_is_arrows_without_num_lock(self):
        up, down = 80, 88
        self.assert_bets(self.sit_down("us"), [up, up, up, down], 3)

    def test_the_keypad_is_digits_with_num_lock(self):
        eight, two = 80, 88
        self.assert_bets(self.sit_down("us"), [self.NUM_LOCK, eight, two, self.NUM_LOCK], 82)

    def assert_only_hits(self, window, *keys):
        window.click("Deal")
        window.wait_until(offers("Surrender"))
        window.press(*keys)
        self.assertEqual(window.state["view"]["hands"][0]["total"], 18)
        window.close()

    def test_the_dotless_i_of_turkish_f_is_no_move(self):
        dotless_i, h = 27, 32
        self.assert_only_hits(self.sit_down("tr", "f"), dotless_i, h)

    def test_a_russian_layout_goes_by_the_place_of_the_key(self):
        self.assert_only_hits(self.sit_down("ru"), 43)


if __name__ == "__main__":
    unittest.main()
