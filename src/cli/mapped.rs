//! Checking a large file where it lies. A copy would take a tenth of the time of a check, and most of its memory.

#![allow(unsafe_code, reason = "no file can be mapped without it")]

use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;
use std::sync::OnceLock;
use std::time::SystemTime;

use memmap2::{Mmap, UncheckedAdvice};
use tenure::Input;
use tenure::ir::Source;

/// A smaller file costs less to copy.
const SMALLEST: u64 = 1 << 20;

pub const CHANGED: &str = "the file was changed while it was checked, so the results may be wrong";

/// It stays until the process ends.
static MAP: OnceLock<Mapped> = OnceLock::new();

struct Mapped {
    bytes: Mmap,
    file: File,
    modified: SystemTime,
}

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

/// Whether the file that is checked in place has been written to, so that the check may have seen parts of two texts.
pub fn has_changed() -> bool {
    (MAP.get()).is_some_and(|map| modified(&map.file).is_some_and(|now| now != map.modified))
}

fn modified(file: &File) -> Option<SystemTime> {
    file.metadata().ok()?.modified().ok()
}

fn map(path: &Path) -> Option<&'static [u8]> {
    let file = File::open(path).ok()?;
    let modified = modified(&file)?;
    // SAFETY: nobody may write to the file during the check, as with the input of any compiler that maps it.
    // If somebody does, a read of what is gone ends the process, and `has_changed` shows the rest.
    let bytes = unsafe { Mmap::map(&file) }.ok()?;
    let mapped = Mapped {
        bytes,
        file,
        modified,
    };
    MAP.set(mapped).ok()?;
    let handler = on_lost_page as *const () as libc::sighandler_t;
    // SAFETY: the handler makes only calls that are allowed in one.
    unsafe { libc::signal(libc::SIGBUS, handler) };
    explain_panics();
    Some(&MAP.get()?.bytes)
}

/// Offsets that were right for the old text may cut a character of the new one.
fn explain_panics() {
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        if has_changed() {
            // The lock keeps other threads from saying it too.
            let mut errors = std::io::stderr().lock();
            let _ = writeln!(errors, "error: {CHANGED}");
            std::process::exit(2);
        }
        report(panic);
    }));
}

fn release() {
    // SAFETY: the map is shared and never written, so each page comes back from the file as it was.
    let advise = |map: &Mapped| unsafe { map.bytes.unchecked_advise(UncheckedAdvice::DontNeed) };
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
