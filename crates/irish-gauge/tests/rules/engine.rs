//! The parts of `strong`: what its network sees, and its search where chance acts.

use std::collections::HashSet;

use parlour_game_ai::network::{Encoded, Encoding};
use parlour_game_ai::search::{Candidates, Evaluator, GraphSearch, MoveStats, SearchParams, Value};
use parlour_game_ai::{Budget, Turn};
use parlour_game_core::{Actor, Game, PerPlayer, Rng, Seen, Setup};
use parlour_irish_gauge::{IrishGauge, Move, shipped_evaluator};

use crate::after_opening;

fn after(moves: &str) -> IrishGauge {
    *after_opening(moves).position()
}

/// Every position of some random games, at each player count.
fn random_positions() -> Vec<IrishGauge> {
    let (mut rng, mut positions) = (Rng::new(1), Vec::new());
    for players in (3..=5).cycle().take(30) {
        let mut position = IrishGauge::start(&Setup::of::<IrishGauge>(players, &[]).unwrap());
        positions.push(position);
        while position.outcome().is_none() {
            position.apply(position.random_move(&mut rng, &mut Vec::new()));
            positions.push(position);
        }
    }
    positions
}

#[test]
fn the_weights_and_the_position_are_small() {
    assert!(include_bytes!("../../weights.bin").len() <= 4_000_000);
    assert!(size_of::<IrishGauge>() <= 448, "{}", size_of::<IrishGauge>());
}

#[test]
fn a_playout_allocates_nothing() {
    let (mut rng, mut position) = (Rng::new(1), after(""));
    let used = allocation_counter::measure(|| {
        parlour_game_ai::random_playout(&mut position, &mut rng, &mut Vec::new());
    });
    assert_eq!((used.count_total, position.actor()), (0, Actor::Nobody));
}

#[test]
fn only_bids_and_track_are_narrowed_under_any_symmetry() {
    let mut encoded = Encoded::default();
    for position in random_positions() {
        let legal = position.moves();
        for symmetry in
            (0..IrishGauge::SYMMETRIES).step_by(31).filter(|_| position.actor().player().is_some())
        {
            encoded.set(&position, symmetry);
            let listed = &encoded.moves;
            let is_bid = |mv: &&Move| matches!(mv, Move::Bid(_) | Move::Auction(..));
            assert!(listed.iter().all(|mv| legal.contains(mv)), "{position:?}");
            assert!(
                legal
                    .iter()
                    .all(|mv| listed.contains(mv) || is_bid(&mv) || matches!(mv, Move::Track(..))),
                "{position:?}"
            );
            assert_eq!(HashSet::<&Move>::from_iter(listed).len(), listed.len());
            assert!(listed.iter().filter(|mv| matches!(mv, Move::Bid(_))).count() <= 11);
            assert_eq!(listed.iter().any(|mv| is_bid(&mv)), legal.iter().any(|mv| is_bid(&mv)));
            assert!(
                encoded
                    .terms
                    .as_flattened()
                    .iter()
                    .all(|&term| usize::from(term) < IrishGauge::OUTPUTS)
            );
        }
    }
}

#[test]
fn the_order_of_track_makes_no_other_position() {
    assert_eq!(after("track GSW G11; track GSW H10"), after("track GSW H10; track GSW G11"));
}

#[test]
fn a_win_is_worth_more_than_any_score_and_a_higher_score_more_than_a_lower() {
    for position in random_positions() {
        let Some(outcome) = position.outcome() else { continue };
        let (worths, scores) = (
            shipped_evaluator().unwrap().finish(&position, outcome).payoffs,
            position.scores().unwrap(),
        );
        assert!((worths.values().iter().sum::<f32>() - 1.0).abs() < 1e-4);
        for (player, score) in scores.iter() {
            let worth = worths[player];
            assert_eq!(worth > 0.15, outcome.winners().contains(player), "{scores:?}: {worths:?}");
            assert!(scores.iter().all(|(other, lower)| lower >= score || worths[other] < worth));
        }
    }
}

/// It values a position by the square of each score, so no average draw stands for all of them.
#[derive(Clone)]
struct Greedy {
    enumerates_chance: bool,
}

fn squares(game: &IrishGauge) -> PerPlayer<f32> {
    game.scores().unwrap().map(|&score| (score as f32 / 100.0).powi(2))
}

impl Evaluator<IrishGauge> for Greedy {
    fn evaluate(&mut self, game: &mut IrishGauge, _: &mut Rng) -> Value {
        Value::estimate(squares(game))
    }

    fn params(&self) -> SearchParams {
        let mut params = SearchParams::default();
        params.discount = 0.0;
        params.enumerates_chance = self.enumerates_chance;
        params
    }
}

