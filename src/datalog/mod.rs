//! A general Datalog engine. It knows nothing of compilers.
