//! What a result is worth, going by a game's sides and scores.

use parlour_game_core::{Game, Outcome, PerPlayer, PlayerId, Sides};

use super::ScoreSurvey;
use crate::model::{padded, softmax};
use crate::search::Value;

/// The utility of scoring one spread more in a graded game.
const GRADE_WEIGHT: f32 = 0.25;

/// The usual weight of the margin. It gives a search something to go by while the result is hardly in doubt.
const MARGIN_WEIGHT: f32 = 0.2;

/// Turns outcomes and scores into values.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Utility {
    pub(crate) sides: Sides,
    /// How far scores typically still move, if they matter. It is negative where the lowest wins.
    pub(crate) spread: Option<f32>,
    /// Whether scores change before a long run of chance, as when each round is dealt anew.
    pub(crate) has_rounds: bool,
    /// The utility of leading by one spread more, beside 1 for the win.
    pub(crate) margin_weight: f32,
}

impl Default for Utility {
    fn default() -> Self {
        Self::of_outcomes(Sides::new(1, PlayerId::index))
    }
}

impl Utility {
    /// Goes by the winners alone.
    pub(crate) fn of_outcomes(sides: Sides) -> Self {
        Self { sides, spread: None, has_rounds: false, margin_weight: MARGIN_WEIGHT }
    }

    /// Goes by scores too, if the `survey` has found that they matter.
    pub(crate) fn surveyed(survey: &ScoreSurvey, sides: Sides) -> Self {
        match sides.count() {
            1 => Self { spread: survey.grade_spread(), ..Self::of_outcomes(sides) },
            _ => Self {
                spread: survey.lead_spread(),
                has_rounds: survey.has_rounds(),
                ..Self::of_outcomes(sides)
            },
        }
    }

    pub(crate) fn is_graded(&self) -> bool {
        self.sides.count() == 1 && self.spread.is_some()
    }

    #[inline]
    pub(crate) fn finish<G: Game>(&self, position: &G, outcome: Outcome) -> Value {
        self.with_scores(position, self.sides.settle(outcome).payoffs()).proven(0)
    }

    /// Values a game that is broken off, by its scores if they matter.
    pub(crate) fn cut_off<G: Game>(&self, position: &G) -> Value {
        match self.leads(position).filter(|_| self.sides.count() > 1) {
            Some(leads) => self.of_logits(&leads),
            None => self.with_scores(position, self.sides.draw().payoffs()),
        }
    }

    /// A graded game that is expected to end with `score`.
    pub(crate) fn graded(&self, payoffs: PerPlayer<f32>, score: f32) -> Value {
        let utility = GRADE_WEIGHT * score / self.spread.unwrap_or(1.0);
        let utilities = PerPlayer::new(payoffs.count(), utility);
        Value { utilities, score: Some(score), ..Value::estimate(payoffs) }
    }

    /// A game with no opponent and no scores, which is won with this `chance`.
    pub(crate) fn alone(&self, chance: f32) -> Value {
        let players = self.sides.players();
        self.with_leads(PerPlayer::new(players, chance / players as f32), None)
    }

    /// A game in which the shares of the win are the softmax of `logits`. Where scores matter,
    /// those also stand for the leads.
    #[inline]
    pub(crate) fn of_logits(&self, logits: &PerPlayer<f32>) -> Value {
        let mut shares = padded(logits.values());
        softmax(&mut shares[..logits.count()]);
        let payoffs = PerPlayer::from_fn(logits.count(), |player| shares[player.index()]);
        self.with_leads(payoffs, self.spread.map(|_| centred(logits)))
    }

    /// How far each player is above the mean score, in spreads.
    #[inline]
    pub(crate) fn leads<G: Game>(&self, position: &G) -> Option<PerPlayer<f32>> {
        let spread = self.spread?;
        Some(centred(&position.scores()?.map(|&score| score as f32 / spread)))
    }

    #[inline]
    fn with_scores<G: Game>(&self, position: &G, payoffs: PerPlayer<f32>) -> Value {
        match self.sides.grade(position) {
            Some(score) => self.graded(payoffs, score),
            None => self.with_leads(payoffs, self.leads(position)),
        }
    }

    #[inline]
    pub(super) fn with_leads(
        &self,
        payoffs: PerPlayer<f32>,
        leads: Option<PerPlayer<f32>>,
    ) -> Value {
        let mut utilities = self.sides.totals(&payoffs);
        if let Some(leads) = leads {
            for player in leads.players() {
                let lead: f32 = match self.sides.has_partners() {
                    true => self.sides.members(player).iter().map(|member| leads[member]).sum(),
                    false => leads[player],
                };
                utilities[player] += self.margin_weight * lead;
            }
        }
        Value { utilities, ..Value::estimate(payoffs) }
    }
}

/// Each of `values` less their mean.
#[inline]
pub(crate) fn centred(values: &PerPlayer<f32>) -> PerPlayer<f32> {
    let mean = values.values().iter().sum::<f32>() / values.count() as f32;
    values.map(|value| value - mean)
}
