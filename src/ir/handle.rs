//! Names for the parts of a module that outlive a borrow of it.

use std::num::NonZeroU64;
use std::sync::atomic::{AtomicU64, Ordering};

use super::{
    BlockId, BlockRef, Definition, EditError, Function, FunctionId, Module, OpId, OpRef, RegionId,
    RegionRef, ValueId, ValueRef,
};

/// Tells one module from every other, its clones included. Edits are told apart the same way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Identity(NonZeroU64);

impl Identity {
    pub(crate) fn fresh() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(1);
        Self(NonZeroU64::MIN.saturating_add(NEXT.fetch_add(1, Ordering::Relaxed)))
    }
}

/// The place of a function in its module. Each function holds one, so it has no padding.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(Rust, packed(4))]
pub(crate) struct Home {
    pub(crate) module: Identity,
    pub(crate) function: FunctionId,
}

impl Home {
    pub(crate) const NONE: Self = Self {
        module: Identity(NonZeroU64::MIN),
        function: FunctionId::TOP,
    };
}

/// A name for a part of a module. Ids are never reused, so a handle means the same part until that
/// is erased, and is refused from then on. It is refused by every other module too.
pub trait Handle: Copy {
    /// What [`Module::get`] gives for it.
    type View<'m>;

    /// See [`Module::get`].
    fn view(self, module: &Module) -> Result<Self::View<'_>, EditError>;
}

/// Names a function. See [`Handle`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FunctionHandle(pub(crate) Home);

impl FunctionHandle {
    /// The function's place in its module, which findings refer to.
    pub fn id(self) -> FunctionId {
        self.0.function
    }
}

impl Handle for FunctionHandle {
    type View<'m> = &'m Function;

    fn view(self, module: &Module) -> Result<&Function, EditError> {
        if { self.0.module } != module.identity {
            return Err(EditError::OtherModule);
        }
        module.function(self.id()).ok_or(EditError::Erased)
    }
}

macro_rules! handle {
    ($(#[$doc:meta])* $handle:ident($id:ty) => $view:ident if $is_live:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $handle {
            pub(crate) home: Home,
            pub(crate) id: $id,
        }

        impl $handle {
            /// The function that it is in.
            pub fn function(self) -> FunctionHandle {
                FunctionHandle(self.home)
            }
        }

        impl Handle for $handle {
            type View<'m> = $view<'m>;

            fn view(self, module: &Module) -> Result<$view<'_>, EditError> {
                let (function, id) = (self.function().view(module)?, self.id);
                function.$is_live(id).then_some($view { function, id }).ok_or(EditError::Erased)
            }
        }

        impl<'m> $view<'m> {
            /// A name for it that outlives this borrow.
            pub fn handle(self) -> $handle {
                $handle { home: self.function.home, id: self.id }
            }

            /// The function that it is in.
            pub fn function(self) -> &'m Function {
                self.function
            }
        }

        impl PartialEq for $view<'_> {
            fn eq(&self, other: &Self) -> bool {
                self.handle() == other.handle()
            }
        }

        impl Eq for $view<'_> {}

        impl std::fmt::Debug for $view<'_> {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                write!(f, "{:?} of @{}", self.id, self.function.name())
            }
        }
    };
}

handle!(
    /// Names an op. See [`Handle`].
    OpHandle(OpId) => OpRef if has_op
);
handle!(
    /// Names a value. See [`Handle`].
    ValueHandle(ValueId) => ValueRef if has_value
);
handle!(
    /// Names a block. See [`Handle`].
    BlockHandle(BlockId) => BlockRef if has_block
);
handle!(
    /// Names a region. See [`Handle`].
    RegionHandle(RegionId) => RegionRef if has_region
);

impl Module {
    /// What a handle names, unless that was erased or belongs to another module.
    pub fn get<H: Handle>(&self, handle: H) -> Result<H::View<'_>, EditError> {
        handle.view(self)
    }
}

/// Erasing unlinks every op and block inside what is erased, and leaves them in the arenas.
impl Function {
    #[inline]
    pub(crate) fn has_op(&self, op: OpId) -> bool {
        op == OpId::ROOT || self[op].block.is_some()
    }

    /// A label that is never defined is no block.
    pub(crate) fn has_block(&self, block: BlockId) -> bool {
        self[block].region.is_some()
    }

    fn has_region(&self, region: RegionId) -> bool {
        self.has_op(self[region].op)
    }

    pub(crate) fn has_value(&self, value: ValueId) -> bool {
        match self[value].definition {
            Definition::Result(op) => self.has_op(op),
            Definition::Argument(block) => self.has_block(block),
            Definition::Outside | Definition::Missing => true,
        }
    }
}
