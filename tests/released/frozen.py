"""What the tests of a release share. Each release has a folder here, which is never edited."""

import json
import math
import shutil
from pathlib import Path

RELEASES = sorted(Path(__file__).parent.glob("[0-9]*.[0-9]*"))


def read_lines(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def data_flags(release, case, folder):
    """Copies the case's save into the folder, if it has one."""
    if "save" not in case:
        return []
    shutil.copytree(release / "saves" / case["save"], folder)
    return ["--data-dir", str(folder)]


def difference(old, new, place="output"):
    """Says where `new` breaks a program that read `old`, or gives None. An object may gain fields."""
    if isinstance(old, dict) and isinstance(new, dict):
        if [key for key in new if key in old] != list(old):
            return f"{place} had the fields {list(old)}, and has {list(new)}"
        parts = [(old[key], new[key], f"{place}.{key}") for key in old]
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        parts = [(was, now, f"{place}[{i}]") for i, (was, now) in enumerate(zip(old, new))]
    elif isinstance(old, float) and isinstance(new, float):
        same = math.isclose(old, new, rel_tol=1e-9, abs_tol=1e-9)
        return None if same else f"{place} was {old}, and is {new}"
    else:
        same = type(old) is type(new) and old == new
        return None if same else f"{place} was {old!r:.300}, and is {new!r:.300}"
    return next(filter(None, (difference(*part) for part in parts)), None)
