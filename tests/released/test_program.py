"""A C program written against a release, built against today's library, prints what it did."""

import subprocess
import sys
import unittest
from pathlib import Path

PROGRAM, EXPECTED = sys.argv[1:]


class ProgramTest(unittest.TestCase):
    def test_it_prints_what_it_did(self):
        printed = subprocess.check_output([PROGRAM], text=True)
        self.assertEqual(printed.splitlines(), Path(EXPECTED).read_text().splitlines())


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
