//! The map, the worked values, and the words for each refusal.

use std::collections::BTreeSet;

use parlour_chicago_express::ChicagoExpress;
use parlour_game_host::prelude::*;

use crate::twin::Board;
use crate::{AUCTIONS, game};

/// A game of two after `turns`. Dials are turned idly until each turn can be played by its shareholder.
fn solo(turns: &[&str]) -> Timeline<ChicagoExpress> {
    let mut game = game(2, AUCTIONS);
    for turn in turns {
        let builder = usize::from(turn.contains("BO") || turn.contains("NYC"));
        let is_due = |game: &Timeline<ChicagoExpress>| {
            let first =
                game.position().parse(&turn.split(';').next().unwrap().to_lowercase()).unwrap();
            game.actor() == Actor::Player(PlayerId::new(builder))
                && game.position().check(first).is_ok()
        };
        while !is_due(&game) {
            assert!(
                ["skip auction", "skip develop", "skip build"]
                    .iter()
                    .any(|skip| game.play_text(skip).is_ok()),
                "{turn}"
            );
        }
        game.play_list(turn).unwrap();
    }
    game
}

fn track(company: &str, hexes: &str) -> Vec<String> {
    let builds: Vec<_> = hexes.split(' ').map(|hex| format!("build {company} {hex}")).collect();
    builds
        .chunks(3)
        .map(|turn| turn.join(";") + if turn.len() < 3 { "; done" } else { "" })
        .collect()
}

fn built(lines: &[(&str, &str)]) -> Timeline<ChicagoExpress> {
    let turns: Vec<_> = lines.iter().flat_map(|(company, hexes)| track(company, hexes)).collect();
    solo(&turns.iter().map(String::as_str).collect::<Vec<_>>())
}

fn state(game: &Timeline<ChicagoExpress>) -> Json {
    game.position().to_json()
}

#[test]
fn the_map_has_the_known_hexes_and_edges() {
    let board = Board::read();
    let count = |symbols: &str| board.hexes.values().filter(|hex| symbols.contains(hex.0)).count();
    assert_eq!([".", "f", "^", "c", "DWP", "H"].map(count), [73, 41, 16, 23, 3, 4]);
    assert_eq!(board.hexes.keys().map(|hex| board.neighbours(hex).len()).sum::<usize>(), 2 * 426);
    assert_eq!(
        ["A3", "D4"].map(|hex| board.neighbours(hex).join(" ")),
        ["A4 B3", "C4 C5 D3 D5 E4 E5"]
    );
    assert_eq!((board.hexes.len(), board.hexes["N2"]), (160, ('f', 2)));
}

#[test]
fn chicago_is_the_known_number_of_locomotives_from_each_home() {
    let board = Board::read();
    let steps = |home: &str| {
        let wider = |reach: &BTreeSet<String>| {
            Some(reach.iter().flat_map(|hex| board.neighbours(hex)).collect())
        };
        std::iter::successors(Some(BTreeSet::from([home.into()])), wider)
            .position(|reach| reach.contains("A3"))
    };
    assert_eq!(["R6", "Q8", "Q10", "S4"].map(steps), [17, 16, 16, 18].map(Some));
}

#[test]
fn the_players_share_120_and_an_opening_share_that_nobody_wants_goes_to_its_opener() {
    assert_eq!(state(&game(5, ""))["money"], json!([24, 24, 24, 24, 24]));
    let unwanted = state(&game(3, "pass; pass; pass"));
    assert_eq!((&unwanted["shares"][0], &unwanted["money"][0]), (&json!({"PRR": 1}), &json!(40)));
    assert_eq!(
        state(&game(2, AUCTIONS))["treasury"],
        json!({"PRR": 50, "BO": 30, "CO": 10, "NYC": 30, "WAB": 0})
    );
}

