//! A game's options, declared once for the set-up form, `--set` and saved games.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::text::{list, quoted};
use crate::{About, Game, Rng};

/// The value of one option.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged, expecting = "an option is a whole number, true, false or a word")]
#[non_exhaustive]
pub enum OptionValue {
    /// A whole number.
    Number(i64),
    /// On or off.
    Switch(bool),
    /// One of several words.
    Choice(String),
}

impl fmt::Display for OptionValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Switch(on) => f.write_str(if *on { "on" } else { "off" }),
            Self::Choice(word) => f.write_str(word),
        }
    }
}

/// The values that an option can take.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum OptionKind {
    /// Whole numbers.
    Number {
        /// The lowest and the highest.
        range: RangeInclusive<i64>,
        /// The gap between one and the next.
        step: i64,
    },
    /// On or off.
    Switch,
    /// One of these words.
    Choice(&'static [&'static str]),
}

/// Something that can be set before a game starts.
///
/// ```
/// # use parlour_game_core::GameOption;
/// let size = GameOption::number("size", 3..=11, 9).step(2).help("Squares along each side");
/// let fences = GameOption::number("fences", 0..=20, 10)
///     .default_from(|setup| 2 * (setup.number("size") + 1) / setup.players() as i64);
/// assert_eq!(size.allowed(), "3, 5, 7, 9 or 11");
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct GameOption {
    /// The name in `--set` and in saved games.
    pub key: &'static str,
    /// What the option means.
    pub help: &'static str,
    /// The values that it can take.
    pub kind: OptionKind,
    /// Its value in games that were saved before it was added; see [`formerly`](Self::formerly()).
    pub formerly: Option<&'static str>,
    default: OptionValue,
    default_from: Option<fn(&Setup) -> i64>,
}

impl GameOption {
    fn new(key: &'static str, kind: OptionKind, default: OptionValue) -> Self {
        Self { key, help: "", kind, formerly: None, default, default_from: None }
    }

    /// A whole number in `range`.
    pub fn number(key: &'static str, range: RangeInclusive<i64>, default: i64) -> Self {
        Self::new(key, OptionKind::Number { range, step: 1 }, OptionValue::Number(default))
    }

    /// Something that is on or off.
    pub fn switch(key: &'static str, default: bool) -> Self {
        Self::new(key, OptionKind::Switch, OptionValue::Switch(default))
    }

    /// One of `choices`. The first is the default.
    ///
    /// # Panics
    /// If there are no choices.
    pub fn choice(key: &'static str, choices: &'static [&'static str]) -> Self {
        Self::new(key, OptionKind::Choice(choices), OptionValue::Choice(choices[0].into()))
    }

    /// Says what the option means.
    pub fn help(self, help: &'static str) -> Self {
        Self { help, ..self }
    }

    /// Allows only every `step`th number, counted from the lowest.
    pub fn step(mut self, step: i64) -> Self {
        if let OptionKind::Number { step: own, .. } = &mut self.kind {
            *own = step.max(1);
        }
        self
    }

    /// Computes a number's default from the player count and the options declared before it.
    pub fn default_from(self, default: fn(&Setup) -> i64) -> Self {
        Self { default_from: Some(default), ..self }
    }

    /// For an option that is added to a released game: the value that older saves were played
    /// with, written as for `--set`. Without this they get the default.
    pub fn formerly(self, value: &'static str) -> Self {
        Self { formerly: Some(value), ..self }
    }

    /// Whether `value` is the one that it had before it was added.
    pub fn is_former(&self, value: &OptionValue) -> bool {
        self.formerly.and_then(|text| self.read(text)).as_ref() == Some(value)
    }

    /// The values that it can take, in words.
    pub fn allowed(&self) -> String {
        match &self.kind {
            OptionKind::Number { range, step: 1 } => {
                format!("{} to {}", range.start(), range.end())
            }
            OptionKind::Number { range, step } => list(range.clone().step_by(*step as usize), "or"),
            OptionKind::Switch => "on or off".into(),
            OptionKind::Choice(choices) => list(*choices, "or"),
        }
    }

    /// Its key with one of its values, drawn at random.
    pub fn any_setting(&self, rng: &mut Rng) -> (&'static str, String) {
        let value = match &self.kind {
            OptionKind::Number { range, step } => {
                let steps = (range.end() - range.start()) / step;
                (range.start() + step * rng.below(steps as usize + 1) as i64).to_string()
            }
            OptionKind::Choice(words) => words[rng.below(words.len())].into(),
            OptionKind::Switch => (rng.below(2) == 0).to_string(),
        };
        (self.key, value)
    }

    fn default_in(&self, setup: &Setup) -> OptionValue {
        self.default_from.map_or_else(|| self.default.clone(), |of| OptionValue::Number(of(setup)))
    }

    fn read(&self, text: &str) -> Option<OptionValue> {
        let text = text.trim();
        match &self.kind {
            OptionKind::Number { range, step } => {
                let number: i64 = text.parse().ok()?;
                let fits = range.contains(&number) && (number - range.start()) % step == 0;
                fits.then_some(OptionValue::Number(number))
            }
            OptionKind::Switch => match text.to_lowercase().as_str() {
                "on" | "true" | "yes" | "1" => Some(OptionValue::Switch(true)),
                "off" | "false" | "no" | "0" => Some(OptionValue::Switch(false)),
                _ => None,
            },
            OptionKind::Choice(choices) => {
                let choice = choices.iter().find(|choice| choice.eq_ignore_ascii_case(text))?;
                Some(OptionValue::Choice((*choice).into()))
            }
        }
    }
}

/// Why a game cannot be set up as asked.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct SetupError(String);

/// A checked player count, and a value for every option of a game.
///
/// ```
/// # use parlour_game_core::{example::Nim, *};
/// assert_eq!(Setup::standard::<Nim>().players(), 2);
/// assert_eq!(Setup::of::<Nim>(3, &[]).unwrap_err().to_string(), "Nim is for 2 players, not 3");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    players: usize,
    values: BTreeMap<String, OptionValue>,
    rules_version: u32,
    position: Option<String>,
}

