//! The language of the user's environment.

use bachet_pages::lang::Lang;

/// Russian if the user's locale is, and English otherwise.
pub fn user_lang() -> Lang {
    let locale = locale().unwrap_or_default();
    // A locale is written as `ru_RU.UTF-8`, and LANGUAGE may list several with `:` between them.
    let tag = locale.split(['.', '@', ':']).next();
    Lang::negotiate(tag).unwrap_or(Lang::En)
}

fn locale() -> Option<String> {
    let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable);
    // As in gettext, LANGUAGE overrides any locale but the plain one.
    if matches!(locale.as_deref(), Some("C" | "POSIX")) {
        return locale;
    }
    variable("LANGUAGE").or(locale).or_else(sys_locale::get_locale)
}
