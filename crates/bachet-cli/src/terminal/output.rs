//! Standard output, buffered.

use std::io::{self, IsTerminal, Stdout, Write};

use anstream::{AutoStream, ColorChoice};
use bachet::Nat;
use bachet_pages::text::TextPage;
use serde::Serialize;
use terminal_size::{Width, terminal_size};

use super::digits;
use super::work::Work;

/// The buffer's size, which is the capacity of a pipe on Linux.
const BUFFER: usize = 64 << 10;
/// The width of prose when the output is not a terminal.
const PLAIN_WIDTH: usize = 80;
/// Shorter lines cannot hold a figure.
const LEAST_WIDTH: usize = 40;
/// Longer lines are hard to read.
const MOST_WIDTH: usize = 100;

pub(crate) struct Output {
    stream: AutoStream<Stdout>,
    coloured: bool,
    /// The bytes not yet written, with room for one more number past `BUFFER`.
    buffer: Box<[u8; BUFFER + digits::ROOM]>,
    length: usize,
    work: Work,
}

impl Output {
    pub(crate) fn new(work: Work) -> Self {
        let coloured = AutoStream::choice(&io::stdout()) != ColorChoice::Never;
        // Colour is stripped in `text`, so that listings need not pass through a filter.
        let choice = if coloured { ColorChoice::Always } else { ColorChoice::AlwaysAnsi };
        let stream = AutoStream::new(io::stdout(), choice);
        let buffer = Box::new([0; BUFFER + digits::ROOM]);
        Self { stream, coloured, buffer, length: 0, work }
    }

    /// Marks the end of an answer. The next question starts a new clock.
    pub(crate) fn end_answer(&self) {
        self.work.end_question(&self.buffer[..self.length]);
    }

    /// Whether the output goes straight into a file.
    #[cfg(unix)]
    pub(crate) fn is_file(&self) -> bool {
        let handle = std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned();
        handle
            .and_then(|handle| std::fs::File::from(handle).metadata())
            .is_ok_and(|file| file.is_file())
    }

    /// Whether the output goes straight into a file. On Windows, metadata cannot tell a file from a pipe.
    #[cfg(windows)]
    pub(crate) fn is_file(&self) -> bool {
        winapi_util::file::typ(winapi_util::HandleRef::stdout()).is_ok_and(|kind| kind.is_disk())
    }

    /// The width at which to wrap prose.
    pub(crate) fn width(&self) -> usize {
        if io::stdout().is_terminal()
            && let Some((Width(columns), _)) = terminal_size()
        {
            return usize::from(columns).saturating_sub(1).clamp(LEAST_WIDTH, MOST_WIDTH);
        }
        PLAIN_WIDTH
    }

    /// Prints text that may have colour in it.
    pub(crate) fn text(&mut self, text: &str) -> io::Result<()> {
        if self.coloured {
            return self.write_all(text.as_bytes());
        }
        anstream::adapter::strip_str(text).try_for_each(|part| self.write_all(part.as_bytes()))
    }

    /// Prints a page of text, wrapped to this output's width.
    pub(crate) fn page(&mut self, write: impl FnOnce(&mut TextPage)) -> io::Result<()> {
        let mut page = TextPage::new(self.width());
        write(&mut page);
        self.text(&page.text())
    }

    /// Prints an object as one line of JSON.
    pub(crate) fn json(&mut self, object: &impl Serialize) -> io::Result<()> {
        serde_json::to_writer(&mut *self, object)?;
        self.write_all(b"\n")
    }

    /// Prints a number and the one byte that follows it.
    #[inline(always)]
    pub(crate) fn number(&mut self, number: &Nat, end: u8) -> io::Result<()> {
        let (Some(word), Some(room)) =
            (number.to_u64(), self.buffer[self.length..].first_chunk_mut())
        else {
            return self.long_number(number.clone(), end);
        };
        let length = digits::write(word, room);
        room[length] = end;
        self.length += length + 1;
        if self.length >= BUFFER { self.flush() } else { Ok(()) }
    }

    #[cold]
    fn long_number(&mut self, number: Nat, end: u8) -> io::Result<()> {
        write!(self, "{number}{}", char::from(end))
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let taken = bytes.len().min(BUFFER - self.length);
        self.buffer[self.length..][..taken].copy_from_slice(&bytes[..taken]);
        self.length += taken;
        if self.length == BUFFER {
            self.flush()?;
        }
        Ok(taken)
    }

    fn flush(&mut self) -> io::Result<()> {
        let length = std::mem::take(&mut self.length);
        let bytes = &self.buffer[..length];
        if bytes.is_empty() {
            return Ok(());
        }
        self.work.off_the_clock(|| self.stream.write_all(bytes).and_then(|()| self.stream.flush()))
    }
}
