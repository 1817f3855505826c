//! The Datalog engine, through its public interface.

mod language;
mod support;
