//! One op table file.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use toml::Spanned;

use super::effect::Effect;
use super::parser::EntryParser;
use super::roles::Flow;
use super::selector::{Locator, Selector};
use super::switch::CaseTags;
use super::syntax::Syntax;
use super::traits::{GivenStructure, Trait};
use crate::datalog::{Lazy, NameList};
use crate::ir::{Language, Source};

/// The version of the format that this release reads.
const VERSION: u32 = 1;

/// A mistake in an op table.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{file}:{line}:{column}: {message}")]
pub struct TableError {
    /// The table's name.
    pub file: String,
    /// Counts from 1.
    pub line: u32,
    /// Counts from 1.
    pub column: u32,
    /// What is wrong there.
    pub message: String,
}

impl TableError {
    fn new(source: &Source, offset: usize, message: impl Into<String>) -> Self {
        let at = source.line_column(offset as u32);
        Self {
            file: source.name().into(),
            line: at.line,
            column: at.column,
            message: message.into(),
        }
    }
}

pub(crate) struct Table {
    source: Source,
    pub(crate) language: Language,
    pub(super) ops: Sections,
    pub(super) functions: Sections,
}

/// One `[[op]]` or `[[function]]` entry.
#[derive(Serialize, Deserialize)]
pub(crate) struct Section {
    pub(super) roles: Vec<(String, Locator)>,
    pub(super) effects: Option<Vec<Effect>>,
    pub(super) facts: Vec<Effect>,
    pub(super) flow: Option<Flow>,
    pub(super) case_tags: CaseTags,
    pub(super) traits: Vec<Trait>,
    pub(super) syntax: Syntax,
    pub(super) structure: GivenStructure,
    /// Whether it leaves alone a function that has a body in the module.
    pub(super) unless_defined: Option<bool>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(bound(deserialize = "'de: 'static"))]
pub(super) struct Sections {
    all: Vec<Lazy<Section>>,
    by_name: NameList,
    /// The names that end in `*`, without it.
    by_prefix: Vec<(String, usize)>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenTable {
    version: Option<Spanned<u32>>,
    language: Option<Spanned<String>>,
    #[serde(default)]
    op: Vec<WrittenSection>,
    #[serde(default)]
    function: Vec<WrittenSection>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenSection {
    names: Vec<String>,
    #[serde(default)]
    roles: BTreeMap<String, Spanned<WrittenRole>>,
    effects: Option<Vec<Spanned<String>>>,
    #[serde(default)]
    facts: Vec<Spanned<String>>,
    flow: Option<Flow>,
    #[serde(default, rename = "case-tags")]
    case_tags: CaseTags,
    #[serde(default)]
    traits: Vec<Trait>,
    #[serde(default)]
    syntax: Syntax,
    #[serde(default)]
    structure: GivenStructure,
    #[serde(default, rename = "unless-defined")]
    unless_defined: Option<bool>,
}

#[derive(Deserialize)]
#[serde(
    untagged,
    deny_unknown_fields,
    expecting = "a role is a selector, or a table with the selectors `custom` and `generic`"
)]
enum WrittenRole {
    Both(String),
    Each { custom: String, generic: String },
}

impl Table {
    pub(crate) fn parse(name: &str, text: &str) -> Result<Self, TableError> {
        let source = Source::new(name, text);
        let written: WrittenTable = toml::from_str(text).map_err(|error| {
            TableError::new(
                &source,
                error.span().map_or(0, |span| span.start),
                error.message(),
            )
        })?;
        if let Some(version) = written
            .version
            .filter(|version| *version.get_ref() != VERSION)
        {
            let message = format!("this release reads op tables of version {VERSION}");
            return Err(TableError::new(&source, version.span().start, message));
        }
        let language = written.language.map_or(Ok(Language::Mlir), |name| {
            let language = Language::ALL
                .into_iter()
                .find(|language| language.name() == name.get_ref());
            language.ok_or_else(|| {
                TableError::new(
                    &source,
                    name.span().start,
                    "expected `mlir`, `sil` or `vplan`",
                )
            })
        })?;
        let ops = Sections::parse(written.op, &source)?;
        let functions = Sections::parse(written.function, &source)?;
        Ok(Self {
            source,
            language,
            ops,
            functions,
        })
    }

