//! How much memory each function holds. The rules in `rules/packs/memory/` work it out, and this reads their rows.

mod usage;

pub use usage::{
    HeldBuffer, LateFree, Level, Memory, MemoryPlan, OtherBytes, PassPeak, PlacedBuffer,
    PlanOverlap, SpaceUsage, Spot, Uncounted,
};

use rustc_hash::FxHashMap;

use super::Analysis;
use crate::cfg::{Id, Member, Site};
use crate::datalog::{RelationId, Row};
use crate::ir::{FunctionId, OpId};
use crate::solve::kind::Kind;
use crate::solve::relations::{self, Relation};
use crate::solve::solved::Solved;
use crate::solve::{Error, Location, Solver};

/// What is derived before any row is read.
const READ: [Relation; 14] = [
    relations::MEMORY_TOTAL,
    relations::MEMORY_PEAK,
    relations::MEMORY_LEAST_PEAK,
    relations::MEMORY_LEVEL,
    relations::MEMORY_BUFFER,
    relations::MEMORY_HELD_AT_PEAK,
    relations::MEMORY_OTHER_AT_PEAK,
    relations::MEMORY_UNCOUNTED,
    relations::MEMORY_LAST_USE,
    relations::MEMORY_LATE_FREE,
    relations::MEMORY_PLAN,
    relations::MEMORY_PLACED,
    relations::MEMORY_OVERLAP,
    relations::SOURCE_NAME,
];

impl Analysis<'_> {
    /// The memory of each function that has a body, in order. Only MLIR has buffers with sizes.
    ///
    /// ```
    /// use tenure::Checker;
    /// use tenure::ir::{Language, Source};
    ///
    /// let text = "func.func @f() {
    ///   %a = memref.alloc() : memref<16xf32>
    ///   %b = memref.alloc() : memref<8xf32>
    ///   memref.dealloc %a : memref<16xf32>
    ///   memref.dealloc %b : memref<8xf32>
    ///   return
    /// }";
    /// let checker = Checker::new();
    /// let module = checker.read_one(Language::Mlir, Source::new("f.mlir", text))?;
    /// let memory = &checker.analyse(&module)?.memory()?[0];
    /// assert_eq!((memory.peak_bytes, memory.spaces[0].peak_at.line), (96, 3));
    /// # Ok::<(), tenure::Error>(())
    /// ```
    pub fn memory(&self) -> Result<Vec<Memory>, Error> {
        let measured = self.memory_by_id()?.into_iter();
        let shown = measured.filter(|(id, memory)| *id != FunctionId::TOP || !memory.is_empty());
        Ok(shown.map(|(_, memory)| memory).collect())
    }

    /// The same, always with the ops outside all functions.
    pub(crate) fn memory_by_id(&self) -> Result<Vec<(FunctionId, Memory)>, Error> {
        if self.rules.relation(relations::MEMORY_TOTAL).is_err() {
            return Err(Error::NoMemory(self.module().source().name().into()));
        }
        let batches = self.with_each_solver(|solver| {
            let derive = |relation| Ok((relation, solver.derive_named(relation)?));
            let ids = READ.into_iter().map(derive).collect::<Result<_, Error>>()?;
            let reader = Reader { solver, ids };
            let members = reader.solver.batch.members.iter();
            let measured = members.filter_map(|it| Some((it.id, reader.function(it)?)));
            Ok(measured.collect::<Vec<_>>())
        })?;
        let mut all: Vec<_> = batches.into_iter().flatten().collect();
        all.sort_by_key(|&(id, _)| id);
        Ok(all)
    }
}

/// A batch for which all of [`READ`] is derived.
struct Reader<'s, 'm> {
    solver: &'s Solver<'m>,
    ids: FxHashMap<Relation, RelationId>,
}

impl Reader<'_, '_> {
    fn function(&self, member: &Member<'_>) -> Option<Memory> {
        let key = [member.number];
        let total = self.rows(relations::MEMORY_TOTAL, &key).next()?;
        let peaks = self.rows(relations::MEMORY_PEAK, &key);
        let mut spaces: Vec<_> = peaks.map(|peak| self.space(&peak)).collect();
        spaces.sort_by(|a, b| a.space.cmp(&b.space));
        let plans = self.rows(relations::MEMORY_PLAN, &key);
        let mut plans: Vec<_> = plans.map(|plan| self.plan(&plan)).collect();
        plans.sort_by_key(|plan| plan.buffers.first().map(|it| it.from));
        Some(Memory {
            function: member.function.name().into(),
            file: member.function.source().name().into(),
            line: self.spot(member.points.start.cell()).line,
            peak_bytes: self.count(total[1]),
            least_peak_bytes: self.count(total[2]),
            complete: spaces.iter().all(|space| space.uncounted.is_empty()),
            spaces,
            plans,
            passes: Vec::new(),
        })
    }

