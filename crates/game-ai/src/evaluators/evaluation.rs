//! Valuing a position by the one function that its author wrote.

use parlour_game_core::{Actor, Game, Outcome, PerPlayer, PlayerId, Rng, Sides};

use super::utility::centred;
use super::{ScoreSurvey, Utility};
use crate::search::{Candidates, Evaluator, SearchParams, Value, after, pass_forced_chance};
use crate::{Meter, Turn};

/// The random games from which the scale of the evaluations is taken.
const SURVEY_GAMES: usize = 4;

/// The most moves of each of those games.
const SURVEY_MOVES: usize = 200;

/// A move that evaluates one standard deviation above its rivals gets e to this power their prior.
const PRIOR_SHARPNESS: f32 = 1.5;

#[derive(Clone)]
pub(crate) struct Evaluation<G> {
    evaluate: fn(&G, PlayerId) -> f32,
    utility: Utility,
    /// How far one player's evaluation typically is from the mean, so that any unit will do.
    spread: f32,
}

impl<G: Game> Evaluation<G> {
    pub(crate) fn new(evaluate: fn(&G, PlayerId) -> f32) -> Self {
        Self { evaluate, utility: Utility::default(), spread: 1.0 }
    }

    /// Infinities and NaN would spread through the whole graph.
    fn values(&self, position: &G) -> PerPlayer<f32> {
        let finite = |value: f32| if value.is_nan() { 0.0 } else { value.clamp(-1e9, 1e9) };
        PerPlayer::from_fn(self.utility.sides.players(), |it| finite((self.evaluate)(position, it)))
    }

    fn leads(&self, position: &G) -> PerPlayer<f32> {
        centred(&self.values(position))
    }

    fn survey(&self, turn: &Turn<'_, G>, rng: &mut Rng) -> f32 {
        let mut leads = Vec::new();
        let mut scratch = Vec::new();
        for _ in 0..SURVEY_GAMES {
            let mut position = G::deal(turn.seen, rng);
            for _ in 0..SURVEY_MOVES {
                if position.actor() == Actor::Nobody {
                    break;
                }
                leads.extend(self.leads(&position).values().iter().map(|lead| lead.abs()));
                position.apply(position.random_move(rng, &mut scratch));
            }
        }
        // The upper quartile, since a few huge values for won positions would swamp a mean.
        leads.retain(|&lead| lead > 0.0);
        leads.sort_by(f32::total_cmp);
        leads.get(leads.len() * 3 / 4).map_or(1.0, |lead| 2.0 * lead)
    }

    fn value(&self, position: &G) -> Value {
        let sides = self.utility.sides;
        if let Some(outcome) = position.outcome() {
            return self.utility.finish(position, outcome);
        }
        if self.utility.is_graded() {
            return self
                .utility
                .graded(sides.draw().payoffs(), mean(self.values(position).values()));
        }
        match sides.count() {
            1 => self.utility.alone(mean(self.values(position).values()).clamp(0.0, 1.0)),
            _ => self.utility.of_logits(&self.leads(position).map(|lead| lead / self.spread)),
        }
    }
}

fn mean(values: &[f32]) -> f32 {
    values.iter().sum::<f32>() / values.len() as f32
}

impl<G: Game> Evaluator<G> for Evaluation<G> {
    fn params(&self) -> SearchParams {
        SearchParams::for_any_scale()
    }

    fn prepare(&mut self, turn: &Turn<'_, G>, is_fresh: bool, meter: &Meter, rng: &mut Rng) {
        if is_fresh {
            let sides = Sides::of(turn.seen.position(), turn.seen.players());
            self.utility = match sides.count() {
                1 => Utility::surveyed(&ScoreSurvey::of(turn, sides, meter, rng), sides),
                _ => Utility::of_outcomes(sides),
            };
            self.spread = self.survey(turn, rng);
        }
    }

    fn evaluate(&mut self, position: &mut G, _: &mut Rng) -> Value {
        self.value(position)
    }

    fn finish(&mut self, position: &G, outcome: Outcome) -> Value {
        self.utility.finish(position, outcome)
    }

    /// Looks one move ahead. With secrets, that would rank the moves by one deal alone.
    fn expand(
        &mut self,
        position: &G,
        candidates: &mut Candidates<G::Move>,
        rng: &mut Rng,
    ) -> Option<Value> {
        let mover = position.actor().player().filter(|_| !G::HAS_SECRETS)?;
        let Candidates { moves, scores, .. } = candidates;
        position.legal_moves(moves);
        rng.shuffle(moves);
        let mut scratch = Vec::new();
        scores.extend(moves.iter().map(|&mv| {
            let mut next = after(position, mv);
            pass_forced_chance(&mut next, &mut scratch);
            self.value(&next).utilities[mover]
        }));
        let average = mean(scores);
        let squares: f32 = scores.iter().map(|value| (value - average).powi(2)).sum();
        let deviation = (squares / scores.len() as f32).sqrt().max(1e-4);
        scores.iter_mut().for_each(|it| *it = PRIOR_SHARPNESS * (*it - average) / deviation);
        None
    }
}
