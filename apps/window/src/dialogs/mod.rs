//! The dialogs, of which one at a time lies over the screen.

pub(crate) mod chooser;
pub(crate) mod engine_editor;
mod moves;
mod notation;
mod path;
pub(crate) mod record;
mod removed;
pub(crate) mod rules;
pub(crate) mod unsaved;

use egui::Ui;
use parlour_game_erased::Registry;
use parlour_game_runner::library::Listing;
use parlour_game_view::Sound;

use crate::app::intent::Intent;
use crate::settings::Settings;
use crate::widgets;
use engine_editor::EngineEditor;
pub(crate) use moves::MovesQuestion;
pub(crate) use notation::NotationQuestion;
pub(crate) use path::{PathQuestion, Purpose};
pub(crate) use removed::RemovedGames;
use rules::Rulebook;

pub(crate) enum Dialog {
    Rules(Rulebook),
    Record,
    /// A page has no external engines.
    Settings(Option<EngineEditor>),
    Removed(RemovedGames),
    Path(PathQuestion),
    Paste(MovesQuestion),
    /// Closing it returns to the dialog that led to it, if one did.
    Notation(NotationQuestion, Box<Option<Self>>),
}

impl Dialog {
    /// Returns the dialog to show next: this one, unless it is closed.
    pub(crate) fn show(
        mut self,
        ui: &Ui,
        registry: &Registry,
        listing: &Listing,
        settings: &mut Settings,
        intents: &mut Vec<Intent>,
    ) -> Option<Self> {
        let is_closed = match &mut self {
            Self::Rules(rulebook) => {
                widgets::dialog(ui, &rulebook.title.clone(), 820.0, |ui| rulebook.show(ui))
            }
            Self::Record => widgets::dialog(ui, "Your record", 600.0, |ui| {
                record::show(ui, registry, listing, settings)
            }),
            Self::Settings(editor) => widgets::dialog(ui, "Settings", 460.0, |ui| {
                intents.extend(settings.edit(ui).then_some(Intent::Sound(Sound::Piece)));
                ui.separator();
                backup_buttons(ui, editor.is_none(), intents);
                if let Some(editor) = editor {
                    ui.separator();
                    editor.show(ui, &mut settings.engines, registry);
                }
            }),
            Self::Removed(removed) => widgets::dialog(ui, "Removed games", 520.0, |ui| {
                removed.show(ui, registry, &listing.removed, intents)
            }),
            Self::Path(question) => widgets::dialog(ui, question.purpose.title(), 560.0, |ui| {
                intents.extend(question.show(ui))
            }),
            Self::Paste(question) => widgets::dialog(ui, "Paste moves", 560.0, |ui| {
                intents.extend(question.show(ui).map(Intent::open_text))
            }),
            Self::Notation(question, _) => widgets::dialog(ui, "Another notation?", 560.0, |ui| {
                intents.extend(question.show(ui))
            }),
        };
        match self {
            Self::Notation(_, before) if is_closed => *before,
            dialog => (!is_closed).then_some(dialog),
        }
    }

    /// Where it shows a problem with what was entered, if it has such a place.
    pub(crate) fn problem(&mut self) -> Option<&mut Option<String>> {
        match self {
            Self::Path(question) => Some(&mut question.problem),
            Self::Paste(question) => Some(&mut question.problem),
            _ => None,
        }
    }
}

fn backup_buttons(ui: &mut Ui, is_in_page: bool, intents: &mut Vec<Intent>) {
    let [save, restore] = match is_in_page {
        true => ["Download everything", "Upload…"],
        false => ["Save everything…", "Restore…"],
    };
    ui.label("Your games, record and settings in one file");
    ui.horizontal_wrapped(|ui| {
        intents.extend(ui.button(save).clicked().then_some(Intent::BackUp));
        intents.extend(ui.button(restore).clicked().then_some(Intent::AskForBackup));
    });
}
