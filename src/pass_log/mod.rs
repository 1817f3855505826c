//! Following faults through the dumps of a pass log, to report each once and name the pass at fault.
//!
//! Each function has one [`Record`](records::Record) for the whole log. A dump takes these steps:
//!
//! 1. [`identify`] finds the record of each of its functions, and notes which have changed and by what pass.
//! 2. [`verdict`] solves those. For a function that is dumped [`alone`], a module is first put together from records.
//! 3. [`faults`] tells new findings from those that the dump before had, and [`blame`] charges the new ones to a pass.
//! 4. [`coverage`] counts what was followed. From that, the rules that [`lasting`] asks tell whether a fault that no
//!    longer shows is gone, or only out of sight.
//!
//! A leak is *held* until the log ends, since a later pass may free the buffer. [`rounds`] tells such a pass from the
//! start of another input. [`memory`] takes the first step only, and then measures what has changed.

mod alone;
mod blame;
mod changes;
mod coverage;
mod faults;
mod identify;
mod lasting;
mod memory;
mod records;
mod rounds;
mod verdict;

use std::cell::RefCell;
use std::mem::take;
use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::check::{Blame, Checker, Event};
use crate::input::Dump;
use crate::ir::{Function, Module, Span};
use crate::lang::log::{Extent, Pass};
use crate::solve::{Error, Gap, Location, Summary};
use changes::Changes;
use faults::Held;
pub(crate) use memory::Meter;
use records::{Change, Records, Surroundings};
use rounds::{Restart, Rounds};

/// In a list of records by function: the top function of a dump that does not show it.
const NO_RECORD: usize = usize::MAX;

/// What the dumps so far have shown.
pub(crate) struct History<'c> {
    checker: &'c Checker,
    records: Records,
    rounds: Rounds,
    /// How many dumps there were.
    dumps: usize,
    /// A module with nothing in it, around the functions that were only ever dumped alone.
    lone: Option<Rc<RefCell<Surroundings>>>,
    /// How many ops of other functions may still be solved with those that are dumped alone.
    credit: usize,
    has_seen_module: bool,
    /// The pass that was about to run on the whole of the latest module dumped.
    next_module_pass: Option<Pass>,
    /// Whether the compiler did not get to the end of its passes.
    has_stopped: bool,
    has_ended: bool,
    current: CurrentDump,
    /// The faults that count in any case, but whose blame depends on whether their dump starts another input.
    blamed_at_end: Vec<Rc<Held>>,
    events: Vec<Event>,
}

#[derive(Default)]
struct CurrentDump {
    /// Who changed the IR before it, for all that the log says.
    change: Change,
    /// Whether it is a plan of which nothing says that it is of the same loop as the last.
    is_anonymous: bool,
    restart: Option<Restart>,
    /// The earlier text of the functions that it changed, and then what changed, by record.
    earlier: FxHashMap<usize, Function>,
    changes: FxHashMap<usize, Changes>,
}

impl<'c> History<'c> {
    pub(crate) fn new(checker: &'c Checker) -> Self {
        Self {
            checker,
            records: Records::default(),
            rounds: Rounds::default(),
            dumps: 0,
            lone: None,
            credit: alone::FIRST_CREDIT,
            has_seen_module: false,
            next_module_pass: None,
            has_stopped: false,
            has_ended: false,
            current: CurrentDump::default(),
            blamed_at_end: Vec::new(),
            events: Vec::new(),
        }
    }

    /// Checks what a dump changed.
    pub(crate) fn observe(&mut self, mut dump: Dump) -> Result<Vec<Event>, Error> {
        self.events.push(Event::Dump);
        let (members, extent) = self.recognise(&mut dump);
        let outcome = match extent {
            Extent::Functions => self.observe_alone(dump.module, &members),
            Extent::Surroundings | Extent::Module => {
                let outcome = self.judge(&dump.module, &members, true);
                self.keep_module(dump.module, members);
                outcome
            }
        };
        self.current.earlier.clear();
        self.current.changes.clear();
        self.current.restart = None;
        outcome.map(|()| take(&mut self.events))
    }

    /// Counts a dump, and gives the record of each of its functions and how much of its module it shows.
    fn recognise(&mut self, dump: &mut Dump) -> (Vec<usize>, Extent) {
        let module = &mut dump.module;
        self.dumps += 1;
        self.earn_credit(module);
        let extent = match dump.is_cut {
            true => Extent::Functions,
            false => (module.language.definition().log.extent)(module),
        };
        module.is_fragment |= extent != Extent::Module;
        (self.identify(&dump.banner, module, extent), extent)
    }

    /// Moves the functions of a dump with their surroundings into their records.
    fn keep_module(&mut self, mut module: Module, members: Vec<usize>) {
        self.records.store(&mut module, &members);
        let surroundings = Rc::new(RefCell::new(Surroundings { module, members }));
        for &index in &surroundings.borrow().members {
            self.records.all[index].surroundings = Some(surroundings.clone());
        }
    }

    /// Takes note of an event which says that a pass failed or that the log is cut short, and passes it on.
    pub(crate) fn stop(&mut self, event: Event) -> Vec<Event> {
        self.has_stopped = true;
        vec![event]
    }

    /// Ends the log: solves what was put off, and gives the faults that have lasted and what was followed.
    /// With `is_split`, it ends at a `// -----`, which shows that the tool had several inputs.
    pub(crate) fn finish(mut self, is_split: bool) -> Result<Vec<Event>, Error> {
        self.has_ended = true;
        self.solve_what_waits()?;
        let (mut summary, mut lasting) = (Summary::default(), Vec::new());
        for record in &self.records.all {
            record.coverage.add_to(&mut summary);
        }
        for (held, doubt) in self.records.held_at_end(self.has_stopped)? {
            let location = &held.diagnostic.finding.location;
            match doubt {
                Some(why) => summary.gaps.push(Gap::new(why.into(), location.clone())),
                None => lasting.push((held, None)),
            }
        }
        lasting.extend(self.rounds.left_by_earlier_inputs(&self.records, is_split));
        lasting.extend(self.blamed_at_end.into_iter().map(|held| (held, None)));
        let mut seen = FxHashSet::default();
        lasting.retain(|(held, _)| seen.insert(Rc::as_ptr(held)));
        lasting
            .sort_by_cached_key(|(held, _)| (held.dump, held.diagnostic.finding.location.start()));
        for (held, note) in lasting {
            let mut diagnostic = held.diagnostic.clone();
            diagnostic.finding.notes.extend(note);
            if let Some(restart) = held
                .restart
                .as_ref()
                .filter(|it| it.starts_input(&self.records))
            {
                diagnostic.blame = diagnostic.blame.map(|_| Blame {
                    pass: restart.pass.clone(),
                    is_first_dump: true,
                    ..Blame::default()
                });
            }
            self.events.push(Event::of(diagnostic));
        }
        if summary != Summary::default() {
            self.events.push(Event::Checked(summary));
        }
        Ok(self.events)
    }
}

/// A location with its own copy of its line and the one above, so that it does not keep its dump in memory.
fn detached(Location { source, span }: &Location) -> Location {
    let own = source.line_around(span.start);
    let start = source.line_around(own.start.saturating_sub(1)).start;
    Location {
        source: source.part(Span { start, ..own }, "").into(),
        span: Span {
            start: span.start.min(own.end) - start,
            end: span.end.clamp(own.start, own.end) - start,
        },
    }
}
