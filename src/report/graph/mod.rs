//! Drawings of a function: one HTML page that needs nothing else, or Graphviz DOT.

mod dot;
mod html;
mod layout;

pub use dot::dot;
pub use html::{TooLarge, html};

use super::page::escape;
use crate::query::picture::State;
use crate::solve::Certainty;

/// What the lines in one state look like.
struct Look {
    class: &'static str,
    words: &'static str,
    color: &'static str,
}

const LIVE: Look = Look {
    class: "live",
    words: "live",
    color: "#d9f2df",
};
const MAY: Look = Look {
    class: "may",
    words: "maybe freed",
    color: "#fdeec2",
};
const MUST: Look = Look {
    class: "must",
    words: "freed",
    color: "#fad7d7",
};
const PATH_COLOR: &str = "#1f5fd6";
const FAULT_COLOR: &str = "#b3161c";

/// Freed comes last, since it decides the colour of a line that is both.
fn looks(state: State) -> impl Iterator<Item = &'static Look> {
    let freed = state.freed.map(|certainty| match certainty {
        Certainty::May => &MAY,
        Certainty::Must => &MUST,
    });
    state.is_live.then_some(&LIVE).into_iter().chain(freed)
}
