//! The type of each value of a batch, read once for all the relations that need it.

use std::sync::Arc;

use super::nominate::Comparer;
use super::written::{Spelling, UNKNOWN};
use crate::cfg::{Batch, Id};

pub(crate) struct ValueTypes {
    /// Each spelling of a type.
    pub(crate) texts: Vec<String>,
    /// By `Value`: its place in `texts`. The text of an unknown type is empty.
    pub(crate) of_value: Vec<Spelling>,
    /// The functions in which two types that meet are not alike. Every check asks for them, so they share the reading.
    pub(super) nominated: Vec<u32>,
}

impl ValueTypes {
    pub(crate) fn of(batch: &Batch<'_>) -> Arc<Self> {
        batch.shared(|batch| {
            let (mut comparer, mut nominated) = (Comparer::new(batch), Vec::new());
            let values = batch.members.last().map_or(0, |it| it.values.end.index());
            let mut of_value = vec![UNKNOWN; values];
            for member in &batch.members {
                if member.is_guest {
                    comparer.reader.read(member.function);
                } else if !comparer.types_agree(member) {
                    nominated.push(member.number);
                }
                let own = &comparer.reader.values;
                of_value[member.values.start.index()..][..own.len()].copy_from_slice(own);
            }
            let texts = comparer.reader.written.texts.into_iter();
            Self {
                texts: texts.map(String::from).collect(),
                of_value,
                nominated,
            }
        })
    }
}
