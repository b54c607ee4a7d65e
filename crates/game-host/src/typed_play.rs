//! The one implementation of [`Play`].

use std::any::Any;
use std::marker::PhantomData;
use std::sync::Arc;

use parlour_game_ai::Ais;
use parlour_game_ai::internal::{
    AiSpec, Match, MatchError, MatchFolder, MatchReport, SpecError, threads,
};
use parlour_game_core::saved::{Details, SavedGame};
use parlour_game_core::{
    Actor, Game, ListError, ListFile, MoveError, Names, Outcome, Perft, PlayerId, Refusal, Rng,
    Setup, Timeline,
};
use parlour_game_view::View;

use crate::Entry;
use crate::computer::TypedComputer;
use crate::internal::{Computer, Eyes, LogLine, Picture, Play, PositionReport, Rate, Table};
use crate::play::sealed::Sealed;
use crate::typed_table::TypedTable;

pub(crate) struct TypedPlay<V: View> {
    entry: Entry,
    ais: Arc<Ais<V::Game>>,
    timeline: Timeline<V::Game>,
    view: PhantomData<fn() -> V>,
}

impl<V: View> TypedPlay<V> {
    pub(crate) fn new(entry: Entry, ais: Arc<Ais<V::Game>>, timeline: Timeline<V::Game>) -> Self {
        Self { entry, ais, timeline, view: PhantomData }
    }

    pub(crate) fn timeline_of(play: &dyn Play) -> &Timeline<V::Game> {
        let typed = (play as &dyn Any).downcast_ref::<Self>();
        &typed.expect("a table or computer is used with the game that made it").timeline
    }
}

impl<V: View> Sealed for TypedPlay<V> {}

impl<V: View> Play for TypedPlay<V> {
    fn entry(&self) -> &Entry {
        &self.entry
    }

    fn setup(&self) -> &Setup {
        self.timeline.setup()
    }

    fn seed(&self) -> u64 {
        self.timeline.seed()
    }

    fn reseed(&mut self, seed: u64) {
        self.timeline.reseed(seed);
    }

    fn has_secrets(&self) -> bool {
        V::Game::HAS_SECRETS
    }

    fn duplicate(&self) -> Box<dyn Play> {
        Box::new(Self::new(self.entry.clone(), self.ais.clone(), self.timeline.clone()))
    }

    fn ply(&self) -> usize {
        self.timeline.ply()
    }

    fn recorded(&self) -> usize {
        self.timeline.recorded()
    }

    fn actor_at(&self, ply: usize) -> Actor {
        self.timeline.actor_at(ply)
    }

    fn outcome_at(&self, ply: usize) -> Option<Outcome> {
        self.timeline.outcome_at(ply)
    }

    fn is_decision_at(&self, ply: usize) -> bool {
        let position = self.timeline.position_at(ply);
        self.actor_at(ply).player().is_some()
            && position.formality().is_none()
            && !position.is_mid_turn()
    }

    fn choices(&self) -> Vec<usize> {
        let is_choice = |&ply: &usize| {
            self.actor_at(ply).player().is_some()
                && self.timeline.position_at(ply).moves().len() > 1
        };
        (0..self.ply()).filter(is_choice).collect()
    }

    fn resigned(&self) -> Option<PlayerId> {
        self.timeline.resigned()
    }

    fn is_repetition(&self) -> bool {
        self.timeline.is_repetition_at(self.ply())
    }

    fn play(&mut self, text: &str) -> Result<(), Refusal> {
        self.timeline.play_text(text).map(drop)
    }

    fn play_list(&mut self, list: &str) -> Result<(), MoveError> {
        self.timeline.play_list(list)
    }

    fn play_file(&mut self, list: &ListFile<'_>) -> Result<Vec<String>, ListError> {
        list.play(&mut self.timeline)
    }

    fn draw_chance(&mut self) -> bool {
        self.timeline.draw_chance().is_some()
    }

    fn formality(&self) -> Option<String> {
        let position = self.timeline.position();
        self.actor().player().and(position.formality()).map(|mv| position.notation(mv))
    }

    fn resign(&mut self, player: PlayerId) -> Result<(), Refusal> {
        self.timeline.resign(player)
    }

    fn undo(&mut self) -> bool {
        self.timeline.undo()
    }

    fn go_to(&mut self, ply: usize) -> bool {
        self.timeline.go_to(ply)
    }

    fn cut_at(&mut self, ply: usize) {
        self.timeline.cut_at(ply);
    }

    fn saved(&self, details: &Details) -> SavedGame {
        SavedGame::of(&self.timeline, details)
    }

    fn report(&self, ply: usize, eyes: Eyes) -> PositionReport {
        PositionReport::of(&self.timeline, ply, eyes)
    }

    fn text(&self, ply: usize, eyes: Eyes, names: &Names) -> String {
        eyes.see(&self.timeline, ply).to_text(names)
    }

    fn picture(&self, viewer: Option<PlayerId>, names: &Names) -> Picture {
        Picture::of::<V>(&self.timeline.seen_by(viewer), names, &[])
    }

    fn log(&self, ply: usize, viewer: Option<PlayerId>, names: &Names) -> Vec<LogLine> {
        let seen = self.timeline.seen_by(viewer);
        (ply..self.ply()).map(|ply| LogLine::of(&seen, ply, names)).collect()
    }

    fn table(&self) -> Box<dyn Table> {
        Box::new(TypedTable::<V>::new(self))
    }

    fn computer(&self, spec: &AiSpec, seat: PlayerId) -> Result<Box<dyn Computer>, SpecError> {
        let bot = self.ais.bot(spec, Rng::for_agent(self.seed(), seat))?;
        Ok(Box::new(TypedComputer::<V>(bot)))
    }

    fn play_match(
        &self,
        plan: &Match,
        progress: &(dyn Fn(usize) + Sync),
    ) -> Result<MatchReport, SpecError> {
        plan.play(&self.ais, &self.timeline, progress)
    }

    fn play_match_in(
        &self,
        folder: &MatchFolder,
        plan: &Match,
        progress: &(dyn Fn(usize) + Sync),
    ) -> Result<MatchReport, MatchError> {
        plan.play_in(folder, &self.ais, &self.timeline, progress)
    }

    fn perft(&self, depth: usize, threads: usize, table_bytes: usize) -> Vec<(String, u64)> {
        let position = self.timeline.position();
        let moves = if depth == 0 { Vec::new() } else { position.moves() };
        let threads = threads.min(moves.len()).max(1);
        let count = |perft: &mut Perft<V::Game>, &mv: &_| {
            let mut next = position.clone();
            next.apply(mv);
            (position.notation(mv), perft.count(&next, depth - 1))
        };
        threads::map(&moves, threads, || Perft::new(table_bytes / threads), count)
    }

    fn bench(&self) -> Vec<Rate> {
        crate::bench::run(&self.ais, &self.timeline)
    }
}
