//! The Datalog engine, through its public interface.

mod bound;
mod components;
mod economy;
mod generated;
mod kernel;
mod language;
mod large;
mod layers;
mod numbers;
mod properties;
mod queries;
mod refusals;
mod support;
