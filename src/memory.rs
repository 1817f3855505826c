//! How much memory functions hold. [`Checker::measure_input`] takes a file or a pass log, and
//! [`Analysis::memory`](crate::Analysis::memory) a module.

use std::io::Read;

use crate::check::Checker;
use crate::input::{Dump, Entries, Entry, Input};
use crate::pass_log::Meter;
pub use crate::query::memory::{
    HeldBuffer, LateFree, Level, Memory, MemoryPlan, OtherBytes, PassPeak, PlacedBuffer,
    PlanOverlap, SpaceUsage, Spot, Uncounted,
};
use crate::solve::Error;
use crate::stream::stop_of;

/// The memory of each function of an input.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Measurement {
    /// Each function with a body. For a log, as its last dump shows it, with its [passes](Memory::passes).
    pub functions: Vec<Memory>,
    /// Why a chunk or dump could not be measured. The others still are.
    pub errors: Vec<Error>,
    /// The lines where the log shows a failed pass or a crash, or is cut short, each with what it shows.
    pub stops: Vec<(u32, String)>,
}

impl Checker {
    /// Measures a file, or a pass log one dump at a time. With `after`, a log's functions are given as the last pass
    /// of that name left them, and those that it did not run on are left out.
    pub fn measure_input<R: Read>(&self, input: Input<R>, after: Option<&str>) -> Measurement {
        let mut found = Measurement::default();
        let name = input.name().to_owned();
        let mut meter = Meter::new(self, after);
        for entry in Entries::new(input, &self.tables) {
            match entry {
                Ok(Entry::File(_)) if after.is_some() => {}
                Ok(Entry::File(file)) => {
                    for chunk in self.linked(file.read(&self.tables)) {
                        let module = chunk.and_then(|it| it.whole()).map_err(Error::from);
                        found.add(module.and_then(|it| self.analyse(&it)?.memory()));
                    }
                }
                Ok(Entry::Dump(dump)) => {
                    let module = dump.module.whole().map_err(Error::from);
                    let (banner, is_cut) = (dump.banner, dump.is_cut);
                    let outcome = module.and_then(|module| {
                        meter.observe(Dump {
                            banner,
                            module,
                            is_cut,
                        })
                    });
                    found.errors.extend(outcome.err());
                }
                Ok(Entry::Unread(error)) => found.errors.push(error.into()),
                Ok(stop @ (Entry::Cut(_) | Entry::Stop(_))) => found.stops.extend(stop_of(&stop)),
                Ok(Entry::Split) => {
                    found.add(std::mem::replace(&mut meter, Meter::new(self, after)).finish())
                }
                Err(why) => found.errors.push(Error::Input(name.clone(), why)),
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
