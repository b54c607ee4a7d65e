//! Showing a game: as text, as JSON, as a picture, or in its view.

use parlour_game_core::text::list;
use parlour_game_core::{Game, Names, PlayerId};
use parlour_game_view::{Context, Cue, Figures, Measure, Panel, TextView, View};

use super::{History, TypedGame};
use crate::explanation::deed;
use crate::turn::{positions_along, read_turn};
use crate::typed_view::{Knowledge, TypedView};
use crate::{
    AnyView, Crash, Explanation, Line, LogEntry, LogLine, Perspective, Picture, PositionReport,
    Viewpoint, Worth,
};

/// The ways in which a game is shown.
pub trait Presentation {
    /// The position after `ply` moves, for scripts.
    fn report(&self, ply: usize, perspective: Perspective) -> PositionReport;
    /// The position after `ply` moves, for a terminal.
    fn text(&self, ply: usize, perspective: Perspective, names: &Names) -> String;
    /// The board as `viewer` sees it now.
    fn picture(&self, viewer: Option<PlayerId>, names: &Names) -> Result<Picture, Crash>;
    /// The moves from `ply` on, as `viewer` knows them now.
    fn log(&self, ply: usize, viewer: Option<PlayerId>, names: &Names) -> Vec<LogLine>;
    /// The whole game turn by turn, as `viewer` knows it now.
    fn log_entries(&self, viewer: Option<PlayerId>, names: &Names) -> Vec<LogEntry>;
    /// A `turn` that could be played after `ply` moves, as people write it.
    fn turn_text(&self, ply: usize, turn: &[String]) -> String;
    /// The same as a score sheet has it, if the game keeps one.
    fn turn_record(&self, ply: usize, turn: &[String], names: &Names) -> Option<String>;
    /// A short name for that turn, to tell it from others in a table.
    fn turn_label(&self, ply: usize, turn: &[String], names: &Names) -> String;
    /// Explains the turn of a `line` to its player, beside an `alternative`, which may be empty. It is `None` if the turn
    /// is not legal at `viewpoint`.
    fn explain(
        &self,
        viewpoint: Viewpoint,
        line: Line<'_>,
        alternative: Line<'_>,
    ) -> Result<Option<Explanation>, Crash>;
    /// What the view counts for `player` at the end of the moves from `ply` on. It sees every secret.
    fn measures(&self, ply: usize, player: PlayerId) -> Vec<Measure>;
    /// The big moment that the move before `viewpoint` brings, if any.
    fn cues(&self, viewpoint: Viewpoint) -> Result<Vec<Cue<()>>, Crash>;
    /// How each score was made.
    fn score_sheet(&self, viewpoint: Viewpoint) -> Result<Panel<()>, Crash>;
    /// The result in a few words, if the game was over after `ply` moves: "Ann and Bob win".
    fn headline(&self, ply: usize, names: &Names) -> Option<String>;
    /// Why the game ended, where the board does not show it: "Ann resigned".
    fn unusual_ending(&self, names: &Names) -> Option<String>;
    /// The game's own view.
    fn view(&self) -> Box<dyn AnyView>;
    /// A [`TextView`], to go on with when the game's own view has crashed.
    fn text_view(&self) -> Box<dyn AnyView>;
    /// What the computer makes of a position, where a hint gives this `turn` and `sequel`. It may search,
    /// so a frame never asks for it.
    fn figures(
        &self,
        viewpoint: Viewpoint,
        turn: &[String],
        sequel: &[String],
    ) -> Result<Figures<()>, Crash>;
}

impl<V: View> TypedGame<V> {
    fn ask_view<T>(
        &self,
        part: &'static str,
        viewpoint: Viewpoint,
        question: impl FnOnce(&Context<'_, V::Game>) -> T,
    ) -> Result<T, Crash> {
        let known = Knowledge::of(&self.timeline, viewpoint);
        Crash::catch(self.entry.about().name, part, || question(&known.context()))
    }
}

impl<V: View> Presentation for TypedGame<V> {
    fn report(&self, ply: usize, perspective: Perspective) -> PositionReport {
        PositionReport::of(&self.timeline, ply, perspective)
    }

    fn text(&self, ply: usize, perspective: Perspective, names: &Names) -> String {
        perspective.see(&self.timeline, ply).to_text(names)
    }

    fn picture(&self, viewer: Option<PlayerId>, names: &Names) -> Result<Picture, Crash> {
        let seen = self.timeline.seen_by(viewer);
        Crash::catch(self.entry.about().name, "view", || Picture::of_table::<V>(&seen, names))
    }

