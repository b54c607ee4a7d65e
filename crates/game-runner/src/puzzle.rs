//! Finding puzzles: positions from casual play in which one turn is clearly best, and was missed.

use parlour_game_ai::{Budget, Cancel, Failure};
use parlour_game_core::Rng;
use parlour_game_erased::{AnyGame, Computer, Suggestion};
use serde::{Deserialize, Serialize};

use crate::Coach;
use crate::coach::finish_turn;
use crate::reviewer::MistakeSize;

/// The best turn must lead the next by this number of mistakes in the first game that is tried...
const FIRST_LEAD: f32 = 2.0;

/// ...and by this share of that in each further game, down to a whole mistake.
const RELAXING: f32 = 0.8;

const MAX_GAMES: u64 = 40;
const MAX_MOVES: usize = 400;

/// A position is first judged on this fraction of the budget.
const GLANCE: u32 = 10;

/// The first of this many parts of a game is its opening, which makes dull puzzles.
const PARTS: usize = 4;

/// A position, and the turn to find in it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    /// The moves that lead to it.
    pub moves: Vec<String>,
    /// The best turn.
    pub answer: Vec<String>,
    /// Whether a turn has been offered or help been had, after which it counts toward no streak.
    pub is_tried: bool,
    /// Whether it has been solved, or its answer shown.
    pub is_over: bool,
}

impl Puzzle {
    /// Whether it can be played from `start`. One from the settings may follow older rules.
    pub(crate) fn fits(&self, start: &dyn AnyGame) -> bool {
        let position = after(start, &self.moves).ok().filter(|it| it.actor().player().is_some());
        !self.answer.is_empty() && position.is_some_and(|it| after(&*it, &self.answer).is_ok())
    }
}

/// Has `player` play games from `start`, whose seed decides them, until `judge` finds a puzzle.
pub(crate) fn find(
    judge: &mut dyn Computer,
    player: &mut dyn Computer,
    start: &dyn AnyGame,
    cancel: &Cancel,
) -> Result<Option<Puzzle>, Failure> {
    let mut budget = judge.budget().clone();
    budget.cancel = cancel.clone();
    let mut finder =
        Finder { judge, budget, mistake_size: MistakeSize::of(start), lead: FIRST_LEAD };
    for number in 0..MAX_GAMES {
        let mut game = start.duplicate_at(0);
        game.reseed(Rng::stream(start.seed(), number).next_u64());
        let mut decisions = Vec::new();
        loop {
            while game.draw_chance() {}
            if game.outcome().is_some() || game.ply() > MAX_MOVES || cancel.is_cancelled() {
                break;
            }
            let (ply, played) = (game.ply(), player.suggest_turn(&*game, cancel)?.line);
            let is_decision = game.turns().is_decision_at(ply);
            game = after(&*game, &played)?;
            decisions.extend(is_decision.then_some((ply, played)));
        }
        let past_the_opening = &decisions[decisions.len() / PARTS..];
        for (ply, played) in past_the_opening.iter().take_while(|_| !cancel.is_cancelled()) {
            let mut position = game.duplicate_at(*ply);
            if let Some(answer) = finder.missed_turn(&mut *position, played)? {
                let moves = position.moves_from(0);
                return Ok(Some(Puzzle { moves, answer, is_tried: false, is_over: false }));
            }
        }
        finder.lead = (finder.lead * RELAXING).max(1.0);
    }
    Ok(None)
}

fn after(game: &dyn AnyGame, turn: &[String]) -> Result<Box<dyn AnyGame>, Failure> {
    let mut game = game.duplicate();
    turn.iter().try_for_each(|mv| game.play(mv).map_err(|_| Failure::IllegalMove(mv.clone())))?;
    Ok(game)
}

struct Finder<'a> {
    judge: &'a mut dyn Computer,
    budget: Budget,
    mistake_size: MistakeSize,
    /// How many mistakes the best turn must lead by.
    lead: f32,
}

impl Finder<'_> {
    /// The turn that is clearly best, unless there is none or it was `played`.
    fn missed_turn(
        &mut self,
        game: &mut dyn AnyGame,
        played: &[String],
    ) -> Result<Option<Vec<String>>, Failure> {
        let mut glance = self.budget.clone();
        glance.time = glance.time.map(|time| time / GLANCE);
        glance.nodes = glance.nodes.map(|nodes| nodes.div_ceil(GLANCE.into()));
        if self.clearly_best(game, played, glance)?.is_none() {
            return Ok(None);
        }
        self.clearly_best(game, played, self.budget.clone())
    }

    fn clearly_best(
        &mut self,
        game: &mut dyn AnyGame,
        played: &[String],
        budget: Budget,
    ) -> Result<Option<Vec<String>>, Failure> {
        self.judge.set_budget(budget);
        let mut others = game.position().legal_moves();
        let best = self.best_among(game, &mut others)?;
        let result = after(game, &best.line)?;
        let is_the_same = |game: &dyn AnyGame, turn: &[String]| {
            Ok::<_, Failure>(result.position_at(result.ply()).is(after(game, turn)?.position()))
        };
        if is_the_same(game, played)? {
            return Ok(None);
        }
        while !others.is_empty() {
            let next = self.best_among(game, &mut others)?;
            // The same moves in another order are no rival.
            if !is_the_same(game, &next.line)? {
                let lead = self.mistake_size.severity(game, &best, &next)?;
                return Ok((lead >= self.lead).then_some(best.line));
            }
        }
        Ok(None)
    }

    /// The best turn that begins with one of `moves`, which then lose that one.
    fn best_among(
        &mut self,
        game: &mut dyn AnyGame,
        moves: &mut Vec<String>,
    ) -> Result<Suggestion, Failure> {
        let budget = self.judge.budget().clone();
        let first = self.judge.choose_among(game, moves, &budget)?;
        moves.retain(|mv| *mv != first.mv);
        finish_turn(self.judge, game, first, &budget.cancel)
    }
}
