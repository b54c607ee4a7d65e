//! The state machine: its inputs, and how a change is saved and then shown.

mod automatic;
mod coaching;
mod guide;
mod moves;
mod offer;
mod people;
mod puzzles;
mod quiz;

use std::time::Duration;

use parlour_game_core::saved::{Details, SavedGame};
use parlour_game_core::{Actor, Names, Refusal};
use parlour_game_erased::{AnyGame, Viewpoint};

use crate::effect::Outbox;
use crate::saving::{Saving, is_begun};
use crate::{Advice, Answer, Autosave, Change, Command, Effect, Findings, Reply};
use automatic::ComputerTurn;
pub use guide::Guide;
pub use offer::Offer;
use people::Holder;
pub use puzzles::Puzzles;
use puzzles::Run;
pub use quiz::{Progress, Quiz};

/// A move is shown once it is saved, so that a crash loses nothing that was seen. On a slow disk
/// it is shown after this long anyway.
const MAX_WAIT_FOR_SAVE: Duration = Duration::from_millis(100);

/// Moves that are recorded, but not shown until they are saved.
struct Withheld {
    /// The number of moves with them.
    ply: usize,
    /// The time of the first tick that found them waiting.
    since: Option<Duration>,
}

/// What the game is played for.
enum Mode {
    Play,
    Analysis,
    Guided(Guide),
    Puzzles(Box<Run>),
}

/// A game with its players seated.
pub struct Runner {
    game: Box<dyn AnyGame>,
    details: Details,
    mode: Mode,
    quiz: Option<Quiz>,
    offer: Option<Offer>,
    revision: u64,
    /// The earlier position that is shown, if it is not the latest.
    browsing: Option<usize>,
    /// Which of several people last took the screen, in a game with secrets.
    holder: Option<Holder>,
    computer_turn: ComputerTurn,
    /// The time of the first tick after the latest move.
    moved_at: Option<Duration>,
    is_skipping: bool,
    is_mirrored: bool,
    is_upright: bool,
    advice: Advice,
    /// The time for each judgement of the review.
    review_time: Duration,
    /// The thinking time for the figures, while they are asked for.
    figures_time: Option<Duration>,
    /// The revision and viewpoint that the analysis and the figures are for.
    advised_on: Option<(u64, Viewpoint)>,
    saving: Saving,
    withheld: Option<Withheld>,
    outbox: Outbox,
}

impl Runner {
    /// Seats the players of `details`, who must be as many as the game has.
    pub fn new(game: Box<dyn AnyGame>, details: Details, autosave: Autosave) -> Self {
        Self {
            game,
            details,
            mode: Mode::Play,
            quiz: None,
            offer: None,
            revision: 0,
            browsing: None,
            holder: None,
            computer_turn: ComputerTurn::Unasked,
            moved_at: None,
            is_skipping: false,
            is_mirrored: false,
            is_upright: false,
            advice: Advice::default(),
            review_time: Duration::ZERO,
            figures_time: None,
            advised_on: None,
            saving: Saving::new(autosave),
            withheld: None,
            outbox: Outbox::default(),
        }
    }

    /// A game in which the person moves for every side, from any position, and is shown the
    /// best moves. It is not saved by itself.
    pub fn analysis(game: Box<dyn AnyGame>, mut details: Details) -> Self {
        details.seats.iter_mut().for_each(|seat| seat.ai = None);
        Self { mode: Mode::Analysis, ..Self::new(game, details, Autosave::Never) }
    }

    /// Does what a player asks.
    ///
    /// # Errors
    /// If it is a move that cannot be played.
    pub fn command(&mut self, command: Command) -> Result<(), Refusal> {
        // A move was chosen for the position on the screen, so it cannot follow a withheld one.
        if !matches!(command, Command::Play(_) | Command::PlayList(_)) {
            self.show_withheld();
        }
        match command {
            Command::Play(moves) => {
                self.play_turn(|game| moves.iter().try_for_each(|mv| game.play(mv)))?
            }
            Command::PlayList(list) => {
                self.play_turn(|game| game.play_list(&list).map_err(Refusal::new))?
            }
            Command::Undo => self.undo(),
            Command::Redo => self.redo(),
            Command::Resign => self.resign(),
            Command::Offer(mv) => self.make_offer(&mv),
            Command::AnswerOffer(is_accepted) => self.answer_offer(is_accepted),
            Command::HandOver(player) => self.hand_over(player),
            Command::Browse(ply) => self.browse(ply),
            Command::StepBack => self.step_back(),
            Command::StepForward => self.step_forward(),
            Command::Skip => self.is_skipping = true,
            Command::RetryComputer => self.stop_computer(),
            Command::ReplaceComputer(ai) => self.replace_computer(ai),
            Command::Hint(time) => self.ask_for_hint(time),
            Command::Review(time) => self.ask_for_review(time),
            Command::DropHint => self.drop_hint(),
            Command::NextStep => self.finish_step(),
            Command::Quiz(ply, time) => self.start_quiz(ply, time),
            Command::Reveal => self.reveal(),
            Command::EndQuiz => {
                self.end_quiz();
                self.set_puzzle();
            }
            Command::Figures(time) => self.want_figures(time),
            Command::NoteHelp => self.note_help(),
            Command::Save => self.save(),
        }
        self.follow_viewpoint();
        Ok(())
    }

