"""Bad input is refused in the command's words, and long work can be stopped."""

import _thread
import itertools
import multiprocessing
import sys
import threading
import time

import pytest

import bachet

ENDLESS = "+1, +2 | s = 0"


@pytest.mark.parametrize(
    ("ask", "words"),
    [
        (lambda: bachet.solve("nimm", [1]), ["solve", "nimm", 1]),
        (lambda: bachet.solve("nimm", [1], lang="ru"), ["solve", "nimm", 1, "--lang=ru"]),
        (lambda: bachet.solve("+1, *2 | s >= x", [1]), ["solve", "+1, *2 | s >= x", 1]),
        (lambda: bachet.solve("nim", [1, -2]), ["solve", "nim", 1, -2]),
        (lambda: bachet.solve("nim", []), ["solve", "nim"]),
        (lambda: bachet.solve("nim", [10**10000]), ["solve", "nim", "1e10000"]),
        (lambda: bachet.solve("nim", [1 << 10**8]), ["solve", "nim", "1e10000"]),
        (lambda: bachet.solve("nim", [1], limit=1), ["solve", "nim", 1, "--limit=1"]),
        (lambda: bachet.solve("nim", [1], mover="left"), ["solve", "nim", 1, "--mover=left"]),
        (lambda: bachet.values("nim", 1, start=2), ["values", "nim", "--from=2", "--to=1"]),
        (lambda: bachet.values("nim", -1), ["values", "nim", "--to=-1"]),
        (
            lambda: bachet.values("heaps a b; move a -= b", 3),
            ["values", "heaps a b; move a -= b", "--to=3"],
        ),
        (lambda: bachet.period("fibonacci"), ["period", "fibonacci"]),
        (lambda: bachet.quotient("wythoff"), ["quotient", "wythoff"]),
        (lambda: bachet.scan("nim", range(-1, 5)), ["scan", "nim", "--", "-1..4"]),
        (lambda: bachet.scan("nim", range(5, 1)), ["scan", "nim", "5..0"]),
        (lambda: bachet.scan("nim", 1, where="W"), ["scan", "nim", 1, "--where=W"]),
        (lambda: bachet.scan("nim", 1, condition="s >"), ["scan", "nim", 1, "--if=s >"]),
        (lambda: bachet.josephus(0, 3), ["josephus", 0, 3]),
        (lambda: bachet.josephus(5, 0), ["josephus", 5, 0]),
        (lambda: bachet.josephus(5, 2, turn=6), ["josephus", 5, 2, "--nth=6"]),
        (lambda: bachet.josephus(5, 2, start=6), ["josephus", 5, 2, "--start=6"]),
        (lambda: bachet.leaving_order(5, 2, last=6), ["josephus", 5, 2, "--last=6"]),
        (lambda: bachet.exam("Two cats play."), ["exam", "-"]),
    ],
)
def test_bad_input_has_the_commands_message(command, ask, words):
    with pytest.raises(ValueError) as caught:  # noqa: PT011
        ask()
    ran = command(*words, input="Two cats play.")
    assert ran.returncode == 2
    # A keyword may have another name than its flag.
    assert str(caught.value).removeprefix("condition").removeprefix("turn") in ran.stderr


@pytest.mark.parametrize(
    ("ask", "message"),
    [
        (lambda: bachet.solve("nim", itertools.count()), "at most 1000000 heaps"),
        (lambda: bachet.scan("nim", range(1, 9, 2)), "must go up by 1"),
        (lambda: bachet.values("nim", 2**64, start=2**64 - 1), "heap 18446744073709551616 has"),
        (lambda: bachet.leaving_order(5, 2, first=1, last=1), "first cannot be used with last"),
        (lambda: bachet.josephus(5, 2, time_limit=-1), "time_limit"),
        (lambda: bachet.josephus(5, 2, time_limit=float("nan")), "time_limit"),
        (lambda: bachet.josephus(5, 2, memory_limit="lots"), "memory_limit"),
        (lambda: bachet.Game("nim", threads=0), "threads"),
        (lambda: bachet.Game("nim", mover="up"), "the choices are left, right"),
        (lambda: bachet.Game("nim", lang="de"), "the choices are en, ru"),
    ],
)
def test_what_only_python_can_say_is_refused_too(ask, message):
    with pytest.raises(ValueError, match=message):
        ask()


