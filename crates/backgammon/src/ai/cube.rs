//! Doubling, taking and dropping.

use parlour_game_ai::analysis::Verdict;
use parlour_game_ai::expectimax::{Lookahead, Prospects, Tree};
use parlour_game_host::prelude::*;

use super::AIS;
use super::equities::Equities;
use super::match_equity::Standing;
use crate::Backgammon;
use crate::rules::{Phase, Score};

/// A decision about the cube looks this many plies ahead, if there is time. A third takes 25 times as long, and errs no less.
const PLIES: u32 = 2;

/// A double that would give away this much equity needs no deeper look, and no credit is earned by leaving it.
const OBVIOUS: f32 = 0.2;

/// A player with less equity than this doubles only because the score leaves them nothing to lose.
const HOPELESS: f32 = -0.9;

/// How far a real cube is from a dead one toward a perfect one, as Janowski found it.
const EFFICIENCY: f32 = 0.68;

/// In a race there are fewer small swings, so more doubles come too late.
const EFFICIENCY_IN_A_RACE: f32 = 0.62;

/// Equities closer than this count as the same.
pub(super) const TIE: f32 = 0.001;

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

/// The equity of a turn of `player`'s that leads to `end`, and then perhaps to `tree`.
pub(super) fn after_turn(
    player: PlayerId,
    end: &Backgammon,
    tree: &Tree,
    equities: &Equities,
) -> f32 {
    -before_cube(tree, player.next(2), equities, end.cube_efficiency())
}

/// The equity of `roller`, who doubles first if that is better.
fn before_cube(tree: &Tree, roller: PlayerId, equities: &Equities, efficiency: f32) -> f32 {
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
            -rolls.iter().map(others).sum::<f32>()
        }
    }
}

/// The roller's equity after each thing that can happen to the cube.
#[derive(Clone, Copy, Debug)]
pub(crate) struct CubeAction {
    pub(crate) no_double: f32,
    pub(crate) taken: f32,
    pub(crate) dropped: f32,
    /// How the game may end if it is played out.
    pub(crate) prospects: Prospects,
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
        let equities = Standing::at(game.score).equities;
        let doubled = equities.doubled_by(roller).unwrap_or(&equities);
        let meter = budget.start();
        let mut ahead = |plies| {
            let tree = lookahead.tree(&game.without_cube(), plies, &doubled.after_win, &meter)?;
            Some(Self {
                no_double: after_cube(&tree, roller, &equities, efficiency),
                taken: after_cube(&tree, roller, doubled, efficiency),
                dropped: equities.cashed(roller),
                prospects: tree.mean(),
                is_free: game.score.is_for_the_match(roller.next(2)),
            })
        };
        let mut action = ahead(0).expect("there is always a tree of no plies");
        for plies in 1..=PLIES {
            let is_settled = plies > 1 && game.phase == Phase::Cube && action.gain() < -OBVIOUS;
            let Some(deeper) = (!is_settled).then(|| ahead(plies)).flatten() else { break };
            action = deeper;
        }
        action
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

    /// Whether to double is too obvious, or matters too little, to count toward a rating.
    pub(super) fn is_trivial(self) -> bool {
        let gain = self.double() - self.no_double;
        gain < -OBVIOUS || gain.abs() < TIE || self.no_double.max(self.double()) < HOPELESS
    }

    /// A player who owns the cube `is_redoubling`.
    pub(super) fn verdict(self, is_redoubling: bool) -> Verdict {
        let double = if is_redoubling { "redouble" } else { "double" };
        let deed = match () {
            () if self.gain() > 0.0 => double.into(),
            () if self.no_double > self.dropped => format!("too good to {double}"),
            () => format!("no {double}"),
        };
        let answer = if self.taken < self.dropped { "take" } else { "pass" };
        let equities = [
            (format!("no {double}"), self.no_double),
            (format!("{double}, take"), self.taken),
            (format!("{double}, pass"), self.dropped),
        ];
        Verdict {
            words: text::capitalized(format!("{deed}, {answer}")),
            equities: equities.map(|(name, equity)| (text::capitalized(name), equity)).into(),
        }
    }
}
