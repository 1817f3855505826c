//! Checks lifetimes, ownership, structure and aliasing in compiler IR.

pub mod datalog;
