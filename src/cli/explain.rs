//! `tenure explain`

use std::io::{self, Write};
use std::path::Path;

use tenure::{Catalog, CheckEntry, RelationDoc};

use super::{Console, Failure, Options};

#[derive(clap::Args)]
pub struct Args {
    /// A check, such as `use-after-free`, or a relation, such as `may_free`
    name: Option<String>,
    /// List every relation, not only the public ones and the inputs that all languages share
    #[arg(long, conflicts_with = "name")]
    all: bool,
    #[command(flatten)]
    options: Options,
}

pub fn run(args: Args, console: &mut Console) -> Result<(), Failure> {
    let mut catalog = args.options.checker(Path::new(""))?.catalog()?;
    if let Some(language) = args.options.language {
        catalog
            .relations
            .retain(|relation| relation.languages.contains(&language));
    }
    let Some(name) = args.name else {
        return Ok(list(&catalog, args.all, console)?);
    };
    let relations = catalog.find(&name)?;
    if let Some(entry) = CheckEntry::find(&name) {
        writeln!(console, "## {name}\n\n{}\n\n### Rules\n", entry.text)?;
    }
    for (index, relation) in relations.into_iter().enumerate() {
        if index > 0 {
            writeln!(console)?;
        }
        describe(relation, console)?;
    }
    Ok(())
}

fn list(catalog: &Catalog, all: bool, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "Checks:")?;
    for (name, relations) in catalog.checks() {
        let summary = CheckEntry::find(name)
            .map_or_else(|| relations[0].summary(), |entry| entry.summary().into());
        writeln!(out, "  {name:20} {summary}")?;
    }
    let is_shared_input =
        |relation: &RelationDoc| relation.is_input && relation.file == "rules/schema.dl";
    let group_of = |relation: &RelationDoc| match relation {
        _ if relation.is_public => 0,
        _ if is_shared_input(relation) => 1,
        _ => 2,
    };
    let titles = ["Public relations", "Input relations", "Other relations"];
    for (group, title) in titles.iter().enumerate().take(if all { 3 } else { 2 }) {
        writeln!(out, "\n{title}:")?;
        for relation in catalog
            .relations
            .iter()
            .filter(|relation| group_of(relation) == group)
        {
            writeln!(
                out,
                "  {}\n      {}",
                relation.signature(),
                relation.summary()
            )?;
        }
    }
    Ok(())
}

fn describe(relation: &RelationDoc, out: &mut impl Write) -> io::Result<()> {
    let languages: Vec<_> = relation
        .languages
        .iter()
        .map(|language| language.name())
        .collect();
    let check = relation
        .check
        .as_ref()
        .map(|check| format!("{check}: "))
        .unwrap_or_default();
    writeln!(
        out,
        "{check}{}\n  in {}, for {}\n",
        relation.signature(),
        relation.file,
        languages.join(", ")
    )?;
    writeln!(out, "{}", relation.doc)?;
    if relation.is_input {
        writeln!(out, "\nIts rows are stated from the IR and the op tables.")?;
    }
    for rules in relation.rules.chunk_by(|one, next| one.0 == next.0) {
        writeln!(out, "\n    // {}", rules[0].0)?;
        for line in rules.iter().flat_map(|(_, text)| text.lines()) {
            writeln!(out, "    {line}")?;
        }
    }
    Ok(())
}
