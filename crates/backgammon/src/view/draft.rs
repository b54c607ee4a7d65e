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
    /// Whether a click plays the lower die first.
    pub(super) is_swapped: bool,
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

/// The legal steps, from the rearmost checker on and with the higher die first.
fn legal_steps(game: &Backgammon) -> impl DoubleEndedIterator<Item = (u8, u8)> + use<> {
    game.moves()
        .into_iter()
        .filter_map(|mv| if let Move::Step(from, to) = mv { Some((from, to)) } else { None })
}

/// The steps that bring as many checkers to `place` as the dice allow, but no more than `most`.
fn gathering(game: &Backgammon, place: u8, most: usize) -> Vec<Move> {
    let go_on = |(from, to)| {
        let step = Move::Step(from, to);
        [vec![step], gathering(&game.after(&[step]), place, most - 1)].concat()
    };
    // Of several ways that are as long, the last is taken.
    let arrivals = legal_steps(game).rev().filter(|&(_, to)| to == place && most > 0);
    arrivals.map(go_on).max_by_key(Vec::len).unwrap_or_default()
}

impl Draft {
    /// What a turn starts as: empty, or all filled in if there is no choice.
    pub(super) fn offered(game: &Backgammon) -> Self {
        let mut draft = Self::default();
        if is_forced(game) {
            while let Some((from, to)) = legal_steps(&draft.position(game)).next() {
                draft.legs.push(vec![Move::Step(from, to)]);
            }
        }
        draft
    }

    pub(super) fn steps(&self) -> Vec<Move> {
        self.legs.concat()
    }

    fn position(&self, game: &Backgammon) -> Backgammon {
        game.after(&self.steps())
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
        self.position(game).dice()
    }

    pub(super) fn is_whole(&self, game: &Backgammon) -> bool {
        !self.legs.is_empty() && self.dice_left(game).is_none()
    }

    /// Whether two different dice are still to play.
    pub(super) fn can_swap(&self, game: &Backgammon) -> bool {
        self.dice_left(game).is_some_and(|dice| dice.high != dice.low)
    }

    /// The places from which a checker can move next.
    pub(super) fn sources(&self, game: &Backgammon) -> Vec<u8> {
        let mut sources: Vec<u8> =
            legal_steps(&self.position(game)).map(|(from, _)| from).collect();
        sources.dedup();
        sources
    }

    /// Where the checker on `from` can get with the dice that are left.
    pub(super) fn landings(&self, game: &Backgammon, from: u8) -> Vec<u8> {
        let drafted = self.position(game);
        (OFF..from).filter(|&to| steps(&drafted, &[(from, to)]).is_some()).collect()
    }

    fn with(&self, leg: Vec<Move>) -> Self {
        Self { legs: [&self.legs[..], &[leg]].concat(), ..*self }
    }

    pub(super) fn moved(&self, game: &Backgammon, from: u8, to: u8) -> Option<Self> {
        Some(self.with(steps(&self.position(game), &[(from, to)])?))
    }

    /// What a `later` draft adds to this one, as people write it.
    pub(super) fn addition(&self, game: &Backgammon, later: &Self) -> Option<String> {
        self.position(game).turn_notation(later.legs.get(self.legs.len())?)
    }

    /// The draft after a click on `entity`, if that changes it. A click on a stack moves its checker by the first die.
    /// One on a point without any own brings two there, or else one, and one on the tray bears off all that can go.
    pub(super) fn after_click(&self, cx: &Cx<'_>, entity: Entity) -> Option<Self> {
        let (game, player) = (cx.game, cx.acting?);
        let place = match entity {
            Entity::TakeBack => {
                return Some(Self { legs: self.legs.split_last()?.1.to_vec(), ..*self });
            }
            Entity::Die(owner, _) if owner == player && self.can_swap(game) => {
                return Some(Self { is_swapped: !self.is_swapped, ..self.clone() });
            }
            _ => entity.place(cx, player)?,
        };
        let drafted = self.position(game);
        let leg = if place == OFF || self.board(game).own.on(place) == 0 {
            gathering(&drafted, place, if place == OFF { usize::MAX } else { 2 })
        } else {
            let mut own = legal_steps(&drafted).filter(|&(from, _)| from == place);
            let (from, to) = if self.is_swapped { own.next_back() } else { own.next() }?;
            vec![Move::Step(from, to)]
        };
        (!leg.is_empty()).then(|| self.with(leg))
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