impl Setup {
    /// The usual set-up of `G`.
    ///
    /// # Panics
    /// If the game's usual player count is one that it does not allow.
    pub fn standard<G: Game>() -> Self {
        Self::of::<G>(G::about().default_players, &[]).expect("a game allows its own defaults")
    }

    /// `G` for `players`, with `settings` as keys and values, and defaults for the rest.
    pub fn of<G: Game>(players: usize, settings: &[(&str, &str)]) -> Result<Self, SetupError> {
        Self::resolve(&G::about(), &G::options(), players, settings)
    }

    /// Like [`of`](Self::of), for a game whose type is not at hand.
    pub fn resolve(
        about: &About,
        options: &[GameOption],
        players: usize,
        settings: &[(impl AsRef<str>, impl AsRef<str>)],
    ) -> Result<Self, SetupError> {
        if !about.players.contains(&players) {
            let counts = about.player_counts();
            return Err(SetupError(format!("{} is for {counts}, not {players}", about.name)));
        }
        let mut given = BTreeMap::new();
        for (key, text) in settings {
            let (key, text) = (key.as_ref().trim(), text.as_ref());
            let option = options.iter().find(|option| option.key.eq_ignore_ascii_case(key));
            let option = option.ok_or_else(|| unknown_option(about, options, key))?;
            let value = option.read(text).ok_or_else(|| {
                let (allowed, text) = (option.allowed(), quoted(text));
                SetupError(format!("{} must be {allowed}, not {text}", option.key))
            })?;
            given.insert(option.key, value);
        }
        let mut setup = Self {
            players,
            values: BTreeMap::new(),
            rules_version: about.rules_version,
            position: None,
        };
        for option in options {
            let value = given.remove(option.key).unwrap_or_else(|| option.default_in(&setup));
            setup.values.insert(option.key.into(), value);
        }
        Ok(setup)
    }

    /// The same for a game that begins at a [written position](Game::read_position).
    pub fn starting_at<G: Game>(self, position: &str) -> Result<Self, SetupError> {
        let refused = |reason| SetupError(format!("the position {}: {reason}", quoted(position)));
        let read = G::read_position(position.trim(), &self).map_err(refused)?;
        Ok(Self { position: Some(read.write_position().unwrap_or(position.trim().into())), ..self })
    }

    /// The written position at which the game begins, unless it has the usual start.
    pub fn position(&self) -> Option<&str> {
        self.position.as_deref()
    }

    pub(crate) fn under_rules(self, rules_version: u32) -> Self {
        Self { rules_version, ..self }
    }

    /// The number of players.
    pub fn players(&self) -> usize {
        self.players
    }

    /// The version of the rules to play by. It is older than the game's own for a game
    /// that was saved before a rule was corrected.
    pub fn rules_version(&self) -> u32 {
        self.rules_version
    }

    /// Every option's value, by its key.
    pub fn values(&self) -> &BTreeMap<String, OptionValue> {
        &self.values
    }

    /// Every option's key and value, as they are written for `--set`.
    pub fn settings(&self) -> Vec<(String, String)> {
        self.values.iter().map(|(key, value)| (key.clone(), value.to_string())).collect()
    }

    /// The value of a number.
    ///
    /// # Panics
    /// If the game declares no such number.
    pub fn number(&self, key: &str) -> i64 {
        match self.values.get(key) {
            Some(OptionValue::Number(number)) => *number,
            _ => panic!("the game's options() has no number called {key:?}"),
        }
    }

    /// The value of a switch.
    ///
    /// # Panics
    /// If the game declares no such switch.
    pub fn switch(&self, key: &str) -> bool {
        match self.values.get(key) {
            Some(OptionValue::Switch(on)) => *on,
            _ => panic!("the game's options() has no switch called {key:?}"),
        }
    }

    /// The value of a choice.
    ///
    /// # Panics
    /// If the game declares no such choice.
    pub fn choice(&self, key: &str) -> &str {
        match self.values.get(key) {
            Some(OptionValue::Choice(word)) => word,
            _ => panic!("the game's options() has no choice called {key:?}"),
        }
    }
}

fn unknown_option(about: &About, options: &[GameOption], key: &str) -> SetupError {
    let known = match options {
        [] => "none".into(),
        _ => list(options.iter().map(|option| option.key), "and"),
    };
    SetupError(format!("{} has no option {}; it has {known}", about.name, quoted(key)))
}
