"""Rounds, the coach and a drill, by real clicks and keys."""

from desktop import WindowTest, main, offers, says


class PlayTest(WindowTest):
    def test_every_move_by_mouse(self):
        window = self.open("--stack", "T 9 2 8 7  6 6 5 T 9 T  8 6 8 T T 2 T  T A 9 K")
        self.assertEqual(window.xdotool("getwindowname", window.id), "Blackjack")
        window.click("Buy 100")
        window.turn_animation_off()
        window.click("Clear", until=lambda state: not offers("Deal")(state))
        window.click("Chip 10", until=offers("Deal"))
        for clicks, chips in [
            (["Hit", "Stand"], 110),
            (["Double"], 130),
            (["Split", "Stand", "Stand"], 150),
            (["Insure"], 150),
        ]:
            window.click("Deal", *clicks)
            self.assertEqual(window.state["view"]["phase"], "betting")
            self.assert_chips(window, chips)
        self.assertEqual(window.state["view"]["hands"][0]["outcome"], "lose")
        window.close()

    def test_a_typed_buy_in_and_a_round_by_keys(self):
        window = self.open("--stack", "T A 2 7 7")
        window.press("1", "comma", "2", "3", "4", "Return")
        self.assert_chips(window, 1234)
        window.press("2", "5", "Return")
        for key in "nhs":
            window.press(key)
        window.press("b")
        window.press("6", "Return")
        self.assert_chips(window, 1265)
        window.close()

    def test_a_bet_with_a_point_is_refused(self):
        window = self.open("--stack", "T 9 T 8", "--buyin", "100")
        window.press("2", "period", "5", until=says("has a point"))
        window.press("Return", "Return")
        self.assertEqual(window.state["view"]["hands"][0]["bet"], "1")
        window.close()

    def test_the_count_is_of_the_shoe_that_comes_next(self):
        rules = ["--rule", "decks=1", "--rule", "penetration=10"]
        window = self.open("--stack", "2 3 2 3 4 5 6", "--buyin", "100", *rules)
        window.click("Menu", "Open Coach")
        window.click("show_running", until=says("Running"))
        window.click("Close", "Deal")
        self.assertIn("+3", window.state["texts"])
        window.click("Stand")
        self.assertIn("0", window.state["texts"])
        self.assertNotIn("+7", window.state["texts"])
        window.close()

    def test_a_chip_is_dragged_to_a_circle(self):
        window = self.open("--table", "europe", "--seed", "1", "--buyin", "100")
        chip, circle = (window.state["controls"][name] for name in ("Chip 25", "Spot 3"))
        window.xdotool("mousemove", "--window", window.id, chip["x"], chip["y"], "mousedown", 1)
        drop = ["mousemove", "--window", window.id, circle["x"], circle["y"], "mouseup", 1]
        window.act(drop, says("Your bets come to 35"))
        window.click("Deal")
        bets = [(hand["spot"], hand["bet"]) for hand in window.state["view"]["hands"]]
        self.assertEqual((window.state["mode"], bets), ("free", [(1, "10"), (2, "25")]))
        window.close()

    def test_a_pasted_buy_in(self):
        window = self.open("--table", "casino")
        self.copy(b"12 345\n")
        window.press("ctrl+v", until=says("12 345"))
        window.click("Buy")
        self.assert_chips(window, 12345)

        self.copy(b"9" * 100)
        window.click("Buy in")
        window.click("Paste", until=says("99999"))
        window.click("Buy")
        self.assertEqual(window.state["view"]["chips"], str(10**100 - 1 + 12345))
        window.close()

    def test_clicks_land_after_a_resize(self):
        window = self.open("--buyin", "100", "--stack", "T 9 T 8")
        window.resize(1300, 700)
        window.click("Deal")
        window.resize(1250, 720)
        window.click("Stand")
        self.assert_chips(window, 101)
        window.close()

    def test_a_hint_a_warning_and_a_drill(self):
        window = self.open("--buyin", "100", "--rule", "decks=1", "--stack", "T 6 K T 5")
        window.click("Menu", "Open Coach")
        before = window.state["texts"]
        window.click("mistakes Warn me first", until=lambda state: state["texts"] != before)
        window.click("Close", "Deal")
        window.click("Hint", until=says("+0."))
        window.click("Hit", until=says("cost"))
        self.assertEqual(window.state["view"]["hands"][0]["total"], 20)
        live = window.state["view"]

        window.click("Menu", "Open Drills", "Hard totals")
        window.click("Stand", until=offers("Next"))
        self.assertTrue(says(" of 1")(window.state))
        window.click("Leave", until=offers("Buy in"))
        self.assertEqual(window.state["view"], live)
        window.click("Hit")
        self.assert_chips(window, 99)
        window.close()


if __name__ == "__main__":
    main()
