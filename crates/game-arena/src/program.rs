//! The part of a `uci:` spec that says what to run.

use std::path::Path;
use std::time::Duration;

use parlour_game_core::text::{printable, quoted};

use crate::spec::{MAX_MS, number};

/// The most characters of a key that a message repeats.
const MAX_KEY: usize = 60;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Program {
    pub(crate) name: String,
    pub(crate) path: String,
    pub(crate) arguments: Vec<String>,
    /// How long to wait for an answer that is due.
    pub(crate) timeout: Option<Duration>,
    pub(crate) speaks_ugi: bool,
    /// Its own options, by their names in lower case.
    pub(crate) options: Vec<(String, String)>,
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
            "protocol" => match &*value.trim().to_lowercase() {
                name @ ("uci" | "ugi") => std::mem::replace(&mut self.speaks_ugi, name == "ugi"),
                _ => return Err(format!("protocol is uci or ugi, not {}", quoted(value))),
            },
            _ => {
                let Some(name) = key.strip_prefix("option.") else { return Ok(false) };
                if name.is_empty() || [name, value].concat().contains(char::is_control) {
                    return Err(format!("{} needs a name and a value on one line", quoted(key)));
                }
                self.options.push((name.into(), value.trim().into()));
                self.options.iter().filter(|option| option.0 == name).count() > 1
            }
        };
        if was_given {
            Err(format!(
                "{} is given twice",
                printable(&key.chars().take(MAX_KEY).collect::<String>())
            ))
        } else {
            Ok(true)
        }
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
