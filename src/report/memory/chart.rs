//! Charts in SVG: the bytes held and each buffer as a bar, or a plan's buffers at their offsets.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;

use super::{exact, rounded};
use crate::memory::{HeldBuffer, Memory, MemoryPlan, PlacedBuffer, SpaceUsage, Spot};
use crate::report::page::escape;

/// A chart has no more bars than this. The largest buffers get them.
pub(super) const MOST_BARS: usize = 3000;
/// Up to this many, each buffer has a row of its own.
pub(super) const MOST_ROWS: usize = 24;

// In pixels.
const LEFT: f64 = 72.;
const WIDTH: f64 = 1000.;
const CHARACTER: f64 = 6.7;
const ROW: f64 = 20.;
const LOWEST_LABEL: f64 = 12.;
const LEVELS_HEIGHT: f64 = 90.;
const BARS_HEIGHT: f64 = 520.;
const PLAN_HEIGHTS: Range<f64> = 160.0..520.;
const GAP: f64 = 3.;
const TICK_WIDTH: f64 = 56.;

/// The points of a function at which something is drawn, each as wide as any other.
pub(super) struct Axis(Vec<Spot>);

/// A rectangle.
#[derive(Clone, Copy)]
struct Area {
    left: f64,
    right: f64,
    top: f64,
    height: f64,
}

impl Axis {
    pub(super) fn new(memory: &Memory) -> Self {
        let mut spots = Vec::new();
        for space in &memory.spaces {
            spots.extend(space.levels.iter().map(|it| it.at));
            let ends = |it: &HeldBuffer| [it.from, it.until].into_iter().chain(it.idle_from);
            spots.extend(space.buffers.iter().flat_map(ends));
        }
        for plan in &memory.plans {
            spots.extend(plan.buffers.iter().flat_map(|it| [it.from, it.until]));
            spots.extend(plan.overlaps.iter().flat_map(|it| [it.overwrite, it.read]));
        }
        spots.sort_unstable();
        spots.dedup();
        Self(spots)
    }

    fn cell(&self) -> f64 {
        WIDTH / self.0.len().max(1) as f64
    }

    fn start(&self, spot: Spot) -> f64 {
        LEFT + self.0.partition_point(|it| *it < spot) as f64 * self.cell()
    }

    fn end(&self, spot: Spot) -> f64 {
        self.start(spot) + self.cell()
    }

    fn area(&self, from: Spot, until: Spot, top: f64, height: f64) -> Area {
        let (left, right) = (self.start(from.min(until)), self.end(from.max(until)));
        Area {
            left,
            right,
            top,
            height,
        }
    }

    /// The chart, over lines that lead down to their line numbers.
    fn svg(&self, height: f64, label: &str, shapes: &str) -> String {
        let every = (TICK_WIDTH / self.cell()).ceil().max(1.) as usize;
        let below = height + 10.;
        let mut ticks = format!(
            "<text class=\"side\" x=\"{:.0}\" y=\"{below:.0}\">line</text>\n",
            LEFT - 28.
        );
        for spot in self.0.iter().step_by(every) {
            let x = self.start(*spot) + self.cell() / 2.;
            ticks += &format!(
                "<line x1=\"{x:.1}\" x2=\"{x:.1}\" y2=\"{height:.0}\"/>\
                 <text class=\"tick\" x=\"{x:.1}\" y=\"{below:.0}\">{}</text>\n",
                spot.line
            );
        }
        format!(
            "<svg viewBox=\"0 -8 {:.0} {:.0}\" role=\"img\" aria-label=\"{}\">\n{ticks}{shapes}</svg>\n",
            LEFT + WIDTH + 8.,
            height + 28.,
            escape(label)
        )
    }

    /// How much is held, and below that each buffer.
    pub(super) fn space(&self, space: &SpaceUsage) -> String {
        let buffers = largest(&space.buffers, |it| it.bytes.unwrap_or(0));
        let lanes = self.lanes(&buffers);
        let count = lanes.iter().max().map_or(0, |last| last + 1) as f64;
        let row = (BARS_HEIGHT / count).min(ROW);
        let top = LEVELS_HEIGHT + 10.;
        let mut shapes = self.levels(space);
        for (buffer, lane) in buffers.iter().zip(lanes) {
            let height = if row > 4. { row * 0.85 } else { row };
            let area = self.area(buffer.from, buffer.until, top + lane as f64 * row, height);
            shapes += &self.bar(buffer, area, buffers.len() <= MOST_ROWS);
        }
        let height = top + count * row;
        shapes += &self.peak(space.peak_at, height);
        self.svg(height, &format!("the buffers in {}", space.space), &shapes)
    }

