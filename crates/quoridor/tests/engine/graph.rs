//! The graph search, with an evaluator that knows nothing.

use parlour_game_ai::search::{Backup, Evaluator, GraphSearch, SearchParams, Value};
use parlour_game_ai::{Bot, Budget, Cancel, Choice};
use parlour_game_core::{PerPlayer, Rng, Timeline};
use parlour_quoridor::{Move, Quoridor};

use crate::solver::{Solved, claim};
use crate::{choose, standard, start, wander};

/// It can be told that player 1 is doing well or badly.
#[derive(Clone)]
struct Blind(f32, SearchParams);

impl Evaluator<Quoridor> for Blind {
    fn evaluate(&mut self, _: &mut Quoridor, _: &mut Rng) -> Value {
        Value::estimate(PerPlayer::from_fn(2, |player| [self.0, 1.0 - self.0][player.index()]))
    }

    fn params(&self) -> SearchParams {
        self.1
    }
}

fn blind(belief: f32, nodes: u64) -> Bot<Quoridor> {
    let search = GraphSearch::new(Blind(belief, SearchParams::default()));
    Bot::new(Box::new(search), Budget::nodes(nodes), Rng::new(0))
}

/// Each selection with each backup.
fn every_kind() -> [SearchParams; 4] {
    let mut recomputed_ucb = SearchParams::for_playouts();
    recomputed_ucb.backup = Backup::Recompute;
    [
        SearchParams::default(),
        SearchParams::for_any_scale(),
        SearchParams::for_playouts(),
        recomputed_ucb,
    ]
}

fn ask(bot: &mut Bot<Quoridor>, game: &Timeline<Quoridor>) -> Choice<Move> {
    bot.choose(game, &Cancel::default()).unwrap()
}

#[test]
fn its_proofs_hold_with_any_parameters_on_any_number_of_threads() {
    let (mut rng, mut proven) = (Rng::new(1), 0);
    let solved = Solved::from(start(2, 3, 1).position());
    for round in 0..90 {
        let game = wander(&start(2, 3, 1), &mut rng, |game| game.ply() == round % 5);
        let mut budget = Budget::nodes(20_000);
        budget.threads = 1 + round % 3;
        let search = GraphSearch::new(Blind(0.5, every_kind()[round % 4]));
        let choice = ask(&mut Bot::new(Box::new(search), budget, Rng::new(0)), &game);
        if let Some(Some((winner, at_most))) = claim(&choice) {
            let (true_winner, moves) = solved.after(game.position(), choice.mv).unwrap();
            assert!(winner == true_winner && moves <= at_most, "{:?}", game.position());
            assert_eq!(solved.0[game.position()].unwrap().0, winner);
            proven += 1;
        }
    }
    assert!(proven > 70, "{proven}");
}

#[test]
fn it_repeats_for_a_draw_only_when_it_is_behind() {
    let mut game = start(2, 9, 0);
    game.play_list("d1 d9 e1 e9 d1 d9 e1").unwrap();
    assert_eq!(ask(&mut blind(0.9, 300), &game).mv.to_string(), "e9");
    assert_ne!(ask(&mut blind(0.1, 300), &game).mv.to_string(), "e9");
}

#[test]
fn it_keeps_what_it_learned_for_the_next_move() {
    let (mut game, mut bot) = (start(2, 3, 1), blind(0.5, 100_000));
    let first = ask(&mut bot, &game);
    game.play(first.mv).unwrap();
    let (kept, fresh) = (ask(&mut bot, &game), ask(&mut blind(0.5, 100_000), &game));
    assert!(kept.proven_within.is_some() && fresh.proven_within.is_some());
    assert!(kept.nodes * 4 < fresh.nodes, "{} against {}", kept.nodes, fresh.nodes);
}

#[test]
fn a_long_search_stays_within_its_memory() {
    let (game, mut nodes) = (start(2, 9, 1), 0);
    let memory = allocation_counter::measure(|| {
        nodes = ask(&mut blind(0.5, 600_000), &game).nodes;
    });
    assert!(nodes >= 600_000);
    let megabytes = memory.bytes_max >> 20;
    assert!((44..130).contains(&megabytes), "it should fill its room and prune: {megabytes} MB");
}

#[test]
fn strong_repeats_itself_for_a_seed_and_expects_legal_play() {
    for mut game in [standard("e2 e8 e3 e7"), start(3, 9, 6), start(4, 7, 4), start(2, 7, 6)] {
        let choice = choose(&game, &Budget::nodes(3000));
        assert_eq!(choice, choose(&game, &Budget::nodes(3000)));
        assert!(choice.line.len() > 2, "{choice:?}");
        choice.line.iter().for_each(|&mv| game.play(mv).unwrap());
    }
}

fn on_three_threads(nodes: u64) -> Budget {
    let mut budget = Budget::nodes(nodes);
    budget.threads = 3;
    budget
}

#[test]
fn with_threads_strong_blocks_a_win_at_any_player_count() {
    for (players, size, moves) in [
        (2, 9, "e2 d9 e3 c9 e4 b9 e5 a9 e6 a8 e7 a7 e8"),
        (2, 7, "d2 c7 d3 b7 d4 a7 d5 a6 d6"),
        (3, 5, "c2 a2 b5 c3 a1 a5 c4 b1"),
        (4, 5, "c2 a2 b5 e2 c3 a1 a5 e1 c4 b1 a4"),
    ] {
        let mut game = start(players, size, if size == 9 { 10 } else { 3 });
        game.play_list(moves).unwrap();
        game.play(choose(&game, &on_three_threads(3000)).mv).unwrap();
        assert!(game.position().distance(game.position().players().next().unwrap()) > 1, "{moves}");
    }
}
