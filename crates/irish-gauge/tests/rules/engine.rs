//! The parts of `strong`: what its network sees, and its search where chance acts.

use std::collections::BTreeSet;

use parlour_game_ai::Budget;
use parlour_game_ai::graph::{Candidates, Evaluator, GraphSearch, MoveCodes, Tuning};
use parlour_game_ai::network::{Encoded, Encoding};
use parlour_game_core::{Actor, Game, Outcome, PlayerId, Rng, Setup};
use parlour_irish_gauge::{IrishGauge, Learned, Move};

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
        assert!(legal.iter().all(|&mv| position.decode(position.code(mv)) == mv));
        for symmetry in
            (0..IrishGauge::SYMMETRIES).step_by(31).filter(|_| position.actor().player().is_some())
        {
            encoded.set(&position, symmetry);
            let listed: Vec<Move> =
                encoded.moves.iter().map(|&code| position.decode(code)).collect();
            let is_bid = |mv: &&Move| matches!(mv, Move::Bid(_) | Move::Auction(..));
            assert!(listed.iter().all(|mv| legal.contains(mv)), "{position:?}");
            assert!(
                legal
                    .iter()
                    .all(|mv| listed.contains(mv) || is_bid(&mv) || matches!(mv, Move::Track(..))),
                "{position:?}"
            );
            assert_eq!(BTreeSet::from_iter(&encoded.moves).len(), listed.len());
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
fn keys_tell_positions_apart_but_not_the_order_of_track() {
    let positions: std::collections::HashSet<_> = random_positions().into_iter().collect();
    assert_eq!(
        positions.iter().map(MoveCodes::key).collect::<BTreeSet<_>>().len(),
        positions.len()
    );
    assert_eq!(
        after("track GSW G11; track GSW H10").key(),
        after("track GSW H10; track GSW G11").key()
    );
}

#[test]
fn a_win_is_worth_more_than_any_score_and_a_higher_score_more_than_a_lower() {
    for position in random_positions() {
        let Some(outcome) = position.outcome() else { continue };
        let (worths, scores) = (
            Learned::shipped().unwrap().finish(&position, &outcome).payoffs,
            position.scores().unwrap(),
        );
        assert!((worths.iter().sum::<f32>() - 1.0).abs() < 1e-4);
        for (player, score) in scores.iter() {
            let worth = worths[player.index()];
            assert_eq!(worth > 0.15, outcome.winners().contains(player), "{scores:?}: {worths:?}");
            assert!(
                scores.iter().all(|(other, lower)| lower >= score || worths[other.index()] < worth)
            );
        }
    }
}

/// It values a position by the square of each score, so no average draw stands for all of them.
#[derive(Clone)]
struct Greedy;

impl Evaluator<IrishGauge, 3> for Greedy {
    fn evaluate(&mut self, game: &IrishGauge, candidates: &mut Candidates) -> [f32; 3] {
        game.moves().into_iter().for_each(|mv| candidates.push(game.code(mv), 0.0));
        [0, 1, 2].map(|seat| (game.scores().unwrap()[PlayerId::new(seat)] as f32 / 100.0).powi(2))
    }
}

fn mean_over_the_draws(game: &IrishGauge) -> [f32; 3] {
    if game.actor() != Actor::Chance {
        let payoffs = |outcome: Outcome| outcome.payoffs().values().try_into().unwrap();
        return game
            .outcome()
            .map_or_else(|| Greedy.evaluate(game, &mut Candidates::default()), payoffs);
    }
    let total: u32 = game.moves().iter().map(|&mv| game.chance_weight(mv)).sum();
    game.moves().into_iter().fold([0.0; 3], |sums, mv| {
        let mut next = *game;
        next.apply(mv);
        let (values, chance) =
            (mean_over_the_draws(&next), game.chance_weight(mv) as f32 / total as f32);
        [0, 1, 2].map(|seat| sums[seat] + chance * values[seat])
    })
}

#[test]
fn dividends_are_worth_their_exact_expectation_from_the_first_simulation() {
    let mut tuning = Tuning::default();
    tuning.discount = 0.0;
    let mut proofs = 0;
    for game in random_positions().into_iter().filter(|game| game.seats() == 3) {
        if game.check(Move::Dividends).is_ok() {
            let found = GraphSearch::new(Greedy, tuning).analyse(
                &[game],
                &[Move::Dividends],
                &Budget::nodes(1),
                |_| {},
            );
            let mut called = game;
            called.apply(Move::Dividends);
            for (found, exact) in
                found[0].value.payoffs.into_iter().zip(mean_over_the_draws(&called))
            {
                assert!((found - exact).abs() < 1e-4, "{found}, {exact}: {game:?}");
            }
            proofs += usize::from(found[0].value.proven_within.is_some());
        }
    }
    assert!(proofs > 0);
}

#[test]
fn the_search_goes_on_below_a_draw_that_it_has_seen() {
    let mut search = GraphSearch::new(Greedy, Tuning::default());
    let mut positions = vec![after("")];
    search.analyse(&positions, &[Move::Dividends], &Budget::nodes(5000), |_| {});
    for mv in ["dividends", "draw white", "draw pink", "draw black"] {
        let mut next = positions[positions.len() - 1];
        next.apply(mv.parse().unwrap());
        positions.push(next);
    }
    let found = search.analyse(&positions, &positions[4].moves(), &Budget::nodes(1), |_| {});
    assert!(found.len() > 10, "only {} moves were remembered", found.len());
}
