//! Valuing a position by playing on from it, with moves that have done well so far.

use parlour_game_core::{Actor, Game, Outcome, PlayerId, Rng, Sides};

use super::move_statistics::MoveStatistics;
use super::turn_gains::{GainTrust, turn_gain};
use super::{DerivedNetwork, ScoreSurvey, Utility};
use crate::search::{
    Candidates, Evaluator, SearchParams, Spread, Value, pass_forced_chance, starts_deal,
};
use crate::{Meter, Turn};

/// A playout is cut off after this many moves, and valued as it stands.
const MAX_MOVES: usize = 1000;

/// A playout's move is the best of a tournament among half the legal moves, and at most this many.
const MAX_RIVALS: usize = 12;

/// Without scores, a tournament leaves out this many moves. Where there are no more than these, a
/// move's worth depends too much on the position for its average to help.
const FEW_MOVES: usize = 8;

/// The weight of the margin. One playout's margin says much more than who won it.
const MARGIN_WEIGHT: f32 = 1.0;

/// The score of a move that gains a whole spread at once. It is large, so that the root's noise is small beside it.
const GAIN_SCORE: f32 = 30.0;

/// The [progressive bias](SearchParams::prior_bias) for each point of that score, without luck and with it. Without,
/// the search soon sees for itself what follows, and the scores only say what to try first.
const PRIOR_BIAS: [f32; 2] = [0.003, 0.2];

/// With luck and no scores, a playout of the usual length counts as one part in this many of an immediate result.
/// A quick win then stands for a clear one, as a margin would.
const LENGTH_DIVISOR: f32 = 4.0;

#[derive(Clone)]
pub(crate) struct Playouts<G: Game> {
    utility: Utility,
    /// Values the end of a round better than the scores do.
    network: Option<DerivedNetwork<G>>,
    /// Whether there are opponents, and chance or secrets.
    has_luck: bool,
    /// The players' moves in a random game from the root, where results count by their length.
    usual_length: Option<f32>,
    gains: GainTrust<G::Move>,
    statistics: MoveStatistics,
    /// Whether this search has had a use for the statistics.
    has_held_tournament: bool,
    /// The players' moves in the latest playout.
    played: Vec<(PlayerId, G::Move)>,
    /// Whether that reached the end with no luck on the way.
    is_certain: bool,
    moves: Vec<G::Move>,
}

impl<G: Game> Playouts<G> {
    pub(crate) fn new(network: Option<DerivedNetwork<G>>) -> Self {
        Self {
            utility: Utility::default(),
            network,
            has_luck: false,
            usual_length: None,
            gains: GainTrust::default(),
            statistics: MoveStatistics::default(),
            has_held_tournament: false,
            played: Vec::new(),
            is_certain: false,
            moves: Vec::new(),
        }
    }

    /// The spread of the scores, where they tell which side is ahead.
    fn lead_spread(&self) -> Option<f32> {
        self.utility.spread.filter(|_| self.utility.sides.count() > 1)
    }

    /// The best of a few random moves.
    #[inline]
    fn choose(&mut self, position: &G, mover: PlayerId, rng: &mut Rng) -> G::Move {
        self.moves.clear();
        position.legal_moves(&mut self.moves);
        let moves = &self.moves[..];
        let mut best = moves[rng.below(moves.len())];
        let left_out = if self.utility.spread.is_some() { 0 } else { FEW_MOVES };
        let rivals = (moves.len().saturating_sub(left_out) / 2).min(MAX_RIVALS);
        if rivals > 0 {
            self.has_held_tournament = true;
            let mut highest = self.statistics.advantage(mover, best);
            for _ in 0..rivals {
                let mv = moves[rng.below(moves.len())];
                let advantage = self.statistics.advantage(mover, mv);
                if advantage > highest {
                    (best, highest) = (mv, advantage);
                }
            }
        }
        best
    }

    /// Lets chance act while it has no choice, and returns whether it then deals a new round.
    fn reaches_deal(&mut self, position: &mut G, rng: &mut Rng) -> bool {
        pass_forced_chance(position, &mut self.moves);
        starts_deal(position, rng, &mut self.moves)
    }
}

impl<G: Game> Evaluator<G> for Playouts<G> {
    fn params(&self) -> SearchParams {
        let usual = SearchParams::for_playouts();
        SearchParams {
            prior_bias: if self.lead_spread().is_some() {
                PRIOR_BIAS[usize::from(self.has_luck)]
            } else {
                0.0
            },
            shares_luck: self.has_luck,
            halves_root: self.has_luck,
            spread: match self.usual_length {
                Some(_) => Spread::Measured { first: 0.15, least: 0.1 },
                None => usual.spread,
            },
            ..usual
        }
    }

