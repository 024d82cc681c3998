"""The package's answers equal brute force, or the command's."""

import json
import pickle
import random
from functools import cache
from pathlib import Path

import numpy
import pytest

import bachet

EXAMPLES = Path(__file__).parents[2] / "examples"


def numbers(texts):
    return [int(text) for text in texts]


@pytest.mark.parametrize("misere", [False, True])
def test_solutions_equal_brute_force(misere):
    takes = [1, 3, 4]

    def options(heaps):
        for heap, size in enumerate(heaps):
            for take in (take for take in takes if take <= size):
                yield heap, take, (*heaps[:heap], size - take, *heaps[heap + 1 :])

    @cache
    def wins(heaps):
        after = [to for _, _, to in options(heaps)]
        return any(not wins(to) for to in after) if after else misere

    game = bachet.Game("take:1,3,4", misere=misere)
    dice = random.Random(1)
    for _ in range(200):
        heaps = tuple(dice.randrange(12) for _ in range(dice.randint(1, 3)))
        solution = game.solve(heaps)
        assert solution == bachet.solve("take:1,3,4", heaps, misere=misere)
        assert solution.outcome == ("win" if wins(heaps) else "loss")
        moves = [(move.heap, move.take, tuple(move.to)) for move in solution.winning_moves]
        assert moves == [move for move in options(heaps) if not wins(move[2])]


@pytest.mark.parametrize(
    ("game", "heaps", "options", "flags"),
    [
        ("kayles", [10**20, 7], {"max_moves": 3}, ["--max-moves", 3]),
        ("wythoff", [7, 8], {}, []),
        ("fibonacci", [17], {"limit": 17}, ["--limit", 17]),
        ("race:100", [], {}, []),
        ("Кегли", [9], {"lang": "ru"}, ["--lang", "ru"]),
        (EXAMPLES / "thirty-one.game", [0], {}, []),
        (str(EXAMPLES / "euclid.game"), [7, 30], {}, []),
        (
            "heaps n; left move n -= 1; right move n -= 2",
            [6],
            {"mover": "right"},
            ["--mover=right"],
        ),
    ],
)
def test_solutions_equal_the_commands(command, game, heaps, options, flags):
    solution = bachet.solve(game, heaps, **options)
    wanted = json.loads(command("solve", game, *heaps, *flags, "--json").stdout)
    assert solution.position == numbers(wanted["position"])
    assert solution.outcome == wanted["outcome"]
    assert solution.nim_value == (wanted["nim_value"] and int(wanted["nim_value"]))
    assert solution.all_moves_listed == wanted["all_moves_listed"]
    moves = [(move.label, move.piece, move.to) for move in solution.winning_moves]
    assert moves == [
        (move.get("label"), move.get("piece") and int(move["piece"]), numbers(move["to"]))
        for move in wanted["winning_moves"]
    ]
    assert solution.class_ == wanted.get("class")
    best = wanted.get("best_move")
    assert (solution.best_move and solution.best_move.to) == (best and numbers(best["to"]))
    explained = command("solve", game, *heaps, *flags, "--explain").stdout
    assert solution.explain() == explained.rstrip().replace("--max-moves", "max_moves")

    copy = pickle.loads(pickle.dumps(solution))
    assert (copy, copy.explain()) == (solution, solution.explain())


def test_numbers_are_whole_past_pythons_limit_on_decimal_strings():
    for size in [2**63 - 1, 2**63, 2**64 - 1, 2**64, 10**9999]:
        solution = bachet.solve("nim", [size, 3, 4])
        assert solution.nim_value == size ^ 7
        assert solution.winning_moves[0].to == [7, 3, 4]
        assert solution.winning_moves[0].take == size - 7
    assert bachet.josephus(2**30000 + 5, 2) == 11
    vast = 10**9999
    assert "bits" in repr(bachet.solve("nim", [vast, 3]))
    assert "bits" in repr(bachet.scan("nim", vast))
    assert "bits" in repr(bachet.values("kayles", vast, start=vast))


def test_heaps_may_be_any_integers_in_any_iterable():
    wanted = bachet.solve("nim", [1, 2, 3, 4])
    for heaps in [(1, 2, 3, 4), range(1, 5), iter([1, 2, 3, 4]), numpy.arange(1, 5, dtype="u8")]:
        assert bachet.solve("nim", heaps) == wanted
    assert bachet.solve("nim", numpy.int8(5)) == bachet.solve("nim", 5) == bachet.solve("nim", [5])


@pytest.mark.parametrize(
    ("game", "start", "to", "itemsize"),
    [
        ("officers", 0, 2000, 2),
        ("race:100", 0, 100, 2),
        ("nim", 2**16 - 3, 2**16 - 1, 2),
        ("nim", 2**16 - 3, 2**16, 4),
        ("nim", 2**32 - 3, 2**32, 8),
        ("nim", 2**64 - 3, 2**64 - 1, 8),
        ("kayles", 10**30, 10**30 + 50, 2),
    ],
)
def test_values_equal_the_commands(command, game, start, to, itemsize):
    values = bachet.values(game, to=to, start=start)
    lines = command("values", game, "--from", start, "--to", to).stdout.splitlines()
    assert list(enumerate(values, values.start)) == [tuple(numbers(x.split())) for x in lines]
    assert values.itemsize == itemsize
    assert repr(pickle.loads(pickle.dumps(values))) == repr(values)


