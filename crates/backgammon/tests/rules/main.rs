//! Backgammon's rules and computer players.

mod computers;
mod files;
mod known;
mod lists;
mod money;
mod twin;

use parlour_backgammon::{Backgammon, Move};
use parlour_game_host::prelude::*;

/// A match to `points`, after `moves`.
fn game(points: u8, moves: &str) -> Timeline<Backgammon> {
    let setup = Setup::of::<Backgammon>(2, &[("points", &points.to_string())]).unwrap();
    let mut game = Timeline::new(setup, 0);
    game.play_list(moves).unwrap();
    game
}

/// Player 1 with `own` stacks, to play `dice`. Each stack is a place and a count; the rest are off.
fn rolled(own: &[(usize, u8)], other: &[(usize, u8)], dice: &str) -> Backgammon {
    let side = |stacks: &[(usize, u8)]| {
        let mut counts = [0; 26];
        stacks.iter().for_each(|&(place, count)| counts[place] = count);
        counts[0] = 15 - counts.iter().sum::<u8>();
        counts
    };
    played(Backgammon::with_checkers([side(own), side(other)]), &format!("roll {dice}"))
}

fn played(mut position: Backgammon, moves: &str) -> Backgammon {
    for text in moves.split("; ") {
        let mv = position.parse(text).unwrap();
        position.check(mv).unwrap();
        position.apply(mv);
    }
    position
}

fn checkers(position: &Backgammon) -> [[u8; 26]; 2] {
    let json = position.to_json();
    [0, 1].map(|side| {
        std::array::from_fn(|place| json["checkers"][side][place].as_u64().unwrap() as u8)
    })
}
