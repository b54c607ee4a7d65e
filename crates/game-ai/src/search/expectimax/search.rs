//! Choosing a turn: ever fewer candidates are looked at ever more deeply.

use std::sync::Arc;

use foldhash::HashSet;
use parlour_game_core::{Game, PerPlayer, Rng};

use super::{Lookahead, MAX_WAYS, RollAndMove, Stakes, Tree, after};
use crate::agent::RUNNERS_UP;
use crate::model::Network;
use crate::{Agent, Budget, Choice, Turn};

/// For each further ply: the most turns that go on to it, and by how much of a plain win's stake they
/// may trail the best. Each ply costs about twenty times the one before.
const FILTERS: [(usize, f32); 3] = [(16, 0.1), (8, 0.04), (4, 0.012)];

/// A turn that has no rival is looked at this deeply, so that the values of two such can be compared.
const LONE_TURN_PLIES: u32 = 2;

/// A search with fewer nodes names no runners-up.
const LEAST_ADVISING_NODES: u64 = 100;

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

    /// The best turn from `position` that begins with one of `moves`. Later turns are played for the
    /// `stakes`. `chance` gives the mover's chance of winning, from where a turn ends and what may follow.
    pub fn choose_by(
        &mut self,
        position: &G,
        moves: &[G::Move],
        budget: &Budget,
        stakes: &Stakes,
        mut chance: impl FnMut(&G, &Tree) -> f32,
    ) -> Choice<G::Move> {
        let is_free = moves.len() > 1;
        let is_due = |(due, choice): &(G, Choice<_>)| due == position && moves.contains(&choice.mv);
        if let Some(index) = self.plan.iter().position(is_due).filter(|_| is_free) {
            return self.plan.remove(index).1;
        }
        let meter = budget.start();
        let mut ranked: Vec<(G, f32)> =
            ends(position, moves).into_iter().map(|end| (end, 0.0)).collect();
        let stake = stakes[0][0] + stakes[1][0];
        let is_lone = ranked.len() == 1;
        // Those that have dropped out, the worst first.
        let mut dropped = Vec::new();
        for plies in 0..=FILTERS.len() as u32 {
            let deeper = ranked.iter().map_while(|(end, _)| {
                Some((end.clone(), chance(end, &self.lookahead.tree(end, plies, stakes, &meter)?)))
            });
            let deeper: Vec<_> = deeper.collect();
            if deeper.is_empty() {
                break;
            }
            ranked = deeper;
            ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
            let Some(&(most, margin)) = FILTERS.get(plies as usize) else { break };
            let least = ranked[0].1 - margin * stake;
            let kept = ranked.partition_point(|&(_, chance)| chance >= least).clamp(1, most);
            dropped.extend(ranked.drain(kept..).take(RUNNERS_UP).rev());
            if ranked.len() == 1 && plies >= if is_lone { LONE_TURN_PLIES } else { 1 } {
                break;
            }
        }
        let (end, chance) = &ranked[0];
        let line = moves_between(position, moves, end);
        let mover = position.actor().player();
        let chance = chance.clamp(0.0, 1.0);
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
        let others = ranked[1..].iter().chain(dropped.iter().rev()).take(RUNNERS_UP);
        let runners_up = others
            .filter(|_| is_advising)
            .map(|(end, _)| moves_between(position, moves, end))
            .collect();
        Choice { runners_up, ..from(0) }.after_nodes(self.lookahead.take_evaluations())
    }
}

/// It plays for the win alone.
impl<G: RollAndMove> Agent<G> for Expectimax<G> {
    fn choose(&mut self, turn: &Turn<'_, G>, _: &mut Rng) -> Choice<G::Move> {
        let chance = |_: &G, tree: &Tree| tree.mean().win(turn.player);
        self.choose_by(turn.seen.position(), turn.moves, turn.budget, &[[0.5; MAX_WAYS]; 2], chance)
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
