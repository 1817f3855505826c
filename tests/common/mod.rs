//! Running the command, and comparing what it prints with a snapshot.
// Each test program uses its own share of these.
#![allow(dead_code)]

use std::fmt;
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

/// What a run of the command gave.
#[derive(Debug, PartialEq, Eq)]
pub struct Run {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().expect("the command starts");
        Self {
            status: output.status.code().expect("no signal ends the command"),
            stdout: String::from_utf8(output.stdout).expect("the output is UTF-8"),
            stderr: String::from_utf8(output.stderr).expect("the errors are UTF-8"),
        }
    }

    /// The objects that `--format json` printed.
    pub fn json(&self) -> Vec<serde_json::Value> {
        let parse = |line| serde_json::from_str(line).expect("each line is JSON");
        self.stdout.lines().map(parse).collect()
    }
}

impl fmt::Display for Run {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}{}exit status {}",
            self.stdout, self.stderr, self.status
        )
    }
}

/// The command, in the project's root, with nothing in its environment that changes its output.
/// `TENURE_UNDER_TEST` names another build of it.
pub fn command(arguments: &[&str]) -> Command {
    let binary = std::env::var_os("TENURE_UNDER_TEST");
    let mut command = Command::new(binary.unwrap_or(env!("CARGO_BIN_EXE_tenure").into()));
    command
        .args(arguments)
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .env_remove("CLICOLOR_FORCE")
        .env_remove("NO_COLOR");
    command
}

/// Runs the command in the project's root.
pub fn tenure(arguments: &[&str]) -> Run {
    Run::of(&mut command(arguments))
}

/// Runs the command with `input` as its standard input.
pub fn tenure_on(input: impl AsRef<[u8]>, arguments: &[&str]) -> Run {
    let mut file = tempfile::tempfile().expect("a temporary file can be made");
    file.write_all(input.as_ref()).expect("it can be written");
    file.rewind().expect("it can be read again");
    Run::of(command(arguments).stdin(file))
}

/// Compares `text` with `snapshots/NAME.snap`, where the name is such as `sil/liveness-linear`.
pub fn snapshot(name: &str, text: impl fmt::Display) {
    let (folder, name) = name.rsplit_once('/').unwrap_or(("", name));
    let snapshots = Path::new(env!("CARGO_MANIFEST_DIR")).join("snapshots");
    insta::with_settings!({
        snapshot_path => snapshots.join(folder),
        prepend_module_to_snapshot => false,
        omit_expression => true,
    }, {
        insta::assert_snapshot!(name, text.to_string());
    });
}

/// The inputs in a folder of `tests/cases`, and below it.
pub fn cases(folder: &str) -> Vec<PathBuf> {
    const EXTENSIONS: [&str; 5] = ["mlir", "fir", "sil", "vplan", "log"];
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases");
    let entries = ignore::WalkBuilder::new(root.join(folder))
        .standard_filters(false)
        .build();
    let is_input = |path: &PathBuf| {
        let extension = path.extension().and_then(|it| it.to_str());
        extension.is_some_and(|it| EXTENSIONS.contains(&it))
    };
    let paths = entries.map(|entry| entry.unwrap().into_path());
    paths.filter(is_input).collect()
}
