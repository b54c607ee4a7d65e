//! Telling luck from skill in a reviewed game.

use parlour_game_core::{PerPlayer, PlayerId};
use parlour_game_erased::AnyGame;

use crate::Judgement;

/// What one player's side owes to chance, and what the player gave away, as shares of the win.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Account {
    /// What chance added to their side's chance of winning. It may be below 0.
    pub luck: f32,
    /// What their own moves gave away, in all.
    pub given_away: f32,
}

/// Each player's account, from the `verdicts` on all of a game's choices. Whatever changes between one
/// verdict and the best move of the next is luck, if chance acted there and nobody conceded.
/// There is no account if it never
/// did, or if secrets, scores or endless play leave the verdicts no common measure.
pub fn accounts(game: &dyn AnyGame, verdicts: &[Judgement]) -> Option<PerPlayer<Account>> {
    if game.has_secrets() || game.is_endless() || game.sides().count() < 2 {
        return None;
    }
    let at_best = |verdict: &Judgement| (verdict.ply, verdict.chances(game.players())[0]);
    let is_played_out = game.resigned().is_none();
    let result = game
        .outcome()
        .filter(|_| is_played_out)
        .map(|it| (game.ply(), game.sides().totals(&it.payoffs())));
    let mut accounts = PerPlayer::new(game.players(), Account::default());
    let mut has_luck = false;
    for (verdict, (ply, next)) in
        verdicts.iter().zip(verdicts.iter().skip(1).map(at_best).chain(result))
    {
        if game.turns().is_luck_in(verdict.ply..ply) {
            has_luck = true;
            let [_, chosen] = verdict.chances(game.players());
            PlayerId::all(game.players()).for_each(|it| accounts[it].luck += next[it] - chosen[it]);
        }
    }
    verdicts.iter().for_each(|verdict| accounts[verdict.player].given_away += verdict.loss());
    has_luck.then_some(accounts)
}

impl Account {
    /// "gave away 0.12 of a win, and luck gave them 0.31". A sum of chances may pass 1, so it is no percentage.
    pub fn in_words(self) -> String {
        let deed = if self.luck < 0.0 { "cost" } else { "gave" };
        format!(
            "gave away {:.2} of a win, and luck {deed} them {:.2}",
            self.given_away,
            self.luck.abs()
        )
    }
}
