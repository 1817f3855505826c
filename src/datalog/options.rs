//! Switches and limits of a program.

/// Switches and limits. Each limit is a base, which grows with the number of input rows stated,
/// so that a runaway rule on a small input stops quickly and a large input is not refused.
#[derive(Debug, Clone)]
pub struct Options {
    /// Solve reachability rules with the bit-row kernel. The answers are the same without it.
    pub kernel: bool,
    /// The most rows that one relation may store.
    pub row_limit: u64,
    /// The most bytes that a database may hold.
    pub memory_limit: u64,
    /// The most rounds that one recursion may take.
    pub round_limit: u64,
    /// The most partial matches that the rules of one relation may try.
    pub step_limit: u64,
    /// Replaces `merge` in every `.bound`.
    pub merge_after: Option<u32>,
    /// Replaces `drop` in every `.bound`.
    pub drop_after: Option<u32>,
    /// Replaces `budget` in every `.bound`.
    pub budget: Option<u32>,
    /// Record rows and time for each rule.
    pub statistics: bool,
    /// The sources from this index on, and queries, may declare a name that an earlier source has,
    /// unless that relation is an input or has an annotation. They then see only their own.
    pub first_shadowing_source: usize,
    /// Of the earlier sources from this index on, every relation, type and constant may be shadowed.
    pub first_private_source: usize,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            kernel: true,
            row_limit: 20_000_000,
            memory_limit: 1 << 30,
            round_limit: 1_000_000,
            step_limit: 1_000_000_000,
            merge_after: None,
            drop_after: None,
            budget: None,
            statistics: false,
            first_shadowing_source: usize::MAX,
            first_private_source: usize::MAX,
        }
    }
}