    fn log(&self, ply: usize, viewer: Option<PlayerId>, names: &Names) -> Vec<LogLine> {
        let seen = self.timeline.seen_by(viewer);
        let line = |ply| LogLine { actor: self.mover_at(ply), ..LogLine::of(&seen, ply, names) };
        (ply..self.ply()).map(line).collect()
    }

    fn log_entries(&self, viewer: Option<PlayerId>, names: &Names) -> Vec<LogEntry> {
        crate::log::entries(self, &self.timeline.seen_by(viewer), names)
    }

    fn turn_text(&self, ply: usize, turn: &[String]) -> String {
        let position = self.timeline.position_at(ply);
        let moves = read_turn(position, turn);
        moves.and_then(|moves| position.turn_notation(&moves)).unwrap_or_else(|| turn.join("; "))
    }

    fn turn_record(&self, ply: usize, turn: &[String], names: &Names) -> Option<String> {
        let position = self.timeline.position_at(ply);
        let moves = read_turn(position, turn).filter(|_| !V::Game::HAS_SECRETS)?;
        position.record_turn(&moves, positions_along(position.clone(), &moves).last()?, names)
    }

    fn turn_label(&self, ply: usize, turn: &[String], names: &Names) -> String {
        let seen = self.timeline.seen_at(ply, self.actor_at(ply).player());
        let label = |moves: Vec<_>| {
            seen.position().turn_notation(&moves).or_else(|| deed(&seen, &moves, names))
        };
        read_turn(seen.position(), turn)
            .filter(|it| !it.is_empty())
            .and_then(label)
            .unwrap_or_else(|| turn.join("; "))
    }

    fn explain(
        &self,
        viewpoint: Viewpoint,
        line: Line<'_>,
        alternative: Line<'_>,
    ) -> Result<Option<Explanation>, Crash> {
        let written = self.turn_text(viewpoint.ply, line.turn);
        self.ask_view("advice", viewpoint, |cx| {
            Explanation::of::<V>(cx, line, alternative, &written)
        })
    }

    fn measures(&self, ply: usize, player: PlayerId) -> Vec<Measure> {
        let line: Vec<_> =
            (ply..=self.ply()).map(|it| self.timeline.position_at(it).clone()).collect();
        V::measures(&line, player)
    }

    fn cues(&self, viewpoint: Viewpoint) -> Result<Vec<Cue<()>>, Crash> {
        let cues = self.ask_view("cues", viewpoint, V::cues)?;
        Ok(cues.into_iter().map(|cue| cue.map(&mut drop)).collect())
    }

    fn score_sheet(&self, viewpoint: Viewpoint) -> Result<Panel<()>, Crash> {
        Ok(self.ask_view("score sheet", viewpoint, V::score_sheet)?.map(&mut drop))
    }

    fn headline(&self, ply: usize, names: &Names) -> Option<String> {
        let outcome = self.outcome_at(ply)?;
        let winners = outcome.winners();
        let words = match winners.len() > 1 && self.sides().iter().any(|side| side == winners) {
            true => format!("{} win", list(winners.iter().map(|player| &names[player]), "and")),
            false => outcome.headline(names),
        };
        Some(match self.grade_at(ply).map(Worth::Score) {
            Some(score) if winners.is_empty() => format!("Final score: {score}"),
            Some(score) => format!("{words}, with a score of {score}"),
            None => words,
        })
    }

    fn unusual_ending(&self, names: &Names) -> Option<String> {
        let is_repetition = self.timeline.is_repetition_at(self.ply());
        let repetition = is_repetition.then(|| "The position kept repeating".into());
        self.resigned().map(|player| format!("{} resigned", names[player])).or(repetition)
    }

    fn view(&self) -> Box<dyn AnyView> {
        Box::new(TypedView::<V>::new(&self.timeline))
    }

    fn text_view(&self) -> Box<dyn AnyView> {
        Box::new(TypedView::<TextView<V::Game>>::new(&self.timeline))
    }

    fn figures(
        &self,
        viewpoint: Viewpoint,
        turn: &[String],
        sequel: &[String],
    ) -> Result<Figures<()>, Crash> {
        let Figures { panel, overlay, .. } = self.ask_view("figures", viewpoint, |cx| {
            let moves = read_turn(cx.game, &[turn, sequel].concat()).unwrap_or_default();
            let mut cx = cx.clone();
            (cx.hint, cx.sequel) = moves.split_at(turn.len().min(moves.len()));
            V::figures(&cx)
        })?;
        Ok(Figures::new(panel.map(&mut drop), overlay.map(&mut drop)))
    }
}
