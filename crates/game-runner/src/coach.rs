//! A computer player as a teacher: hints, the best few moves, and verdicts on moves played.

use parlour_game_ai::{Budget, Cancel, Failure};
use parlour_game_core::{PerPlayer, PlayerId};
use parlour_game_erased::{AnyGame, Computer, Suggestion, Worth};

/// In a graded game, giving away so many standard deviations of the score counts as giving away the
/// whole win. A mistake is then half of one.
const SPREADS_IN_A_WIN: f32 = 5.0;

/// How bad a move was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mistake {
    /// It gave away a clear part of the chance to win.
    Mistake,
    /// It gave away much of it.
    Blunder,
}

impl Mistake {
    /// How to grade giving away `loss` of the win. With more sides each has less to lose,
    /// so a mistake is 10% with two sides and 7% with four; a blunder is 2.5 times that.
    pub fn of(loss: f32, sides: usize) -> Option<Self> {
        Self::beyond(loss, 0.04 + 0.12 / sides.max(2) as f32)
    }

    fn beyond(loss: f32, noticeable: f32) -> Option<Self> {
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
pub struct ReviewedMove {
    /// The number of moves before it.
    pub ply: usize,
    /// Who made it.
    pub player: PlayerId,
    /// The move, or the whole turn in a game that is judged by turn.
    pub played: String,
    /// For each player, their side's expected share of the win after it, before any luck.
    pub chances: PerPlayer<f32>,
    /// The expected final score of a graded game, and the points that the move gave away.
    pub score: Option<(f32, f32)>,
    /// A better move, with the rest of its turn as its line, if one was found.
    pub better: Option<Suggestion>,
    /// The share of the win that the mover gave away.
    pub loss: f32,
    /// How bad that was, if it was bad.
    pub mistake: Option<Mistake>,
}

impl ReviewedMove {
    /// What the mover could have had, what they got, and the difference.
    pub fn worths(&self) -> [Worth; 3] {
        let three = |(after, loss)| [after + loss, after, loss];
        match self.score {
            Some(score) => three(score).map(Worth::Score),
            None => three((self.chances[self.player], self.loss)).map(Worth::Chance),
        }
    }
}

/// What any computer player can tell, by being asked to choose among fewer moves.
pub trait Coach {
    /// The best move for whoever acts, with the rest of their turn as its line.
    fn suggest_turn(&mut self, game: &dyn AnyGame, cancel: &Cancel) -> Result<Suggestion, Failure>;

    /// Up to `count` moves, best first, each searched within `budget`.
    fn best_moves(
        &mut self,
        game: &dyn AnyGame,
        count: usize,
        budget: &Budget,
    ) -> Result<Vec<Suggestion>, Failure>;

    /// Judges the move that a player made after `ply` others.
    fn review(
        &mut self,
        game: &dyn AnyGame,
        ply: usize,
        cancel: &Cancel,
    ) -> Result<ReviewedMove, Failure>;
}

impl Coach for dyn Computer + '_ {
    fn suggest_turn(&mut self, game: &dyn AnyGame, cancel: &Cancel) -> Result<Suggestion, Failure> {
        let first = self.choose(game, cancel)?;
        finish_turn(self, game, first, cancel)
    }

    fn best_moves(
        &mut self,
        game: &dyn AnyGame,
        count: usize,
        budget: &Budget,
    ) -> Result<Vec<Suggestion>, Failure> {
        let player = game.actor().player().ok_or(Failure::NobodyToMove)?;
        let mut moves = game.legal_moves();
        let mut best: Vec<Suggestion> = Vec::new();
        let turn = |choice: &Suggestion| game.turn_text(game.ply(), &choice.line);
        while best.len() < count && !moves.is_empty() {
            let choice = self.choose_among(game, &moves, budget)?;
            moves.retain(|mv| *mv != choice.mv);
            // Steps in another order may be the same turn.
            if !(game.is_judged_by_turn()
                && best.iter().any(|better| turn(better) == turn(&choice)))
            {
                best.push(choice);
            }
        }
        let value = |choice: &Suggestion| choice.worth(player).map_or(0.0, Worth::number);
        best.sort_by(|a, b| value(b).total_cmp(&value(a)));
        Ok(best)
    }

    fn review(
        &mut self,
        game: &dyn AnyGame,
        ply: usize,
        cancel: &Cancel,
    ) -> Result<ReviewedMove, Failure> {
        let played = game.move_at(ply).ok_or(Failure::NobodyToMove)?;
        let player = game.actor_at(ply).player().ok_or(Failure::NobodyToMove)?;
        if let Some(noticeable) = game.mistake_of_a_turn(ply) {
            return review_turn(self, game, ply, noticeable, cancel);
        }
        let mut game = game.duplicate();
        game.go_to(ply);
        let mut best = self.choose(&*game, cancel)?;
        chances_of(&best)?;
        let mut own = best.clone();
        if best.mv != played {
            // The best move of a search is overestimated, so both moves get a search of their own.
            let mut budget = self.budget().clone();
            budget.cancel = cancel.clone();
            let mut search_alone = |mv: &str| self.choose_among(&*game, &[mv.into()], &budget);
            own = search_alone(&played)?;
            best = search_alone(&best.mv)?;
        }
        let chances = chances_of(&own)?;
        let loss = (chances_of(&best)?[player] - chances[player]).max(0.0);
        let score = own.score.zip(best.score).map(|(own, best)| (own, (best - own).max(0.0)));
        // Scores are whole numbers, so a spread below 1 would make too much of a trifle.
        let in_wins = |(_, points)| points / (SPREADS_IN_A_WIN * game.score_spread().max(1.0));
        let harm = score.map_or(loss, in_wins);
        let better = (harm > 0.0).then(|| finish_turn(self, &*game, best, cancel)).transpose()?;
        let mistake = Mistake::of(harm, game.sides().count());
        Ok(ReviewedMove { ply, player, played, chances, score, better, loss, mistake })
    }
}

fn chances_of(choice: &Suggestion) -> Result<PerPlayer<f32>, Failure> {
    choice.chances.ok_or(Failure::NoOpinion)
}

/// A turn is worth what its last move is, once the others are made.
fn review_turn(
    computer: &mut dyn Computer,
    game: &dyn AnyGame,
    ply: usize,
    noticeable: f32,
    cancel: &Cancel,
) -> Result<ReviewedMove, Failure> {
    let player = game.actor_at(ply).player().ok_or(Failure::NobodyToMove)?;
    let line: Vec<String> = game.judged_from(ply).filter_map(|ply| game.move_at(ply)).collect();
    let played = game.turn_text(ply, &line);
    let mut before = game.duplicate();
    before.go_to(ply);
    let mut best = computer.suggest_turn(&*before, cancel)?;
    best.mv = game.turn_text(ply, &best.line);
    let mut budget = computer.budget().clone();
    budget.cancel = cancel.clone();
    let mut worth = |line: &[String]| {
        let mut game = before.duplicate();
        let (first, last) = line.split_at(line.len() - 1);
        first
            .iter()
            .try_for_each(|mv| game.play(mv).map_err(|_| Failure::IllegalMove(mv.clone())))?;
        chances_of(&computer.choose_among(&*game, last, &budget)?)
    };
    let chances = worth(&line)?;
    best.chances = Some(if best.mv == played { chances } else { worth(&best.line)? });
    let loss = (chances_of(&best)?[player] - chances[player]).max(0.0);
    let better = (loss > 0.0).then_some(best);
    let mistake = Mistake::beyond(loss, noticeable);
    Ok(ReviewedMove { ply, player, played, chances, score: None, better, loss, mistake })
}

fn finish_turn(
    computer: &mut dyn Computer,
    game: &dyn AnyGame,
    first: Suggestion,
    cancel: &Cancel,
) -> Result<Suggestion, Failure> {
    let mover = game.actor();
    let mut game = game.duplicate();
    let mut line = vec![first.mv.clone()];
    // With secrets, playing on would show the mover what the move uncovers.
    while !game.has_secrets()
        && line.last().is_some_and(|mv| game.play(mv).is_ok())
        && game.actor() == mover
        && game.is_mid_turn()
    {
        line.push(computer.choose(&*game, cancel)?.mv);
    }
    Ok(Suggestion { line, ..first })
}
