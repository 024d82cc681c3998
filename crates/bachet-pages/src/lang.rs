//! The languages. Every word that a user reads comes from `locales/`.

use std::fmt::Display;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_langneg::{NegotiationStrategy, convert_vec_str_to_langids_lossy, negotiate_languages};
use strum::{EnumString, IntoStaticStr, VariantNames};

/// `say!(lang, "id", name = value, ...)` is the message with these values, each by its `Display`.
#[macro_export]
macro_rules! say {
    ($lang:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $lang.message($id, &[$((stringify!($name), &$value as &dyn ::std::fmt::Display)),*])
    };
}
pub use say;

/// The text of the files that make up one part of a language.
macro_rules! sources {
    ($folder:literal, $part:expr) => {
        match $part {
            Part::Terminal => {
                sources!($folder: "answers", "errors", "explain", "help", "own", "play")
            }
            Part::Site => sources!($folder: "file", "guides", "lessons", "practice", "refusals", "site", "solver", "task", "worksheet"),
        }
    };
    ($folder:literal: $($file:literal),*) => {
        &[$(include_str!(concat!("../locales/", $folder, "/", $file, ".ftl"))),*]
    };
}

/// A language's messages are loaded in two parts, so that the terminal does not wait for the site's.
#[derive(Clone, Copy)]
enum Part {
    Terminal,
    Site,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Lang {
    En,
    Ru,
}

impl Lang {
    pub fn code(self) -> &'static str {
        self.into()
    }

    /// The best of our languages for a reader's language tags, such as `ru-RU`, given in order of preference.
    pub fn negotiate<'a>(tags: impl IntoIterator<Item = &'a str>) -> Option<Self> {
        let wanted = convert_vec_str_to_langids_lossy(tags);
        let ours = convert_vec_str_to_langids_lossy(Self::VARIANTS);
        let best = negotiate_languages(&wanted, &ours, None, NegotiationStrategy::Filtering);
        best.first()?.language.as_str().parse().ok()
    }

    /// The message `id`. A test makes sure that each id in the source exists in each language.
    pub fn message(self, id: &str, values: &[(&str, &dyn Display)]) -> String {
        self.optional_message(id, values).unwrap_or_else(|| id.to_owned())
    }

    /// The message `id`, if there is one. It is for ids that are built from names.
    pub fn optional_message(self, id: &str, values: &[(&str, &dyn Display)]) -> Option<String> {
        let likeliest_first = if id.starts_with("site-") {
            [Part::Site, Part::Terminal]
        } else {
            [Part::Terminal, Part::Site]
        };
        let mut bundles = likeliest_first.into_iter().map(|part| self.bundle(part));
        let (bundle, pattern) =
            bundles.find_map(|bundle| Some((bundle, bundle.get_message(id)?.value()?)))?;

        let values: FluentArgs<'_> =
            values.iter().map(|(name, value)| (*name, value.to_string())).collect();
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&values), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        Some(text)
    }

    fn sources(self, part: Part) -> &'static [&'static str] {
        match self {
            Self::En => sources!("en", part),
            Self::Ru => sources!("ru", part),
        }
    }

    /// One part's messages. They are parsed on first use, so that an answer waits only for those it needs.
    fn bundle(self, part: Part) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; 4] =
            [const { OnceLock::new() }; 4];
        BUNDLES[2 * part as usize + self as usize].get_or_init(|| self.parse_bundle(part))
    }

    fn parse_bundle(self, part: Part) -> FluentBundle<FluentResource> {
        let mut bundle = FluentBundle::new_concurrent(self.code().parse().into_iter().collect());
        // Terminals print the marks that isolate right-to-left text.
        bundle.set_use_isolating(false);
        // Adding a function fails only if its name is taken.
        let _ = bundle.add_function("PLURAL", plural);
        for &source in self.sources(part) {
            let resource = FluentResource::try_new(source.to_owned())
                .unwrap_or_else(|(valid_entries, _)| valid_entries);
            bundle.add_resource_overriding(resource);
        }
        bundle
    }
}

