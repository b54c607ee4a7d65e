//! Doubling, taking and dropping.

use parlour_game_ai::expectimax::{Lookahead, Tree};
use parlour_game_host::prelude::*;

use super::AIS;
use super::match_equity::{EFFICIENCY, Equities};
use crate::Backgammon;
use crate::rules::{Phase, Score};

/// A decision about the cube looks this many plies ahead, if there is time.
const PLIES: u32 = 2;

/// In a race there are fewer small swings, so more doubles come too late.
const EFFICIENCY_IN_A_RACE: f32 = 0.62;

/// Chances in the match closer than this count as the same.
const TIE: f32 = 1e-4;

impl Backgammon {
    /// The same checkers and dice in a single game, as the search takes them.
    pub(super) fn without_cube(&self) -> Self {
        let phase = if matches!(self.phase, Phase::Cube | Phase::Doubled) {
            Phase::Roll
        } else {
            self.phase
        };
        Self { phase, score: Score::new(1), ..*self }
    }

    pub(super) fn cube_efficiency(&self) -> f32 {
        if self.board.is_race() { EFFICIENCY_IN_A_RACE } else { EFFICIENCY }
    }
}

/// The chance in the match of `roller`, who doubles first if that is better.
pub(super) fn before_cube(
    tree: &Tree,
    roller: PlayerId,
    equities: &Equities,
    efficiency: f32,
) -> f32 {
    let rolling = after_cube(tree, roller, equities, efficiency);
    match equities.doubled_by(roller).filter(|_| !matches!(tree, Tree::Over(_))) {
        Some(doubled) => {
            rolling.max(after_cube(tree, roller, doubled, efficiency).min(equities.cashed(roller)))
        }
        None => rolling,
    }
}

fn after_cube(tree: &Tree, roller: PlayerId, equities: &Equities, efficiency: f32) -> f32 {
    match tree {
        Tree::Over(prospects) => equities.cubeless(roller, prospects),
        Tree::Leaf(prospects) => equities.cubeful(roller, prospects, efficiency),
        Tree::Rolls(rolls) => {
            let others = |(chance, tree): &(f32, Tree)| {
                chance * before_cube(tree, roller.next(2), equities, efficiency)
            };
            1.0 - rolls.iter().map(others).sum::<f32>()
        }
    }
}

/// The roller's chance in the match after each thing that can happen to the cube.
#[derive(Clone, Copy, Debug)]
pub(crate) struct CubeAction {
    pub(crate) no_double: f32,
    pub(crate) taken: f32,
    pub(crate) dropped: f32,
    /// The roller's chance of winning the game.
    pub(crate) wins: f32,
    /// Whether a plain loss already loses the match.
    pub(crate) is_free: bool,
}

impl CubeAction {
    /// As the table explains it, which must not keep a person waiting. It needs the network.
    pub(crate) fn at_a_glance(game: &Backgammon) -> Option<Self> {
        let mut lookahead = Lookahead::new(AIS.checked_networks().main()?);
        Some(Self::of(game, &mut lookahead, &Budget::nodes(2000)))
    }

    pub(super) fn of(
        game: &Backgammon,
        lookahead: &mut Lookahead<Backgammon>,
        budget: &Budget,
    ) -> Self {
        let (roller, efficiency) = (game.roller, game.cube_efficiency());
        let equities = Equities::at(game.score);
        let doubled = equities.doubled_by(roller).unwrap_or(&equities);
        let meter = budget.start();
        let ahead = |plies| lookahead.tree(&game.without_cube(), plies, &doubled.stakes(), &meter);
        let tree = (0..=PLIES).map_while(ahead).last().expect("there is always a tree of no plies");
        Self {
            no_double: after_cube(&tree, roller, &equities, efficiency),
            taken: after_cube(&tree, roller, doubled, efficiency),
            dropped: equities.cashed(roller),
            wins: tree.mean().win(roller),
            is_free: game.score.cube >= game.score.away(roller.next(2)),
        }
    }

    /// What a double is worth, with the better answer.
    pub(crate) fn double(self) -> f32 {
        self.taken.min(self.dropped)
    }

    /// By how much a double beats rolling. Waiting gains nothing where a double is free, or ends the game.
    pub(super) fn gain(self) -> f32 {
        match self.double() - self.no_double {
            _ if self.is_free && self.no_double < self.dropped => self.dropped - self.no_double,
            gain if self.taken >= self.dropped => gain + TIE,
            gain => gain - TIE,
        }
    }
}
