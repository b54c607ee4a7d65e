//! A turn that is being put together, and how each click changes it.

use parlour_game_host::prelude::*;

use super::{Cx, Entity};
use crate::rules::board::{Board, OFF};
use crate::rules::{Dice, Phase, steps};
use crate::{Backgammon, Move};

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Draft {
    /// The steps of each click or drag.
    legs: Vec<Vec<Move>>,
    /// The place whose checker was clicked, and waits to be told where to go.
    held: Option<u8>,
}

/// The checkers after `steps`, still as their mover sees them.
pub(super) fn board_after(board: Board, steps: &[Move]) -> Board {
    steps.iter().fold(board, |board, &mv| match mv {
        Move::Step(from, to) => board.moved(from, to),
        _ => board,
    })
}

/// Whether every way to play the dice ends the same.
pub(super) fn is_forced(game: &Backgammon) -> bool {
    let mut plays = 0;
    game.dice().inspect(|dice| dice.plays(&game.board, &mut |_| plays += 1));
    plays == 1 && game.formality().is_none()
}

impl Draft {
    /// What a turn starts as: empty, or all filled in if there is no choice.
    pub(super) fn offered(game: &Backgammon) -> Self {
        let mut draft = Self::default();
        if is_forced(game) {
            while let Some(&step) = draft.next_steps(game).first() {
                draft.legs.push(vec![step]);
            }
        }
        draft
    }

    pub(super) fn steps(&self) -> Vec<Move> {
        self.legs.concat()
    }

    /// The roller's checkers as drafted.
    pub(super) fn board(&self, game: &Backgammon) -> Board {
        board_after(game.board, &self.steps())
    }

    /// The same before the latest click or drag, if there was one.
    pub(super) fn earlier_board(&self, game: &Backgammon) -> Option<Board> {
        Some(board_after(game.board, &self.legs.split_last()?.1.concat()))
    }

    pub(super) fn dice_left(&self, game: &Backgammon) -> Option<Dice> {
        game.after(&self.steps()).dice()
    }

    pub(super) fn is_whole(&self, game: &Backgammon) -> bool {
        !self.legs.is_empty() && self.dice_left(game).is_none()
    }

    fn next_steps(&self, game: &Backgammon) -> Vec<Move> {
        let mut moves = game.after(&self.steps()).moves();
        moves.retain(|mv| matches!(mv, Move::Step(..)));
        moves
    }

    /// The places from which a checker can move next.
    pub(super) fn sources(&self, game: &Backgammon) -> Vec<u8> {
        let source = |mv| if let Move::Step(from, _) = mv { Some(from) } else { None };
        let mut sources: Vec<u8> = self.next_steps(game).into_iter().filter_map(source).collect();
        sources.dedup();
        sources
    }

    /// The place whose checker moves next: the one clicked, or the only one that can.
    pub(super) fn held(&self, game: &Backgammon) -> Option<u8> {
        match self.sources(game)[..] {
            [only] => Some(only),
            _ => self.held,
        }
    }

    /// Where the checker on `from` can get with the dice that are left.
    pub(super) fn landings(&self, game: &Backgammon, from: u8) -> Vec<u8> {
        let drafted = game.after(&self.steps());
        (OFF..from).filter(|&to| steps(&drafted, &[(from, to)]).is_some()).collect()
    }

    pub(super) fn moved(&self, game: &Backgammon, from: u8, to: u8) -> Option<Self> {
        let leg = steps(&game.after(&self.steps()), &[(from, to)])?;
        Some(Self { legs: [&self.legs[..], &[leg]].concat(), held: None })
    }

    /// The draft after a click on `entity`, if that changes it.
    pub(super) fn after_click(&self, cx: &Cx<'_>, entity: Entity) -> Option<Self> {
        let game = cx.game;
        if entity == Entity::TakeBack {
            return Some(Self { legs: self.legs.split_last()?.1.to_vec(), held: None });
        }
        let place = entity.place(cx, cx.acting?)?;
        if let Some(moved) = self.held(game).and_then(|from| self.moved(game, from, place)) {
            return Some(moved);
        }
        let held = match self.landings(game, place)[..] {
            [only] => return self.moved(game, place, only),
            [] => None,
            _ => Some(place).filter(|_| self.held(game) != Some(place)),
        };
        (held != self.held).then(|| Self { held, legs: self.legs.clone() })
    }

    /// The moves that a click on `entity` plays. The dice serve as a button, as on a real board.
    pub(super) fn moves_for(&self, cx: &Cx<'_>, entity: Entity) -> Vec<Move> {
        let game = cx.game;
        match entity {
            Entity::Say(mv) => vec![mv],
            Entity::Die(owner, _) if Some(owner) != cx.acting => Vec::new(),
            Entity::Die(..) if game.phase == Phase::Cube => vec![Move::Roll],
            Entity::Die(..) | Entity::Confirm if self.is_whole(game) => self.steps(),
            _ => Vec::new(),
        }
    }
}
