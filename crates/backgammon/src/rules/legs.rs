//! Moving a checker by several dice at once, as people write it and as they drag it.

use parlour_game_host::prelude::*;

use super::{Backgammon, Move};

/// A checker's way from one place to another, by one die or more.
pub(super) type Leg = (u8, u8);

/// Legal steps that make up `legs`. A checker hits on its way only where it has no other.
pub(crate) fn steps(game: &Backgammon, legs: &[Leg]) -> Option<Vec<Move>> {
    if legs.is_empty() {
        return Some(Vec::new());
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
            Some([vec![step], steps(&game.after(&[step]), &rest)?].concat())
        })
    })
}
