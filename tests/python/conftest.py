import os
import shutil
import signal
import subprocess
import sysconfig

import pytest

os.environ["LC_ALL"] = "C"
# A job that a shell starts in the background inherits an ignored Ctrl-C.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session")
def program():
    """The path of the `bachet` that the package has installed."""
    return shutil.which("bachet", path=sysconfig.get_path("scripts"))


@pytest.fixture(scope="session")
def command(program):
    def run(*words, **options):
        words = [program, *map(str, words)]
        return subprocess.run(words, capture_output=True, encoding="utf-8", timeout=60, **options)

    return run
