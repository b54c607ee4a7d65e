//! Choosing a turn, and analysing one.

use std::sync::Arc;
use std::time::Duration;

use foldhash::HashSet;
use parlour_game_core::{Game, PerPlayer, Rng};

use super::ranking::{Filter, Ranked, Ranking};
use super::{Lookahead, MAX_WAYS, RollAndMove, Stakes, Tree, after};
use crate::agent::RUNNERS_UP;
use crate::model::Network;
use crate::{Agent, Budget, Choice, Turn};

const fn filter(least: usize, most: usize, margin: f32) -> Filter {
    Filter { least, most, margin }
}

const QUICK_PLAY: [Filter; 2] = [filter(1, 8, 0.03), filter(1, 6, 0.012)];
const DEEP_PLAY: [Filter; 3] = [filter(1, 16, 0.1), filter(1, 8, 0.04), filter(1, 4, 0.012)];

/// A review has hundreds of turns to get through, and needs only the best and the one that was played.
const QUICK_ANALYSIS: [Filter; 2] = [filter(SHOWN, 12, 0.08), filter(1, 4, 0.02)];
const DEEP_ANALYSIS: [Filter; 3] =
    [filter(SHOWN, 16, 0.1), filter(SHOWN, 8, 0.04), filter(1, 4, 0.012)];

/// How many turns an analysis names, besides the one that was played.
const SHOWN: usize = 4;

/// About what a third ply takes for two turns.
const DEEP_TIME: Duration = Duration::from_millis(200);
const DEEP_NODES: u64 = 400_000;

/// A turn that has no rival is looked at this deeply, so that the values of two such can be compared.
const LONE_TURN_PLIES: u32 = 2;

/// A search with fewer nodes names no runners-up.
const LEAST_ADVISING_NODES: u64 = 100;

/// Whether a search within `budget` goes beyond two plies.
fn is_deep(budget: &Budget) -> bool {
    budget.time.is_none_or(|time| time >= DEEP_TIME)
        && budget.nodes.is_none_or(|nodes| nodes >= DEEP_NODES)
}

/// What an analysis has found.
pub struct BestTurns<G: Game> {
    /// The best few and the one that was played, each with its moves, best first.
    pub turns: Vec<(Vec<G::Move>, Ranked<G>)>,
    /// By how much the worst of all turns trails the best.
    pub spread: f32,
}

/// The agent. It decides a whole turn at its first move. A node is one position that the network judges.
pub struct Expectimax<G: Game> {
    lookahead: Lookahead<G>,
    /// The rest of the turn, by the position in which each move is due.
    plan: Vec<(G, Choice<G::Move>)>,
}

impl<G: RollAndMove> Expectimax<G> {
    /// The search with these weights.
    pub fn new(network: Arc<Network>) -> Self {
        Self { lookahead: Lookahead::new(network), plan: Vec::new() }
    }

    /// Its network, for decisions other than turns.
    pub fn lookahead(&mut self) -> &mut Lookahead<G> {
        &mut self.lookahead
    }

    /// The best turn from `position` that begins with one of `moves`. Later turns are played for the `stakes`.
    /// `worth` values a turn for the mover, from where it ends and what may follow, and `chance` turns that into their
    /// chance of winning.
    pub fn choose_by(
        &mut self,
        position: &G,
        moves: &[G::Move],
        budget: &Budget,
        stakes: &Stakes,
        worth: impl FnMut(&G, &Tree) -> f32,
        chance: impl FnOnce(&Ranked<G>) -> f32,
    ) -> Choice<G::Move> {
        let is_free = moves.len() > 1;
        let is_due = |(due, choice): &(G, Choice<_>)| due == position && moves.contains(&choice.mv);
        if let Some(index) = self.plan.iter().position(is_due).filter(|_| is_free) {
            return self.plan.remove(index).1;
        }
        let ends = ends(position, moves);
        let least_plies = if ends.len() == 1 { LONE_TURN_PLIES } else { 1 };
        let filters = if is_deep(budget) { &DEEP_PLAY[..] } else { &QUICK_PLAY };
        let ranking = Ranking { filters, least_plies, kept: None };
        let ranked = ranking.rank(&mut self.lookahead, &ends, stakes, &budget.start(), worth);
        let line = moves_between(position, moves, &ranked[0].end);
        let mover = position.actor().player();
        let chance = chance(&ranked[0]).clamp(0.0, 1.0);
        let payoffs =
            PerPlayer::from_fn(2, |it| if Some(it) == mover { chance } else { 1.0 - chance });
        let from = |index: usize| {
            Choice::new(line[index]).followed_by(line[index + 1..].iter().copied()).worth(payoffs)
        };
        // A move with no alternative gets little thought, which must not decide the rest of the turn.
        if is_free {
            let mut due = position.clone();
            let step = |index: usize| {
                due.apply(line[index - 1]);
                (due.clone(), from(index))
            };
            self.plan = (1..line.len()).map(step).collect();
        }
        // Finding their moves would take longer than the whole of a very short search.
        let is_advising = !budget.start().is_out_of_nodes(LEAST_ADVISING_NODES);
        let others = ranked[1..].iter().take(if is_advising { RUNNERS_UP } else { 0 });
        let runners_up = others.map(|it| moves_between(position, moves, &it.end)).collect();
        Choice { runners_up, ..from(0) }.after_nodes(self.lookahead.take_evaluations())
    }

