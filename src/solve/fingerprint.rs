//! A number for each finding that outlasts moved lines and renumbered values and blocks.
//!
//! Users store fingerprints, so what goes into one and how it is hashed must not change.

use std::hash::Hasher;

use fnv::FnvHasher;
use rustc_hash::FxHashMap;

use super::Finding;
use crate::cfg::Site;
use crate::ir::Function;
use crate::ir::scan::stem;

/// A hash of the check, the function's name, and the text at fault without its numbering and its location.
pub(super) fn of(check: &str, function: &Function, site: Site) -> u64 {
    hash(check, function, site, stem)
}

/// The same without the names of values and blocks.
pub(super) fn shape(check: &str, function: &Function, site: Site) -> u64 {
    hash(check, function, site, |token| match token.as_bytes() {
        [b'%' | b'^', ..] => &token[..1],
        _ => stem(token),
    })
}

/// Either of those for a further finding of the check at one op. So it is not counted among the first ones of ops.
pub(super) fn further(first: u64) -> u64 {
    let mut hasher = FnvHasher::with_key(first);
    hasher.write(b"further");
    hasher.finish()
}

fn hash(check: &str, function: &Function, site: Site, stem: fn(&str) -> &str) -> u64 {
    let mut hasher = FnvHasher::default();
    let mut add = |word: &str| {
        hasher.write(word.as_bytes());
        hasher.write_u8(0);
    };
    add(check);
    add(function.name());
    let (Site::Op(op) | Site::Resume(op)) = site else {
        add(stem(function.text(site.span(function))));
        return hasher.finish();
    };
    add(function[op].name.as_str());
    for result in function.results(op) {
        add(stem(function.text(function[result].name)));
    }
    for token in function
        .own_tokens(op)
        .take_while(|it| !it.starts_location())
    {
        add(stem(token.text));
    }
    hasher.finish()
}

/// Makes the fingerprints of one function's findings differ, by counting those that are alike in text order.
pub(super) fn tell_apart(findings: &mut [Finding]) {
    findings.sort_by_key(|finding| finding.location.span.start);
    let mut seen = FxHashMap::<u64, u64>::default();
    for finding in findings {
        let count = seen.entry(finding.fingerprint).or_default();
        let mut hasher = FnvHasher::with_key(finding.fingerprint);
        hasher.write(&count.to_le_bytes());
        finding.fingerprint = hasher.finish();
        *count += 1;
    }
}
