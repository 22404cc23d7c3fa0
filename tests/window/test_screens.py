"""Screens of several sizes and depths."""

import array
import re

from desktop import ManagedTest, WindowTest, main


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


if __name__ == "__main__":
    main()
