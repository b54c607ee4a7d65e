//! How the latest generations have done against the anchor of the rating.

use crate::Pairs;

/// Earlier generations' games count until there are this many. One generation may play only a few.
const REMEMBERED_GAMES: f64 = 120.0;

#[derive(Clone, Copy, Default)]
pub(crate) struct Form {
    points: f64,
    games: f64,
}

impl Form {
    pub(crate) fn add(&mut self, pairs: Pairs) {
        let games = pairs.games() as f64;
        let kept = ((REMEMBERED_GAMES - games) / self.games.max(1.0)).clamp(0.0, 1.0);
        self.points = self.points * kept + pairs.score() * games;
        self.games = self.games * kept + games;
    }

    pub(crate) fn games(&self) -> f64 {
        self.games
    }

    /// One drawn pair is added, so that a clean sweep has a finite rating.
    pub(crate) fn score(&self) -> f64 {
        (self.points + 1.0) / (self.games + 2.0)
    }

    pub(crate) fn elo(&self) -> f64 {
        parlour_game_arena::Elo::of_score(self.score())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn few_games_are_pooled_and_many_stand_alone() {
        let mut form = Form::default();
        form.add(Pairs([0, 0, 0, 0, 1]));
        assert_eq!(form.elo().round(), 191.0);
        form.add(Pairs([1, 0, 0, 0, 0]));
        assert_eq!((form.elo(), form.games()), (0.0, 4.0));
        form.add(Pairs([0, 0, 0, 0, 99]));
        assert_eq!(form.score(), 0.995);
    }
}
