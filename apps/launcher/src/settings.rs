//! What the player has chosen, remembered between runs.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use egui::{Key, Modifiers, Ui};
use parlour_game_core::internal::storage;
use parlour_game_core::text::printable;
use serde::{Deserialize, Serialize};

use crate::engines::Engines;
use crate::setup::Form;
use crate::widgets;

const FORMAT: u32 = 1;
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
    pub(crate) fn seconds(self) -> f64 {
        [1.6, 0.8, 0.3, 0.0][self as usize]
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
    /// The time for one search of a review. A hint, being only one, takes five times that.
    pub(crate) fn review_time(self) -> Duration {
        Duration::from_millis([15, 100, 500][self as usize])
    }

    pub(crate) fn hint_time(self) -> Duration {
        self.review_time() * 5
    }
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
            setups: BTreeMap::new(),
            engines: Engines::default(),
        }
    }
}

impl Settings {
    pub(crate) fn apply(&self, ctx: &egui::Context) {
        ctx.set_theme(match self.theme {
            Theme::System => egui::ThemePreference::System,
            Theme::Light => egui::ThemePreference::Light,
            Theme::Dark => egui::ThemePreference::Dark,
        });
        ctx.set_zoom_factor(
            f32::from(self.scale_percent.clamp(SCALES[0], SCALES[SCALES.len() - 1])) / 100.0,
        );
        ctx.all_styles_mut(|style| {
            style.animation_time = if self.reduced_motion { 0.0 } else { 0.1 };
            style.scroll_animation = if self.reduced_motion {
                egui::style::ScrollAnimation::none()
            } else {
                Default::default()
            };
        });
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

    pub(crate) fn edit(&mut self, ui: &mut Ui) {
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
        ui.add_space(4.0);
        ui.checkbox(&mut self.reduced_motion, "Reduce motion");
    }
}

/// The file that holds the settings.
pub(crate) struct SettingsFile {
    /// `None` if the file could not be read: then it is left as it is.
    path: Option<PathBuf>,
    written: Settings,
}

impl SettingsFile {
    /// The file, what it holds, and what was wrong with it if the defaults must serve.
    pub(crate) fn open(home: &Path) -> (Self, Settings, Option<String>) {
        let path = home.join("settings.json");
        let (path, settings, problem) = match read(&path) {
            Ok(settings) => (Some(path), settings, None),
            Err(error) => {
                let problem = format!(
                    "{error:#}. The file is left as it is, so changes to the settings last only until you quit."
                );
                (None, Settings::default(), Some(printable(&problem)))
            }
        };
        (Self { path, written: settings.clone() }, settings, problem)
    }

    /// Applies and stores `settings`, if they have changed.
    pub(crate) fn keep(&mut self, settings: &Settings, ctx: &egui::Context) -> Result<()> {
        if *settings == self.written {
            return Ok(());
        }
        self.written = settings.clone();
        settings.apply(ctx);
        let Some(path) = &self.path else { return Ok(()) };
        storage::make_folder_for(path)?;
        Ok(storage::write(path, &(serde_json::to_string_pretty(settings)? + "\n"))?)
    }
}

fn read(path: &Path) -> Result<Settings> {
    let text = match storage::read(path) {
        Err(error) if error.is_missing() => return Ok(Settings::default()),
        text => text?,
    };
    let settings: Settings =
        serde_json::from_str(&text).with_context(|| format!("cannot read {}", path.display()))?;
    ensure!(settings.format <= FORMAT, "{} was written by a newer Parlour", path.display());
    Ok(settings)
}
