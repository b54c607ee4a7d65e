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
    advised: Option<Advised>,
}

/// The turn that is drawn on the board.
struct Advised {
    turn: Vec<String>,
    /// The turn as people write it, or in the words of the log where the view gives no reason.
    title: String,
    advice: Advice<()>,
}

impl Shown {
    pub(super) fn of(view: Box<dyn AnyView>) -> Self {
        Self {
            view,
            log: Vec::new(),
            hover: Hover::new(),
            drawn_for: None,
            hovered: None,
            advised: None,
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
        self.advised = None;
        self.view.show(game, viewpoint);
    }

    /// Has the view draw and explain `turn`, if there is one.
    pub(super) fn advise(&mut self, runner: &Runner, turn: Option<Vec<String>>) {
        if self.advised.as_ref().map(|advised| &advised.turn) == turn.as_ref() {
            return;
        }
        let (game, ply) = (runner.game(), runner.shown_ply());
        self.advised = turn.and_then(|turn| {
            let advice = self.view.advice(&turn)?;
            let words =
                advice.reason.is_empty().then(|| game.turn_words(ply, &turn, &runner.names()));
            let title = words.flatten().unwrap_or_else(|| game.turn_text(ply, &turn));
            Some(Advised { turn, title, advice })
        });
    }

    pub(super) fn advice_overlay(&self) -> Option<&Scene<()>> {
        self.advised.as_ref().map(|advised| &advised.advice.overlay)
    }

    /// What to call `turn`, which is the advised one unless the view refuses it.
    pub(super) fn title_of(&self, turn: &[String]) -> String {
        let advised = self.advised.as_ref().filter(|advised| advised.turn == turn);
        advised.map_or_else(|| turn.join("; "), |advised| advised.title.clone())
    }

    /// What the advised turn achieves, as a sentence.
    pub(super) fn reason(&self) -> Option<String> {
        let reason = &self.advised.as_ref()?.advice.reason;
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
