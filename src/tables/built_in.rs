//! The op tables under `rules/tables/`, which `build.rs` has compiled. Each is loaded when its first op appears.

use std::sync::{LazyLock, OnceLock};

use super::table::Table;
use crate::embedded;
use crate::ir::Language;

static FILES: LazyLock<Vec<File>> =
    LazyLock::new(|| embedded::TABLES.iter().map(File::new).collect());

struct File {
    /// In `rules/tables/`, such as `mlir`.
    folder: &'static str,
    /// A dialect, a language or a library.
    name: &'static str,
    stored: &'static embedded::Table,
    table: OnceLock<Box<Table>>,
}

/// The generated table of the op's dialect, and then the written one, which overrides it.
pub(super) fn of_op<'t>(language: Language, op: &str) -> impl Iterator<Item = &'t Table> + use<'t> {
    let get = |folder: &str, name: &str| {
        let mut files = FILES.iter();
        files.find(|file| file.name == name && file.folder == folder)
    };
    let files = match language {
        Language::Mlir => {
            let dialect = op.split_once('.').map_or(op, |(dialect, _)| dialect);
            [get("mlir/generated", dialect), get("mlir", dialect)]
        }
        _ => [None, get("", language.name())],
    };
    let files = files.into_iter().flatten();
    files.map(move |file| file.table(language))
}

/// The tables of external functions, one for each library.
pub(super) fn of_functions<'t>(language: Language) -> impl Iterator<Item = &'t Table> {
    let is_wanted =
        move |file: &&File| file.folder.strip_suffix("/functions") == Some(language.name());
    let files = FILES.iter().filter(is_wanted);
    files.map(move |file| file.table(language))
}

impl File {
    fn new(stored: &'static embedded::Table) -> Self {
        let (folder, name) = stored.name.rsplit_once('/').unwrap_or(("", stored.name));
        Self {
            folder,
            name,
            stored,
            table: OnceLock::new(),
        }
    }

    fn table(&self, language: Language) -> &Table {
        let load = || Table::from_image(self.stored.name, language, self.stored.image).into();
        self.table.get_or_init(load)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ir::Name;
    use crate::tables::OpEntry;
    use crate::tables::table::Sections;

    fn names(sections: &Sections) -> impl Iterator<Item = &str> {
        sections.names().map(|it| str::from_utf8(it.0).unwrap())
    }

    #[test]
    fn each_compiled_table_says_what_its_text_says() {
        for file in FILES.iter() {
            let path = format!(
                "{}/rules/tables/{}.toml",
                env!("CARGO_MANIFEST_DIR"),
                file.stored.name
            );
            let text = std::fs::read_to_string(&path).unwrap();
            let written = Table::parse(&path, &text).unwrap();
            let compiled = file.table(written.language);
            // Every name in the file is quoted.
            for name in text.split('"') {
                let [written, compiled] = [&written, compiled].map(|table| {
                    let sections = table.ops.naming(name).chain(table.functions.naming(name));
                    format!("{:?}", OpEntry::merge(Name::new(""), sections))
                });
                assert_eq!(written, compiled, "{path}: {name}");
            }
        }
    }

    /// Exact names come after prefixes only within a table, so a later library could undo an entry unnoticed.
    #[test]
    fn no_function_has_effects_in_the_tables_of_two_libraries() {
        let tables = Vec::from_iter(of_functions(Language::Mlir));
        assert!(tables.len() > 1);
        for table in &tables {
            for name in names(&table.functions) {
                let describes =
                    |table: &&&Table| table.functions.naming(name).any(|it| it.effects.is_some());
                assert!(tables.iter().filter(describes).count() <= 1, "{name}");
            }
        }
    }

    /// Only the tables of an op's own dialect are asked about it.
    #[test]
    fn each_entry_is_in_a_table_that_is_read_for_it() {
        for file in FILES.iter().filter(|it| it.folder.starts_with("mlir")) {
            let table = file.table(Language::Mlir);
            let is_it = |other: &Table| std::ptr::eq(other, table);
            for name in names(&table.ops) {
                assert!(of_op(Language::Mlir, name).any(is_it), "{name}");
            }
            for name in names(&table.functions) {
                assert!(of_functions(Language::Mlir).any(is_it), "{name}");
            }
        }
    }
}
