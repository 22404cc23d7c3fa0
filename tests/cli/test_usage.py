"""Help, wrong usage and exit statuses."""

import shutil
import unittest

from program import BLACKJACK, ProgramTest

SUBCOMMANDS = ["engine", "history", "stats", "odds", "edge", "chart", "simulate", "demo"]

WRONG = {
    "dance": '"dance" is not a command. The commands are engine',
    "engine --colour": '"--colour" is not an option',
    "engine -xy": '"-xy" is not an option',
    "engine --seed": "--seed needs a value",
    "engine --seed --buyin 5": "--seed needs a value",
    "engine --data-dir --buyin=5": "--data-dir needs a value",
    "edge --table=--json": 'no table "--json"',
    "engine --data-dir=~/game": "$HOME",
    "demo --record=~/demo.mp4": "$HOME",
    "edge --json=yes": "--json takes no value",
    "engine -- more": '"more" belongs to no option',
    "odds --hand T 6 --up T": "in quotes",
    "odds --hand T,6": "odds needs --up CARD",
    "odds --hand T,6 --up T,5": "exactly one card",
    "simulate": "simulate needs --rounds N",
    "simulate --rounds 1e99": "--rounds: 1e99 is too large",
    "simulate --rounds 5 --threads 0": "--threads: 0 is too small",
    "engine --json": "--json does not apply to engine",
    "--record a.mp4": "--record does not apply to the game window",
    "history --csv --json": "not both",
    "engine --seed -1": "negative",
    "engine --seed 18446744073709551616": "from 0 to 18446744073709551615",
    "engine --buyin 1.000": "point",
    "engine --stack T,X": '"X" is not a card',
    "engine --tournament players=9": 'players cannot be "9"',
    "engine --tournament cuts=11": "the rounds are 1 to 10",
    "engine --tournament players=6 --rule decks=1": "set max_hands=1",
    "engine --tournament rounds=5 --buyin 100": "write chips=N",
    "--tournament rounds=5": "--tournament does not apply to the game window",
    "engine --data-dir=": "empty",
    "engine --table %s%n": '"%s%n"',
    "edge --table reno": "casino, shoe, classic",
    "engine --rule decks=9": "1 to 8",
    "engine --table classic --rule insurance=yes": "dealer_blackjack=peek",
    "chart --rule min_bet=26": "max_bet",
    "--size 799x500": "800x500 to 3840x2160",
    "--size 800x2161": "800x500 to 3840x2160",
    "--size 800": "1280x800",
    "demo --seconds 0": "--seconds",
}


class Usage(ProgramTest):
    def test_wrong_usage_names_its_cause(self):
        for arguments, words in WRONG.items():
            with self.subTest(arguments):
                self.assert_fails(self.run_program(*arguments.split(), cwd=self.home), 2, words)

    def test_the_help_lists_every_subcommand_and_each_has_its_own(self):
        overview = self.run_program("--help").stdout.decode()
        for name in SUBCOMMANDS:
            self.assertIn(f"\n  {name} ", overview)
            done = self.run_program(name, "--help")
            self.assertEqual((done.returncode, done.stderr), (0, b""))
            self.assertTrue(done.stdout.decode().startswith(f"Usage: blackjack {name} "))

    def test_version(self):
        self.assertRegex(self.run_program("--version").stdout, rb"^blackjack \d+\.\d+\.\d+\n$")

    def test_output_that_cannot_be_written_is_a_failure(self):
        with open("/dev/full", "wb") as full:
            self.assert_fails(self.run_program("--help", stdout=full), 1, "No space left")

    def test_the_window_is_the_program_beside_this_one(self):
        program = shutil.copy(BLACKJACK, self.home)
        self.assert_fails(self.run_program(program=program), 1, "blackjack-window")

        window = self.home / "blackjack-window"
        window.write_text('#!/bin/sh\nprintf "<%s>" "$@"\n')
        window.chmod(0o755)
        done = self.run_program("--mute", "demo", "--stack", "T 6", program=program)
        self.assertEqual(done.stdout, b"<--mute><demo><--stack><T 6>")


if __name__ == "__main__":
    unittest.main()
