//! The types that a batch speaks of, each with its name and the types of its fields.

use std::sync::{Arc, Mutex, PoisonError};

use rustc_hash::FxHashMap;

use super::declaration::{Declaration, bounds, parameter_name};
use super::shape::{LONGEST_TYPE, Shape, UNKNOWN, substitute};
use crate::cfg::Context;
use crate::lang::sil::read::signature::is_name_part;

/// Past this many types, fields count as unknown. That ends a generic type that contains ever larger ones.
const MOST_TYPES: usize = 1 << 16;

/// Frozen generic types of the standard library, which a dump does not declare. `_` is a type that is not known.
const LIBRARY: [(&str, &str); 5] = [
    (
        "Range",
        "struct Range<B> { let lowerBound: B; let upperBound: B }",
    ),
    (
        "ClosedRange",
        "struct ClosedRange<B> { let lowerBound: B; let upperBound: B }",
    ),
    (
        "Slice",
        "struct Slice<B> { var _startIndex: _; var _endIndex: _; var _base: B }",
    ),
    (
        "IndexingIterator",
        "struct IndexingIterator<E> { let _elements: E; var _position: _ }",
    ),
    (
        "Result",
        "enum Result<S, F> : ~Escapable { case success(S); case failure(F) }",
    ),
];

#[derive(Clone, Copy)]
pub(super) struct TypeId(pub(super) usize);

/// The generic signature that the names in a type are looked up in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct ScopeId(usize);

/// The scope with no generic parameters.
pub(super) const MODULE: ScopeId = ScopeId(0);

#[derive(Default)]
struct Scope {
    text: String,
    parameters: Vec<Box<str>>,
    bounds: Vec<Box<str>>,
    types: FxHashMap<Box<str>, TypeId>,
}

pub(super) struct Type {
    text: Box<str>,
    scope: ScopeId,
    is_described: bool,
    pub(super) name: Option<Box<str>>,
    pub(super) declaration: Option<Arc<Declaration>>,
    /// Whether it is declared inside a generic type.
    pub(super) has_outer_parameters: bool,
    pub(super) fields: Vec<(Box<str>, TypeId)>,
    pub(super) bounds: Vec<TypeId>,
}

pub(super) struct TypeTable {
    pub(super) types: Vec<Type>,
    scopes: Vec<Scope>,
    scope_ids: FxHashMap<String, ScopeId>,
}

/// The declarations that have been read, for all batches of a module.
#[derive(Default)]
struct Declarations(Mutex<FxHashMap<Box<str>, Arc<Declaration>>>);

fn declaration(context: &Context<'_>, name: &str) -> Option<Arc<Declaration>> {
    let from_library = || LIBRARY.iter().find(|it| it.0 == name).map(|it| it.1);
    let text = context.module.alias(name).or_else(from_library)?;
    let shared = context.shared(|_| Declarations::default());
    let mut known = shared.0.lock().unwrap_or_else(PoisonError::into_inner);
    let entry = known.entry(name.into());
    Some(
        entry
            .or_insert_with(|| Arc::new(Declaration::parse(text)))
            .clone(),
    )
}

impl Scope {
    fn declares(&self, name: &str) -> bool {
        self.parameters.iter().any(|it| **it == *name)
    }
}

impl TypeTable {
    pub(super) fn new() -> Self {
        Self {
            types: Vec::new(),
            scopes: vec![Scope::default()],
            scope_ids: FxHashMap::from_iter([(String::new(), MODULE)]),
        }
    }

    /// The scope of a function with these generic parameters and requirements.
    pub(super) fn scope(&mut self, clauses: &[&str]) -> ScopeId {
        *self
            .scope_ids
            .entry(clauses.join(", "))
            .or_insert_with_key(|text| {
                let declared = clauses
                    .iter()
                    .filter(|it| it.contains(" where ") || !it.contains("=="));
                self.scopes.push(Scope {
                    text: text.clone(),
                    parameters: declared
                        .filter_map(|clause| parameter_name(clause))
                        .map(Box::from)
                        .collect(),
                    bounds: clauses
                        .iter()
                        .flat_map(|it| bounds(it))
                        .map(Box::from)
                        .collect(),
                    types: FxHashMap::default(),
                });
                ScopeId(self.scopes.len() - 1)
            })
    }

    pub(super) fn intern(&mut self, text: &str, scope: ScopeId) -> TypeId {
        let own = &self.scopes[scope.0];
        if let Some(&id) = own.types.get(text) {
            return id;
        }
        let mut names = text.split(|letter| !is_name_part(letter));
        let id = if scope == MODULE || names.any(|name| own.declares(name)) {
            self.types.push(Type {
                text: text.into(),
                scope,
                is_described: false,
                name: None,
                declaration: None,
                has_outer_parameters: false,
                fields: Vec::new(),
                bounds: Vec::new(),
            });
            TypeId(self.types.len() - 1)
        } else {
            self.intern(text, MODULE)
        };
        self.scopes[scope.0].types.insert(text.into(), id);
        id
    }

