//! A slow twin of the legal plays, written straight from the rules, against the fast code.

use std::collections::BTreeSet;

use parlour_backgammon::Backgammon;
use parlour_game_ai::expectimax::RollAndMove;
use parlour_game_host::prelude::*;

use crate::{checkers, game};

/// The mover's counts, and the other's.
type Board = [[u8; 26]; 2];

fn step([mut own, mut other]: Board, from: usize, die: usize) -> Option<Board> {
    let highest = (1..=25).rfind(|&place| own[place] > 0)?;
    let to = from.saturating_sub(die);
    let may_leave = own[from] > 0 && (highest < 25 || from == 25);
    let may_land = match to {
        0 => highest <= 6 && (from == die || from == highest),
        _ => other[25 - to] < 2,
    };
    if !(may_leave && may_land) {
        return None;
    }
    if to > 0 {
        other[25] += std::mem::take(&mut other[25 - to]);
    }
    own[from] -= 1;
    own[to] += 1;
    Some([own, other])
}

/// Every board that the `dice` lead to in this order, with the pips of the dice that were used.
fn walk(board: Board, dice: &[usize], used: usize, ends: &mut BTreeSet<(usize, Board)>) {
    let has_won = board[0][0] == 15;
    ends.insert((used + if has_won { dice.iter().sum() } else { 0 }, board));
    if let [die, rest @ ..] = dice {
        (1..=25)
            .filter_map(|from| step(board, from, *die))
            .for_each(|next| walk(next, rest, used + die, ends));
    }
}

/// To use the most pips is to use both dice, or else the higher.
fn slow_plays(board: Board, dice: &[usize]) -> BTreeSet<Board> {
    let mut ends = BTreeSet::new();
    walk(board, dice, 0, &mut ends);
    walk(board, &dice.iter().rev().copied().collect::<Vec<_>>(), 0, &mut ends);
    let most = ends.last().unwrap().0;
    ends.into_iter().filter(|end| end.0 == most).map(|end| end.1).collect()
}

fn by_steps(position: Backgammon, ends: &mut Vec<Backgammon>) {
    for mv in position.moves() {
        let mut next = position;
        next.apply(mv);
        if next.is_mid_turn() { by_steps(next, ends) } else { ends.push(next) }
    }
}

#[test]
fn steps_and_whole_turns_reach_the_same_boards_as_the_twin() {
    let (mut rng, mut turns) = (Rng::new(1), 0);
    for _ in 0..12 {
        let mut position = *game(1, "").position();
        while position.outcome().is_none() {
            if let Some(mover) = position.actor().player().filter(|_| !position.is_mid_turn()) {
                let seen = |position: &Backgammon| {
                    [0, 1].map(|side| checkers(position)[(mover.index() + side) % 2])
                };
                let dice = position.to_json()["dice"]
                    .as_array()
                    .unwrap()
                    .iter()
                    .map(|die| die.as_u64().unwrap() as usize)
                    .collect::<Vec<_>>();
                let (mut stepped, mut whole) = (Vec::new(), Vec::new());
                by_steps(position, &mut stepped);
                position.turns(&mut whole);
                let expected = slow_plays(seen(&position), &dice);
                assert_eq!(whole.len(), expected.len(), "{position:?}");
                assert_eq!(
                    whole.iter().map(seen).collect::<BTreeSet<_>>(),
                    expected,
                    "{position:?}"
                );
                let stepped: std::collections::HashSet<_> = stepped.into_iter().collect();
                assert_eq!(stepped, whole.into_iter().collect(), "{position:?}");
                turns += 1;
            }
            position.apply(position.random_move(&mut rng, &mut Vec::new()));
        }
    }
    assert!(turns > 800, "{turns}");
}
