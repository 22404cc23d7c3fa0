"""`blackjack engine` over pipes."""

import json
import os
import subprocess
import unittest

from program import BLACKJACK, ProgramTest

MIB = 1 << 20


class Protocol(ProgramTest):
    def start(self, *flags):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        return self.enterContext(
            subprocess.Popen([BLACKJACK, "engine", *flags], env=self.env, **pipes)
        )

    def ask(self, engine, text):
        engine.stdin.write(text)
        engine.stdin.flush()
        return json.loads(engine.stdout.readline())

    def test_the_whole_reply_to_a_bet(self):
        _, reply = self.replies(b"buyin 100\nbet 10\n", "--stack", "TS 9D 6H 8C")
        hand = {"cards": ["TS", "6H"], "total": 16, "soft": False, "bet": "10", "outcome": None}
        events = [
            {"type": "shuffle"},
            {"type": "stake", "hand": 0, "move": "bet", "amount": "10"},
            {"type": "card", "to": "player", "hand": 0, "card": "TS"},
            {"type": "card", "to": "dealer", "card": "9D"},
            {"type": "card", "to": "player", "hand": 0, "card": "6H"},
            {"type": "card", "to": "dealer", "card": "??"},
            {"type": "turn", "hand": 0},
        ]
        self.assertEqual(
            reply,
            {
                "ok": True,
                "phase": "playing",
                "chips": "90",
                "insurance": "0",
                "legal": ["hit", "stand", "double"],
                "hands": [{**hand, "spot": 0}],
                "active": 0,
                "dealer": {"cards": ["9D", "??"], "total": 9},
                "shoe": 412,
                "shuffle_due": False,
                "side_bets": [],
                "neighbours": [],
                "events": events,
            },
        )

    def test_an_insured_round_stays_in_view_when_it_is_over(self):
        flags = ("--buyin", "100", "--stack", "T AS 9 KC")
        _, insured, state = self.replies(b"bet 25\ninsure\nstate\n", *flags)
        self.assertEqual(
            insured["events"],
            [
                {"type": "stake", "hand": 0, "move": "insure", "amount": "12.5"},
                {"type": "peek", "blackjack": True},
                {"type": "reveal", "card": "KC"},
                {"type": "insurance", "outcome": "win", "net": "25"},
                {"type": "settle", "hand": 0, "outcome": "lose", "net": "-25"},
            ],
        )
        self.assertEqual(state, {**insured, "events": []})
        self.assertEqual((state["chips"], state["active"]), ("100", None))
        self.assertEqual(state["dealer"], {"cards": ["AS", "KC"], "total": 21})

    def test_a_round_on_two_spots_among_neighbours(self):
        flags = ("--table=europe", "--buyin=100", "--stack", "TS 8S 9D 5C 6H 2H 8H TD 6C 9C KS 7D")
        bet, _, end = self.replies(b"bet 10 pairs=5 / 25\nstand\nstand\n", *flags)
        self.assertEqual([hand["spot"] for hand in bet["hands"]], [0, 1])
        self.assertEqual((bet["chips"], bet["dealer"]["cards"]), ("95", ["6H"]))
        self.assertEqual(
            bet["side_bets"],
            [{"spot": 0, "bet": "pairs", "stake": "5", "outcome": "mixed pair", "net": "30"}],
        )
        # Basic strategy stands on 12 against a 6, and doubles 11.
        self.assertEqual(
            end["neighbours"],
            [
                {"hands": [{"cards": ["TS", "2H"], "total": 12, "outcome": "win"}]},
                {"hands": [{"cards": ["5C", "6C", "9C"], "total": 20, "outcome": "win"}]},
            ],
        )
        self.assertEqual(
            end["events"][:3],
            [
                {"type": "neighbour_turn", "neighbour": 1, "hand": 0},
                {"type": "neighbour_stake", "neighbour": 1, "hand": 0, "move": "double"},
                {"type": "card", "to": "neighbour", "neighbour": 1, "hand": 0, "card": "9C"},
            ],
        )
        self.assertEqual([e["net"] for e in end["events"] if "net" in e], ["10", "25"])
        self.assertEqual(end["chips"], "165")

    def test_between_rounds_odds_has_the_edge_of_the_next(self):
        before, _, during = self.replies(b"odds\nbet 1\nodds\n", "--buyin=9", "--stack=T 9 6 8")
        edge = json.loads(self.run_program("edge", "--json").stdout)["ev"]
        self.assertEqual((before["odds"], before["edge"]), ({}, edge))
        self.assertNotIn("edge", during)

    def test_a_refusal_has_the_same_state_and_no_events(self):
        state, *refusals = self.replies(b"state\nhit\n\xff\xfe\nbet\x001\nbet 26\n", "--buyin=99")
        codes = ["wrong_phase", "unknown_command", "unknown_command", "bet_limits"]
        for refusal, code in zip(refusals, codes, strict=True):
            self.assertTrue(refusal.pop("message"))
            self.assertEqual(refusal, {**state, "ok": False, "error": code})

    def test_a_script_as_an_editor_saves_it(self):
        clean = self.replies(b"buyin 1000\nbet 10\nstand\n", "--seed=3")
        typed = "\ufeff# mine\r\n\r\n \t\r\n  BuyIn\t1,000 \r\n  # more\r\nBET 010\r\nStand"
        self.assertEqual(len(clean), 3)
        self.assertEqual(self.replies(typed.encode(), "--seed=3"), clean)

    def test_lines_ended_by_cr_alone_are_refused_with_the_cause(self):
        for script in (b"# mine\rbuyin 5\r", b"buyin 10\r100", b"buyin\r5", b"state\rstate\r"):
            (reply,) = self.replies(script)
            self.assertEqual((reply["error"], reply["chips"]), ("unknown_command", "0"))
            self.assertIn("LF or CRLF", reply["message"])
        (reply,) = self.replies(b"# mine\r\r\n\rbuyin 5\r\r\n")
        self.assertEqual(reply["chips"], "5")

    def test_utf_16_is_refused_with_the_cause(self):
        for encoding in ("utf-16", "utf-16-le", "utf-16-be"):
            replies = self.replies("# mine\r\nbuyin 5\r\n".encode(encoding))
            self.assertEqual({"UTF-16" in reply["message"] for reply in replies}, {True})

    def test_a_refused_start_makes_no_folder(self):
        done = self.run_program("engine", "--table=reno", "--data-dir", self.home / "a" / "b")
        self.assert_fails(done, 2, "reno")
        self.assertEqual(list(self.home.iterdir()), [])

    def test_a_data_dir_that_can_be_no_folder_is_refused_with_the_cause(self):
        self.replies(b"", "--data-dir", self.home)
        for name, cause in (("blackjack.db", "is a file"), ("deep/" * 1000, "too long")):
            for subcommand in ("engine", "history", "stats"):
                done = self.run_program(subcommand, "--data-dir", self.home / name)
                self.assert_fails(done, 1, cause)
        self.assertEqual([file.name for file in self.home.iterdir()], ["blackjack.db"])

    def test_nothing_is_printed_or_saved_unasked(self):
        self.assertEqual(self.replies(b"", "--buyin", "5"), [])
        self.assertEqual(list(self.home.iterdir()), [])

    def test_a_line_may_have_1_mib(self):
        fits = b"buyin 1".ljust(MIB)
        text = fits + b"\n" + fits + b"\r\n" + fits + b" \n#" + fits + b"\nstate\n"
        answers = [(reply.get("error"), reply["chips"]) for reply in self.replies(text)]
        self.assertEqual(answers, [(None, "1"), (None, "2"), ("too_long", "2"), (None, "2")])

    def test_a_longer_line_is_refused_before_it_ends(self):
        engine = self.start()
        self.assertEqual(self.ask(engine, b"9" * (MIB + 1))["error"], "too_long")
        self.assertEqual(self.ask(engine, b" buyin 1\nbuyin 7\n")["chips"], "7")

    def test_a_buyin_of_a_million_digits(self):
        (reply,) = self.replies(b"buyin " + b"9" * 10**6, "--buyin", "1")
        self.assertTrue(reply["chips"] == "1" + "0" * 10**6)

    def test_only_a_seed_repeats_the_cards(self):
        script = b"buyin 100\n" + b"bet 1\ndecline\nstand\n" * 5
        seeded = [self.replies(script, "--seed", "0") for _ in range(2)]
        self.assertEqual(seeded[0], seeded[1])
        self.assertEqual(seeded[0][1]["hands"][0]["cards"], ["8S", "QC"])
        self.assertNotEqual(self.replies(script), self.replies(script))

    def test_rules_go_over_the_table_and_are_checked_together(self):
        flags = "--rule decks=2 --rule insurance=yes --table classic --rule decks=1"
        flags += " --rule dealer_blackjack=peek --buyin 50 --stack 8,A,8,7"
        bet, declined = self.replies(b"bet 2\ndecline\n", *flags.split())
        self.assertEqual((bet["shoe"], bet["phase"]), (48, "insurance"))
        self.assertEqual(declined["legal"], ["hit", "stand"])

    def test_odds_are_those_of_the_odds_command(self):
        flags = ("--buyin", "100", "--stack", "T K 6 8")
        before, bet, during = self.replies(b"odds\nbet 10\nodds\n", *flags)
        self.assertEqual((before["odds"], before["count"]), ({}, {"running": 0, "true": 0.0}))
        alone = json.loads(self.run_program("odds", "--hand=T 6", "--up=K", "--json").stdout)
        self.assertEqual(during["odds"], alone)
        self.assertEqual(set(alone), {*bet["legal"], "best"})
        self.assertEqual(during["count"]["running"], -1)
        self.assertAlmostEqual(during["count"]["true"], -52 / 413)

    def test_no_reply_depends_on_the_hole_card(self):
        script = b"buyin 50\nbet 10\nodds\nhit\nsplit\nodds\nstate\n"
        eight, two = (self.replies(script, f"--stack=5C 9C 4C {hole} 2H") for hole in ("8D", "2D"))
        self.assertEqual(eight, two)

    def test_a_saved_game_resumes_in_mid_round(self):
        saved = ("--data-dir", self.home / "saved game")
        start = ("--seed=1", "--buyin=100", "--stack=8 6 8 T 3")
        rest = b"odds\nstand\nstand\nbet 5\n"
        unbroken = self.replies(b"bet 10\nsplit\n" + rest, *start)
        first = self.replies(b"bet 10\nsplit\n", *start, *saved)
        self.assert_fails(self.run_program("engine", "--seed=1", *saved), 2, "--seed")
        self.assert_fails(self.run_program("engine", "--table=shoe", *saved), 2, "between rounds")
        self.assertEqual(first + self.replies(rest, *saved), unbroken)

    def test_a_second_game_on_the_folder_fails(self):
        self.ask(self.start("--data-dir", self.home), b"state\n")
        self.assert_fails(self.run_program("engine", "--data-dir", self.home), 1, str(self.home))

    def test_a_reader_that_has_gone_is_a_failure(self):
        reader, writer = os.pipe()
        os.close(reader)
        self.addCleanup(os.close, writer)
        self.assert_fails(self.run_program("engine", text=b"state\n", stdout=writer), 1, "pipe")

    def test_a_closed_output_is_a_failure_and_saves_nothing(self):
        arguments = ("engine", "--data-dir", self.home)
        done = self.run_program(*arguments, text=b"buyin 5\n", preexec_fn=lambda: os.close(1))
        self.assert_fails(done, 1, "closed")
        self.assertEqual(list(self.home.iterdir()), [])


if __name__ == "__main__":
    unittest.main()
