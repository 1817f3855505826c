//! What a program's text defines: its types, relations, rules and components.
//!
//! This is plain data. `syntax` fills it in, `check` completes it, and later stages only read it.

pub mod bound;
pub mod component;
pub mod constant;
pub mod declaration;
pub mod image;
mod later;
pub mod lists;
pub mod names;
pub mod relation;
pub mod rule;
pub mod stratum;

use std::borrow::Cow;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::error::{Location, Mistake, Position, RuleError};
use super::options::Options;
use super::symbols::Symbols;
use component::{Components, Namespace, Scope};
use constant::Constants;
use declaration::{BaseType, Declaration, RelationId, TypeDeclaration, TypeId};
use image::Lazy;
use later::Later;
use lists::LazyList;
use names::Names;
use relation::{Relation, Role};
use rule::{Rule, Span, Variable};
use stratum::{Guards, Stratum};

/// A file of rules.
#[derive(Debug, Clone)]
pub struct RuleSource {
    /// The name that messages give it.
    pub name: String,
    /// Its text.
    pub text: Cow<'static, str>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Type {
    pub declaration: TypeDeclaration,
    /// `None` until the `.type` is read. A built-in type is its own parent.
    pub parent: Option<TypeId>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(bound(deserialize = "'de: 'static"))]
pub struct Definitions {
    #[serde(skip)]
    pub sources: Vec<RuleSource>,
    /// Whether they came with plain line ends and no byte order mark, so that a start need not look.
    pub sources_were_normal: bool,
    #[serde(skip)]
    pub options: Options,
    #[serde(skip)]
    pub later: Later,
    pub relations: LazyList<Relation>,
    /// In the order of their declarations.
    pub declared: Lazy<Vec<RelationId>>,
    /// Those of them that have annotations.
    pub annotated: Vec<RelationId>,
    pub types: Lazy<Vec<Type>>,
    pub components: Lazy<Components>,
    pub symbols: Symbols,
    pub strata: LazyList<Stratum>,
    pub guards: Guards,
    pub constants: Lazy<Constants>,
    /// The built-ins whose names some source declares, each with that source.
    pub hidden_builtins: Vec<(String, usize)>,
    /// What the shadowing sources mean by a name that an earlier source has too.
    pub shadows: FxHashMap<Box<str>, RelationId>,
    relation_names: Names,
    type_names: FxHashMap<Box<str>, TypeId>,
}

impl Definitions {
    /// Only the built-in types.
    pub fn new(options: Options) -> Self {
        let mut program = Self {
            sources: Vec::new(),
            sources_were_normal: true,
            options,
            later: Later::default(),
            relations: LazyList::default(),
            guards: Guards::default(),
            declared: Lazy::default(),
            annotated: Vec::new(),
            types: Lazy::default(),
            components: Lazy::default(),
            symbols: Symbols::with_absent(),
            strata: LazyList::default(),
            constants: Lazy::default(),
            hidden_builtins: Vec::new(),
            shadows: FxHashMap::default(),
            relation_names: Names::default(),
            type_names: FxHashMap::default(),
        };
        for (name, base) in TypeId::BUILT_IN {
            let id = program.mention_type(name, Position::default());
            program.types[id.0 as usize].parent = Some(id);
            program.types[id.0 as usize].declaration.base = base;
        }
        program
    }

    /// Lets the shadowing sources declare their own relation with this name, if they may.
    pub fn shadow(&mut self, name: &str) {
        let Some(earlier) = self
            .relation(name)
            .map(|earlier| &self.relations[earlier.index()])
        else {
            return;
        };
        let Declaration {
            position,
            is_input,
            annotations,
            ..
        } = &*earlier.declaration;
        let is_free = position.source() >= self.options.first_private_source
            || (!is_input && annotations.is_empty());
        if earlier.role == Role::Declared && is_free && !self.shadows.contains_key(name) {
            let mut relation = Relation::default();
            relation.declaration.name = name.into();
            let id = self.add_relation(relation);
            self.shadows.insert(name.into(), id);
        }
    }

    /// Frees the name of a private type, once all sources that mean that type have been read.
    pub fn shadow_type(&mut self, name: &str) {
        let source = |id| self.type_declaration(id).position.source();
        if self.type_named(name).map(source) >= Some(self.options.first_private_source) {
            self.type_names.remove(name);
        }
    }

