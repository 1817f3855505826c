//! `tenure liveness`

use std::collections::HashMap;
use std::io::Write;
use std::path::PathBuf;

use tenure::ir::{Function, Module, OpHandle, ValueHandle};
use tenure::{Analysis, Liveness, Values, report};

use super::options::{one_of, two_lines};
use super::query::Format;
use super::{Console, Failure, Options};

#[derive(clap::Args)]
pub struct Args {
    /// The IR, or `-`
    file: PathBuf,
    /// Which uses count [default: interior; with --overlaps, linear]
    #[arg(long, value_parser = one_of(&Liveness::ALL, Liveness::name))]
    kind: Option<Liveness>,
    /// Only this function
    #[arg(long, value_name = "NAME")]
    function: Option<String>,
    /// Only values with this name, such as `%3`
    #[arg(long, value_name = "NAME")]
    value: Option<String>,
    /// Say how the value's range overlaps with the path between two lines
    #[arg(long, value_name = "BEGIN,END", requires = "value", value_parser = two_lines)]
    overlaps: Option<[u32; 2]>,
    /// How to print the ranges
    #[arg(long, default_value = "text")]
    format: Format,
    #[command(flatten)]
    options: Options,
}

pub fn run(args: Args, console: &mut Console) -> Result<(), Failure> {
    let checker = args.options.checker(&args.file)?;
    let modules = args.options.modules(checker, &args.file, console)?;
    let (mut is_found, mut printed) = (false, 0);
    let mut without_function = Vec::new();
    for module in modules.iter() {
        let analysis = checker.analyse(module)?;
        if let Some(Err(error)) = args.function.as_deref().map(|name| analysis.function(name)) {
            without_function.push(error);
            continue;
        }
        for values in args.selected(module) {
            is_found = true;
            printed += match (values, args.overlaps) {
                (Values::Only(value), Some(lines)) => {
                    args.print_overlap(&analysis, value, lines, console)?
                }
                _ => args.print_ranges(&analysis, values, console)?,
            };
        }
    }
    if without_function.len() == modules.len()
        && let Some(error) = without_function.into_iter().next()
    {
        return Err(error.into());
    }
    let why = match (&args.value, args.overlaps) {
        (Some(value), _) if !is_found => format!("there is no value `{value}`"),
        (Some(value), Some([begin, end])) if printed == 0 => {
            format!(
                "lines {begin} and {end} must each start an op of a function where `{value}` has a range"
            )
        }
        (Some(value), None) if printed == 0 && args.kind() == Liveness::Borrow => {
            format!("`{value}` is not borrowed")
        }
        (Some(value), None) if printed == 0 => {
            format!(
                "`{value}` has no lifetime of its own; if it is borrowed or a view, try `--kind borrow`"
            )
        }
        (_, Some(_)) => return Ok(()),
        (_, None) => {
            console.remark(&format!(
                "{printed} {}",
                if printed == 1 { "range" } else { "ranges" }
            ));
            return Ok(());
        }
    };
    Err(Failure::file(&args.file, why))
}

impl Args {
    fn kind(&self) -> Liveness {
        let default = self
            .overlaps
            .map_or(Liveness::Interior, |_| Liveness::Linear);
        self.kind.unwrap_or(default)
    }

    fn selected(&self, module: &Module) -> Vec<Values> {
        let wanted = self
            .function
            .as_deref()
            .map(|name| name.trim_start_matches('@'));
        let functions = module.functions().map(|(_, function)| function);
        let functions =
            functions.filter(|function| wanted.is_none_or(|name| function.name() == name));
        match (&self.value, wanted) {
            (None, None) => vec![Values::All],
            (None, Some(_)) => functions
                .map(|function| Values::Of(function.handle()))
                .collect(),
            (Some(name), _) => {
                let name = format!("%{}", name.trim_start_matches('%'));
                functions
                    .flat_map(|function| values_named(function, &name))
                    .map(Values::Only)
                    .collect()
            }
        }
    }

    fn print_ranges(
        &self,
        analysis: &Analysis<'_>,
        values: Values,
        console: &mut Console,
    ) -> Result<usize, Failure> {
        let (module, kind) = (analysis.module(), self.kind());
        let ranges = analysis.live_ranges(values, kind)?;
        let mut stretches = HashMap::<_, Vec<_>>::new();
        if self.format == Format::Text {
            for (value, stretch) in analysis.live_stretches(values, kind)? {
                stretches.entry(value).or_default().push(stretch);
            }
        }
        for range in &ranges {
            let stretches = stretches.remove(&range.value).unwrap_or_default();
            match self.format {
                Format::Text => report::liveness::text(module, range, &stretches, kind, console)?,
                Format::Json => report::liveness::json(module, range, kind, console)?,
            }
        }
        Ok(ranges.len())
    }

    fn print_overlap(
        &self,
        analysis: &Analysis<'_>,
        value: ValueHandle,
        lines: [u32; 2],
        console: &mut Console,
    ) -> Result<usize, Failure> {
        let value_ref = analysis.module().get(value).map_err(tenure::Error::from)?;
        let function = value_ref.function();
        let [Some(begin), Some(end)] = lines.map(|line| op_on_line(function, line)) else {
            return Ok(0);
        };
        let Some(overlap) = analysis.overlap(value, self.kind(), begin, end)? else {
            return Ok(0);
        };
        let record = serde_json::json!({
            "function": function.name(),
            "value": value_ref.name(),
            "kind": self.kind().name(),
            "overlap": overlap.name(),
        });
        match self.format {
            Format::Text => writeln!(console, "{}", overlap.name())?,
            Format::Json => writeln!(console, "{record}")?,
        }
        Ok(1)
    }
}

/// Sibling regions may each define the name.
fn values_named(function: &Function, name: &str) -> Vec<ValueHandle> {
    let defined = function.walk().flat_map(|op| {
        let blocks = op.regions().flat_map(|region| region.blocks());
        op.results()
            .chain(blocks.flat_map(|block| block.arguments()))
    });
    defined
        .filter(|value| value.name() == name)
        .map(|value| value.handle())
        .collect()
}

fn op_on_line(function: &Function, line: u32) -> Option<OpHandle> {
    Some(function.walk().find(|op| op.line() == Some(line))?.handle())
}
