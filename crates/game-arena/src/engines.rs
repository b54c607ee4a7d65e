//! Other programs that the player has registered as opponents. Only these are ever run: a saved
//! game holds an engine's name, and nothing more.

use anyhow::{Context, Result};
use parlour_game_ai::SpecError;
use parlour_game_core::text::quoted;
use serde::{Deserialize, Serialize};

use crate::AiSpec;

const USUAL_MS: u64 = 1000;

/// An external engine as the settings keep it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Engine {
    /// What a seat calls it.
    pub name: String,
    /// The id of the game that it plays.
    pub game: String,
    /// The path of its program.
    pub program: String,
    /// What that is started with.
    pub arguments: Vec<String>,
    /// Its time for a move.
    pub ms: u64,
}

impl Default for Engine {
    fn default() -> Self {
        let (name, game, program, arguments) = Default::default();
        Self { name, game, program, arguments, ms: USUAL_MS }
    }
}

impl Engine {
    fn spec(&self) -> Result<AiSpec, SpecError> {
        AiSpec::external(&self.name, &self.program, &self.arguments, self.ms)
    }
}

/// Every registered engine.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Engines(pub Vec<Engine>);

impl Engines {
    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Adds and removes here what was added and removed between `before` and `after`.
    pub fn take_changes(&mut self, before: &Self, after: &Self) {
        self.0.retain(|engine| after.0.contains(engine) || !before.0.contains(engine));
        for added in after.0.iter().filter(|engine| !before.0.contains(engine)) {
            self.0.retain(|engine| (&engine.game, &engine.name) != (&added.game, &added.name));
            self.0.push(added.clone());
        }
    }

    /// What a seat holds for each engine that plays `game`.
    pub fn seats(&self, game: &str) -> impl Iterator<Item = String> {
        let own = self.0.iter().filter(move |engine| engine.game == game);
        own.map(|engine| AiSpec::saved_engine(&engine.name))
    }

    /// The computer player for a seat of `game` that holds `ai`.
    pub fn spec(&self, game: &str, ai: &str) -> Result<AiSpec> {
        let Some(name) = AiSpec::engine_in_saved(ai) else { return Ok(AiSpec::from_saved(ai)?) };
        let engine = self.find(game, name).with_context(|| {
            format!("the engine {} is not among this game's engines in Settings", quoted(name))
        })?;
        Ok(engine.spec()?)
    }

    /// The engine of `game` with this `name`.
    pub fn find(&self, game: &str, name: &str) -> Option<&Engine> {
        self.0.iter().find(|engine| engine.game == game && engine.name == name)
    }
}
