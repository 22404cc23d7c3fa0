"""`blackjack demo --record`, with the real ffmpeg."""

import array
import json
import resource
import signal
import subprocess
import unittest

from program import BLACKJACK, ProgramTest

SMALL = ("--size", "800x500")


class RecordTest(ProgramTest):
    def setUp(self):
        super().setUp()
        for name in ("DISPLAY", "WAYLAND_DISPLAY"):
            self.env.pop(name, None)

    def record(self, name, *flags, **how):
        flags = ("--seconds", "1", *SMALL, *flags)
        return self.run_program("demo", f"--record={name}", *flags, cwd=self.home, **how)

    def probe(self, name, stream=0):
        command = ["ffprobe", "-v", "error", "-of", "json", "-show_streams", self.home / name]
        return json.loads(subprocess.check_output(command))["streams"][stream]

    def decode(self, name, *form):
        command = ["ffmpeg", "-v", "error", "-i", self.home / name, *form, "-"]
        return subprocess.check_output(command)

    def loudness(self, name):
        """The loudest sample in the time of each frame, where 1 is the most that can be played."""
        samples = array.array("f", self.decode(name, "-f", "f32le", "-ar", "44100"))
        return [max(map(abs, samples[at : at + 1470])) for at in range(0, len(samples), 1470)]

    def names(self):
        return sorted(path.name for path in self.home.iterdir())

    def assert_old_file_kept(self):
        self.assertEqual(self.names(), ["a.mp4"])
        self.assertEqual((self.home / "a.mp4").read_text(), "old")

    def test_every_frame_is_there_in_a_form_that_browsers_play(self):
        (self.home / "a.mp4").write_text("old")
        done = self.record("a.mp4", "--seconds", "2", "--size", "801x501")
        self.assertEqual(done.returncode, 0, done.stderr)
        self.assertIn(b"Recording: 50%", done.stderr)
        wanted = {"codec_name": "h264", "pix_fmt": "yuv420p", "color_space": "bt709"}
        wanted |= {"color_primaries": "bt709", "color_transfer": "iec61966-2-1", "color_range": "tv"}
        wanted |= {"width": 800, "height": 500, "nb_frames": "60", "avg_frame_rate": "30/1"}
        stream = self.probe("a.mp4")
        self.assertEqual({key: stream.get(key) for key in wanted}, wanted)
        video = (self.home / "a.mp4").read_bytes()
        self.assertLess(video.index(b"moov"), video.index(b"mdat"))
        self.assertEqual(self.names(), ["a.mp4"])  # and so no saved game

    def test_the_sound_is_the_games_and_keeps_step_with_the_picture(self):
        done = self.record("a.mp4", "--seconds", "12", "--buyin", "500")
        self.assertEqual(done.returncode, 0, done.stderr)
        sound = self.probe("a.mp4", 1)
        self.assertEqual((sound["codec_name"], float(sound["start_time"])), ("aac", 0))
        self.assertAlmostEqual(float(sound["duration"]), 12, delta=0.03)
        loudness = self.loudness("a.mp4")
        self.assertTrue(0.1 < max(loudness) < 0.98, max(loudness))

        # Whatever breaks a silence, something is moving at that moment.
        size = 200 * 125
        pixels = self.decode("a.mp4", "-s", "200x125", "-pix_fmt", "gray", "-f", "rawvideo")
        frames = [pixels[at : at + size] for at in range(0, len(pixels), size)]
        onsets = [n for n in range(3, 357) if loudness[n] > 0.02 and max(loudness[n - 3 : n - 1]) < 0.002]
        self.assertGreater(len(onsets), 2)
        for n in onsets:
            self.assertGreater(max(abs(a - b) for a, b in zip(frames[n - 1], frames[n + 2])), 10, n)

    def test_mute_records_silence(self):
        self.assertEqual(self.record("a.mp4", "--seconds", "6", "--mute").returncode, 0)
        self.assertEqual(max(self.loudness("a.mp4")), 0)

    def test_any_name_is_text(self):
        (self.home / "-a:b %d").mkdir()
        for name in ("-a:b %d/$(c) é;'%03d", "-", "n" * 255):
            self.assertEqual(self.record(name).returncode, 0)
            self.assertEqual(self.probe(name)["nb_frames"], "30")

    def test_a_link_stays_a_link(self):
        (self.home / "a.mp4").write_text("old")
        (self.home / "link").symlink_to("a.mp4")
        self.assertEqual(self.record("link").returncode, 0)
        self.assertEqual(self.probe("a.mp4")["nb_frames"], "30")

    def test_an_impossible_name_is_refused_at_once(self):
        for name, cause in (("no/a.mp4", "No such file"), (".", "a folder"), ("n" * 256, "too long")):
            done = self.record(name)
            self.assert_fails(done, 1, cause)
            self.assertNotIn(b"Recording", done.stderr)
        self.assertEqual(self.names(), [])

    def test_without_ffmpeg(self):
        (self.home / "a.mp4").write_text("old")
        self.env["PATH"] = str(self.home)
        self.assert_fails(self.record("a.mp4", "--data-dir", "save"), 1, "Cannot start ffmpeg")
        self.assert_old_file_kept()

    def test_a_failed_write(self):
        (self.home / "a.mp4").write_text("old")
        done = self.record(
            "a.mp4", preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096))
        )
        self.assert_fails(done, 1, "Cannot write a.mp4")
        self.assert_old_file_kept()

    def test_an_interruption(self):
        (self.home / "a.mp4").write_text("old")
        with subprocess.Popen(
            [BLACKJACK, "demo", "--record", "a.mp4", "--trace", *SMALL],
            cwd=self.home,
            env=self.env,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        ) as recorder:
            self.assertEqual(json.loads(recorder.stdout.readline())["panel"], "Buy in")
            recorder.send_signal(signal.SIGINT)
            self.assertIn(b"interrupted", recorder.communicate()[1])
        self.assertEqual(recorder.returncode, 1)
        self.assert_old_file_kept()


if __name__ == "__main__":
    unittest.main()