    fn prepare(&mut self, turn: &Turn<'_, G>, is_fresh: bool, meter: &Meter, rng: &mut Rng) {
        if let Some(network) = &mut self.network {
            network.prepare(turn, is_fresh, meter, rng);
            self.utility = network.utility;
        } else if is_fresh {
            let sides = Sides::of(turn.seen.position(), turn.seen.players());
            let survey = ScoreSurvey::of(turn, sides, meter, rng);
            self.utility = Utility::surveyed(&survey, sides);
            // The end of a round is valued by its margin already.
            if !self.utility.has_rounds {
                self.utility.margin_weight = MARGIN_WEIGHT;
            }
            // A playout stops before a new deal, so that is no luck to share.
            let meets_chance = survey.draws > 0 && !self.utility.has_rounds;
            self.has_luck = sides.count() > 1 && (G::HAS_SECRETS || meets_chance);
            let goes_by_length = self.has_luck && !G::HAS_SECRETS && self.utility.spread.is_none();
            self.usual_length = goes_by_length.then(|| survey.length().max(4.0));
        }
        let (position, spread) = (G::deal(turn.seen, rng), self.lead_spread());
        self.gains.begin(
            turn.moves
                .iter()
                .map_while(|&mv| Some((mv, spread.map(|it| turn_gain(&position, mv) / it)?))),
        );
        self.statistics.decay();
        self.has_held_tournament = false;
        self.played.clear();
        self.is_certain = false;
    }

    /// Ranks the moves by what they gain at once, as far as that has been seen to last.
    fn expand(
        &mut self,
        position: &G,
        candidates: &mut Candidates<G::Move>,
        rng: &mut Rng,
    ) -> Option<Value> {
        let scale =
            Some(GAIN_SCORE * self.gains.trust() / self.lead_spread()?).filter(|&it| it != 0.0)?;
        let Candidates { moves, scores, .. } = candidates;
        position.legal_moves(moves);
        rng.shuffle(moves);
        scores.extend(moves.iter().map(|&mv| scale * turn_gain(position, mv)));
        None
    }

    fn evaluate(&mut self, position: &mut G, rng: &mut Rng) -> Value {
        self.evaluate_after(position.actor().player().unwrap_or_default(), position, rng)
    }

    /// In a game of rounds it stops at the next deal, whose luck would drown what came before.
    fn evaluate_after(
        &mut self,
        mut last_mover: PlayerId,
        position: &mut G,
        rng: &mut Rng,
    ) -> Value {
        // The players have numbers of their own, or a longer list of moves would change what chance does.
        let mut choices =
            Rng::new(if self.has_luck { rng.clone().next_u64() } else { rng.next_u64() });
        let mut may_be_deal = self.utility.has_rounds;
        self.is_certain = true;
        for _ in 0..MAX_MOVES {
            let mv = match position.actor() {
                Actor::Nobody => break,
                Actor::Chance if may_be_deal => {
                    self.is_certain = false;
                    may_be_deal = false;
                    if self.reaches_deal(position, rng) {
                        break;
                    }
                    continue;
                }
                Actor::Chance => {
                    self.is_certain = false;
                    position.random_move(rng, &mut self.moves)
                }
                Actor::Player(mover) => {
                    may_be_deal = self.utility.has_rounds;
                    if std::mem::replace(&mut last_mover, mover) != mover && self.has_luck {
                        choices = rng.skip_to_next_stream();
                    }
                    let mv = self.choose(position, mover, &mut choices);
                    self.played.push((mover, mv));
                    mv
                }
            };
            position.apply(mv);
        }
        let outcome = position.outcome();
        self.is_certain &= outcome.is_some();
        let mut value = match (outcome, &mut self.network) {
            (Some(outcome), _) => self.utility.finish(position, outcome),
            (None, Some(network)) => network.evaluate(position, rng),
            (None, None) => self.utility.cut_off(position),
        };
        if let Some(usual) = self.usual_length {
            let length = self.played.len() as f32 / usual;
            let weight = 1.0 / (1.0 + (LENGTH_DIVISOR - 1.0) * length * length);
            let even = 1.0 / self.utility.sides.count() as f32;
            value.utilities = value.utilities.map(|utility| even + (utility - even) * weight);
        }
        value
    }

    #[inline]
    fn finish(&mut self, position: &G, outcome: Outcome) -> Value {
        self.utility.finish(position, outcome)
    }

    #[inline]
    fn advantage(&self, mover: PlayerId, mv: G::Move) -> f32 {
        self.statistics.advantage(mover, mv)
    }

    fn continuation(&self) -> Option<&[(PlayerId, G::Move)]> {
        self.is_certain.then_some(&self.played)
    }

    fn learn(&mut self, moves: impl Iterator<Item = (PlayerId, G::Move)>, result: &Value) {
        let mut moves = moves.peekable();
        if let Some(&(mover, first)) = moves.peek() {
            let win = self.utility.sides.totals(&result.payoffs)[mover];
            self.gains.learn(first, (result.utilities[mover] - win) / self.utility.margin_weight);
        }
        if self.has_held_tournament {
            self.statistics.learn(moves.chain(self.played.iter().copied()), &result.utilities);
        }
        self.played.clear();
        self.is_certain = false;
    }
}
