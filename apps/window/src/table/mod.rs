//! The table: the board on the left, and the panel and history on the right. Its parts only read
//! the runner and paint; what the player does there comes back as actions.

mod action;
mod advice;
mod arrow;
mod bar;
mod board_area;
mod callout;
mod changes;
mod equity;
mod exercise;
mod history;
mod inspector;
mod keys;
mod lanes;
mod layout;
mod log;
mod one_column;
mod panel;
mod parts;
mod perform;
mod players;
mod resigning;
mod result;
mod review;
mod session;
mod shown;
mod sight;
mod stage;
mod status;
mod study;
mod tip;
mod typing;

use std::path::Path;

use anyhow::anyhow;
use egui::{CentralPanel, Context, Id, Ui};
use parlour_game_core::saved::SavedGame;
use parlour_game_erased::{Crash, Line};
use parlour_game_runner::library::Listing;
use parlour_game_runner::{Command, Judgement, Progress, Runner};
use parlour_game_store::{Claim, Library};

use crate::app::intent::Intent;
use crate::board::Board;
use crate::settings::Settings;
use crate::widgets;
use action::Action;
use history::History;
use result::ResultCard;
use session::Session;
use shown::{AdvisedTurn, Shown};
use sight::Sight;
use stage::Stage;
use study::Step;

pub(crate) struct TableScreen {
    id: Id,
    session: Session,
    /// `None` until the first frame.
    shown: Option<Shown>,
    board: Board,
    history: History,
    stage: Stage,
    /// The height that the status and the game's panel took in the first frame.
    panel_height: Option<f32>,
    /// The height that the advice took when it was last shown.
    advice_height: f32,
    sight: Sight,
    /// When the result appears, if it is to come.
    result_due: Option<f64>,
    /// The result, while it takes the panel's place.
    result: Option<ResultCard>,
    is_review_open: bool,
    is_asked_to_resign: bool,
    has_links: bool,
    /// The table whose position this one analyses. Leaving leads back there.
    pub(crate) origin: Option<Box<Self>>,
    /// The revision of which a copy was last asked for, and whether that has been saved.
    copy: Option<(u64, bool)>,
    /// A panic of the game's rules, after which the table only waits to be left.
    crash: Option<Crash>,
}

impl TableScreen {
    pub(crate) fn new(id: Id, runner: Runner, library: Library, file: Option<Claim>) -> Self {
        Self {
            id,
            shown: None,
            board: Board::new(),
            history: History::new(id, &runner),
            session: Session::new(runner, library, file),
            stage: Stage::default(),
            panel_height: None,
            advice_height: 0.0,
            sight: Sight::default(),
            result_due: None,
            result: None,
            is_review_open: false,
            is_asked_to_resign: false,
            has_links: false,
            origin: None,
            copy: None,
            crash: None,
        }
    }

    pub(crate) fn runner(&self) -> &Runner {
        &self.session.runner
    }

    /// The file in which the game is saved, once it has been.
    pub(crate) fn file(&self) -> Option<&Path> {
        self.session.file()
    }

    /// Changes whenever the board and the panel have a new owner, or ask something new.
    pub(crate) fn turn(&mut self) -> Id {
        let mut turn = Id::NULL;
        self.guarded(|table| {
            let runner = table.runner();
            let mover =
                runner.acting().map(|it| (it, runner.shown_ply(), runner.game().recorded()));
            let exercise =
                (runner.guide().map(|it| it.index), runner.quiz().map(|it| (it.ply, it.is_open())));
            let states = [
                runner.is_over(),
                runner.browsing().is_some(),
                runner.failure().is_some(),
                table.stage.cue().is_some_and(|cue| cue.is_waiting),
                table.result.is_some(),
            ];
            turn = Id::unique((mover, runner.awaiting_hand_over(), exercise, states));
        });
        turn
    }

    /// Opens the review of a finished game.
    pub(crate) fn open_review(&mut self, settings: &Settings) {
        self.run(Command::Review(settings.coaching.review_time()));
        self.clear_table();
        self.is_review_open = true;
    }

