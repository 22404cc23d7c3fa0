"""Prints how many test cases passed and how many failed, from Meson's testlog.json files.

Meson counts programs. The cases inside each are in the summary that Check or unittest prints.
What each failed program said is repeated on standard error, since the end of a long log may be all
that anyone sees.
"""

import json
import re
import sys
from pathlib import Path

SHOWN_LINES = 60


def total(pattern: str, output: str) -> int:
    return sum(int(number) for number in re.findall(pattern, output, re.MULTILINE))


def count_cases(result: str, output: str) -> tuple[int, int]:
    """A program that has no summary, or that fails without one of its cases failing, is one case."""
    if result == "SKIP":
        return 0, 0
    ran = total(r"(?:%: Checks:|^Ran) (\d+)", output) or 1
    ran -= total(r"^(?:OK|FAILED) \(.*skipped=(\d+)", output)
    if result == "OK":
        return ran, 0
    failed = total(r"(?:, Failures: |, Errors: |[( ]failures=|[( ]errors=)(\d+)", output) or 1
    return max(ran - failed, 0), failed


def main(logs: list[Path]) -> None:
    runs = [json.loads(line) for log in logs if log.exists() for line in log.read_bytes().splitlines()]
    counts = [count_cases(run["result"], f"{run['stdout']}\n{run.get('stderr')}") for run in runs]
    for run in runs:
        if run["result"] not in ("OK", "SKIP"):
            lines = f"{run['stdout']}\n{run.get('stderr', '')}".splitlines()
            print(f"{run['result']}: {run['name']}", *lines[:SHOWN_LINES], sep="\n", file=sys.stderr)
    print(sum(passed for passed, _ in counts), sum(failed for _, failed in counts))


if __name__ == "__main__":
    main([Path(name) for name in sys.argv[1:]])