def test_numpy_shares_the_memory_of_values():
    values = bachet.values("take:1..3", to=600_000)
    shared = numpy.asarray(values)
    assert shared.ctypes.data == values.buffer_info()[0]
    assert (shared == numpy.arange(600_001) % 4).all()


def test_periods():
    # Guy and Smith give the period of Kayles.
    kayles = bachet.period("kayles")
    assert (kayles.preperiod, kayles.period, kayles.saltus) == (71, 12, 0)
    assert bachet.period("kayles", outcomes=True).period == 1
    assert bachet.period("officers", to=1000) is None


@pytest.mark.parametrize(("game", "to"), [("kayles", None), ("0.07", 12)])
def test_quotients_equal_the_commands(command, game, to):
    found = bachet.quotient(game, to=to)
    wanted = json.loads(command("quotient", game, *(["--to", to] if to else []), "--json").stdout)
    assert (found.order, found.checked_to) == (int(wanted["order"]), int(wanted["to"]))
    assert found.generators == {row["name"]: int(row["heap"]) for row in wanted["generators"]}
    assert found.relations == [tuple(pair) for pair in wanted["relations"]]
    assert (found.losing, found.elements) == (wanted["losing"], wanted["elements"])
    assert (found.period and str(found.period.period)) == wanted["period"]
    assert bachet.Game(game).quotient(to=to) == found


@pytest.mark.parametrize(
    ("game", "heaps", "options", "words"),
    [
        ("+1, *2 | s >= 29", range(1, 29), {}, ["1..28"]),
        ("+1, *2 | s >= 30", "3 1..26", {"where": "W2 or L1"}, [3, "1..26", "--where=W2 or L1"]),
        ("-2, -5, /3 | s <= 19", ["20.."], {"where": "L2"}, ["20..", "--where=L2"]),
        (
            "nim",
            [range(9), range(9)],
            {"condition": "a < b", "first": 2, "last": 1, "misere": True},
            ["0..8", "0..8", "--if=a < b", "--first=2", "--last=1", "--misere"],
        ),
        ("nim", [range(10**30, 10**30 + 3), 5], {}, ["1e30..10^30+2", 5]),
    ],
)
def test_scans_equal_the_commands(command, game, heaps, options, words):
    rows = [
        json.loads(line) for line in command("scan", game, *words, "--json").stdout.splitlines()
    ]
    assert rows
    starts = pickle.loads(pickle.dumps(bachet.scan(game, heaps, **options)))
    assert [(start.position, start.outcome, start.class_) for start in starts] == [
        (numbers(row["position"]), row["outcome"], row["class"]) for row in rows
    ]


def test_a_scan_searches_no_deeper_than_its_question():
    lost = bachet.scan("wythoff", [range(1, 1000)] * 2, where="loss")
    assert (lost[0].position, lost[-1].outcome) == ([1, 2], "loss")
    starts = bachet.scan("+1, -2 | s = 10", "1..20", where="blunder", memory_limit="1MB")
    assert [start.position for start in starts] == [[8], [11], [14]]
    with pytest.raises(bachet.Undecided):
        _ = starts[-1].class_


def test_changing_a_list_of_an_answer_changes_nothing_else():
    solution = bachet.solve("nim", [3, 4, 5])
    explained = solution.explain()
    solution.position[0] = 1
    assert (solution.explain(), solution.winning_moves[0].to) == (explained, [1, 4, 5])


def test_a_class_in_russian_letters_is_read_back():
    with pytest.warns(UserWarning, match="L1") as caught:
        starts = bachet.scan("+1, *2 | s >= 29", range(1, 29), where="П1")
    assert [start.position for start in starts] == [[14]]
    assert caught[0].filename == __file__


def test_leaving_orders_equal_a_simulation():
    dice = random.Random(2)
    for n in [*range(1, 40), 20_000]:
        k, start, count = dice.randint(1, 50), dice.randint(1, n), dice.randint(1, n)
        seats, place, order = list(range(1, n + 1)), start - 1, []
        while seats:
            place = (place + k - 1) % len(seats)
            order.append(seats.pop(place))
        assert bachet.leaving_order(n, k, start=start) == order
        assert bachet.leaving_order(n, k, start=start, first=count) == order[:count]
        assert bachet.leaving_order(n, k, start=start, last=count) == order[-count:]
        assert bachet.josephus(n, k, start=start, turn=count) == order[count - 1]
        assert bachet.josephus(n, k, start=start - 1, zero_based=True) == order[-1] - 1
    assert bachet.leaving_order(5, "2,1") == [2, 3, 5, 1, 4]


def test_an_exam_task_is_answered_and_a_strange_question_is_not():
    statement = (EXAMPLES / "exam-task.txt").read_text(encoding="utf-8")
    task = bachet.exam(statement)
    assert [question.answer for question in task.questions] == [[21], [20, 39], [2]]
    assert len(bachet.scan(task.game, task.heaps, where="L2")) == 2

    statement = statement.partition("21. ")[0] + "21. Найдите самое красивое S."
    *known, strange = bachet.exam(statement).questions
    assert known == task.questions[:2]
    assert strange.answer is None
    assert "красивое" in strange.error
