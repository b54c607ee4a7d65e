//! The shared crates, tried on the real games and on High Card.

mod agents;
mod coaching;
mod general_search;
mod kinds;
mod levels;
mod move_lists;
mod poker;
mod records;
mod runner;
mod saved_games;
mod secrets;
mod sides;
mod timeline;
mod tutorial;
mod versions;
mod views;
mod weights;

use parlour_game_ai::Cancel;
use parlour_game_arena::AiSpec;
use parlour_game_core::{Game, Setup, Timeline};
use parlour_game_erased::Suggestion;
use parlour_game_host::Entry;

/// The games that have sample saves, hints of their own and rules to read. A game that
/// `cargo new-game` has just made has none of those yet.
fn finished_games() -> [Entry; 7] {
    [
        "quoridor",
        "irish-gauge",
        "chicago-express",
        "backgammon",
        "hearts",
        "four-in-a-row",
        "liars-dice",
    ]
    .map(|id| parlour_catalog::registry().find(id).unwrap().clone())
}

fn game<G: Game>(moves: &str) -> Timeline<G> {
    let players = *G::about().players.start();
    let mut game = Timeline::new(Setup::of::<G>(players, &[]).unwrap(), 1);
    game.play_list(moves).unwrap();
    game
}

/// What `ai` makes of the position after a list of moves.
fn suggestion(list: &str, ai: &str, seed: u64) -> Suggestion {
    let mut game = parlour_tests::open_list(list).unwrap();
    game.reseed(seed);
    let mover = game.actor().player().unwrap();
    let mut computer = ai.parse::<AiSpec>().unwrap().computer(&*game, mover).unwrap();
    computer.choose(&*game, &Cancel::default()).unwrap()
}
