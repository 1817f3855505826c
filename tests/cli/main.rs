//! The `check`, `graph` and `memory` commands, as a user runs them.
#![cfg(feature = "cli")]

mod baselines;
#[path = "../common/mod.rs"]
mod common;
mod config;
mod coverage;
mod exhaustion;
mod files;
mod formats;
mod graph;
mod large_files;
mod logs;
mod memory;
mod rule_language;
mod verify;

use common::Run;

/// A double free on line 4.
const FAULTY: &str = "func.func @f() {
  %a = memref.alloc() : memref<f32>
  memref.dealloc %a : memref<f32>
  memref.dealloc %a : memref<f32>
  return
}
";

/// A leak on line 2.
const LEAKY: &str = "func.func @g() {
  %a = memref.alloc() : memref<f32>
  return
}
";

/// A scratch folder that the command runs in.
struct Folder(tempfile::TempDir);

impl Folder {
    fn with<T: AsRef<[u8]>>(files: &[(&str, T)]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        for (name, contents) in files {
            let path = folder.path().join(name);
            std::fs::create_dir_all(path.parent().unwrap()).unwrap();
            std::fs::write(path, contents).unwrap();
        }
        Self(folder)
    }

    fn run(&self, arguments: &[&str]) -> Run {
        Run::of(common::command(arguments).current_dir(self.0.path()))
    }

    fn check(&self, arguments: &[&str]) -> Run {
        self.run(&[&["check", "--format", "json"], arguments].concat())
    }
}

/// Each finding as `file:line:column rule`.
fn places(run: &Run) -> Vec<String> {
    let place = |finding: &serde_json::Value| {
        let text = |key: &str| finding[key].as_str().unwrap();
        format!(
            "{}:{}:{} {}",
            text("file"),
            finding["line"],
            finding["column"],
            text("rule")
        )
    };
    run.json().iter().map(place).collect()
}

#[track_caller]
fn assert_refused(run: &Run, words: &str) {
    assert!(run.status == 2 && run.stderr.contains(words), "{run}");
}
