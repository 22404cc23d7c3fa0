"""Screens of several sizes, scales and depths, and a window that is not on the screen."""

import array
import os
import re

from desktop import ManagedTest, Window, WindowTest, main


class SmallScreenTest(ManagedTest):
    screen = "1366x768"

    def frame(self, window):
        """The left, top, right and bottom edges of the window with its title bar."""
        extents = self.run_tool("xprop", "-id", window.id, "_NET_FRAME_EXTENTS")
        left, right, top, bottom = map(int, re.findall(r"\d+", extents))
        self.assertGreater(top, 10)
        x, y, width, height = self.geometry(window)
        return x - left, y - top, x + width + right, y + height + bottom

    def is_on_the_screen(self, window):
        left, top, right, bottom = self.frame(window)
        width, height = map(int, self.screen.split("x"))
        return min(left, top) >= 0 and right <= width and 0.9 * height < bottom <= height

    def test_a_first_start_fits_with_its_title_bar(self):
        window = self.open(size=None)
        self.assert_soon(lambda: self.is_on_the_screen(window), True)
        self.assert_size(window, self.geometry(window)[2:])
        window.close()


class NetbookTest(SmallScreenTest):
    screen = "1024x600"


class TightScreenTest(SmallScreenTest):
    screen = "1440x810"  # room for the usual size, but not for a title bar too


class ScaledScreenTest(ManagedTest):
    """X11 does not scale windows. A desktop asks its programs to, with Xft.dpi."""

    screen = "3840x2160"

    def start(self, dpi, size=None):
        self.run_tool("xrdb", "-nocpp", "-load", input=f"Xft.dpi: {dpi}\n")
        return self.open(size=size)

    def test_a_first_start_and_the_least_size_are_scaled(self):
        window = self.start(192)
        self.assert_size(window, [2560, 1600])
        self.assert_least_size(window, [1600, 1000])
        window.close()

    def test_the_remembered_size_follows_the_scale(self):
        window = self.start(144)
        window.resize(1500, 900)
        window.close()
        for dpi, size in [(144, [1500, 900]), ("192.0", [2000, 1200]), (96, [1000, 600])]:
            window = self.start(dpi)
            self.assert_size(window, size)
            window.close()

    def test_a_size_that_is_asked_for_is_in_pixels_and_is_not_remembered(self):
        window = self.start(192, size="901x601")
        self.assert_size(window, [901, 601])
        for size in [3840, 2160], [901, 601]:
            window.xdotool("key", "F11")
            self.assert_size(window, size)
        window.close()
        window = self.start(96)
        self.assert_size(window, [1280, 800])
        window.close()

    def test_a_scale_that_is_low_or_no_number_is_ignored(self):
        for dpi in 72, -1, "large":
            window = self.start(dpi)
            self.assert_size(window, [1280, 800])
            window.close()


class ScaledSmallScreenTest(SmallScreenTest):
    screen = "1920x1000"  # no room for the least size, once it is scaled

    def setUp(self):
        super().setUp()
        self.run_tool("xrdb", "-nocpp", "-load", input="Xft.dpi: 192\n")


class ShallowScreenTest(WindowTest):
    screen = "800x500"
    depth = 16

    def server_flags(self):
        return ["-fbdir", self.home]

    def felt_is_green(self):
        pixels = array.array("H", (self.home / "Xvfb_screen0").read_bytes()[-800 * 500 * 2 :])
        felt = pixels[200 * 800 + 160]
        red, green, blue = felt >> 8 & 0xF8, felt >> 3 & 0xFC, felt << 3 & 0xF8
        return green > max(2 * red, blue, 50)

    def test_the_felt_is_green_with_16_bits_to_a_pixel(self):
        window = self.open("--buyin", "100")
        self.assert_soon(self.felt_is_green, True)
        window.close()


class VisibilityTest(ManagedTest):
    def test_a_window_knows_when_it_is_minimised_or_on_another_desktop(self):
        window = Window(self, [os.environ["VISIBILITY"]])
        self.assertFalse(window.state["hidden"])
        for hide in ("windowminimize", window.id), ("set_desktop", 1):
            window.xdotool(*hide)
            window.wait_until(lambda state: state["hidden"])
            window.xdotool("windowactivate", window.id)
            window.wait_until(lambda state: not state["hidden"])
        window.close()


if __name__ == "__main__":
    main()
