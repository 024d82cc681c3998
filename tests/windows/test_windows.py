"""The Windows build, as a school uses it."""

import json
import urllib.request

from conftest import wait_until

NAMES = "Иванова Анна\r\nПетров Борис\r\nСидоров Глеб\r\n"


def call(url, body=None, token=None):
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    request = urllib.request.Request(url, body and json.dumps(body).encode(), headers)
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as response:
        return json.load(response)


def test_it_solves(windows):
    answer = json.loads(windows.run("solve", "nim", "3", "4", "5", "--json").stdout)
    assert answer["winning_moves"][0]["to"] == ["1", "4", "5"]
    assert windows.run("josephus", "1e18", "3").stdout == "774011304974515843\n"
    assert json.loads(windows.run("period", "0.16", "--json").stdout)["period"] == "149459"


def test_rules_nested_too_deep_fit_the_smaller_stack(windows):
    ran = windows.run("solve", "+1 | s >= " + "(" * 5000 + "9" + ")" * 5000, "1")
    assert ran.returncode == 2
    assert "nested" in ran.stderr


def test_it_reads_a_class_list_in_windows_1251(windows):
    (windows.folder / "7А класс.txt").write_bytes(NAMES.encode("cp1251"))
    ran = windows.run("josephus", "--names", r"..\Мои документы\7А класс.txt", "2", "--order")
    assert ran.stdout.splitlines() == ["Петров Борис", "Иванова Анна", "Сидоров Глеб"]


def test_only_a_file_of_csv_gets_the_mark_that_excel_needs(windows):
    (windows.folder / "class.txt").write_bytes(NAMES.encode("cp1251"))
    line = "bachet josephus --names class.txt 2 --order --format csv"
    assert windows.batch(line).stdout.startswith("turn")
    windows.batch(f"{line} > order.csv")
    assert (windows.folder / "order.csv").read_bytes().startswith(b"\xef\xbb\xbfturn")


def test_a_folder_is_called_one(windows):
    assert "folder" in windows.run("exam", ".").stderr


def test_a_closed_pipe_ends_it_quietly(windows):
    process = windows.start("josephus", "1e8", "3", "--order")
    assert process.stdout.readline() == "3\n"
    process.stdout.close()
    assert process.wait(60) == 0
    process.stdout = None


def test_cmd_takes_double_quotes_and_is_told_of_single_ones(windows):
    ran = windows.batch('bachet scan "+1, *2 | s >= 227" 17 1..209 --where W2')
    assert ran.stdout.split() == ["96", "104"]
    assert "no single quotes" in windows.batch("bachet scan nim 1..9 --where 'W1 or L1'").stderr


def test_someone_who_types_in_cmd_is_told_of_a_lost_caret(windows):
    console = windows.console("cmd")
    console.expect(">")
    console.type("bachet josephus 10^18 3\r")
    console.expect("If 1018 was to be 10.18, write 1e18")
    # With a shell on the console, the bare command is no double click.
    console.type("bachet\r")
    console.expect("Verbs:")
    console.type("exit\r")
    console.process.wait(60)


def test_it_plays_in_russian_on_a_console(windows):
    console = windows.console(windows.program, "play", "take:1..3", "5", "--lang", "ru")
    console.expect("Ваш ход")
    console.type("сдаюсь\r")
    console.expect("Вы сдаётесь")


def test_ctrl_c_saves_a_checkpoint_that_outlives_a_kill(windows):
    words = ["period", "officers", "--checkpoint", "работа.bin", "--time-limit", "0"]
    checkpoint = windows.folder / "работа.bin"
    console = windows.console(windows.program, *words)
    wait_until(lambda: checkpoint.exists() and checkpoint.stat().st_size > 10_000)
    console.interrupt()
    console.expect("interrupted: got as far as heap")
    assert console.process.wait(60) == 130

    size = checkpoint.stat().st_size
    process = windows.start(*words)
    wait_until(lambda: checkpoint.stat().st_size > size)
    process.kill()
    question = ["values", "officers", "--from", "1e6", "--to", "1e6"]
    resumed = windows.run(*question, "--checkpoint", "работа.bin")
    assert (resumed.returncode, resumed.stdout) == (0, windows.run(*question).stdout)


def test_a_killed_server_has_lost_no_move(windows):
    words = ["serve", "--listen", "127.0.0.1:0", "--db", r"столы\tables.db", "--json"]
    server = windows.start(*words)
    api = json.loads(server.stdout.readline())["url"] + "/api/v1/tables"
    made = call(api, {"game": "nim", "position": [3, 4, 5], "opponent": "same-screen"})
    table = made["table"]
    move = {"version": table["version"], "heap": 1, "take": 2}
    call(f"{api}/{table['id']}/moves", move, made["token"])

    assert "another server" in windows.run(*words).stderr
    assert windows.run("backup", "копия.db", "--db", r"столы\tables.db").returncode == 0
    server.kill()
    server.wait()

    for database in [r"столы\tables.db", "копия.db"]:
        server = windows.start("serve", "--listen", "127.0.0.1:0", "--db", database, "--json")
        api = json.loads(server.stdout.readline())["url"] + "/api/v1/tables"
        assert call(f"{api}/{table['id']}")["position"] == ["1", "4", "5"]


def test_a_double_click_serves_and_opens_the_browser(windows):
    # The browser for `http:` is a batch file that notes the address.
    opened = windows.folder / "opened.txt"
    (windows.folder / "browser.bat").write_text("@echo %1>> opened.txt\r\n")
    key = r"HKCR\http\shell\open"
    windows.wine("reg", "delete", key, "/f")
    windows.wine("reg", "add", key + r"\command", "/ve", "/d", "cmd /c browser.bat %1", "/f")

    console = windows.console(windows.program)
    url = console.expect(r"serving at (http://\S+/)")[1]
    wait_until(lambda: opened.exists() and opened.read_text().split() == [url])
    assert call(url + "healthz")["status"] == "ok"

    again = windows.console(windows.program)
    assert again.process.wait(60) == 0
    wait_until(lambda: opened.read_text().split() == [url, url])

    console.interrupt()
    assert console.process.wait(60) == 0
