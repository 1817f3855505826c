//! Telling the known findings of one input from the new ones.
//!
//! Each entry stands for one finding. That is the finding with its fingerprint, or else, once all of
//! those have had their turn, one with its shape, whose values have only been renamed.

use std::collections::{HashMap, VecDeque};

use tenure::{Diagnostic, Error, Event};

use super::file::Entry;
use super::{Baseline, LOG, Place};

/// What a run has seen of one input.
#[derive(Default)]
pub struct Seen {
    /// The name that the baseline has for it.
    pub input: String,
    /// By entry, whether it was found again.
    pub occurs: Vec<bool>,
    /// The findings, if the baseline is being written.
    pub found: Vec<Entry>,
    pub known: usize,
    /// Whether nothing kept a finding from being seen.
    pub is_whole: bool,
}

/// The events of an input, in which each known finding is an ignored one.
pub struct Sieve<'b, I> {
    events: I,
    baseline: &'b Baseline,
    place: Place,
    /// Made at the first event, which tells a log from a file.
    unmatched: Option<Unmatched>,
    /// The findings whose turn comes at the end.
    waiting: VecDeque<Box<Diagnostic>>,
    seen: Seen,
}

/// The positions of entries. Those that have been matched are dropped on the way.
#[derive(Default)]
struct Unmatched {
    by_fingerprint: HashMap<u64, Vec<usize>>,
    by_shape: HashMap<u64, Vec<usize>>,
}

impl<'b, I> Sieve<'b, I> {
    pub fn new(events: I, baseline: &'b Baseline, place: Place) -> Self {
        Self {
            events,
            baseline,
            seen: Seen {
                input: place.name.clone(),
                is_whole: true,
                ..Seen::default()
            },
            place,
            unmatched: None,
            waiting: VecDeque::new(),
        }
    }

    pub fn into_seen(self) -> Seen {
        self.seen
    }

    fn start(&mut self, is_log: bool) {
        if is_log && !self.place.names_logs {
            self.seen.input = LOG.into();
        }
        let entries = self.baseline.entries_of(&self.seen.input);
        let unmatched = self.unmatched.insert(Unmatched::default());
        for (index, entry) in entries.iter().enumerate() {
            (unmatched
                .by_fingerprint
                .entry(entry.fingerprint)
                .or_default())
            .push(index);
            (unmatched.by_shape.entry(entry.shape).or_default()).push(index);
        }
        self.seen.occurs = vec![false; entries.len()];
    }

    /// A finding's event, unless it has to wait.
    fn first_turn(&mut self, fault: Box<Diagnostic>) -> Option<Event> {
        let (unmatched, finding) = (self.unmatched.as_mut()?, &fault.finding);
        if self.baseline.is_being_written {
            self.seen.found.push(Entry::of(finding));
            return Some(Event::Ignored(fault));
        }
        if self
            .seen
            .matches(unmatched.by_fingerprint.get_mut(&finding.fingerprint))
        {
            return Some(Event::Ignored(fault));
        }
        // The findings of a file stay in order. Those of a log come as they are found,
        // and hold their dumps while they wait.
        let keeps_order = fault.blame.is_none() && !self.waiting.is_empty();
        if keeps_order || unmatched.by_shape.contains_key(&finding.shape) {
            self.waiting.push_back(fault);
            return None;
        }
        Some(Event::Fault(fault))
    }

    fn second_turn(&mut self) -> Option<Event> {
        let fault = self.waiting.pop_front()?;
        let alike = self
            .unmatched
            .as_mut()?
            .by_shape
            .get_mut(&fault.finding.shape);
        Some(match self.seen.matches(alike) {
            true => Event::Ignored(fault),
            false => Event::Fault(fault),
        })
    }
}

impl Seen {
    /// Uses up one of these entries, if one is left.
    fn matches(&mut self, entries: Option<&mut Vec<usize>>) -> bool {
        let mut rest = entries
            .into_iter()
            .flat_map(|all| std::iter::from_fn(|| all.pop()));
        let Some(index) = rest.find(|&index| !self.occurs[index]) else {
            return false;
        };
        (self.occurs[index], self.known) = (true, self.known + 1);
        true
    }
}

impl<I: Iterator<Item = Result<Event, Error>>> Iterator for Sieve<'_, std::iter::Fuse<I>> {
    type Item = Result<Event, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        while let Some(event) = self.events.next() {
            if let (None, Ok(first)) = (&self.unmatched, &event) {
                self.start(match first {
                    Event::Fault(fault) | Event::Ignored(fault) => fault.blame.is_some(),
                    other => !matches!(other, Event::Checked(_)),
                });
            }
            self.seen.is_whole &= match &event {
                Ok(Event::Checked(summary)) => summary.unchecked.is_empty(),
                other => matches!(other, Ok(Event::Fault(_) | Event::Ignored(_) | Event::Dump)),
            };
            let Ok(Event::Fault(fault)) = event else {
                return Some(event);
            };
            if let Some(event) = self.first_turn(fault) {
                return Some(Ok(event));
            }
        }
        self.second_turn().map(Ok)
    }
}
