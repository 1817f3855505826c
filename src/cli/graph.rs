//! `tenure graph`.

use std::path::PathBuf;

use tenure::ir::{Function, FunctionId, Module, ValueRef};
use tenure::report::graph;
use tenure::{Checker, Finding, Subject};

use super::output::Output;
use super::{Console, Failure, Options};

#[derive(clap::Args)]
pub struct Args {
    /// A file, a pass log, or `-` for standard input
    file: PathBuf,
    /// The function to draw [default: the first with a finding, else the first]
    #[arg(long, value_name = "NAME")]
    function: Option<String>,
    /// The value whose state is shown [default: the one that the finding is about]
    #[arg(long, value_name = "NAME")]
    value: Option<String>,
    /// Draw the finding on this line, or else the function there
    #[arg(long, value_name = "N")]
    line: Option<u32>,
    /// Fold a function that has more blocks
    #[arg(long, value_name = "N", default_value_t = 40)]
    blocks: usize,
    /// [default: dot if the output ends in .dot or .gv, else html]
    #[arg(long)]
    format: Option<Format>,
    /// Write to this file, not to standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    options: Options,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    /// One page that needs nothing else
    Html,
    /// For Graphviz
    Dot,
}

/// A function that the arguments allow, and its finding that they allow.
struct Choice<'m> {
    module: &'m Module,
    function: FunctionId,
    value: Option<ValueRef<'m>>,
    finding: Option<Finding>,
}

pub fn run(args: Args, console: &mut Console) -> Result<(), Failure> {
    let output = Output::new(args.output.as_deref(), &args.file)?;
    let checker = args.options.checker(&args.file)?;
    let choice = args.choose(checker, args.options.modules(checker, &args.file, console)?)?;
    let picture = checker.analyse(choice.module)?.picture(Subject {
        function: choice.function,
        value: choice.value.map(ValueRef::handle),
        finding: choice.finding.as_ref(),
        most_blocks: args.blocks,
    })?;
    let is_dot = output.ends_in(&["dot", "gv"]);
    let text = match args.format.map_or(is_dot, |format| format == Format::Dot) {
        true => graph::dot(&picture),
        false => graph::html(&picture).map_err(|why| Failure::Message(why.to_string()))?,
    };
    output.write(&text, console)
}

impl Args {
    /// The first function with a fault. One that the early dumps of a log have by design comes second.
    fn choose<'m>(&self, checker: &Checker, modules: &'m [Module]) -> Result<Choice<'m>, Failure> {
        let rank = |finding: Option<&Finding>| {
            finding.map(|finding| !checker.is_expected_early(&finding.rule))
        };
        let mut best: Option<Choice> = None;
        for module in modules {
            // The top level is drawn only where there is no function.
            let functions = module.functions().skip(1).chain(module.functions().take(1));
            let allowed: Vec<_> = functions
                .filter(|(id, function)| self.allows(*id, function))
                .collect();
            if allowed.is_empty() {
                continue;
            }
            let mut findings = checker.check(module)?.findings;
            findings.retain(|finding| {
                !finding.is_ignored()
                    && self.line.is_none_or(|line| finding.location.line() == line)
            });
            findings.sort_by_cached_key(|finding| {
                (finding.function_id, std::cmp::Reverse(rank(Some(finding))))
            });
            for (id, function) in allowed {
                let first = findings.partition_point(|finding| finding.function_id < id);
                let mut own = findings[first..]
                    .iter()
                    .take_while(|finding| finding.function_id == id);
                let finding =
                    own.find(|finding| self.line.is_some() || self.is_about_value(finding));
                if best
                    .as_ref()
                    .is_none_or(|best| rank(finding) > rank(best.finding.as_ref()))
                {
                    best = Some(Choice {
                        module,
                        function: id,
                        value: self.value_in(function, finding),
                        finding: finding.cloned(),
                    });
                }
            }
        }
        best.ok_or_else(|| {
            let wishes = [
                self.function.as_ref().map(|name| format!(" `{name}`")),
                Some(self.value.as_ref().map_or(" with a body".into(), |name| {
                    format!(" with a value `{name}`")
                })),
                self.line.map(|line| format!(" on line {line}")),
            ];
            Failure::file(
                &self.file,
                format!(
                    "there is no function{}",
                    wishes.into_iter().flatten().collect::<String>()
                ),
            )
        })
    }

    fn allows(&self, id: FunctionId, function: &Function) -> bool {
        let has_ops = match id {
            FunctionId::TOP => function.walk().nth(1).is_some(),
            _ => !function.is_declaration(),
        };
        let holds = |line| {
            let span = function.root().span();
            let line_at = |offset| function.source().line_column(offset).line;
            (line_at(span.start)..=line_at(span.end)).contains(&line)
        };
        has_ops
            && self
                .function
                .as_ref()
                .is_none_or(|name| name.trim_start_matches('@') == function.name())
            && self.line.is_none_or(holds)
            && (self.value.is_none() || self.value_in(function, None).is_some())
    }

    /// Whether the finding or one of its notes points at the value that was asked for, if one was.
    fn is_about_value(&self, finding: &Finding) -> bool {
        let mut places = finding
            .notes
            .iter()
            .map(|note| &note.location)
            .chain([&finding.location]);
        self.value.is_none()
            || places.any(|place| {
                place
                    .source
                    .text()
                    .get(place.span.range())
                    .is_some_and(|text| self.is_value(text))
            })
    }

    fn is_value(&self, name: &str) -> bool {
        self.value
            .as_ref()
            .is_some_and(|wanted| wanted.trim_start_matches('%') == name.trim_start_matches('%'))
    }

    /// Regions may use one name again, so the value that the chosen line mentions comes first.
    fn value_in<'m>(
        &self,
        function: &'m Function,
        finding: Option<&Finding>,
    ) -> Option<ValueRef<'m>> {
        let name = self.value.as_ref()?;
        let line = finding.map(|finding| finding.location.line()).or(self.line);
        let ops = function
            .walk()
            .take_while(|_| line.is_some())
            .filter(|op| op.line() == line);
        let mentioned = ops
            .flat_map(|op| op.operands().chain(op.results()))
            .find(|value| self.is_value(&value.name()));
        mentioned
            .or_else(|| function.value_named(name))
            .or_else(|| function.value_named(&format!("%{name}")))
    }
}
