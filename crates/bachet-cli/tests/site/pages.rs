//! Pages and forms, as a client that keeps cookies sees them. `tests/browser` has real browsers.

use std::collections::BTreeMap;

use serde_json::json;

use crate::harness::{Client, Reply, Server, eventually, serve};

struct Browser<'a>(&'a Client, BTreeMap<String, String>);

impl Browser<'_> {
    fn send(&mut self, method: &str, path: &str, body: &str) -> Reply {
        let cookies: Vec<&str> = self.1.values().map(String::as_str).collect();
        let reply = self.0.send(method, path, &[("cookie", &cookies.join("; "))], body);
        for cookie in reply.headers.get_all("set-cookie") {
            let pair = cookie.to_str().unwrap().split(';').next().unwrap();
            self.1.insert(pair.split('=').next().unwrap().into(), pair.into());
        }
        reply
    }

    fn get(&mut self, path: &str) -> String {
        self.send("GET", path, "").text
    }

    /// The path of a new table.
    fn set_table(&mut self, form: &str) -> String {
        let reply = self.send("POST", "/", form);
        assert_eq!(reply.status, 303, "{form}: {}", reply.text);
        reply.header("location").to_owned()
    }
}

fn browser(server: &Server) -> Browser<'_> {
    Browser(server, BTreeMap::new())
}

fn api(server: &Server, path: &str) -> serde_json::Value {
    server.get(&path.replace("/t/", "/api/v1/tables/")).json
}

#[test]
fn the_form_sets_each_kind_of_table() {
    let server = Server::new("");
    for (form, wanted) in [
        ("", json!(["take:1..3", ["1", "3", "5", "7"], "misere", "friend", 1, false])),
        (
            "take.K=5&take.K.typed=7&take.heaps.typed=4%2C+9&take.misere=off&first=opponent&hints=off&hints=on",
            json!(["take:1..7", ["4", "9"], "normal", "friend", 2, true]),
        ),
        (
            "game=fibonacci&opponent=computer",
            json!(["fibonacci", ["21"], "normal", "computer", 1, true]),
        ),
        (
            "game=fibonacci&fibonacci.A.typed=7/2",
            json!(["fibonacci:7/2", ["21"], "normal", "friend", 1, false]),
        ),
        (
            "game=race&race.N=21&race.K=3",
            json!(["race:21:1..3", ["0"], "normal", "friend", 1, false]),
        ),
        (
            "game=other&other.notation=NIM&other.heaps=2^3&opponent=same-screen",
            json!(["nim", ["8"], "normal", "same-screen", 1, false]),
        ),
    ] {
        let table = api(&server, &browser(&server).set_table(form));
        let got = ["game", "position", "convention", "opponent", "turn", "hints"]
            .map(|field| &table[field]);
        assert_eq!(json!(got), wanted, "{form}");
    }
    for (form, cause) in [
        ("take.K.typed=0", "Most per move: it must be"),
        ("take.heaps.typed=3+x", "Heaps: “x” is not"),
    ] {
        let reply = browser(&server).send("POST", "/", &format!("{form}&name=kept"));
        assert!(
            reply.status == 422 && reply.text.contains(cause) && reply.text.contains("\"kept\""),
            "{form}"
        );
    }
}

#[test]
fn a_row_is_split_by_ticks_by_a_gap_or_by_typing_and_that_is_stored() {
    let server = Server::new("");
    let mut player = browser(&server);
    let path =
        player.set_table("game=other&other.notation=4.77&other.heaps=9+100&opponent=same-screen");
    for (fields, status) in [
        ("version=1&tick.1.2=on&tick.1.4=on", 422),
        ("version=1&tick.1.5=on&tick.1.6=on", 303),
        ("version=2&move=2.0.3", 303),
        ("version=3&take.4=1&piece.4=99", 422),
        ("version=3&take.4=1&piece.4=60", 303),
    ] {
        assert_eq!(
            player.send("POST", &path, &format!("do=move&{fields}")).status,
            status,
            "{fields}"
        );
    }
    let table = api(&Server::start(server.kill(), ""), &path);
    assert_eq!(table["position"], json!(["2", "2", "3", "39", "60"]));
}

