//! Files that are large enough to be checked where they lie.

use std::io::Read;
use std::process::Stdio;

use crate::common::{command, tenure_on};
use crate::{FAULTY, Folder, assert_refused};

const FUNCTIONS: usize = 1000;

/// More than a megabyte, with a double free in each function.
fn large() -> String {
    let comment = format!("// {}\n", "é".repeat(600));
    let copy = |number| FAULTY.replacen('@', &format!("@f{number}_"), 1) + &comment;
    (0..FUNCTIONS).map(copy).collect()
}

#[test]
fn a_large_file_gives_what_its_stream_gives() {
    let text = large();
    let banner = "// -----// IR Dump After Last (last) //----- //\n";
    let variants = [
        text.clone().into_bytes(),
        text.replace('\n', "\r\n").into(),
        text.replace('\n', "\r").into(),
        format!("\u{feff}{text}").into(),
        format!("{text}// -----\n").into(),
        format!("{banner}{text}").into(),
        format!("{text}{banner}{text}").into(),
        [text.as_bytes(), b"// caf\xe9\n"].concat(),
    ];
    for (number, bytes) in variants.iter().enumerate() {
        let named =
            Folder::with(&[("in.mlir", bytes)]).run(&["check", "--format", "json", "in.mlir"]);
        let piped = tenure_on(bytes, &["check", "--format", "json", "-"]);
        assert_eq!(named.json().len(), FUNCTIONS, "{number}: {}", named.stderr);
        assert!(
            named.stdout.replace("in.mlir", "<stdin>") == piped.stdout,
            "{number}"
        );
        assert_eq!((named.status, named.stderr), (piped.status, piped.stderr));
    }
}

#[test]
fn a_large_blank_file_is_refused() {
    let folder = Folder::with(&[("in.mlir", " \n".repeat(1 << 20))]);
    assert_refused(&folder.run(&["check", "in.mlir"]), "empty");
}

/// The errors of a check whose file is changed once it has started to print. Its exit status must be 2.
#[cfg(target_os = "linux")]
fn errors_after(change: impl FnOnce(&std::path::Path)) -> String {
    let folder = Folder::with(&[("in.mlir", large())]);
    let mut check = command(&["check", "in.mlir"]);
    check.current_dir(folder.0.path()).stderr(Stdio::piped());
    let mut child = check.stdout(Stdio::piped()).spawn().unwrap();
    // The findings do not fit in the pipe, so most are still to be shown.
    child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    change(&folder.0.path().join("in.mlir"));
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    String::from_utf8_lossy(&output.stderr).into()
}

#[test]
#[cfg(target_os = "linux")]
fn a_file_that_is_cut_short_during_its_check_is_a_clear_error() {
    let errors = errors_after(|path| std::fs::write(path, "").unwrap());
    assert!(errors.contains("cut short while it was checked"));
}

#[test]
#[cfg(target_os = "linux")]
fn a_file_that_is_written_anew_during_its_check_is_a_clear_error() {
    use std::io::Write;

    let errors = errors_after(|path| {
        let mut file = std::fs::File::options().write(true).open(path).unwrap();
        let other = large().replace("@f", "@g");
        file.write_all(other.as_bytes()).unwrap();
    });
    assert!(errors.contains("changed while it was checked"), "{errors}");
}