    /// The row of each buffer. Of many, each takes the first row that is free when it starts.
    fn lanes(&self, buffers: &[&HeldBuffer]) -> Vec<usize> {
        if buffers.len() <= MOST_ROWS {
            return (0..buffers.len()).collect();
        }
        let (mut free, mut taken) = (BinaryHeap::new(), BinaryHeap::new());
        let lane = |buffer: &&HeldBuffer| {
            while let Some(&Reverse((until, lane))) = taken.peek()
                && until < self.start(buffer.from) as u32
            {
                taken.pop();
                free.push(Reverse(lane));
            }
            let lane = free.pop().map_or(taken.len(), |Reverse(lane)| lane);
            taken.push(Reverse(((self.end(buffer.until) + GAP) as u32, lane)));
            lane
        };
        buffers.iter().map(lane).collect()
    }

    fn peak(&self, spot: Spot, height: f64) -> String {
        let x = self.start(spot) + (self.cell() / 2.).min(1.);
        format!("<line class=\"peak\" x1=\"{x:.1}\" x2=\"{x:.1}\" y1=\"-6\" y2=\"{height:.0}\"/>\n")
    }

    fn levels(&self, space: &SpaceUsage) -> String {
        let y = |bytes: u64| LEVELS_HEIGHT * (1. - bytes as f64 / space.peak_bytes.max(1) as f64);
        let mut path = format!("M{LEFT} {LEVELS_HEIGHT}");
        // The points that share a pixel are drawn as their highest.
        for run in space
            .levels
            .chunk_by(|a, b| self.start(a.at).floor() == self.start(b.at).floor())
        {
            let (during, last) = (run.iter().map(|it| it.during).max(), run[run.len() - 1]);
            let (left, right) = (self.start(run[0].at), self.end(last.at));
            path += &format!(
                "H{left:.1}V{:.1}H{right:.1}V{:.1}",
                y(during.unwrap_or(0)),
                y(last.after)
            );
        }
        let mut shapes = format!(
            "<path class=\"level\" d=\"{path}H{:.0}V{LEVELS_HEIGHT}z\"/>\n",
            LEFT + WIDTH
        );
        shapes += &side_label(LEVELS_HEIGHT, "0");
        if space.peak_bytes > 0 {
            shapes += &side_label(0., &rounded(space.peak_bytes));
        }
        let least = y(space.least_peak_bytes);
        if space.least_peak_bytes < space.peak_bytes {
            shapes += &across("least", least);
        }
        if (LOWEST_LABEL..LEVELS_HEIGHT - LOWEST_LABEL).contains(&least) {
            shapes += &side_label(least, &rounded(space.least_peak_bytes));
        }
        shapes
    }

    fn bar(&self, buffer: &HeldBuffer, area: Area, has_own_row: bool) -> String {
        let class = match (buffer.bytes, buffer.at_peak) {
            (None, _) => "unsized",
            (_, true) => "peak",
            (_, false) => "held",
        };
        let last_use = buffer
            .last_use
            .map(|it| format!(", last used on line {}", it.line));
        let tip = format!(
            "{}: {}, from line {} to line {}{}",
            buffer.name,
            buffer.bytes.map_or("its size is not known".into(), exact),
            buffer.from.line,
            buffer.until.line,
            last_use.unwrap_or_default()
        );
        let idle = buffer
            .idle_from
            .map(|it| self.end(it).clamp(area.left, area.right));
        let used = Area {
            right: idle.unwrap_or(area.right),
            ..area
        };
        let mut shapes = rectangle(class, used);
        if used.right < area.right {
            shapes += &rectangle(
                "idle",
                Area {
                    left: used.right,
                    ..area
                },
            );
        }
        let label = format!(
            "{} {}",
            buffer.name,
            buffer.bytes.map_or("?".into(), rounded)
        );
        let inside = if class == "peak" { "white" } else { "dark" };
        shapes += &label_in(used, inside, &label)
            .or_else(|| {
                label_in(
                    Area {
                        left: used.right,
                        ..area
                    },
                    "dark",
                    &label,
                )
            })
            .or_else(|| has_own_row.then(|| label_beside(area, &label)))
            .or_else(|| label_in(used, inside, &buffer.name))
            .unwrap_or_default();
        group(&tip, &shapes)
    }

