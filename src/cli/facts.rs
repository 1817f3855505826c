//! `tenure facts`

use std::fs;
use std::path::PathBuf;

use super::options::Reading;
use super::{Console, Failure, Options};

const DECLARATIONS: &str = "declarations.dl";

#[derive(clap::Args)]
pub struct Args {
    /// The IR, or `-`
    file: PathBuf,
    /// The folder to write to. Each chunk of a split file gets a numbered folder in it
    #[arg(short = 'D', long = "output-dir", value_name = "DIR")]
    folder: PathBuf,
    /// Write only these [default: the inputs, the checks and the public relations that are not quadratic]
    #[arg(long = "relation", value_name = "NAME,...", value_delimiter = ',')]
    relations: Vec<String>,
    /// Replace files that are there already
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    options: Options,
}

pub fn run(args: Args, console: &mut Console) -> Result<(), Failure> {
    let checker = args.options.checker(&args.file)?;
    let chunks = args
        .options
        .chunks(checker, &args.file, Reading::Lenient, console)?
        .leak();
    // Nothing is written until all is derived and no file is in the way.
    let mut files = Vec::new();
    for (number, chunk) in (1..).zip(&*chunks) {
        let Some(module) = chunk else { continue };
        let folder = if chunks.len() == 1 {
            args.folder.clone()
        } else {
            args.folder.join(format!("{number}"))
        };
        let analysis = checker.analyse(module)?;
        let mut relations: Vec<_> = args.relations.iter().map(String::as_str).collect();
        relations.sort_unstable();
        relations.dedup();
        if relations.is_empty() {
            relations = analysis.relations_to_export();
        }
        files.push((
            folder.join(DECLARATIONS),
            analysis.export_declarations(&relations)?,
        ));
        for name in relations {
            files.push((
                folder.join(format!("{name}.facts")),
                analysis.export_rows(name)?,
            ));
        }
    }
    if let Some((path, _)) = files.iter().find(|(path, _)| !args.force && path.exists()) {
        return Err(Failure::file(
            path,
            "it exists already; pass --force to replace it",
        ));
    }
    for (path, text) in &files {
        let written = path
            .parent()
            .map_or(Ok(()), fs::create_dir_all)
            .and_then(|()| fs::write(path, text));
        written.map_err(|error| Failure::file(path, error))?;
    }
    console.remark(&format!(
        "wrote {} files to {}",
        files.len(),
        args.folder.display()
    ));
    Ok(())
}
