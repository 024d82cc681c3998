//! The solver's pages and calls.

use std::process::Command;

use serde_json::{Value, json};

use crate::harness::{BACHET, Reply, Server, at_once};

const STATEMENT: &str = include_str!("../../../../examples/exam-task.txt");

fn ask(server: &Server, verb: &str, body: &Value) -> Reply {
    server.send("POST", &format!("/api/v1/{verb}"), &[], &body.to_string())
}

fn page(server: &Server, path: &str, fields: &[(&str, &str)]) -> Reply {
    let query = form_urlencoded::Serializer::new(String::new()).extend_pairs(fields).finish();
    server.get(&format!("/{path}?{query}"))
}

/// What a command prints, given as it would be typed after `bachet`.
fn printed(command: &str) -> String {
    let words = shlex::split(command).unwrap();
    let output = Command::new(BACHET).args(words).env("LC_ALL", "C").output().unwrap();
    assert!(output.status.success(), "{command}: {output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn each_call_gives_the_command_lines_json_and_the_document_describes_it() {
    let server = Server::new("");
    let schemas = &server.get("/api/v1/openapi.json").json["components"]["schemas"];
    let exam = "+1, *2 | s >= 29";
    for (command, body) in [
        ("solve nim 3 4 5", json!({"game": "nim", "position": [3, "4", 5]})),
        (
            "solve take:1..3 10^18 6 --misere --explain",
            json!({"game": "take:1-3", "position": "10^18 6", "convention": "misere", "explain": true}),
        ),
        ("solve fibonacci 20 --limit 1", json!({"game": "fibonacci", "position": 20, "limit": 1})),
        ("solve nim 1 4", json!({"game": "nim", "position": [3, 4], "moves": ["1.2"]})),
        ("solve '+1, *2 | s >= 29' 12", json!({"game": exam, "position": [12]})),
        ("scan '+1, *2 | s >= 29' 1..28", json!({"game": exam, "position": "1..28"})),
        (
            "scan '+1, *2 | s >= 29' 3 1..20 --where W2",
            json!({"game": exam, "position": [3, "1..20"], "where": "W2"}),
        ),
        (
            "scan '+1, *2 | s >= 29' 13..13 --explain",
            json!({"game": exam, "position": "1..28", "start": 13}),
        ),
        (
            "scan '+1, *2 | s >= 29' 1..28 --where 'W2 or L1'",
            json!({"game": exam, "position": "1..28", "where": "W2 or L1"}),
        ),
        ("exam ../../examples/exam-task.txt", json!({"statement": STATEMENT})),
        ("values kayles --from 3 --to 90", json!({"game": "kayles", "from": 3, "to": "90"})),
        ("josephus 10^18 3", json!({"n": "10^18", "k": 3})),
        (
            "josephus 41 2,1 --nth 7 --explain",
            json!({"n": 41, "k": [2, 1], "nth": 7, "explain": true}),
        ),
        (
            "josephus 9 --rhyme 'a b c' --start 4 --reverse --order",
            json!({"n": 9, "rhyme": "a b c", "start": 4, "reverse": true, "order": true}),
        ),
    ] {
        let verb = command.split(' ').next().unwrap();
        let lines = printed(&format!("{command} --json"));
        let lines: Vec<Value> = lines.lines().map(|line| line.parse().unwrap()).collect();
        let is_list = matches!(verb, "scan" | "exam" | "values") || body["order"] == true;
        let wanted = if is_list { json!(lines) } else { lines[0].clone() };
        assert_eq!(ask(&server, verb, &body).json, wanted, "{command}");

        let schema = match verb {
            "solve" => "Solution",
            "scan" => "ScanStart",
            "exam" => "ExamAnswer",
            "values" => "HeapValue",
            _ => "Leaver",
        };
        for field in lines[0].as_object().unwrap().keys() {
            assert!(schemas[schema]["properties"][field].is_object(), "{schema} lacks {field}");
        }
    }
}

#[test]
fn a_bad_call_is_refused_with_its_cause() {
    let server = Server::new("");
    for (verb, body, code, cause) in [
        ("solve", json!({"position": [1]}), "bad-json", "game"),
        ("solve", json!({"game": "nim", "heaps": [1]}), "bad-json", "heaps"),
        ("solve", json!({"game": "nimm", "position": [1]}), "invalid", "nimm"),
        ("solve", json!({"game": "nim", "position": [1, -2]}), "invalid", "-2"),
        ("solve", json!({"game": "nim", "position": [1], "moves": "1.2"}), "illegal-move", "1"),
        ("scan", json!({"game": "nim", "position": "1..5", "where": "W"}), "invalid", "W"),
        (
            "exam",
            json!({"statement": format!("По средам всё иначе. {STATEMENT}")}),
            "invalid",
            "средам",
        ),
        ("values", json!({"game": "nim", "from": 5, "to": 2}), "invalid", "range"),
        ("josephus", json!({"n": 0, "k": 3}), "invalid", "1"),
        ("josephus", json!({"names": ["A", "B"], "k": 3, "start": "C"}), "invalid", "C"),
    ] {
        let reply = ask(&server, verb, &body);
        reply.is_refusal(422, code);
        assert!(reply.json["detail"].as_str().unwrap().contains(cause), "{}", reply.text);
    }
}

#[test]
fn too_big_a_question_gets_a_command_only_if_that_answers_it() {
    let server = Server::new("");
    let on_page = |verb, body: &Value| {
        let fields = body.as_object().unwrap().iter();
        let fields = Vec::from_iter(fields.map(|(name, value)| (&**name, value.as_str().unwrap())));
        page(&server, verb, &fields).text
    };
    for (verb, body, added, answer) in [
        ("scan", json!({"game": "nim", "position": "1..999 1..999"}), "--count", "998001"),
        ("scan", json!({"game": "nim", "position": "1..10^9 1..10^9"}), "", "1 1\n2 2\n"),
        (
            "scan",
            json!({"game": "-1, /2 | s <= 3", "position": "1..300 1..300", "convention": "misere"}),
            "--count",
            "90000",
        ),
        ("values", json!({"game": "Кегли", "to": "2 000 000", "format": "csv"}), "--count", "1"),
    ] {
        let text = on_page(verb, &body);
        let command = text.split_once("<code>bachet ").unwrap().1.split_once("</code>").unwrap().0;
        let command = command.replace("&#34;", "\"").replace("&#60;", "<");
        assert!(printed(&format!("{command} {added}")).starts_with(answer), "{command}");
    }
    for (verb, body) in [
        ("solve", json!({"game": "0.6", "position": "10^15"})),
        ("solve", json!({"game": "-1, -2 | s <= 1", "position": "10^18"})),
        ("solve", json!({"game": "take:primes", "position": "10^15"})),
        ("josephus", json!({"n": "10^15", "k": "10^15"})),
    ] {
        let reply = ask(&server, verb, &body);
        reply.is_refusal(422, "undecided");
        assert_eq!(reply.json["command"], Value::Null, "{body}");
        assert!(!on_page(verb, &body).contains("<code>bachet"), "{body}");
    }
    let reply = ask(&server, "values", &json!({"game": "0.6", "to": "10^7"}));
    assert_eq!(reply.json["command"], "bachet values 0.6 --to 10000000");
}

#[test]
fn a_board_names_the_games_of_a_sum_and_the_pieces_of_a_cut() {
    let server = Server::new("");
    let sum = page(&server, "solve", &[("game", "nim 5 + kayles 9 4"), ("moves", "2.1.3")]).text;
    assert!(sum.contains(">nim 5 + kayles 3 5 4<"), "{sum}");
    let cut =
        page(&server, "solve", &[("game", "each heap n; move n into 3 parts"), ("position", "4")]);
    assert!(cut.text.contains("=1+1+2</b></a>"), "{}", cut.text);
}

#[test]
fn a_range_with_no_end_claims_only_what_is_proved() {
    let server = Server::new("");
    let scan = |game, heaps| page(&server, "scan", &[("game", game), ("position", heaps)]).text;
    let proved = scan("-3, /5 | s <= 505", "S ≥ 506");
    for wanted in [
        "2530..2532",
        "least 2533, greatest 12664",
        "least 2536, greatest 12667",
        "lists are complete",
    ] {
        assert!(proved.contains(wanted), "{wanted}");
    }
    let cut = scan("+1, *2 | s >= 10^9", "1..");
    assert!(cut.contains("none up to 2000") && !cut.contains(", greatest"));
    let cut = scan("-1, -2 | s % 10 = 0", "1..");
    assert!(cut.contains("there may be more past 9") && !cut.contains(", greatest"));

    let first = |game, heaps| {
        ask(&server, "scan", &json!({"game": game, "position": heaps, "where": "L1"}))
    };
    assert_eq!(first("-3, /5 | s <= 505", "506..").json[0]["position"], json!(["2530"]));
    first("+1, *2 | s >= 10^9", "1..").is_refusal(422, "undecided");
}

#[test]
fn a_posted_statement_gets_an_address_unless_it_is_too_long_for_one() {
    let server = Server::new("");
    let post = |statement: &str| {
        let body = form_urlencoded::Serializer::new(String::new())
            .append_pair("statement", statement)
            .finish();
        server.send(
            "POST",
            "/scan",
            &[("content-type", "application/x-www-form-urlencoded")],
            &body,
        )
    };
    let answers = |reply: Reply| reply.text.matches("class=\"result\"").count();

    let address = post(STATEMENT).header("location").replace("#answer", "");
    assert_eq!(answers(server.get(&address)), 3);
    let long = format!("{}{STATEMENT}", "Игроки ходят по очереди. ".repeat(300));
    assert_eq!(answers(post(&long)), 3);
}

#[test]
fn a_misere_product_can_be_checked_on_its_page() {
    let server = Server::new("");
    let text = server.get("/solve?game=kayles&position=10^18+9&convention=misere").text;
    for wanted in ["the same as 76", "ab^2 × d = ab^2d", "= cf, because", "In normal play"] {
        assert!(text.contains(wanted), "{wanted}");
    }
    let text = server.get("/values?game=kayles&convention=misere").text;
    assert!(text.contains("(5 in all): 1, 4, 9, 12, 20<") && !text.contains("<code>"));
}

#[test]
fn a_call_says_which_lines_of_a_class_list_were_in_doubt() {
    let server = Server::new("");
    let mut body = json!({"names": "Owls\nAnn Lee\nBo Ray\nCy Fox", "k": 1});
    let reply = ask(&server, "josephus", &body).json;
    assert_eq!(reply["doubts"], json!([{"line": 1, "text": "Owls", "counted": false}]));
    body["lines"] = "1..2".into();
    assert_eq!(
        ask(&server, "josephus", &body).json,
        json!({"n": "2", "k": "1", "turn": "2", "seat": "2", "name": "Ann Lee"})
    );
}

#[test]
fn hard_questions_fill_only_their_own_queue_and_a_shared_one_is_asked_once() {
    let server = Server::new("");
    let hard =
        |heap: usize| json!({"game": "fibonacci:10^8", "position": format!("10^199+{heap}")});
    for reply in at_once(40, |_| ask(&server, "solve", &hard(0))) {
        reply.is_refusal(422, "undecided");
    }
    let seats = server.seats(json!({"opponent": "computer"}));
    let is_busy = at_once(41, |index| {
        if index == 0 {
            assert_eq!(server.command(&seats, 1, "hint", Value::Null).status, 200);
            assert_eq!(server.get("/solve?game=nim&position=3+4").status, 200);
            return false;
        }
        let reply = ask(&server, "solve", &hard(index));
        let is_busy = reply.status == 503;
        reply.is_refusal(reply.status, if is_busy { "busy" } else { "undecided" });
        is_busy
    });
    assert!(is_busy.contains(&true));
}

#[test]
fn a_table_from_the_analysis_board_keeps_its_limit_and_memory_over_a_restart() {
    let server = Server::new("");
    let set = |fields: &str| {
        let reply = server.send("POST", "/", &[], &format!("game=other&other.misere=off&{fields}"));
        reply.header("location").replace("/t/", "/api/v1/tables/")
    };
    let paths = [
        set("other.notation=fibonacci&other.heaps=21&other.moves=1.2"),
        set("other.notation=fibonacci&other.heaps=21&other.limit=3"),
    ];
    let server = Server::start(server.kill(), "");
    let shown = paths.map(|path| {
        let table = server.get(&path).json;
        json!([table["position"], table["limit"], table["moves"], table["turn"]])
    });
    assert_eq!(json!(shown), json!([[["19"], "4", [], 1], [["21"], "3", [], 1]]));
}

#[test]
fn a_review_names_the_move_that_threw_the_win_away() {
    let server = Server::new("");
    let review = |moves| {
        let fields = [("game", "nim"), ("position", "1 2"), ("moves", moves), ("first", "Ann")];
        page(&server, "review", &fields).text
    };
    let thrown = review("1.1 2.2");
    assert!(thrown.contains("Ann threw the win away at move 1."), "{thrown}");
    assert!(
        thrown.contains("What would have won: take 1 match from heap 2 to leave (1,\u{a0}1)."),
        "{thrown}"
    );
    assert!(review("2.1 1.1 2.1").contains("No move threw a win away"));
}

#[test]
fn downloads_are_the_command_lines_files() {
    let server = Server::new("");
    for (path, command) in [
        ("/values?game=kayles&to=99&format=b-file", "values kayles --to 99"),
        ("/values?game=kayles&to=99&format=csv", "values kayles --to 99 --format csv"),
        ("/values?game=hex:0.28&to=500&format=b-file", "values hex:0.28 --to 500"),
        ("/josephus?n=41&k=3&format=csv", "josephus 41 3 --order --format csv"),
    ] {
        let reply = server.get(path);
        assert!(reply.header("content-disposition").starts_with("attachment"));
        assert_eq!(reply.text, printed(command));
    }
}

#[test]
fn whatever_a_field_holds_stays_text_and_breaks_no_page() {
    let server = Server::new("--no-rate-limit");
    let pages: [(&str, &[&str]); 9] = [
        ("?game=other", &["name", "game", "other.notation", "other.heaps", "other.moves"]),
        ("solve?game=fibonacci&position=9", &["game", "position", "convention", "limit", "moves"]),
        ("scan?game=nim&position=1..9", &["game", "position", "start", "limit"]),
        (
            "scan?heaps=1&by1=1&end=9&question=w2",
            &["statement", "heaps", "first", "move1", "by1", "end", "upper", "from", "to", "find"],
        ),
        ("values?game=nim", &["game", "from", "to", "format"]),
        (
            "review?game=nim&position=2&moves=1.1",
            &["first", "first_is", "second", "at", "from", "moves"],
        ),
        (
            "josephus?n=5&k=2&players=2",
            &[
                "n",
                "k",
                "names",
                "rhyme",
                "start",
                "turn",
                "players",
                "seats",
                "column",
                "from_line",
                "lines",
                "view",
            ],
        ),
        ("learn/race?do=move", &["step", "moves", "move", "first"]),
        ("learn/josephus?check=1", &["seats", "step", "q.2"]),
    ];
    let long = "9".repeat(3000);
    let texts = [
        "\"><xss>",
        "A\n'><xss>\nB",
        "0",
        "-1",
        "18446744073709551615",
        "1.0",
        "a\0\u{1b}\u{7f}\u{85}\u{202e}b",
        "..",
        &long,
    ];
    for (path, names) in pages {
        let (path, usual) = path.split_once('?').unwrap();
        for (name, text) in names.iter().flat_map(|name| texts.map(|text| (*name, text))) {
            let usual = usual.split('&').filter_map(|pair| pair.split_once('='));
            let fields = Vec::from_iter(usual.filter(|pair| pair.0 != name).chain([(name, text)]));
            let reply = page(&server, path, &fields);
            assert!(reply.status < 500 && !reply.text.contains("<xss"), "{path}: {name}={text}");
            assert!(
                !reply.text.contains(['\0', '\u{1b}', '\u{7f}', '\u{85}', '\u{202e}']),
                "{path}: {name}"
            );
        }
    }
    let picture =
        page(&server, "josephus", &[("names", "<xss>\n=B"), ("k", "2"), ("format", "svg")]);
    assert!(picture.text.contains("xss") && !picture.text.contains("<xss"));
}

#[test]
fn a_field_of_the_wrong_type_is_refused_and_never_read_as_text() {
    let server = Server::new("");
    for wrong in [json!([{}]), json!([["Ann"]]), json!(["Ann", null]), json!(true), json!({})] {
        let body = json!({"names": wrong, "k": 3}).to_string();
        server.attempt("POST", "/api/v1/josephus", &[], &body).unwrap().is_refusal(422, "bad-json");
    }
    assert!(server.get("/scan?game=nim&position=7+S").text.contains("In place of the letter"));
}
