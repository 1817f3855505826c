//! Typed indices into the arenas.

use std::num::NonZeroU32;

macro_rules! id {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        // One above the index, so that an optional id takes no more room than an id.
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(NonZeroU32);

        impl $name {
            #[inline]
            pub(crate) const fn new(index: usize) -> Self {
                Self(NonZeroU32::MIN.saturating_add(index as u32))
            }

            /// The position in its arena.
            #[inline]
            pub const fn index(self) -> usize {
                (self.0.get() - 1) as usize
            }
        }

        impl std::fmt::Debug for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                write!(f, "{}({})", stringify!($name), self.index())
            }
        }
    };
}

id!(
    /// A function of a module.
    FunctionId
);
id!(
    /// A region of a function.
    RegionId
);
id!(
    /// A block of a function.
    BlockId
);
id!(
    /// An op of a function.
    OpId
);
id!(
    /// A value of a function.
    ValueId
);

impl FunctionId {
    /// The pseudo-function that holds every op outside a function: modules, globals, loose ops.
    pub const TOP: Self = Self::new(0);
}

impl OpId {
    /// The op that defines the function, whose region is the body.
    pub const ROOT: Self = Self::new(0);
}

/// Consecutive entries of an arena.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Run {
    pub(crate) start: u32,
    pub(crate) len: u32,
}

impl Run {
    #[inline]
    pub(crate) fn new(start: usize, len: usize) -> Self {
        Self {
            start: start as u32,
            len: len as u32,
        }
    }

    #[inline]
    pub(crate) fn range(self) -> std::ops::Range<usize> {
        self.start as usize..self.start as usize + self.len as usize
    }
}
