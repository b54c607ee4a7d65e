//! The computer players bid sensibly, build toward places, and time the dividends.

use parlour_game_ai::Cancel;
use parlour_game_arena::{AiSpec, Match};
use parlour_game_core::PlayerId;
use parlour_game_erased::{AnyGame, Perspective};
use parlour_game_runner::Coach;

use crate::{AUCTIONS, CUBES};

const THINKERS: [&str; 2] = ["classic", "strong:nodes=150"];

fn start(players: usize, moves: &str) -> Box<dyn AnyGame> {
    let entry = parlour_irish_gauge::entry();
    let mut game = entry.start(entry.setup(players, &[]).unwrap(), 1);
    game.play_list(moves).unwrap();
    game
}

fn turn(game: &dyn AnyGame, ai: &str) -> Vec<String> {
    let mut computer =
        ai.parse::<AiSpec>().unwrap().computer(game, game.actor().player().unwrap()).unwrap();
    computer.suggest_turn(game, &Cancel::default()).unwrap().line
}

#[test]
fn they_bid_for_a_cheap_share_and_pass_on_one_that_cannot_earn_its_price() {
    let last_round =
        format!("{CUBES}{AUCTIONS}{}", "dividends; draw white; draw pink; draw black;".repeat(7));
    for ai in THINKERS {
        assert!(turn(&*start(3, &format!("{CUBES} bid 7")), ai)[0].starts_with("bid"), "{ai}");
        assert_eq!(turn(&*start(3, &format!("{last_round} auction GSW 9")), ai), ["pass"], "{ai}");
    }
}

#[test]
fn the_main_owner_seldom_ends_a_turn_with_a_place_still_in_reach() {
    let board = crate::twin::Board::read();
    let is_to_a_place =
        |mv: &String| mv.split(' ').nth(2).is_some_and(|hex| "tcM".contains(board.terrain[hex]));
    let (mut chances, mut missed) = (0, 0);
    for seed in 0..12 {
        let mut game = start(4, "");
        game.reseed(seed);
        let mut computer =
            "level5".parse::<AiSpec>().unwrap().computer(&*game, PlayerId::FIRST).unwrap();
        while game.outcome().is_none() {
            if game.draw_chance() {
                continue;
            }
            let (before, mover) =
                (game.presentation().report(game.ply(), Perspective::All), game.actor());
            let mv = computer.choose(&*game, &Cancel::default()).unwrap().mv;
            game.play(&mv).unwrap();
            let place = before.legal.iter().find(|mv| before.phase == "track" && is_to_a_place(mv));
            let Some(railway) = place.and_then(|mv| mv.split(' ').nth(1)) else { continue };
            let shares = before.state["shares"].as_array().unwrap();
            let held: Vec<_> =
                shares.iter().map(|own| own[railway].as_array().map_or(0, Vec::len)).collect();
            let is_main_owner = 2 * held[mover.player().unwrap().index()] > held.iter().sum();
            if is_main_owner && game.actor() != mover {
                missed += usize::from(!is_to_a_place(&mv));
                chances += 1;
            }
        }
    }
    assert!(chances > 50 && missed * 10 < chances, "{missed} of {chances}");
}

#[test]
fn they_build_toward_towns_and_cities() {
    let board = crate::twin::Board::read();
    let places_reached = |ai: &str| {
        let mut game = start(3, "");
        while game.outcome().is_none() {
            if !game.draw_chance() {
                game.play_list(&turn(&*game, ai).join(";")).unwrap();
            }
        }
        let state = game.presentation().report(game.ply(), Perspective::All).state;
        let built = state["track"]
            .as_object()
            .unwrap()
            .values()
            .flat_map(|hexes| hexes.as_array().unwrap());
        built.filter(|hex| "tcM".contains(board.terrain[hex.as_str().unwrap()])).count()
    };
    for ai in ["classic", "strong:nodes=10"] {
        assert!(places_reached(ai) >= 25, "{ai} reached only {}", places_reached(ai));
    }
}

#[test]
fn they_end_the_game_while_they_lead() {
    let moves = format!(
        "{CUBES}{AUCTIONS} track GSW G11; track GSW F11; done; {} track BCD C11; done",
        "dividends; draw white; draw pink; draw black;".repeat(7)
    );
    for ai in THINKERS {
        let mut game = start(3, &moves);
        game.play_list(&turn(&*game, ai).join(";")).unwrap();
        game.draw_chance();
        assert_eq!(game.presentation().report(game.ply(), Perspective::All).winners, [1], "{ai}");
    }
}

#[test]
fn they_beat_random_players_at_every_player_count() {
    for (players, ai) in [(3, "classic"), (4, "strong:nodes=10"), (5, "classic")] {
        let entrants =
            [ai].into_iter().chain(["random"; 4]).take(players).map(|spec| spec.parse().unwrap());
        let report =
            Match::new(entrants.collect(), 20).play(&*start(players, ""), &|_| {}).unwrap();
        assert!(report.standings[0].share.score >= 0.9, "{report:?}");
    }
}

#[test]
fn strong_values_a_bid_that_it_would_never_search_on_any_number_of_threads() {
    let game = start(3, CUBES);
    for ai in ["strong:nodes=500", "strong:nodes=500,threads=3"] {
        let mut computer = ai.parse::<AiSpec>().unwrap().computer(&*game, PlayerId::FIRST).unwrap();
        let budget = computer.budget().clone();
        let mut chance = |moves: &[String]| {
            let payoffs = computer.choose_among(&*game, moves, &budget).unwrap().chances.unwrap();
            assert!(
                payoffs.count() == 3 && (payoffs.values().iter().sum::<f32>() - 1.0).abs() < 1e-4
            );
            payoffs[PlayerId::FIRST]
        };
        assert!(chance(&["bid 19".into()]) < chance(&[]), "{ai}");
    }
}

#[test]
fn each_one_idea_player_sticks_to_its_idea() {
    let (opened, sold) = (format!("{CUBES} bid 18"), format!("{CUBES}{AUCTIONS}"));
    for (ai, moves, expected) in [
        ("never-bid", &format!("{CUBES} pass"), "pass"),
        ("always-outbid", &opened, "bid"),
        ("dividends-at-once", &sold, "dividends"),
        ("hoarder", &format!("{CUBES} bid 7; pass; pass; bid 5; bid 6; pass"), "pass"),
        ("bonus-runner", &sold, "track GSW"),
        (
            "spoiler",
            &format!(
                "{sold} {0} auction GSW 9; pass; pass; {0}",
                "dividends; draw white; draw pink; draw black;"
            ),
            "track GSW",
        ),
    ] {
        let turn = turn(&*start(3, moves), &format!("{ai}:nodes=50"));
        assert!(turn[0].starts_with(expected), "{ai}: {turn:?}");
    }
}
