//! The computer as a teacher, at work in the background: a hint, a review, an analysis.

use std::time::Duration;

use parlour_game_ai::{Budget, Failure};
use parlour_game_arena::AiSpec;
use parlour_game_core::PlayerId;
use parlour_game_erased::{AnyGame, Computer, Suggestion};
use parlour_game_runner::{Coach, ReviewedMove};

use crate::job::{Job, Worker};
use crate::widgets;

/// How many moves an analysis shows.
const ANALYSED_MOVES: usize = 3;

/// An analysis thinks about each move for this long, then again for twice as long, and so on.
const FIRST_ANALYSIS: Duration = Duration::from_millis(30);

/// After this many doublings it rests, so that a window left open goes idle.
const ANALYSIS_ROUNDS: u32 = 8;

/// The results of a job so far.
pub(super) struct Findings<T> {
    job: Job<T>,
    pub(super) found: Vec<T>,
    /// How many results the job will have sent at its end.
    pub(super) expected: usize,
    pub(super) failure: Option<Failure>,
}

impl<T: Send + 'static> Findings<T> {
    fn start(
        ctx: &egui::Context,
        game: Box<dyn AnyGame>,
        time: Duration,
        expected: usize,
        work: impl FnOnce(&dyn AnyGame, &mut dyn Computer, &Worker<T>) -> Result<(), Failure>
        + Send
        + 'static,
    ) -> Self {
        let job = Job::spawn(widgets::waker(ctx), move |worker| {
            let spec: AiSpec = format!("strong:ms={}", time.as_millis()).parse()?;
            work(&*game, &mut *spec.computer(&*game, PlayerId::FIRST)?, worker)
        });
        Self { job, found: Vec::new(), expected, failure: None }
    }

    /// Takes in what has arrived.
    pub(super) fn poll(&mut self) {
        while let Some(result) = self.job.poll() {
            match result {
                Ok(found) => self.found.push(found),
                Err(failure) => self.failure = Some(failure),
            }
        }
    }

    pub(super) fn is_working(&self) -> bool {
        self.failure.is_none() && self.found.len() < self.expected
    }
}

pub(super) type Hint = Findings<Suggestion>;

pub(super) fn hint(ctx: &egui::Context, game: Box<dyn AnyGame>, time: Duration) -> Hint {
    Findings::start(ctx, game, time, 1, |game, coach, worker| {
        worker.send(coach.suggest_turn(game, worker.cancel())?);
        Ok(())
    })
}

pub(super) type Review = Findings<ReviewedMove>;

pub(super) fn review(ctx: &egui::Context, game: Box<dyn AnyGame>, time: Duration) -> Review {
    let plies = game.choices();
    Findings::start(ctx, game, time, plies.len(), |game, coach, worker| {
        for ply in plies.into_iter().take_while(|_| !worker.cancel().is_cancelled()) {
            worker.send(coach.review(game, ply, worker.cancel())?);
        }
        Ok(())
    })
}

/// The best moves after each round of thinking.
pub(super) type Analysis = Findings<Vec<Suggestion>>;

pub(super) fn analysis(ctx: &egui::Context, game: &dyn AnyGame, ply: usize) -> Analysis {
    let mut game = game.duplicate();
    game.go_to(ply);
    Findings::start(ctx, game, FIRST_ANALYSIS, ANALYSIS_ROUNDS as usize, |game, coach, worker| {
        for round in (0..ANALYSIS_ROUNDS).take_while(|_| !worker.cancel().is_cancelled()) {
            let mut budget = Budget::time(FIRST_ANALYSIS * (1 << round));
            budget.cancel = worker.cancel().clone();
            worker.send(coach.best_moves(game, ANALYSED_MOVES, &budget)?);
        }
        Ok(())
    })
}
