//! The checks and relations that the rules declare, with their documentation.

use std::collections::BTreeMap;

use crate::check::Checker;
use crate::datalog::{Declaration, Program, RelationId};
use crate::ir::Language;
use crate::solve::Error;

/// A relation, as its rule file documents it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RelationDoc {
    /// Its name.
    pub name: String,
    /// The name and the type of each column.
    pub columns: Vec<(String, String)>,
    /// Its doc comment.
    pub doc: String,
    /// The file that declares it.
    pub file: String,
    /// The languages that have it.
    pub languages: Vec<Language>,
    /// Whether Rust or an op table states rows for it.
    pub is_input: bool,
    /// Whether its name and columns stay the same from release to release.
    pub is_public: bool,
    /// The check that each of its rows is a finding of.
    pub check: Option<String>,
    /// The file and the text of each of its rules.
    pub rules: Vec<(String, String)>,
}

impl RelationDoc {
    fn new(program: &Program, declaration: &Declaration) -> Self {
        let annotation = |name: &str| {
            declaration
                .annotations
                .iter()
                .find(|annotation| annotation.name == name)
        };
        let check = annotation("check")
            .and_then(|check| check.arguments.iter().find(|(key, _)| key == "name"));
        Self {
            name: declaration.name.clone(),
            columns: declaration
                .columns
                .iter()
                .map(|column| (column.name.clone(), column.type_name.clone()))
                .collect(),
            doc: declaration.doc.trim().into(),
            file: program.locate(declaration.position).file.into(),
            languages: Vec::new(),
            is_input: declaration.is_input,
            is_public: annotation("public").is_some(),
            check: check.map(|(_, name)| name.clone()),
            rules: Vec::new(),
        }
    }

    fn add(&mut self, language: Language, program: &Program, relation: RelationId) {
        self.languages.push(language);
        for (position, text) in program.rules(relation) {
            let rule = (program.locate(position).file.into(), text.into());
            if !self.rules.contains(&rule) {
                self.rules.push(rule);
            }
        }
    }

    /// `frees(Op: Op, Value: Value)`
    pub fn signature(&self) -> String {
        let columns: Vec<_> = self
            .columns
            .iter()
            .map(|(name, kind)| format!("{name}: {kind}"))
            .collect();
        format!("{}({})", self.name, columns.join(", "))
    }

    /// The first paragraph of its doc comment, on one line.
    pub fn summary(&self) -> String {
        self.doc
            .lines()
            .map(str::trim)
            .take_while(|line| !line.is_empty())
            .collect::<Vec<_>>()
            .join(" ")
    }
}

/// Every relation of every language, the user's included.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Catalog {
    /// In the order of their declarations.
    pub relations: Vec<RelationDoc>,
    /// The opening comment of each rule file.
    pub files: BTreeMap<String, String>,
}

impl Catalog {
    /// The relations behind each check, by its name.
    pub fn checks(&self) -> BTreeMap<&str, Vec<&RelationDoc>> {
        let mut checks = BTreeMap::<_, Vec<_>>::new();
        for relation in &self.relations {
            if let Some(check) = &relation.check {
                checks.entry(check.as_str()).or_default().push(relation);
            }
        }
        checks
    }

    /// The relations with this name, or behind the check with this name.
    pub fn find(&self, name: &str) -> Result<Vec<&RelationDoc>, Error> {
        let names = |relation: &'_ RelationDoc| {
            relation.name == name || relation.check.as_deref() == Some(name)
        };
        let found: Vec<_> = self
            .relations
            .iter()
            .filter(|relation| names(relation))
            .collect();
        if found.is_empty() {
            let known = self
                .relations
                .iter()
                .flat_map(|relation| relation.check.iter().chain([&relation.name]));
            return Err(Error::not_found(
                "check or relation",
                name,
                known.map(String::as_str),
            ));
        }
        Ok(found)
    }
}

impl Checker {
    /// Whether the early dumps of a log may have this fault by design: some check of that name, in any language,
    /// has `in_logs = "if-lasting"`.
    pub fn is_expected_early(&self, check: &str) -> bool {
        let mut rule_sets = Language::ALL.into_iter().flat_map(|it| self.rule_set(it));
        rule_sets.any(|rules| rules.must_last(check))
    }

    /// Documents the checks and relations.
    pub fn catalog(&self) -> Result<Catalog, Error> {
        let mut catalog = Catalog {
            relations: Vec::new(),
            files: BTreeMap::new(),
        };
        let mut numbers = BTreeMap::new();
        for language in Language::ALL {
            let program = &self.rule_set(language)?.program;
            for (index, source) in program.sources().iter().enumerate() {
                catalog
                    .files
                    .insert(source.name.clone(), program.source_doc(index).trim().into());
            }
            for relation in program.relations() {
                let doc = RelationDoc::new(program, program.declaration(relation));
                let number = *numbers
                    .entry((doc.file.clone(), doc.name.clone()))
                    .or_insert_with(|| {
                        catalog.relations.push(doc);
                        catalog.relations.len() - 1
                    });
                catalog.relations[number].add(language, program, relation);
            }
        }
        Ok(catalog)
    }
}