    fn space(&self, peak: &Row) -> SpaceUsage {
        let key = &peak[..2];
        let mut buffers: Vec<_> = self.rows(relations::MEMORY_BUFFER, key).collect();
        buffers.sort_by_key(|row| row[5]);
        let others = self.rows(relations::MEMORY_OTHER_AT_PEAK, key);
        let uncounted = self.rows(relations::MEMORY_UNCOUNTED, key).map(|row| {
            let first = buffers.partition_point(|buffer| buffer[5] < row[2]);
            let own = buffers.get(first).filter(|buffer| buffer[5] == row[2]);
            Uncounted {
                at: self.spot(row[2]),
                buffer: own.map(|buffer| self.name(buffer[3])),
                why: self.text(row[3]),
            }
        });
        let levels = self.rows(relations::MEMORY_LEVEL, key).map(|row| Level {
            at: self.spot(row[2]),
            during: self.count(row[3]),
            after: self.count(row[4]),
        });
        let least = self.rows(relations::MEMORY_LEAST_PEAK, key).next();
        SpaceUsage {
            space: self.text(peak[1]),
            peak_bytes: self.count(peak[2]),
            peak_at: self.spot(peak[3]),
            least_peak_bytes: self.count(least.map_or(peak[2], |row| row[2])),
            others_at_peak: others
                .map(|row| OtherBytes {
                    at: self.spot(row[2]),
                    bytes: self.count(row[3]),
                    why: self.text(row[4]),
                })
                .collect(),
            uncounted: uncounted.collect(),
            levels: levels.collect(),
            buffers: buffers.iter().map(|row| self.buffer(row)).collect(),
        }
    }

    fn buffer(&self, row: &Row) -> HeldBuffer {
        let mut at_peak = self.rows(relations::MEMORY_HELD_AT_PEAK, &row[..3]);
        let last_use = self.rows(relations::MEMORY_LAST_USE, &row[2..3]).next();
        let late = self.rows(relations::MEMORY_LATE_FREE, &row[2..3]).next();
        HeldBuffer {
            name: self.name(row[3]),
            bytes: self.number(row[4]).try_into().ok(),
            from: self.spot(row[5]),
            until: self.spot(row[6]),
            at_peak: at_peak.next().is_some(),
            last_use: last_use.map(|it| self.spot(it[1])),
            idle_from: last_use.map(|it| self.spot(it[2])),
            late_free: late.map(|it| LateFree {
                at: self.spot(it[1]),
                ops_late: self.count(it[2]),
            }),
        }
    }

    fn plan(&self, plan: &Row) -> MemoryPlan {
        let key = &plan[..2];
        let placed = self.rows(relations::MEMORY_PLACED, key);
        let buffers = placed.map(|row| PlacedBuffer {
            name: self.name(row[2]),
            offset: self.number(row[3]),
            bytes: self.count(row[4]),
            from: self.spot(row[5]),
            until: self.spot(row[6]),
        });
        let overlapping = self.rows(relations::MEMORY_OVERLAP, key);
        let overlaps = overlapping.map(|row| PlanOverlap {
            buffer: self.name(row[2]),
            other: self.name(row[3]),
            offset: self.number(row[4]),
            bytes: self.count(row[5]),
            overwrite: self.spot(row[6]),
            read: self.spot(row[7]),
        });
        MemoryPlan {
            name: self.text(plan[2]),
            bytes: self.number(plan[3]).try_into().ok(),
            peak_bytes: self.count(plan[4]),
            peak_at: self.spot(plan[5]),
            buffers: buffers.collect(),
            overlaps: overlaps.collect(),
        }
    }

    fn rows(&self, relation: Relation, key: &[u32]) -> impl Iterator<Item = Row> {
        (self.solver.database).rows_with_prefix(self.ids[&relation], key)
    }

    fn number(&self, cell: u32) -> i64 {
        self.solver.database.number(cell)
    }

    /// Only malformed IR gives a count below 0.
    fn count(&self, cell: u32) -> u64 {
        self.number(cell).try_into().unwrap_or(0)
    }

    fn text(&self, cell: u32) -> String {
        self.solver.database.text(cell).into()
    }

    /// A value, after the name that it has in the user's program if the rules know one.
    fn name(&self, value: u32) -> String {
        let own = self.solver.cell(Kind::Value, value).to_string();
        match self.solver.source_name(value, &own) {
            Some(name) => format!("{name} ({own})"),
            None => own,
        }
    }

    fn spot(&self, cell: u32) -> Spot {
        let batch = &self.solver.batch;
        let Some(point) = batch.point(cell) else {
            // A user's rule may put any number in a public relation.
            return Spot {
                order: 0,
                line: 0,
                op: "",
            };
        };
        let member = batch.member_at(point);
        let function = member.function;
        let (op, span) = match batch.site(point) {
            Site::Op(op) => (op, function.name_span(op)),
            Site::Resume(op) => {
                let mut span = function[op].span;
                span.start = span.end.saturating_sub(1).max(span.start);
                (op, span)
            }
            Site::Header(block) => {
                let (region, label) = (function[block].region, function[block].label);
                let region = region.map(|region| &function[region]);
                let start = region.filter(|_| label.is_empty()).map(|it| it.span);
                (
                    region.map_or(OpId::ROOT, |it| it.op),
                    start.unwrap_or(label),
                )
            }
        };
        let source = function.source().clone();
        Spot {
            order: cell - member.points.start.cell(),
            line: Location { source, span }.line(),
            op: function[op].name.as_str(),
        }
    }
}
