"""Scripts written against a release, and its saves, get what they got from it."""

import subprocess
import unittest

from frozen import RELEASES, difference, read_lines
from runs import BLACKJACK, results


def answer(*arguments):
    done = subprocess.run([BLACKJACK, *arguments], capture_output=True, stdin=subprocess.DEVNULL)
    return done.returncode, done.stderr.decode()


class CommandLineTest(unittest.TestCase):
    def assert_keeps(self, old, new, errors):
        self.assertEqual(new["status"], old["status"], errors)
        if all(isinstance(line, str) for line in old["output"][:1]):
            rest = iter(new["output"])  # text for a person may gain lines
            for line in old["output"]:
                self.assertTrue(line in rest, f"{line!r} is not in {new['output']}")
        else:
            self.assertIsNone(difference(old["output"], new["output"]))

    def test_every_run_gives_what_it_gave(self):
        for release in RELEASES:
            for case in read_lines(release / "runs.jsonl"):
                with self.subTest(release=release.name, case=case["name"]):
                    for run, result, errors in results(release, case):
                        self.assert_keeps(run, result, errors)

    def test_every_abbreviation_means_its_flag(self):
        """Misused, a flag is named in the refusal, whichever way it was spelt."""
        for release in RELEASES:
            for flag in read_lines(release / "flags.jsonl"):
                name, misuse = flag["name"], "" if flag["takes_value"] else "=1"
                whole = answer("engine", name + misuse)
                self.assertIn(f"{name} {'needs a' if flag['takes_value'] else 'takes no'}", whole[1])
                for length in range(len(flag["shortest"]), len(name)):
                    with self.subTest(release=release.name, flag=name[:length]):
                        self.assertEqual(answer("engine", name[:length] + misuse), whole)

    def test_every_command_takes_its_flags(self):
        """The help lists just the flags that a command accepts."""
        for release in RELEASES:
            flags = read_lines(release / "flags.jsonl")
            for command in {command for flag in flags for command in flag["commands"]}:
                listed = subprocess.check_output([BLACKJACK, *command.split(), "-h"], text=True)
                for flag in flags:
                    if command in flag["commands"]:
                        self.assertRegex(listed, rf"(?m)^  (-h, )?{flag['name']}\b", command)


if __name__ == "__main__":
    unittest.main()
