//! The reports of one batch, while they are filled in.

use super::Report;
use crate::cfg::{Batch, Member};
use crate::ir::FunctionId;

/// How many reports a batch gives.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Grouping {
    /// One, under [`FunctionId::TOP`].
    Together,
    /// One for each function, for a caller that keeps them apart.
    ByFunction,
}

pub(super) struct Reports {
    grouping: Grouping,
    /// In the order of their ids.
    own: Vec<(FunctionId, Report)>,
    /// It is thrown away, since a guest is reported by its own batch.
    of_guests: Report,
}

impl Reports {
    pub(super) fn new(batch: &Batch<'_>, grouping: Grouping) -> Self {
        let blank = |id| (id, Report::default());
        let own = match grouping {
            Grouping::Together => vec![blank(FunctionId::TOP)],
            Grouping::ByFunction => batch.own_members().map(|it| blank(it.id)).collect(),
        };
        Self {
            grouping,
            own,
            of_guests: Report::default(),
        }
    }

    #[inline]
    pub(super) fn of(&mut self, member: &Member<'_>) -> &mut Report {
        let place = match self.grouping {
            _ if member.is_guest => return &mut self.of_guests,
            Grouping::Together => 0,
            Grouping::ByFunction => self.own.partition_point(|&(id, _)| id < member.id),
        };
        &mut self.own[place].1
    }

    pub(super) fn finish(self) -> Vec<(FunctionId, Report)> {
        self.own
    }
}
