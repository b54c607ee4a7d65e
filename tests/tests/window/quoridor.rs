//! The Quoridor table.

use egui::{Event, vec2};
use parlour_tests::{Driver, saved_game};

use crate::{play_to_the_result, quoridor};

fn is_red([red, green, blue]: [u8; 3]) -> bool {
    red > 180 && green < 70 && blue < 70
}

fn is_blue([red, _, blue]: [u8; 3]) -> bool {
    i32::from(blue) > i32::from(red) + 60
}

fn colour_of(driver: &Driver, pattern: &str) -> [u8; 3] {
    driver.colour_at(driver.node(pattern).rect().center() + vec2(0.3, 0.7))
}

#[test]
fn two_clicks_start_a_game_and_the_pointer_plays_it_to_the_result() {
    let mut driver = Driver::brisk();
    driver.click("Play Quoridor");
    driver.click("Start the game");
    play_to_the_result(&mut driver, "level5", "e2", |driver, turn| {
        let kind = if turn[0].ends_with(['h', 'v']) { "Groove" } else { "Square" };
        driver.click(&format!("{kind} {}", turn[0]));
    });
    let winners = driver.library()[0].result.clone().unwrap().winners;
    assert_eq!(driver.has("You win!"), winners == [1]);

    driver.click("Rematch");
    driver.wait_for("Your turn, Guest");
    assert!(
        driver.has("Pawn 2 on e9")
            && driver.has("Player 2 Guest, *")
            && !driver.has("*reaches the goal*")
    );
}

#[test]
fn a_square_lights_up_only_if_the_pawn_can_go_there() {
    let mut driver = quoridor("");
    let unlit = colour_of(&driver, "Square e2");
    driver.hover("Square e2");
    assert_eq!(driver.lit("Square *"), ["Square e2"]);
    assert_ne!(colour_of(&driver, "Square e2"), unlit);
    driver.click("Square e3");
    assert!(driver.lit("Square *").is_empty() && driver.has("Pawn 1 on e1"));
}

#[test]
fn a_groove_shows_a_ghost_fence_and_how_it_changes_each_distance() {
    let mut driver = quoridor("d1 e8 c1 e7");
    assert!(!is_blue(colour_of(&driver, "Groove e5h")));
    driver.hover("Groove e5h");
    assert!(is_blue(colour_of(&driver, "Groove e5h")) && driver.has("Fence at e5h"));
    assert!(driver.has("1 Ann: * no change") && driver.has("2 Bob: 7 steps, 1 more"));
}

#[test]
fn an_illegal_fence_is_red_and_says_why() {
    let mut driver = quoridor("d1v e1v");
    for (groove, reason) in
        [("Groove e2h", "It would shut Ann in"), ("Groove d2v", "It overlaps the fence d1v")]
    {
        let on_its_far_half = driver.node(groove).rect().center()
            + if groove.ends_with('h') { vec2(28.0, 1.0) } else { vec2(1.0, -28.0) };
        driver.click_at(on_its_far_half);
        assert!(driver.has(reason) && is_red(driver.colour_at(on_its_far_half)), "{groove}");
    }
    assert!(driver.saved_moves().is_empty(), "a click there plays nothing");
}

#[test]
fn a_pawn_shows_its_shortest_way() {
    let mut driver = quoridor("e3h e8");
    assert!(!is_blue(colour_of(&driver, "Square d6")));
    driver.hover("Pawn 1 on e1");
    assert!(driver.has("Shortest way: 9 steps to row 9"));
    assert!(is_blue(colour_of(&driver, "Square d6")) && !is_blue(colour_of(&driver, "Square e6")));
    assert_eq!(driver.lit("Player *").len(), 1, "its row in the panel lights up too");
}

#[test]
fn a_toggle_shows_each_squares_distance_to_the_chosen_goal() {
    let mut driver = quoridor("e3h");
    let on = |driver: &Driver, square| driver.text_in(driver.node(square).rect()).concat();
    driver.click("row 9");
    assert_eq!(
        [on(&driver, "Square e3"), on(&driver, "Square a1"), on(&driver, "Square a9")],
        ["7", "8", "0"]
    );
    driver.click("row 1");
    assert_eq!(on(&driver, "Square a9"), "8");
    driver.click("row 1");
    assert_eq!(on(&driver, "Square a9"), "");
}

#[test]
fn the_persons_side_is_at_the_bottom() {
    for (seat, home) in ["e1", "a5", "e9", "i5"].into_iter().enumerate() {
        let mut seats = ["strong:nodes=100000000000"; 4];
        seats[seat] = "human";
        let driver = Driver::opening(&saved_game("quoridor", &[], &seats, ""));
        let from_middle = driver.node(&format!("Square {home}")).rect().center()
            - driver.node("Square e5").rect().center();
        assert!(from_middle.x.abs() < 1.0 && from_middle.y > 100.0, "{home}");
        assert!(
            driver.has(&format!("5 fences left for pawn {}", seat + 1))
                && driver.has("Goal of pawn 1: row 9")
        );
    }
}

#[test]
fn the_board_zooms_and_can_be_fitted_again() {
    let mut driver = quoridor("");
    let fitted = driver.node("Square e2").rect();
    driver.hover("Square e2");
    driver.send(Event::Zoom(1.6));
    driver.harness.run();
    assert!(driver.node("Square e2").rect().width() > fitted.width() * 1.3);
    driver.click("Square e2");
    driver.click("Fit the board");
    assert!(driver.node("Square e2").rect() == fitted && driver.has("Pawn 1 on e2"));
}

#[test]
fn a_pawn_is_dragged_to_a_lit_square_and_goes_back_if_it_is_dropped_elsewhere() {
    let mut driver = quoridor("");
    let at = |driver: &Driver, name| driver.node(name).rect().center();
    let (pawn, far) = (at(&driver, "Pawn 1 on e1"), at(&driver, "Square e5"));
    driver.carry(pawn, far);
    assert_eq!(driver.lit("Square *"), ["Square d1", "Square e2", "Square f1"]);
    driver.release(far);
    assert!(driver.saved_moves().is_empty());
    assert_eq!(at(&driver, "Pawn 1 on e1"), pawn, "the board was panned");
    driver.drag(pawn, at(&driver, "Square e2"));
    assert_eq!(driver.saved_moves(), ["e2"]);
}
