//! What a game's inputs and outputs stand for.

use parlour_game_core::{Game, MAX_PLAYERS, PerPlayer, PlayerId, Sides};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::method::{Values, padded};
use crate::features::{Token, Vocabulary, mix};
use crate::general::{Estimate, Utility};
use crate::self_play::Head;

/// The most outputs. Each costs time in every evaluation.
const MAX_OUTPUTS: usize = 1024;

/// The output of a move's term that is missing, or too rare to have its own.
const NO_TERM: u16 = MAX_PLAYERS as u16;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Layout {
    pub(crate) inputs: Vocabulary,
    /// The output of each key of a move's term.
    pub(super) terms: Terms,
    /// The [spread](Utility::spread) of the scores where there are opponents.
    pub(super) spread: Option<f32>,
    /// The points that an output of 1 stands for in a graded game.
    pub(super) unit: f32,
    /// How far the scores of a graded game vary.
    pub(super) grade_spread: f32,
    /// Whether the network values only the ends of rounds, which playouts lead to.
    pub(crate) has_rounds: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "Vec<u64>", into = "Vec<u64>")]
pub(super) struct Terms(FxHashMap<u64, u16>);

impl From<Vec<u64>> for Terms {
    fn from(keys: Vec<u64>) -> Self {
        Self(keys.into_iter().zip(NO_TERM + 1..MAX_OUTPUTS as u16).collect())
    }
}

impl From<Terms> for Vec<u64> {
    fn from(terms: Terms) -> Self {
        let mut keys: Vec<u64> = terms.0.keys().copied().collect();
        keys.sort_by_key(|key| terms.0[key]);
        keys
    }
}

/// The keys of a move's terms: the whole move, its first two parts, and all the rest. A key that
/// would say no more than another is left out. The variant of an enum is in the paths already.
#[inline]
pub(super) fn term_keys(tokens: &[Token]) -> [Option<u64>; 4] {
    let all = |tokens: &[Token]| tokens.iter().fold(0, |hash, token| mix(hash, token.key()));
    let parts = if tokens.len() > 3 { &tokens[1..] } else { tokens };
    let part = |index: usize| parts.get(index).filter(|_| parts.len() > 1).map(Token::key);
    [Some(all(tokens)), part(0), part(1), parts.get(2..).filter(|it| !it.is_empty()).map(all)]
}

impl Layout {
    pub(crate) fn outputs(&self) -> usize {
        usize::from(NO_TERM)
            + 1
            + self.terms.0.values().max().map_or(0, |&it| usize::from(it - NO_TERM))
    }

    /// The outputs that add up to the score of the move with these `tokens`.
    pub(crate) fn terms(&self, tokens: &[Token]) -> [u16; 4] {
        term_keys(tokens)
            .map(|key| key.and_then(|key| self.terms.0.get(&key)).map_or(NO_TERM, |&it| it))
    }

    pub(crate) fn utility<G: Game>(&self, position: &G, sides: Sides) -> Utility {
        let grade_spread = sides.grade(position).map(|_| self.grade_spread);
        let spread = if sides.count() == 1 { grade_spread } else { self.spread };
        Utility { sides, spread, has_rounds: self.has_rounds && sides.count() > 1 }
    }

    /// What the first outputs mean, and what is added to each seat's before that.
    #[inline]
    pub(crate) fn head<G: Game>(&self, position: &G, utility: &Utility) -> (Head, Values) {
        match (utility.sides.count(), utility.sides.grade(position)) {
            (_, Some(score)) => (Head::Linear, padded(&[score / self.unit])),
            (1, _) => (Head::Softmax(2), Values::default()),
            _ => {
                let leads = utility.leads(position).map(|leads| padded(leads.values()));
                (Head::Softmax(utility.sides.players()), leads.unwrap_or_default())
            }
        }
    }

    /// The estimate of a position for which the network gives each seat these `logits`.
    #[inline]
    pub(crate) fn estimate(&self, logits: &Values, utility: &Utility) -> Estimate {
        let sides = utility.sides;
        if utility.is_graded() {
            utility.graded(sides.draw().payoffs(), logits[0] * self.unit)
        } else if sides.count() == 1 {
            let mut chances = [logits[0], logits[1]];
            crate::network::softmax(&mut chances);
            utility.alone(chances[0])
        } else {
            utility.of_logits(&PerPlayer::from_fn(sides.players(), |it| logits[it.index()]))
        }
    }

    /// The targets of the outputs, seat by seat.
    pub(crate) fn values(&self, estimate: &Estimate, utility: &Utility) -> Values {
        if utility.is_graded() {
            padded(&[estimate.score / self.unit])
        } else if utility.sides.count() == 1 {
            let chance = estimate.utilities[PlayerId::FIRST];
            padded(&[chance, 1.0 - chance])
        } else {
            padded(estimate.payoffs.values())
        }
    }
}
