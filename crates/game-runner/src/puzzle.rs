//! Puzzles: positions in which one turn is clearly best, and was missed.

use parlour_game_ai::{Cancel, Failure};
use parlour_game_core::Rng;
use parlour_game_core::saved::{Details, SavedGame};
use parlour_game_erased::{AnyGame, Computer, Unit};
use serde::{Deserialize, Serialize};

use crate::coach::{play_all, share_of};
use crate::seating::level_spec;
use crate::{Coach, Judge, Judgement};

/// The best turn must lead the next by this number of mistakes in the first game that is tried...
const FIRST_LEAD: f32 = 2.0;

/// ...and by this share of that in each further game, down to a whole mistake.
const RELAXING: f32 = 0.8;

/// After this many games without a puzzle, it looks for an easier one.
const GAMES_OF_A_LEVEL: u64 = 6;

const MAX_GAMES: u64 = 48;
const MAX_MOVES: usize = 400;

/// A position is first judged on this share of the budget.
const GLANCE: f64 = 0.1;

/// The first of this many parts of a game is its opening, which makes dull puzzles.
const PARTS: usize = 4;

/// The most turns that follow the first.
const MAX_FOLLOW_UPS: usize = 2;

/// How hard a player's puzzles are: the level in whose games they are found, which has missed the answer.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Difficulty(f32);

impl Default for Difficulty {
    fn default() -> Self {
        Self(2.0)
    }
}

impl Difficulty {
    /// Stronger levels miss too little that a quick search would find.
    pub const HARDEST: usize = 6;

    /// It settles where two puzzles in three are solved at the first try.
    pub fn after(self, is_solved: bool) -> Self {
        Self((self.0 + if is_solved { 0.34 } else { -0.67 }).clamp(1.0, Self::HARDEST as f32))
    }

    /// From 1 to [`HARDEST`](Self::HARDEST).
    pub fn level(self) -> usize {
        (self.0.round() as usize).clamp(1, Self::HARDEST)
    }
}

/// How a puzzle goes on where the line is forced.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FollowUp {
    /// What the others play after the last answer.
    pub reply: Vec<String>,
    /// The next turn to find.
    pub answer: Vec<String>,
}

/// A position, and the turn to find in it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Puzzle {
    /// The moves that lead to it.
    pub moves: Vec<String>,
    /// The best turn.
    pub answer: Vec<String>,
    /// Whether a turn has been offered or help been had, after which it counts toward no streak.
    pub is_tried: bool,
    /// Whether it has been solved, or its answer shown.
    pub is_over: bool,
    /// The turns to find after the first.
    #[serde(default)]
    pub follow_ups: Vec<FollowUp>,
    /// The level that missed it, if that is known.
    #[serde(default)]
    pub level: Option<usize>,
    /// If it is the player's own mistake: their game before its first move.
    #[serde(default)]
    pub own_game: Option<SavedGame>,
}

impl Puzzle {
    /// The position of `game` in which a `mistake` was made.
    pub(crate) fn of_mistake(game: &dyn AnyGame, mistake: &Judgement) -> Self {
        let own_game = Some(game.duplicate_at(0).saved(&Details::unnamed(game.players())));
        Self {
            moves: game.moves_in(0..mistake.ply),
            answer: mistake.best().turn.clone(),
            own_game,
            ..Self::default()
        }
    }

    /// Its position, unless it cannot be played. One from the settings may follow older rules.
    pub(crate) fn position(&self, usual_start: &dyn AnyGame) -> Option<Box<dyn AnyGame>> {
        let mut game = match &self.own_game {
            Some(own) => usual_start.entry().open(own).ok()?,
            None => usual_start.duplicate_at(0),
        };
        self.moves.iter().try_for_each(|mv| game.replay(mv)).ok()?;
        let solver = game.actor().player()?;
        let mut line = game.duplicate();
        let later = self.follow_ups.iter().map(|it| (&it.reply[..], &it.answer));
        for (reply, answer) in [(&[][..], &self.answer)].into_iter().chain(later) {
            play_all(&mut *line, reply).ok().filter(|()| line.actor().player() == Some(solver))?;
            play_all(&mut *line, answer).ok().filter(|()| !answer.is_empty())?;
        }
        Some(game)
    }
}

