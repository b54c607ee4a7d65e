//! What a person can do in `play`.

use parlour_game_core::saved::SavedGame;

use crate::{command, feed, printed, text};

#[test]
fn undo_redo_and_hint_work_and_are_recorded() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let output = feed(
        command("play quoridor --seat human classic --seed 1 --save").arg(file.path()),
        "undo\ne2\nundo\nd1\nundo\nredo\nredo\nhint\nquit\n",
    );
    assert_eq!(output.stderr, b"there is nothing to undo\nthere is nothing to redo\n");
    assert!(printed(output).contains("% to win\n"));
    let saved = SavedGame::from_json(&std::fs::read_to_string(file).unwrap()).unwrap();
    assert!(
        saved.moves.len() == 2 && saved.moves[0] == "d1" && saved.undo_used && saved.hints_used
    );
}

#[test]
fn a_hint_points_at_no_board() {
    let shown = text("play relay --seat human human human human", "hint\nquit\n");
    assert!(
        shown.contains("Hint: ") && !shown.contains("That is") && !shown.contains("marked"),
        "{shown}"
    );
}

#[test]
fn a_review_tells_seats_of_one_name_apart() {
    let saved = parlour_tests::saved_game("four-in-a-row", &[], &["level1", "level1"], "4 4");
    let alike = saved.replace("Ann", "level1").replace("Bob", "level1");
    let review = text("review four-in-a-row --ai strong:nodes=5 --file -", &alike);
    assert!(review.contains("level1 (1): 4") && review.contains("level1 (2): 4"), "{review}");
}

#[test]
fn a_script_plays_both_sides_of_a_game_with_secrets_with_no_line_for_the_hand_over() {
    let shown = text("play high-card --seat human human --moves deal_1;deal_2", "keep\nkeep\n");
    assert!(shown.contains("Player 2 wins.\n") && !shown.contains('\x1b'), "{shown}");
}

#[test]
#[cfg(unix)]
fn at_a_keyboard_no_screen_holds_two_hands_and_each_waits_for_its_player() {
    use std::io::Write;

    use nix::pty::openpty;

    let terminal = openpty(None, None).unwrap();
    let mut play = command("play liars-dice --set dice=1 --seat human human --moves roll_4;roll_6");
    let child = play.stdin(terminal.slave).spawn().unwrap();
    let mut keyboard = std::fs::File::from(terminal.master);
    keyboard.write_all(b"\nbid 1x2\n\nquit\n").unwrap();
    let shown = printed(child.wait_with_output().unwrap());
    let screens: Vec<_> = shown.split("\x1b[2J\x1b[3J").skip(1).collect();
    assert_eq!(screens.len(), 2, "{shown}");
    for (screen, own, other) in [(screens[0], '4', '6'), (screens[1], '6', '4')] {
        let (before, after) = screen.split_once("who presses Enter: ").unwrap();
        assert!(
            !before.contains(own) && after.contains(own) && !screen.contains(other),
            "{screen}"
        );
    }
    assert!(screens[1].starts_with("Player 1 bids "), "{shown}");
}

#[test]
fn a_line_that_is_too_long_is_asked_for_again() {
    let input = format!("{}\ne2\nquit\n", "e2 ".repeat(2000));
    let output = crate::feed(&mut crate::command("play quoridor --seat human human"), &input);
    assert!(String::from_utf8_lossy(&output.stderr).contains("at most 4096 bytes; type it again"));
    assert_eq!(crate::printed(output).matches(" to e2").count(), 1);
}

#[test]
fn the_seed_of_a_game_with_secrets_is_told_only_at_its_end() {
    let play = "play liars-dice --seat human level1 --seed 987654321";
    assert!(!text(play, "quit\n").contains("987654321"));
    assert!(text(play, "resign\n").ends_with("The seed was 987654321.\n"));
}

#[test]
fn in_a_match_resign_asks_how_much_is_given_up() {
    let play = "play backgammon --set points=5 --seat human level1 --moves roll_3-1 --seed 1";
    let shown = text(play, "player 1 concedes 1\nresign\n\nresign\n2\nresign\n4\n");
    assert!(shown.contains("2) a gammon, for 2 points\n"), "{shown}");
    assert_eq!(shown.matches(" concedes.").count(), 1, "{shown}");
    assert!(shown.contains("Player 2 wins a gammon, for 2 points."), "{shown}");
}
