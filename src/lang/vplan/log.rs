//! The debug output of the loop vectorizer.

use crate::ir::Span;
use crate::lang::log::{Banner, Extent, LogFormat, Moment, Piece, Role, depth_after, lines};

const PLAN: &str = "VPlan ";
/// The reader refuses the no-break space. If its line were passed over, a whole plan would go unchecked.
const PASTED_PLAN: &str = "VPlan\u{a0}'";
const NEXT_LOOP: &str = "LV: Checking a loop in ";

pub(super) const FORMAT: LogFormat = LogFormat {
    banner_starts: &[PLAN.trim_ascii_end(), NEXT_LOOP],
    banner,
    repairs: &[],
    // The names of blocks are not indented, and may be anything.
    is_foreign: |_| false,
    pieces,
    prints_bare_ir: false,
    extent: |_| Extent::Functions,
    nests_modules: false,
    is_named_by_banner: true,
};

fn banner(line: &str, number: u32) -> Option<Banner> {
    let (role, moment, target) = if let Some(rest) = line.strip_prefix(NEXT_LOOP) {
        (Role::NextLoop, Moment::Unknown, rest.split('\'').nth(1))
    } else if line.starts_with("VPlan '") || line.starts_with(PASTED_PLAN) {
        (Role::Plan, Moment::Unknown, None)
    } else {
        let rest = line.strip_prefix(PLAN)?;
        let named = rest
            .strip_prefix("for loop in '")
            .and_then(|rest| rest.split_once('\''));
        let (target, rest) = named.map_or((None, rest), |(name, rest)| (Some(name), rest.trim()));
        let moment = rest
            .split_once(' ')
            .and_then(|(word, name)| Moment::of(word, name, line, number));
        let moment = moment.or(target.map(|_| Moment::Unknown))?;
        (Role::Heading, moment, target)
    };
    Some(Banner {
        moment,
        target: target.map(Into::into),
        role,
        has_failed: false,
    })
}

/// The plan that the text starts with.
fn pieces(text: &str) -> Vec<Piece> {
    let mut depth = 0;
    let last = lines(text).find(|(_, line)| {
        depth = depth_after(line, depth);
        depth == 0
    });
    let whole = last.map(|(at, line)| Piece::Ir(Span::new(0, at + line.len())));
    let cut = Piece::Cut {
        span: Span::new(0, text.len()),
        whole_until: 0,
        open: 0,
    };
    let split = lines(text).any(|(_, line)| line == "// -----");
    let mut pieces = vec![whole.unwrap_or(cut)];
    pieces.extend(split.then_some(Piece::Split));
    pieces
}
