//! The signals that ask the process to end: Ctrl-C, SIGTERM and SIGHUP. On Windows, Ctrl-Break counts as Ctrl-C.
//!
//! They end it at once, unless work has deferred them so as to stop by itself, save, and say how far it got.

use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, LazyLock};

use signal_hook::consts::SIGINT;
#[cfg(unix)]
use signal_hook::flag;

/// A process that a signal ends has this status, plus the signal's number.
const SIGNAL_STATUS: i32 = 128;

#[derive(Default)]
struct Flags {
    /// The number of the last signal, or 0.
    caught: Arc<AtomicUsize>,
    /// Whether Ctrl-C ends the process at once. Ctrl-C sets it, so that a second one always does.
    interrupt_is_abrupt: Arc<AtomicBool>,
    /// Whether SIGTERM and SIGHUP end it at once. These often come twice, as from `timeout` or a terminal that closes.
    termination_is_abrupt: Arc<AtomicBool>,
}

static FLAGS: LazyLock<Flags> = LazyLock::new(Flags::default);

#[cfg(unix)]
pub(crate) fn catch_interrupt() {
    stop_deferring();
    catch(SIGINT, &FLAGS.interrupt_is_abrupt);
    let _ = flag::register(SIGINT, FLAGS.interrupt_is_abrupt.clone());
}

/// Asks the console itself. The C library's `signal` differs between Windows runtimes, and crashes under Wine.
#[cfg(windows)]
pub(crate) fn catch_interrupt() {
    stop_deferring();
    let _ = ctrlc::set_handler(|| {
        if FLAGS.interrupt_is_abrupt.swap(true, SeqCst) {
            std::process::exit(SIGNAL_STATUS + SIGINT);
        }
        FLAGS.caught.store(SIGINT as usize, SeqCst);
    });
}

#[cfg(unix)]
pub(crate) fn catch_termination() {
    catch(signal_hook::consts::SIGTERM, &FLAGS.termination_is_abrupt);
    if !is_under_nohup() {
        catch(signal_hook::consts::SIGHUP, &FLAGS.termination_is_abrupt);
    }
}

/// Windows sends no signal before it ends a process.
#[cfg(windows)]
pub(crate) fn catch_termination() {}

/// Has a signal end the process if `is_abrupt` is set, and otherwise only be noted.
/// If this fails, the signal keeps its default effect, which also stops the work.
#[cfg(unix)]
fn catch(signal: i32, is_abrupt: &Arc<AtomicBool>) {
    let _ = flag::register_conditional_shutdown(signal, SIGNAL_STATUS + signal, is_abrupt.clone());
    let _ = flag::register_usize(signal, FLAGS.caught.clone(), signal as usize);
}

/// Whether SIGHUP is ignored. Safe code can ask only Linux. Elsewhere the sign is that standard error is not
/// a terminal, which `nohup` sees to.
#[cfg(unix)]
fn is_under_nohup() -> bool {
    use std::io::IsTerminal;

    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    match ignored.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok()) {
        Some(mask) => mask >> (signal_hook::consts::SIGHUP - 1) & 1 == 1,
        None => !std::io::stderr().is_terminal(),
    }
}

/// Has signals only be noted from now on, so that the work can stop by itself.
pub(super) fn defer() {
    set_abrupt(false);
}

pub(super) fn stop_deferring() {
    set_abrupt(true);
}

fn set_abrupt(is_abrupt: bool) {
    FLAGS.interrupt_is_abrupt.store(is_abrupt, SeqCst);
    FLAGS.termination_is_abrupt.store(is_abrupt, SeqCst);
}

pub(super) fn is_caught() -> bool {
    FLAGS.caught.load(SeqCst) != 0
}

/// The status of an interrupted run. At a prompt, Ctrl-C is a key and not a signal.
pub(crate) fn exit_status() -> u8 {
    let signal = match FLAGS.caught.load(SeqCst) {
        0 => SIGINT,
        caught => caught as i32,
    };
    (SIGNAL_STATUS + signal) as u8
}
