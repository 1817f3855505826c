//! `tenure alias`

use std::io::Write;

use serde_json::json;
use tenure::report::printable;
use tenure::tbaa::{Access, Tags};

use super::options::{Reading, two_lines};
use super::query::Format;
use super::tags::TagInput;
use super::{Console, Failure};

#[derive(clap::Args)]
pub struct Args {
    /// The lines of the two accesses
    #[arg(long, value_name = "A,B", value_parser = two_lines)]
    lines: [u32; 2],
    #[command(flatten)]
    input: TagInput,
}

pub fn run(args: Args, console: &mut Console) -> Result<(), Failure> {
    let checker = args.input.checker()?;
    let modules = args.input.tags(checker, Reading::Lenient, console)?;
    let [a, b] = args
        .lines
        .map(|line| access_on(line, &modules).map_err(|why| Failure::file(&args.input.file, why)));
    let ((tags, a), (other, b)) = (a?, b?);
    if !std::ptr::eq(tags, other) {
        return Err(Failure::file(
            &args.input.file,
            "the two lines are in different chunks, which are separate modules",
        ));
    }
    let alias = checker.alias(&tags.forest, a.tag, b.tag)?;
    let verdict = alias.verdict.as_str();
    if args.input.format == Format::Json {
        let row = json!({ "verdict": verdict, "reason": alias.reason, "lines": args.lines, "paths": alias.paths });
        return Ok(writeln!(console, "{row}")?);
    }
    writeln!(console, "{verdict}: {}", printable(&alias.reason))?;
    for (line, path) in args.lines.iter().zip(&alias.paths) {
        let path = if path.is_empty() {
            "no path".into()
        } else {
            path.join(" > ")
        };
        writeln!(console, "  line {line}: {}", printable(&path))?;
    }
    Ok(())
}

/// The only access on a line, or else why there is none.
fn access_on<'a, 'm>(
    line: u32,
    modules: &'a [Tags<'m>],
) -> Result<(&'a Tags<'m>, &'a Access<'m>), String> {
    let all: Vec<_> = modules
        .iter()
        .flat_map(|tags| tags.accesses.iter().map(move |access| (tags, access)))
        .collect();
    let line_of = |(_, access): &(_, &Access)| access.location.line();
    let first = all.partition_point(|access| line_of(access) < line);
    match all[first..]
        .iter()
        .take_while(|access| line_of(access) == line)
        .count()
    {
        1 => Ok(all[first]),
        0 => {
            let near = all
                .iter()
                .skip(first.saturating_sub(1))
                .take(2)
                .map(line_of);
            Err(match near.min_by_key(|near| near.abs_diff(line)) {
                Some(near) => format!(
                    "there is no memory access on line {line}; the nearest is on line {near}"
                ),
                None => "it has no FIR or LLVM-dialect memory access".into(),
            })
        }
        count => Err(format!(
            "line {line} has {count} memory accesses; put each on a line of its own"
        )),
    }
}
