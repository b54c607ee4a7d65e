//! What the player has chosen, remembered between runs.

pub(crate) mod file;
mod streak;

use std::collections::BTreeMap;
use std::time::Duration;

use anyhow::{Context, ensure};
use egui::{Key, Modifiers, Ui};
use parlour_game_arena::Engines;
use parlour_game_core::saved::SavedGame;
use parlour_game_core::saved::json::{self, JsonError};
use parlour_game_core::text::quoted;
use parlour_game_runner::HINT_FACTOR;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::setup::form::Form;
use crate::widgets;
pub(crate) use streak::Streak;

const FORMAT: u32 = 1;
const USUAL_VOLUME: u8 = 60;
/// The scale leaves the screen at least one of these sizes, upright or on its side.
const LEAST_SCALED_SCREENS: [egui::Vec2; 2] = [egui::vec2(320.0, 540.0), egui::vec2(640.0, 350.0)];

const SCALES: [u16; 7] = [80, 90, 100, 110, 125, 150, 200];

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

/// How quickly the computer's moves follow one another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Pace {
    Slow,
    #[default]
    Normal,
    Fast,
    Instant,
}

impl Pace {
    /// The least time between one turn and the next.
    pub(crate) fn pause(self) -> Duration {
        Duration::from_millis([1600, 800, 300, 0][self as usize])
    }
}

/// How long hints and reviews think.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Coaching {
    Quick,
    #[default]
    Normal,
    Deep,
}

impl Coaching {
    /// The time for one turn of a review. A hint, being only one, takes longer.
    pub(crate) fn review_time(self) -> Duration {
        Duration::from_millis([15, 100, 500][self as usize])
    }

    pub(crate) fn hint_time(self) -> Duration {
        self.review_time() * HINT_FACTOR
    }
}

fn is_usual_volume(percent: &u8) -> bool {
    *percent == USUAL_VOLUME
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    format: u32,
    theme: Theme,
    scale_percent: u16,
    pub(crate) reduced_motion: bool,
    pub(crate) pace: Pace,
    pub(crate) coaching: Coaching,
    #[serde(skip_serializing_if = "is_usual_volume")]
    volume_percent: u8,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    muted: bool,
    /// What the person is called, in every game.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub(crate) name: String,
    /// The puzzles solved in a row, by the id of their game.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) puzzles: BTreeMap<String, Streak>,
    /// Whether a game's board has left and right exchanged, by its id.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) mirrored: BTreeMap<String, bool>,
    /// How each game was last set up, by its id.
    pub(crate) setups: BTreeMap<String, Form>,
    #[serde(skip_serializing_if = "Engines::is_empty")]
    pub(crate) engines: Engines,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            format: FORMAT,
            theme: Theme::default(),
            scale_percent: 100,
            reduced_motion: false,
            pace: Pace::default(),
            coaching: Coaching::default(),
            volume_percent: USUAL_VOLUME,
            muted: false,
            name: String::new(),
            puzzles: BTreeMap::new(),
            mirrored: BTreeMap::new(),
            setups: BTreeMap::new(),
            engines: Engines::default(),
        }
    }
}

/// Settings from another Parlour.
#[derive(Clone)]
pub(crate) struct Incoming(Map<String, Value>);

impl Incoming {
    pub(crate) fn from_json(text: &str) -> anyhow::Result<Self> {
        const NEITHER: &str = "it is no backup and no settings that Parlour can read";
        ensure!(SavedGame::from_json(text).is_err(), "it is a saved game, which Open… takes");
        let fields: Map<String, Value> = json::read(text, FORMAT).context(NEITHER)?;
        let others = ["theme", "pace", "coaching", "name", "puzzles", "setups", "engines"];
        ensure!(
            fields.contains_key("format") && others.iter().any(|key| fields.contains_key(*key)),
            NEITHER
        );
        Settings::from_json(text)?;
        Ok(Self(fields))
    }
}

impl Settings {
    /// Takes over the fields that `incoming` has, and returns a sentence for each thing that is left out.
    pub(crate) fn take_over(&mut self, incoming: Incoming) -> serde_json::Result<Vec<String>> {
        let mut fields: Map<String, Value> = serde_json::from_str(&self.to_json()?)?;
        fields.extend(incoming.0);
        let mut after: Self = serde_json::from_value(fields.into())?;
        // No file may bring a program to run.
        let mut engines = std::mem::replace(&mut after.engines, self.engines.clone()).0;
        engines.retain(|engine| self.engines.find(&engine.game, &engine.name).is_none());
        self.take_changes(&self.clone(), &after);
        let left_out =
            |name| format!("The engine {name} is left out, since only you can add a program.");
        Ok(engines.iter().map(|engine| left_out(quoted(&engine.name))).collect())
    }

    pub(crate) fn from_json(text: &str) -> Result<Self, JsonError> {
        json::read(text, FORMAT)
    }

    pub(crate) fn to_json(&self) -> serde_json::Result<String> {
        Ok(serde_json::to_string_pretty(self)? + "\n")
    }

