//! The advice that has been asked for, and as much of it as has arrived.

use parlour_game_view::Figures;

use crate::effect::Outbox;
use crate::{Answer, Effect, Judgement, Puzzle, Reply, RequestId};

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

    /// What was found at another time. No request has its id.
    pub(crate) fn kept(found: Vec<T>) -> Self {
        Self { id: RequestId(0), expected: found.len(), found, failure: None }
    }

    /// Whether all has arrived.
    pub fn is_whole(&self) -> bool {
        self.found.len() == self.expected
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
    pub hint: Option<Findings<Judgement>>,
    /// The same while it is not shown, for the figures to go by.
    pub(crate) hidden_hint: Option<Findings<Judgement>>,
    /// The verdicts on the game's turns.
    pub review: Option<Findings<Judgement>>,
    /// The best turns in the position shown, after each round of thinking.
    pub analysis: Option<Findings<Judgement>>,
    /// The figures of the position shown.
    pub figures: Option<Findings<Figures<()>>>,
    /// The verdicts on a turn that was offered in a quiz.
    pub attempt: Option<Findings<Judgement>>,
    /// The next puzzle.
    pub puzzle: Option<Findings<Puzzle>>,
}

impl Advice {
    fn judgements(&mut self) -> [&mut Option<Findings<Judgement>>; 5] {
        [
            &mut self.hint,
            &mut self.hidden_hint,
            &mut self.review,
            &mut self.analysis,
            &mut self.attempt,
        ]
    }

    pub(crate) fn receive(&mut self, Reply { id, answer }: Reply) {
        match answer {
            Ok(Answer::Judgement(judgement)) => {
                self.judgements().into_iter().for_each(|it| add(it, id, Ok(judgement.clone())))
            }
            Ok(Answer::Puzzle(puzzle)) => add(&mut self.puzzle, id, Ok(*puzzle)),
            Ok(Answer::Figures(figures)) => add(&mut self.figures, id, Ok(figures)),
            Ok(Answer::Move(_) | Answer::Offer(_)) => {}
            Err(cause) => {
                self.judgements().into_iter().for_each(|it| add(it, id, Err(&cause)));
                add(&mut self.figures, id, Err(&cause));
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