    /// The best few turns from `position`, valued as for [`choose_by`](Self::choose_by). The turn that was `played`,
    /// unless that is empty, is looked at as deeply as the best. There is no answer if it is no whole turn.
    pub fn analyse_by(
        &mut self,
        position: &G,
        played: &[G::Move],
        budget: &Budget,
        stakes: &Stakes,
        worth: impl FnMut(&G, &Tree) -> f32,
    ) -> Option<BestTurns<G>> {
        let moves = position.moves();
        let ends = ends(position, &moves);
        let end = played.iter().fold(position.clone(), |position, &mv| after(&position, mv));
        let kept = if played.is_empty() { None } else { Some(ends.iter().find(|it| **it == end)?) };
        let filters = if is_deep(budget) { &DEEP_ANALYSIS[..] } else { &QUICK_ANALYSIS };
        let ranking = Ranking { filters, least_plies: 1, kept };
        let ranked = ranking.rank(&mut self.lookahead, &ends, stakes, &budget.start(), worth);
        let spread = ranked[0].worth - ranked[ranked.len() - 1].worth;
        let shown = ranked
            .into_iter()
            .enumerate()
            .filter(|(index, it)| *index < SHOWN || Some(&it.end) == kept);
        let turns = shown.map(|(_, it)| (moves_between(position, &moves, &it.end), it)).collect();
        Some(BestTurns { turns, spread })
    }
}

/// It plays for the win alone.
impl<G: RollAndMove> Agent<G> for Expectimax<G> {
    fn choose(&mut self, turn: &Turn<'_, G>, _: &mut Rng) -> Choice<G::Move> {
        let worth = |_: &G, tree: &Tree| tree.mean().win(turn.player);
        let stakes = [[0.5; MAX_WAYS]; 2];
        self.choose_by(turn.seen.position(), turn.moves, turn.budget, &stakes, worth, |it| it.worth)
    }
}

/// Where the turns that begin with one of `moves` end.
fn ends<G: RollAndMove>(position: &G, moves: &[G::Move]) -> Vec<G> {
    let mut ends = Vec::new();
    if moves.len() == position.count_moves(&mut Vec::new()) {
        position.turns(&mut ends);
        return ends;
    }
    for next in moves.iter().map(|&mv| after(position, mv)) {
        let mut more = Vec::new();
        if next.is_mid_turn() {
            next.turns(&mut more)
        } else {
            more.push(next)
        }
        more.retain(|end| !ends.contains(end));
        ends.append(&mut more);
    }
    ends
}

/// The moves of a turn from `position` to `end`, which begins with one of `first`.
///
/// # Panics
/// If there is no such turn.
pub(crate) fn moves_between<G: Game>(position: &G, first: &[G::Move], end: &G) -> Vec<G::Move> {
    fn walk<G: Game>(
        from: &G,
        moves: &[G::Move],
        end: &G,
        seen: &mut HashSet<G>,
    ) -> Option<Vec<G::Move>> {
        if let Some(&last) = moves.iter().find(|&&mv| after(from, mv) == *end) {
            return Some(vec![last]);
        }
        moves.iter().find_map(|&mv| {
            let next = after(from, mv);
            (next.is_mid_turn() && seen.insert(next.clone())).then_some(())?;
            Some([vec![mv], walk(&next, &next.moves(), end, seen)?].concat())
        })
    }
    walk(position, first, end, &mut HashSet::default())
        .expect("`turns` lists only what moves lead to")
}
