//! The shared crates, tried on the real games and on High Card.

mod agents;
mod coaching;
mod move_lists;
mod saved_games;
mod secrets;
mod timeline;
mod tutorial;
mod views;

use parlour_game_core::{Game, Setup, Timeline};

fn game<G: Game>(moves: &str) -> Timeline<G> {
    let players = *G::about().players.start();
    let mut game = Timeline::new(Setup::of::<G>(players, &[]).unwrap(), 1);
    game.play_list(moves).unwrap();
    game
}
