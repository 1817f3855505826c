//! A compiled set of rules.

use std::sync::Arc;

use super::check::{check_program, stratify};
use super::definitions::declaration::{
    Annotation, Declaration, RelationId, TypeDeclaration, TypeId,
};
use super::definitions::relation::Role;
use super::definitions::{Definitions, RuleSource};
use super::error::{Checked, Location, Position, RuleError, closest};
use super::options::Options;
use super::plan::cache::Plans;
use super::plan::demand::specialise_program;
use super::store::numbers::Numbers;
use super::syntax;

/// Checked rules. Joins are planned on first use or come from an image, and all databases share the plans.
#[derive(Debug, Clone)]
pub struct Program {
    pub(super) definitions: Arc<Definitions>,
    pub(super) plans: Arc<Plans>,
}

impl Program {
    /// Parses, checks and stratifies `sources` as one program.
    pub fn compile(mut sources: Vec<RuleSource>, options: Options) -> Result<Self, RuleError> {
        let were_normal = normalise_all(&mut sources);
        let mut definitions = Definitions::new(options);
        definitions.sources_were_normal = were_normal;
        let parsed = syntax::parse_sources(&mut definitions, &sources);
        definitions.sources = sources;
        match parsed.and_then(|()| analyse(&mut definitions)) {
            Ok(()) => Ok(Self::new(definitions)),
            Err(mistake) => Err(definitions.explain(*mistake)),
        }
    }

    /// The compiled rules as bytes. A build script can make them, so that no run has to compile.
    pub fn to_image(&self) -> Option<Vec<u8>> {
        let plans = self.plans.stored(&self.definitions).ok()?;
        postcard::to_extend(&(&*self.definitions, plans), Vec::new()).ok()
    }

    /// The program of an image, which this release of the crate must have made from these very `sources`.
    ///
    /// # Panics
    /// A damaged image may make a later use of the program panic.
    pub fn from_image(
        image: &'static [u8],
        sources: Vec<RuleSource>,
        options: Options,
    ) -> Option<Self> {
        let (mut definitions, stored): (Definitions, _) = postcard::from_bytes(image).ok()?;
        (definitions.sources, definitions.options) = (sources, options);
        if !definitions.sources_were_normal {
            normalise_all(&mut definitions.sources);
        }
        Some(Self {
            plans: Arc::new(Plans::with_stored(&definitions, stored)),
            definitions: Arc::new(definitions),
        })
    }

    pub(super) fn new(definitions: Definitions) -> Self {
        Self {
            plans: Arc::new(Plans::new(&definitions)),
            definitions: Arc::new(definitions),
        }
    }

    /// The first relation with this name.
    pub fn relation(&self, name: &str) -> Option<RelationId> {
        self.definitions.relation(name)
    }

    /// All relations, in the order of their declarations.
    pub fn relations(&self) -> impl Iterator<Item = RelationId> {
        self.definitions.relations()
    }

    /// Those of [`Self::relations`] that have annotations.
    pub fn annotated_relations(&self) -> impl Iterator<Item = RelationId> {
        self.definitions.annotated.iter().copied()
    }

    /// What the `.decl` of `relation` says.
    pub fn declaration(&self, relation: RelationId) -> &Declaration {
        self.definitions.declaration(relation)
    }

    /// The number that the first `.const` with this name gives it.
    pub fn constant_number(&self, name: &str) -> Option<i64> {
        self.definitions.first_constant(name)
    }

