//! What the game has drawn and written for the position shown, kept until that changes.

use parlour_game_erased::{AnyGame, AnyView, Crash, EntityId, LogLine, Viewpoint};
use parlour_game_runner::Runner;
use parlour_game_view::{Advice, Hover, Scene};

pub(super) struct Shown {
    pub(super) view: Box<dyn AnyView>,
    /// The whole game as the viewer knows it.
    pub(super) log: Vec<LogLine>,
    /// The view's answer for what is hovered.
    pub(super) hover: Hover<EntityId>,
    /// The runner's revision and viewpoint that `view` and `log` are for.
    drawn_for: Option<(u64, Viewpoint)>,
    /// What is hovered, and at which revision of the view.
    hovered: Option<(EntityId, u64)>,
    /// The turn that is drawn on the board, and the view's account of it.
    advice: Option<(Vec<String>, Advice<()>)>,
}

impl Shown {
    pub(super) fn of(view: Box<dyn AnyView>) -> Self {
        Self {
            view,
            log: Vec::new(),
            hover: Hover::new(),
            drawn_for: None,
            hovered: None,
            advice: None,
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
            self.log = game.log(0, viewpoint.viewer, &viewpoint.names);
        }
        self.drawn_for = current;
        self.advice = None;
        self.view.show(game, viewpoint);
    }

    /// Has the view draw and explain `turn`, if there is one.
    pub(super) fn advise(&mut self, turn: Option<Vec<String>>) {
        if self.advice.as_ref().map(|(advised, _)| advised) != turn.as_ref() {
            self.advice =
                turn.and_then(|turn| self.view.advice(&turn).map(|advice| (turn, advice)));
        }
    }

    pub(super) fn advice_overlay(&self) -> Option<&Scene<()>> {
        self.advice.as_ref().map(|(_, advice)| &advice.overlay)
    }

    /// What the advised turn achieves, as a sentence.
    pub(super) fn reason(&self) -> Option<String> {
        let reason = &self.advice.as_ref()?.1.reason;
        (!reason.is_empty()).then(|| format!("It {reason}."))
    }

    /// Returns whether that is news.
    pub(super) fn set_hovered(&mut self, entity: Option<EntityId>) -> bool {
        let hovered = entity.map(|entity| (entity, self.view.revision()));
        let is_new = std::mem::replace(&mut self.hovered, hovered) != hovered;
        if is_new {
            self.hover = entity.map(|entity| self.view.hover(entity)).unwrap_or_default();
        }
        is_new
    }

    pub(super) fn hovered(&self) -> Option<EntityId> {
        self.hovered.map(|(entity, _)| entity)
    }

    /// Puts the text board in place of a view that can no longer draw, and says why.
    pub(super) fn replace_broken_view(&mut self, game: &dyn AnyGame) -> Option<Crash> {
        let crash = (!self.view.can_draw()).then(|| self.view.take_crash()).flatten()?;
        *self = Self::of(game.text_view());
        Some(crash)
    }
}
