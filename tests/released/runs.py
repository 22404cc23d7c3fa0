"""A case of runs.jsonl: some commands, run in turn on one copy of a save or on none."""

import csv
import io
import json
import os
import subprocess
import tempfile
from pathlib import Path

from frozen import data_flags

BLACKJACK = os.path.abspath(os.environ["BLACKJACK"])
UNPROMISED = ("message", "seconds", "rounds_per_second", "threads")


def parse(arguments, text):
    if not text:
        return []
    if "--csv" in arguments:
        return list(csv.DictReader(io.StringIO(text, newline="")))
    if arguments[0] == "engine":
        objects = [json.loads(line) for line in text.splitlines()]
    elif "--json" in arguments:
        objects = [json.loads(text)]
    else:
        return text.splitlines()
    for each in objects:
        for key in UNPROMISED * isinstance(each, dict):
            each.pop(key, None)
    return objects


def results(release, case):
    with tempfile.TemporaryDirectory() as home:
        env = {**os.environ, "HOME": home, "XDG_DATA_HOME": "", "TZ": "UTC"}
        flags = data_flags(release, case, Path(home) / "game")
        for run in case["runs"]:
            done = subprocess.run(
                [BLACKJACK, *run["arguments"], *flags],
                input="".join(f"{line}\n" for line in run.get("input", [])).encode(),
                capture_output=True,
                env=env,
            )
            output = parse(run["arguments"], done.stdout.decode())
            yield run, {"status": done.returncode, "output": output}, done.stderr.decode()
