//! Watching a game being played, to decide the layout of its network.

use std::cmp::Reverse;
use std::sync::Arc;
use std::time::Duration;

use foldhash::HashMap;
use parlour_game_core::{Actor, Game, PlayerId, Rng, Timeline};
use web_time::Instant;

use super::TrainError;
use super::duel::max_moves;
use super::method::Method;
use crate::evaluators::{Playouts, ScoreSurvey};
use crate::model::{Census, FeatureSet, Layout, term_keys};
use crate::search::{GraphSearch, starts_deal};
use crate::{Bot, Budget, Cancel};

/// The most inputs that a network may get. Each costs up to a kilobyte of weights.
const MAX_INPUTS: usize = 8192;

/// The survey plays random games for variety, and searched ones for the numbers of real play.
const RANDOM_GAMES: usize = 400;
const SEARCHED_GAMES: usize = 48;
const SEARCH_NODES: u64 = 100;

/// A slow game gets fewer games of each kind: those that begin within this time.
const MAX_TIME: Duration = Duration::from_secs(10);

/// Watches games of the untrained player and random ones.
pub(super) fn layout<G: Game>(
    game: &Arc<FeatureSet<G>>,
    rng: &mut Rng,
) -> Result<Layout, TrainError> {
    let mut survey = Survey::default();
    for (games, nodes) in [(SEARCHED_GAMES, Some(SEARCH_NODES)), (RANDOM_GAMES, None)] {
        let started = Instant::now();
        for _ in (0..games).take_while(|_| started.elapsed() < MAX_TIME) {
            let played = play(Timeline::new(game.random_setup(rng), rng.next_u64()), nodes, rng)?;
            survey.count(game, &played, rng);
            if nodes.is_some() {
                survey.score(&played);
            }
        }
    }
    survey.layout()
}

fn play<G: Game>(
    mut game: Timeline<G>,
    nodes: Option<u64>,
    rng: &mut Rng,
) -> Result<Timeline<G>, TrainError> {
    let search = Box::new(GraphSearch::new(Playouts::new(None)));
    let mut bot = Bot::new(search, Budget::nodes(nodes.unwrap_or(1)), Rng::new(rng.next_u64()));
    let max_moves = max_moves(game.position(), rng);
    while game.actor() != Actor::Nobody && game.ply() < max_moves {
        let mv = match nodes.and(game.actor().player()) {
            Some(_) => bot.choose(&game, &Cancel::default())?.mv,
            None => game.position().random_move(rng, &mut Vec::new()),
        };
        game.play(mv)?;
    }
    Ok(game)
}

#[derive(Default)]
struct Survey {
    /// Of every position that a network could be asked about, and of the ends of rounds alone.
    positions: Census,
    round_ends: Census,
    terms: HashMap<u64, u32>,
    with_opponents: ScoreSurvey,
    alone: ScoreSurvey,
    /// By how much each graded game's score rose.
    gains: Vec<f32>,
    /// Whether any game had no opponent.
    is_ever_alone: bool,
}

impl Survey {
    fn count<G: Game>(&mut self, derived: &FeatureSet<G>, game: &Timeline<G>, rng: &mut Rng) {
        let players = game.setup().players();
        let mut writer = derived.writer();
        let mut has_moved = false;
        for position in (0..game.ply()).map(|ply| game.position_at(ply)) {
            let mover = position.actor().player();
            let moves = position.moves();
            if mover.is_none() && !(has_moved && moves.len() > 1) {
                continue;
            }
            has_moved = mover.is_some();
            let (position, moves) = derived.transformed(position, moves, rng);
            let viewer = mover.unwrap_or_else(|| PlayerId::new(rng.below(players)));
            derived.write_position(&position, viewer, players, &mut writer);
            self.positions.count(&writer.tokens);
            if mover.is_some() {
                for mv in moves {
                    derived.write_move(&position, mv, &mut writer);
                    let keys = term_keys(&writer.tokens).into_iter().flatten();
                    keys.for_each(|key| *self.terms.entry(key).or_default() += 1);
                }
            } else if starts_deal(&position, rng, &mut Vec::new()) {
                self.round_ends.count(&writer.tokens);
            }
        }
    }

    fn score<G: Game>(&mut self, game: &Timeline<G>) {
        let sides = game.sides();
        self.is_ever_alone |= sides.count() == 1;
        let survey = if sides.count() == 1 { &mut self.alone } else { &mut self.with_opponents };
        survey.watch((0..=game.ply()).map(|ply| game.position_at(ply)), sides);
        let grades = sides.grade(game.position()).zip(sides.grade(game.position_at(0)));
        self.gains.extend(grades.map(|(last, first)| (last - first).abs()));
    }

    fn layout(self) -> Result<Layout, TrainError> {
        let has_rounds = self.with_opponents.has_rounds() && !self.is_ever_alone;
        let census = if has_rounds { self.round_ends } else { self.positions };
        let mut terms: Vec<_> = self.terms.into_iter().filter(|_| !has_rounds).collect();
        terms.sort_by_key(|&(key, count)| (Reverse(count), key));
        let grade_spread = self.alone.grade_spread().unwrap_or(1.0);
        let mean_gain = self.gains.iter().sum::<f32>() / self.gains.len().max(1) as f32;
        Ok(Layout {
            inputs: census.vocabulary(MAX_INPUTS).ok_or(TrainError::TooManyFeatures(MAX_INPUTS))?,
            terms: terms.into_iter().map(|(key, _)| key).collect::<Vec<_>>().into(),
            spread: self.with_opponents.lead_spread(),
            // The whole gain is then a few units, which the outputs can reach.
            unit: grade_spread.max(mean_gain / 4.0),
            grade_spread,
            has_rounds,
        })
    }
}
