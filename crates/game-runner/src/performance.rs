//! The performance rating (PR) of a game for stakes: 500 times the equity that a player gives away in a decision.

use std::collections::BTreeSet;

use parlour_game_core::PlayerId;
use parlour_game_core::text::count;

use crate::Judgement;

const RATING_OF_AN_EQUITY: f32 = 500.0;

/// A trivial decision counts after all if this much equity was given away in it.
const LEAST_ERROR: f32 = 0.001;

/// Some of a player's decisions.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    /// How many were not trivial.
    pub decisions: usize,
    /// The equity that they gave away, in all.
    pub lost: f32,
}

impl Tally {
    fn of<'a>(turns: impl Iterator<Item = &'a Judgement>) -> Self {
        let mut tally = Self::default();
        for (decision, loss) in turns.filter_map(|it| it.decision.as_ref().zip(it.equity_loss())) {
            tally.decisions += usize::from(!decision.is_trivial || loss >= LEAST_ERROR);
            tally.lost += loss;
        }
        tally
    }

    /// 0 is perfect. There is none without a decision.
    pub fn rating(self) -> Option<f32> {
        (self.decisions > 0).then(|| RATING_OF_AN_EQUITY * self.lost / self.decisions as f32)
    }

    /// "4.2", or a dash.
    pub fn written(self) -> String {
        self.rating().map_or("–".into(), |rating| format!("{rating:.1}"))
    }
}

/// How well one player has played, and how lucky they were.
#[derive(Clone, Debug, PartialEq)]
pub struct Performance {
    /// All their decisions.
    pub total: Tally,
    /// Each kind of decision that anyone has had, in the order of their names.
    pub kinds: Vec<(String, Tally)>,
    /// The equity that their own draws have brought them, in all.
    pub luck: f32,
}

impl Performance {
    /// That of `player` in the reviewed `turns`, if it is a game for stakes.
    pub fn of(turns: &[Judgement], player: PlayerId) -> Option<Self> {
        fn kind_of(turn: &Judgement) -> Option<&String> {
            turn.decision.as_ref().map(|it| &it.kind)
        }
        let kinds: BTreeSet<_> = turns.iter().filter_map(kind_of).collect();
        let own = || turns.iter().filter(move |it| it.player == player);
        let tally =
            |kind: &String| (kind.clone(), Tally::of(own().filter(|it| kind_of(it) == Some(kind))));
        let draws = turns.iter().flat_map(|it| &it.draws).filter(|it| it.player == player);
        (!kinds.is_empty()).then(|| Self {
            total: Tally::of(own()),
            kinds: kinds.into_iter().map(tally).collect(),
            luck: draws.fold(0.0, |sum, it| sum + it.luck),
        })
    }

    /// "PR 4.2 in 80 decisions (checkers 3.9, cube 6.0), luck +1.23".
    pub fn in_words(&self) -> String {
        let kinds: Vec<_> =
            self.kinds.iter().map(|(kind, tally)| format!("{kind} {}", tally.written())).collect();
        let decisions = count(self.total.decisions, "decision");
        format!(
            "PR {} in {decisions} ({}), luck {:+.2}",
            self.total.written(),
            kinds.join(", "),
            self.luck
        )
    }
}
