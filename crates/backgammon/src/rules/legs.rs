//! Moving a checker by several dice at once, as people write it and as they drag it.

use parlour_game_host::prelude::*;

use super::notation::read_place;
use super::{Backgammon, Move};

/// The most steps in a turn.
pub(crate) const MAX_STEPS: usize = 4;

/// A checker's way from one place to another, by one die or more.
pub(crate) type Leg = (u8, u8);

/// The legs of `24/18*/13` or `8/5(2)`.
pub(crate) fn read(word: &str) -> Option<Vec<Leg>> {
    let (way, times) = match word.trim_end_matches('*').strip_suffix(')') {
        Some(rest) => {
            rest.split_once('(').and_then(|(way, times)| Some((way, times.parse().ok()?)))?
        }
        None => (word, 1),
    };
    let stops: Vec<u8> = way.split('/').map(read_place).collect::<Option<_>>()?;
    let legs: Vec<Leg> = stops.windows(2).map(|pair| (pair[0], pair[1])).collect();
    (1..=MAX_STEPS).contains(&legs.len().saturating_mul(times)).then(|| legs.repeat(times))
}

/// Legal steps that make up `legs`. A checker hits on its way only where it has no other.
pub(crate) fn steps(game: &Backgammon, legs: &[Leg]) -> Option<Vec<Move>> {
    steps_until(game, legs, |_| true)
}

/// The same, if they can be the whole turn.
pub(crate) fn whole_turn(game: &Backgammon, legs: &[Leg]) -> Option<Vec<Move>> {
    steps_until(game, legs, |end| end.dice().is_none())
}

fn steps_until(
    game: &Backgammon,
    legs: &[Leg],
    is_end: fn(&Backgammon) -> bool,
) -> Option<Vec<Move>> {
    match legs.len() {
        0 => return is_end(game).then(Vec::new),
        1..=MAX_STEPS => {}
        _ => return None,
    }
    let legal = game.moves();
    legs.iter().enumerate().find_map(|(index, &(from, to))| {
        let stop = |mv: &Move| match *mv {
            Move::Step(start, stop) if start == from && stop >= to => Some(stop),
            _ => None,
        };
        let mut stops: Vec<u8> = legal.iter().filter_map(stop).collect();
        stops.sort_by_key(|&stop| (stop != to, game.board.hits_on(stop)));
        stops.into_iter().find_map(|stop| {
            let mut rest = legs.to_vec();
            rest.splice(index..=index, (stop != to).then_some((stop, to)));
            let step = Move::Step(from, stop);
            Some([vec![step], steps_until(&game.after(&[step]), &rest, is_end)?].concat())
        })
    })
}

/// The steps of as many of `legs` as can be played in their order, and the next leg as a move that is refused.
pub(crate) fn up_to_refusal(game: &Backgammon, legs: &[Leg]) -> (Vec<Move>, Option<Move>) {
    let mut played = Vec::new();
    for &(from, to) in legs {
        match steps(&game.after(&played), &[(from, to)]) {
            Some(more) => played.extend(more),
            None => return (played, Some(Move::Step(from, to))),
        }
    }
    (played, None)
}
