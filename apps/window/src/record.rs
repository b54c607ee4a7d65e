//! The player's record, derived from the saved games.

use std::collections::BTreeMap;

use egui::{Grid, Ui};
use parlour_game_ai::LEVELS;
use parlour_game_core::saved::SavedGame;
use parlour_game_erased::{Registry, Worth};
use parlour_game_store::Listing;

use crate::{levels, theme, widgets};

/// The next level is offered after this many wins in a row without help.
pub(crate) const WINS_TO_MOVE_UP: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Won,
    Drawn,
    Lost,
}

/// A finished game of one person, alone or with computer players.
pub(crate) struct Solo<'a> {
    /// The opponents' AI, if they all had the same.
    opponent: Option<&'a str>,
    pub(crate) ending: Ending,
    /// The final score of a graded game.
    score: Option<f32>,
    is_alone: bool,
    had_help: bool,
}

impl<'a> Solo<'a> {
    pub(crate) fn of(saved: &'a SavedGame) -> Option<Self> {
        let mut people = (1..).zip(&saved.seats).filter(|(_, seat)| seat.is_human());
        let (person, _) = people.next().filter(|_| people.next().is_none())?;
        let mut ais = saved.seats.iter().filter_map(|seat| seat.ai.as_deref());
        let opponent = ais.next().filter(|&first| ais.all(|other| other == first));
        let result = saved.result.as_ref()?;
        let ending = match result.payoffs.get(person - 1) {
            _ if result.winners.contains(&person) => Ending::Won,
            Some(&payoff) if payoff > 0.0 && saved.seats.len() > 1 => Ending::Drawn,
            _ => Ending::Lost,
        };
        let had_help = saved.hints_used || saved.undo_used;
        Some(Self {
            opponent,
            ending,
            score: result.score,
            is_alone: saved.seats.len() == 1,
            had_help,
        })
    }
}

/// The level to offer after `latest`, if it crowns a run of wins without help at one level.
pub(crate) fn next_level(listing: &Listing, latest: &SavedGame) -> Option<usize> {
    let opponent =
        Solo::of(latest).filter(|solo| !solo.had_help && solo.score.is_none())?.opponent?;
    let level = levels::level_of(opponent).filter(|&level| level < LEVELS)?;
    let games = listing.games.iter().filter(|game| game.saved.game == latest.game);
    let counted = games
        .filter_map(|game| Solo::of(&game.saved))
        .filter(|solo| solo.opponent == Some(opponent) && !solo.had_help);
    (counted.take_while(|solo| solo.ending == Ending::Won).count() >= WINS_TO_MOVE_UP)
        .then_some(level + 1)
}

pub(crate) fn show(ui: &mut Ui, registry: &Registry, listing: &Listing) {
    widgets::weak(
        ui,
        "Your finished games, alone or with the computer. Those with hints, undo or a second try count apart.",
    );
    for entry in registry.entries() {
        // By opponent, then by whether there was help.
        let mut tallies: BTreeMap<String, [Vec<Solo<'_>>; 2]> = BTreeMap::new();
        let games = listing.games.iter().filter(|game| game.saved.game == entry.about().id);
        for solo in games.filter_map(|game| Solo::of(&game.saved)) {
            let unnamed = if solo.is_alone { "Nobody" } else { "Mixed opponents" };
            let opponent = solo.opponent.map_or(unnamed.into(), levels::title);
            tallies.entry(opponent).or_default()[usize::from(solo.had_help)].push(solo);
        }
        ui.add_space(8.0);
        ui.label(widgets::bold(entry.about().name, 17.0));
        if tallies.is_empty() {
            widgets::weak(ui, "No finished games yet.");
            continue;
        }
        Grid::new(entry.about().id)
            .striped(true)
            .min_col_width(150.0)
            .min_row_height(theme::LINE_HEIGHT)
            .show(ui, |ui| {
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
}

fn in_words(games: &[Solo<'_>]) -> String {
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
    match [Ending::Won, Ending::Drawn, Ending::Lost].map(count) {
        [0, 0, 0] => "–".into(),
        [won, 0, lost] => format!("{won} won, {lost} lost"),
        [won, drawn, lost] => format!("{won} won, {drawn} drawn, {lost} lost"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use parlour_game_store::ListedGame;

    /// Games against level 1, newest first: `w` a win, `h` a win with a hint, `l` a loss.
    fn offer_after(games: &str) -> Option<usize> {
        let game = |kind: char| {
            let json = serde_json::json!({
                "format": 1, "game": "quoridor", "rules_version": 1, "options": {}, "seed": "0",
                "seats": [{"name": "Ann", "ai": null}, {"name": "Bob", "ai": "level1"}],
                "started": "2026-01-01T00:00:00Z", "updated": "2026-01-01T00:00:00Z",
                "result": {"winners": [if kind == 'l' { 2 } else { 1 }], "payoffs": [], "resigned": null},
                "hints_used": kind == 'h', "undo_used": false, "moves": [],
            });
            ListedGame {
                path: "game.json".into(),
                saved: SavedGame::from_json(&json.to_string()).unwrap(),
                moves: 0,
            }
        };
        let listing = Listing { games: games.chars().map(game).collect(), problems: Vec::new() };
        next_level(&listing, &listing.games[0].saved)
    }

    #[test]
    fn graded_games_are_summed_up_by_their_scores() {
        let game = |ending, score| Solo {
            opponent: None,
            ending,
            score: Some(score),
            is_alone: true,
            had_help: false,
        };
        let games = [game(Ending::Lost, 26.0), game(Ending::Won, 31.0)];
        assert_eq!(in_words(&games), "1 won of 2; best score 31, mean 28.5");
    }

    #[test]
    fn only_three_wins_in_a_row_without_help_earn_the_next_level() {
        assert_eq!(["www", "wwwl", "whww"].map(offer_after), [Some(2); 3]);
        assert_eq!(["ww", "wwlw", "lwww", "hwww", "wwh"].map(offer_after), [None; 5]);
    }
}