    /// The first relation with this name.
    pub fn relation(&self, name: &str) -> Option<RelationId> {
        self.relation_names.get(name)
    }

    #[inline]
    pub fn relation_in_scope(
        &self,
        scope: Scope,
        name: &str,
        position: Position,
    ) -> Option<RelationId> {
        if scope.is_none() {
            return self.relation_in(position.source(), name);
        }
        let mention = (name.into(), position);
        let (name, position) = self.components.resolve(scope, Namespace::Relation, mention);
        self.relation_in(position.source(), &name)
    }

    /// Whether `source` means a relation by this name of a built-in.
    pub fn hides_builtin(&self, source: usize, name: &str) -> bool {
        let is_visible = |declarer| self.may_shadow(source) || !self.may_shadow(declarer);
        let mut hidden = self.hidden_builtins.iter();
        hidden.any(|(other, declarer)| other == name && is_visible(*declarer))
    }

    pub fn may_shadow(&self, source: usize) -> bool {
        source >= self.options.first_shadowing_source
    }

    #[inline]
    pub fn relation_in(&self, source: usize, name: &str) -> Option<RelationId> {
        match self.may_shadow(source) {
            true => (self.shadows.get(name).copied())
                .or_else(|| self.relation(&self.meant_in(source, name))),
            false => self.relation(name),
        }
    }

    /// All relations, in the order of their declarations.
    pub fn relations(&self) -> impl Iterator<Item = RelationId> {
        self.declared.iter().copied()
    }

    /// What the `.decl` of `relation` says.
    pub fn declaration(&self, relation: RelationId) -> &Declaration {
        &self.relations[relation.index()].declaration
    }

    /// The file, line and column of `position`.
    pub fn locate(&self, position: Position) -> Location<'_> {
        let source = &self.sources[position.source()];
        Location::find(&source.name, &source.text, position.offset as usize)
    }

    pub fn explain(&self, mistake: Mistake) -> RuleError {
        RuleError::new(self.locate(mistake.position), mistake.message, mistake.help)
    }

    pub fn name(&self, relation: RelationId) -> &str {
        &self.declaration(relation).name
    }

    #[inline]
    pub fn arity(&self, relation: RelationId) -> usize {
        self.declaration(relation).columns.len()
    }

    pub fn type_declaration(&self, id: TypeId) -> &TypeDeclaration {
        &self.types[id.0 as usize].declaration
    }

    pub fn rule_text(&self, rule: &Rule) -> &str {
        self.text(
            rule,
            Span {
                start: rule.position.offset,
                end: rule.end,
            },
        )
    }

    pub fn text(&self, rule: &Rule, span: Span) -> &str {
        &self.sources[rule.position.source()].text[span.start as usize..span.end as usize]
    }

    /// It is empty for a variable that nobody wrote.
    pub fn variable_name(&self, rule: &Rule, variable: Variable) -> &str {
        self.text(rule, rule.variables[variable as usize])
    }

    pub fn add_relation(&mut self, relation: Relation) -> RelationId {
        self.relations.to_mut().push(relation);
        RelationId(self.relations.len() as u32 - 1)
    }

    /// The id for a relation's name, which may be declared later.
    pub fn mention_relation(&mut self, name: &str, position: Position) -> RelationId {
        self.relation(name).unwrap_or_else(|| {
            let declaration = Declaration {
                name: name.into(),
                position,
                ..Declaration::default()
            };
            let id = self.add_relation(Relation {
                declaration: declaration.into(),
                ..Relation::default()
            });
            self.relation_names.add(name, id);
            id
        })
    }

    pub fn type_named(&self, name: &str) -> Option<TypeId> {
        self.type_names.get(name).copied()
    }

    /// The id for a type's name, which may be declared later.
    pub fn mention_type(&mut self, name: &str, position: Position) -> TypeId {
        self.type_named(name).unwrap_or_else(|| {
            let id = TypeId(self.types.len() as u32);
            let (doc, base) = (String::new(), BaseType::Number);
            let declaration = TypeDeclaration {
                name: name.into(),
                doc,
                base,
                values: None,
                position,
            };
            self.types.push(Type {
                declaration,
                parent: None,
            });
            self.type_names.insert(name.into(), id);
            id
        })
    }
}