#[test]
fn an_income_of_16_pays_8_to_two_shares_and_6_to_three() {
    let mut game = built(&[("PRR", "Q6 P5 O5 N5 M5 L5 K5 J5 I5")]);
    assert_eq!(state(&game)["income"]["PRR"], 16);
    let finish_round = |game: &mut Timeline<ChicagoExpress>| {
        let round = state(game)["industrial"]["E1"].clone();
        let cash =
            |game: &Timeline<ChicagoExpress>| game.position().scores().unwrap().values().to_vec();
        let before = cash(game);
        while state(game)["industrial"]["E1"] == round {
            ["skip develop", "skip build"].iter().any(|skip| game.play_text(skip).is_ok());
        }
        [0, 1].map(|seat| cash(game)[seat] - before[seat])
    };
    // The first player also earns $5 from C&O, and the second $14 from B&O and NYC.
    assert_eq!(finish_round(&mut game), [16 + 5, 14]);
    let sell = |game: &mut Timeline<ChicagoExpress>, least: u8| {
        game.play_text("auction PRR").unwrap();
        if game.actor() == Actor::Player(PlayerId::FIRST) {
            game.play_text("pass").unwrap();
        }
        assert_eq!(game.position().moves()[0].to_string(), format!("bid {least}"));
        game.play_text(&format!("bid {least}")).unwrap();
        game.play_text("pass").ok();
        finish_round(game)
    };
    assert_eq!(sell(&mut game, 8), [8 + 5, 8 + 14]);
    assert_eq!(sell(&mut game, 6), [6 + 5, 2 * 6 + 14]);
}

#[test]
fn a_third_company_into_pittsburgh_pays_12() {
    let lines = [
        ("PRR", "Q6 P5 O5 N5 M5 L5 K5"),
        ("NYC", "R4 Q4 P4 O4 N4 M4 L4 K5"),
        ("BO", "P7 O7 N7 M7 L6 K6"),
    ];
    let before = state(&built(&lines))["treasury"]["BO"].as_u64().unwrap();
    let mut turns: Vec<_> =
        lines.iter().flat_map(|(company, hexes)| track(company, hexes)).collect();
    turns.push("build BO K5".into());
    assert_eq!(
        state(&solo(&turns.iter().map(String::as_str).collect::<Vec<_>>()))["treasury"]["BO"],
        before - 12
    );
}

#[test]
fn chicago_pays_a_dividend_and_opens_the_wabash() {
    let game = built(&[("PRR", "Q6 P5 O5 N4 M4 L3 K4 J4 I4 H4 G4 F4 E4 D3 C4 B3 A3")]);
    let state = state(&game);
    assert_eq!((&state["track"]["WAB"], &state["income"]["WAB"]), (&json!(["D4"]), &json!(1)));
    assert_eq!(
        (&state["auction"]["company"], game.actor()),
        (&json!("WAB"), Actor::Player(PlayerId::FIRST))
    );
    let cash = |ply: usize| game.position_at(ply).scores().unwrap()[PlayerId::FIRST];
    assert_eq!(state["income"]["PRR"], cash(game.ply()) - cash(game.ply() - 1));
}

#[test]
fn names_and_ampersands_are_read() {
    let game = game(
        2,
        &format!(
            "{AUCTIONS} build PRR Q6; build PRR P5; build PRR Harrisburg; develop harrisburg; auction B&O"
        ),
    );
    assert_eq!(
        (&state(&game)["houses"], &state(&game)["auction"]["company"]),
        (&json!(["O5"]), &json!("BO"))
    );
}

#[test]
fn each_refusal_names_its_rule() {
    for (moves, refused, reason) in [
        ("", "bid 3", "a turn begins with auction, build, develop or skip"),
        ("", "auction WAB", "the Wabash opens when a company reaches Chicago"),
        ("auction PRR", "bid 3", "the first bid must be at least $4"),
        ("auction PRR", "skip build", "an auction is under way"),
        ("", "build NYC R4", "only a shareholder may build for a company"),
        ("", "build PRR A3", "the hex does not touch its track"),
        ("build PRR Q7", "build PRR Q8", "nobody builds on a company's home"),
        ("build PRR Q7", "build CO P9", "a turn builds for one company: go on, or say done"),
        (
            "build PRR Q6; build PRR Q5; done; build NYC R4",
            "build NYC Q5",
            "a forest or mountain holds one company only",
        ),
        ("", "develop K5", "the hex has no track"),
        ("", "develop R6", "the hex cannot be developed"),
        (
            "skip auction; skip auction; skip auction",
            "auction PRR",
            "that dial is used up for this round",
        ),
    ] {
        let error = game(2, &format!("{AUCTIONS}{moves}")).play_text(refused).unwrap_err();
        assert_eq!(error.to_string(), reason, "{moves}; {refused}");
    }
}