/// A small number that takes the same plural form as the decimal text it is given. Every fraction takes one form.
///
/// Fluent's own numbers are floats, which lose the last digits of a large one.
fn plural<'a>(values: &[FluentValue<'a>], _: &FluentArgs<'_>) -> FluentValue<'a> {
    let Some(FluentValue::String(text)) = values.first() else { return FluentValue::Error };
    if text.contains(['.', '/']) && !text.contains(char::is_alphabetic) {
        return 0.5.into();
    }

    // The form depends only on the last two digits, and on whether any come before them.
    let (head, tail) = text.split_at_checked(text.len().saturating_sub(2)).unwrap_or_default();
    let Ok(last_two) = tail.parse::<u32>() else { return FluentValue::Error };
    let hundreds = if head.is_empty() { 0 } else { 100 };
    (hundreds + last_two).into()
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};
    use std::path::Path;

    use fluent_syntax::ast::Entry;

    use super::*;

    /// Each message's id, with the names of its variables.
    fn messages(lang: Lang) -> BTreeMap<String, BTreeSet<String>> {
        let mut messages = BTreeMap::new();
        for source in [lang.sources(Part::Terminal), lang.sources(Part::Site)].concat() {
            for entry in fluent_syntax::parser::parse(source).unwrap().body {
                let Entry::Message(message) = entry else { continue };
                let tree = format!("{:?}", message.value);
                let after = tree.split("VariableReference { id: Identifier { name: \"").skip(1);
                let variables =
                    after.map(|rest| rest.split('"').next().unwrap().to_owned()).collect();
                assert!(
                    messages.insert(message.id.name.to_owned(), variables).is_none(),
                    "{:?}",
                    message.id
                );
            }
        }
        messages
    }

    fn source_under(folder: &Path) -> String {
        let read = |path: &Path| {
            if path.is_dir() { source_under(path) } else { std::fs::read_to_string(path).unwrap() }
        };
        folder.read_dir().unwrap().map(|entry| read(&entry.unwrap().path())).collect()
    }

    #[test]
    fn the_languages_have_the_same_messages_and_variables() {
        let english = messages(Lang::En);
        let russian = messages(Lang::Ru);
        assert!(english.keys().eq(russian.keys()));
        for (english, russian) in english.iter().zip(&russian) {
            assert_eq!(english, russian);
        }
    }

    #[test]
    fn the_source_and_the_messages_name_the_same_ids() {
        let crates = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
        let folders = [
            "pages/src",
            "pages/templates",
            "server/src",
            "cli/src",
            "wasm/src",
            "pack/src",
            "py/src",
        ];
        let source =
            folders.map(|folder| source_under(&crates.join(format!("bachet-{folder}")))).concat();
        let messages = messages(Lang::En);
        // These ids are built from names, and have tests of their own.
        let built = ["help-", "game-", "guide-", "lesson-"];
        for id in messages.keys().filter(|id| !built.iter().any(|group| id.starts_with(group))) {
            assert!(source.contains(&format!("\"{id}\"")), "{id} is never used");
        }
        let groups: BTreeSet<&str> =
            messages.keys().filter_map(|id| id.split('-').next()).collect();
        for text in source
            .split('"')
            .filter(|text| text.bytes().all(|b| b == b'-' || b.is_ascii_lowercase()))
        {
            let in_group = text
                .split_once('-')
                .is_some_and(|(group, rest)| groups.contains(group) && !rest.is_empty());
            assert!(!in_group || messages.contains_key(text), "{text} has no message");
        }
    }

    /// Every value is text, and text never matches a key that is a number.
    #[test]
    fn a_choice_by_number_goes_through_plural() {
        for source in [Lang::En, Lang::Ru]
            .map(|lang| [lang.sources(Part::Terminal), lang.sources(Part::Site)].concat())
            .concat()
        {
            let lines: Vec<&str> = source.lines().map(str::trim).collect();
            for pair in lines
                .windows(2)
                .filter(|pair| pair[0].ends_with("->") && !pair[0].ends_with(") ->"))
            {
                assert!(
                    !pair[1].trim_start_matches(['*', '[']).starts_with(char::is_numeric),
                    "{pair:?}"
                );
            }
        }
    }

    #[test]
    fn plurals_are_right_for_numbers_of_any_size() {
        for (count, english, russian) in [
            ("1", "1 object", "1 предмет"),
            ("3", "3 objects", "3 предмета"),
            ("11", "11 objects", "11 предметов"),
            ("21", "21 objects", "21 предмет"),
            ("101", "101 objects", "101 предмет"),
            (
                "100000000000000000000001",
                "100000000000000000000001 objects",
                "100000000000000000000001 предмет",
            ),
            (
                "100000000000000000000012",
                "100000000000000000000012 objects",
                "100000000000000000000012 предметов",
            ),
        ] {
            assert_eq!(
                [Lang::En, Lang::Ru].map(|lang| say!(lang, "objects", count = count)),
                [english, russian]
            );
        }
    }
}
