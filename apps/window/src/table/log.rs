//! The game as the viewer knows it: turn by turn in words, and move by move in notation.

use std::ops::Range;

use egui::text::{LayoutJob, TextFormat};
use egui::{Label, Sense, Ui};
use parlour_game_core::{Names, PlayerId};
use parlour_game_erased::{AnyGame, LogEntry, LogLine};
use parlour_game_runner::Runner;
use parlour_game_view::Colour;

use super::players;
use crate::widgets::{self, theme};

/// The log shows this many entries. The move list holds the whole game.
const ENTRIES_SHOWN: usize = 60;

/// No more entries than this count as news.
const MAX_NEWS: usize = 12;

const EMBLEM_SIZE: f32 = 20.0;
const TEXT_SIZE: f32 = theme::BODY_SIZE - 1.0;

#[derive(Default)]
pub(super) struct Log {
    pub(super) lines: Vec<LogLine>,
    entries: Vec<LogEntry>,
    /// For each ply, how many moves the players have made by then. Draws of chance do not count.
    counts: Vec<usize>,
}

impl Log {
    pub(super) fn of(game: &dyn AnyGame, viewer: Option<PlayerId>, names: &Names) -> Self {
        let lines = game.presentation().log(0, viewer, names);
        let counts = lines.iter().scan(0, |count, line| {
            *count += usize::from(line.actor.player().is_some());
            Some(*count)
        });
        Self {
            counts: [0].into_iter().chain(counts).collect(),
            entries: game.presentation().log_entries(viewer, names),
            lines,
        }
    }

    /// How many moves the players have made after `ply` moves of any kind.
    pub(super) fn moves_by(&self, ply: usize) -> usize {
        self.counts.get(ply).or(self.counts.last()).copied().unwrap_or_default()
    }

    fn entries_before(&self, ply: usize) -> &[LogEntry] {
        &self.entries[..self.entries.partition_point(|entry| entry.plies.start < ply)]
    }

    /// The words of the entry that holds the move after `ply` others.
    pub(super) fn words_at(&self, ply: usize) -> &str {
        self.entries_before(ply + 1).last().map_or("", |entry| &entry.words)
    }

    /// What has happened since the person's last turn, or else the latest entry.
    pub(super) fn news(&self, runner: &Runner) -> &[LogEntry] {
        let entries = self.entries_before(runner.shown_ply());
        let person =
            runner.only_person().or(runner.acting()).filter(|_| runner.browsing().is_none());
        let is_others =
            |entry: &&LogEntry| person.is_some() && !(entry.is_turn && entry.player == person);
        let count = entries.iter().rev().take(MAX_NEWS).take_while(is_others).count();
        &entries[entries.len().saturating_sub(count.max(1))..]
    }

    /// Returns the moves of the entry under the pointer. The latest is left out while it `is_in_suspense`.
    pub(super) fn show(
        &self,
        ui: &mut Ui,
        runner: &Runner,
        is_in_suspense: bool,
    ) -> Option<Range<usize>> {
        ui.spacing_mut().item_spacing.y = 5.0;
        ui.spacing_mut().interact_size.y = EMBLEM_SIZE;
        let entries = self.entries_before(runner.shown_ply());
        let entries = &entries[..entries.len().saturating_sub(is_in_suspense.into())];
        let news_start = self.news(runner).first().map_or(0, |entry| entry.plies.start);
        let names = runner.names();
        let mut hovered = None;
        for entry in entries[entries.len().saturating_sub(ENTRIES_SHOWN)..]
            .iter()
            .filter(|it| !it.words.is_empty())
        {
            let backing = ui.painter().add(egui::Shape::Noop);
            let row = ui.horizontal_top(|ui| {
                match entry.player {
                    Some(player) => players::emblem(ui, runner, player, EMBLEM_SIZE),
                    None => {
                        drop(ui.allocate_exact_size(egui::Vec2::splat(EMBLEM_SIZE), Sense::hover()))
                    }
                }
                let named = entry
                    .player
                    .map(|it| (names[it].as_str(), runner.game().entry().player_colour(it)));
                ui.add(
                    Label::new(coloured(ui, &entry.words, named, entry.plies.start >= news_start))
                        .wrap(),
                );
            });
            let rect = row.response.rect.with_max_x(ui.max_rect().right()).expand(2.5);
            if ui.rect_contains_pointer(rect) {
                let tint = theme::colour(ui, theme::HIGHLIGHT.opacity(0.22));
                ui.painter().set(backing, egui::Shape::rect_filled(rect, 4, tint));
                hovered = Some(entry.plies.clone());
            }
        }
        if entries.iter().rev().all(|entry| entry.words.is_empty()) {
            widgets::weak(ui, "Nothing has happened yet.");
        }
        hovered
    }
}

/// `words`, with the name that begins them in its player's colour.
fn coloured(ui: &Ui, words: &str, named: Option<(&str, Colour)>, is_news: bool) -> LayoutJob {
    let mut job = LayoutJob::default();
    let mut add = |words, is_bold, colour| {
        job.append(
            words,
            0.0,
            TextFormat::simple(theme::font(TEXT_SIZE, is_bold), theme::colour(ui, colour)),
        );
    };
    let (name, colour) =
        named.filter(|(name, _)| words.starts_with(name)).unwrap_or(("", Colour::TEXT));
    add(name, true, colour.mix(Colour::TEXT, 0.3));
    add(&words[name.len()..], false, if is_news { Colour::TEXT } else { Colour::WEAK_TEXT });
    job
}
