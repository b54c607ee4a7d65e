//! The Backgammon table.

use std::collections::HashMap;

use egui::{Pos2, vec2};
use parlour_tests::{Driver, saved_game};

use crate::{PEOPLE, play_to_the_result};

fn table(points: &str, moves: &str) -> Driver {
    Driver::opening(&saved_game("backgammon", &[("points", points)], &PEOPLE[..2], moves))
}

/// Where the lowest checker lies on each point and on the bar, and Ann's tray. They are looked up before
/// the pointer is on the board, since a tip has the name of its point too.
fn places(driver: &Driver) -> HashMap<String, Pos2> {
    let bar = driver.node("The bar: *").rect();
    let point = |number: u8| {
        let rect = driver.node(&format!("Point {number}: *")).rect();
        let toward_edge = rect.height() * if rect.center().y > bar.center().y { 0.4 } else { -0.4 };
        (number.to_string(), rect.center() + vec2(0.0, toward_edge))
    };
    let off = driver.node("Borne off by Ann: *").rect().center();
    let others =
        [("bar".into(), bar.center() - vec2(0.0, bar.height() * 0.11)), ("off".into(), off)];
    (1..=24).map(point).chain(others).collect()
}

#[test]
fn the_pointer_plays_a_game_to_the_result() {
    let mut driver =
        Driver::opening(&saved_game("backgammon", &[], &["human", "level1"], "31: 8/5 6/5"));
    let at = places(&driver);
    play_to_the_result(&mut driver, "level7", "", |driver, turn| {
        while driver.can("Take back") {
            driver.click("Take back");
        }
        for (from, to) in turn.iter().filter_map(|step| step.split_once('/')) {
            driver.drag(at[from], at[to]);
        }
        driver.click("Play the turn");
    });
    assert!(driver.library()[0].result.is_some());
}

#[test]
fn the_persons_home_is_at_the_bottom_right_from_either_seat() {
    for (seats, roll) in [(["human", "level1"], "roll 3-1"), (["level1", "human"], "roll 1-3")] {
        let driver = Driver::opening(&saved_game("backgammon", &[], &seats, roll));
        let home = places(&driver)["1"] - places(&driver)["bar"];
        assert!(home.x > 0.0 && home.y > 0.0 && driver.has("Player *, Pips 167, Off 0"));
    }
}

#[test]
fn a_turn_is_a_draft_of_clicks_or_drags_that_can_be_taken_back() {
    let mut driver = table("1", "roll 6-4");
    let at = places(&driver);
    driver.click_at(at["24"]);
    driver.click_at(at["14"]);
    assert!(driver.has("Your turn so far: 24/14") && driver.has("Player 1 Ann, Pips 157, *"));
    driver.click("Take back");
    assert!(driver.has("Point 24: 2 checkers of Ann") && !driver.can("Play the turn"));
    driver.drag(at["8"], at["2"]);
    driver.click_at(at["6"]);
    assert!(driver.saved_moves().is_empty());
    driver.click("Play the turn");
    assert_eq!(driver.saved_moves()[1..3], ["8/2", "6/2"]);
}

#[test]
fn a_forced_turn_is_filled_in() {
    let mut driver =
        table("1", "32: 24/21 24/22  55: 13/3* 13/8 8/3  66:  44: 8/4*(2) 13/9(2)  roll 6-5");
    assert!(driver.has("Your turn so far: bar/20") && driver.has("The turn is forced*"));
    driver.click("Play the turn");
    assert!(driver.saved_moves().contains(&"bar/20".into()));
}

#[test]
fn a_blot_says_how_many_rolls_hit_it() {
    let mut driver = table("1", "61: 13/7 24/23  roll 2-1");
    driver.hover_at(places(&driver)["18"]);
    assert!(driver.has("A blot: 17 of the 36 rolls can hit it."), "{:?}", driver.names("A blot*"));
}

#[test]
fn hints_speak_of_whole_turns_and_of_the_cube() {
    let mut driver = table("5", "roll 3-1");
    driver.click("Hint");
    driver.wait_for("Hint: move from 8 to 5 and from 6 to 5");
    assert!(driver.has("It makes your 5 point and leaves nothing to hit."));
    assert!(!driver.has("*plays roll*"));

    let mut driver = table("5", "31: 8/5 6/5");
    driver.click("Double to 2");
    driver.click("Hint");
    driver.wait_for("Hint: take");
    assert!(driver.has("It plays on: you win about *"));
    driver.click("Drop, and lose 1");
    assert!(driver.has("Last game: Bob wins the game, for 1 point."));
}

#[test]
fn a_pasted_match_opens_with_its_length() {
    let mut driver = Driver::brisk();
    driver.send(egui::Event::Paste(
        " 7 point match\n Game 1\n A : 0   B : 0\n  1) 31: 8/5 6/5".into(),
    ));
    driver.wait_for("Player 1 Player 1, Pips 163, Off 0, Points 0 of 7");
}

#[test]
fn a_draft_outlasts_a_look_back() {
    let mut driver = table("1", "31: 8/5 6/5 64: 24/14 64:");
    let at = places(&driver);
    driver.drag(at["24"], at["18"]);
    assert!(driver.can("Take back"));
    driver.click("Step back");
    assert!(!driver.can("Take back"));
    driver.click("Back to the game");
    assert!(driver.can("Take back"));
}
