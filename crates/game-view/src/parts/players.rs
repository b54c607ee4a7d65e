//! The players in a panel.

use std::cmp::Reverse;

use parlour_game_core::{Game, PlayerId};

use crate::{Context, Panel, Row, Text, View};

/// A player's name, after their number on their colour if the game's players have colours.
pub fn player_tag<V: View>(cx: &Context<'_, V::Game>, player: PlayerId) -> Text<V::Entity> {
    let tag = if V::PLAYERS_HAVE_COLOURS {
        Text::new().chip(player.number(), V::player_colour(player)).plain(" ")
    } else {
        Text::new()
    };
    tag.plain(&cx.names[player])
}

/// A table with a row for each player, in which the one to act is marked. `fill` is given
/// a row that holds the player's name, and adds a cell for each of `titles`:
/// `player_panel::<Self>(cx, &["Dice"], |player, row| row.cell(dice[player].to_string()))`.
pub fn player_panel<V: View>(
    cx: &Context<'_, V::Game>,
    titles: &[&str],
    fill: impl Fn(PlayerId, Row<V::Entity>) -> Row<V::Entity>,
) -> Panel<V::Entity> {
    let row = |player| {
        let is_active = cx.game.actor().player() == Some(player);
        fill(player, Row::new().active(is_active).cell(player_tag::<V>(cx, player)))
    };
    Panel::new().table(&[&["Player"], titles].concat(), PlayerId::all(cx.seen.players()).map(row))
}

/// The players from first to last, with how each score was made. `parts` gives a player's number under
/// each of `titles`, and `unit` stands before every number. A game with no scores has an empty sheet.
pub fn score_sheet<V: View>(
    cx: &Context<'_, V::Game>,
    titles: &[&str],
    unit: &str,
    parts: impl Fn(PlayerId) -> Vec<i32>,
) -> Panel<V::Entity> {
    let Some(scores) = cx.game.scores() else { return Panel::new() };
    let winners = cx.game.outcome().map(|outcome| outcome.winners()).unwrap_or_default();
    let mut players: Vec<_> = scores.players().collect();
    let sign = if V::Game::LOWEST_SCORE_WINS { -1 } else { 1 };
    players.sort_by_key(|&player| {
        Reverse((winners.contains(player), sign * i64::from(scores[player])))
    });
    let written = |number: i32| {
        format!("{}{unit}{}", if number < 0 { "–" } else { "" }, number.unsigned_abs())
    };
    let row = |player| {
        let row = Row::new().active(winners.contains(player)).cell(player_tag::<V>(cx, player));
        let row = parts(player).into_iter().map(written).fold(row, Row::cell);
        row.cell(Text::new().strong(written(scores[player])))
    };
    Panel::new().table(&[&["Player"], titles, &["Score"]].concat(), players.into_iter().map(row))
}
