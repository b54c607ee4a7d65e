//! With no opponent and no luck, a good game can simply be replayed. So the best is remembered.

use parlour_game_core::{Game, PlayerId, Seen, SeenMove};

use super::Value;
use super::store::{Store, position_key};

/// The best whole game that has been found from a position.
#[derive(Clone)]
pub(super) struct BestLine<M> {
    /// The move number and the key of that position.
    start: (usize, u64),
    /// Its moves and where they end, once there are any.
    pub(super) found: Option<(Vec<M>, Value)>,
}

impl<M: Copy + PartialEq> BestLine<M> {
    /// What is left of an `earlier` line, if the game has followed it and it goes on with one of `moves`.
    pub(super) fn resume<G: Game<Move = M>>(
        earlier: Option<Self>,
        seen: &Seen<G>,
        moves: &[M],
    ) -> Self {
        let rest = |Self { start: (ply, key), found }| {
            let (mut line, value) = found?;
            let played = seen.moves().get(ply..)?;
            let rest = line.split_off(played.len().min(line.len()));
            let has_followed = position_key(&seen.positions()[ply]) == key
                && line.into_iter().map(SeenMove::Open).eq(played.iter().cloned());
            (has_followed && moves.contains(rest.first()?)).then_some((rest, value))
        };
        let start = (seen.moves().len(), position_key(seen.position()));
        Self { start, found: earlier.and_then(rest) }
    }

    pub(super) fn or_better(self, other: Self) -> Self {
        if other.utility() > self.utility() { other } else { self }
    }

    fn utility(&self) -> f32 {
        self.found.as_ref().map_or(f32::MIN, |(_, value)| value.utilities[PlayerId::FIRST])
    }

    /// Takes a simulation that did better, if its way to the end is known: along `path`, and then by
    /// the evaluator's `continuation` or by a proof.
    pub(super) fn offer(
        &mut self,
        store: &Store<M>,
        path: &[(PlayerId, usize)],
        continuation: Option<&[(PlayerId, M)]>,
        value: &Value,
    ) {
        if value.utilities[PlayerId::FIRST] <= self.utility() {
            return;
        }
        let mut line: Vec<M> = Vec::new();
        for &(_, edge) in path {
            if store.edges[edge].stats.proof().is_some() {
                let best_reply = |&edge: &usize| {
                    let child = store.edges[edge].child()?;
                    let proof = store.nodes[child].stats.proof();
                    store.edges_of(child).find(|&reply| store.edges[reply].stats.proof() == proof)
                };
                let proven = std::iter::successors(Some(edge), best_reply);
                line.extend(proven.map(|edge| store.edges[edge].mv()));
                self.found = Some((line, *value));
                return;
            }
            line.push(store.edges[edge].mv());
        }
        if let Some(rest) = continuation {
            line.extend(rest.iter().map(|&(_, mv)| mv));
            self.found = Some((line, *value));
        }
    }
}
