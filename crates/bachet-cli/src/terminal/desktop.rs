//! The desktop around the terminal: a start by a double click, and the user's browser.

use std::io;

/// Whether Windows has opened a console for this program alone. A shell would share its own.
#[cfg(windows)]
pub(crate) fn is_double_clicked() -> bool {
    use std::io::IsTerminal;

    // The list is padded with zeros.
    let processes = win32console::console::WinConsole::get_process_list().unwrap_or_default();
    io::stdout().is_terminal() && processes.iter().filter(|&&id| id != 0).count() == 1
}

#[cfg(not(windows))]
pub(crate) fn is_double_clicked() -> bool {
    false
}

/// Opens an address in the program that BROWSER names, or else in the user's usual browser.
pub(crate) fn open_in_browser(url: &str) -> io::Result<()> {
    match std::env::var("BROWSER") {
        Ok(browser) if !browser.is_empty() => open::with_detached(url, browser),
        _ => open::that_detached(url),
    }
}
