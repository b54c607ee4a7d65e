//! Training with secrets, on a game in which the best reply to a player is known exactly.

use parlour_game_ai::self_play::PolicyTarget;
use parlour_game_ai::{Budget, Cancel};
use parlour_game_core::{Game, Rng};
use parlour_tests::leduc::{Leduc, exploitability};

/// Five minutes of `train leduc`.
const TRAINED: &[u8] = include_bytes!("../../fixtures/leduc-weights.bin");

/// What the best reply wins from `strong`, whose mix is averaged over this many `searches`.
fn loss_with(nodes: u64, searches: usize) -> f32 {
    let mut bot = Leduc::ais(TRAINED).bot("strong", Rng::new(1)).unwrap();
    bot.set_budget(Budget::nodes(nodes));
    exploitability(|game| {
        let mixes = (0..searches).flat_map(|_| bot.choose(game, &Cancel::default()).unwrap().mix);
        let mixes: Vec<_> = mixes.collect();
        let total = |mv| mixes.iter().filter(|it| it.0 == mv).map(|it| it.1).sum::<f32>();
        game.position().moves().into_iter().map(|mv| (mv, total(mv) / searches as f32)).collect()
    })
}

#[test]
fn the_best_reply_to_a_random_player_wins_the_known_amount() {
    let loss = exploitability(|game| {
        let moves = game.position().moves();
        moves.iter().map(|&mv| (mv, 1.0 / moves.len() as f32)).collect()
    });
    assert!((loss - 2.3736).abs() < 1e-3, "{loss}");
}

#[test]
fn a_trained_player_is_hard_to_exploit_with_or_without_its_search() {
    for (nodes, searches) in [(1, 1), (300, 8)] {
        let loss = loss_with(nodes, searches);
        println!("nodes={nodes}: {loss:.3} chips a hand");
        assert!((0.0..0.15).contains(&loss), "nodes={nodes}: {loss}");
    }
}

#[test]
fn practice_teaches_all_three_networks_and_the_file_keeps_them() {
    let trainee = Leduc::ais(TRAINED).trainee(None).unwrap();
    let weights = trainee.shipped().unwrap();
    assert_eq!(weights.networks().count(), 3);
    assert!(trainee.read(&weights.to_bytes()).unwrap() == weights);
    let practice = trainee.practise(&weights, weights.network(), 3000, 0.5, &mut Rng::new(1));
    let [policy, critic, belief] = practice.unwrap().examples;
    assert!(policy.len() > 500 && critic.len() > 500 && belief.len() > 100);
    for example in policy {
        let PolicyTarget::Rewards { rewards, .. } = example.policy else { panic!("no rewards") };
        assert!(rewards.len() == example.terms.len() && rewards.iter().all(|it| it.is_finite()));
    }
}
