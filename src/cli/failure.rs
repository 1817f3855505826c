//! Why a command, or one input of it, could not go on.

use std::io;
use std::path::Path;

use tenure::datalog::Limit;
use tenure::report::{self, Omission, Style};

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error(transparent)]
    Library(#[from] tenure::Error),
    /// Writing to standard output failed. For any other file, see [`Failure::file`].
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
    #[error("{name}: {why}")]
    File { name: String, why: String },
    #[error(transparent)]
    Stop(#[from] tenure::EarlyEnd),
    #[error("{0}")]
    Message(String),
}

impl Failure {
    /// Something is wrong with a file as a whole.
    pub fn file(path: &Path, why: impl std::fmt::Display) -> Self {
        Self::File {
            name: super::input::name(path).into(),
            why: why.to_string(),
        }
    }

    /// An input that the user names must hold something: most often the command before it has failed.
    pub fn empty(path: &Path) -> Self {
        Self::file(path, "this input is empty, so nothing was checked")
    }

    pub fn is_closed_pipe(&self) -> bool {
        matches!(self, Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe)
    }

    /// It as something that was not checked. It came up in the input with this name, which may be empty.
    pub fn omission(&self, input: &str) -> Omission {
        match self {
            Self::Library(tenure::Error::Read(error)) => {
                Omission::at(&error.location(), &error.message)
            }
            Self::Library(tenure::Error::Input(name, why)) => {
                Omission::on_line(name, 0, &why.to_string())
            }
            Self::File { name, why } => Omission::on_line(name, 0, why),
            other => Omission::on_line(input, 0, &other.to_string()),
        }
    }

    pub fn render(&self, style: Style) -> String {
        match self {
            Self::Library(tenure::Error::Read(error)) => {
                report::text::error_at(&error.location(), &error.message, style)
            }
            Self::Library(tenure::Error::Limit(error)) => {
                let name = match error.limit {
                    Limit::Rows(_) => "rows",
                    Limit::Memory(_) => "memory",
                    Limit::Rounds(_) => "rounds",
                    Limit::Steps(_) => "steps",
                    Limit::Undefined => return report::text::error(&error.to_string(), style),
                };
                report::text::error(&format!("{error}; `--max {name}=N` raises it"), style)
            }
            other => report::text::error(&other.to_string(), style),
        }
    }
}

impl From<tenure::ReadError> for Failure {
    fn from(error: tenure::ReadError) -> Self {
        Self::Library(error.into())
    }
}

impl From<serde_json::Error> for Failure {
    fn from(error: serde_json::Error) -> Self {
        Self::Output(error.into())
    }
}
