//! Undo, redo, replay and resigning.

use egui::{Key, Modifiers};
use parlour_tests::{Driver, saved_game};

use crate::{irish_gauge, quoridor};

#[test]
fn undo_goes_back_to_the_players_last_decision_and_redo_returns() {
    let mut driver =
        Driver::opening(&saved_game("quoridor", &[], &["human", "classic"], "e2 e8 e3 e7"));
    driver.click("Undo");
    assert!(
        driver.has("Pawn 1 on e2") && driver.has("Pawn 2 on e8") && driver.has("Your turn, Ann")
    );
    assert!(driver.saved_moves() == ["e2", "e8"] && driver.library()[0].undo_used);
    driver.press_with(Modifiers::COMMAND, Key::Z);
    assert!(driver.has("Pawn 1 on e1") && !driver.can("Undo"));
    driver.click("Redo");
    driver.press_with(Modifiers::COMMAND, Key::Y);
    assert!(driver.saved_moves() == ["e2", "e8", "e3", "e7"] && !driver.can("Redo"));
}

#[test]
fn undo_takes_back_a_whole_turn_of_track_and_cannot_reroll_a_dividend() {
    let mut driver = Driver::opening(&irish_gauge("track GSW G11; track GSW F11; done"));
    driver.click("Call dividends");
    let drawn = driver.saved_moves()[27..].to_vec();
    driver.click("Undo");
    driver.click("Undo");
    assert_eq!(driver.saved_moves().len(), 23);
    driver.click("Call dividends");
    assert_eq!((drawn.len(), &driver.saved_moves()[24..]), (3, &drawn[..]));
}

#[test]
fn the_move_list_and_the_arrow_keys_step_through_without_changing_the_game() {
    let mut driver = quoridor("e2 e8 e3 e7");
    driver.click("Moves");
    driver.click("2. e8*");
    assert!(
        driver.has("After move 2 of 4") && driver.has("Pawn 1 on e2") && driver.has("Pawn 2 on e8")
    );
    driver.click("Square e3");
    driver.press(Key::ArrowLeft);
    assert!(driver.has("Pawn 2 on e9"));
    driver.press(Key::Home);
    driver.press(Key::ArrowRight);
    assert!(driver.has("After move 1 of 4"));
    driver.press(Key::End);
    assert!(driver.has("Ann to move") && driver.has("Pawn 2 on e7") && driver.library().is_empty());
}

#[test]
fn playing_on_from_an_earlier_point_keeps_the_original_game() {
    let mut driver = quoridor("e2 e8 e3");
    driver.click("Square e7");
    driver.click("Step back");
    driver.click("Step back");
    driver.click("Play on from here");
    driver.click("Square d2");
    let games: Vec<_> =
        driver.library().iter().map(|game| (game.moves.join(" "), game.undo_used)).collect();
    assert_eq!(games, [("e2 e8 e3 e7".into(), false), ("e2 e8 d2".into(), true)]);
}

#[test]
fn resigning_asks_first_and_ends_the_game() {
    let mut driver = quoridor("e2");
    for answer in ["Close", "Resign"] {
        assert!(driver.has("Bob to move"));
        driver.click("Game");
        driver.click("Resign…");
        driver.click(answer);
    }
    assert!(driver.has("Ann wins") && driver.has("Bob resigned."));
    assert_eq!(driver.library()[0].result.as_ref().unwrap().resigned, Some(2));
}