    /// The tuple of some types, which need not be of one scope. `None` is a type that is not known.
    pub(super) fn tuple(&mut self, parts: &[Option<TypeId>]) -> Option<TypeId> {
        let unknown = self.intern(UNKNOWN, MODULE);
        let parts = parts.iter().map(|part| part.unwrap_or(unknown));
        let texts: Vec<_> = (parts.clone().map(|id| self.symbol(&self.types[id.0]))).collect();
        let text = format!("({})", texts.join(", "));
        if text.len() > LONGEST_TYPE {
            return None;
        }
        let id = self.intern(&text, MODULE);
        let tuple = &mut self.types[id.0];
        (tuple.is_described, tuple.name) = (true, Some("tuple".into()));
        tuple.fields = (parts.enumerate())
            .map(|(index, part)| (index.to_string().into(), part))
            .collect();
        Some(id)
    }

    /// What the rules call the type: its text, and the signature that declares its generic parameters.
    pub(super) fn symbol(&self, of: &Type) -> String {
        match of.scope {
            MODULE => of.text.to_string(),
            scope => format!("{} in <{}>", of.text, self.scopes[scope.0].text),
        }
    }

    /// The type with its name, fields and bounds worked out.
    pub(super) fn described(&mut self, context: &Context<'_>, id: TypeId) -> &Type {
        if !std::mem::replace(&mut self.types[id.0].is_described, true) {
            self.describe(context, id);
        }
        &self.types[id.0]
    }

    fn describe(&mut self, context: &Context<'_>, id: TypeId) {
        let (text, scope) = (self.types[id.0].text.clone(), self.types[id.0].scope);
        let Some(shape) = Shape::of(&text).filter(|_| self.types.len() < MOST_TYPES) else {
            return;
        };
        let own = &self.scopes[scope.0];
        let is_archetype = shape
            .name
            .split('.')
            .next()
            .is_some_and(|it| own.declares(it));
        let declared = declaration(context, &shape.name).filter(|_| !is_archetype);
        let bounds = match &declared {
            Some(declared) => declared.bounds.clone(),
            None if is_archetype => own.bounds.clone(),
            None => Vec::new(),
        };
        let fields: Vec<(Box<str>, String)> = match (&*shape.name, &shape.parts[..], &declared) {
            ("Optional", [payload], _) => vec![("some".into(), payload.to_string())],
            ("tuple" | "moveOnly", parts, _) => {
                let numbered = parts.iter().enumerate();
                numbered
                    .map(|(index, part)| (index.to_string().into(), part.to_string()))
                    .collect()
            }
            (_, _, Some(declared)) => members(context, &shape, declared, own),
            _ => Vec::new(),
        };
        let fields = fields
            .into_iter()
            .map(|(name, text)| (name, self.intern(&text, scope)))
            .collect();
        let bounds = bounds
            .iter()
            .map(|name| self.intern(name, MODULE))
            .collect();
        let described = &mut self.types[id.0];
        described.has_outer_parameters = declared.is_some()
            && outer_declarations(context, &shape.name).any(|it| !it.generic_parameters.is_empty());
        described.name = Some(
            if is_archetype {
                "archetype"
            } else {
                &shape.name
            }
            .into(),
        );
        (described.declaration, described.fields, described.bounds) = (declared, fields, bounds);
    }
}

/// The declarations of the types that a path such as `Outer.Inner` leads through, outermost first.
fn outer_declarations(context: &Context<'_>, path: &str) -> impl Iterator<Item = Arc<Declaration>> {
    (path.match_indices('.')).filter_map(move |(end, _)| declaration(context, &path[..end]))
}

/// The members of a declared type, with its generic arguments put in.
fn members(
    context: &Context<'_>,
    shape: &Shape<'_>,
    declared: &Declaration,
    scope: &Scope,
) -> Vec<(Box<str>, String)> {
    let outer: Vec<_> = outer_declarations(context, &shape.name).collect();
    let path = outer.iter().map(Arc::as_ref).chain([declared]);
    let parameters: Vec<_> = path.flat_map(|it| &it.generic_parameters).collect();
    let meaning = |name: &str| match parameters.iter().rposition(|it| ***it == *name) {
        Some(index) if parameters.len() == shape.parts.len() => Some(shape.parts[index]),
        Some(_) => Some(UNKNOWN),
        // The declaration cannot mean a parameter of the function that uses it.
        None => scope.declares(name).then_some(UNKNOWN),
    };
    let written = declared
        .members
        .iter()
        .map(|(name, text)| (name.clone(), substitute(text, meaning)));
    written
        .chain(
            declared
                .has_hidden_members
                .then(|| (UNKNOWN.into(), UNKNOWN.into())),
        )
        .collect()
}
