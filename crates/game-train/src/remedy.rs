//! What is likeliest to help a run whose weights have not passed the gate.

use parlour_game_ai::self_play::Reading;

use crate::Generation;

/// A field is scattered if most of at least this many inputs are seldom used.
const SCATTERED_INPUTS: usize = 400;

/// The network is learning by heart if its held-out loss is this many times the other.
const OVERFIT_RATIO: f32 = 1.5;

/// Few games reach their strength in fewer games than this.
const FEW_GAMES: u64 = 10_000;

/// A rating this high at equal simulations is no accident.
const CLEAR_RATING: f64 = 50.0;

/// What to try next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remedy {
    /// Each entry of this field is learned apart from the others.
    ScatteredField(&'static str),
    /// It has played only this many games.
    MoreGames(u64),
    /// It learns its games by heart. This is its largest field, if it has fields.
    FewerInputs(Option<&'static str>),
    /// It is stronger at equal simulations, but slower.
    FasterFeatures,
    /// It has had enough games, and has not found what matters.
    BetterFeatures,
    /// It has gained on the untrained player, but not yet on the game's weights.
    LongerRun,
}

impl Remedy {
    pub(crate) fn against_untrained(last: Option<&Generation>, reading: Option<&Reading>) -> Self {
        let Some(last) = last else { return Self::MoreGames(0) };
        let largest = reading.and_then(|it| it.fields.iter().max_by_key(|field| field.inputs));
        let losses = last.held_out.zip(last.learned);
        match largest {
            Some(it) if it.inputs >= SCATTERED_INPUTS && 4 * it.seldom_used > 3 * it.inputs => {
                Self::ScatteredField(it.name)
            }
            _ if last.games < FEW_GAMES => Self::MoreGames(last.games),
            _ if losses.is_some_and(|(held_out, learned)| {
                held_out.value > OVERFIT_RATIO * learned.value
            }) =>
            {
                Self::FewerInputs(largest.map(|field| field.name))
            }
            _ if last.rating > CLEAR_RATING => Self::FasterFeatures,
            _ => Self::BetterFeatures,
        }
    }
}

#[cfg(test)]
mod tests {
    use parlour_game_ai::self_play::FieldReading;

    use super::*;
    use crate::Loss;

    #[test]
    fn the_remedy_goes_by_the_most_basic_fault() {
        let remedy = |seldom_used, games, held_out, rating| {
            let loss = |value| Some(Loss { value, ..Loss::default() });
            let (held_out, learned) = (loss(held_out), loss(1.0));
            let last = Generation {
                number: 1,
                games,
                positions: 0,
                hours: 1.0,
                budget: 1.0,
                rating,
                held_out,
                learned,
            };
            let fields = vec![FieldReading { name: "board", inputs: 1000, seldom_used }];
            Remedy::against_untrained(Some(&last), Some(&Reading { fields, ..Reading::default() }))
        };
        assert_eq!(remedy(900, 50, 2.0, 90.0), Remedy::ScatteredField("board"));
        assert_eq!(remedy(100, 50, 2.0, 90.0), Remedy::MoreGames(50));
        assert_eq!(remedy(100, 50_000, 2.0, 90.0), Remedy::FewerInputs(Some("board")));
        assert_eq!(remedy(100, 50_000, 1.1, 90.0), Remedy::FasterFeatures);
        assert_eq!(remedy(100, 50_000, 1.1, -9.0), Remedy::BetterFeatures);
    }
}
