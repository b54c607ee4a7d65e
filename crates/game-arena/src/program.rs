//! The part of a `uci:` spec that says what to run.

use std::env;
use std::path::{Path, PathBuf};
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

    /// The file that is run, if there is one. A bare name is looked for on the `PATH`.
    pub(crate) fn file(&self) -> Option<PathBuf> {
        let path = Path::new(&self.path);
        let places = match env::var_os("PATH").filter(|_| path.components().count() == 1) {
            Some(folders) => env::split_paths(&folders).map(|folder| folder.join(path)).collect(),
            None => vec![path.to_owned()],
        };
        let spellings =
            |path: PathBuf| [path.with_added_extension(env::consts::EXE_EXTENSION), path];
        places.into_iter().flat_map(spellings).find(|path| path.is_file())
    }

    /// That file, and those that its arguments and options name, such as a script or weights. An empty one
    /// decides nothing, and may be a log.
    pub(crate) fn files(&self) -> impl Iterator<Item = (&str, PathBuf)> {
        let words = self.arguments.iter().chain(self.options.iter().map(|option| &option.1));
        let names = words.flat_map(|word| [Some(&**word), word.split_once('=').map(|it| it.1)]);
        let named = names.flatten().map(|name| (name, PathBuf::from(name)));
        let has_contents =
            |path: &Path| path.metadata().is_ok_and(|it| it.is_file() && it.len() > 0);
        let own = self.file().map(|file| (&*self.path, file));
        own.into_iter().chain(named.filter(move |(_, path)| has_contents(path)))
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