@pytest.mark.parametrize(
    "heaps", [[1e23], [2.5], "345", b"345", {3: 1}, {3, 5}, [None], None, [[1, 2]]]
)
def test_what_is_no_list_of_integers_is_never_read_as_one(heaps):
    with pytest.raises(TypeError, match="heap 1: "):
        bachet.solve("nim", heaps)


def test_a_float_or_a_word_is_refused_for_what_it_is():
    with pytest.raises(TypeError, match="float"):
        bachet.josephus(1e18, 3)
    with pytest.raises(TypeError, match="str"):
        bachet.solve("nim", 1, misere="no")
    assert bachet.josephus(41, 3, memory_limit=1e9) == 31


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(FileNotFoundError, match="missing.game: there is no such file"):
        bachet.Game(tmp_path / "missing.game")


LONG_WORK = [
    lambda **limits: bachet.solve("nim", [10**999] * 10**6, **limits),
    lambda **limits: bachet.solve("officers", [10**9], **limits),
    lambda **limits: bachet.solve(ENDLESS, [1, 1], **limits),
    lambda **limits: bachet.values("officers", 10**9, **limits),
    lambda **limits: bachet.period("officers", **limits),
    lambda **limits: bachet.quotient("0.07", **limits),
    lambda **limits: bachet.scan("nim", [range(10**30, 10**31), 5], **limits),
    lambda **limits: bachet.leaving_order(6 * 10**7, 10**9 + 7, **limits),
]


@pytest.mark.parametrize(
    "ask", [*LONG_WORK, lambda **limits: bachet.josephus(10**18, 10**18, **limits)]
)
def test_the_time_limit_leaves_it_undecided(ask):
    with pytest.raises(bachet.Undecided, match="time_limit=SECONDS raises it"):
        ask(time_limit=0.05)


@pytest.mark.parametrize("ask", LONG_WORK)
def test_the_memory_limit_leaves_it_undecided(ask):
    with pytest.raises(bachet.Undecided, match="memory_limit=SIZE raises it"):
        ask(memory_limit="500KB")


@pytest.mark.parametrize(
    "ask", [*LONG_WORK, lambda **limits: bachet.josephus(10**18, 10**18, **limits)]
)
def test_another_thread_runs_meanwhile_and_its_ctrl_c_stops_the_work(ask):
    timer = threading.Timer(0.1, _thread.interrupt_main)
    started = time.monotonic()
    timer.start()
    with pytest.raises(KeyboardInterrupt):
        ask(time_limit=None)
    assert time.monotonic() - started < 10


def test_advice_names_the_keyword_in_both_languages():
    with pytest.raises(bachet.Undecided, match="whatever memory_limit says"):
        bachet.leaving_order(10**18, 3)
    with pytest.raises(bachet.Undecided, match="time_limit=[А-ЯA-Z]+"):
        bachet.josephus(10**18, 10**18, lang="ru")


def test_a_game_goes_on_from_its_tables():
    game = bachet.Game("officers")
    known = game.values(30_000)
    with pytest.raises(bachet.Undecided, match="got as far as heap") as caught:
        game.period(time_limit=1e-6)
    assert int(str(caught.value).split(";")[0].split()[-1]) >= 30_000
    assert game.values(30_000) == known


def test_threads_share_a_game():
    game = bachet.Game("grundy")
    answers = []
    threads = [threading.Thread(target=lambda: answers.append(game.values(5000))) for _ in range(4)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert answers == [bachet.values("grundy", 5000)] * 4


@pytest.mark.skipif(sys.platform != "linux", reason="only on Linux is a fork usual")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_game_that_has_used_threads_goes_on_after_a_fork():
    game = bachet.Game("0.16")
    game.values(200_000)
    child = multiprocessing.get_context("fork").Process(target=game.values, args=[400_000])
    child.start()
    child.join(60)
    child.kill()
    assert child.exitcode == 0
