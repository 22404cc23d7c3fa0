"""Keyboard layouts, and pastes."""

from desktop import ManagedTest, WindowTest, main, offers, says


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
    main()
