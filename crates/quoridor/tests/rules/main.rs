//! Quoridor's rules and computer players. Every position can be pasted into `parlour-cli show`.

mod computers;
mod known;
mod random_games;
mod twin;

use parlour_game_core::{Setup, Timeline};
use parlour_quoridor::Quoridor;

fn game(players: usize, settings: &[(&str, &str)], moves: &str) -> Timeline<Quoridor> {
    let mut game = Timeline::new(Setup::of::<Quoridor>(players, settings).unwrap(), 0);
    game.play_list(moves).unwrap();
    game
}
