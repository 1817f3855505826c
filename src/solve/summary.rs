//! What was and was not covered in each function, from the rows of the rules.

use std::iter::Peekable;

use super::annotations::Remark;
use super::reports::Reports;
use super::solved::Solved;
use super::{Allocation, Error, Gap, Location, Solver, Summary, relations};
use crate::cfg::{Id, Point, Site};

impl<'m> Solver<'m> {
    /// Fills in the summary of each member of the batch.
    pub(super) fn summarise(&mut self, reports: &mut Reports) -> Result<(), Error> {
        self.list(&self.rules.gaps, reports, |summary| &mut summary.gaps)?;
        self.list(&self.rules.unchecked, reports, |it| &mut it.unchecked)?;
        self.list_allocations(reports)?;
        let releases = self.derive_named(relations::RELEASE)?;
        let owners = self.derive_named(relations::IS_OWNER)?;
        let mut releases = self.database.cells(releases).peekable();
        let mut owners = self.database.cells(owners).peekable();
        for member in &self.batch.members {
            let summary = &mut reports.of(member).summary;
            summary.functions += usize::from(member.has_body());
            summary.releases += below(&mut releases, member.points.end).count();
            summary.values += below(&mut owners, member.values.end).count();
            let error = (!member.has_body()).then(|| member.function.read_error());
            summary.unchecked.extend(error.flatten().map(|error| Gap {
                location: Location {
                    source: error.input,
                    span: error.span,
                },
                message: error.message,
                function_id: member.id,
                is_syntax_error: true,
                names_pass: false,
            }));
        }
        Ok(())
    }

    fn list(
        &mut self,
        relations: &'m [Remark],
        reports: &mut Reports,
        list: fn(&mut Summary) -> &mut Vec<Gap>,
    ) -> Result<(), Error> {
        for (gap, row) in self.gaps(relations)? {
            if let Some((member, location)) = self.place_of(gap, &row) {
                list(&mut reports.of(member).summary).push(Gap {
                    function_id: member.id,
                    ..Gap::new(self.message(gap, &row), location)
                });
            }
        }
        Ok(())
    }

    fn list_allocations(&mut self, reports: &mut Reports) -> Result<(), Error> {
        let all = self.derive_named(relations::ALLOCATION)?;
        if self.database.len(all) == 0 {
            return Ok(());
        }
        let unfollowed = self.derive_named(relations::UNFOLLOWED_ALLOCATION)?;
        let mut all = self.database.cells(all).peekable();
        for member in &self.batch.members {
            for cell in below(&mut all, member.points.end) {
                // The arguments of a block in SIL have lifetimes, but nothing allocates them.
                if let Site::Op(op) | Site::Resume(op) = self.batch.site(Point::from_cell(cell)) {
                    reports.of(member).summary.allocations.push(Allocation {
                        function_id: member.id,
                        op,
                        is_followed: !self.database.contains(unfollowed, &[cell]),
                    });
                }
            }
        }
        Ok(())
    }
}

/// Takes the next of some ascending cells, up to `end`.
fn below(
    cells: &mut Peekable<impl Iterator<Item = u32>>,
    end: impl Id,
) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || cells.next_if(|&cell| cell < end.cell()))
}
