//! Compiles and embeds each language's rules and op tables, so that a new check or table needs no
//! Rust, a mistake in one fails the build, and no run has to compile them.

#![allow(
    dead_code,
    unused_imports,
    reason = "only a part of each module is needed here"
)]

#[path = "src/datalog/mod.rs"]
mod datalog;
#[path = "src/ir/mod.rs"]
mod ir;
#[path = "src/tables/mod.rs"]
mod tables;

#[path = "src/solve"]
mod solve {
    mod annotations;
    mod kind;
    mod relations;
    mod template;

    /// What the annotations of `program` ask for, as bytes.
    pub fn annotated(program: &crate::Program) -> crate::Outcome<Vec<u8>> {
        Ok(postcard::to_extend(
            &annotations::Annotated::of(program)?,
            Vec::new(),
        )?)
    }
}

/// Nothing is built in yet.
mod embedded {
    pub struct Table {
        pub name: &'static str,
        pub image: &'static [u8],
    }

    pub static TABLES: &[Table] = &[];
}

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use datalog::{Options, Program, RuleSource};
use ir::Language;
use tables::Table;

type Outcome<T> = Result<T, Box<dyn std::error::Error>>;

/// The entries of a folder, by name, with `/` in their paths.
fn entries(folder: &str) -> io::Result<Vec<String>> {
    let path = |entry: fs::DirEntry| format!("{folder}/{}", entry.file_name().display());
    let paths = fs::read_dir(folder)?.map(|entry| entry.map(path));
    let mut paths: Vec<_> = paths.collect::<Result<_, _>>()?;
    paths.sort();
    Ok(paths)
}

fn table_files(folder: &str, found: &mut Vec<String>) -> io::Result<()> {
    for path in entries(folder)? {
        if Path::new(&path).is_dir() {
            table_files(&path, found)?;
        } else if path.ends_with(".toml") {
            found.push(path);
        }
    }
    Ok(())
}

/// The files directly in `rules/`, and then those of each pack.
fn rule_files(packs: &str) -> io::Result<Vec<String>> {
    let mut files = entries("rules")?;
    for pack in packs.lines() {
        files.extend(entries(&format!("rules/{pack}"))?);
    }
    files.retain(|path| path.ends_with(".dl"));
    Ok(files)
}

fn compile(files: &[String]) -> Outcome<Program> {
    let mut sources = Vec::new();
    for name in files.iter().cloned() {
        let text = fs::read_to_string(&name)?.into();
        sources.push(RuleSource { name, text });
    }
    Ok(Program::compile(sources, Options::default())?)
}

/// Checks that each effect of a table fits an input relation.
fn validate(table: &Table, program: &Program) -> Outcome<()> {
    for effect in table.effects() {
        let name = effect.relation.as_str();
        let fits = match program.relation(name) {
            Some(relation) => effect.check(program.declaration(relation)),
            None => Err(format!("the rules declare no relation `{name}`")),
        };
        fits.map_err(|message| table.error_at(effect, message))?;
    }
    Ok(())
}

/// The names of embedded files, in one string. Each start reads them all, which between the files would take a page
/// fault for each.
#[derive(Default)]
struct Names(String);

impl Names {
    /// Gives the code for a name.
    fn add(&mut self, name: &str) -> String {
        self.0.push_str(name);
        format!("name({}, {})", self.0.len() - name.len(), name.len())
    }
}

/// The code of an `embedded::Files`.
fn listed(files: &[String], names: &mut Names) -> String {
    let file = |path: &String| {
        let name = names.add(path);
        format!("({name}, include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/\", {path:?}))),\n")
    };
    format!("&[{}]", files.iter().map(file).collect::<String>())
}

/// Writes `bytes` to a file in `out`, and gives the code that includes them.
fn stored(out: &Path, name: &str, bytes: &[u8]) -> io::Result<String> {
    let file = name.replace('/', ".");
    fs::write(out.join(&file), bytes)?;
    Ok(format!(
        "include_bytes!(concat!(env!(\"OUT_DIR\"), \"/{file}\"))"
    ))
}

fn embed() -> Outcome<()> {
    println!("cargo::rerun-if-changed=rules");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let (mut paths, mut tables, mut names) = (Vec::new(), Vec::new(), Names::default());
    table_files("rules/tables", &mut paths)?;
    let mut code = String::from("pub(crate) static TABLES: &[Table] = &[\n");
    for path in &paths {
        let table = Table::parse(path, &fs::read_to_string(path)?)?;
        let name = path
            .trim_start_matches("rules/tables/")
            .trim_end_matches(".toml");
        let image = stored(&out, name, &table.to_image()?)?;
        let name = names.add(name);
        writeln!(code, "Table {{ name: {name}, image: {image} }},")?;
        tables.push(table);
    }
    code.push_str("];\n");
    for language in Language::ALL {
        let name = language.name();
        let packs = format!("src/lang/{name}/rule_packs.txt");
        println!("cargo::rerun-if-changed={packs}");
        let files = rule_files(&fs::read_to_string(packs)?)?;
        let program = compile(&files)?;
        for table in tables.iter().filter(|table| table.language == language) {
            validate(table, &program)?;
        }
        let image = program.to_image().ok_or("the rules cannot be stored")?;
        let image = stored(&out, &format!("{name}.rules"), &image)?;
        let annotated = stored(
            &out,
            &format!("{name}.annotated"),
            &solve::annotated(&program)?,
        )?;
        let (name, files) = (name.to_uppercase(), listed(&files, &mut names));
        writeln!(
            code,
            "pub(crate) static {name}: Rules = Rules {{ files: {files}, image: {image}, annotated: {annotated} }};"
        )?;
    }
    writeln!(code, "static NAMES: &str = {:?};", names.0)?;
    Ok(fs::write(out.join("embedded.rs"), code)?)
}

/// Loading `libgcc_s` takes a twentieth of a small check. GCC has the same as an archive, which a static link uses anyway.
fn link_unwinder() {
    let has = |key: &str, part: &str| env::var(key).is_ok_and(|value| value.contains(part));
    if has("TARGET", "-linux-gnu") && !has("CARGO_CFG_TARGET_FEATURE", "crt-static") {
        println!(
            "cargo::rustc-link-arg-bins=-Wl,--whole-archive,-l:libgcc_eh.a,--no-whole-archive"
        );
    }
}

fn main() {
    link_unwinder();
    if let Err(error) = embed() {
        eprintln!("{error}");
        std::process::exit(1);
    }
}
