//! What the game has drawn and written for the position shown, kept until that changes.

use std::ops::Range;

use parlour_game_erased::{AnyGame, AnyView, Crash, EntityId, Explanation, Line, Viewpoint};
use parlour_game_runner::{Judgement, Runner};
use parlour_game_view::{Hover, Panel, Scene};

use super::log::Log;
use super::study::Study;

/// As many explanations as a table has turns are kept, since some take a while.
const EXPLANATIONS_KEPT: usize = 6;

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
    /// The line that is on the board in their place, and how far it has come.
    walked_for: Option<(u64, usize)>,
    /// The panel as it was before the latest move, while a big moment has yet to tell its result.
    held_panel: Option<Panel<EntityId>>,
    pub(super) study: Study,
    pub(super) aim: Option<Aim>,
    /// What is hovered, and at which revision of the view.
    hovered: Option<(Hovered, u64)>,
    /// The turn that is explained, and the one that is drawn.
    advised: Option<[AdvisedTurn; 2]>,
    explanations: Vec<(AdvisedTurn, Option<Explanation>)>,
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
#[derive(Clone, PartialEq)]
pub(super) struct AdvisedTurn {
    /// The number of moves before it.
    ply: usize,
    /// The turn and its sequel, and the same for its alternative.
    lines: [[Vec<String>; 2]; 2],
}

impl AdvisedTurn {
    pub(super) fn at(ply: usize, line: Line<'_>, alternative: Line<'_>) -> Self {
        Self { ply, lines: [line, alternative].map(|it| [it.turn.into(), it.sequel.into()]) }
    }

    /// The candidate at `index`.
    pub(super) fn of(judgement: &Judgement, index: usize) -> Self {
        let line = |index: usize| judgement.candidates[index].line();
        Self::at(
            judgement.ply,
            line(index),
            judgement.alternative_to(index).map(line).unwrap_or_default(),
        )
    }
}

/// The moves of a tap that waits to be confirmed, for as long as the view stays at this revision.
pub(super) struct Aim {
    pub(super) entity: EntityId,
    pub(super) moves: Vec<String>,
    pub(super) revision: u64,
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
            walked_for: None,
            held_panel: None,
            study: Study::default(),
            aim: None,
            advised: None,
            explanations: Vec::new(),
            crash: None,
        }
    }

    /// Redraws if the runner or the study shows something new. While the latest move `is_in_suspense`, only the board shows it.
    pub(super) fn follow(&mut self, runner: &Runner, is_in_suspense: bool) {
        let viewpoint = runner.viewpoint();
        if let Some(walk) = &self.study.walk {
            let plies = walk.entry().plies.clone();
            if self.walked_for.replace((walk.number, plies.end)) != self.walked_for {
                self.view.show(
                    &*walk.game,
                    Viewpoint { ply: plies.end, takes_moves: false, ..viewpoint },
                );
                self.marked = self.view.places(plies);
            }
            return;
        }
        let current = Some((runner.revision(), viewpoint.clone()));
        self.held_panel.take_if(|_| !is_in_suspense);
        if self.walked_for.take().is_none() && self.drawn_for == current {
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
        self.explanations.clear();
        if is_in_suspense {
            self.view.show(
                game,
                Viewpoint {
                    ply: viewpoint.ply.saturating_sub(1),
                    takes_moves: false,
                    ..viewpoint.clone()
                },
            );
            self.held_panel = Some(self.view.panel().clone());
        }
        self.view.show(game, viewpoint);
        let news = self.log.news(runner).iter();
        self.marked = news.flat_map(|entry| self.view.places(entry.plies.clone())).collect();
    }

    pub(super) fn panel(&self) -> &Panel<EntityId> {
        self.held_panel.as_ref().unwrap_or(self.view.panel())
    }

    /// Whether a big moment has yet to tell what the latest move has brought.
    pub(super) fn is_in_suspense(&self) -> bool {
        self.held_panel.is_some()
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

    /// Has the game explain the first of `advised` and draw the second, if there are such turns.
    pub(super) fn advise(&mut self, runner: &Runner, advised: Option<[AdvisedTurn; 2]>) {
        for turn in advised.iter().flatten() {
            let known = self.explanations.iter().position(|(it, _)| it == turn);
            let known = known.map(|index| self.explanations.remove(index));
            let explained = known.unwrap_or_else(|| {
                let viewpoint =
                    Viewpoint { ply: turn.ply, takes_moves: true, ..runner.viewpoint() };
                let [line, other] =
                    turn.lines.each_ref().map(|[turn, sequel]| Line { turn, sequel });
                let explained = runner.game().presentation().explain(viewpoint, line, other);
                (turn.clone(), explained.map_err(|crash| self.crash = Some(crash)).ok().flatten())
            });
            self.explanations.insert(0, explained);
        }
        self.explanations.truncate(EXPLANATIONS_KEPT);
        self.advised = advised;
    }

    fn explanation_of(&self, turn: &AdvisedTurn) -> Option<&Explanation> {
        self.explanations.iter().find(|(it, _)| it == turn)?.1.as_ref()
    }

    /// The advised turn in words.
    pub(super) fn explanation(&self) -> Option<&Explanation> {
        self.explanation_of(&self.advised.as_ref()?[0])
    }

    /// What to call the advised turn.
    pub(super) fn deed(&self) -> String {
        let written = || {
            self.advised
                .iter()
                .map(|[it, _]| format!("play {}", it.lines[0][0].join("; ")))
                .collect()
        };
        self.explanation().map_or_else(written, |it| it.deed.clone())
    }

    /// The advised turn on the board, while its position is shown.
    pub(super) fn advice_overlay(&self, runner: &Runner) -> Option<&Scene<()>> {
        let [_, drawn] = self.advised.as_ref().filter(|_| self.study.walk.is_none())?;
        self.explanation_of(drawn).filter(|_| drawn.ply == runner.shown_ply()).map(|it| &it.overlay)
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

    pub(super) fn aimed_at(&self) -> Option<EntityId> {
        self.aim.as_ref().filter(|aim| aim.revision == self.view.revision()).map(|aim| aim.entity)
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
