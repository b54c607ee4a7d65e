//! What `strong` proves is what brute force finds.

use parlour_game_ai::Budget;
use parlour_game_ai::search::Evaluator;
use parlour_game_core::{Game, PlayerId, Rng, Timeline};
use parlour_quoridor::Quoridor;

use crate::solver::{Solved, Verdict, claim};
use crate::{choose, in_hand, standard, start, wander};

/// Checks that `strong` knows the result, and what its move leads to. A win must be the quickest.
#[track_caller]
fn assert_perfect(game: &Timeline<Quoridor>, solved: &Solved, budget: &Budget) -> Verdict {
    let (choice, position) = (choose(game, budget), game.position());
    let (best, played) = (solved.0[position], solved.after(position, choice.mv));
    assert_eq!(claim(&choice), Some(played), "{position:?}");
    let is_lost = best.is_some_and(|(winner, _)| Some(winner) != game.actor().player());
    assert!(is_lost || played == best, "{position:?}");
    best
}

#[test]
fn a_lost_race_is_run_toward_the_goal() {
    // Stepping back would deny player 2 the jump, and lose all the same.
    let mut game = start(2, 9, 0);
    game.play_list("e2 e8 e3 e7 e4 e6").unwrap();
    let choice = choose(&game, &Budget::nodes(1));
    assert_eq!(choice.mv.to_string(), "e5");
    assert_eq!(claim(&choice), Some(Some((PlayerId::new(1), 8))));
    choice.line.iter().for_each(|&mv| game.play(mv).unwrap());
    assert!(game.outcome().is_some());
}

#[test]
fn a_race_is_solved_exactly_with_no_budget_at_all() {
    let (mut rng, mut upsets) = (Rng::new(1), 0);
    for (size, fences, boards) in [(3, 1, 40), (5, 3, 200), (7, 6, 20), (9, 10, 8), (11, 12, 2)] {
        for _ in 0..boards {
            let game = wander(&start(2, size, fences), &mut rng, |game| in_hand(game) == 0);
            let (position, mover) = (game.position(), game.actor().player().unwrap());
            let is_nearer = position.distance(mover) <= position.distance(mover.next(2));
            let verdict = assert_perfect(&game, &Solved::from(position), &Budget::nodes(1));
            upsets += usize::from(verdict.is_some_and(|(winner, _)| winner == mover) != is_nearer);
        }
    }
    assert!(upsets >= 5, "jumps and blocking decided only {upsets} races");
}

#[test]
fn a_small_board_is_played_perfectly() {
    let mut rng = Rng::new(2);
    let solved = Solved::from(start(2, 3, 2).position());
    for round in 0..100 {
        let game = wander(&start(2, 3, 2), &mut rng, |game| game.ply() == round % 6);
        if solved.0[game.position()].is_some() {
            assert_perfect(&game, &solved, &Budget::nodes(100000));
        }
    }
    for _ in 0..8 {
        let game = wander(&start(2, 5, 4), &mut rng, |game| in_hand(game) == 1);
        let solved = Solved::from(game.position());
        if solved.0[game.position()].is_some() {
            assert_perfect(&game, &solved, &Budget::nodes(1000000));
        }
    }
}

#[test]
fn a_win_by_walking_is_never_claimed_wrongly_and_seldom_missed() {
    let (mut rng, mut evaluator) = (Rng::new(3), crate::evaluator());
    let (mut races, mut proven_races, mut proven_with_a_fence) = (0, 0, 0);
    for (size, fences, left, boards) in [(3, 2, 3, 3), (5, 4, 1, 6), (5, 3, 0, 20), (9, 10, 0, 4)] {
        for _ in 0..boards {
            let game = wander(&start(2, size, fences), &mut rng, |game| in_hand(game) == left);
            for (position, verdict) in Solved::from(game.position()).0 {
                if position.outcome().is_some() {
                    continue;
                }
                let is_race = position.players().all(|player| position.fences_left(player) == 0);
                races += usize::from(is_race);
                let Some(proof) = evaluator.prove(&position) else { continue };
                let (winner, moves) = verdict.unwrap();
                assert_eq!(proof.payoffs[winner], 1.0, "{position:?}");
                assert!(u32::from(proof.proven_within.unwrap()) >= moves, "{position:?}");
                *if is_race { &mut proven_races } else { &mut proven_with_a_fence } += 1;
            }
        }
    }
    assert!(proven_races > races * 3 / 4, "{proven_races} of {races}");
    assert!(proven_with_a_fence > 1000, "{proven_with_a_fence}");
}

/// Player 1 is two steps from home, and player 2 has no fences left.
const WON: &str = "e2 a1h e3 c1h e4 g1h e5 a3h e6 c3h e7 g3h d7 a5h d8 c5h c8 g5h c7 a2h";

#[test]
fn the_standard_game_is_won_by_the_shortest_way_and_lost_walking_on() {
    let mut game = standard(WON);
    for (expected, moves) in [("c8", 3), ("e8", 2), ("c9", 1)] {
        let choice = choose(&game, &Budget::nodes(2000));
        assert_eq!(choice.mv.to_string(), expected);
        assert_eq!(
            claim(&choice).flatten().map(|(winner, n)| (winner.number(), n)),
            Some((1, moves))
        );
        game.play(choice.mv).unwrap();
    }
}
