//! Type descriptors and access tags, interned.

use std::ops::Index;

use rustc_hash::{FxHashMap, FxHashSet};

/// A root or a type descriptor of one [`Forest`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TypeId(pub(crate) u32);

/// An access tag of one [`Forest`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TagId(pub(crate) u32);

/// A root has no members. The only member of a scalar type is its parent.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TypeDescriptor {
    /// Empty for an anonymous root or record.
    pub name: String,
    /// In the order given, which LLVM wants to be that of their offsets.
    pub members: Vec<Member>,
}

/// A part of a type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Member {
    /// What it is.
    pub descriptor: TypeId,
    /// Where it starts, in bytes.
    pub offset: i64,
}

/// Says that an op accesses the `access` type at `offset` in a `base`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct AccessTag {
    /// The outermost type that the access is known to be in.
    pub base: TypeId,
    /// The scalar type that is read or written.
    pub access: TypeId,
    /// In bytes from the start of `base`.
    pub offset: i64,
}

/// Any number of type trees, and the tags that point into them. Index it with its own ids.
#[derive(Clone, Debug, Default)]
pub struct Forest {
    types: Vec<TypeDescriptor>,
    tags: Vec<AccessTag>,
    type_ids: FxHashMap<TypeDescriptor, TypeId>,
    tag_ids: FxHashMap<AccessTag, TagId>,
}

impl Forest {
    /// A forest with no trees.
    pub fn new() -> Self {
        Self::default()
    }

    /// The root of a tree. Tags of different trees may always alias.
    pub fn root(&mut self, name: &str) -> TypeId {
        self.record(name, [])
    }

    /// A type whose accesses alias those of `parent`, but not those of its siblings.
    pub fn scalar(&mut self, name: &str, parent: TypeId) -> TypeId {
        self.record(name, [(parent, 0)])
    }

    /// A type with members at byte offsets.
    pub fn record(
        &mut self,
        name: &str,
        members: impl IntoIterator<Item = (TypeId, i64)>,
    ) -> TypeId {
        let descriptor = TypeDescriptor::new(name, members);
        *self
            .type_ids
            .entry(descriptor)
            .or_insert_with_key(|descriptor| {
                self.types.push(descriptor.clone());
                TypeId(self.types.len() as u32 - 1)
            })
    }

    /// The tag of an access to the member of type `access` at `offset` in a `base`.
    pub fn tag(&mut self, base: TypeId, access: TypeId, offset: i64) -> TagId {
        let tag = AccessTag {
            base,
            access,
            offset,
        };
        *self.tag_ids.entry(tag).or_insert_with(|| {
            self.tags.push(tag);
            TagId(self.tags.len() as u32 - 1)
        })
    }

    /// The tag of an access to a scalar that is in no known record.
    pub fn scalar_tag(&mut self, scalar: TypeId) -> TagId {
        self.tag(scalar, scalar, 0)
    }

    /// The names from the root down to the tag's access type.
    pub fn path(&self, tag: TagId) -> Vec<&str> {
        let mut names: Vec<_> = self
            .lineage(self[tag].access)
            .map(|id| self[id].name.as_str())
            .collect();
        names.reverse();
        names
    }

    /// The tag in a few words, such as `` `int` at offset 4 of `Point` ``.
    pub fn describe(&self, tag: TagId) -> String {
        let AccessTag {
            base,
            access,
            offset,
        } = self[tag];
        let (base_name, name) = (&self[base].name, &self[access].name);
        if base == access && offset == 0 {
            format!("`{name}`")
        } else {
            format!("`{name}` at offset {offset} of `{base_name}`")
        }
    }

    /// The type, its parent, and so on, up to a root or once round a cycle.
    pub(crate) fn lineage(&self, first: TypeId) -> impl Iterator<Item = TypeId> {
        let mut seen = FxHashSet::default();
        std::iter::successors(Some(first), |&id| {
            Some(self[id].members.first()?.descriptor)
        })
        .take_while(move |&id| seen.insert(id))
    }

    /// The types that `tags` are made of, in the order of their ids.
    pub(crate) fn types_of(&self, tags: &[TagId]) -> Vec<TypeId> {
        let mut waiting: Vec<_> = tags
            .iter()
            .flat_map(|&tag| [self[tag].base, self[tag].access])
            .collect();
        let mut found = FxHashSet::default();
        while let Some(id) = waiting.pop() {
            if found.insert(id) {
                waiting.extend(self[id].members.iter().map(|member| member.descriptor));
            }
        }
        let mut found: Vec<_> = found.into_iter().collect();
        found.sort_unstable();
        found
    }

    pub(crate) fn tags(&self) -> Vec<TagId> {
        (0..self.tags.len() as u32).map(TagId).collect()
    }

    /// An id for a type on a cycle, which text can spell but the builder cannot.
    /// It is its own parent until [`Self::define`].
    pub(super) fn reserve(&mut self, name: &str) -> TypeId {
        let id = TypeId(self.types.len() as u32);
        self.types.push(TypeDescriptor::new(name, [(id, 0)]));
        id
    }

    pub(super) fn define(&mut self, reserved: TypeId, like: TypeId) {
        self.types[reserved.0 as usize] = self[like].clone();
    }
}

impl TypeDescriptor {
    fn new(name: &str, members: impl IntoIterator<Item = (TypeId, i64)>) -> Self {
        let members = members.into_iter();
        Self {
            name: name.into(),
            members: members
                .map(|(descriptor, offset)| Member { descriptor, offset })
                .collect(),
        }
    }
}

impl Index<TypeId> for Forest {
    type Output = TypeDescriptor;

    fn index(&self, id: TypeId) -> &TypeDescriptor {
        &self.types[id.0 as usize]
    }
}

impl Index<TagId> for Forest {
    type Output = AccessTag;

    fn index(&self, id: TagId) -> &AccessTag {
        &self.tags[id.0 as usize]
    }
}