    /// All but its text, as bytes.
    #[allow(dead_code, reason = "`build.rs` calls it")]
    pub(crate) fn to_image(&self) -> postcard::Result<Vec<u8>> {
        postcard::to_extend(&(&self.ops, &self.functions), Vec::new())
    }

    /// Each entry stays in the image until it is used.
    pub(super) fn from_image(name: &str, language: Language, image: &'static [u8]) -> Self {
        let (ops, functions) = postcard::from_bytes(image).expect("this build wrote the image");
        Self {
            source: Source::new(name, ""),
            language,
            ops,
            functions,
        }
    }

    /// Every effect and fact, so that they can be checked against the rules' declarations.
    pub(crate) fn effects(&self) -> impl Iterator<Item = &Effect> {
        let sections = self.ops.all.iter().chain(&self.functions.all);
        sections.flat_map(|section| section.effects.iter().flatten().chain(&section.facts))
    }

    /// Marks it as a user's table.
    pub(crate) fn of_user(mut self) -> Self {
        for section in self.ops.all.iter_mut().chain(&mut self.functions.all) {
            let section = &mut **section;
            let effects = section
                .effects
                .iter_mut()
                .flatten()
                .chain(&mut section.facts);
            effects.for_each(|effect| effect.is_of_user = true);
        }
        self
    }

    pub(crate) fn error_at(&self, effect: &Effect, message: String) -> TableError {
        TableError::new(&self.source, effect.offset, message)
    }
}

impl Sections {
    fn parse(written: Vec<WrittenSection>, source: &Source) -> Result<Self, TableError> {
        let (mut sections, mut exact) = (Self::default(), Vec::new());
        for (index, mut section) in written.into_iter().enumerate() {
            for name in std::mem::take(&mut section.names) {
                match name.strip_suffix('*') {
                    Some(prefix) => sections.by_prefix.push((prefix.into(), index)),
                    None => exact.push((name, index as u32)),
                }
            }
            sections.all.push(Section::parse(section, source)?.into());
        }
        sections.by_prefix.sort_by_key(|(prefix, _)| prefix.len());
        sections.by_name =
            NameList::new(exact.iter().map(|(name, index)| (name.as_bytes(), *index)));
        Ok(sections)
    }

    /// Each name that has an entry, and whether it stands for all that start with it.
    pub(super) fn names(&self) -> impl Iterator<Item = (&[u8], bool)> {
        let prefixes = self
            .by_prefix
            .iter()
            .map(|(prefix, _)| (prefix.as_bytes(), true));
        prefixes.chain(self.by_name.entries().map(|(name, _)| (name, false)))
    }

    /// The entries for `name`, the most particular last.
    pub(super) fn naming<'t>(&'t self, name: &str) -> impl Iterator<Item = &'t Section> {
        let by_prefix = (self.by_prefix.iter()).filter(move |(prefix, _)| name.starts_with(prefix));
        by_prefix
            .map(|&(_, index)| index)
            .chain(self.by_name.numbers_of(name).map(|index| index as usize))
            .map(|index| &*self.all[index])
    }
}

impl Section {
    fn parse(written: WrittenSection, source: &Source) -> Result<Self, TableError> {
        let mut parser = EntryParser::default();
        for (name, role) in written.roles {
            let selector = |text| {
                Selector::parse(text).map_err(|why| TableError::new(source, role.span().start, why))
            };
            let locator = match role.get_ref() {
                WrittenRole::Both(text) => selector(text)?.into(),
                WrittenRole::Each { custom, generic } => Locator {
                    custom: selector(custom)?,
                    generic: selector(generic)?,
                },
            };
            parser.roles.push((name, locator));
        }
        let mut effects = |texts: Vec<Spanned<String>>| -> Result<Vec<Effect>, TableError> {
            let effect = |text: &Spanned<String>| {
                let offset = text.span().start;
                parser
                    .effect(text.get_ref(), offset)
                    .map_err(|why| TableError::new(source, offset, why))
            };
            texts.iter().map(effect).collect()
        };
        Ok(Self {
            effects: written.effects.map(&mut effects).transpose()?,
            facts: effects(written.facts)?,
            roles: parser.roles,
            flow: written.flow,
            case_tags: written.case_tags,
            traits: written.traits,
            syntax: written.syntax,
            structure: written.structure,
            unless_defined: written.unless_defined,
        })
    }
}
