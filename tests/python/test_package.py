"""What is installed: the command, the displays, the examples, and the names that never change."""

import doctest
import inspect
import json
import signal
import subprocess
import sys
import urllib.request
from pathlib import Path
from xml.etree import ElementTree

import pytest
from IPython.core.formatters import DisplayFormatter

import bachet

ROOT = Path(__file__).parents[2]


def test_the_command_answers_and_has_its_exit_codes(command):
    assert command("--version").stdout == f"bachet {bachet.__version__}\n"
    assert command("josephus", 41, 3).stdout == "31\n"
    assert command("josephus", "1e18", "1e18").returncode == 3
    module = subprocess.run([sys.executable, "-m", "bachet", "solve"], capture_output=True)
    assert module.returncode == 2


def test_the_command_serves(program, tmp_path):
    words = [program, "serve", "--listen=0", "--db", tmp_path / "tables.db", "--json"]
    with subprocess.Popen(words, stdout=subprocess.PIPE) as server:
        try:
            url = json.loads(server.stdout.readline())["url"]
            with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url) as page:
                assert b"<title>" in page.read()
        finally:
            server.terminate()


@pytest.mark.skipif(sys.platform == "win32", reason="only a console can send Ctrl-C on Windows")
def test_ctrl_c_ends_the_command_with_no_traceback(program):
    words = [program, "values", "officers", "--to", "1e9"]
    with subprocess.Popen(words, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        _, errors = process.communicate(timeout=60)
    assert process.returncode == 130
    assert b"Traceback" not in errors


def displayed(answer):
    return DisplayFormatter().format(answer)[0]


def test_a_notebook_shows_a_solutions_explanation_as_text():
    solution = bachet.solve("+1, *2 | s >= 29 | keep s < 99", [13])
    shown = ElementTree.fromstring(displayed(solution)["text/html"])
    assert (shown.tag, shown.text) == ("pre", solution.explain())
    assert list(displayed(bachet.solve("nim", range(5000)))) == ["text/plain"]


@pytest.mark.parametrize(("game", "to"), [("kayles", 100), ("officers", 9000), ("nim", 70_000)])
def test_a_notebook_shows_the_commands_plot(command, tmp_path, game, to):
    shown = displayed(bachet.values(game, to, start=7))
    command("values", game, "--from", 7, "--to", to, "--plot", tmp_path / "plot.svg")
    assert shown["image/svg+xml"] == (tmp_path / "plot.svg").read_text(encoding="utf-8")
    assert len(shown["text/plain"]) < 200


@pytest.mark.parametrize("page", ["README.md", "README.ru.md", "docs/python.md"])
def test_the_manuals_examples_are_real_output(page, monkeypatch):
    monkeypatch.chdir(ROOT)
    blocks = (ROOT / page).read_text(encoding="utf-8").split("```pycon\n")[1:]
    text = "\n".join(block.split("```")[0] for block in blocks)
    examples = doctest.DocTestParser().get_doctest(text, {}, page, page, 0)
    result = doctest.DocTestRunner().run(examples)
    assert result.attempted > 0
    assert result.failed == 0


def test_the_docstrings_examples_are_real_output():
    modules = [module for name, module in sys.modules.items() if name.split(".")[0] == "bachet"]
    results = [doctest.testmod(module) for module in modules]
    assert sum(result.attempted for result in results) > 5
    assert not any(result.failed for result in results)


def surface():
    """A line for each public name, with its parameters and their defaults."""

    def line(name, function):
        signature = inspect.signature(function)
        bare = [part.replace(annotation=part.empty) for part in signature.parameters.values()]
        assert function.__doc__, name
        return f"{name}{inspect.Signature(bare)}"

    for name in bachet.__all__:
        item = getattr(bachet, name)
        if inspect.isfunction(item):
            yield line(name, item)
            continue
        assert item.__doc__, name
        yield line(name, item) if item is bachet.Game else name
        members = {**dict.fromkeys(getattr(item, "__annotations__", {})), **vars(item)}
        for member, value in members.items():
            if not member.startswith("_"):
                path = f"{name}.{member}"
                yield line(path, value) if inspect.isfunction(value) else path


def test_the_public_names_are_as_released():
    """Lines and keywords may be added to the file, and none may go."""
    assert bachet.Undecided.__bases__ == (Exception,)
    assert list(surface()) == Path(__file__).with_name("surface.txt").read_text().splitlines()
