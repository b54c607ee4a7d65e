//! Naming a computer player: `strong:ms=200,threads=1`.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use parlour_game_core::text::quoted;

use crate::Budget;

/// The most threads that may be asked for.
pub const MAX_THREADS: usize = 256;

/// The longest time for a move that may be asked for: a day.
const MAX_MS: u64 = 86_400_000;

/// Why an AI spec cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("AI {}: {reason}", quoted(spec))]
pub struct SpecError {
    spec: String,
    reason: String,
}

impl SpecError {
    pub(crate) fn new(spec: impl fmt::Display, reason: impl Into<String>) -> Self {
        Self { spec: spec.to_string(), reason: reason.into() }
    }
}

/// A computer player's name, with limits that replace its own.
///
/// ```
/// # use parlour_game_ai::AiSpec;
/// let spec: AiSpec = "strong:ms=200".parse()?;
/// assert_eq!(spec.name(), "strong");
/// # Ok::<(), parlour_game_ai::SpecError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AiSpec {
    text: String,
    name: String,
    ms: Option<u64>,
    nodes: Option<u64>,
    threads: Option<u64>,
}

impl AiSpec {
    /// The name without the limits.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The limits of this spec, or `usual` where it gives neither time nor work.
    pub(crate) fn budget(&self, mut usual: Budget) -> Budget {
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
        let (slot, most) = match key.as_str() {
            "ms" => (&mut self.ms, MAX_MS),
            "nodes" => (&mut self.nodes, 1 << 48),
            "threads" => (&mut self.threads, MAX_THREADS as u64),
            _ => return Err(format!("the keys are ms, nodes and threads, not {}", quoted(&key))),
        };
        let number = value.trim().parse().ok().filter(|number| (1..=most).contains(number));
        let number = number.ok_or_else(|| {
            format!("{key} must be a whole number from 1 to {most}, not {}", quoted(value))
        })?;
        match slot.replace(number) {
            Some(_) => Err(format!("{key} is given twice")),
            None => Ok(()),
        }
    }
}

impl FromStr for AiSpec {
    type Err = SpecError;

    fn from_str(text: &str) -> Result<Self, SpecError> {
        let (name, settings) = text.split_once(':').unwrap_or((text, ""));
        let name = name.trim().to_lowercase();
        let mut spec =
            Self { text: text.trim().into(), name, ms: None, nodes: None, threads: None };
        for setting in settings.split(',').filter(|setting| !setting.trim().is_empty()) {
            spec.set(setting).map_err(|reason| SpecError::new(text, reason))?;
        }
        Ok(spec)
    }
}

impl fmt::Display for AiSpec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}
