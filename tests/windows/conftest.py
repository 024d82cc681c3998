"""Runs the Windows build that BACHET_EXE names under Wine, on pipes or on a console."""

import fcntl
import os
import pty
import re
import select
import struct
import subprocess
import termios
import time

import pytest

SECONDS = 60


def wait_until(condition):
    deadline = time.monotonic() + SECONDS
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.1)


class Console:
    """A Windows console, which Wine draws on a pseudo-terminal."""

    def __init__(self, words, env, folder):
        self.terminal, device = pty.openpty()
        fcntl.ioctl(device, termios.TIOCSWINSZ, struct.pack("4H", 200, 200, 0, 0))
        self.process = subprocess.Popen(
            ["setsid", "--ctty", "wine", *words],
            stdin=device,
            stdout=device,
            stderr=device,
            env=env,
            cwd=folder,
        )
        os.close(device)
        self.drawn = b""

    def type(self, text):
        # Until Wine takes the terminal over, the system would turn Enter into a line feed.
        wait_until(lambda: not termios.tcgetattr(self.terminal)[3] & termios.ICANON)
        os.write(self.terminal, text.encode())

    def interrupt(self):
        os.write(self.terminal, b"\x03")

    def expect(self, pattern):
        """Waits for the pattern, and forgets what was drawn."""
        deadline = time.monotonic() + SECONDS
        while not (found := re.search(pattern, self.text())):
            assert time.monotonic() < deadline, self.text()
            if select.select([self.terminal], [], [], 0.1)[0]:
                try:
                    self.drawn += os.read(self.terminal, 1 << 16)
                except OSError:
                    pytest.fail(f"the console closed without {pattern!r}: {self.text()}")
        self.drawn = b""
        return found

    def text(self):
        spaced = re.sub(rb"\x1b\[\d*C", b" ", self.drawn)
        return re.sub(rb"\x1b(\[[\d;?]*[A-Za-z]|\].*?\x07)", b"", spaced).decode(errors="replace")


class Windows:
    def __init__(self, env, folder):
        self.program = os.environ["BACHET_EXE"]
        self.env = env
        self.folder = folder
        self.started = []

    def run(self, *words, **options):
        return self.wine(self.program, *words, **options)

    def wine(self, *words, **options):
        return subprocess.run(
            ["wine", *words],
            env=self.env,
            cwd=self.folder,
            capture_output=True,
            text=True,
            timeout=SECONDS,
            **options,
        )

    def batch(self, line):
        """Runs a line in cmd.exe, with `bachet` on the path."""
        (self.folder / "run.bat").write_text(f"@{line}\r\n")
        return self.wine("cmd", "/c", "run.bat")

    def start(self, *words):
        process = subprocess.Popen(
            ["wine", self.program, *words],
            env=self.env,
            cwd=self.folder,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
        )
        self.started.append(process)
        return process

    def console(self, *words):
        console = Console(words, self.env, self.folder)
        self.started.append(console.process)
        return console


@pytest.fixture(scope="session")
def wine_env(tmp_path_factory):
    env = {
        "PATH": os.environ["PATH"] + ":/usr/lib/wine",
        "HOME": str(tmp_path_factory.mktemp("home")),
        "WINEDEBUG": "-all",
        "WINEPATH": "Z:" + os.path.dirname(os.environ["BACHET_EXE"]).replace("/", "\\"),
        "LC_ALL": "C.UTF-8",
    }
    quiet = {"env": env, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    os.mkdir(os.path.join(env["HOME"], ".wine"))
    # Wine's own services would otherwise hold the first test's pipes open.
    subprocess.run(["wineserver", "--persistent"], check=True, **quiet)
    subprocess.run(["wineboot", "--init"], check=True, **quiet)
    yield env
    subprocess.run(["wineserver", "--kill"], check=False, **quiet)


@pytest.fixture
def windows(wine_env, tmp_path):
    folder = tmp_path / "Мои документы"
    folder.mkdir()
    windows = Windows(dict(wine_env), folder)
    yield windows
    for process in windows.started:
        process.kill()
        process.communicate()