fn mean_over_the_draws(
    game: &IrishGauge,
    value: fn(&IrishGauge) -> PerPlayer<f32>,
) -> PerPlayer<f32> {
    if game.actor() != Actor::Chance {
        return game.outcome().map_or_else(|| value(game), |outcome| outcome.payoffs());
    }
    let total: u32 = game.moves().iter().map(|&mv| game.chance_weight(mv)).sum();
    game.moves().into_iter().fold(PerPlayer::new(3, 0.0), |sums, mv| {
        let mut next = *game;
        next.apply(mv);
        let values = mean_over_the_draws(&next, value);
        let chance = game.chance_weight(mv) as f32 / total as f32;
        PerPlayer::from_fn(3, |player| sums[player] + chance * values[player])
    })
}

fn analyse(
    search: &mut GraphSearch<IrishGauge, Greedy>,
    seen: &Seen<IrishGauge>,
    moves: &[Move],
    nodes: u64,
) -> Vec<MoveStats<Move>> {
    search.analyse(&Turn::new(seen, moves, &Budget::nodes(nodes)), &mut Rng::new(0))
}

#[test]
fn dividends_are_worth_their_exact_expectation_from_the_first_simulation() {
    let mut proofs = 0;
    for game in random_positions().into_iter().filter(|game| game.seats() == 3) {
        if game.check(Move::Dividends).is_ok() {
            let search = &mut GraphSearch::new(Greedy { enumerates_chance: true });
            let found = analyse(search, &Seen::of(&game, 3), &[Move::Dividends], 1)[0].value;
            let mut called = game;
            called.apply(Move::Dividends);
            for (player, exact) in mean_over_the_draws(&called, squares).iter() {
                assert!(
                    (found.payoffs[player] - exact).abs() < 1e-4,
                    "{found:?}, {exact}: {game:?}"
                );
            }
            proofs += usize::from(found.proven_within.is_some());
        }
    }
    assert!(proofs > 0);
}

#[test]
fn the_search_goes_on_below_a_draw_that_it_has_enumerated_or_sampled() {
    for enumerates_chance in [true, false] {
        let search = &mut GraphSearch::new(Greedy { enumerates_chance });
        let mut game = after_opening("");
        analyse(search, &game.seen_by(None), &[Move::Dividends], 5000);
        game.play_list("dividends; draw white; draw pink; draw black").unwrap();
        let found = analyse(search, &game.seen_by(None), &game.position().moves(), 1);
        assert!(found.len() > 10, "only {} moves were remembered", found.len());
    }
}

#[test]
fn an_average_draw_pays_the_expected_dividends_to_the_pound() {
    let scores = |game: &IrishGauge| game.scores().unwrap().map(|&score| score as f32);
    let mut draws = 0;
    for mut game in random_positions().into_iter().filter(|game| game.seats() == 3) {
        let Ok(()) = game.check(Move::Dividends) else { continue };
        let next = game.actor().player().unwrap().next(3);
        game.apply(Move::Dividends);
        let Some(mean) = game.mean_outcome() else { continue };
        assert_eq!(mean.actor(), Actor::Player(next));
        for (player, exact) in mean_over_the_draws(&game, scores).iter() {
            assert!((scores(&mean)[player] - exact).abs() < 0.501, "{exact}: {mean:?}");
        }
        draws += 1;
    }
    assert!(draws > 20, "{draws}");
}

/// Like `Greedy`, but at a first look any draw is a win for the second player.
#[derive(Clone)]
struct Hasty;

impl Evaluator<IrishGauge> for Hasty {
    fn evaluate(&mut self, game: &mut IrishGauge, _: &mut Rng) -> Value {
        Value::estimate(squares(game))
    }

    fn evaluate_afterstate(&mut self, game: &IrishGauge) -> Option<Value> {
        let win = PerPlayer::from_fn(3, |player| f32::from(player.index() == 1));
        game.mean_outcome().map(|_| Value::estimate(win))
    }

    fn expand(
        &mut self,
        _: &IrishGauge,
        candidates: &mut Candidates<Move>,
        _: &mut Rng,
    ) -> Option<Value> {
        candidates.push(Move::Dividends, 0.0);
        None
    }

    fn params(&self) -> SearchParams {
        Greedy { enumerates_chance: true }.params()
    }
}

#[test]
fn a_deep_draw_gets_a_quick_look_first_and_is_then_enumerated() {
    let game = after_opening("track GSW G11");
    let seen = game.seen_by(None);
    let mut search = GraphSearch::new(Hasty);
    let worths = [1, 1, 1].map(|nodes| {
        let budget = Budget::nodes(nodes);
        let found = search.analyse(&Turn::new(&seen, &[Move::Done], &budget), &mut Rng::new(0));
        found[0].value.payoffs.values()[1]
    });
    assert!(worths[1] > 0.4 && worths[0] < 0.1 && worths[2] < 0.1, "{worths:?}");
}
