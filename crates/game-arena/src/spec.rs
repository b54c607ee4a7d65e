//! Naming a computer player: `strong:ms=200,threads=1`.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use parlour_game_ai::{Budget, SpecError};
use parlour_game_core::PlayerId;
use parlour_game_core::text::{list, quoted};
use parlour_game_erased::{AnyGame, Computer, Entry};

use crate::MAX_THREADS;
use crate::program::Program;
use crate::protocol::Client;

/// The longest time for a move that may be asked for: a day.
pub(crate) const MAX_MS: u64 = 86_400_000;

/// The name of every spec that runs another program.
const EXTERNAL: &str = "uci";

/// A saved seat calls another program by this and its name.
const SAVED_ENGINE: &str = "engine:";

/// A computer player's name, with limits that replace its own.
///
/// ```
/// # use parlour_game_arena::AiSpec;
/// let spec: AiSpec = "strong:ms=200".parse()?;
/// assert_eq!(spec.name(), "strong");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AiSpec {
    text: String,
    name: String,
    ms: Option<u64>,
    nodes: Option<u64>,
    threads: Option<u64>,
    program: Option<Program>,
}

impl AiSpec {
    /// The engine called `name` that `program` runs, with `ms` for a move.
    pub fn external(
        name: &str,
        program: &str,
        arguments: &[String],
        ms: u64,
    ) -> Result<Self, SpecError> {
        let arguments = arguments.iter().map(|argument| ("arg", argument.as_str()));
        let settings = [("name", name), ("cmd", program)].into_iter().chain(arguments);
        let settings: String =
            settings.map(|(key, value)| format!("{key}={},", value.replace(',', ",,"))).collect();
        format!("{EXTERNAL}:{settings}ms={ms}").parse()
    }

