//! Chicago Express's rules and computer players. Every position can be pasted into `parlour-cli show`.

mod computers;
mod known;
mod twin;

use parlour_chicago_express::ChicagoExpress;
use parlour_game_host::prelude::*;

/// Of two players, the first buys PRR for $50 and C&O for $10, and the second B&O and NYC for $30 each.
const AUCTIONS: &str = "bid 50; pass; pass; bid 30; pass; bid 10; pass; bid 30;";

fn game(players: usize, moves: &str) -> Timeline<ChicagoExpress> {
    let mut game = Timeline::new(Setup::of::<ChicagoExpress>(players, &[]).unwrap(), 0);
    game.play_list(moves).unwrap();
    game
}
