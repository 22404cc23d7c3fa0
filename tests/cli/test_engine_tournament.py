"""blackjack engine --tournament."""

import json
import resource
import subprocess
import unittest
from decimal import Decimal

from program import BLACKJACK, ProgramTest

PAIR = ("--table", "downtown", "--tournament", "players=2 people=2 rounds=2 chips=1000,940")


def state(reply):
    return {name: value for name, value in reply.items() if name != "events"}


def pick(fields, names):
    return [fields[name] for name in names.split()]


def cautious(reply):
    if reply["phase"] == "betting":
        return "bet 25"
    return "decline" if reply["phase"] == "insurance" else "stand"


class Tournament(ProgramTest):
    def start(self, *flags):
        command = [BLACKJACK, "engine", *flags]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        return self.enterContext(subprocess.Popen(command, **pipes, env=self.env, text=True))

    def ask(self, engine, line):
        print(line, file=engine.stdin, flush=True)
        return json.loads(engine.stdout.readline())

    def play_out(self, *flags):
        engine = self.start(*flags)
        replies = [self.ask(engine, "state")]
        while replies[-1]["phase"] != "over":
            replies.append(self.ask(engine, cautious(replies[-1])))
            self.assertTrue(replies[-1]["ok"], replies[-1])
        return replies

    def test_a_reply_is_for_the_person_whose_turn_it_is(self):
        script = b"bet 100\nbet 40\nstand\nstand\nbet 5\nbet 7\nstand\nstand\nhit\n"
        cards = "TS TH TC KS 8H 9C  T T T 9 9 9"
        first, dealt, _, settled, next_bet, _, _, end, late = self.replies(
            script, *PAIR, "--stack", cards
        )
        self.assertEqual(pick(first, "phase chips legal"), ["betting", "940", ["bet"]])
        self.assertEqual(pick(first["tournament"], "round rounds button turn"), [1, 2, 0, 1])
        self.assertEqual(
            [pick(each, "chips bet hands place") for each in first["tournament"]["players"]],
            [["900", "100", [], None], ["940", None, [], None]],
        )
        self.assertEqual((dealt["hands"][0]["cards"], dealt["active"]), (["TS", "KS"], 0))
        self.assertEqual(dealt["dealer"]["cards"], ["TC", "??"])
        self.assertEqual(
            [(event["type"], event.get("player")) for event in settled["events"]],
            [("reveal", None), ("settle", 0), ("settle", 1)],
        )

        players = next_bet["tournament"]["players"]
        self.assertEqual([each["hands"][0]["outcome"] for each in players], ["win", "lose"])
        stakes = [pick(each, "chips bet") for each in players]
        self.assertEqual(stakes, [["1100", None], ["895", "5"]])
        self.assertEqual(next_bet["dealer"]["cards"], ["TC", "9C"])

        self.assertEqual((end["phase"], end["chips"], end["legal"]), ("over", "1100", []))
        self.assertIsNone(end["tournament"]["turn"])
        self.assertEqual([each["place"] for each in end["tournament"]["players"]], [1, 2])
        self.assertEqual((late["error"], late["events"]), ("wrong_phase", []))

    def test_the_events_account_for_every_players_chips(self):
        settings = "button=3 rounds=12 cuts=4,7 advance=2 rivals=3"
        replies = self.play_out("--table", "vegas", "--tournament", settings, "--seed", "5")
        self.assertEqual([event["player"] for event in replies[0]["events"]], [3, 4, 5])
        chips = [Decimal(1000)] * 6
        for event in (event for reply in replies for event in reply["events"]):
            if "net" in event:
                chips[event["player"]] += Decimal(event["net"])
        players = replies[-1]["tournament"]["players"]
        self.assertEqual([Decimal(each["chips"]) for each in players], chips)
        self.assertEqual(sorted(each["place"] for each in players), [1, 2, 3, 4, 5, 6])
        self.assertEqual({reply["tournament"]["turn"] for reply in replies}, {0, None})

    def test_once_no_person_is_in_the_rest_is_played_within_the_reply(self):
        settings = "players=7 rounds=100 chips=1" + ",5000" * 6
        cards = "T T T T T T T A 9 9 9 9 9 9 9 K"
        flags = ("--tournament", settings, "--rule", "insurance=no", "--stack", cards)
        [end] = self.replies(b"bet 1\n", *flags)
        self.assertEqual((end["phase"], end["chips"], end["hands"]), ("over", "0", []))
        self.assertEqual(end["tournament"]["players"][0]["place"], 7)
        self.assertEqual([event["type"] for event in end["events"]].count("reveal"), 100)

    def test_settings_add_up_and_the_tables_spots_need_no_cards(self):
        flags = ("--table", "atlantic", "--rule", "decks=1", "--tournament", "chips=50,60")
        [reply] = self.replies(b"state\n", *flags, "--tournament", "players=2")
        self.assertEqual([each["chips"] for each in reply["tournament"]["players"]], ["50", "60"])
        self.assertEqual(reply["neighbours"], [])

    def test_again_starts_another_with_other_cards_once_it_is_over(self):
        engine = self.start("--table", "vegas", "--tournament", "rounds=1", "--seed", "1")
        self.assertEqual(self.ask(engine, "again")["error"], "wrong_phase")
        reply, ends = self.ask(engine, "state"), []
        for _ in range(2):
            while reply["phase"] != "over":
                reply = self.ask(engine, cautious(reply))
            ends.append(reply["tournament"])
            reply = self.ask(engine, "Again")
            self.assertEqual(pick(reply, "phase chips hands"), ["betting", "1000", []])
        self.assertNotEqual(*ends)

    def test_odds_count_every_players_cards(self):
        script = b"bet 100\nbet 40\nodds\nstand\nstand\nodds\n"
        replies = self.replies(script, *PAIR, "--stack", "T 2 T 6 3 9")
        alone = ("odds", "--table", "downtown", "--hand", "T 6", "--up", "T", "--seen", "2 3")
        expected = json.loads(self.run_program(*alone, "--json").stdout)
        self.assertAlmostEqual(replies[2]["odds"]["hit"], expected["hit"])
        self.assertEqual([replies[i]["count"]["running"] for i in (2, 5)], [1, 1])

    def test_odds_add_the_chances_of_going_through(self):
        flags = (*PAIR, "--tournament", "rounds=1")
        script = b"odds\nbet 100\nbet 40\nstand\nodds\nstand\nodds\n"
        replies = self.replies(script, *flags, "--stack", "T T T K 6 9")
        bets, moves, end = (replies[i]["chances"] for i in (0, 4, 6))
        by_bet = {each["bet"]: each["chance"] for each in bets["bets"]}
        self.assertAlmostEqual(by_bet[bets["best"]], max(by_bet.values()), delta=0.02)
        self.assertTrue(0 < bets["error"] < 0.01 and 0.5 < by_bet["5"] < 1, bets)
        self.assertEqual((list(moves["moves"]), moves["error"]), (replies[4]["legal"], 0))
        self.assertEqual(moves["moves"][moves["best"]], max(moves["moves"].values()))
        self.assertEqual(end, {})

    def test_it_resumes_after_a_kill_at_every_move_with_the_same_cards(self):
        flags = ("--table", "vegas", "--tournament", "players=3 rounds=3 button=1")
        expected = self.play_out(*flags, "--seed", "9")
        saved = (*flags, "--data-dir", self.home / "game")
        for step, reply in enumerate(expected):
            engine = self.start(*saved, *(() if step else ("--seed", "9")))
            self.assertEqual(state(self.ask(engine, "state")), state(reply))
            if reply["phase"] != "over":
                self.assertEqual(self.ask(engine, cautious(reply)), expected[step + 1])
            engine.kill()
            engine.wait()

    def test_a_saved_tournament_cannot_be_changed_until_it_is_over(self):
        folder = ("--data-dir", self.home / "game")
        [bet] = self.replies(b"bet 100\n", *PAIR, *folder, "--stack", "T T T 9 9 9 " * 2)
        for flag in ("seed=1", "stack=A", "table=vegas", "rule=s17", "tournament=cuts=1"):
            done = self.run_program("engine", "--tournament=", f"--{flag}", *folder)
            self.assert_fails(done, 2, "holds a tournament that is not over")
        done = self.run_program("engine", "--tournament=round5", *folder)
        self.assert_fails(done, 2, '"round5" is not a setting')

        script = b"state\nbet 5\nstand\nstand\nbet 5\nbet 5\nstand\nstand\n"
        resumed, *_, end = self.replies(script, "--tournament=", *folder)
        self.assertEqual((state(resumed), end["phase"]), (state(bet), "over"))
        [fresh] = self.replies(b"state\n", "--tournament=players=4", *folder)
        self.assertEqual((fresh["phase"], len(fresh["tournament"]["players"])), ("betting", 4))

    def test_free_play_is_left_as_it_was(self):
        folder = self.home / "game"
        [before] = self.replies(b"state\n", "--data-dir", folder, "--buyin", "77")
        saved = (folder / "blackjack.db").read_bytes()
        self.replies(b"bet 100\n", *PAIR, "--data-dir", folder, "--seed", "1")
        self.assertEqual((folder / "blackjack.db").read_bytes(), saved)
        self.assertEqual(self.replies(b"state\n", "--data-dir", folder), [before])

    def test_refused_settings_leave_no_folder(self):
        done = self.run_program("engine", "--tournament=button=6", "--data-dir", self.home / "game")
        self.assert_fails(done, 2, "button cannot start at seat 6")
        self.assertFalse((self.home / "game").exists())

    def test_a_move_that_cannot_be_saved_is_not_played(self):
        engine = self.start(*PAIR, "--data-dir", self.home / "game")
        before = self.ask(engine, "bet 100")
        _, most = resource.prlimit(engine.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(engine.pid, resource.RLIMIT_FSIZE, (0, most))
        refused = self.ask(engine, "bet 40")
        self.assertEqual((refused["error"], refused["events"]), ("not_saved", []))
        self.assertEqual(refused["tournament"], before["tournament"])
        resource.prlimit(engine.pid, resource.RLIMIT_FSIZE, (most, most))
        self.assertTrue(self.ask(engine, "bet 40")["ok"])


if __name__ == "__main__":
    unittest.main()