#[test]
fn looking_takes_no_seat_and_joining_twice_takes_one() {
    let server = Server::new("");
    let path = browser(&server).set_table("");
    let mut guest = browser(&server);
    assert!(guest.send("POST", &path, "do=join").text.contains("Allow cookies"));
    for suffix in ["", "?do=join", "/view", "/seat", "/qr.svg"] {
        assert_eq!(guest.send("GET", &format!("{path}{suffix}"), "").status, 200);
    }
    assert_eq!(api(&server, &path)["version"], 1);
    // The first answer never arrives.
    Browser(&server, guest.1.clone()).send("POST", &path, "do=join");
    assert_eq!(guest.send("POST", &path, "do=join").status, 303);
    assert!(guest.get(&path).contains("/seat#") && guest.get("/").contains(&path));

    let mut late = browser(&server);
    assert!(!late.get(&path).contains("/seat#"));
    assert_eq!(late.send("POST", &path, "do=join").status, 409);
    assert_eq!(late.send("POST", &path, "do=resign&version=2").status, 403);
}

#[test]
fn markup_in_a_name_or_a_setting_stays_text() {
    let server = Server::new("");
    let mut host = browser(&server);
    let markup = "%22%3E%3Cscript%3Ealert(1)%3C/script%3E";
    let path = host.set_table(&format!("name={markup}"));
    let pages = [
        host.get(&path),
        host.get(&format!("/?other.notation={markup}&take.K.typed={markup}")),
        browser(&server).get(&path),
        server.get(&format!("{path}/view")).json["html"].as_str().unwrap().to_owned(),
        host.send("POST", "/", &format!("game=other&other.notation={markup}")).text,
    ];
    for page in pages {
        assert!(page.contains("alert(1)") && !page.contains("<script>"), "{page}");
    }
    assert!(server.get(&path).header("content-security-policy").starts_with("default-src 'none'"));
}

#[test]
fn the_language_follows_the_browser_until_the_switch_is_used() {
    let server = Server::new("");
    assert!(
        server
            .send("GET", "/rules", &[("accept-language", "ru-RU")], "")
            .text
            .contains("lang=\"ru\">")
    );
    let mut reader = browser(&server);
    reader.get("/?lang=ru");
    let list = reader.get("/rules");
    let guided: Vec<&str> =
        list.split("href=\"/rules/").skip(1).map(|rest| rest.split('"').next().unwrap()).collect();
    assert!(guided.len() >= 15);
    for game in guided {
        let path = reader.set_table(&format!("game={game}&opponent=computer&first=opponent"));
        assert!(reader.get(&path).contains(&format!("/rules/{game}\"")), "{game}");
        let page = reader.get(&format!("/rules/{game}"));
        assert!(page.contains("Как выиграть") && !page.contains("guide-"), "{game}");
    }
    assert_eq!(server.get("/rules/chess").status, 404);
}

#[test]
fn under_a_sub_path_every_link_and_cookie_stays_there() {
    let server = Server::new("--base-url https://example.org/games/");
    let created = server.send("POST", "/games/", &[("origin", "https://example.org")], "");
    let path = created.header("location");
    let cookie = created.header("set-cookie");
    assert!(
        cookie.contains("Path=/games;") && cookie.contains("Secure") && cookie.contains("HttpOnly"),
        "{cookie}"
    );
    // A proxy may pass the prefix on, or take it off.
    for page in
        [path, path.trim_start_matches("/games"), "/games", "/games/rules/nim", "/games/none"]
    {
        let text = server.send("GET", page, &[("cookie", cookie)], "").text;
        let links: Vec<&str> = ["href=\"", "src=\"", "action=\""]
            .iter()
            .flat_map(|key| text.split(key).skip(1))
            .collect();
        assert!(
            links.len() > 5
                && links.iter().all(|link| link.starts_with("/games/") || link.starts_with('#')),
            "{page}"
        );
    }
    assert!(server.get(path).text.contains(&format!("\"https://example.org{path}\"")));
}

#[test]
fn serve_open_gives_the_browser_its_address() {
    use std::os::unix::fs::PermissionsExt;

    let folder = tempfile::tempdir().unwrap();
    let browser = folder.path().join("browser");
    std::fs::write(&browser, "#!/bin/sh\necho \"$1\" > \"$0.tmp\" && mv \"$0.tmp\" \"$0.url\"\n")
        .unwrap();
    std::fs::set_permissions(&browser, PermissionsExt::from_mode(0o755)).unwrap();

    let mut command = serve(&folder.path().join("tables.db"));
    command.arg("--open").env("BROWSER", &browser);
    let server = Server::spawn(folder.into(), command);
    let opened = eventually(|| std::fs::read_to_string(browser.with_extension("url")).ok());
    assert_eq!(opened, format!("{}/\n", server.url));
}