    /// Lets the player copy links, which only a site can open.
    pub(crate) fn offer_links(&mut self) {
        self.has_links = true;
    }

    pub(crate) fn is_using_disk(&self) -> bool {
        self.session.is_using_disk()
    }

    /// Why leaving now would lose moves, if it would.
    pub(crate) fn unsaved_because(&self) -> Option<&str> {
        self.runner().save_problem().filter(|_| self.copy != Some((self.runner().revision(), true)))
    }

    /// The game, for a copy that is about to be saved.
    pub(crate) fn begin_copy(&mut self) -> SavedGame {
        self.copy = Some((self.runner().revision(), false));
        self.runner().saved()
    }

    pub(crate) fn finish_copy(&mut self) {
        self.copy = self.copy.map(|(revision, _)| (revision, true));
    }

    /// Lets the game go on, unless it `is_paused`. Saves and replies come in either way.
    pub(crate) fn update(
        &mut self,
        ctx: &Context,
        settings: &Settings,
        is_paused: bool,
        intents: &mut Vec<Intent>,
    ) {
        self.guarded(|table| {
            table.session.take_results(intents);
            table.start_effects(ctx, settings, intents);
            table.stage.advance(ctx, settings, intents);
            if !is_paused && table.crash.is_none() && table.stage.cue().is_none() {
                table.session.tick(ctx, settings.pace.pause());
                table.start_effects(ctx, settings, intents);
                table.show_result_if_due(ctx, intents);
            }
        });
    }

