//! External engines: registering one, seating it, and going on when it is gone.

use parlour_tests::{Driver, MockLog, registry, saved_game};
use serde_json::json;

const MOCK: &str = env!("CARGO_BIN_EXE_test-engine");

fn fill(driver: &mut Driver, field: &str, text: &str) {
    driver.click(field);
    driver.fill(text);
}

/// A game in which `ai` is to answer e2, with a mock registered as Rival.
fn against(ai: &str, log: &MockLog, manner: &str) -> Driver {
    let engine = json!({"name": "Rival", "game": "quoridor", "program": MOCK, "arguments": [log.path(), manner]});
    let settings = json!({"pace": "instant", "reduced_motion": true, "engines": [engine]});
    let game = saved_game("quoridor", &[], &["human", ai], "e2");
    Driver::launch(registry(), &settings.to_string(), Some(&game))
}

#[test]
fn an_engine_is_added_seated_saved_by_name_and_removed() {
    let (mut driver, log) = (Driver::brisk(), MockLog::default());
    driver.click("Settings");
    driver.click("Add an engine…");
    driver.click("Add");
    assert!(driver.has("The engine needs a name"));
    fill(&mut driver, "Name of the engine", "Rival, 2");
    fill(&mut driver, "Program to run", "no/such/file");
    driver.click("Add");
    assert!(driver.has("There is no file no/such/file"));
    fill(&mut driver, "Program to run", MOCK);
    fill(
        &mut driver,
        "Arguments of the program",
        &format!("\"{}\" say \"bestmove e8\"", log.path()),
    );
    driver.click("Add");

    let mut driver = driver.relaunch();
    driver.click("Play Quoridor");
    driver.click("Who sits in seat 2");
    driver.click("Rival, 2, external engine");
    driver.click("Start the game");
    driver.click("Square e2");
    driver.wait_until("the answer", |driver| driver.saved_moves() == ["e2", "e8"]);
    assert_eq!(driver.library()[0].seats[1].ai.as_deref(), Some("engine:Rival, 2"));
    assert!(driver.has("against Rival, 2") && log.heard().contains(&"go movetime 1000".into()));
    driver.click("‹ Games");
    log.assert_none_runs();

    driver.click("Settings");
    driver.click("Remove Rival, 2");
    driver.click("Close");
    driver.click("Play Quoridor");
    driver.click("Start the game");
    assert!(driver.has("against Level 2"));
}

#[test]
fn a_registered_engine_opens_from_the_first_format_and_its_name_is_taken() {
    let settings = include_str!("../../fixtures/format-1/settings-with-engine.json");
    let mut driver = Driver::launch(registry(), settings, None);
    driver.click("Settings");
    assert!(driver.has("Quoridor, 2.5 s a move"));
    driver.click("Add an engine…");
    driver.fill("Rival");
    driver.harness.run_steps(20);
    driver.click("Add");
    assert!(driver.has("This game has an engine called \"Rival\" already"));
}

#[test]
fn an_engine_that_dies_can_be_tried_again_or_replaced_with_nothing_lost() {
    let log = MockLog::default();
    let mut driver = against("engine:Rival", &log, "die");
    driver.wait_for("The engine \"Rival\" ended*out of cheese*");
    driver.click("Try again");
    driver.wait_until("a second start", |_| {
        log.heard().iter().filter(|line| *line == "uci").count() == 2
    });
    driver.click("Another…");
    driver.click("Classic, *");
    driver.wait_for("Your turn, Ann");
    let saved = driver.library().pop().unwrap();
    assert_eq!(saved.moves, ["e2", "e8"]);
    assert!(saved.seats[1].ai.as_deref() == Some("classic") && saved.undo_used);
}

#[test]
fn leaving_the_table_ends_an_engine_that_hangs() {
    let log = MockLog::default();
    let mut driver = against("engine:Rival", &log, "hang");
    log.assert_is_asked();
    driver.click("‹ Games");
    log.assert_none_runs();
}

#[test]
fn a_saved_game_starts_nothing_but_a_registered_engine() {
    let log = MockLog::default();
    for (ai, told) in [
        (format!("uci:cmd={MOCK},arg={},arg=die", log.path()), "*a saved game names is never run"),
        (format!("engine:{MOCK}"), "The engine * is not among this game's engines in Settings"),
    ] {
        let mut driver = against(&ai, &log, "die");
        driver.wait_for(told);
        assert!(driver.can("Seat level 8 instead") && log.heard().is_empty());
    }
}
