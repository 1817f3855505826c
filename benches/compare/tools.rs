//! The programs of LLVM that the harness runs.

use std::path::{Path, PathBuf};
use std::process::Command;

pub struct Tool {
    program: PathBuf,
    version: String,
}

/// Each is `None` if it is not installed.
pub struct Tools {
    pub mlir_opt: Option<Tool>,
    pub fir_opt: Option<Tool>,
    pub flang: Option<Tool>,
}

impl Tools {
    /// Looks for each tool, and prints what it finds.
    pub fn find() -> Self {
        let find = |name, package| {
            let tool = Tool::find(name);
            match &tool {
                Some(Tool { program, version }) => {
                    println!("{name}: {} ({version})", program.display())
                }
                None => println!("{name}: missing. Install Debian's {package}, or put it on PATH."),
            }
            tool
        };
        Self {
            mlir_opt: find("mlir-opt", "mlir-22-tools"),
            fir_opt: find("fir-opt", "flang-22"),
            flang: find("flang", "flang-22"),
        }
    }
}

impl Tool {
    /// From LLVM 22's own folder, or else from `PATH`.
    fn find(name: &str) -> Option<Self> {
        let folder = answer(Path::new("llvm-config-22"), "--bindir");
        let in_folder = folder.map(|folder| Path::new(folder.trim()).join(name));
        let on_path = [format!("{name}-22").into(), name.into()];
        in_folder.into_iter().chain(on_path).find_map(|program| {
            let lines = answer(&program, "--version")?;
            let version = lines.lines().find(|line| line.contains("version"))?;
            let version = version.trim().to_owned();
            Some(Self { program, version })
        })
    }

    pub fn command(&self) -> Command {
        Command::new(&self.program)
    }
}

fn answer(program: &Path, question: &str) -> Option<String> {
    let output = Command::new(program).arg(question).output().ok()?;
    let printed = String::from_utf8(output.stdout).ok();
    printed.filter(|_| output.status.success())
}
