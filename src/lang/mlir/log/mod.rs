//! The logs of `--mlir-print-ir-after-all` and its kin.

mod pieces;
mod pretty;

use crate::ir::{Module, Replacement, Source, Span};
use crate::lang::log::{Banner, Extent, LogFormat, Moment, Role, lines};

const BANNER: &str = "// -----// IR Dump ";

pub(super) const FORMAT: LogFormat = LogFormat {
    banner_starts: &[BANNER],
    banner,
    repairs: &[without_reports, |it| pretty::standard_locations(it.text())],
    is_foreign: pieces::is_foreign,
    pieces: pieces::pieces,
    prints_bare_ir: true,
    extent,
    nests_modules: true,
    is_named_by_banner: false,
};

fn banner(line: &str, number: u32) -> Option<Banner> {
    let rest = line.strip_prefix(BANNER)?.split("//----- //").next()?;
    let (word, rest) = rest.split_once(' ')?;
    let (name, scope) = rest.rsplit_once(" ('").unwrap_or((rest, ""));
    let target = scope.split_once("operation: @");
    let has_failed = name
        .split(' ')
        .any(|word| word.trim_end_matches(':') == "Failed");
    // The newer form, `CSEPass: cse{options}`, spells out every option.
    let name = name.split('{').next()?.replace(" Failed", "");
    // A pass with no flag has an empty one in the older form, and `unknown<NAME>` in the newer.
    let name = name.trim_end().trim_end_matches(" ()");
    let name = name.split(": unknown<").next()?;
    Some(Banner {
        moment: Moment::of(word, name, line, number)?,
        target: target.map(|(_, symbol)| symbol.trim_end().trim_end_matches(')').into()),
        role: Role::Dump,
        has_failed,
    })
}

fn extent(module: &Module) -> Extent {
    match module.top().ops.get(1) {
        Some(outermost) if outermost.name.as_str() == "builtin.module" => Extent::Module,
        Some(_) => Extent::Surroundings,
        None => Extent::Functions,
    }
}

/// Takes out the tables of `--mlir-timing` and `--mlir-pass-statistics`. Standard output is buffered, so `2>&1`
/// puts them anywhere in the result, even inside a word.
fn without_reports(source: &Source) -> Vec<Replacement> {
    const RULE: &str =
        "===-------------------------------------------------------------------------===";
    let (text, mut reports, mut done) = (source.text(), Vec::new(), 0);
    for start in source.find_dashed(RULE, Span::new(0, text.len())) {
        let mut below = lines(&text[start..]).skip(1);
        let (Some((_, title)), Some((_, RULE))) = (below.next(), below.next()) else {
            continue;
        };
        if start < done || !title.ends_with("report ...") {
            continue;
        }
        let is_timing = title.contains(" time ");
        let is_last = |line: &str| match is_timing {
            true => line.ends_with("  Total"),
            false => line.is_empty(),
        };
        if below.any(|(_, line)| is_last(line)) {
            done = below.next().map_or(text.len(), |(at, _)| start + at);
            reports.push((start..done, ""));
        } else {
            break;
        }
    }
    reports
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pass_is_named_with_its_flag_if_it_has_one() {
        for (written, name) in [
            ("CSE (cse) ('func.func' operation: @f)", "CSE (cse)"),
            ("CSEPass: cse{all=true}", "CSEPass: cse"),
            ("my::Verifier ()", "my::Verifier"),
            (
                "my::Verifier Failed () ('builtin.module' operation)",
                "my::Verifier",
            ),
            ("my::Verifier: unknown<my::Verifier>", "my::Verifier"),
        ] {
            let read = banner(&format!("{BANNER}After {written} //----- //"), 1).unwrap();
            assert_eq!(read.moment.pass().unwrap().name, name);
        }
    }
}
