//! The advice that has been asked for, and as much of it as has arrived.

use parlour_game_erased::Suggestion;
use parlour_game_view::Figures;

use crate::effect::Outbox;
use crate::{Answer, Effect, Puzzle, Reply, RequestId, ReviewedMove};

/// The replies to one request so far.
#[derive(Debug)]
pub struct Findings<T> {
    id: RequestId,
    /// What has arrived.
    pub found: Vec<T>,
    /// How much will have arrived in the end.
    pub expected: usize,
    /// Why no more will come, if the work has failed.
    pub failure: Option<String>,
}

impl<T> Findings<T> {
    pub(crate) fn awaiting(id: RequestId, expected: usize) -> Self {
        Self { id, found: Vec::new(), expected, failure: None }
    }

    /// Whether more is to come.
    pub fn is_working(&self) -> bool {
        self.failure.is_none() && self.found.len() < self.expected
    }
}

/// Each kind of advice, if it has been asked for and still applies.
#[derive(Debug, Default)]
pub struct Advice {
    /// A turn for the latest position.
    pub hint: Option<Findings<Suggestion>>,
    /// The same while it is not shown, for the figures to go by.
    pub(crate) hidden_hint: Option<Findings<Suggestion>>,
    /// The verdicts on the game's moves.
    pub review: Option<Findings<ReviewedMove>>,
    /// The best moves in the position shown, after each round of thinking.
    pub analysis: Option<Findings<Vec<Suggestion>>>,
    /// The figures of the position shown.
    pub figures: Option<Findings<Figures<()>>>,
    /// The verdicts on a turn that was offered in a quiz.
    pub attempt: Option<Findings<ReviewedMove>>,
    /// The next puzzle.
    pub puzzle: Option<Findings<Puzzle>>,
}

impl Advice {
    pub(crate) fn receive(&mut self, Reply { id, answer }: Reply) {
        match answer {
            Ok(Answer::Hint(turn)) => {
                add(&mut self.hidden_hint, id, Ok(turn.clone()));
                add(&mut self.hint, id, Ok(turn));
            }
            Ok(Answer::Review(verdict)) => {
                add(&mut self.attempt, id, Ok(verdict.clone()));
                add(&mut self.review, id, Ok(verdict));
            }
            Ok(Answer::Puzzle(puzzle)) => add(&mut self.puzzle, id, Ok(puzzle)),
            Ok(Answer::Analysis(moves)) => add(&mut self.analysis, id, Ok(moves)),
            Ok(Answer::Figures(figures)) => add(&mut self.figures, id, Ok(figures)),
            Ok(Answer::Move(_) | Answer::Offer(_)) => {}
            Err(cause) => {
                add(&mut self.hint, id, Err(&cause));
                add(&mut self.hidden_hint, id, Err(&cause));
                add(&mut self.review, id, Err(&cause));
                add(&mut self.analysis, id, Err(&cause));
                add(&mut self.figures, id, Err(&cause));
                add(&mut self.attempt, id, Err(&cause));
                add(&mut self.puzzle, id, Err(&cause));
            }
        }
    }
}

/// A reply to any other request is dropped.
fn add<T>(findings: &mut Option<Findings<T>>, id: RequestId, result: Result<T, &str>) {
    let Some(findings) = findings.as_mut().filter(|findings| findings.id == id) else { return };
    match result {
        Ok(found) => findings.found.push(found),
        Err(cause) => findings.failure = Some(cause.into()),
    }
}

/// Forgets `findings`, and stops the work on them.
pub(crate) fn discard<T>(findings: &mut Option<Findings<T>>, outbox: &mut Outbox) {
    if let Some(unfinished) = findings.take().filter(Findings::is_working) {
        outbox.push(Effect::Cancel(unfinished.id));
    }
}
