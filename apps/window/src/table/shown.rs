//! What the game has drawn and written for the position shown, kept until that changes.

use std::ops::Range;

use parlour_game_erased::{AnyGame, AnyView, Crash, EntityId, Explanation, Viewpoint};
use parlour_game_runner::Runner;
use parlour_game_view::{Hover, Scene};

use super::log::Log;

pub(super) struct Shown {
    pub(super) view: Box<dyn AnyView>,
    /// Whether that is the text board, in place of a view that has crashed.
    is_text_board: bool,
    pub(super) log: Log,
    /// The view's answer for what is hovered.
    pub(super) hover: Hover<EntityId>,
    /// The places of the turns that the person has yet to answer.
    pub(super) marked: Vec<EntityId>,
    /// What the guided game points at.
    pub(super) pointed: Vec<EntityId>,
    /// The step and the revision of the view that `pointed` is for.
    pointed_for: Option<(usize, u64)>,
    /// The runner's revision and viewpoint that `view` and `log` are for.
    drawn_for: Option<(u64, Viewpoint)>,
    /// What is hovered, and at which revision of the view.
    hovered: Option<(Hovered, u64)>,
    advised: Option<(AdvisedTurn, Option<Explanation>)>,
    /// A panic of the view while it explained a turn, until it is reported.
    crash: Option<Crash>,
}

#[derive(Clone, PartialEq)]
pub(super) enum Hovered {
    Entity(EntityId),
    /// An entry of the log, by its moves.
    Turn(Range<usize>),
}

/// A turn to draw and explain.
#[derive(PartialEq)]
pub(super) struct AdvisedTurn {
    /// The number of moves before it.
    ply: usize,
    turn: Vec<String>,
    sequel: Vec<String>,
}

impl AdvisedTurn {
    pub(super) fn at(ply: usize, turn: &[String]) -> Self {
        Self { ply, turn: turn.into(), sequel: Vec::new() }
    }

    pub(super) fn followed_by(self, sequel: &[String]) -> Self {
        Self { sequel: sequel.into(), ..self }
    }
}

impl Shown {
    pub(super) fn of(view: Box<dyn AnyView>) -> Self {
        Self {
            view,
            is_text_board: false,
            log: Log::default(),
            hover: Hover::new(),
            marked: Vec::new(),
            pointed: Vec::new(),
            pointed_for: None,
            drawn_for: None,
            hovered: None,
            advised: None,
            crash: None,
        }
    }

    /// Redraws if the runner shows something new.
    pub(super) fn follow(&mut self, runner: &Runner) {
        let viewpoint = runner.viewpoint();
        let current = Some((runner.revision(), viewpoint.clone()));
        if self.drawn_for == current {
            return;
        }
        let game = runner.game();
        let has_same_log = self.drawn_for.as_ref().is_some_and(|(revision, before)| {
            *revision == runner.revision()
                && (before.viewer == viewpoint.viewer || !game.has_secrets())
        });
        if !has_same_log {
            self.log = Log::of(game, viewpoint.viewer, &viewpoint.names);
        }
        self.drawn_for = current;
        self.advised = None;
        self.view.show(game, viewpoint);
        let news = self.log.news(runner).iter();
        self.marked = news.flat_map(|entry| self.view.places(entry.plies.clone())).collect();
    }

    /// Finds what the guided game points at. Returns whether the draft had strayed from it.
    pub(super) fn follow_guide(&mut self, runner: &Runner) -> bool {
        let is_shown = runner.guide_step().is_some() && runner.browsing().is_none();
        let Some(guide) = runner.guide().filter(|_| is_shown) else {
            (self.pointed, self.pointed_for) = Default::default();
            return false;
        };
        if self.pointed_for == Some((guide.index, self.view.revision())) {
            return false;
        }
        let pointing = self.view.point(guide.index, &runner.asked_turn().unwrap_or_default());
        self.pointed = if self.is_text_board { Vec::new() } else { pointing.entities };
        self.pointed_for = Some((guide.index, self.view.revision()));
        pointing.has_strayed
    }

    /// Has the game draw and explain `advised`, if there is such a turn.
    pub(super) fn advise(&mut self, runner: &Runner, advised: Option<AdvisedTurn>) {
        if self.advised.as_ref().map(|(turn, _)| turn) == advised.as_ref() {
            return;
        }
        self.advised = advised.map(|advised| {
            let viewpoint = Viewpoint { ply: advised.ply, takes_moves: true, ..runner.viewpoint() };
            let explained =
                runner.game().presentation().explain(viewpoint, &advised.turn, &advised.sequel);
            (advised, explained.map_err(|crash| self.crash = Some(crash)).ok().flatten())
        });
    }

    /// The advised turn in words.
    pub(super) fn explanation(&self) -> Option<&Explanation> {
        self.advised.as_ref()?.1.as_ref()
    }

    /// What to call `turn`, which is the advised one unless the game refuses it.
    pub(super) fn deed(&self, turn: &[String]) -> String {
        self.explanation()
            .map_or_else(|| format!("play the move {}", turn.join("; ")), |it| it.deed.clone())
    }

    /// The advised turn on the board, while its position is shown.
    pub(super) fn advice_overlay(&self, runner: &Runner) -> Option<&Scene<()>> {
        let (advised, explanation) = self.advised.as_ref()?;
        explanation.as_ref().filter(|_| advised.ply == runner.shown_ply()).map(|it| &it.overlay)
    }

    /// Whether what the game's own view draws would fit the board that is shown.
    pub(super) fn takes_overlays(&self) -> bool {
        !self.is_text_board
    }

    /// Returns whether that is news.
    pub(super) fn set_hovered(&mut self, hovered: Option<Hovered>) -> bool {
        let current = hovered.clone().map(|hovered| (hovered, self.view.revision()));
        let is_new = std::mem::replace(&mut self.hovered, current.clone()) != current;
        if is_new {
            self.hover = match hovered {
                Some(Hovered::Entity(entity)) => self.view.hover(entity),
                Some(Hovered::Turn(plies)) => Hover::new().light(self.view.places(plies)),
                None => Hover::new(),
            };
        }
        is_new
    }

    pub(super) fn hovered(&self) -> Option<EntityId> {
        if let Some((Hovered::Entity(entity), _)) = self.hovered { Some(entity) } else { None }
    }

    /// The places to mark: those of the hovered entry of the log, or else the latest.
    pub(super) fn marks(&self) -> &[EntityId] {
        if matches!(self.hovered, Some((Hovered::Turn(_), _))) {
            &self.hover.lit
        } else {
            &self.marked
        }
    }

    /// A panic that has left the view able to draw.
    pub(super) fn take_passing_crash(&mut self) -> Option<Crash> {
        self.crash.take().or_else(|| self.view.can_draw().then(|| self.view.take_crash()).flatten())
    }

    /// Puts the text board in place of a view that can no longer draw, and says why.
    pub(super) fn replace_broken_view(&mut self, game: &dyn AnyGame) -> Option<Crash> {
        let crash = (!self.view.can_draw()).then(|| self.view.take_crash()).flatten()?;
        *self = Self { is_text_board: true, ..Self::of(game.presentation().text_view()) };
        Some(crash)
    }
}
