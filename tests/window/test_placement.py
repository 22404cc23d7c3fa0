"""Full screen and maximising, by the game and by the window manager, from one run to the next."""

import sqlite3
from contextlib import closing

from desktop import PATIENCE, ManagedTest, main, offers

MAXIMISED = "maximized_vert,maximized_horz"
LEAST = [800, 500]
PLAIN = [900, 600]
USUAL = [1280, 800]
WHOLE = [1600, 1000]


class PlacementTest(ManagedTest):
    software = True

    def start(self, *flags):
        folder = self.home / "game"
        return self.open("--data-dir", folder, *flags, size=None, software=self.software)

    def start_plain(self, *flags):
        window = self.start(*flags)
        window.resize(*PLAIN)
        self.assert_placed(window, PLAIN)
        return window

    def restart(self, window):
        window.close()
        return self.start()

    def manage(self, window, change, states):
        self.run_tool("wmctrl", "-i", "-r", window.id, "-b", f"{change},{states}")

    def remembered(self):
        address = (self.home / "game/blackjack.db").as_uri() + "?mode=ro"
        with closing(sqlite3.connect(address, timeout=PATIENCE, uri=True)) as save:
            settings = dict(save.execute("SELECT key, value FROM settings"))
        return [settings.get(key, 0) for key in ("width", "height", "maximised", "fullscreen")]

    def assert_placed(self, window, size, maximised=False):
        """The game notes a change once the window has settled, and the save shows when it has."""
        self.assert_soon(self.remembered, [*PLAIN, maximised, size == WHOLE])
        self.assert_size(window, size)

    def maximise(self, window):
        self.manage(window, "add", MAXIMISED)
        self.assert_soon(lambda: self.geometry(window)[2], WHOLE[0])
        size = self.geometry(window)[2:]
        self.assert_placed(window, size, maximised=True)
        return size

    def test_a_full_screen_comes_back_and_so_does_the_plain_size(self):
        window = self.start_plain()
        self.manage(window, "add", "fullscreen")
        window.wait_until(lambda state: state["size"] == WHOLE)
        window = self.restart(window)
        self.assert_placed(window, WHOLE)
        window.xdotool("key", "F11")
        self.assert_placed(window, PLAIN)
        window.close()

    def test_the_first_f11_undoes_the_window_managers_full_screen(self):
        window = self.start_plain()
        self.manage(window, "add", "fullscreen")
        self.assert_placed(window, WHOLE)
        window.xdotool("key", "F11")
        self.assert_placed(window, PLAIN)
        window.close()

    def test_the_window_manager_undoes_f11(self):
        window = self.start_plain()
        for _ in range(2):
            window.xdotool("key", "F11")
            self.assert_placed(window, WHOLE)
            self.manage(window, "remove", "fullscreen")
            self.assert_placed(window, PLAIN)
        window = self.restart(window)
        self.assert_placed(window, PLAIN)
        window.close()

    def test_a_full_screen_made_during_the_demo_is_noticed(self):
        window = self.start_plain("--buyin", "100")
        window.click("Menu")
        window.click("Demo", until=lambda state: state["view"]["chips"] != "100")
        self.manage(window, "add", "fullscreen")
        self.assert_size(window, WHOLE)
        # The demo saves nothing. But a deal takes it longer than the window takes to settle.
        window.wait_until(lambda state: state["view"]["phase"] == "betting")
        window.wait_until(lambda state: state["view"]["phase"] != "betting")
        window.press("Escape", until=offers("Demo"))
        window.xdotool("key", "F11")
        self.assert_placed(window, PLAIN)
        window.close()

    def test_a_maximised_window_comes_back_and_so_does_the_plain_size(self):
        window = self.start_plain()
        maximised = self.maximise(window)
        window = self.restart(window)
        self.assert_placed(window, maximised, maximised=True)
        self.manage(window, "remove", MAXIMISED)
        self.assert_placed(window, PLAIN)
        window.close()

    def test_a_full_screen_over_a_maximised_window_is_undone_in_two_steps(self):
        window = self.start_plain()
        maximised = self.maximise(window)
        window.xdotool("key", "F11")
        self.assert_placed(window, WHOLE, maximised=True)
        window = self.restart(window)
        self.assert_placed(window, WHOLE, maximised=True)
        window.xdotool("key", "F11")
        self.assert_placed(window, maximised, maximised=True)
        self.manage(window, "remove", MAXIMISED)
        self.assert_placed(window, PLAIN)
        window.close()

    def test_it_has_a_least_size(self):
        window = self.start_plain()
        self.assert_least_size(window, LEAST)
        window.close()

    def test_it_has_a_least_size_after_a_start_in_full_screen(self):
        window = self.start("--fullscreen")
        self.assert_size(window, WHOLE)
        window.xdotool("key", "F11")
        self.assert_size(window, USUAL)
        self.assert_least_size(window, LEAST)
        window.close()


class AcceleratedPlacementTest(PlacementTest):
    """SDL makes the window anew for OpenGL."""

    software = False


if __name__ == "__main__":
    main()
