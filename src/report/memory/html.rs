//! The page: for each function, its spaces and plans over the program's order, and its peak by pass.

use std::cmp::{Ordering, Reverse};

use super::chart::{Axis, MOST_BARS, MOST_ROWS};
use super::{
    NOTHING_NOW, change, exact, grouped, least_in_words, parts_of_peak, pass_name, peak_in_words,
    plan_in_words, rounded, space_in_words, steps, title, uncounted_in_words,
};
use crate::memory::{Memory, MemoryPlan, SpaceUsage};
use crate::report::page::{escape, page};
use crate::wording::counted;

const STYLE: &str = include_str!("page.css");
/// A page draws this many functions, and a list on it has this many entries.
const MOST_FUNCTIONS: usize = 50;
const MOST_ENTRIES: usize = 10;

/// One page for the functions of the input with that name. Those that hold most come first.
pub fn html(name: &str, functions: &[Memory]) -> String {
    let mut holding: Vec<_> = functions.iter().filter(|it| !it.is_empty()).collect();
    holding.sort_by_key(|it| Reverse(it.peak_bytes));
    let (drawn, left_out) = holding.split_at(holding.len().min(MOST_FUNCTIONS));
    let heading = format!("Memory of {name}");
    let mut body = String::new();
    if drawn.len() > 1 {
        body += &contents(drawn);
    }
    body.extend(
        drawn
            .iter()
            .enumerate()
            .map(|(number, it)| function(number, it)),
    );
    if drawn.is_empty() {
        body += "<h2>No function holds memory of its own.</h2>\n";
    }
    if !left_out.is_empty() {
        let count = counted(left_out.len(), "function");
        body += &format!(
            "<h2><small>Left out: {count} with lower peaks. <code>--function</code> draws one.</small></h2>\n"
        );
    }
    let header = format!(
        "<header>\n<h1>{}</h1>\n<p>{}</p>\n</header>\n",
        escape(&heading),
        legend(&body)
    );
    page(&heading, STYLE, &format!("{header}<main>\n{body}</main>\n"))
}

