//! The dialog with the player's record and ratings.

use std::collections::BTreeMap;

use egui::{Grid, Stroke, Ui};
use parlour_game_core::MAX_PLAYERS;
use parlour_game_core::text::count;
use parlour_game_erased::{Entry, Registry, Worth};
use parlour_game_runner::library::Listing;
use parlour_game_runner::record::{Ending, Finished, Rating, Record};

use parlour_game_view::Colour;

use crate::settings::{Settings, Streak};
use crate::widgets::chart::{Chart, Series};
use crate::widgets::{self, levels, theme};

const CHART_HEIGHT: f32 = 90.0;

/// "2nd".
pub(crate) fn ordinal(place: usize) -> String {
    format!("{place}{}", ["st", "nd", "rd"].get(place.wrapping_sub(1)).unwrap_or(&"th"))
}

pub(crate) fn show(ui: &mut Ui, registry: &Registry, listing: &Listing, settings: &Settings) {
    let record = &listing.record;
    widgets::weak(
        ui,
        "Your finished games, alone or with the computer. Those with hints, undo or a second try, and those begun elsewhere, count apart. The others are rated, if they have the usual set-up.",
    );
    for entry in registry.entries() {
        ui.add_space(8.0);
        ui.label(widgets::bold(entry.about().name, 17.0));
        Rating::of(entry, record).inspect(|rating| show_rating(ui, entry, rating));
        show_tallies(ui, entry, record);
        show_accuracy(ui, entry, listing);
        if let Some(Streak { current, best, mistakes, .. }) = settings.puzzles.get(entry.about().id)
        {
            ui.label(format!("Puzzles: a streak of {current}, and {best} at best."));
            if !mistakes.is_empty() {
                ui.label(format!(
                    "Among them you will meet {} of your own.",
                    count(mistakes.len(), "mistake")
                ));
            }
        }
    }
}

fn show_rating(ui: &mut Ui, entry: &Entry, rating: &Rating) {
    ui.label(format!(
        "Rating {:.0} after {}. Level {} would be an even match.",
        rating.current(),
        count(rating.history.len(), "game"),
        rating.even_level()
    ));
    let ratings =
        [rating.history[0].before].into_iter().chain(rating.history.iter().map(|it| it.after));
    let points = ratings.enumerate().map(|(games, rating)| [games as f64, rating]).collect();
    let stroke = Stroke::new(2.0, theme::colour(ui, theme::ACCENT));
    let line = Series { name: "Rating".into(), stroke, dash: 0.0, points };
    Chart::of_numbers(format!("Plot of your rating in {}", entry.about().name), vec![line])
        .show(ui, CHART_HEIGHT);
}

fn show_accuracy(ui: &mut Ui, entry: &Entry, listing: &Listing) {
    let own = listing.reviews.iter().filter(|review| review.game == entry.about().id);
    let percents: Vec<f64> =
        own.filter_map(|review| Some(100.0 * f64::from(review.accuracy?))).collect();
    let Some(latest) = percents.last() else { return };
    let mean = percents.iter().sum::<f64>() / percents.len() as f64;
    if percents.len() == 1 {
        ui.label(format!("Accuracy: {latest:.0}% in the one game that you have reviewed."));
        return;
    }
    ui.label(format!(
        "Accuracy: {latest:.0}% in the latest of {} reviewed games, and {mean:.0}% on average.",
        percents.len()
    ));
    let points = percents.iter().zip(0..).map(|(&percent, game)| [game.into(), percent]).collect();
    let line = Series {
        name: "Accuracy".into(),
        stroke: Stroke::new(2.0, theme::colour(ui, Colour::HINT)),
        dash: 0.0,
        points,
    };
    Chart::of_numbers(format!("Plot of your accuracy in {}", entry.about().name), vec![line])
        .show(ui, CHART_HEIGHT);
}

fn show_tallies(ui: &mut Ui, entry: &Entry, record: &Record) {
    // By opponent, then by whether there was help.
    let mut tallies: BTreeMap<String, [Vec<&Finished>; 2]> = BTreeMap::new();
    for game in record.games(entry) {
        let unnamed = if game.is_alone() { "Nobody" } else { "Mixed opponents" };
        let opponent = game.opponent().map_or(unnamed.into(), levels::title);
        tallies.entry(opponent).or_default()[usize::from(game.had_help)].push(game);
    }
    if tallies.is_empty() {
        widgets::weak(ui, "No finished games yet.");
        return;
    }
    let third = ui.available_width() / 3.0 - 8.0;
    let widths = if widgets::is_narrow(ui) { [third; 2] } else { [150.0, 220.0] };
    let grid =
        Grid::new(entry.about().id).striped(true).min_col_width(widths[0]).max_col_width(widths[1]);
    grid.min_row_height(theme::LINE_HEIGHT).show(ui, |ui| {
        for title in ["Against", "On your own", "With help"] {
            widgets::weak(ui, title);
        }
        ui.end_row();
        for (opponent, tally) in tallies {
            for cell in [opponent, in_words(&tally[0]), in_words(&tally[1])] {
                ui.label(cell);
            }
            ui.end_row();
        }
    });
}

fn in_words(games: &[&Finished]) -> String {
    let count = |ending| games.iter().filter(|game| game.ending == ending).count();
    let scores: Vec<f32> = games.iter().filter_map(|game| game.score).collect();
    if let Some(best) = scores.iter().copied().reduce(f32::max).map(Worth::Score) {
        let mean = Worth::Score(scores.iter().sum::<f32>() / scores.len() as f32);
        return format!(
            "{} won of {}; best score {best}, mean {mean}",
            count(Ending::Won),
            games.len()
        );
    }
    let results = match [Ending::Won, Ending::Drawn, Ending::Lost].map(count) {
        [0, 0, 0] => "–".into(),
        [won, 0, lost] => format!("{won} won, {lost} lost"),
        [won, drawn, lost] => format!("{won} won, {drawn} drawn, {lost} lost"),
    };
    let placings = (2..=MAX_PLAYERS).filter_map(|place| {
        let times = games.iter().filter(|game| game.placing() == Some(place)).count();
        (times > 0).then(|| format!("{times} × {}", ordinal(place)))
    });
    match placings.collect::<Vec<_>>().join(", ") {
        none if none.is_empty() => results,
        placings => format!("{results} ({placings})"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn graded_games_are_summed_up_by_their_scores() {
        let game = |ending: &str, score: f32| -> Finished {
            let time = "2026-03-17T09:30:00Z";
            serde_json::from_value(serde_json::json!({
                "format": 1, "id": "", "game": "", "options": {}, "started": time, "finished": time,
                "ending": ending, "place": 1, "sides": 1, "score": score, "computers": [], "had_help": false,
            }))
            .unwrap()
        };
        let games = [&game("lost", 26.0), &game("won", 31.0)];
        assert_eq!(in_words(&games), "1 won of 2; best score 31, mean 28.5");
    }
}
