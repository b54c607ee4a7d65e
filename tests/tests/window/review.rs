//! The review of a finished game, and learning from its mistakes.

use egui::{Key, vec2};
use parlour_game_store::{Folder, Library};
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
    assert!(driver.has("A blunder: the chance of winning falls from 100% to 0%."));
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
    assert!(driver.has("If you step to a3, the chance of winning falls from 100% to 0%."));
    driver.click("What goes wrong");
    assert!(driver.has("Ann steps to a3.") && !driver.has("Other line"));
    driver.press(Key::Escape);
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
    driver.wait_for("Reviewing turn 2 of *");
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

#[test]
fn a_mistake_is_played_out_on_the_board_and_the_game_stays_as_it_was() {
    let mut driver = lost_race();
    driver.click("7. Ann steps to b2. –100%");
    driver.click("What goes wrong");
    assert!(driver.has("Step 1 of 4") && driver.has("Ann steps to b2."));
    (0..3).for_each(|_| driver.press(Key::ArrowRight));
    assert!(driver.has("Step 4 of 4") && driver.has("Bob wins.") && driver.has("You have lost"));
    driver.click("Other line");
    assert!(driver.has("Ann steps to b4."));
    driver.press(Key::Escape);
    assert!(driver.has("Better: step to b4") && driver.copy().ends_with("b3\nd1\n"));
}

#[test]
fn a_review_is_kept_and_its_mistakes_come_back_as_puzzles_until_they_are_solved() {
    let moves = "b1 d5 b2 d4 b3 d3 b2 d2 b3 d1";
    let game =
        saved_game("quoridor", &[("size", "5"), ("fences", "0")], &["human", "level1"], moves);
    let mut driver = crate::with_library(&[&game]);
    driver.click("View *");
    driver.click("Review the game");
    driver.wait_for("Learn from your mistakes");

    let mut driver = driver.relaunch();
    driver.click("Record");
    assert!(driver.has("Accuracy: 10% in the one game that you have reviewed."));
    driver.press(Key::Escape);
    driver.click("View *");
    driver.click("Moves");
    assert!(driver.has("7. b2 ?? Ann"), "{:?}", driver.names("7.*"));
    driver.click("‹ Games");
    for answer in ["Show the answer", "Square b4"] {
        driver.click("Play Quoridor");
        driver.click("Puzzles");
        assert!(driver.has("You went wrong here. Find a better turn."));
        driver.click(answer);
        driver.click("‹ Games");
        driver.click("Record");
        assert_eq!(driver.has("* 1 mistake of your own."), answer != "Square b4");
        driver.press(Key::Escape);
    }
}

#[test]
fn a_game_without_mistakes_is_told_so() {
    let game = saved_game(
        "quoridor",
        &[("size", "5"), ("fences", "0")],
        &["human", "level1"],
        "b1 d5 b2 d4 b3 d3 b4 d2 b5",
    );
    review(&game, "normal").wait_for("You made no mistakes.");
}

#[test]
fn the_sample_review_opens_whole_and_one_that_does_not_fit_is_made_again() {
    let sample = include_str!("../../fixtures/format-3/review.json");
    let fields: serde_json::Value = serde_json::from_str(sample).unwrap();
    for (text, is_kept) in
        [(sample.into(), true), (sample.replace(r#""played":0"#, r#""played":9"#), false)]
    {
        let mut driver =
            crate::with_library(&[include_str!("../../fixtures/format-3/reviewed-game.json")]);
        let library = Library::new(driver.home().into());
        let file = library.file_of(Folder::Reviews, fields["id"].as_str().unwrap());
        std::fs::create_dir(file.parent().unwrap()).unwrap();
        std::fs::write(&file, &text).unwrap();
        driver.click("View *");
        driver.click("Review the game");
        driver.wait_for("Learn from your mistakes");
        driver.settle();
        assert_eq!(std::fs::read_to_string(&file).unwrap() == text, is_kept);
        assert!(!is_kept || driver.has("17. Ann places a fence at a2h. –74%"));
    }
}
