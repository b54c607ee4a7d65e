//! The part of a `uci:` spec that says what to run.

use std::path::Path;
use std::time::Duration;

use crate::spec::{MAX_MS, number};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Program {
    pub(crate) name: String,
    pub(crate) path: String,
    pub(crate) arguments: Vec<String>,
    /// How long to wait for an answer that is due.
    pub(crate) timeout: Option<Duration>,
}

impl Program {
    /// Takes a setting, and returns whether its key is one of a program's.
    pub(crate) fn set(&mut self, key: &str, value: &str) -> Result<bool, String> {
        let was_given = match key {
            "cmd" => !std::mem::replace(&mut self.path, value.trim().into()).is_empty(),
            "name" => !std::mem::replace(&mut self.name, value.trim().into()).is_empty(),
            "timeout" => {
                self.timeout.replace(Duration::from_millis(number(key, value, MAX_MS)?)).is_some()
            }
            "arg" => {
                self.arguments.push(value.into());
                false
            }
            _ => return Ok(false),
        };
        if was_given { Err(format!("{key} is given twice")) } else { Ok(true) }
    }

    /// Checks that it has a path, and names it after its file unless it has a name.
    pub(crate) fn complete(&mut self) -> Result<(), String> {
        if self.path.is_empty() {
            return Err("it needs cmd=PATH, the program to run".into());
        }
        if self.name.is_empty() {
            let stem = Path::new(&self.path).file_stem();
            self.name = stem.map_or(self.path.clone(), |stem| stem.to_string_lossy().into());
        }
        Ok(())
    }
}
