//! The first screen: games to continue, and a card for each game to start.

pub(crate) mod saved_games;

use std::sync::Arc;

use egui::text::{LayoutJob, TextFormat};
use egui::{
    Align, CentralPanel, Galley, Layout, Panel, Role, ScrollArea, Sense, Ui, Vec2, WidgetInfo, vec2,
};
use parlour_game_erased::{Crash, Entry, Registry};
use parlour_game_runner::library::Listing;
use parlour_game_runner::record::Rating;

use crate::app::intent::Intent;
use crate::board::Illustration;
use crate::widgets::{self, theme};

const CARD_WIDTH: f32 = 380.0;
const LEAST_CARD_WIDTH: f32 = 190.0;
const CARD_PADDING: f32 = 22.0;
const CARD_GAP: f32 = 16.0;

const LEAST_PICTURE_HEIGHT: f32 = 72.0;

/// The height of a card besides its picture and its words: its name, buttons and padding.
const CARD_TRIM: f32 = 94.0;

const NAME_HEIGHT: f32 = 23.0;

/// How the cards are laid out.
struct Shelf {
    columns: usize,
    width: f32,
    picture_height: f32,
}

impl Shelf {
    /// The layout with the largest pictures in which all the `games` are in view. If there is none, the
    /// cards are small and scroll. `rest` gives the height of a card of some width, less its picture.
    fn fitting(games: usize, room: Vec2, rest: impl Fn(f32) -> f32) -> Self {
        let most =
            (((room.x + CARD_GAP) / (LEAST_CARD_WIDTH + CARD_GAP)) as usize).clamp(1, games.max(1));
        let with = |columns: usize| {
            let share =
                |length: f32, parts: usize| (length + CARD_GAP) / parts as f32 - CARD_GAP - 1.0;
            let width = share(room.x, columns).min(CARD_WIDTH.max(room.y * 0.55));
            let height = share(room.y - CARD_GAP, games.div_ceil(columns).max(1)) - rest(width);
            Self { columns, width, picture_height: height.min(width * 1.15) }
        };
        let size = |shelf: &Self| shelf.picture_height.min(shelf.width * 0.8);
        let fitting =
            (1..=most).rev().map(with).filter(|shelf| shelf.picture_height >= LEAST_PICTURE_HEIGHT);
        let scrolling = || Self { picture_height: 1.7 * LEAST_PICTURE_HEIGHT, ..with(most) };
        fitting.max_by(|a, b| size(a).total_cmp(&size(b))).unwrap_or_else(scrolling)
    }
}

pub(crate) struct Home {
    covers: Vec<Result<Illustration, Crash>>,
}

impl Home {
    pub(crate) fn new(registry: &Registry) -> Self {
        Self {
            covers: registry
                .entries()
                .iter()
                .map(|entry| entry.cover().map(Illustration::new))
                .collect(),
        }
    }

    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        registry: &Registry,
        listing: &Listing,
        intents: &mut Vec<Intent>,
    ) {
        Panel::top("home bar").frame(widgets::page(ui, 8)).show(ui, |ui| bar(ui, listing, intents));
        if saved_games::fit_in_a_row(listing, ui.available_width()) {
            let panel =
                Panel::top("continue in a row").resizable(false).frame(widgets::page(ui, 10));
            panel.show(ui, |ui| saved_games::show_in_a_row(ui, registry, listing, intents));
        } else if !listing.games.is_empty() || !listing.problems.is_empty() {
            let panel = if widgets::is_narrow(ui) {
                let wanted = saved_games::height(listing);
                Panel::top("continue above").exact_size(wanted.min(ui.available_height() * 0.38))
            } else {
                Panel::left("continue")
                    .exact_size((ui.available_width() * 0.32).clamp(280.0, 480.0))
            };
            let panel = panel.resizable(false).frame(widgets::page(ui, 16));
            panel.show(ui, |ui| saved_games::show(ui, registry, listing, intents));
        }
        CentralPanel::default().frame(widgets::page(ui, 16)).show(ui, |ui| {
            ui.vertical_centered(|ui| ui.heading("Start a game"));
            ui.add_space(6.0);
            ScrollArea::vertical()
                .auto_shrink(false)
                .show(ui, |ui| self.show_cards(ui, registry, listing, intents));
        });
    }

    fn show_cards(
        &mut self,
        ui: &mut Ui,
        registry: &Registry,
        listing: &Listing,
        intents: &mut Vec<Intent>,
    ) {
        let room = ui.available_size();
        // Every card is as high as the wordiest, so that their buttons line up.
        let words_height = |width: f32| {
            let heights = registry
                .entries()
                .iter()
                .map(|entry| words(ui, entry, width - CARD_PADDING).size().y);
            heights.fold(0.0, f32::max)
        };
        let Shelf { columns, width, picture_height } =
            Shelf::fitting(self.covers.len(), room, |width| words_height(width) + CARD_TRIM);
        let words_height = words_height(width);
        let gaps = CARD_GAP * (columns - 1) as f32;
        for (entries, covers) in
            registry.entries().chunks(columns).zip(self.covers.chunks_mut(columns))
        {
            ui.horizontal_top(|ui| {
                ui.spacing_mut().item_spacing.x = CARD_GAP;
                ui.add_space(((room.x - gaps - width * columns as f32) / 2.0).max(0.0));
                for (entry, cover) in entries.iter().zip(covers) {
                    widgets::card(ui).show(ui, |ui| {
                        ui.spacing_mut().item_spacing.x = 6.0;
                        ui.set_width(width - CARD_PADDING);
                        ui.vertical(|ui| {
                            card(
                                ui,
                                entry,
                                cover,
                                Rating::of(entry, &listing.record),
                                [picture_height, words_height],
                                intents,
                            )
                        });
                    });
                }
            });
            ui.add_space(CARD_GAP - 6.0);
        }
    }
}

