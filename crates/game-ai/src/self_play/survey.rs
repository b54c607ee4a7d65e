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
use crate::model::{Census, FeatureSet, Layout, SecretsLayout, term_keys};
use crate::search::{GraphSearch, LONG_RUN, starts_deal};
use crate::{Bot, Budget, Cancel, FeatureWriter};

/// The most inputs of a position, levels of one number, and terms of the moves.
struct Limits {
    inputs: usize,
    levels: u64,
    terms: usize,
}

/// Each input costs up to a kilobyte of weights.
const LIMITS: Limits = Limits { inputs: 8192, levels: 64, terms: usize::MAX };
/// With secrets a position has three sets of inputs, and the moves are ranked at every step of a rollout.
const SECRET_LIMITS: Limits = Limits { inputs: 3584, levels: 16, terms: 290 };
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
            match G::HAS_SECRETS {
                true => survey.count_with_secrets(game, &played),
                false => survey.count(game, &played, rng),
            }
            if nodes.is_some() {
                survey.score(&played);
            }
        }
    }
    survey.layout(G::HAS_SECRETS.then(|| *G::about().players.end()))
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
    /// With secrets: what the movers see, the moves as all see them, and each game's number of deals.
    views: Census,
    public_moves: HashMap<u64, u32>,
    deals: Vec<usize>,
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
                self.count_moves(derived, &position, moves, &mut writer);
            } else if starts_deal(&position, rng, &mut Vec::new()) {
                self.round_ends.count(&writer.tokens);
            }
        }
    }

    fn count_moves<G: Game>(
        &mut self,
        derived: &FeatureSet<G>,
        position: &G,
        moves: Vec<G::Move>,
        writer: &mut FeatureWriter,
    ) {
        for mv in moves {
            derived.write_move(position, mv, writer);
            let keys = term_keys(writer).into_iter().flatten();
            keys.for_each(|key| *self.terms.entry(key).or_default() += 1);
        }
    }

    fn count_with_secrets<G: Game>(&mut self, derived: &FeatureSet<G>, game: &Timeline<G>) {
        let players = game.setup().players();
        let mut writer = derived.writer();
        let (mut draws, mut deals) = (0, 0);
        for (ply, &mv) in game.moves().iter().enumerate() {
            let [before, after] = [ply, ply + 1].map(|ply| game.position_at(ply));
            let Some(mover) = before.actor().player() else {
                draws += 1;
                continue;
            };
            deals += usize::from(std::mem::take(&mut draws) >= LONG_RUN);
            for position in [before, after] {
                derived.write_position(position, mover, players, &mut writer);
                self.positions.count(&writer.tokens);
            }
            let view = before.seen_by(Some(mover));
            derived.write_position(&view, mover, players, &mut writer);
            self.views.count(&writer.tokens);
            self.count_moves(derived, &view, before.moves(), &mut writer);
            *self
                .public_moves
                .entry(derived.public_key(before, mv, after, players, &mut writer))
                .or_default() += 1;
        }
        self.deals.push(deals.max(1));
    }

    fn score<G: Game>(&mut self, game: &Timeline<G>) {
        let sides = game.sides();
        self.is_ever_alone |= sides.count() == 1;
        let survey = if sides.count() == 1 { &mut self.alone } else { &mut self.with_opponents };
        survey.watch((0..=game.ply()).map(|ply| game.position_at(ply)), sides);
        let grades = sides.grade(game.position()).zip(sides.grade(game.position_at(0)));
        self.gains.extend(grades.map(|(last, first)| (last - first).abs()));
    }

    /// `secret_seats` is the most players of a game with secrets.
    fn layout(self, secret_seats: Option<usize>) -> Result<Layout, TrainError> {
        let has_rounds =
            secret_seats.is_none() && self.with_opponents.has_rounds() && !self.is_ever_alone;
        let census = if has_rounds { self.round_ends } else { self.positions };
        let limits = if secret_seats.is_some() { SECRET_LIMITS } else { LIMITS };
        let vocabulary = |census: Census| {
            census
                .vocabulary(limits.inputs, limits.levels)
                .ok_or(TrainError::TooManyFeatures(limits.inputs))
        };
        let secrets = match secret_seats {
            None => None,
            Some(seats) => Some(SecretsLayout {
                view: vocabulary(self.views)?,
                codes: commonest(self.public_moves, SecretsLayout::MAX_CODES)
                    .into_iter()
                    .zip(1..)
                    .collect(),
                seats,
                round_spread: (self.deals.len() as f32 / self.deals.iter().sum::<usize>() as f32)
                    .sqrt(),
            }),
        };
        let grade_spread = self.alone.grade_spread().unwrap_or(1.0);
        let mean_gain = self.gains.iter().sum::<f32>() / self.gains.len().max(1) as f32;
        Ok(Layout {
            inputs: vocabulary(census)?,
            terms: commonest(self.terms, if has_rounds { 0 } else { limits.terms }).into(),
            spread: self.with_opponents.lead_spread(),
            // The whole gain is then a few units, which the outputs can reach.
            unit: grade_spread.max(mean_gain / 4.0),
            grade_spread,
            has_rounds,
            secrets,
        })
    }
}

/// Up to `most` of the keys, from the one with the highest count down.
fn commonest(counts: HashMap<u64, u32>, most: usize) -> Vec<u64> {
    let mut counts: Vec<_> = counts.into_iter().collect();
    counts.sort_by_key(|&(key, count)| (Reverse(count), key));
    counts.into_iter().take(most).map(|(key, _)| key).collect()
}
