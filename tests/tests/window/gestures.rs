//! What appears under the pointer, or changes its owner there, takes no click from the same gesture.

use parlour_tests::{Driver, registry, saved_game};

use crate::{PEOPLE, quoridor, with_library};

/// The frames between the two clicks: none, while the first move is being saved, and after it has shown.
const GAPS: [usize; 3] = [0, 1, 4];

#[test]
fn a_double_click_on_a_double_does_not_answer_it() {
    let game = saved_game("backgammon", &[("points", "5")], &PEOPLE[..2], "31: 8/5 6/5");
    for gap in GAPS {
        let mut driver = Driver::opening(&game);
        driver.double_click("Double to 2", gap);
        assert_eq!(driver.saved_moves().last().unwrap(), "double", "{gap}");
    }
}

#[test]
fn a_double_click_drops_one_disc_and_a_later_click_drops_the_next() {
    for gap in GAPS {
        let mut driver = Driver::opening(&saved_game("four-in-a-row", &[], &PEOPLE[..2], ""));
        driver.double_click("Column 4, row 3: *", gap);
        assert_eq!(driver.saved_moves(), ["4"], "{gap}");
        driver.click("Column 4, row 3: *");
        assert_eq!(driver.saved_moves(), ["4", "4"]);
    }
}

/// Ann has bid, Bob is a computer and Cat comes next.
fn before_a_hand_over(settings: &str) -> Driver {
    let moves = "roll 4; roll 4; roll 5; roll 5; roll 6; roll 6; bid 1x2";
    let game = saved_game("liars-dice", &[("dice", "2")], &["human", "level7", "human"], moves);
    Driver::launch(registry(), settings, Some(&game))
}

#[test]
fn a_click_that_was_aimed_at_skip_ahead_does_not_take_the_screen() {
    let mut driver = before_a_hand_over(r#"{"pace": "slow", "reduced_motion": true}"#);
    driver.hover("Skip ahead");
    let place = driver.node("Skip ahead").rect().center();
    driver.wait_for("I am Cat");
    assert!(driver.node("I am Cat").rect().contains(place));
    driver.tap(place);
    assert!(driver.has("Die 1 of Cat: hidden"));
    driver.click("I am Cat");
    assert!(driver.has("Die 1 of Cat: 6"));
}

#[test]
fn a_double_tap_removes_one_game() {
    let games =
        ["e2", "d1", "f1", "a1h"].map(|moves| saved_game("quoridor", &[], &PEOPLE[..2], moves));
    for gap in GAPS {
        let mut driver = with_library(&games.each_ref().map(String::as_str));
        driver.wait_for("Remove *");
        let last = driver.node("Remove Quoridor*").rect().center();
        let first = last - egui::vec2(0.0, 70.0);
        driver.click_at(first);
        (1..gap).for_each(|_| driver.step());
        driver.tap(first);
        assert_eq!(driver.library().len(), 3, "{gap}");
    }
}

#[test]
fn a_double_click_does_not_close_the_dialog_that_it_opens() {
    let mut driver = Driver::brisk();
    driver.double_click("Settings", 2);
    assert!(driver.has("Reduce motion"));
}

#[test]
fn a_button_that_keeps_its_meaning_takes_every_click() {
    let mut driver = quoridor("e2 e8 e3 e7");
    driver.double_click("Undo", 2);
    assert_eq!(driver.saved_moves(), ["e2", "e8"]);
    driver.double_click("Step back", 2);
    assert!(driver.has("The start"));
}
