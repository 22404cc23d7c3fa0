#!/usr/bin/env python3
"""Time to a drawn table, peak memory, and processor time at rest, beside a peer in the same run.

Usage: tests/bench/startup.py BLACKJACK PEER [ARGUMENT]...

The game is started both in its lobby, as on a first start, and at a saved table. Either counts as
drawn once a hundredth of the screen is green felt. Each program runs in an Xvfb of
this script's own, with a scratch home folder; the first run of each only warms the caches.
"""

import mmap
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

WIDTH, HEIGHT, RUNS = 1280, 800, 9
SETTLE_SECONDS, REST_SECONDS, PATIENCE_SECONDS = 1.5, 1.5, 20


class Run(NamedTuple):
    milliseconds: float
    megabytes: float
    resting_percent: float


def felt_share(screen: mmap.mmap) -> float:
    start = len(screen) - WIDTH * HEIGHT * 4
    places = [start + 4 * (y * WIDTH + x) for y in range(8, HEIGHT, 40) for x in range(8, WIDTH, 40)]
    return sum(screen[at + 1] > max(screen[at], screen[at + 2]) + 12 for at in places) / len(places)


def processor_seconds(pid: int) -> float:
    threads = Path(f"/proc/{pid}/task").iterdir()
    return sum(int((thread / "schedstat").read_text().split()[0]) for thread in threads) / 1e9


def peak_megabytes(pid: int) -> float:
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.split("VmHWM:")[1].split()[0]) / 1024


def measure(command: list[str], screen: mmap.mmap, environment: dict[str, str]) -> Run:
    while felt_share(screen) > 0:
        time.sleep(0.05)
    began = time.monotonic()
    with subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL) as program:
        try:
            while felt_share(screen) < 0.01:
                if program.poll() is not None or time.monotonic() - began > PATIENCE_SECONDS:
                    share = felt_share(screen)
                    sys.exit(f"{command} drew no table: {share:.0%} is green, and its exit status is {program.poll()}.")
                time.sleep(0.002)
            drawn = time.monotonic()
            time.sleep(SETTLE_SECONDS)
            used = processor_seconds(program.pid)
            time.sleep(REST_SECONDS)
            resting = (processor_seconds(program.pid) - used) / REST_SECONDS
            return Run((drawn - began) * 1000, peak_megabytes(program.pid), resting * 100)
        finally:
            program.kill()


def compare(commands: list[list[str]], scratch: str) -> list[Run]:
    server_command = ["Xvfb", "-displayfd", "1", "-noreset", "-fbdir", scratch]
    server_command += ["-screen", "0", f"{WIDTH}x{HEIGHT}x24"]
    with subprocess.Popen(server_command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            display = ":" + server.stdout.readline().strip()
            environment = {"PATH": os.environ["PATH"], "HOME": scratch, "DISPLAY": display, "LANG": "C.UTF-8"}
            with open(Path(scratch, "Xvfb_screen0"), "rb") as file:
                screen = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)
            rounds = [[measure(command, screen, environment) for command in commands] for _ in range(RUNS + 1)]
        finally:
            server.terminate()
    return [Run(*map(statistics.median, zip(*runs))) for runs in zip(*rounds[1:])]


def main() -> None:
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as scratch:
        game = [sys.argv[1], "--software"]
        lobby, table, peer = compare([game, [*game, "--data-dir", f"{scratch}/table", "--buyin", "100"], sys.argv[2:]], scratch)
    print("            table drawn  peak memory  processor at rest")
    for name, run in ("lobby", lobby), ("table", table), ("peer", peer):
        print(f"{name:10} {run.milliseconds:9.0f} ms {run.megabytes:9.1f} MB {run.resting_percent:16.2f} %")
    for name, run in ("lobby/peer", lobby), ("table/peer", table):
        print(f"{name:10} {run.milliseconds / peer.milliseconds:12.2f} {run.megabytes / peer.megabytes:12.2f}")


if __name__ == "__main__":
    main()
