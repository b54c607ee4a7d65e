//! The list of saved games on the first screen.

use egui::text::LayoutJob;
use egui::{Button, Label, Layout, RichText, ScrollArea, Ui, vec2};
use parlour_game_core::text::{count, list, printable, quoted};
use parlour_game_core::{Names, PlayerId};
use parlour_game_erased::Registry;
use parlour_game_runner::library::{ListedGame, Listing};
use parlour_game_runner::record::Ending;

use crate::app::intent::Intent;
use crate::dialogs::record::ordinal;
use crate::widgets::{self, levels, theme};

const ROW_HEIGHT: f32 = 82.0;
const HEADING_WIDTH: f32 = 120.0;
const LEAST_CARD_WIDTH: f32 = 370.0;

/// The unreadable files scroll within this height, and the rest are only counted.
const PROBLEMS_HEIGHT: f32 = 170.0;
const PROBLEMS_SHOWN: usize = 100;

/// About the height in which all of it shows.
pub(crate) fn height(listing: &Listing) -> f32 {
    (ROW_HEIGHT + 6.0) * (listing.games.len() + listing.problems.len()) as f32 + 84.0
}

/// Whether there are so few games that a column of them would be mostly empty.
pub(crate) fn fit_in_a_row(listing: &Listing, width: f32) -> bool {
    let room = ((width - HEADING_WIDTH) / LEAST_CARD_WIDTH) as usize;
    listing.problems.is_empty() && room > 1 && (1..=room).contains(&listing.games.len())
}

pub(crate) fn show_in_a_row(
    ui: &mut Ui,
    registry: &Registry,
    listing: &Listing,
    intents: &mut Vec<Intent>,
) {
    let share = (ui.available_width() - HEADING_WIDTH) / listing.games.len() as f32;
    let size = vec2(share.min(1.5 * LEAST_CARD_WIDTH) - ui.spacing().item_spacing.x, ROW_HEIGHT);
    ui.horizontal(|ui| {
        ui.set_height(ROW_HEIGHT);
        ui.add_space(6.0);
        ui.heading("Continue");
        for game in &listing.games {
            ui.allocate_ui_with_layout(size, Layout::default(), |ui| {
                ui.push_id(&game.path, |ui| row(ui, registry, game, intents))
            });
        }
    });
}

pub(crate) fn show(ui: &mut Ui, registry: &Registry, listing: &Listing, intents: &mut Vec<Intent>) {
    ui.heading("Continue");
    ScrollArea::vertical().id_salt("problems").max_height(PROBLEMS_HEIGHT).show(ui, |ui| {
        for problem in listing.problems.iter().take(PROBLEMS_SHOWN) {
            widgets::problem(ui, problem);
        }
        if let Some(more @ 1..) = listing.problems.len().checked_sub(PROBLEMS_SHOWN) {
            widgets::problem(ui, format!("{} cannot be read either.", count(more, "more file")));
        }
    });
    ui.add_space(6.0);
    ScrollArea::vertical().auto_shrink(false).show_rows(
        ui,
        ROW_HEIGHT,
        listing.games.len(),
        |ui, rows| {
            for game in &listing.games[rows] {
                ui.push_id(&game.path, |ui| row(ui, registry, game, intents));
            }
        },
    );
}

fn row(ui: &mut Ui, registry: &Registry, game: &ListedGame, intents: &mut Vec<Intent>) {
    card(ui, registry, game, |ui, title| {
        let remove = ui
            .add(Button::new("×").frame_when_inactive(false))
            .on_hover_text("Remove from this list");
        if remove.accessible_name(format!("Remove {title}")).clicked() {
            intents.push(Intent::Remove(game.path.clone()));
        }
        let (verb, open) = match game.saved.result {
            _ if registry.find(&game.saved.game).is_err() => return,
            None => ("Resume", widgets::primary(ui, "Resume")),
            Some(_) => ("View", ui.button("View")),
        };
        if open.accessible_name(format!("{verb} {title}")).clicked() {
            intents.push(Intent::open_file(game.path.clone()));
        }
    });
}

/// A game in a few words, beside `buttons`, which are given its title.
pub(crate) fn card(
    ui: &mut Ui,
    registry: &Registry,
    game: &ListedGame,
    buttons: impl FnOnce(&mut Ui, &str),
) {
    let saved = &game.saved;
    let (title, detail) = match registry.find(&saved.game) {
        Ok(entry) => (
            format!("{} {}", entry.about().name, levels::company(&saved.seats)),
            format!("{} · {}", standing(game), age(game)),
        ),
        Err(_) => (
            format!("Unknown game {}", quoted(&saved.game)),
            printable(&game.path.file_name().unwrap_or_default().to_string_lossy()),
        ),
    };
    widgets::card(ui).show(ui, |ui| {
        ui.set_height(ROW_HEIGHT - 22.0);
        let buttons = |ui: &mut Ui| buttons(ui, &title);
        let words = |ui: &mut Ui| {
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                // The end of a title tells it from its neighbours, so it may take two lines.
                let (font, ink) = (theme::font(theme::BODY_SIZE, true), ui.visuals().text_color());
                let mut job = LayoutJob::simple(title.clone(), font, ink, ui.available_width());
                job.wrap.max_rows = 2;
                ui.label(ui.painter().layout_job(job));
                ui.add(Label::new(RichText::new(detail).weak().small()).truncate());
            });
        };
        egui::Sides::new().height(ROW_HEIGHT - 22.0).shrink_left().show(ui, words, buttons);
    });
}

fn standing(game: &ListedGame) -> String {
    let Some(result) = &game.saved.result else {
        let moves = game.moves.map(|moves| format!(", {}", count(moves, "move")));
        return format!("Unfinished{}", moves.unwrap_or_default());
    };
    let names = Names::new(game.saved.seats.iter().map(|seat| &seat.name));
    let winners = PlayerId::all(parlour_game_core::MAX_PLAYERS)
        .filter(|player| result.winners.contains(&player.number()));
    match game.finished.as_ref().map(|it| (it.ending, it.placing())) {
        Some((Ending::Won, _)) => "You won".into(),
        Some((_, Some(place))) => format!("You came {}", ordinal(place)),
        Some((Ending::Lost, _)) => "You lost".into(),
        _ if result.winners.is_empty() => "No winner".into(),
        _ => format!("{} won", list(winners.map(|player| &names[player]), "and")),
    }
}

fn age(game: &ListedGame) -> String {
    let seconds = game.saved.updated.age().as_secs();
    let units = [(86_400, "day"), (3600, "hour"), (60, "minute")];
    let largest = units.into_iter().find(|&(length, _)| seconds >= length);
    largest.map_or("just now".into(), |(length, unit)| {
        format!("{} ago", count(seconds / length, unit))
    })
}
