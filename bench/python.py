"""Times small questions in Python and in Rust: `python.py SMALL-QUESTIONS`."""

import statistics
import subprocess
import sys
import timeit

import bachet

ROUNDS = 7
CALLS = 5000

# Each question's name in the Rust program, and an expression for the same number.
QUESTIONS = {
    "nim": 'bachet.solve("nim", [3, 4, 5]).winning_moves[0].to[0]',
    "large-nim": 'bachet.solve("nim", [10**40, 3, 4]).winning_moves[0].to[0]',
    "kept-kayles": "kayles.solve([9, 4, 20]).nim_value",
    "josephus": "bachet.josephus(10**18, 3)",
    "order": "bachet.leaving_order(41, 3)[-2]",
    "values": 'bachet.values("take:1..3", to=99)[99]',
    "period": 'bachet.period("take:1,3,4").period',
    "scan": 'len(bachet.scan("+1, *2 | s >= 29", range(1, 29), where="W2"))',
}


def main(program: str) -> None:
    """Print the table. Python and Rust run by turns, and their answers are compared."""
    names = {"bachet": bachet, "kayles": bachet.Game("kayles")}
    print("| Question | Rust | Python | More |\n|---|--:|--:|--:|")
    for name, expression in QUESTIONS.items():
        in_rust = []
        in_python = []
        for _ in range(ROUNDS):
            answer, seconds = subprocess.check_output([program, name, str(CALLS)]).split()
            if int(answer) != eval(expression, names):
                sys.exit(f"{name}: the answers differ")
            in_rust.append(float(seconds))
            in_python.append(timeit.timeit(expression, globals=names, number=CALLS))
        rust = statistics.median(in_rust) / CALLS * 1e6
        python = statistics.median(in_python) / CALLS * 1e6
        shown = expression.replace("|", "\\|").replace("bachet.", "")
        print(f"| `{shown}` | {rust:.1f} µs | {python:.1f} µs | {python - rust:.1f} µs |")


if __name__ == "__main__":
    main(sys.argv[1])
