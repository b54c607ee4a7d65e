//! The parts of `strong`, against brute force and against each other.

mod endings;
mod graph;
mod network;
mod solver;

use parlour_game_ai::{Budget, Choice};
use parlour_game_core::{Game, Rng, Setup, Timeline};
use parlour_quoridor::{Learned, Move, Quoridor};

fn start(players: usize, size: u8, fences: u8) -> Timeline<Quoridor> {
    let settings = [("size", &*size.to_string()), ("fences", &*fences.to_string())];
    Timeline::new(Setup::of::<Quoridor>(players, &settings).unwrap(), 0)
}

fn standard(moves: &str) -> Timeline<Quoridor> {
    let mut game = start(2, 9, 10);
    game.play_list(moves).unwrap();
    game
}

/// Plays at random, with as many pawn moves as fences, until `is_enough`. No position is
/// repeated, and nobody wins.
fn wander(
    start: &Timeline<Quoridor>,
    rng: &mut Rng,
    is_enough: impl Fn(&Timeline<Quoridor>) -> bool,
) -> Timeline<Quoridor> {
    let mut game = start.clone();
    while !is_enough(&game) {
        let (position, wants_fence) = (game.position(), rng.below(2) == 0);
        let is_new = |next: Quoridor| {
            next.outcome().is_none() && (0..game.ply()).all(|ply| *game.position_at(ply) != next)
        };
        let mut moves = position.moves();
        rng.shuffle(&mut moves);
        moves.sort_by_key(|mv| matches!(mv, Move::Fence(_)) != wants_fence);
        match moves.into_iter().find(|&mv| is_new(after(position, mv))) {
            Some(mv) => game.play(mv).unwrap(),
            None => game = start.clone(),
        }
    }
    game
}

fn after(position: &Quoridor, mv: Move) -> Quoridor {
    let mut next = *position;
    next.apply(mv);
    next
}

fn in_hand(game: &Timeline<Quoridor>) -> u8 {
    game.position().players().map(|player| game.position().fences_left(player)).sum()
}

fn evaluator() -> Learned {
    Learned::new(parlour_quoridor::ais().checked_networks().main().unwrap())
}

fn choose(game: &Timeline<Quoridor>, budget: &Budget) -> Choice<Move> {
    let mut bot = parlour_quoridor::ais().bot("strong", Rng::new(0)).unwrap();
    bot.choose_among(game, &game.position().moves(), budget).unwrap()
}
