//! What was and was not covered in each function, from the rows of the rules.

use super::annotations::Remark;
use super::solved::Solved;
use super::{Allocation, Error, Gap, Location, Report, Solver, Summary, relations};
use crate::cfg::{Id, Site};
use crate::datalog::Row;

impl<'m> Solver<'m> {
    /// Fills in the summary of each member of the batch.
    pub(super) fn summarise(&mut self, reports: &mut [Report]) -> Result<(), Error> {
        self.list(&self.rules.gaps, reports, |summary| &mut summary.gaps)?;
        self.list(&self.rules.unchecked, reports, |it| &mut it.unchecked)?;
        self.list_allocations(reports)?;
        let releases = self.derive_named(relations::RELEASE)?;
        let points = self.database.rows(releases).map(|row| row[0]);
        for point in points.filter_map(|cell| self.batch.point(cell)) {
            reports[self.batch.member_at(point).number as usize]
                .summary
                .releases += 1;
        }
        let owners = self.derive_named(relations::IS_OWNER)?;
        let mut owners = self.database.rows(owners).peekable();
        for (member, Report { summary, .. }) in self.batch.members.iter().zip(reports) {
            summary.functions = member.has_body().into();
            let is_own = |row: &Row| row[0] < member.values.end.cell();
            summary.values = std::iter::from_fn(|| owners.next_if(is_own)).count();
            summary
                .unchecked
                .extend(member.function.read_error().map(|error| Gap {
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
        reports: &mut [Report],
        list: fn(&mut Summary) -> &mut Vec<Gap>,
    ) -> Result<(), Error> {
        for (gap, row) in self.gaps(relations)? {
            if let Some((member, location)) = self.place_of(gap, &row) {
                list(&mut reports[member.number as usize].summary).push(Gap {
                    function_id: member.id,
                    ..Gap::new(self.message(gap, &row), location)
                });
            }
        }
        Ok(())
    }

    fn list_allocations(&mut self, reports: &mut [Report]) -> Result<(), Error> {
        let all = self.derive_named(relations::ALLOCATION)?;
        if self.database.rows(all).next().is_none() {
            return Ok(());
        }
        let unfollowed = self.derive_named(relations::UNFOLLOWED_ALLOCATION)?;
        for row in self.database.rows(all) {
            let Some(point) = self.batch.point(row[0]) else {
                continue;
            };
            // The arguments of a block in SIL have lifetimes, but nothing allocates them.
            if let Site::Op(op) | Site::Resume(op) = self.batch.site(point) {
                let member = self.batch.member_at(point);
                let summary = &mut reports[member.number as usize].summary;
                summary.allocations.push(Allocation {
                    function_id: member.id,
                    op,
                    is_followed: (self.database.rows_with_prefix(unfollowed, &row).next())
                        .is_none(),
                });
            }
        }
        Ok(())
    }
}
