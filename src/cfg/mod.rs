//! Functions as flat control-flow graphs, numbered as the rules know them, and the calls between them.

mod batch;
mod by_entry;
mod calls;
mod components;
mod constants;
mod decided;
pub(crate) mod dominators;
mod flow;
mod function_set;
mod grouped;
mod ids;
mod numbering;
mod order;
mod shared;
mod strong_components;
mod successors;

pub(crate) use batch::{Batch, Member, Site};
pub(crate) use by_entry::Reads;
pub(crate) use calls::{Call, Context, Reach, Target};
pub(crate) use components::Components;
pub(crate) use constants::KnownConstants;
pub(crate) use decided::Taken;
pub(crate) use flow::{Edge, EdgeKind};
pub(crate) use ids::{Block, Id, Ids, Point, Value, cells, id};
pub(crate) use successors::Successors;
