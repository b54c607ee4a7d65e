//! What a game gets for nothing: a table for its rules, the inspector, hints and the hand-over.

use std::path::Path;

use egui::{Key, vec2};
use parlour_game_host::{Entry, Registry};
use parlour_game_view::Lesson;
use parlour_quoridor::Quoridor;
use parlour_tests::{Driver, registry, saved_game};
use parlour_window::App;

use crate::{PEOPLE, play_to_the_result};

#[test]
fn a_game_with_rules_alone_has_its_text_board_and_its_moves_as_buttons() {
    let registry = Registry::new().with(Entry::from_rules::<Quoridor>());
    let mut driver = Driver::launch(
        registry,
        "{}",
        Some(&saved_game("quoridor", &[("size", "3")], &PEOPLE[..2], "")),
    );
    for mv in ["a1", "a1h"] {
        driver.click(mv);
    }
    assert!(driver.text_in(driver.node("Board").rect()).contains(&" 1  1   .   .".into()));
    assert!(driver.saved_moves() == ["a1", "a1h"] && driver.has("b1") && !driver.has("a2"));
}

#[test]
fn a_game_with_no_view_gives_its_hints_in_words_and_can_teach_its_rules() {
    let entry = Entry::from_rules::<Quoridor>()
        .teaching(|| vec![Lesson::new("The aim", "Cross the board.")]);
    let game =
        saved_game("quoridor", &[("size", "3"), ("fences", "0")], &PEOPLE[..2], "a1 c3 a2 b3");
    let mut driver = Driver::launch(Registry::new().with(entry), "{}", Some(&game));
    driver.click("Hint");
    driver.wait_for("Hint: reach the goal at a3");
    driver.click("Rules");
    assert!(driver.has("Cross the board."));
}

#[test]
fn the_inspector_shows_the_state_the_moves_and_the_entity_but_no_secret() {
    let mut driver = Driver::opening(&saved_game(
        "liars-dice",
        &[("dice", "1")],
        &["human", "level1"],
        "roll 4; roll 6",
    ));
    driver.press(Key::F12);
    driver.hover("Die 1 of Bob: hidden");
    for shown in [
        "Under the pointer: Die(Player 2, 0)",
        "Phase: bid",
        "dice: [[4],[null]]",
        "Legal moves (10): bid 1x2, *",
    ] {
        assert!(driver.has(shown), "{shown}");
    }
    let is_box = |shape: &&egui::epaint::ClippedShape| matches!(&shape.shape, egui::Shape::Rect(rect) if rect.stroke.color == egui::Color32::MAGENTA);
    assert_eq!(driver.harness.output().shapes.iter().filter(is_box).count(), 1);
}

#[test]
fn four_in_a_row_is_played_to_the_result_by_pointer() {
    let mut driver = Driver::brisk();
    driver.click("Play Four in a Row");
    driver.click("Start the game");
    play_to_the_result(&mut driver, "level5", "4", |driver, turn| {
        driver.click(&format!("Column {}, row 6: *", turn[0]))
    });
    assert!(driver.library()[0].result.is_some());
}

#[test]
fn a_view_that_draws_no_hints_has_the_place_to_click_marked() {
    let mut driver =
        Driver::opening(&saved_game("four-in-a-row", &[], &PEOPLE[..2], "1 2 1 2 1 2"));
    let colour = |driver: &Driver, cell| {
        driver.colour_at(driver.node(cell).rect().center() + vec2(3.0, 7.0))
    };
    driver.click("Hint");
    driver.wait_for("Hint: drop a disc into column 1");
    driver.settle();
    assert_ne!(
        colour(&driver, "Column 1, row 4: empty"),
        colour(&driver, "Column 2, row 4: empty")
    );
}

#[test]
fn liars_dice_is_played_by_two_people_who_hand_the_laptop_over() {
    let mut driver = Driver::opening(&saved_game(
        "liars-dice",
        &[("dice", "1")],
        &PEOPLE[..2],
        "roll 4; roll 6",
    ));
    let dice = |driver: &Driver| driver.names("Die 1 of *").join(", ");
    assert_eq!(dice(&driver), "Die 1 of Ann: hidden, Die 1 of Bob: hidden");
    driver.click("I am Ann");
    driver.click("Die 1 of Ann: 4");
    driver.click("Raise count");
    driver.click("Bid 2 fours");
    assert_eq!(dice(&driver), "Die 1 of Ann: hidden, Die 1 of Bob: hidden");
    driver.click("I am Bob");
    assert_eq!(dice(&driver), "Die 1 of Ann: hidden, Die 1 of Bob: 6");
    driver.click("Liar!");
    assert!(driver.has("Bob wins") && driver.has("Die 1 of Ann: 4"));
}

/// The launcher as `cargo dev` starts it.
fn for_author(home: &Path, id: &str) -> Driver {
    let entry = registry().find(id).unwrap().clone();
    Driver::of(App::for_author(registry(), home.into(), entry), home)
}

#[test]
fn an_author_comes_back_to_the_position_that_they_were_looking_at() {
    let home = tempfile::tempdir().unwrap();
    let mut driver = for_author(home.path(), "four-in-a-row");
    driver.wait_for("Start the game");
    driver.send(egui::Event::Paste("# game=four-in-a-row\n1 2 3".into()));
    driver.wait_for("Board");
    driver.press(Key::ArrowLeft);
    drop(driver);

    let mut driver = for_author(home.path(), "four-in-a-row");
    driver.wait_for("Column 2, row 1: Player 2");
    assert!(driver.has("Column 3, row 1: empty"), "{:?}", driver.names("*"));
    driver.press(Key::ArrowRight);
    assert!(driver.has("Column 3, row 1: Player 1"));
    assert!(driver.library().is_empty());
}

#[test]
fn an_author_keeps_the_moves_that_their_new_rules_allow() {
    let home = tempfile::tempdir().unwrap();
    let game = saved_game("four-in-a-row", &[], &PEOPLE[..2], "1 2 3");
    let mut game: serde_json::Value = serde_json::from_str(&game).unwrap();
    game["moves"][2] = "9".into();
    game["options"]["removed"] = true.into();
    let place = serde_json::json!({"game": game, "shown_ply": 3, "is_analysis": false});
    std::fs::create_dir(home.path().join("bookmarks")).unwrap();
    std::fs::write(home.path().join("bookmarks/four-in-a-row.json"), place.to_string()).unwrap();

    let mut driver = for_author(home.path(), "four-in-a-row");
    driver.wait_for("The new rules stop your game at move 3 *");
    driver.wait_for("Column 2, row 1: Bob");
    assert!(driver.has("Ann to move") && driver.has("Bob drops a disc into column 2."));
}
