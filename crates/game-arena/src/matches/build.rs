//! The programs and files that decide how a match's players play, which a spec's words do not tell.

use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{env, fs};

use parlour_game_core::text::printable;
use parlour_game_store::fingerprint_of_file;

use super::MatchError;
use crate::AiSpec;

/// What begins each line of a build in a match's terms.
const KEY: &str = "build: ";

/// This program, which holds the rules, the searches and the weights.
const OWN_NAME: &str = "Parlour";

/// The fingerprint and the name of each file.
pub(super) struct Build(Vec<(String, String)>);

impl Build {
    /// This program, and every file that one of the `entrants` names.
    pub(super) fn of(entrants: &[AiSpec]) -> Result<Self, MatchError> {
        let own = env::current_exe().map_err(MatchError::OwnProgram)?;
        let others = entrants.iter().filter_map(AiSpec::program).flat_map(|it| it.files());
        let files = [(OWN_NAME, own)].into_iter().chain(others);
        let line =
            |(name, path): (&str, PathBuf)| Ok((fingerprint_of_file(&path)?, printable(name)));
        files.map(line).collect::<Result<_, _>>().map(Self)
    }

    /// The one that `terms` name. Those from before version 0.2 name none.
    pub(super) fn in_terms(terms: &str) -> Option<Self> {
        let lines = terms.lines().filter_map(|line| line.strip_prefix(KEY)?.split_once(' '));
        let files = Vec::from_iter(lines.map(|(print, name)| (print.into(), name.into())));
        (!files.is_empty()).then_some(Self(files))
    }

    pub(super) fn to_terms(&self) -> String {
        self.0.iter().map(|(print, name)| format!("{KEY}{print} {name}\n")).collect()
    }

    /// The name of a file that is not the same `now`. One that has only appeared, such as a log, is no change.
    pub(super) fn changed_file(&self, now: &Self) -> Option<&str> {
        self.0.iter().find(|file| !now.0.contains(file)).map(|(_, name)| name.as_str())
    }
}

type Stamp = Option<(u64, SystemTime)>;

/// The other programs of a match. Each game starts them anew, so they must stay as they were.
pub(super) struct Programs(Vec<(PathBuf, Stamp)>);

fn stamp(path: &Path) -> Stamp {
    let file = fs::metadata(path).ok()?;
    Some((file.len(), file.modified().ok()?))
}

impl Programs {
    pub(super) fn of(entrants: &[AiSpec]) -> Self {
        let paths = entrants.iter().filter_map(|entrant| entrant.program()?.file());
        Self(paths.map(|path| (path.clone(), stamp(&path))).collect())
    }

    pub(super) fn check_unchanged(&self) -> Result<(), MatchError> {
        let Some((path, _)) = self.0.iter().find(|(path, before)| stamp(path) != *before) else {
            return Ok(());
        };
        let reason = "it has changed during the match, which ends here".into();
        Err(MatchError::Foreign { path: path.clone(), reason })
    }
}