    /// Each buffer at its offset, from the top down, and the bytes that overlap.
    pub(super) fn plan(&self, plan: &MemoryPlan) -> String {
        let ends = plan
            .buffers
            .iter()
            .map(|it| it.offset as f64 + it.bytes as f64);
        let high = ends.fold(plan.bytes.unwrap_or(1) as f64, f64::max);
        let low = plan
            .buffers
            .iter()
            .map(|it| it.offset as f64)
            .fold(f64::MAX, f64::min);
        // Addresses in a space of unknown size may start anywhere.
        let low = if plan.bytes.is_some() {
            low.min(0.)
        } else {
            low
        };
        let height = (plan.buffers.len() as f64 * ROW).clamp(PLAN_HEIGHTS.start, PLAN_HEIGHTS.end);
        let scale = height / (high - low).max(1.);
        let area = |from, until, offset: i64, bytes: u64| {
            self.area(
                from,
                until,
                (offset as f64 - low) * scale,
                (bytes as f64 * scale).max(1.),
            )
        };

        let mut shapes = String::new();
        for quarter in 0..=4 {
            let offset = low + (high - low) * f64::from(quarter) / 4.;
            if offset >= 0. {
                shapes += &side_label((offset - low) * scale, &rounded(offset as u64));
            }
        }
        shapes.extend(
            plan.bytes
                .map(|bytes| across("limit", (bytes as f64 - low) * scale)),
        );
        let mut buffers: Vec<&PlacedBuffer> = largest(&plan.buffers, |it| it.bytes);
        buffers.sort_by_key(|it| Reverse(it.bytes));
        let mut labels = String::new();
        for buffer in buffers {
            let area = area(buffer.from, buffer.until, buffer.offset, buffer.bytes);
            let is_at_peak = (buffer.from..=buffer.until).contains(&plan.peak_at);
            let (class, ink) = if is_at_peak {
                ("peak placed", "white")
            } else {
                ("held placed", "dark")
            };
            let tip = format!(
                "{}: {} at offset {}, from line {} to line {}",
                buffer.name,
                exact(buffer.bytes),
                buffer.offset,
                buffer.from.line,
                buffer.until.line
            );
            shapes += &group(&tip, &rectangle(class, area));
            let label = format!("{} {}", buffer.name, rounded(buffer.bytes));
            labels
                .extend(label_in(area, ink, &label).or_else(|| label_in(area, ink, &buffer.name)));
        }
        for overlap in plan.overlaps.iter().take(MOST_BARS) {
            let area = area(
                overlap.overwrite,
                overlap.read,
                overlap.offset,
                overlap.bytes,
            );
            let tip = format!(
                "{} overwrites {} of {}",
                overlap.other,
                exact(overlap.bytes),
                overlap.buffer
            );
            shapes += &group(&tip, &rectangle("overlap", area));
        }
        shapes += &self.peak(plan.peak_at, height);
        self.svg(
            height,
            &format!("the plan of {}", plan.name),
            &(shapes + &labels),
        )
    }
}

/// The buffers that get a bar, in their own order.
fn largest<T>(buffers: &[T], bytes: impl Fn(&T) -> u64) -> Vec<&T> {
    let mut numbered: Vec<_> = buffers.iter().enumerate().collect();
    numbered.sort_by_key(|(_, buffer)| Reverse(bytes(buffer)));
    numbered.truncate(MOST_BARS);
    numbered.sort_by_key(|&(number, _)| number);
    numbered.into_iter().map(|(_, buffer)| buffer).collect()
}

fn group(tip: &str, shapes: &str) -> String {
    format!("<g><title>{}</title>{shapes}</g>\n", escape(tip))
}

fn rectangle(class: &str, area: Area) -> String {
    format!(
        "<rect class=\"{class}\" x=\"{:.1}\" y=\"{:.1}\" width=\"{:.1}\" height=\"{:.1}\"/>",
        area.left,
        area.top,
        (area.right - area.left).max(1.),
        area.height.max(0.5)
    )
}

fn across(class: &str, y: f64) -> String {
    format!(
        "<line class=\"{class}\" x1=\"{LEFT}\" x2=\"{:.0}\" y1=\"{y:.1}\" y2=\"{y:.1}\"/>\n",
        LEFT + WIDTH
    )
}

fn label(class: &str, x: f64, y: f64, text: &str) -> String {
    format!(
        "<text class=\"{class}\" x=\"{x:.1}\" y=\"{y:.1}\">{}</text>",
        escape(text)
    )
}

fn side_label(y: f64, text: &str) -> String {
    label("side", LEFT - 6., y, text) + "\n"
}

/// The label at the top left of the area, if it fits.
fn label_in(area: Area, class: &str, text: &str) -> Option<String> {
    let fits = area.height >= LOWEST_LABEL
        && text.chars().count() as f64 * CHARACTER + 8. <= area.right - area.left;
    fits.then(|| {
        label(
            class,
            area.left + 4.,
            area.top + area.height.min(ROW) / 2.,
            text,
        )
    })
}

/// The label on the side of the area that has more room.
fn label_beside(area: Area, text: &str) -> String {
    let y = area.top + area.height / 2.;
    match area.left - LEFT > LEFT + WIDTH - area.right {
        true => label("end", area.left - 4., y, text),
        false => label("dark", area.right + 4., y, text),
    }
}
