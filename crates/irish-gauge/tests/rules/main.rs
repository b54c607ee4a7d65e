//! Irish Gauge's rules and computer players. Every position can be pasted into `parlour-cli show`.

mod computers;
mod engine;
mod known;
mod random_games;
mod twin;

use parlour_game_core::{Setup, Timeline};
use parlour_irish_gauge::IrishGauge;

/// Derry, Dublin and Cork are white; Belfast, Limerick and Waterford pink; Galway and Kilkenny black.
const CUBES: &str =
    "draw white; draw pink; draw black; draw white; draw pink; draw black; draw pink; draw white;";

/// Player 1 takes CBSC and GSW, player 2 WLW and MGW, and player 3 BCD, all at the printed value.
const AUCTIONS: &str = "bid 7; pass; pass; pass; bid 5; pass; pass; bid 8; pass; pass; bid 4; pass; pass; bid 6; pass;";

/// A game of three after the cubes and then `moves`.
fn after_cubes(moves: &str) -> Timeline<IrishGauge> {
    let mut game = Timeline::new(Setup::of::<IrishGauge>(3, &[]).unwrap(), 0);
    game.play_list(&format!("{CUBES}{moves}")).unwrap();
    game
}

/// A game of three after the opening auction and then `moves`.
fn after_opening(moves: &str) -> Timeline<IrishGauge> {
    after_cubes(&format!("{AUCTIONS}{moves}"))
}
