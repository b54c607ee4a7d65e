//! The players in a panel.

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
