//! The shared crates, tried on the real games and on High Card.

mod agents;
mod coaching;
mod move_lists;
mod runner;
mod saved_games;
mod secrets;
mod timeline;
mod tutorial;
mod versions;
mod views;

use parlour_game_core::{Game, Setup, Timeline};
use parlour_game_erased::RegistryExt;
use parlour_game_host::Entry;

/// The games that have sample saves, hints of their own and rules to read. A game that
/// `cargo new-game` has just made has none of those yet.
fn finished_games() -> [Entry; 4] {
    ["quoridor", "irish-gauge", "four-in-a-row", "liars-dice"]
        .map(|id| parlour_catalog::registry().find(id).unwrap().clone())
}

fn game<G: Game>(moves: &str) -> Timeline<G> {
    let players = *G::about().players.start();
    let mut game = Timeline::new(Setup::of::<G>(players, &[]).unwrap(), 1);
    game.play_list(moves).unwrap();
    game
}
