//! The options that an engine declares, and whether they let it play by a game's rules.

use std::collections::BTreeMap;

use parlour_game_core::text::quoted;
use parlour_game_core::{OptionValue, Setup};
use parlour_game_erased::AnyGame;

/// An engine that declares more is flooding.
const MAX_OPTIONS: usize = 10_000;

/// A line that holds one of these, in answer to the settings, refuses one of them.
const REFUSING: [&str; 6] = ["error", "unknown", "no such", "invalid", "illegal", "unsupported"];

type Setting = (String, String);

#[derive(Default)]
pub(super) struct Options {
    /// By their names in lower case: the name as it is declared, and the words after it.
    declared: BTreeMap<String, (String, Vec<String>)>,
    /// The name of each that is set, in lower case, and whether the engine must take it.
    needed: Vec<(String, bool)>,
}

/// The player count and the options of `setup`, as the protocol says them.
fn rules(game: &dyn AnyGame, setup: &Setup) -> Vec<Setting> {
    let setting = |key: &str| match &setup.values()[key] {
        OptionValue::Switch(is_on) => (key.into(), is_on.to_string()),
        value => (key.into(), value.to_string()),
    };
    let options = game.entry().options().into_iter().map(|option| setting(option.key));
    [("Players".into(), setup.players().to_string())].into_iter().chain(options).collect()
}

impl Options {
    pub(super) fn note(&mut self, line: &str) {
        let mut words = line.split_whitespace();
        if words.by_ref().take(2).eq(["option", "name"]) && self.declared.len() < MAX_OPTIONS {
            let name =
                words.by_ref().take_while(|&word| word != "type").collect::<Vec<_>>().join(" ");
            self.declared.insert(name.to_lowercase(), (name, words.map(Into::into).collect()));
        }
    }

    /// What to set for `game`, with the spec's `own` options. An engine that declares options, but not one
    /// of the rules, is taken to know only its usual value, unless the spec sets it.
    pub(super) fn settings(
        &mut self,
        game: &dyn AnyGame,
        threads: usize,
        own: &[Setting],
    ) -> Result<Vec<Setting>, String> {
        let usual = game.entry().setup(game.entry().about().default_players, &[]);
        let usual = usual.map(|usual| rules(game, &usual)).unwrap_or_default();
        let mut settings = rules(game, game.setup());
        for setting @ (name, value) in &settings {
            let given = own.iter().find(|it| it.0.eq_ignore_ascii_case(name)).map(|it| &it.1);
            if let Some(given) = given.filter(|given| !given.eq_ignore_ascii_case(value)) {
                return Err(format!(
                    "is given {} for {name}, but the game has {value}",
                    quoted(given)
                ));
            }
            if !self
                .allows(name, value)
                .unwrap_or(given.is_some() || usual.contains(setting) || self.declared.is_empty())
            {
                return Err(format!("does not offer to play with {name} {value}"));
            }
        }
        for (name, value) in own {
            match (self.allows(name, value), self.declared.get(name)) {
                _ if settings.iter().any(|it| it.0.eq_ignore_ascii_case(name)) => {}
                (Some(true), Some((declared, _))) => {
                    settings.push((declared.clone(), value.clone()))
                }
                (Some(_), _) => {
                    return Err(format!("does not take {} for {}", quoted(value), quoted(name)));
                }
                (None, _) => return Err(format!("has no option {}", quoted(name))),
            }
        }
        settings.insert(0, ("Threads".into(), threads.to_string()));
        let is_needed = |it: &Setting| {
            it.0 != "Threads" && !(usual.contains(it) && self.allows(&it.0, &it.1).is_none())
        };
        self.needed = settings.iter().map(|it| (it.0.to_lowercase(), is_needed(it))).collect();
        Ok(settings)
    }

    /// Whether the option takes `value`, if it is declared.
    fn allows(&self, name: &str, value: &str) -> Option<bool> {
        let (_, words) = self.declared.get(&name.to_lowercase())?;
        let bound = |key| words.iter().skip_while(|&word| word != key).nth(1)?.parse::<i64>().ok();
        let range = bound("min").unwrap_or(i64::MIN)..=bound("max").unwrap_or(i64::MAX);
        let mut choices = words.split(|word| word == "var").skip(1);
        Some(match words.first().map(String::as_str) {
            Some("spin") => value.parse().is_ok_and(|number| range.contains(&number)),
            Some("combo") => choices.any(|choice| choice.join(" ").eq_ignore_ascii_case(value)),
            Some("check") => matches!(value, "true" | "false"),
            _ => true,
        })
    }

    /// The refusal that `line` is, if it is one that matters.
    pub(super) fn refusal_in(&self, line: &str) -> Option<String> {
        let lower = line.to_lowercase();
        let named = self
            .needed
            .iter()
            .filter_map(|(name, is_needed)| Some((lower.find(name)?, *is_needed)));
        let is_refusal = REFUSING.iter().any(|word| lower.contains(word));
        (is_refusal && named.min().is_none_or(|(_, is_needed)| is_needed)).then(|| {
            format!("refuses its options: {}", quoted(line.trim_start_matches("info string ")))
        })
    }
}
