//! Finding out from whole games whether a game's scores matter, and on what scale.

use parlour_game_core::{Actor, Game, Outcome, PerPlayer, Rng, Sides};

use super::utility::centred;
use crate::search::LONG_RUN;
use crate::{Meter, Turn};

/// The random games that show how a game's scores behave.
const GAMES: usize = 16;

/// This many show how long it lasts, and must do once they have taken [`TIME_SHARE`] of the time.
const LEAST_GAMES: usize = 6;

const TIME_SHARE: f32 = 0.15;

/// A random game is broken off after this many moves.
const MAX_MOVES: usize = 1000;

/// Scores that predict the winner less well than this are ignored.
const MIN_CORRELATION: f32 = 0.3;

/// Sums over some games.
#[derive(Default)]
pub(crate) struct ScoreSurvey {
    has_rounds: bool,
    /// How often chance has acted, and how often as part of a long run.
    pub(crate) draws: usize,
    dealt: usize,
    games: usize,
    /// The positions in which a player was to move.
    decisions: usize,
    grades: Vec<f32>,
    /// Over every player's final lead and payoff, the latter less its mean.
    leads: usize,
    lead_squares: f32,
    payoff_squares: f32,
    products: f32,
}

impl ScoreSurvey {
    /// Of a few random games from the position of `turn`.
    pub(crate) fn of<G: Game>(
        turn: &Turn<'_, G>,
        sides: Sides,
        meter: &Meter,
        rng: &mut Rng,
    ) -> Self {
        let mut survey = Self::default();
        for played in 1..=GAMES {
            let has_scores = survey.play(G::deal(turn.seen, rng), sides, rng);
            let needs_more = has_scores || survey.draws > 0 && played < LEAST_GAMES;
            let is_slow =
                played >= LEAST_GAMES && meter.progress(0).is_some_and(|it| it > TIME_SHARE);
            if !needs_more || is_slow || meter.is_spent(0) {
                break;
            }
        }
        survey
    }

    /// Plays a random game from `position`, and returns whether it has scores.
    fn play<G: Game>(&mut self, mut position: G, sides: Sides, rng: &mut Rng) -> bool {
        let first_scores = position.scores();
        let mut scratch = Vec::new();
        let mut run = 0;
        for _ in 0..MAX_MOVES {
            if position.actor() == Actor::Nobody {
                break;
            }
            self.pass(&position, &first_scores, &mut run);
            position.apply(position.random_move(rng, &mut scratch));
        }
        self.finish(&position, sides)
    }

    /// Counts a game that went through these `positions`.
    pub(crate) fn watch<'a, G: Game>(
        &mut self,
        mut positions: impl Iterator<Item = &'a G>,
        sides: Sides,
    ) {
        let Some(first) = positions.next() else { return };
        let first_scores = first.scores();
        let mut run = 0;
        let last =
            positions.inspect(|position| self.pass(*position, &first_scores, &mut run)).last();
        self.finish(last.unwrap_or(first), sides);
    }

    #[inline]
    fn pass<G: Game>(
        &mut self,
        position: &G,
        first_scores: &Option<PerPlayer<i32>>,
        run: &mut usize,
    ) {
        *run = if position.actor() == Actor::Chance { *run + 1 } else { 0 };
        self.draws += usize::from(*run > 0);
        self.dealt += if *run == LONG_RUN { LONG_RUN } else { usize::from(*run > LONG_RUN) };
        self.decisions += usize::from(*run == 0);
        self.has_rounds |= *run == LONG_RUN && position.scores() != *first_scores;
    }

    fn finish<G: Game>(&mut self, position: &G, sides: Sides) -> bool {
        self.games += 1;
        let Some(scores) = position.scores() else { return false };
        self.grades.extend(sides.grade(position));
        let outcome = position.outcome().unwrap_or(Outcome::highest(&scores));
        for (player, lead) in centred(&scores.map(|&score| score as f32)).iter() {
            let payoff = outcome.payoffs()[player] - 1.0 / scores.count() as f32;
            self.leads += 1;
            self.lead_squares += lead * lead;
            self.payoff_squares += payoff * payoff;
            self.products += lead * payoff;
        }
        true
    }

    /// The moves that players made in a game, on average.
    pub(crate) fn length(&self) -> f32 {
        self.decisions as f32 / self.games as f32
    }

    /// The standard deviation of the grades, if the games had any.
    pub(crate) fn grade_spread(&self) -> Option<f32> {
        let games = self.grades.len() as f32;
        let mean = self.grades.iter().sum::<f32>() / games;
        let squares: f32 = self.grades.iter().map(|grade| (grade - mean).powi(2)).sum();
        (games > 0.0).then(|| (squares / games).sqrt().max(1.0))
    }

    /// The standard deviation of the leads, if they tell who wins. It is negative where the lowest
    /// score does.
    pub(crate) fn lead_spread(&self) -> Option<f32> {
        let correlation = self.products / (self.lead_squares * self.payoff_squares).sqrt();
        let spread = (self.lead_squares / self.leads as f32).sqrt();
        (correlation.abs() >= MIN_CORRELATION).then(|| spread.max(1.0).copysign(correlation))
    }

    /// Whether scores that matter changed before a long run of chance. A game that mostly draws a few at a time has
    /// no rounds, though it may happen to draw many.
    pub(crate) fn has_rounds(&self) -> bool {
        self.has_rounds && 3 * self.dealt >= self.draws && self.lead_spread().is_some()
    }
}
