//! The `tenure` command.

mod cli;

// With the system's allocator, half of the time to read a large file goes on page faults.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    cli::main()
}
