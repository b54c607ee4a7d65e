//! Both games by keyboard alone, and nothing told by colour alone.

use egui::Key;
use egui_kittest::kittest::NodeT;
use parlour_tests::Driver;

use crate::{irish_gauge, play_to_the_result, quoridor, type_move};

fn tab_to_and_press(driver: &mut Driver, name: &str) {
    for _ in 0..60 {
        if driver.node(name).is_focused() {
            return driver.press(Key::Enter);
        }
        driver.press(Key::Tab);
    }
    panic!("Tab never reaches {name}");
}

#[test]
fn both_games_are_started_and_played_to_the_result_by_keyboard() {
    for (game, ai, first_turn) in
        [("Play Quoridor", "level5", "e2"), ("Play Irish Gauge", "classic", "pass")]
    {
        let mut driver = Driver::brisk();
        tab_to_and_press(&mut driver, game);
        driver.press(Key::Enter);
        play_to_the_result(&mut driver, ai, first_turn, |driver, turn| {
            driver.press(Key::M);
            driver.fill(&turn.join("; "));
            driver.press(Key::Enter);
        });
        tab_to_and_press(&mut driver, "Rematch");
        assert!(!driver.has("See the table"));
    }
}

#[test]
fn a_typed_move_that_is_refused_says_why_and_stays_to_be_corrected() {
    let mut driver = quoridor("e3v");
    type_move(&mut driver, "e3h");
    assert!(driver.has("Move 2 \"e3h\": it crosses the fence e3v"));
    assert_eq!(driver.node("Type a move").value().unwrap(), "e3h");
}

#[test]
fn the_arrow_keys_reach_squares_and_grooves() {
    let mut driver = quoridor("");
    let pointed_at = |driver: &Driver| driver.node("Board").accesskit_node().value().unwrap();
    driver.press(Key::B);
    assert_eq!(pointed_at(&driver), "Square d1");
    for (key, reached) in [
        (Key::ArrowRight, "Groove d1v"),
        (Key::ArrowRight, "Square e1"),
        (Key::ArrowUp, "Groove e1h"),
        (Key::ArrowUp, "Square e2"),
    ] {
        driver.press(key);
        assert_eq!(pointed_at(&driver), reached);
    }
    driver.press(Key::Enter);
    driver.press(Key::ArrowUp);
    driver.press(Key::Enter);
    assert_eq!(driver.saved_moves(), ["e2", "e2h"]);
}

#[test]
fn track_is_laid_with_tab_arrows_and_enter() {
    let mut driver = Driver::opening(&irish_gauge(""));
    driver.press(Key::B);
    for key in [Key::Enter, Key::ArrowUp, Key::Enter, Key::Escape] {
        driver.press(key);
    }
    tab_to_and_press(&mut driver, "Confirm, 1 unspent");
    assert_eq!(driver.saved_moves()[23..], ["track GSW G11", "track GSW F11", "done"]);
}

#[test]
fn railways_and_pawns_carry_a_letter_or_a_number_and_cubes_a_shape() {
    let marks = |driver: &Driver, piece| driver.text_in(driver.node(piece).rect()).concat();
    let map = Driver::opening(&irish_gauge(""));
    let pieces = [
        "CBSC locomotive on O4",
        "GSW locomotive on H11",
        "MGW locomotive on H11",
        "Cube on Cork: white",
        "Cube on Galway: black",
    ];
    assert_eq!(pieces.map(|piece| marks(&map, piece)), ["C", "G", "M", "", ""]);
    let middle_and_edge = |cube| {
        let rect = map.node(cube).rect();
        [0.04, 0.36].map(|out| map.colour_at(rect.center() + out * rect.size()))
    };
    let [middle, edge] = middle_and_edge("Cube on Belfast: pink");
    assert_ne!(middle, edge);
    assert_eq!(marks(&quoridor(""), "Pawn 2 on e9"), "2");
}
