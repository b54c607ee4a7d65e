//! Big moments, and the end of a game.

use egui::Key;
use parlour_tests::{Driver, IRISH_CUBES, registry, saved_game};

use crate::{PEOPLE, irish_gauge, nearly_won};

const DIVIDEND: &str = "Dividends *white*white*";

/// The last cube of a dividend is about to be drawn, and GSW is sure to pay.
fn dividend(settings: &str) -> Driver {
    let moves = "track GSW G11; track GSW F11; done; dividends; draw white; draw white";
    Driver::launch(registry(), settings, Some(&irish_gauge(moves)))
}

/// How many frames the dividend's card stays.
fn frames_of_card(driver: &mut Driver) -> usize {
    // Another thread draws the cube, in its own time.
    driver.wait_until("the last cube", |driver| {
        let drawn = driver.saved_moves().into_iter().rev().take_while(|mv| mv.starts_with("draw"));
        driver.has(DIVIDEND) || drawn.count() == 3
    });
    let is_shown = |_: &usize| {
        driver.step();
        driver.has(DIVIDEND)
    };
    (0..300).filter(is_shown).count()
}

#[test]
fn a_dividend_shows_its_cubes_what_each_stop_earns_and_who_is_paid() {
    let mut driver = dividend("{}");
    driver.wait_for(DIVIDEND);
    driver.settle();
    assert!(driver.has("GSW*£6*: Ann £6"), "{:?}", driver.names("GSW*"));
    let board = driver.text_in(driver.node("Board").rect());
    assert!(board.contains(&"£4".into()) && board.contains(&"£2".into()), "{board:?}");
}

#[test]
fn a_moment_follows_the_pace_and_can_be_skipped() {
    let [slow, fast, instant] = ["slow", "fast", "instant"]
        .map(|pace| frames_of_card(&mut dividend(&format!(r#"{{"pace": "{pace}"}}"#))));
    assert!(slow > 4 * fast && fast > 10 && instant == 0, "{slow} {fast} {instant}");
    let mut driver = dividend(r#"{"pace": "slow"}"#);
    driver.wait_for(DIVIDEND);
    driver.press(Key::Space);
    assert!(!driver.has(DIVIDEND));
}

#[test]
fn a_share_is_sold_and_the_next_is_announced() {
    let game = saved_game("irish-gauge", &[], &PEOPLE, &format!("{IRISH_CUBES} bid 9; pass"));
    let mut driver = Driver::launch(registry(), "{}", Some(&game));
    driver.click("Pass");
    assert!(driver.has("Sold*") && driver.has("*CBSC*Ann*£9*"), "{:?}", driver.names("*"));
    driver.wait_for("At auction: *WLW*");
    assert!(driver.has("*Its home is Limerick."));
}

#[test]
fn a_winning_line_is_marked() {
    let mut driver =
        Driver::opening(&saved_game("four-in-a-row", &[], &PEOPLE[..2], "1 1 2 2 3 3"));
    let [first, second] = [1, 2].map(|it| driver.node(&format!("Column {it}, row 1: Ann")).rect());
    let between = first.center().lerp(second.center(), 0.5) + egui::vec2(0.2, 0.3);
    let rack = driver.colour_at(between);
    driver.click("Column 4, row 1: empty");
    assert_ne!(driver.colour_at(between), rack);
}

#[test]
fn the_end_shows_how_each_score_was_made_and_the_scores_over_time() {
    let mut driver = Driver::opening(include_str!("../../fixtures/format-1/irish-gauge.json"));
    driver.click("Show the result");
    assert!(driver.has("Plot of the scores"));
    assert!(
        driver.has("Player Player 1, Start £20, Income £188, Bids –£97, Shares £75, Score £186")
    );
}

#[test]
fn no_button_of_the_result_appears_where_skip_ahead_was() {
    let lost = "a1 c3 a2 c2";
    let options = [("size", "3"), ("fences", "0")];
    let game = saved_game("quoridor", &options, &["human", "level5"], lost);
    for size in [[1024.0, 640.0], [1280.0, 720.0], [1920.0, 1080.0]] {
        let mut driver = Driver::launch(registry(), r#"{"pace": "slow"}"#, Some(&game));
        driver.harness.set_size(size.into());
        driver.click("Square a1");
        let skip = driver.node("Skip ahead").rect();
        driver.wait_for("Rematch");
        driver.settle();
        for button in ["Review the game", "Rematch", "See the table"] {
            assert!(!driver.node(button).rect().intersects(skip), "{button} in {size:?}");
        }
    }
}

#[test]
fn the_result_can_be_put_away_and_shown_again() {
    let mut driver = Driver::opening(&nearly_won());
    driver.click("Square a3");
    driver.click("See the table");
    assert!(!driver.has("Rematch"));
    driver.click("Show the result");
    assert!(driver.has("You win!") && driver.has("Rematch"));
}
