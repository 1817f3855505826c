//! The Datalog engine, through its public interface.

mod bound;
mod kernel;
mod language;
mod support;