    /// Reads the AI of a saved seat. Unlike `parse`, this never gives a spec that runs a
    /// program or has more threads than there are cores, since a file can come from anyone.
    ///
    /// ```
    /// # use parlour_game_arena::AiSpec;
    /// let spec: AiSpec = "uci:cmd=bin/rival,ms=50".parse()?;
    /// assert_eq!(spec.to_saved(), "engine:rival");
    /// assert_eq!(AiSpec::engine_in_saved("engine:rival"), Some("rival"));
    /// assert!(AiSpec::from_saved("uci:cmd=bin/rival").is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_saved(ai: &str) -> Result<Self, SpecError> {
        if Self::engine_in_saved(ai).is_some() {
            return Err(SpecError::new(
                ai,
                "a saved game holds only the name of an external engine",
            ));
        }
        match ai.parse()? {
            Self { program: Some(_), .. } => {
                Err(SpecError::new(ai, "a program that a saved game names is never run"))
            }
            mut built_in => {
                let cores = std::thread::available_parallelism().map_or(1, usize::from) as u64;
                built_in.threads = built_in.threads.map(|threads| threads.min(cores));
                Ok(built_in)
            }
        }
    }

    /// What a saved seat holds for this spec: of another program, only its name.
    pub fn to_saved(&self) -> String {
        self.program.as_ref().map_or(self.text.clone(), |program| Self::saved_engine(&program.name))
    }

    /// What a saved seat holds for the external engine called `name`.
    pub fn saved_engine(name: &str) -> String {
        format!("{SAVED_ENGINE}{name}")
    }

    /// The name of the external engine that the AI of a saved seat stands for, if it does.
    pub fn engine_in_saved(ai: &str) -> Option<&str> {
        ai.strip_prefix(SAVED_ENGINE)
    }

    /// Checks that the game of `entry` can seat this player.
    pub fn check(&self, entry: &Entry) -> Result<(), SpecError> {
        let is_known = self.program.is_some() || entry.ai_names().contains(&self.name);
        if is_known { Ok(()) } else { Err(self.refusal(entry)) }
    }

    /// This player, to sit at `seat` in `game`. Another program is not started yet.
    pub fn computer(
        &self,
        game: &dyn AnyGame,
        seat: PlayerId,
    ) -> Result<Box<dyn Computer>, SpecError> {
        self.check(game.entry())?;
        if self.program.is_some() && game.has_secrets() && game.setup().position().is_some() {
            return Err(SpecError::new(
                self,
                "a written position would show it the other players' secrets",
            ));
        }
        let computer = match &self.program {
            Some(program) => Some(Box::new(Client::new(program.clone())) as Box<dyn Computer>),
            None => game.searches().built_in_computer(&self.name, seat),
        };
        let mut computer = computer.ok_or_else(|| self.refusal(game.entry()))?;
        computer.set_budget(self.budget(computer.budget().clone()));
        Ok(computer)
    }

    fn refusal(&self, entry: &Entry) -> SpecError {
        let game = entry.about().name;
        SpecError::new(
            self,
            format!("{game} has no such AI; it has {}", list(entry.ai_names(), "and")),
        )
    }

    pub(crate) fn program(&self) -> Option<&Program> {
        self.program.as_ref()
    }

    /// The name without the limits.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The limits of this spec, or `usual` where it gives neither time nor work.
    fn budget(&self, mut usual: Budget) -> Budget {
        if self.ms.is_some() || self.nodes.is_some() {
            usual.time = self.ms.map(Duration::from_millis);
            usual.nodes = self.nodes;
        }
        usual.threads = self.threads.map_or(1, |threads| threads as usize);
        usual
    }

    fn set(&mut self, setting: &str) -> Result<(), String> {
        let Some((key, value)) = setting.split_once('=') else {
            return Err(format!("{} is not key=value", quoted(setting)));
        };
        let key = key.trim().to_lowercase();
        if let Some(program) = &mut self.program
            && program.set(&key, value)?
        {
            return Ok(());
        }
        let (slot, most) = match key.as_str() {
            "ms" => (&mut self.ms, MAX_MS),
            "nodes" => (&mut self.nodes, 1 << 48),
            "threads" => (&mut self.threads, MAX_THREADS as u64),
            _ => {
                let own = if self.program.is_some() {
                    "cmd, arg, name, timeout, protocol, option.NAME, "
                } else {
                    ""
                };
                return Err(format!(
                    "the keys are {own}ms, nodes and threads, not {}",
                    quoted(&key)
                ));
            }
        };
        match slot.replace(number(&key, value, most)?) {
            Some(_) => Err(format!("{key} is given twice")),
            None => Ok(()),
        }
    }

    fn set_all(&mut self, settings: &str) -> Result<(), String> {
        let settings = match self.program {
            Some(_) => split_at_single_commas(settings),
            None => settings.split(',').map(String::from).collect(),
        };
        for setting in settings.iter().filter(|setting| !setting.trim().is_empty()) {
            self.set(setting)?;
        }
        self.program.as_mut().map_or(Ok(()), Program::complete)
    }
}

pub(crate) fn number(key: &str, value: &str, most: u64) -> Result<u64, String> {
    let number = value.trim().parse().ok().filter(|number| (1..=most).contains(number));
    number.ok_or_else(|| {
        format!("{key} must be a whole number from 1 to {most}, not {}", quoted(value))
    })
}

/// A doubled comma is a comma within a setting, which a path or an argument may need.
fn split_at_single_commas(text: &str) -> Vec<String> {
    let mut settings = Vec::new();
    let mut setting = String::new();
    let mut chars = text.chars().peekable();
    while let Some(c) = chars.next() {
        if c == ',' && chars.next_if_eq(&',').is_none() {
            settings.push(std::mem::take(&mut setting));
        } else {
            setting.push(c);
        }
    }
    settings.push(setting);
    settings
}

impl FromStr for AiSpec {
    type Err = SpecError;

    fn from_str(text: &str) -> Result<Self, SpecError> {
        let (name, settings) = text.split_once(':').unwrap_or((text, ""));
        let name = name.trim().to_lowercase();
        let program = (name == EXTERNAL).then(Program::default);
        // A program's last argument may end in a space.
        let written = if program.is_some() { text } else { text.trim() };
        let mut spec =
            Self { text: written.into(), name, ms: None, nodes: None, threads: None, program };
        spec.set_all(settings).map_err(|reason| SpecError::new(text, reason))?;
        Ok(spec)
    }
}

impl fmt::Display for AiSpec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}
