//! The computer players beat random ones, and the one-idea players keep to their ideas.

use parlour_game_arena::{AiSpec, Match};
use parlour_game_erased::AnyGame;
use parlour_game_host::prelude::*;
use parlour_game_runner::Coach;

use crate::AUCTIONS;

fn start(players: usize, moves: &str) -> Box<dyn AnyGame> {
    let entry = parlour_chicago_express::entry();
    let mut game = entry.start(entry.setup(players, &[]).unwrap(), 1);
    game.play_list(moves).unwrap();
    game
}

#[test]
fn they_beat_random_players_at_every_player_count() {
    for (players, ai) in (2..=6).flat_map(|players| [(players, "classic"), (players, "level5")]) {
        let entrants = [ai].into_iter().chain(["random"; 5]).take(players);
        let entrants = entrants.map(|spec| spec.parse().unwrap()).collect();
        let report = Match::new(entrants, 12).play(&*start(players, ""), &|_| {}).unwrap();
        assert!(report.standings[0].share.score >= 0.75, "{report:?}");
    }
}

#[test]
fn each_one_idea_player_keeps_to_its_idea() {
    let shared = format!(
        "{AUCTIONS}{} auction PRR; bid 4; pass;",
        "skip auction;".repeat(3) + &"skip develop;".repeat(4)
    );
    for (ai, moves, expected) in [
        ("never-bid", "", "pass"),
        ("always-outbid", "bid 59", "bid 60"),
        ("chicago-runner", AUCTIONS, "build"),
        ("waster", &shared, "build"),
    ] {
        let game = start(2, moves);
        let spec: AiSpec = format!("{ai}:nodes=30").parse().unwrap();
        let mut computer = spec.computer(&*game, game.actor().player().unwrap()).unwrap();
        let turn = computer.suggest_turn(&*game, &Cancel::default()).unwrap().line;
        assert!(turn[0].starts_with(expected), "{ai}: {turn:?}");
    }
}
