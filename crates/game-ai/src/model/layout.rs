//! What a game's inputs and outputs stand for.

use foldhash::HashMap;
use parlour_game_core::MAX_PLAYERS;
use serde::{Deserialize, Serialize};

use super::SecretsLayout;
use super::features::{FeatureWriter, Token, Vocabulary, mix};

/// The most outputs. Each costs time in every evaluation.
const MAX_OUTPUTS: usize = 1024;

/// The output of a move's term that is missing, or too rare to have its own.
const NO_TERM: u16 = MAX_PLAYERS as u16;

/// A network's value outputs, seat by seat. A game with one side has its chance of winning there, or
/// its score in the units of its layout.
pub(crate) type Values = [f32; MAX_PLAYERS];

/// `values`, with zeros for the empty seats.
pub(crate) fn padded(values: &[f32]) -> Values {
    std::array::from_fn(|seat| values.get(seat).copied().unwrap_or_default())
}

/// What the first outputs of a network mean.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Head {
    /// The logits of this many shares that sum to 1.
    Softmax(usize),
    /// One number.
    Linear,
    /// Nothing is learned of them.
    #[default]
    Unused,
}

/// What a survey of the game has decided, for a network that reads [`Features`](crate::Features).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Layout {
    pub(crate) inputs: Vocabulary,
    /// The output of each key of a move's term.
    pub(crate) terms: Terms,
    /// The spread of the scores where there are opponents.
    pub(crate) spread: Option<f32>,
    /// The points that an output of 1 stands for in a graded game.
    pub(crate) unit: f32,
    /// How far the scores of a graded game vary.
    pub(crate) grade_spread: f32,
    /// Whether the network values only the ends of rounds, which playouts lead to.
    pub(crate) has_rounds: bool,
    /// The rest, in a game with secrets.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) secrets: Option<SecretsLayout>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "Vec<u64>", into = "Vec<u64>")]
pub(crate) struct Terms(HashMap<u64, u16>);

impl From<Vec<u64>> for Terms {
    fn from(keys: Vec<u64>) -> Self {
        let mut terms = HashMap::default();
        for key in keys.into_iter().take(MAX_OUTPUTS - 1 - usize::from(NO_TERM)) {
            let output = NO_TERM + 1 + terms.len() as u16;
            terms.entry(key).or_insert(output);
        }
        Self(terms)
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
fn part_keys(tokens: &[Token]) -> [Option<u64>; 4] {
    let all = |tokens: &[Token]| tokens.iter().fold(0, |hash, token| mix(hash, token.key()));
    let parts = if tokens.len() > 3 { &tokens[1..] } else { tokens };
    let part = |index: usize| parts.get(index).filter(|_| parts.len() > 1).map(Token::key);
    [Some(all(tokens)), part(0), part(1), parts.get(2..).filter(|it| !it.is_empty()).map(all)]
}

/// The keys of the terms of the move that was last `written`. What lies around it goes before its parts.
#[inline]
pub(crate) fn term_keys(written: &FeatureWriter) -> [Option<u64>; 4] {
    let [whole, first, second, rest] = part_keys(&written.tokens);
    match written.surroundings[..] {
        [] => [whole, first, second, rest],
        [one] => [whole, Some(one), first, second],
        [one, two] => [whole, Some(one), Some(two), first],
        [one, two, ref more @ ..] => {
            [whole, Some(one), Some(two), more.iter().copied().reduce(mix)]
        }
    }
}

impl Layout {
    pub(crate) fn outputs(&self) -> usize {
        usize::from(NO_TERM) + 1 + self.move_terms()
    }

    pub(crate) fn move_terms(&self) -> usize {
        self.terms.0.len()
    }

    /// The outputs that add up to the score of the move that was last `written`.
    pub(crate) fn terms(&self, written: &FeatureWriter) -> [u16; 4] {
        term_keys(written)
            .map(|key| key.and_then(|key| self.terms.0.get(&key)).map_or(NO_TERM, |&it| it))
    }
}