/// Has players of `level` play games from `start`, whose seed decides them, until `computer` finds a puzzle.
pub(crate) fn find(
    computer: &mut dyn Computer,
    start: &dyn AnyGame,
    level: usize,
    cancel: &Cancel,
) -> Result<Option<Puzzle>, Failure> {
    let mut finder =
        Finder { judge: Judge::new(computer, start, Unit::Turn, cancel), lead: FIRST_LEAD };
    for number in (0..MAX_GAMES).take_while(|_| !cancel.is_cancelled()) {
        let level = level.saturating_sub((number / GAMES_OF_A_LEVEL) as usize).max(1);
        let mut game = start.duplicate_at(0);
        game.reseed(Rng::stream(start.seed(), number).next_u64());
        let player = game.searches().built_in_computer(&level_spec(level), Default::default());
        let Some(mut player) = player else { break };
        while game.outcome().is_none() && game.ply() <= MAX_MOVES && !cancel.is_cancelled() {
            if !game.draw_chance() {
                let turn = player.suggest_turn(&*game, cancel)?.line;
                play_all(&mut *game, &turn)?;
            }
        }
        let choices = game.turns().choices(Unit::Turn);
        for &ply in choices[choices.len() / PARTS..].iter().take_while(|_| !cancel.is_cancelled()) {
            if let Some(answer) = finder.missed_turn(&*game, ply)? {
                let follow_ups = finder.follow_ups(game.duplicate_at(ply), &answer)?;
                let (moves, level) = (game.moves_in(0..ply), Some(level));
                return Ok(Some(Puzzle { moves, answer, follow_ups, level, ..Puzzle::default() }));
            }
        }
        finder.lead = (finder.lead * RELAXING).max(1.0);
    }
    Ok(None)
}

struct Finder<'a> {
    judge: Judge<'a>,
    /// How many mistakes the best turn must lead by.
    lead: f32,
}

impl Finder<'_> {
    /// The turn that is clearly best after `ply` moves, unless there is none or it was played.
    fn missed_turn(
        &mut self,
        game: &dyn AnyGame,
        ply: usize,
    ) -> Result<Option<Vec<String>>, Failure> {
        let played = Some(game.moves_in(game.turns().around(ply)));
        self.judge.look_at(game.duplicate_at(ply));
        let glance = share_of(&self.judge.budget, GLANCE);
        let whole = std::mem::replace(&mut self.judge.budget, glance);
        let at_a_glance = self.clearly_best(played.clone());
        self.judge.budget = whole;
        at_a_glance?.map_or(Ok(None), |_| self.clearly_best(played))
    }

    fn clearly_best(
        &mut self,
        played: Option<Vec<String>>,
    ) -> Result<Option<Vec<String>>, Failure> {
        let judgement = self.judge.rank(played)?;
        let is_clear = judgement.candidates.len() > 1
            && judgement.played != Some(0)
            && judgement.shortfall(1) >= self.lead;
        Ok(is_clear.then(|| judgement.best().turn.clone()))
    }

    /// The later turns that are clearly best too, where the others reply as well as they can and luck has no part.
    fn follow_ups(
        &mut self,
        mut game: Box<dyn AnyGame>,
        answer: &[String],
    ) -> Result<Vec<FollowUp>, Failure> {
        let (solver, mut follow_ups) = (game.actor(), Vec::new());
        play_all(&mut *game, answer)?;
        let mut reply = Vec::new();
        while follow_ups.len() < MAX_FOLLOW_UPS
            && game.actor().player().is_some()
            && reply.len() < MAX_MOVES
        {
            self.judge.look_at(game.duplicate());
            if game.actor() != solver {
                let turn = self.judge.rank(None)?.best().turn.clone();
                play_all(&mut *game, &turn)?;
                reply.extend(turn);
                continue;
            }
            let Some(answer) = self.clearly_best(None)? else { break };
            play_all(&mut *game, &answer)?;
            follow_ups.push(FollowUp { reply: std::mem::take(&mut reply), answer });
        }
        Ok(follow_ups)
    }
}
