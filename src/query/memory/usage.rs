//! What a function holds in memory, as plain data. Each field is read from a `memory_*` relation.

use serde::Serialize;

/// The memory of one function.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Memory {
    /// The function's symbol, without `@`. It is empty for the ops outside all functions.
    pub function: String,
    /// The name of the input.
    pub file: String,
    /// The line that the function starts on.
    pub line: u32,
    /// The sum of the peaks of its spaces.
    pub peak_bytes: u64,
    /// The same if each buffer were freed at its last use.
    pub least_peak_bytes: u64,
    /// Whether no space has anything [uncounted](SpaceUsage::uncounted).
    pub complete: bool,
    /// The spaces that it or its callees hold something in, by name.
    pub spaces: Vec<SpaceUsage>,
    /// The arenas and spaces in which it gives buffers their offsets.
    pub plans: Vec<MemoryPlan>,
    /// Its peak after each pass, if it comes from a log.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub passes: Vec<PassPeak>,
}

/// A point of a function: an op, the start of a block, or the end of an op's regions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[non_exhaustive]
pub struct Spot {
    /// It grows in the order of the function's text.
    #[serde(skip)]
    pub order: u32,
    /// Its line. That of the end of an op's regions is the op's last.
    pub line: u32,
    /// The op's name. For the start of a block, that of the op around it.
    pub op: &'static str,
}

/// What a function holds in one memory space.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct SpaceUsage {
    /// `heap`, `stack`, `gpu`, `shared`, or a memory space as its type spells it.
    pub space: String,
    /// The most bytes that the function and its callees hold at once.
    pub peak_bytes: u64,
    /// Where that is first reached.
    pub peak_at: Spot,
    /// The peak if each buffer were freed at its last use.
    pub least_peak_bytes: u64,
    /// Each buffer, in the order of the text.
    pub buffers: Vec<HeldBuffer>,
    /// The part of the peak that is in no buffer of the function.
    pub others_at_peak: Vec<OtherBytes>,
    /// The ops that may make it hold more than its peak says.
    pub uncounted: Vec<Uncounted>,
    /// How much is held at each point where that may change, in the order of the text.
    #[serde(skip)]
    pub levels: Vec<Level>,
}

/// An allocation, or a call's result, block argument or slot that takes a buffer over.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct HeldBuffer {
    /// As the text spells it, such as `%buf`.
    pub name: String,
    /// Its size, if one is known.
    pub bytes: Option<u64>,
    /// Where it starts to be held.
    pub from: Spot,
    /// The last point in the text at which it may be held.
    pub until: Spot,
    /// Whether it is held at the peak.
    pub at_peak: bool,
    /// Its last use, unless it is handed on or its uses are out of sight.
    pub last_use: Option<Spot>,
    /// Where it could be freed: at its last use, or after the loop around that.
    #[serde(skip)]
    pub idle_from: Option<Spot>,
    /// Its free, if that comes later.
    pub late_free: Option<LateFree>,
}

/// A free that comes after the point where its buffer could be freed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct LateFree {
    /// The free.
    #[serde(flatten)]
    pub at: Spot,
    /// How many ops lie between the two, other frees aside.
    pub ops_late: u64,
}

/// Bytes of a peak that are due to an op.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct OtherBytes {
    /// The op.
    #[serde(flatten)]
    pub at: Spot,
    /// How many.
    pub bytes: u64,
    /// A `callee` holds them, an earlier call `left` them, or they are the op's `scratch`.
    pub why: String,
}

/// An op that may make a function hold more than is counted.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Uncounted {
    /// The op.
    #[serde(flatten)]
    pub at: Spot,
    /// The buffer that it gives, if it gives one.
    pub buffer: Option<String>,
    /// A size is `dynamic`, bytes pile up in a `loop`, a call is `recursive`, or one of those holds in a `callee`.
    pub why: String,
}

/// How many bytes are held at a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Level {
    /// The point.
    pub at: Spot,
    /// While its op runs.
    pub during: u64,
    /// When its op is done.
    pub after: u64,
}

/// An arena or a space, and the buffers that have constant offsets in it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct MemoryPlan {
    /// The arena as the text spells it, or the name of the space.
    pub name: String,
    /// Its size, if that is known.
    pub bytes: Option<u64>,
    /// The most bytes of its buffers that are in use at once, going by the order of the text.
    pub peak_bytes: u64,
    /// Where that is first reached.
    pub peak_at: Spot,
    /// Its buffers, in the order of the text.
    pub buffers: Vec<PlacedBuffer>,
    /// Its `buffer-overlap` findings.
    pub overlaps: Vec<PlanOverlap>,
}

/// A buffer in a plan.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct PlacedBuffer {
    /// As the text spells it.
    pub name: String,
    /// Its first byte. A faulty plan may have a negative one.
    pub offset: i64,
    /// Its size.
    pub bytes: u64,
    /// Its first use in the text, or its allocation.
    pub from: Spot,
    /// Its last use, or its free.
    pub until: Spot,
}

/// Bytes that are written through one buffer while another still needs them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct PlanOverlap {
    /// The buffer that is read.
    pub buffer: String,
    /// The one that overwrites it.
    pub other: String,
    /// The first byte that they share.
    pub offset: i64,
    /// How many they share.
    pub bytes: u64,
    /// The write through `other`.
    pub overwrite: Spot,
    /// The read through `buffer`.
    pub read: Spot,
}

/// A function's peak in one dump of a log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct PassPeak {
    /// The pass that ran last, if the log names it.
    pub pass: Option<String>,
    /// The line of the log where the pass is named, or else where the function starts.
    pub line: u32,
    /// As in [`Memory`].
    pub peak_bytes: u64,
    /// As in [`Memory`].
    pub least_peak_bytes: u64,
    /// As in [`Memory`].
    pub complete: bool,
    /// The peak of each space, by name.
    pub spaces: std::collections::BTreeMap<String, u64>,
}

impl Memory {
    /// Whether it holds or places nothing, and never did in a log.
    pub fn is_empty(&self) -> bool {
        self.spaces.is_empty()
            && self.plans.is_empty()
            && self.passes.iter().all(|pass| pass.spaces.is_empty())
    }
}
