//! Files that are large enough to be checked where they lie.

use crate::common::tenure_on;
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

#[cfg(target_os = "linux")]
mod changed_during_the_check {
    use std::fs::File;
    use std::io::{Read, Write};
    use std::process::{Child, Stdio};
    use std::time::{Duration, SystemTime};

    use super::large;
    use crate::common::command;
    use crate::{FAULTY, Folder};

    /// Starts a check, and gives its file open for writing.
    fn start(folder: &Folder, output: Stdio) -> (Child, File) {
        let path = folder.0.path().join("in.mlir");
        let file = File::options().write(true).open(path).unwrap();
        // A clock that ticks slowly could give the next write the same time.
        file.set_modified(SystemTime::UNIX_EPOCH).unwrap();
        let mut check = command(&["check", "in.mlir"]);
        check.current_dir(folder.0.path()).stderr(Stdio::piped());
        (check.stdout(output).spawn().unwrap(), file)
    }

    /// The errors of a check whose file is changed once it has started to print. Its exit status must be 2.
    fn errors_after(change: impl FnOnce(File)) -> String {
        let folder = Folder::with(&[("in.mlir", large())]);
        let (mut child, file) = start(&folder, Stdio::piped());
        // The findings do not fit in the pipe, so most are still to be shown.
        child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
        change(file);
        let output = child.wait_with_output().unwrap();
        assert_eq!(output.status.code(), Some(2));
        String::from_utf8_lossy(&output.stderr).into()
    }

    #[test]
    fn a_file_that_is_cut_short_is_a_clear_error() {
        let errors = errors_after(|file| file.set_len(0).unwrap());
        assert!(errors.contains("cut short while it was checked"));
    }

    #[test]
    fn a_file_that_is_written_anew_is_a_clear_error() {
        let other = large().replace("@f", "@g");
        let errors = errors_after(|mut file| file.write_all(other.as_bytes()).unwrap());
        assert!(errors.contains("changed while it was checked"), "{errors}");
    }

    /// Offsets into the old text cut characters of the new one. Each round writes later, until the check ends first.
    #[test]
    fn no_moment_of_writing_causes_a_panic() {
        let copy = |number| FAULTY.replacen('@', &format!("@f{number}_"), 1);
        let text: String = (0..(2 << 20) / FAULTY.len()).map(copy).collect();
        let other = "€".repeat(text.len() / 3);
        for round in 3.. {
            let folder = Folder::with(&[("in.mlir", &text)]);
            let (mut child, mut file) = start(&folder, Stdio::null());
            std::thread::sleep(Duration::from_millis(1 << round));
            let has_ended = child.try_wait().unwrap().is_some();
            file.write_all(other.as_bytes()).unwrap();
            let output = child.wait_with_output().unwrap();
            assert!(matches!(output.status.code(), Some(1 | 2)), "{output:?}");
            if has_ended {
                break;
            }
        }
    }
}
