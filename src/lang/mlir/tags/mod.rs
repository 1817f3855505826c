//! The facts of alias tags: the tags as written, and the sizes and offsets that types give to accesses.

mod accesses;
mod fortran;
pub(super) mod indexed;

pub(crate) use accesses::{state_forest, written_tag};

use crate::facts::Providers;

pub(super) const FACTS: Providers = &[
    ("written_tag", accesses::written_tags),
    ("unreadable_tag", accesses::unreadable_tags),
    ("tree_name", accesses::tree_names),
    ("tree_tag", accesses::tree_tags),
    ("access_tag", |batch, sink| {
        accesses::model(batch, "access_tag", sink)
    }),
    ("tag_text", |batch, sink| {
        accesses::model(batch, "tag_text", sink)
    }),
    ("tag_type", |batch, sink| {
        accesses::model(batch, "tag_type", sink)
    }),
    ("tag_member", |batch, sink| {
        accesses::model(batch, "tag_member", sink)
    }),
    ("access_size", accesses::sizes),
    ("accesses_descriptor", accesses::descriptors),
    ("accesses_aggregate", accesses::aggregates),
    ("refers_to_pointer", fortran::pointer_addresses),
    ("dummy_attribute", fortran::dummy_attributes),
    ("global_name", fortran::global_names),
    ("global_attribute", fortran::global_attributes),
    ("storage_slot", fortran::storage_slots),
    ("storage_member", fortran::storage_members),
];
