//! The first screen: games to continue, and a card for each game to start.

use std::sync::Arc;

use egui::text::{LayoutJob, TextFormat};
use egui::{
    Align, CentralPanel, Galley, Layout, Panel, Role, ScrollArea, Sense, Ui, WidgetInfo, vec2,
};
use parlour_game_erased::{Crash, Entry, EntryExt, Registry};
use parlour_game_store::Listing;

use crate::board::Illustration;
use crate::intent::Intent;
use crate::{saved_games, theme, widgets};

const CARD_WIDTH: f32 = 380.0;
const LEAST_CARD_WIDTH: f32 = 190.0;
const CARD_PADDING: f32 = 22.0;
const CARD_GAP: f32 = 16.0;

/// The height of a card below its picture.
const CARD_TEXT_HEIGHT: f32 = 215.0;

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
        Panel::top("home bar").frame(widgets::page(ui, 8)).show(ui, |ui| bar(ui, intents));
        if !listing.games.is_empty() || !listing.problems.is_empty() {
            let width = (ui.available_width() * 0.32).clamp(280.0, 480.0);
            let panel = Panel::left("continue")
                .resizable(false)
                .exact_size(width)
                .frame(widgets::page(ui, 16));
            panel.show(ui, |ui| saved_games::show(ui, registry, listing, intents));
        }
        CentralPanel::default().frame(widgets::page(ui, 16)).show(ui, |ui| {
            ui.vertical_centered(|ui| ui.heading("Start a game"));
            ui.add_space(6.0);
            ScrollArea::vertical()
                .auto_shrink(false)
                .show(ui, |ui| self.show_cards(ui, registry, intents));
        });
    }

    fn show_cards(&mut self, ui: &mut Ui, registry: &Registry, intents: &mut Vec<Intent>) {
        let room = ui.available_size();
        let columns = (((room.x + CARD_GAP) / (LEAST_CARD_WIDTH + CARD_GAP)) as usize)
            .clamp(1, self.covers.len().max(1));
        let gaps = CARD_GAP * (columns - 1) as f32;
        let width = ((room.x - gaps) / columns as f32 - 1.0).min(CARD_WIDTH.max(room.y * 0.55));
        let picture_height = (room.y - CARD_TEXT_HEIGHT).clamp(140.0, (width * 1.15).max(140.0));
        // Every card is as high as the wordiest, so that their buttons line up.
        let words_height = registry
            .entries()
            .iter()
            .map(|entry| words(ui, entry, width - CARD_PADDING).size().y)
            .fold(0.0, f32::max);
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
                            card(ui, entry, cover, [picture_height, words_height], intents)
                        });
                    });
                }
            });
            ui.add_space(CARD_GAP - 6.0);
        }
    }
}

fn bar(ui: &mut Ui, intents: &mut Vec<Intent>) {
    ui.horizontal(|ui| {
        ui.add_space(8.0);
        ui.label(widgets::bold("Parlour", 20.0));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            for (label, intent) in [
                ("Settings", Intent::Settings),
                ("Record", Intent::Record),
                ("Paste moves…", Intent::AskForMoves),
                ("Open…", Intent::AskForFile),
            ] {
                intents.extend(ui.button(label).clicked().then_some(intent));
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
    let facts = format!("\n{}\n{}", about.player_counts(), about.credit);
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
    ui.label(widgets::bold(about.name, 19.0));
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