    /// Makes here whatever changes lead from `before` to `after`, and no others.
    pub(crate) fn take_changes(&mut self, before: &Self, after: &Self) {
        fn take_each<T: Clone + PartialEq>(
            own: &mut BTreeMap<String, T>,
            before: &BTreeMap<String, T>,
            after: &BTreeMap<String, T>,
        ) {
            let changed = after.iter().filter(|&(id, value)| before.get(id) != Some(value));
            own.extend(changed.map(|(id, value)| (id.clone(), value.clone())));
        }
        fn take<T: PartialEq>(own: &mut T, before: T, after: T) {
            if before != after {
                *own = after;
            }
        }
        let Self {
            format: _,
            theme,
            scale_percent,
            reduced_motion,
            pace,
            coaching,
            volume_percent,
            muted,
            name,
            puzzles,
            mirrored,
            setups,
            engines,
        } = self;
        take(theme, before.theme, after.theme);
        take(scale_percent, before.scale_percent, after.scale_percent);
        take(reduced_motion, before.reduced_motion, after.reduced_motion);
        take(pace, before.pace, after.pace);
        take(coaching, before.coaching, after.coaching);
        take(volume_percent, before.volume_percent, after.volume_percent);
        take(muted, before.muted, after.muted);
        take(name, before.name.clone(), after.name.clone());
        let bests = puzzles.clone();
        take_each(puzzles, &before.puzzles, &after.puzzles);
        for (id, streak) in puzzles.iter_mut() {
            streak.best = streak.best.max(bests.get(id).map_or(0, |own| own.best));
        }
        take_each(mirrored, &before.mirrored, &after.mirrored);
        take_each(setups, &before.setups, &after.setups);
        engines.take_changes(&before.engines, &after.engines);
    }

    /// From 0 to 1, unless nothing is to be heard.
    pub(crate) fn volume(&self) -> Option<f32> {
        (!self.muted && self.volume_percent > 0)
            .then(|| f32::from(self.volume_percent.min(100)) / 100.0)
    }

    pub(crate) fn apply(&self, ctx: &egui::Context) {
        ctx.set_theme(match self.theme {
            Theme::System => egui::ThemePreference::System,
            Theme::Light => egui::ThemePreference::Light,
            Theme::Dark => egui::ThemePreference::Dark,
        });
        ctx.all_styles_mut(|style| {
            style.animation_time = if self.reduced_motion { 0.0 } else { 0.1 };
            style.scroll_animation = if self.reduced_motion {
                egui::style::ScrollAnimation::none()
            } else {
                Default::default()
            };
        });
    }

    fn scale(&self) -> f32 {
        f32::from(self.scale_percent.clamp(SCALES[0], SCALES[SCALES.len() - 1])) / 100.0
    }

    /// Applies the scale, as far as the screen then still holds what a turn needs.
    pub(crate) fn fit_scale(&self, ctx: &egui::Context) {
        let screen = ctx.content_rect().size() * ctx.zoom_factor();
        let most = LEAST_SCALED_SCREENS
            .map(|least| (screen / least).min_elem())
            .into_iter()
            .fold(1.0, f32::max);
        // In steps, so that dragging the window's edge does not draw every glyph anew in each frame.
        let scale = self.scale().min((most * 20.0 + 0.1).floor() / 20.0);
        if scale != ctx.zoom_factor() {
            ctx.set_zoom_factor(scale);
        }
    }

    /// Ctrl with plus, minus or zero changes the scale.
    pub(crate) fn take_scale_keys(&mut self, ctx: &egui::Context) {
        let pressed = |key| ctx.input_mut(|input| input.consume_key(Modifiers::COMMAND, key));
        let now = self.scale_percent;
        let scale = match () {
            () if pressed(Key::Plus) || pressed(Key::Equals) => {
                SCALES.into_iter().find(|&scale| scale > now)
            }
            () if pressed(Key::Minus) => SCALES.into_iter().rfind(|&scale| scale < now),
            () => pressed(Key::Num0).then_some(100),
        };
        self.scale_percent = scale.unwrap_or(now);
    }

    /// Returns whether the sound has been changed, and so should be heard.
    pub(crate) fn edit(&mut self, ui: &mut Ui) -> bool {
        let volume = self.volume();
        let scales = SCALES.map(|scale| format!("{scale}%"));
        let scales: Vec<(u16, &str)> =
            SCALES.into_iter().zip(scales.iter().map(String::as_str)).collect();
        ui.label("Theme");
        widgets::choice(
            ui,
            &mut self.theme,
            &[(Theme::System, "System"), (Theme::Light, "Light"), (Theme::Dark, "Dark")],
        );
        ui.label("Size of text and controls");
        widgets::choice(ui, &mut self.scale_percent, &scales);
        if ui.ctx().zoom_factor() < self.scale() {
            widgets::weak(
                ui,
                format!("This screen has room for {:.0}%.", 100.0 * ui.ctx().zoom_factor()),
            );
        }
        ui.label("Pace of the computer's moves");
        widgets::choice(
            ui,
            &mut self.pace,
            &[
                (Pace::Slow, "Slow"),
                (Pace::Normal, "Easy to follow"),
                (Pace::Fast, "Fast"),
                (Pace::Instant, "Instant"),
            ],
        );
        ui.label("Hints and reviews");
        widgets::choice(
            ui,
            &mut self.coaching,
            &[(Coaching::Quick, "Quick"), (Coaching::Normal, "Careful"), (Coaching::Deep, "Deep")],
        );
        ui.label("Sound");
        ui.horizontal(|ui| {
            let mut percent = self.volume_percent.into();
            if widgets::stepper(ui, "Volume", "", &mut percent, 0..=100, 10) {
                self.volume_percent = percent as u8;
            }
            ui.checkbox(&mut self.muted, "Mute");
        });
        ui.add_space(4.0);
        ui.checkbox(&mut self.reduced_motion, "Reduce motion");
        self.volume() != volume
    }
}
