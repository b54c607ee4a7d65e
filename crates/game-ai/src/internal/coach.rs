//! A computer player as a teacher: hints, the best few moves, and verdicts on moves played.

use parlour_game_core::{Game, PerPlayer, PlayerId, Timeline};

use crate::{Bot, Budget, Cancel, Choice, Failure};

/// How bad a move was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Mistake {
    /// It gave away a clear part of the chance to win.
    Mistake,
    /// It gave away much of it.
    Blunder,
}

impl Mistake {
    /// How to grade giving away `loss` of the win. With more players each has less to lose,
    /// so a mistake is 10% with two players and 7% with four; a blunder is 2.5 times that.
    pub fn of(loss: f32, players: usize) -> Option<Self> {
        let noticeable = 0.04 + 0.12 / players as f32;
        [(2.5, Self::Blunder), (1.0, Self::Mistake)]
            .into_iter()
            .find_map(|(times, grade)| (loss >= times * noticeable).then_some(grade))
    }

    /// "mistake" or "blunder".
    pub fn name(self) -> &'static str {
        match self {
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
        }
    }
}

/// What a move was worth when it was made. Both it and its alternative are judged before
/// any chance that followed, and by what the mover knew, so luck is never a mistake.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Verdict<M> {
    /// Who moved.
    pub player: PlayerId,
    /// Each player's expected share of the win after the move.
    pub payoffs: PerPlayer<f32>,
    /// A better move, with the rest of its turn as its line, if one was found.
    pub better: Option<Choice<M>>,
    /// The share of the win that the mover gave away.
    pub loss: f32,
}

impl<G: Game> Bot<G> {
    /// The best move for whoever acts, with the rest of their turn as its line.
    #[doc(hidden)]
    pub fn suggest_turn(
        &mut self,
        game: &Timeline<G>,
        cancel: &Cancel,
    ) -> Result<Choice<G::Move>, Failure> {
        let first = self.choose(game, cancel)?;
        self.finish_turn(game, first, cancel)
    }

    /// Up to `count` moves, best first, each searched within `budget`.
    #[doc(hidden)]
    pub fn best_moves(
        &mut self,
        game: &Timeline<G>,
        count: usize,
        budget: &Budget,
    ) -> Result<Vec<Choice<G::Move>>, Failure> {
        let player = game.actor().player().ok_or(Failure::NobodyToMove)?;
        let (mut moves, mut best) = (game.position().moves(), Vec::new());
        while best.len() < count && !moves.is_empty() {
            let choice = self.choose_among(game, &moves, budget)?;
            moves.retain(|&mv| mv != choice.mv);
            best.push(choice);
        }
        let value =
            |choice: &Choice<G::Move>| choice.payoffs.map_or(0.0, |payoffs| payoffs[player]);
        best.sort_by(|a, b| value(b).total_cmp(&value(a)));
        Ok(best)
    }

    /// Judges `played`, a legal move in the current position of `game`.
    #[doc(hidden)]
    pub fn judge(
        &mut self,
        game: &Timeline<G>,
        played: G::Move,
        cancel: &Cancel,
    ) -> Result<Verdict<G::Move>, Failure> {
        let player = game.actor().player().ok_or(Failure::NobodyToMove)?;
        let payoffs_of = |choice: &Choice<G::Move>| choice.payoffs.ok_or(Failure::NoOpinion);
        let best = self.choose(game, cancel)?;
        if best.mv == played {
            return Ok(Verdict { player, payoffs: payoffs_of(&best)?, better: None, loss: 0.0 });
        }
        // The winner of a search is flattered by it, so both moves get a search of their own.
        let budget = Budget { cancel: cancel.clone(), ..self.budget().clone() };
        let payoffs = payoffs_of(&self.choose_among(game, &[played], &budget)?)?;
        let best = self.choose_among(game, &[best.mv], &budget)?;
        let loss = (payoffs_of(&best)?[player] - payoffs[player]).max(0.0);
        let better = (loss > 0.0).then(|| self.finish_turn(game, best, cancel)).transpose()?;
        Ok(Verdict { player, payoffs, better, loss })
    }

    fn finish_turn(
        &mut self,
        game: &Timeline<G>,
        mut first: Choice<G::Move>,
        cancel: &Cancel,
    ) -> Result<Choice<G::Move>, Failure> {
        let (mut game, mut mv, mover) = (game.clone(), first.mv, game.actor());
        first.line = vec![mv];
        // With secrets, playing on would show the mover what the move uncovers.
        while !G::HAS_SECRETS
            && game.play(mv).is_ok()
            && game.actor() == mover
            && game.position().is_mid_turn()
        {
            mv = self.choose(&game, cancel)?.mv;
            first.line.push(mv);
        }
        Ok(first)
    }
}
