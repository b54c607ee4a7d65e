//! No way out of a game loses a move without a question, and no frame waits for the disk.

use std::fs;

use egui::{Event, Key, Modifiers, ViewportCommand, ViewportEvent, ViewportId};
use parlour_game_core::saved::SavedGame;
use parlour_game_store::{Draft, files};
use parlour_tests::Driver;

use crate::{nearly_won, quoridor};

const QUESTION: &str = "The latest moves are not saved";

/// Ann has played e2, and a file is in the way of the library.
fn unsaved() -> Driver {
    let mut driver = quoridor("");
    fs::write(driver.home().join("games"), "in the way").unwrap();
    driver.click("Square e2");
    driver
}

fn has_sent(driver: &Driver, command: ViewportCommand) -> bool {
    driver.harness.output().viewport_output[&ViewportId::ROOT].commands.contains(&command)
}

/// Asks the window to close, as its button and Ctrl+Q do. Returns whether it would.
fn close(driver: &mut Driver) -> bool {
    let viewport = driver.harness.input_mut().viewports.entry(ViewportId::ROOT).or_default();
    viewport.events.push(ViewportEvent::Close);
    driver.harness.step();
    !has_sent(driver, ViewportCommand::CancelClose)
}

#[test]
fn a_window_with_nothing_to_save_closes_at_once() {
    let mut driver = quoridor("");
    driver.click("Square e2");
    assert!(close(&mut driver));
}

#[test]
fn every_way_out_of_an_unsaved_game_asks_every_time() {
    let ways_out: [fn(&mut Driver); 4] = [
        |driver| driver.click("‹ Games"),
        |driver| driver.press_with(Modifiers::COMMAND, Key::W),
        |driver| driver.send(Event::Paste(nearly_won())),
        |driver| assert!(!close(driver)),
    ];
    let mut driver = unsaved();
    for way_out in ways_out.into_iter().chain(ways_out) {
        way_out(&mut driver);
        driver.settle();
        assert!(driver.has(QUESTION) && driver.has("Cannot make the folder *games*"));
        driver.click("Close");
        assert!(driver.has("Bob to move") && !driver.has(QUESTION));
    }
}

#[test]
fn the_moves_can_be_given_up_saved_again_or_saved_elsewhere() {
    let mut driver = unsaved();
    driver.click("‹ Games");
    driver.click("Leave without saving");
    assert!(driver.has("Start a game"));

    let mut driver = unsaved();
    driver.click("‹ Games");
    driver.click("Try again");
    assert!(driver.has(QUESTION));
    fs::remove_file(driver.home().join("games")).unwrap();
    driver.click("Try again");
    assert!(driver.has("Start a game") && driver.saved_moves() == ["e2"]);

    let mut driver = unsaved();
    let path = driver.home().join("copy.json");
    assert!(!close(&mut driver));
    driver.click("Save elsewhere…");
    driver.fill(&path.to_string_lossy());
    driver.harness.key_press(Key::Enter);
    driver.wait_until("closing", |driver| has_sent(driver, ViewportCommand::Close));
    assert_eq!(SavedGame::from_json(&files::read(&path).unwrap()).unwrap().moves, ["e2"]);
}

#[test]
fn saving_elsewhere_takes_a_click_that_comes_as_the_turn_changes() {
    let mut driver = unsaved();
    driver.hover("Save elsewhere…");
    let place = driver.node("Save elsewhere…").rect().center();
    driver.harness.key_press_modifiers(Modifiers::COMMAND, Key::Z);
    driver.wait_for("Ann to move");
    driver.tap(place);
    let path = driver.home().join("copy.json");
    driver.fill(&path.to_string_lossy());
    driver.press(Key::Enter);
    assert!(path.exists());
}

#[test]
fn a_copy_does_not_cover_the_moves_made_after_it() {
    let mut driver = unsaved();
    driver.click("Save elsewhere…");
    driver.fill(&driver.home().join("copy.json").to_string_lossy());
    driver.press(Key::Enter);
    driver.click("Square e8");
    assert!(!close(&mut driver));
}

#[test]
fn play_goes_on_while_the_disk_is_stuck_and_closing_waits_for_it() {
    let mut driver = quoridor("");
    driver.click("Square e2");
    let file = files::list(&driver.home().join("games"), "json").unwrap().remove(0);
    let stuck = Draft::lock(&file).unwrap();
    for (square, next) in [("Square e8", "Ann to move"), ("Square e3", "Bob to move")] {
        driver.press_pointer(driver.node(square).rect().center());
        driver.harness.run_steps(6);
        assert!(driver.has(next));
    }
    assert!(!close(&mut driver));
    driver.harness.run_steps(3);
    assert!(driver.has("Saving…") && driver.saved_moves() == ["e2"]);
    drop(stuck);
    driver.wait_until("closing", |driver| has_sent(driver, ViewportCommand::Close));
    assert_eq!(driver.saved_moves(), ["e2", "e8", "e3"]);
}

#[test]
fn settings_that_cannot_be_stored_are_reported_at_each_change() {
    let mut driver = Driver::brisk();
    fs::write(driver.home().join("settings.json"), "torn").unwrap();
    for key in [Key::Minus, Key::Num0] {
        driver.press_with(Modifiers::COMMAND, key);
        assert!(driver.has("Cannot read *settings.json*"));
        driver.click("Dismiss");
        assert!(!driver.has("Cannot read *"));
    }
}

#[test]
fn a_copy_over_another_game_keeps_that_beside_it() {
    let mut driver = quoridor("e2");
    let path = driver.home().join("game.json");
    let other = nearly_won();
    fs::write(&path, &other).unwrap();
    driver.press_with(Modifiers::COMMAND, Key::S);
    driver.fill(&path.to_string_lossy());
    driver.click("Save");
    driver.click("Replace");
    assert!(driver.has("Saved to *game.json. The game that was there is now *game.1.json"));
    assert_eq!(files::read(&driver.home().join("game.1.json")).unwrap(), other);
}
