//! Every position that can be reached, solved slowly and obviously.

use std::collections::HashMap;

use parlour_game_ai::Choice;
use parlour_game_core::{Game, PlayerId};
use parlour_quoridor::{Move, Quoridor};

use crate::after;

/// The winner, and the moves that it takes with best play. `None` is a draw.
pub(crate) type Verdict = Option<(PlayerId, u32)>;

pub(crate) struct Solved(pub(crate) HashMap<Quoridor, Verdict>);

impl Solved {
    pub(crate) fn from(root: &Quoridor) -> Self {
        let (mut positions, mut numbers) = (vec![*root], HashMap::from([(*root, 0)]));
        let mut children: Vec<Vec<usize>> = Vec::new();
        while let Some(&position) = positions.get(children.len()) {
            let number = |mv| {
                *numbers.entry(after(&position, mv)).or_insert_with_key(|next| {
                    positions.push(*next);
                    positions.len() - 1
                })
            };
            children.push(position.moves().into_iter().map(number).collect());
        }
        let ending = |position: &Quoridor| Some((position.outcome()?.winners().iter().next()?, 0));
        let mut verdicts: Vec<Verdict> = positions.iter().map(ending).collect();
        for moves in 1.. {
            let known = verdicts.clone();
            for number in (0..positions.len()).filter(|&number| known[number].is_none()) {
                let mover = positions[number].actor().player().unwrap();
                let mut winners = children[number].iter().map(|&n| known[n].map(|known| known.0));
                if winners.clone().any(|winner| winner == Some(mover)) {
                    verdicts[number] = Some((mover, moves));
                } else if winners.all(|winner| winner.is_some()) {
                    verdicts[number] = Some((mover.next(2), moves));
                }
            }
            if verdicts == known {
                break;
            }
        }
        Self(positions.into_iter().zip(verdicts).collect())
    }

    /// The verdict on `position` if `mv` is played in it.
    pub(crate) fn after(&self, position: &Quoridor, mv: Move) -> Verdict {
        self.0[&after(position, mv)].map(|(winner, moves)| (winner, moves + 1))
    }
}

/// What `choice` says that it has proven, if anything.
pub(crate) fn claim(choice: &Choice<Move>) -> Option<Verdict> {
    let (moves, payoffs) = (choice.proven_within?, choice.payoffs?);
    Some(payoffs.players().find(|&player| payoffs[player] == 1.0).map(|winner| (winner, moves)))
}
