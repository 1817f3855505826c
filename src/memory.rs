//! How much memory functions hold. [`Checker::measure_input`] takes a file or a pass log, and
//! [`Analysis::memory`](crate::Analysis::memory) a module.

use std::io::Read;

use crate::check::Checker;
use crate::input::{Entries, Entry, Input};
use crate::pass_log::Meter;
pub use crate::query::memory::{
    HeldBuffer, LateFree, Level, Memory, MemoryPlan, OtherBytes, PassPeak, PlacedBuffer,
    PlanOverlap, SpaceUsage, Spot, Uncounted,
};
use crate::solve::Error;
use crate::stream::{EarlyEnd, read_errors};

/// The memory of each function of an input.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Measurement {
    /// Each function with a body. For a log, as its last dump shows it, with its [passes](Memory::passes).
    pub functions: Vec<Memory>,
    /// Why a function, chunk or dump could not be measured. The others still are.
    pub errors: Vec<Error>,
    /// Where the log ends early.
    pub stops: Vec<EarlyEnd>,
}

impl Checker {
    /// Measures a file, or a pass log one dump at a time. With `after`, a log's functions are given as the last pass
    /// of that name left them, and those that it did not run on are left out.
    pub fn measure_input<R: Read>(&self, input: Input<R>, after: Option<&str>) -> Measurement {
        let mut found = Measurement::default();
        let mut meter = Meter::new(self, after);
        let mut entries = Entries::new(input, &self.tables);
        while let Some(entry) = entries.next() {
            match entry {
                Ok(Entry::File(_)) if after.is_some() => {}
                Ok(Entry::File(file)) => {
                    let (chunks, left_out) = file.salvage(&self.tables);
                    found.errors.extend(left_out.into_iter().map(Error::from));
                    for chunk in self.linked(chunks) {
                        found
                            .errors
                            .extend(chunk.iter().flat_map(read_errors).map(Error::from));
                        let module = chunk.map_err(Error::from);
                        found.add(module.and_then(|it| self.analyse(&it)?.memory()));
                    }
                }
                Ok(Entry::Dump(dump)) => {
                    found
                        .errors
                        .extend(read_errors(&dump.module).map(Error::from));
                    found.errors.extend(meter.observe(*dump).err());
                }
                Ok(Entry::Unread(error)) => found.errors.push(error.into()),
                Ok(stop @ (Entry::Cut(_) | Entry::Stop(_))) => {
                    found.stops.extend(EarlyEnd::of(&stop, entries.name()))
                }
                Ok(Entry::Split) => {
                    found.add(std::mem::replace(&mut meter, Meter::new(self, after)).finish())
                }
                Err(why) => found.errors.push(Error::Input(entries.name().into(), why)),
            }
            // Every other chunk and dump is of the same language.
            if matches!(found.errors.last(), Some(Error::NoMemory(_))) {
                break;
            }
        }
        found.add(meter.finish());
        found
    }
}

impl Measurement {
    fn add(&mut self, outcome: Result<Vec<Memory>, Error>) {
        match outcome {
            Ok(functions) => self.functions.extend(functions),
            Err(error) => self.errors.push(error),
        }
    }
}
