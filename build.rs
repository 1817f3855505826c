//! Embeds every file under `rules/`, so that a new check or op table needs no Rust.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn collect(folder: &Path, files: &mut Vec<PathBuf>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            collect(&path, files)?;
        } else if path
            .extension()
            .is_some_and(|end| end == "dl" || end == "toml")
        {
            files.push(path);
        }
    }
    Ok(())
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=rules");
    let mut files = Vec::new();
    collect(Path::new("rules"), &mut files)?;
    // A folder's own files come before those of its subfolders.
    files.sort_by_key(|path| (path.components().count(), path.clone()));
    let mut list = String::from("&[\n");
    for path in files {
        let path = path.to_string_lossy().replace('\\', "/");
        list += &format!(
            "({path:?}, include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/\", {path:?}))),\n"
        );
    }
    Ok(fs::write(
        Path::new(&env::var("OUT_DIR")?).join("embedded.rs"),
        list + "]",
    )?)
}
