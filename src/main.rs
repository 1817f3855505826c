//! The `tenure` command.

mod cli;
#[cfg_attr(
    feature = "python",
    allow(dead_code, reason = "the library has the allocator then")
)]
mod exhaustion;

// Many small arenas and tables come and go.
// Huge pages are off, since on a virtual machine they can cost more than the check.
#[cfg(not(feature = "python"))]
#[global_allocator]
static ALLOCATOR: exhaustion::OrExit<mimalloc::MiMalloc> = exhaustion::OrExit(mimalloc::MiMalloc);

fn main() -> std::process::ExitCode {
    exhaustion::exit_when_no_thread_starts();
    cli::run(std::env::args_os()).into()
}
