//! Checking a large file where it lies. A copy would take a tenth of the time of a check, and most of its memory.

#![allow(unsafe_code, reason = "no file can be mapped without it")]

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::sync::OnceLock;

use memmap2::{Mmap, UncheckedAdvice};
use tenure::Input;
use tenure::ir::Source;

/// A smaller file costs less to copy.
const SMALLEST: u64 = 1 << 20;

/// It stays until the process ends.
static MAP: OnceLock<Mmap> = OnceLock::new();

/// The input with the bytes of its file, if that is large. It works once in a process.
pub fn in_place<R: Read>(input: Input<R>, path: &Path, size: u64) -> Input<R> {
    let is_worth_it = (SMALLEST..=Source::MAX_LEN as u64).contains(&size);
    // The reader takes off a byte order mark, and notices a file that is blank.
    let is_plain = |it: &&[u8]| (it.trim_ascii_start().first()).is_some_and(u8::is_ascii);
    match is_worth_it.then(|| map(path)).flatten().filter(is_plain) {
        Some(bytes) => input.in_place(bytes, release),
        None => input,
    }
}

fn map(path: &Path) -> Option<&'static [u8]> {
    let file = File::open(path).ok()?;
    // SAFETY: nobody may write to the file during the check, as with the input of any compiler that maps it.
    // A tool that writes it anew cuts it short first, and a read of what is gone ends the process.
    MAP.set(unsafe { Mmap::map(&file) }.ok()?).ok()?;
    let handler = on_lost_page as *const () as libc::sighandler_t;
    // SAFETY: the handler makes only calls that are allowed in one.
    unsafe { libc::signal(libc::SIGBUS, handler) };
    Some(MAP.get()?)
}

fn release() {
    // SAFETY: the map is shared and never written, so each page comes back from the file as it was.
    let advise = |map: &Mmap| unsafe { map.unchecked_advise(UncheckedAdvice::DontNeed) };
    // It only saves memory.
    let _ = MAP.get().map(advise);
}

extern "C" fn on_lost_page(_: libc::c_int) {
    const MESSAGE: &str =
        "error: the file was cut short while it was checked, so the results are incomplete\n";
    // SAFETY: both are safe in a signal handler, and the message is as long as is said.
    unsafe {
        libc::write(libc::STDERR_FILENO, MESSAGE.as_ptr().cast(), MESSAGE.len());
        libc::_exit(2)
    }
}
