//! `tenure tags`

use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;

use serde_json::json;
use tenure::Checker;
use tenure::ir::Language;
use tenure::report::printable;
use tenure::tbaa::Tags;

use super::options::{Reading, Selection};
use super::query::Format;
use super::{Console, Failure, Options};

#[derive(clap::Args)]
pub struct Args {
    /// Print the input with the derived tags added
    #[arg(long, conflicts_with = "format")]
    attach: bool,
    #[command(flatten)]
    input: TagInput,
}

// What `tags` and `alias` have in common.
#[derive(clap::Args)]
pub struct TagInput {
    /// FIR or the LLVM dialect, or `-`
    pub file: PathBuf,
    /// Derive tags in one tree for all functions. They then tell only descriptors from data
    #[arg(long)]
    unified_tree: bool,
    /// Tag each LLVM-dialect access to a field of a Fortran descriptor with its rank and offset
    #[arg(long)]
    descriptor_fields: bool,
    /// How to print the answer
    #[arg(long, default_value = "text")]
    pub format: Format,
    #[command(flatten)]
    options: Options,
}

impl TagInput {
    pub fn checker(&self) -> Result<&'static Checker, Failure> {
        let config = self.options.config_for(&self.file);
        let mut builder = self
            .options
            .builder(config.as_deref(), &Selection::default())?;
        for (is_on, setting) in [
            (self.unified_tree, "unified-tree"),
            (self.descriptor_fields, "descriptor-fields"),
        ] {
            if is_on {
                builder = builder.setting(setting);
            }
        }
        self.options.build(builder)
    }

    /// The tags of each module of the file.
    pub fn tags<'m>(
        &self,
        checker: &'m Checker,
        reading: Reading,
        console: &mut Console,
    ) -> Result<Vec<Tags<'m>>, Failure> {
        let chunks = self.options.chunks(checker, &self.file, reading, console)?;
        let tags = chunks
            .leak()
            .iter()
            .flatten()
            .map(|module| match module.language() {
                Language::Mlir => Ok(checker.analyse(module)?.tags()?),
                _ => Err(Failure::file(&self.file, "only MLIR has alias tags")),
            });
        tags.collect()
    }
}

pub fn run(args: Args, console: &mut Console) -> Result<(), Failure> {
    let checker = args.input.checker()?;
    // What is read around is blanked, and would be missing from the text that is printed.
    let reading = if args.attach {
        Reading::Whole
    } else {
        Reading::Lenient
    };
    let modules = args.input.tags(checker, reading, console)?;
    if args.attach {
        // The chunks of a file share a source, and each dump of a log has its own.
        let are_together =
            |one: &Tags, next: &Tags| Arc::ptr_eq(one.module.source(), next.module.source());
        for own in modules.chunk_by(are_together) {
            let text = Tags::attach(own[0].module.source(), own);
            console.write_all(with_escapes(&text).as_bytes())?;
        }
        return Ok(());
    }
    for tags in &modules {
        print(tags, args.input.format, console)?;
    }
    let accesses = || modules.iter().flat_map(|tags| &tags.accesses);
    let derived = accesses().filter(|access| access.is_derived).count();
    let untagged = accesses().filter(|access| access.tag.is_none()).count();
    let written = accesses().count() - derived - untagged;
    console.remark(&format!(
        "accesses: {written} with a written tag, {derived} with a derived one, {untagged} with none"
    ));
    Ok(())
}

/// MLIR with its control characters escaped. They can only be in strings and comments, so it means the same.
fn with_escapes(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for c in text.chars() {
        if !c.is_control() || "\n\r\t".contains(c) {
            escaped.push(c);
        } else {
            escaped.extend(c.to_string().bytes().map(|byte| format!("\\{byte:02X}")));
        }
    }
    escaped
}

fn print(tags: &Tags<'_>, format: Format, console: &mut Console) -> Result<(), Failure> {
    let forest = &tags.forest;
    for access in &tags.accesses {
        let (location, op) = (
            &access.location,
            tags.module.get(access.op).map_or("", |op| op.name()),
        );
        let path = access.tag.map(|tag| forest.path(tag)).unwrap_or_default();
        let tag = access.tag.map(|tag| forest[tag]);
        if format == Format::Json {
            let start = location.start();
            let row = json!({
                "file": location.source.name(),
                "line": start.line,
                "column": start.column,
                "function": access.function,
                "op": op,
                "tag": path,
                "base": tag.map(|tag| &forest[tag.base].name),
                "offset": tag.map(|tag| tag.offset),
                "derived": access.is_derived,
            });
            writeln!(console, "{row}")?;
            continue;
        }
        let text = match tag {
            None => "no tag".into(),
            Some(tag) if tag.base == tag.access && tag.offset == 0 => path.join(" > "),
            Some(tag) => format!(
                "{}, at offset {} of {}",
                path.join(" > "),
                tag.offset,
                forest[tag.base].name
            ),
        };
        writeln!(console, "{location}: {op}: {}", printable(&text))?;
    }
    Ok(())
}
