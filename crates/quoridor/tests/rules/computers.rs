//! `classic` to the letter, and what `strong` must see.

use std::collections::BTreeSet;

use parlour_game_ai::Cancel;
use parlour_game_arena::{AiSpec, Match};
use parlour_game_core::PlayerId;
use parlour_game_erased::{AnyGame, Suggestion};

fn start(players: usize, settings: &[(&str, &str)], moves: &str, seed: u64) -> Box<dyn AnyGame> {
    let entry = parlour_quoridor::entry();
    let settings: Vec<_> =
        settings.iter().map(|&(key, value)| (key.into(), value.into())).collect();
    let mut game = entry.start(entry.setup(players, &settings).unwrap(), seed);
    game.play_list(moves).unwrap();
    game
}

fn best(game: &dyn AnyGame, ai: &str) -> Suggestion {
    let mut computer =
        ai.parse::<AiSpec>().unwrap().computer(game, game.actor().player().unwrap()).unwrap();
    computer.choose(game, &Cancel::default()).unwrap()
}

/// Every move that `classic` makes over many seeds.
fn classic(players: usize, settings: &[(&str, &str)], moves: &str) -> String {
    let chosen: BTreeSet<_> =
        (0..40).map(|seed| best(&*start(players, settings, moves, seed), "classic").mv).collect();
    Vec::from_iter(chosen).join(" ")
}

#[test]
fn classic_walks_when_it_is_ahead() {
    assert_eq!(classic(2, &[], "e2 d9"), "e3");
}

#[test]
fn classic_walks_when_no_fence_lowers_the_difference() {
    assert_eq!(classic(2, &[], ""), "e2");
}

#[test]
fn classic_takes_the_westmost_then_northmost_of_equal_fences() {
    // Any fence across file d adds a step for player 2 alone, if it leaves file e open.
    assert_eq!(classic(2, &[], "f1 d9 e1 d8"), "c7h");
}

#[test]
fn classic_breaks_ties_between_steps_at_random() {
    assert_eq!(classic(2, &[("fences", "1")], "d1h f1h"), "d1");
    assert_eq!(classic(2, &[("fences", "1"), ("size", "5")], "a4h b2h"), "c2 d1");
}

#[test]
fn classic_breaks_ties_between_opponents_at_random() {
    assert_eq!(classic(3, &[], ""), "a5v e2");
}

#[test]
fn strong_takes_a_win_and_knows_it() {
    let game = start(2, &[("size", "5")], "c2 b5 c3 a5 c4 b5", 0);
    let choice = best(&*game, "strong:nodes=1000");
    assert_eq!(choice.mv, "c5");
    assert!(choice.value(game.actor().player().unwrap()).unwrap() > 0.999);
}

#[test]
fn strong_takes_a_win_among_three_however_many_fences_it_holds() {
    let moves = "c1h c4v a4h b1 a1h c4 c1 b3 c3 d1 d3 e3 e1";
    let game = start(3, &[("size", "5"), ("fences", "20")], moves, 0);
    for ai in ["strong:nodes=1", "strong:nodes=3000"] {
        assert_eq!(best(&*game, ai).mv, "e2", "{ai}");
    }
}

/// The moves of a game between `ais`, up to its end or to this `many`.
fn played(ais: &[&str], seed: u64, many: usize) -> Box<dyn AnyGame> {
    let mut game = start(ais.len(), &[], "", seed);
    let seat =
        |(ai, seat): (&&str, _)| ai.parse::<AiSpec>().unwrap().computer(&*game, seat).unwrap();
    let mut computers: Vec<_> = ais.iter().zip(PlayerId::all(ais.len())).map(seat).collect();
    while let Some(mover) = game.actor().player().filter(|_| game.ply() < many) {
        let mv = computers[mover.index()].choose(&*game, &Cancel::default()).unwrap().mv;
        game.play(&mv).unwrap();
    }
    game
}

#[test]
fn equals_play_for_a_win_among_three_and_four() {
    for level in ["level2", "level5", "level6"] {
        let games = (0..10).map(|seed| played(&vec![level; 3 + seed as usize % 2], seed, 1000));
        let won = games.filter(|game| game.outcome().is_some_and(|it| it.winners().len() == 1));
        assert!(won.count() >= 9, "{level}");
    }
}

#[test]
fn a_beginner_who_trails_does_not_shuffle_for_a_draw() {
    let games = (0..100).map(|seed| played(&["level3"; 3], seed, 1000));
    let won = games.filter(|game| game.outcome().is_some_and(|it| it.winners().len() == 1)).count();
    assert!(won >= 98, "{won}");
}

#[test]
fn the_high_levels_vary_their_openings_by_the_seed() {
    for level in ["level4", "level6", "level7", "level8:nodes=500"] {
        let opening = |seed| played(&[level, "classic"], seed, 10).moves_from(0);
        assert_eq!(opening(1), opening(1));
        let openings: BTreeSet<_> = (0..10).map(opening).collect();
        assert!(openings.len() >= 5, "{level}: {openings:?}");
    }
}

#[test]
fn strong_blocks_a_win() {
    let game = start(2, &[("size", "5")], "c2 b5 c3 a5 c4", 0);
    assert!(["b4h", "c4h"].contains(&&*best(&*game, "strong:nodes=5000").mv));
}

#[test]
fn strong_beats_classic_with_a_fixed_amount_of_work() {
    let entrants = ["strong:nodes=300", "classic"].map(|spec| spec.parse().unwrap());
    let report = Match::new(entrants.into(), 10).play(&*start(2, &[], "", 1), &|_| {}).unwrap();
    assert!(report.standings[0].share.score >= 0.9, "{report:?}");
}

#[test]
fn every_computer_plays_legally_at_every_size_and_player_count() {
    let ais = ["strong:nodes=300", "classic", "level1", "mcts:nodes=5", "level3", "random"];
    for (index, (size, players)) in ["3", "5", "7", "9", "11"]
        .into_iter()
        .flat_map(|size| [(size, 2), (size, 3), (size, 4)])
        .enumerate()
    {
        let entrants = ais
            .iter()
            .cycle()
            .skip(index)
            .take(players)
            .map(|spec| spec.parse().unwrap())
            .collect();
        let report = Match::new(entrants, players)
            .play(&*start(players, &[("size", size)], "", 3), &|_| {})
            .unwrap();
        assert!(
            report.standings.iter().all(|standing| standing.faults == Default::default()),
            "{size}, {players}: {report:?}"
        );
    }
}
