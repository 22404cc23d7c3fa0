"""Runs the real program, named by $BLACKJACK, with a home folder of its own."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

BLACKJACK = os.path.abspath(os.environ["BLACKJACK"])


class ProgramTest(unittest.TestCase):
    def setUp(self):
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.env = {**os.environ, "HOME": str(self.home), "XDG_DATA_HOME": ""}

    def run_program(self, *arguments, text=b"", program=BLACKJACK, **how):
        how.setdefault("stdout", subprocess.PIPE)
        return subprocess.run(
            [program, *arguments], input=text, stderr=subprocess.PIPE, env=self.env, **how
        )

    def replies(self, text, *flags):
        done = self.run_program("engine", *flags, text=text)
        self.assertEqual((done.returncode, done.stderr), (0, b""))
        return [json.loads(line) for line in done.stdout.splitlines()]

    def assert_fails(self, done, status, words):
        self.assertEqual(done.returncode, status, done.stderr)
        self.assertFalse(done.stdout)
        self.assertIn(words, done.stderr.decode())
