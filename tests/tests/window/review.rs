//! The review of a finished game, and learning from its mistakes.

use egui::{Key, vec2};
use parlour_tests::{Driver, registry, saved_game};

use crate::coaching::is_advised;

fn review(game: &str, coaching: &str) -> Driver {
    let settings = format!(r#"{{"coaching": "{coaching}", "reduced_motion": true}}"#);
    let mut driver = Driver::launch(registry(), &settings, Some(game));
    driver.click("Review the game");
    driver
}

/// Ann threw away a won race with her fourth step.
fn lost_race() -> Driver {
    let (options, moves) = ([("size", "5"), ("fences", "0")], "b1 d5 b2 d4 b3 d3 b2 d2 b3 d1");
    let mut driver = review(&saved_game("quoridor", &options, &["human", "level1"], moves), "deep");
    driver.wait_for("Learn from your mistakes");
    driver
}

#[test]
fn a_review_plots_the_chances_marks_the_mistake_and_offers_another_try() {
    let mut driver = lost_race();
    assert!(driver.node("Plot of each player's chance of winning").rect().width() > 500.0);
    // Bob had thrown the race away first. All the other turns came in a decided game.
    assert_eq!(driver.names("Accuracy of *"), ["Accuracy of Ann: 10%", "Accuracy of Bob: 10%"]);
    driver.click("7. Ann steps to b2. –100%");
    assert!(driver.has("A blunder: the chance of winning goes from 100% to 0%."));
    assert!(driver.has("Better: step to b4"));
    let arrow = driver.node("Square b4").rect().center() + vec2(0.3, 12.0);
    assert!(is_advised(&driver, arrow));
    driver.click("Try again from here");
    driver.click("Square b4");
    assert_eq!(driver.saved_moves()[5..7], ["d3", "b4"]);
}

#[test]
fn learning_from_a_mistake_asks_before_it_tells() {
    let mut driver = lost_race();
    driver.click("Learn from your mistakes");
    assert!(driver.has("Find a better turn.") && !driver.has("*step to b4*"));
    driver.click("Square a3");
    driver.wait_for("There is a better one. Try again.");
    driver.click("Square b4");
    driver.wait_for("Well found: step to b4");
    driver.click("Back to the review");
    driver.click("Learn from your mistakes");
    driver.click("Show the answer");
    assert!(driver.has("The answer: step to b4") && driver.library().is_empty());
}

#[test]
fn a_review_runs_in_the_background_with_a_progress_bar() {
    let mut driver = review(include_str!("../../fixtures/format-1/irish-gauge.json"), "deep");
    driver.wait_for("Reviewing move 2 of *");
    driver.press(Key::Home);
    assert!(driver.has("Progress") && driver.has("Choose a turn *"));
}

#[test]
fn a_review_tells_luck_from_play_and_speaks_of_whole_turns() {
    let mut driver = review(include_str!("../../fixtures/format-1/irish-gauge.json"), "quick");
    driver.wait_for("Luck");
    let rows = driver.names("*. * –*%");
    assert!(!rows.is_empty() && rows.iter().all(|row| !row.contains("done")), "{rows:?}");
}

#[test]
fn an_opponents_mistake_is_a_turning_point() {
    let game = saved_game("four-in-a-row", &[], &["human", "level1"], "4 4 3 4 5 2 6");
    let mut driver = review(&game, "quick");
    driver.wait_for("4. Bob drops a disc into column 4. –*%");
}