    /// `listing` is the library, unless it is being read.
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        settings: &Settings,
        listing: Option<&Listing>,
        intents: &mut Vec<Intent>,
    ) {
        if let Some(crash) = &self.crash {
            return show_crash(ui, crash, intents);
        }
        let ctx = ui.ctx().clone();
        let is_mirrored =
            settings.mirrored.get(self.runner().game().entry().about().id) == Some(&true);
        if self.session.runner.orient(is_mirrored, layout::is_upright(ui.max_rect())) {
            self.board = Board::new();
        }
        self.guarded(|table| {
            let mut shown = table.follow_runner(intents);
            let actions = table.show_parts(ui, &mut shown, settings, listing);
            let mut steps = Vec::new();
            for action in actions.0 {
                match study_step(&action, &shown) {
                    Some(step) => steps.push(step),
                    None => {
                        table.perform(action, &mut shown, &ctx, settings, intents);
                        ctx.request_repaint();
                    }
                }
            }
            if table.judgement().is_some_and(|it| shown.study.take(&steps, table.runner(), it)) {
                ctx.request_repaint();
            }
            intents.extend(shown.take_passing_crash().map(|crash| Intent::Warn(crash.into())));
            table.shown = Some(shown);
            table.start_effects(&ctx, settings, intents);
        });
        if self.crash.is_some() {
            ctx.request_repaint();
        }
    }

    /// The view guards its own calls, so a panic that gets here is one of the rules.
    fn guarded(&mut self, work: impl FnOnce(&mut Self)) {
        let name = self.runner().game().entry().about().name;
        if let Err(crash) = Crash::catch(name, "rules", || work(self)) {
            self.crash.get_or_insert(crash);
        }
    }

    /// Why a move is refused is shown where moves are typed.
    pub(crate) fn run(&mut self, command: Command) {
        let is_move = matches!(command, Command::Play(_) | Command::PlayList(_));
        if command == Command::Skip {
            self.stage = Stage::default();
        }
        let ply = self.runner().shown_ply();
        let result = self.session.runner.command(command);
        if is_move {
            self.history.typing.answer(result);
        } else if ply != self.runner().shown_ply() {
            self.history.typing.clear_problem();
            self.clear_table();
        }
    }

    /// Takes away the big moment and the result.
    fn clear_table(&mut self) {
        (self.stage, self.result_due, self.result) = Default::default();
    }

    fn follow_runner(&mut self, intents: &mut Vec<Intent>) -> Shown {
        let runner = &self.session.runner;
        let mut shown =
            self.shown.take().unwrap_or_else(|| Shown::of(runner.game().presentation().view()));
        self.is_review_open &= runner.advice().review.is_some();
        shown.study.follow(runner, self.judgement());
        shown.follow(runner, self.stage.is_in_suspense());
        if let Some(crash) = shown.replace_broken_view(runner.game()) {
            intents.push(Intent::Warn(anyhow!("{crash}. The game goes on with a text board.")));
            self.board = Board::new();
            self.panel_height = None;
            shown.follow(runner, false);
        }
        if shown.follow_guide(runner) {
            intents.push(Intent::Tell("Not that one, this time. Follow the arrow.".into()));
        }
        shown.advise(runner, self.advised_turns(&shown));
        shown
    }

    /// The judgement that is on the table.
    fn judgement(&self) -> Option<&Judgement> {
        let runner = self.runner();
        match runner.quiz() {
            Some(quiz) => match &quiz.progress {
                Progress::Wrong(judgement) => judgement.as_ref(),
                Progress::Solved(_) | Progress::Revealed => review::turn_at(runner, quiz.ply),
                _ => None,
            },
            None if self.is_review_open => review::turn_at(runner, runner.shown_ply()),
            None if runner.is_analysis() => {
                advice::latest_analysis(runner).filter(|_| self.history.is_analysing())
            }
            None => advice::current_hint(runner)?.found.first(),
        }
    }

    /// The turn to explain, and the one to draw. A quiz gives nothing away until it is over.
    fn advised_turns(&self, shown: &Shown) -> Option<[AdvisedTurn; 2]> {
        let runner = self.runner();
        let alone = |ply, line| Some([(); 2].map(|()| AdvisedTurn::at(ply, line, Line::default())));
        match (runner.quiz(), self.judgement()) {
            (Some(quiz), Some(tried)) if quiz.is_open() => alone(quiz.ply, tried.chosen().line()),
            (Some(quiz), Some(judgement)) if quiz.solution() == Some(&judgement.best().turn) => {
                Some([0, 0].map(|it| AdvisedTurn::of(judgement, it)))
            }
            (Some(quiz), _) => alone(quiz.ply, Line::of(quiz.solution()?)),
            (None, Some(turn))
                if turn.played.is_some()
                    && turn.mistake().is_none()
                    && !shown.study.has_table() =>
            {
                None
            }
            (None, Some(judgement)) => {
                let [chosen, drawn] = [shown.study.chosen(judgement), shown.study.drawn(judgement)];
                Some([chosen, drawn].map(|index| AdvisedTurn::of(judgement, index)))
            }
            (None, None) => {
                let turn = runner.acting().and_then(|_| runner.asked_turn())?;
                Some([(); 2].map(|()| {
                    AdvisedTurn::at(runner.shown_ply(), Line::of(&turn), Line::default())
                }))
            }
        }
    }
}

/// While a line is on the board, the keys for stepping through the game step through the line.
fn study_step(action: &Action, shown: &Shown) -> Option<Step> {
    match action {
        &Action::Study(step) => Some(step),
        _ if shown.study.walk.is_none() => None,
        Action::Run(Command::StepBack) => Some(Step::Along(-1)),
        Action::Run(Command::StepForward) => Some(Step::Along(1)),
        Action::Escape => Some(Step::LeaveLine),
        _ => None,
    }
}

fn show_crash(ui: &mut Ui, crash: &Crash, intents: &mut Vec<Intent>) {
    CentralPanel::default().frame(widgets::page(ui, 24)).show(ui, |ui| {
        widgets::problem(ui, crash.to_string());
        ui.label("The game cannot go on. Its saved moves are kept.");
        intents.extend(widgets::primary(ui, "‹ Games").clicked().then_some(Intent::Home));
    });
}
