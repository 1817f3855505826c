//! How rows, maps and numbers are kept, and how a client states rows.

pub mod directory;
pub mod facts;
pub mod maps;
pub mod numbers;
pub mod relations;
pub mod row;
pub mod rows;
pub mod runs;
pub mod slots;
pub mod sort;
pub mod table;
pub mod values;

/// Evaluates `$body` with `$width` as a constant that equals `$value`, from 1 to 10.
macro_rules! with_width {
    ($value:expr, $width:ident => $body:expr) => {
        $crate::datalog::store::with_width!(@cases $value, $width, $body, 1 2 3 4 5 6 7 8 9)
    };
    (@cases $value:expr, $width:ident, $body:expr, $($case:literal)*) => {
        match $value {
            $($case => {
                const $width: usize = $case;
                $body
            })*
            _ => {
                const $width: usize = $crate::datalog::definitions::declaration::MAX_COLUMNS;
                $body
            }
        }
    };
}
pub(super) use with_width;
