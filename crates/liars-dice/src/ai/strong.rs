//! `strong` and the levels: follow the round, and draw a move from its solution.

use parlour_game_host::prelude::*;

use super::round::{Prospect, Round};
use super::solver::chances_after;
use crate::{LiarsDice, Move};

/// Of the bids that it has not yet thought about, it heeds only this many of the last.
const HEEDED_BIDS: usize = 6;

/// A raise that is less likely than this is no bluff but a gift, and not even a rash level makes it.
const HOPELESS: f32 = 0.04;

/// For levels 1 to 7: the chance of a lapse, the rashness in one, and the work for a move.
const LEVELS: [(f32, f32, u64); 7] = [
    (1.0, 1.0, 100),
    (1.0, 0.3, 100),
    (1.0, 0.17, 100),
    (1.0, 0.1, 200),
    (0.7, 0.07, 400),
    (0.4, 0.05, 800),
    (0.0, 0.0, 1600),
];

#[derive(Default)]
pub(super) struct Strong {
    round: Option<Round>,
    /// How often it goes by feel, and not by the solution.
    lapse_chance: f32,
    /// In a lapse, a move that risks the die this much more often than the best is taken 1/e as often.
    rashness: f32,
}

impl Strong {
    pub(super) fn level(level: usize) -> Level<LiarsDice> {
        let (lapse_chance, rashness, nodes) = LEVELS[level - 1];
        Level::new(Self { round: None, lapse_chance, rashness }, nodes)
    }

    /// The moves worth considering, after reading the new bids, and the work that this took.
    fn think(&mut self, turn: &Turn<'_, LiarsDice>) -> (Vec<Prospect>, u64) {
        let mut positions = turn.seen.positions().rsplit(|it| it.actor().player().is_none());
        let positions = positions.next().unwrap_or_default();
        let first = positions.len().saturating_sub(HEEDED_BIDS + 1);
        let next = |round: &Round| positions[first..].iter().position(|it| *it == round.game);
        let round = self.round.take().filter(|round| next(round).is_some());
        let round = self.round.insert(round.unwrap_or_else(|| Round::new(positions[first])));
        let new = &positions[first + next(round).unwrap_or_default() + 1..];
        let bids: Vec<_> = new.iter().filter_map(|it| Some(it.standing()?.1)).collect();

        // Each bid that needs work gets one share of the budget, and the move gets the rest.
        let all = bids.len() as u32 + 2;
        let shares = |shares: u32| {
            let mut budget = turn.budget.clone();
            budget.time = budget.time.map(|time| time / all * shares);
            budget.nodes = budget.nodes.map(|nodes| nodes / u64::from(all) * u64::from(shares));
            budget
        };
        let (before, mut left) = (round.nodes, all);
        for bid in bids {
            let share = u32::from(!round.expects(bid));
            round.observe(bid, turn.player, &shares(share));
            left -= share;
        }
        let is_narrowed = turn.moves.len() < turn.seen.position().moves().len();
        let prospects = round.prospects(is_narrowed.then(|| turn.moves[0]), &shares(left));
        (prospects, round.nodes - before)
    }
}

impl Agent<LiarsDice> for Strong {
    fn choose(&mut self, turn: &Turn<'_, LiarsDice>, rng: &mut Rng) -> Choice<Move> {
        let (game, me) = (turn.seen.position(), turn.player);
        let (mut prospects, nodes) = self.think(turn);
        prospects.retain(|prospect| turn.moves.contains(&prospect.mv));
        let best = prospects.iter().map(|prospect| prospect.payoffs[me]).fold(0.0, f32::max);
        let has_lapse = rng.fraction() < self.lapse_chance;
        let appeal = |Prospect { mv, chance, payoffs }: &Prospect| match *mv {
            _ if !has_lapse => *chance,
            Move::Bid(bid) if game.chance_of(bid, me) < HOPELESS => 0.0,
            _ => ((payoffs[me] - best) / (self.rashness * stake(game, me))).exp(),
        };
        let all: Vec<_> = prospects.iter().collect();
        let drawn = rng.pick_weighted(&all, |prospect| (appeal(prospect) * 1e6) as u32);
        match drawn.or(all.iter().copied().find(|prospect| prospect.payoffs[me] >= best)) {
            Some(prospect) => Choice::new(prospect.mv).worth(prospect.payoffs).after_nodes(nodes),
            None => Choice::new(turn.moves[0]),
        }
    }
}

/// How much of the game hangs on this round for `me`.
fn stake(game: &LiarsDice, me: PlayerId) -> f32 {
    let next = game.still_in().next_after(me).unwrap_or(me);
    chances_after(game, next)[me] - chances_after(game, me)[me]
}
