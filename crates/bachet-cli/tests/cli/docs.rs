//! The examples in the help and in the manual are true.

use std::path::{Path, PathBuf};

use crate::run;

/// `cmd.exe` has no single quotes, and drops a `^` that is outside double ones.
fn assert_suits_every_shell(words: &str) {
    let mut unquoted = words.split('"').step_by(2);
    assert!(!unquoted.any(|part| part.contains(['\'', '^'])), "{words}");
}

#[test]
fn every_example_in_the_help_runs() {
    for lang in ["en", "ru"] {
        for verb in [
            "",
            "solve",
            "scan",
            "exam",
            "values",
            "period",
            "quotient",
            "josephus",
            "play",
            "games",
            "completions",
            "man",
        ] {
            let help = run(&format!("{verb} --help --lang {lang}")).out;
            let examples: Vec<&str> =
                help.lines().filter_map(|line| line.strip_prefix("  bachet ")).collect();
            assert!(!examples.is_empty(), "{verb}");
            // The server has tests of its own.
            for example in examples.iter().filter(|example| !example.starts_with("serve")) {
                // After two spaces comes a comment, and after `>` a file.
                let words = example.split("  ").next().unwrap().split(" > ").next().unwrap();
                assert_suits_every_shell(words);
                let ran = run(words);
                assert_eq!(ran.code, 0, "{words}: {}", ran.err);
            }
        }
    }
}

fn manual() -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let files = [root.join("docs"), root].into_iter().flat_map(|folder| folder.read_dir().unwrap());
    let pages = files.map(|file| file.unwrap().path());
    let pages = pages.filter(|page| page.extension().is_some_and(|extension| extension == "md"));
    pages.map(|page| (page.clone(), std::fs::read_to_string(page).unwrap())).collect()
}

#[test]
fn every_link_in_the_manual_leads_to_a_file_and_a_heading() {
    let anchor = |heading: &str| {
        let kept = heading.trim().chars().filter(|c| c.is_alphanumeric() || " -".contains(*c));
        kept.collect::<String>().to_lowercase().replace(' ', "-")
    };
    let mut checked = 0;
    for (page, text) in manual() {
        for link in text.split("](").skip(1).map(|rest| rest.split(')').next().unwrap()) {
            let (file, wanted) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            assert!(target.exists(), "{}: {link}", page.display());
            if !wanted.is_empty() {
                let text = std::fs::read_to_string(target).unwrap();
                let mut headings = text.lines().filter_map(|line| line.strip_prefix('#'));
                assert!(
                    headings.any(|heading| anchor(heading.trim_start_matches('#')) == wanted),
                    "{link}"
                );
            }
            checked += 1;
        }
    }
    assert!(checked > 50);
}

#[test]
fn every_console_block_in_the_manual_is_real_output() {
    let mut checked = 0;
    for (page, text) in manual() {
        for block in text.split("```console\n").skip(1) {
            for example in block.split("```").next().unwrap().split("$ bachet ").skip(1) {
                let (words, shown) = example.split_once('\n').unwrap();
                assert_suits_every_shell(words);
                let ran = run(words);
                assert_eq!(ran.out + &ran.err, shown, "{}: {words}", page.display());
                checked += 1;
            }
        }
    }
    assert!(checked > 5);
}

#[test]
fn every_example_game_answers_the_command_in_its_comment() {
    let files = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../examples").read_dir().unwrap();
    let mut checked = 0;
    let games = files.map(|file| file.unwrap().path());
    for game in games.filter(|path| path.extension().is_some_and(|extension| extension == "game")) {
        let text = std::fs::read_to_string(game).unwrap();
        let words = text.lines().find_map(|line| line.strip_prefix("#     bachet ")).unwrap();
        assert_suits_every_shell(words);
        let ran = run(words);
        assert_eq!((ran.code, ran.out.is_empty()), (0, false), "{words}: {}", ran.err);
        checked += 1;
    }
    assert!(checked >= 12);
}

#[test]
fn the_manual_page_has_every_verb_and_flag() {
    for lang in ["en", "ru"] {
        let page = run(&format!("man --lang {lang}")).out.replace("\\-", "-");
        let help = run("--help").out;
        let verbs = help.lines().skip_while(|line| *line != "Verbs:").skip(1);
        let verbs: Vec<&str> = verbs.map_while(|line| line.split_whitespace().next()).collect();
        assert!(verbs.contains(&"josephus"));
        for verb in verbs {
            assert!(page.contains(&format!(".SS \"bachet {verb}")), "{verb}");
            let help = run(&format!("{verb} --help")).out;
            let flags = help.lines().filter_map(|line| line.split_whitespace().next());
            for flag in flags.filter(|word| word.starts_with("--")) {
                assert!(page.contains(flag), "{verb} {flag}");
            }
        }
    }
}
