//! Ending with a clear error when the system has no more memory to give.

use std::alloc::{GlobalAlloc, Layout};
use std::io::Write;

const NO_MEMORY: &str = "error: out of memory, so the results are incomplete; \
    raise the limit of this process (`ulimit -v`), use fewer threads (RAYON_NUM_THREADS=1), or split the input\n";

const NO_THREAD: &str = "error: out of memory or of processes, so no thread could start and the results are \
    incomplete; raise the limits of this process (`ulimit -v`, `ulimit -u`), \
    or use fewer threads (RAYON_NUM_THREADS=1)\n";

/// Allocates nothing. The lock is kept, so that other threads which fail at the same time stay silent.
#[cold]
fn exit_with(message: &str) -> ! {
    let mut errors = std::io::stderr().lock();
    let _ = errors.write_all(message.as_bytes());
    std::process::exit(2)
}

/// An allocator whose failure ends the process with status 2. Stable Rust has no hook for that, and would abort.
pub struct OrExit<A>(pub A);

#[inline(always)]
fn or_exit(block: *mut u8) -> *mut u8 {
    if block.is_null() {
        exit_with(NO_MEMORY);
    }
    block
}

// SAFETY: each call goes to `A` as it came, its result is given back unchanged, and nothing unwinds.
#[allow(unsafe_code, reason = "an allocator can be wrapped in no other way")]
unsafe impl<A: GlobalAlloc> GlobalAlloc for OrExit<A> {
    #[inline]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        or_exit(unsafe { self.0.alloc(layout) })
    }

    #[inline]
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        or_exit(unsafe { self.0.alloc_zeroed(layout) })
    }

    #[inline]
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, new_size: usize) -> *mut u8 {
        or_exit(unsafe { self.0.realloc(block, layout, new_size) })
    }

    #[inline]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe { self.0.dealloc(block, layout) }
    }
}

/// A thread's stack does not come from the allocator. Rayon and `std` panic when they cannot have one.
pub fn exit_when_no_thread_starts() {
    const SIGNS: [&str; 3] = [
        "ThreadPoolBuildError",
        "failed to spawn thread",
        "alternative stack",
    ];
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let message = panic.payload_as_str().unwrap_or_default();
        match SIGNS.iter().any(|sign| message.contains(sign)) {
            true => exit_with(NO_THREAD),
            false => usual(panic),
        }
    }));
}