fn bar(ui: &mut Ui, listing: &Listing, intents: &mut Vec<Intent>) {
    ui.horizontal(|ui| {
        ui.add_space(8.0);
        ui.label(widgets::bold("Parlour", 20.0));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let buttons = |ui: &mut Ui| {
                for (label, intent) in [
                    ("Settings", Intent::Settings),
                    ("Record", Intent::Record),
                    ("Paste moves…", Intent::AskForMoves),
                    ("Open…", Intent::AskForFile),
                ] {
                    intents.extend(ui.button(label).clicked().then_some(intent));
                }
                if !listing.removed.is_empty() && ui.button("Removed games").clicked() {
                    intents.push(Intent::ShowRemoved);
                }
            };
            if widgets::is_narrow(ui) {
                ui.menu_button("Menu", buttons);
            } else {
                ui.scope(buttons);
            }
        });
    });
}

/// A game's blurb, player counts and credit, laid out.
fn words(ui: &Ui, entry: &Entry, width: f32) -> Arc<Galley> {
    let about = entry.about();
    let visuals = ui.visuals();
    let mut job = LayoutJob::simple(
        about.blurb.into(),
        theme::font(theme::BODY_SIZE, false),
        visuals.text_color(),
        width,
    );
    let facts = format!(
        "\n{}",
        [&about.player_counts(), about.credit].join(" · ").trim_end_matches([' ', '·'])
    );
    job.append(
        &facts,
        0.0,
        TextFormat::simple(theme::font(theme::SMALL_SIZE, false), visuals.weak_text_color()),
    );
    ui.painter().layout_job(job)
}

fn card(
    ui: &mut Ui,
    entry: &Entry,
    cover: &mut Result<Illustration, Crash>,
    rating: Option<Rating>,
    [picture_height, words_height]: [f32; 2],
    intents: &mut Vec<Intent>,
) {
    let about = entry.about();
    let (area, picture) =
        ui.allocate_exact_size(vec2(ui.available_width(), picture_height), Sense::CLICK);
    picture.widget_info(|| {
        WidgetInfo::labeled(Role::Image, true, format!("A game of {}", about.name))
    });
    match cover {
        Ok(cover) => cover.paint(ui, area),
        Err(crash) => drop(widgets::within(ui, area, |ui| widgets::problem(ui, crash.to_string()))),
    }
    let show_rating = |ui: &mut Ui| {
        let Some(rating) = rating.map(|it| format!("{:.0}", it.current())) else { return };
        let name = format!("Your rating in {}: {rating}", about.name);
        let label = ui
            .label(widgets::bold(rating, theme::BODY_SIZE).color(theme::colour(ui, theme::ACCENT)));
        ui.ctx().accesskit_node_builder(label.on_hover_text("Your rating").id, |node| {
            node.set_value(name)
        });
    };
    let name = |ui: &mut Ui| ui.label(widgets::bold(about.name, 19.0));
    egui::Sides::new().height(NAME_HEIGHT).shrink_left().truncate().show(ui, name, show_rating);
    ui.scope(|ui| {
        ui.set_min_height(words_height);
        ui.label(words(ui, entry, ui.available_width()));
    });
    ui.horizontal(|ui| {
        let is_played =
            widgets::primary(ui, "Play").accessible_name(format!("Play {}", about.name)).clicked();
        if is_played || picture.on_hover_cursor(egui::CursorIcon::PointingHand).clicked() {
            intents.push(Intent::SetUp(entry.clone()));
        }
        if ui.button("How to play").accessible_name(format!("How to play {}", about.name)).clicked()
        {
            intents.push(Intent::Rules(entry.clone()));
        }
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn six_games_fit_a_small_window_and_twenty_fill_its_width_and_scroll() {
        let (room, rest) = (vec2(940.0, 620.0), 160.0);
        let six = Shelf::fitting(6, room, |_| rest);
        assert!(six.columns == 3 && 2.0 * (six.picture_height + rest) + CARD_GAP <= room.y);
        let twenty = Shelf::fitting(20, room, |_| rest);
        assert!(twenty.columns == 4 && twenty.picture_height >= LEAST_PICTURE_HEIGHT);
        assert!(4.0 * twenty.width + 3.0 * CARD_GAP <= room.x);
    }
}