    /// Makes the moves that are due at `now`, with turns `pause` apart. Returns how long it is
    /// until the next tick is needed, if only the clock holds things up.
    pub fn tick(&mut self, now: Duration, pause: Duration) -> Option<Duration> {
        self.wait_for_save(now).or_else(|| {
            let wait = self.make_due_moves(now, pause);
            self.follow_viewpoint();
            self.wait_for_save(now).or(wait)
        })
    }

    /// Says whether left and right are exchanged, and whether the screen is upright. It returns whether either is a change.
    pub fn orient(&mut self, is_mirrored: bool, is_upright: bool) -> bool {
        let is_change = (self.is_mirrored, self.is_upright) != (is_mirrored, is_upright);
        (self.is_mirrored, self.is_upright) = (is_mirrored, is_upright);
        is_change
    }

    /// Takes in a worker's reply. One to a request that is no longer wanted is dropped.
    pub fn receive(&mut self, reply: Reply) {
        if self.computer_turn == ComputerTurn::Thinking(reply.id) {
            self.computer_turn = ComputerTurn::answered(reply.answer);
        } else if self.offer.as_ref().is_some_and(|offer| offer.request == Some(reply.id)) {
            self.settle_offer(reply.answer == Ok(Answer::Offer(true)));
            self.follow_viewpoint();
        } else {
            let was_reviewing = self.advice.review.as_ref().is_some_and(Findings::is_working);
            self.advice.receive(reply);
            if was_reviewing {
                self.keep_review();
            }
            self.take_verdicts();
            self.set_puzzle();
            self.follow_viewpoint();
        }
    }

    /// Takes in the result of the [save](Effect::Save) that was asked for.
    pub fn finish_save(&mut self, result: Result<(), String>) {
        self.saving.finish(result, &mut self.outbox);
        if !self.is_saving() {
            self.show_withheld();
            self.follow_viewpoint();
        }
    }

    /// What the host is to do, in order.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.outbox.effects)
    }

    /// The game, secrets included.
    pub fn game(&self) -> &dyn AnyGame {
        &*self.game
    }

    /// Who plays, and what help they have had.
    pub fn details(&self) -> &Details {
        &self.details
    }

    /// What the players are called.
    pub fn names(&self) -> Names {
        self.details.names()
    }

    /// The game as it is stored.
    pub fn saved(&self) -> SavedGame {
        self.game.saved(&self.details)
    }

    /// Whether this is an [analysis](Self::analysis).
    pub fn is_analysis(&self) -> bool {
        matches!(self.mode, Mode::Analysis)
    }

    /// Whether the person is being led or asked, and so cannot undo, resign or have help.
    pub fn is_exercise(&self) -> bool {
        matches!(self.mode, Mode::Guided(_) | Mode::Puzzles(_)) || self.quiz.is_some()
    }

    /// Whether the game has ended.
    pub fn is_over(&self) -> bool {
        self.game.outcome().is_some()
    }

    /// Changes whenever the game does.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Whether a save has been asked for, and its result has not come.
    pub fn is_saving(&self) -> bool {
        self.saving.is_under_way
    }

    /// Why the last save failed, if it did.
    pub fn save_problem(&self) -> Option<&str> {
        self.saving.problem.as_deref()
    }

    fn has_anyone_moved(&self) -> bool {
        (0..self.game.ply()).any(|ply| self.game.mover_at(ply) != Actor::Chance)
    }

    fn save(&mut self) {
        let is_wanted = match self.saving.when {
            Autosave::Never => false,
            Autosave::OnceBegun => is_begun(&*self.game, &self.details),
            Autosave::Always => true,
        };
        if is_wanted {
            self.saving.save(self.saved(), &mut self.outbox);
        }
    }

    /// Saves and shows the game, which was changed from a position after `ply_before` moves.
    fn publish(&mut self, ply_before: usize) {
        if self.is_over() && self.saving.when != Autosave::Never {
            self.outbox.push(Effect::Count(self.saved()));
        }
        self.save();
        if self.is_saving() && self.game.ply() > ply_before {
            self.withheld = Some(Withheld { ply: self.game.ply(), since: None });
            self.game.go_to(ply_before);
        } else {
            self.announce(ply_before);
        }
    }

    /// How much longer withheld moves wait for their save, if any do.
    fn wait_for_save(&mut self, now: Duration) -> Option<Duration> {
        let deadline = *self.withheld.as_mut()?.since.get_or_insert(now) + MAX_WAIT_FOR_SAVE;
        if now < deadline {
            return Some(deadline - now);
        }
        self.show_withheld();
        None
    }

    fn show_withheld(&mut self) {
        if let Some(Withheld { ply, .. }) = self.withheld.take() {
            let ply_before = self.game.ply();
            self.game.go_to(ply);
            self.announce(ply_before);
        }
    }

    fn announce(&mut self, ply_before: usize) {
        self.revision += 1;
        self.discard_hint_and_review();
        if self.game.ply() > ply_before {
            self.outbox.push(Effect::Changed(Change::Moved(ply_before)));
        }
        if self.is_over() {
            self.outbox.push(Effect::Changed(Change::GameOver));
        }
    }
}