/// What the colours in the charts mean.
fn legend(charts: &str) -> String {
    let keys = [
        ("peak", "held at the peak"),
        ("held", "held"),
        ("idle", "held past its last use"),
        ("unsized", "of unknown size"),
        ("overlap", "overlap"),
    ];
    let used = keys
        .iter()
        .filter(|(class, _)| charts.contains(&format!("<rect class=\"{class}")));
    let key = |(class, words): &(&str, &str)| {
        format!(r#"<span class="key" style="--color:var(--{class})">{words}</span> "#)
    };
    used.map(key).collect()
}

/// A table cell with a bar as long as that share of the longest.
fn bar(bytes: u64, most: u64) -> String {
    let share = 100. * bytes as f64 / most.max(1) as f64;
    format!(r#"<td class="bar"><div style="width:{share:.1}%"></div></td>"#)
}

fn contents(functions: &[&Memory]) -> String {
    let row = |(number, memory): (usize, &&Memory)| {
        format!(
            "<tr><td><a href=\"#f{number}\">{}</a></td><td class=\"number\">{}</td>{}</tr>\n",
            escape(&title(memory)),
            rounded(memory.peak_bytes),
            bar(memory.peak_bytes, functions[0].peak_bytes)
        )
    };
    let rows: String = functions.iter().enumerate().map(row).collect();
    format!("<h2>Peak by function</h2>\n<table>\n{rows}</table>\n")
}

fn function(number: usize, memory: &Memory) -> String {
    let mut html = format!(
        "<h2 id=\"f{number}\">{} <small>line {}</small></h2>\n",
        escape(&title(memory)),
        memory.line
    );
    html += &passes(memory);
    if memory.spaces.is_empty() && memory.plans.is_empty() {
        html += &format!("<p class=\"aside\">{NOTHING_NOW}</p>\n");
    }
    let axis = Axis::new(memory);
    html.extend(memory.spaces.iter().map(|it| space(it, &axis)));
    html.extend(memory.plans.iter().map(|it| plan(it, &axis)));
    html
}

fn space(space: &SpaceUsage, axis: &Axis) -> String {
    let least =
        least_in_words(space).map(|words| format!("<span class=\"aside\">; {words}</span>"));
    // The bars tell this themselves while each has its label.
    let is_told = space.buffers.len() <= MOST_ROWS && space.others_at_peak.is_empty();
    let parts = parts_of_peak(space).into_iter().filter(|_| !is_told);
    let parts = parts.map(|(bytes, name, line)| {
        format!("{name} (line {line}) {}", bytes.map_or("?".into(), rounded))
    });
    let parts = first_entries(parts).join(", ");
    let parts = (!parts.is_empty()).then(|| format!("At the peak: {parts}"));
    let uncounted = space.uncounted.iter();
    let uncounted = uncounted.map(|it| {
        format!(
            "Not counted, line {}: {}",
            it.at.line,
            uncounted_in_words(it)
        )
    });
    format!(
        "<h3><b>{}</b>: peak of {}{}</h3>\n{}{}{}{}",
        escape(&space_in_words(&space.space)),
        escape(&peak_in_words(space)),
        least.unwrap_or_default(),
        axis.space(space),
        left_out(space.buffers.len()),
        list("aside", parts.into_iter()),
        list("aside", uncounted),
    )
}

fn plan(plan: &MemoryPlan, axis: &Axis) -> String {
    let overlaps = plan.overlaps.iter().map(|it| {
        format!(
            "{} is read on line {}, after a write to {} on line {}. They share {} from offset {}",
            it.buffer,
            it.read.line,
            it.other,
            it.overwrite.line,
            exact(it.bytes),
            it.offset
        )
    });
    format!(
        "<h3><b>plan of {}</b>: {}</h3>\n{}{}{}",
        escape(&space_in_words(&plan.name)),
        plan_in_words(plan),
        axis.plan(plan),
        left_out(plan.buffers.len()),
        list("fault", overlaps),
    )
}

fn left_out(buffers: usize) -> String {
    match buffers > MOST_BARS {
        true => format!(
            "<p class=\"aside\">The {} largest of {} buffers are drawn.</p>\n",
            grouped(MOST_BARS as u64),
            grouped(buffers as u64)
        ),
        false => String::new(),
    }
}

fn first_entries(mut entries: impl Iterator<Item = String>) -> Vec<String> {
    let mut shown: Vec<_> = entries.by_ref().take(MOST_ENTRIES).collect();
    let more = entries.count();
    shown.extend((more > 0).then(|| format!("{} more", grouped(more as u64))));
    shown
}

fn list(class: &str, entries: impl Iterator<Item = String>) -> String {
    let shown = first_entries(entries);
    let items = shown
        .iter()
        .map(|it| format!("<li class=\"{class}\">{}.</li>\n", escape(it)));
    match shown.is_empty() {
        true => String::new(),
        false => format!("<ul>\n{}</ul>\n", items.collect::<String>()),
    }
}

/// The passes that change the peak, each with the number of those after it that do not.
fn passes(memory: &Memory) -> String {
    let Some(most) = memory.passes.iter().map(|it| it.peak_bytes).max() else {
        return String::new();
    };
    let steps: Vec<_> = steps(memory).collect();
    let runs = steps.chunk_by(|(_, one), (_, next)| {
        (one.peak_bytes, one.complete) == (next.peak_bytes, next.complete)
    });
    let mut rows = String::new();
    for run in runs {
        let (before, pass) = run[0];
        let class = match before.map(|it| pass.peak_bytes.cmp(&it.peak_bytes)) {
            Some(Ordering::Greater) => "raised",
            Some(Ordering::Less) => "lowered",
            _ => "first",
        };
        rows += &format!(
            "<tr class=\"{class}\"><td title=\"line {}\">{}</td><td class=\"number\">{}{}</td>\
             <td class=\"number\">{}</td>{}</tr>\n",
            pass.line,
            escape(pass_name(pass)),
            if pass.complete { "" } else { "more than " },
            rounded(pass.peak_bytes),
            change(before, pass),
            bar(pass.peak_bytes, most)
        );
        if run.len() > 1 {
            let names: Vec<_> = run[1..].iter().map(|(_, it)| pass_name(it)).collect();
            let count = if let [only] = names[..] {
                only.into()
            } else {
                format!("{} passes", names.len())
            };
            rows += &format!(
                "<tr class=\"same\"><td colspan=\"4\" title=\"{}\">no change by {}</td></tr>\n",
                escape(&names.join(", ")),
                escape(&count)
            );
        }
    }
    format!("<h3><b>peak after each pass</b></h3>\n<table>\n{rows}</table>\n")
}