    /// The file, line and column of `position`.
    pub fn locate(&self, position: Position) -> Location<'_> {
        self.definitions.locate(position)
    }

    /// The options that it was compiled with.
    pub fn options(&self) -> &Options {
        &self.definitions.options
    }

    /// The relation that a query means by this name: the one that shadows, if there are two.
    pub fn visible_relation(&self, name: &str) -> Option<RelationId> {
        self.definitions.relation_in(usize::MAX, name)
    }

    /// The relation that an annotation means by this name. In a component, that may be a parameter
    /// or a relation of the same instance.
    pub fn relation_named_in(&self, annotation: &Annotation, name: &str) -> Option<RelationId> {
        self.definitions
            .relation_in_scope(annotation.scope, name, annotation.position)
    }

    /// All types that a `.type` declares.
    pub fn types(&self) -> impl Iterator<Item = &TypeDeclaration> {
        self.definitions.types[TypeId::BUILT_IN.len()..]
            .iter()
            .map(|entry| &entry.declaration)
    }

    /// The sources that it was compiled from.
    pub fn sources(&self) -> &[RuleSource] {
        &self.definitions.sources
    }

    /// The `//!` comment of a source, without its markers.
    pub fn source_doc(&self, source: usize) -> String {
        syntax::comment_text(&self.definitions.sources[source].text, "//!")
    }

    /// The position and text of each rule and inline fact for `relation`.
    pub fn rules(&self, relation: RelationId) -> impl Iterator<Item = (Position, &str)> {
        // The alternatives of a disjunction share their text.
        self.definitions
            .rules_of(relation)
            .chunk_by(|one, other| one.position == other.position)
            .map(|rules| (rules[0].position, self.definitions.rule_text(&rules[0])))
    }

    /// The text of the rule that starts at `position`.
    pub fn rule_at(&self, position: Position) -> Option<&str> {
        let all = (0..self.definitions.relations.len() as u32).map(RelationId);
        let mut rules = all.flat_map(|relation| self.definitions.rules_of(relation));
        rules
            .find(|rule| rule.position == position)
            .map(|rule| self.definitions.rule_text(rule))
    }

    /// The declared relation that `relation` is, or is the demanded part of.
    pub fn original(&self, relation: RelationId) -> RelationId {
        match self.definitions.relations[relation.index()].role {
            Role::Copy(original) => original,
            _ => relation,
        }
    }

    /// The relations that the rules for `relation` read.
    pub fn dependencies(&self, relation: RelationId) -> Vec<RelationId> {
        let mut found = Vec::new();
        self.definitions
            .for_each_dependency(relation, |other| found.push(other));
        let is_start =
            |read: &RelationId| self.definitions.relations[read.index()].role == Role::Start;
        while let Some(at) = found.iter().position(is_start) {
            let start = found.swap_remove(at);
            (self.definitions).for_each_dependency(start, |other| found.push(other));
        }
        found
            .iter_mut()
            .for_each(|read| *read = self.original(*read));
        found.sort_unstable();
        found.dedup();
        found
    }

    /// The cell of a string constant that occurs in the rules. It is the same in every database.
    pub fn symbol(&self, text: &str) -> Option<u32> {
        self.definitions.symbols.find(text)
    }

    /// The cell of the number that `.const` gives this name, if that is the same in every database.
    pub fn constant(&self, name: &str) -> Option<u32> {
        Numbers::small(self.constant_number(name)?)
    }

    /// The relation whose name `name` is probably a misspelling of.
    pub fn suggest(&self, name: &str) -> Option<&str> {
        closest(
            name,
            self.relations()
                .map(|relation| self.definitions.name(relation)),
        )
    }

    /// An error with a caret at `position`.
    pub fn error_at(&self, position: Position, message: String) -> RuleError {
        RuleError::new(self.locate(position), message, None)
    }
}

/// Returns whether none had to change.
fn normalise_all(sources: &mut [RuleSource]) -> bool {
    let changed = sources.iter_mut().map(|it| syntax::normalise(&mut it.text));
    changed.filter(|&has_changed| has_changed).count() == 0
}

fn analyse(definitions: &mut Definitions) -> Checked {
    check_program(definitions)?;
    definitions.keep_later_rules();
    let is_annotated = |&id: &RelationId| !definitions.declaration(id).annotations.is_empty();
    definitions.annotated = definitions.relations().filter(is_annotated).collect();
    stratify(definitions)?;
    if specialise_program(definitions) {
        stratify(definitions)?;
    }
    Ok(())
}
