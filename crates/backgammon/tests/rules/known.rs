//! One test for each rule, and the known values.

use parlour_backgammon::Backgammon;
use parlour_game_ai::expectimax::RollAndMove;
use parlour_game_host::prelude::*;

use crate::{checkers, game, played, rolled};

const START: [(usize, u8); 4] = [(24, 2), (13, 5), (8, 3), (6, 5)];

fn legal(position: &Backgammon) -> String {
    position.moves().iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

fn refusal(position: &Backgammon, mv: &str) -> String {
    position.check(position.parse(mv).unwrap()).unwrap_err().to_string()
}

fn score(game: &Timeline<Backgammon>) -> Vec<i32> {
    game.position().scores().unwrap().values().to_vec()
}

#[test]
fn the_rolls_from_the_start_give_the_known_numbers_of_positions() {
    let positions = |dice: &str| {
        let mut ends = Vec::new();
        rolled(&START, &START, dice).turns(&mut ends);
        ends.len()
    };
    let known = ["2-1", "3-1", "6-5", "1-1", "2-2", "5-5", "6-6"];
    assert_eq!(known.map(positions), [15, 16, 7, 42, 75, 4, 11]);
    let all = (1..=6).flat_map(|high| (1..=high).map(move |low| format!("{high}-{low}")));
    assert_eq!(all.map(|dice| positions(&dice)).sum::<usize>(), 447);
}

#[test]
fn the_opening_has_30_rolls_and_the_higher_die_starts() {
    assert_eq!(game(1, "").position().moves().len(), 30);
    assert_eq!(refusal(game(1, "").position(), "roll 3-3"), "the opening roll is never a double");
    let starter = |roll| game(1, roll).actor().player().unwrap().number();
    assert_eq!(["roll 5-2", "roll 2-5"].map(starter), [1, 2]);
}

#[test]
fn a_later_roll_has_21_outcomes_and_a_double_is_half_as_likely() {
    let position = *game(1, "31: 8/5 6/5").position();
    let weight = |roll| position.chance_weight(position.parse(roll).unwrap());
    assert_eq!((position.moves().len(), weight("roll 6-1")), (21, 2 * weight("roll 6-6")));
}

#[test]
fn a_blot_is_hit_and_must_enter_first() {
    let hit = *game(1, "62: 24/18 13/11  61: 13/7* 8/7  roll 6-3").position();
    assert_eq!(checkers(&hit)[0][25], 1);
    assert_eq!(legal(&hit), "bar/22");
    assert_eq!(refusal(&hit, "13/10"), "a checker on the bar must enter first");
    assert_eq!(refusal(&hit, "bar/19"), "the other player holds point 19");
}

#[test]
fn a_player_who_cannot_move_passes() {
    let shut_out = rolled(&[(25, 1)], &[(6, 2), (5, 2)], "6-5");
    assert_eq!((legal(&shut_out), shut_out.formality().is_some()), ("pass".into(), true));
}

#[test]
fn both_dice_are_played_if_they_can_be_and_otherwise_the_higher() {
    // Only the checker on 24 can play a 6, and only from there.
    let both = rolled(&[(24, 1), (13, 1)], &[(18, 2), (19, 2), (8, 2)], "6-1");
    assert_eq!(legal(&both), "24/18 13/12");
    assert!(refusal(&both, "24/23").starts_with("both dice must be played"));
    assert_eq!(legal(&rolled(&[(24, 1)], &[(8, 2)], "6-1")), "24/18");
}

#[test]
fn checkers_are_borne_off_exactly_or_from_the_highest_point() {
    let far = &[(24, 2)];
    assert_eq!(legal(&rolled(&[(4, 1), (2, 3)], &[(3, 2)], "6-6")), "4/off");
    assert_eq!(legal(&rolled(&[(6, 2), (3, 2)], &[(3, 2)], "3-3")), "6/3 3/off");
    assert_eq!(
        refusal(&rolled(&[(9, 1), (2, 1)], far, "2-1"), "2/off"),
        "every checker must be home before one is borne off"
    );
    assert_eq!(legal(&rolled(&[(2, 2)], far, "6-5")), "2/off");
}

#[test]
fn the_last_checker_off_ends_the_game_with_a_die_to_spare() {
    let won = played(rolled(&[(3, 1)], &[(24, 15)], "6-1"), "3/off");
    assert_eq!(won.outcome(), Some(Outcome::win(PlayerId::FIRST, 2)));
    assert_eq!(won.scores().unwrap().values(), [1, 0], "a single game has no gammons");
}

#[test]
fn a_gammon_counts_twice_and_a_backgammon_three_times() {
    let times = |other| {
        played(rolled(&[(1, 1)], other, "2-1"), "1/off").way_of_winning(PlayerId::FIRST) + 1
    };
    let losers: [&[_]; 4] = [&[(20, 14)], &[(18, 15)], &[(19, 1), (6, 14)], &[(25, 1), (6, 14)]];
    assert_eq!(losers.map(times), [1, 2, 3, 3]);
}

#[test]
fn a_double_is_taken_and_owned_or_dropped_at_the_old_value() {
    assert_eq!(legal(game(5, "31: 8/5 6/5").position()), "roll double");
    assert_eq!(score(&game(5, "31: 8/5 6/5; double; drop")), [0, 1]);
    let taken = game(5, "31: 8/5 6/5; double; take; 31: 8/5 6/5  42: 8/4 6/4");
    assert_eq!(taken.position().to_json()["cube"], json!({"value": 2, "owner": 1}));
    assert_eq!(refusal(taken.position(), "double"), "the other player owns the cube");
    assert_eq!(score(&game(5, "31: 8/5 6/5; double; take; 31: 8/5 6/5; double; drop")), [2, 0]);
}

#[test]
fn nobody_doubles_in_the_crawford_game_or_with_a_cube_that_already_wins() {
    let dropped = "31: 8/5 6/5; double; drop;";
    let why = |points, moves: &str| {
        refusal(game(points, &format!("{moves} 31: 8/5 6/5")).position(), "double")
    };
    assert_eq!(why(1, ""), "a single game has no cube");
    assert_eq!(why(3, &dropped.repeat(2)), "nobody doubles in the Crawford game");
    let after_crawford = format!("{dropped}{dropped} player 2 concedes 1;");
    assert_eq!(why(3, &after_crawford), "a win at this cube would already win the match");
    assert_eq!(
        legal(game(3, &format!("{after_crawford} roll 1-3; 8/5; 6/5")).position()),
        "roll double"
    );
}

#[test]
fn a_whole_turn_is_written_in_the_usual_form() {
    for (dice, steps, written) in [
        ("6-5", "24/18 18/13", "24/13"),
        ("3-3", "8/5 6/3 8/5 6/3", "8/5(2) 6/3(2)"),
        ("6-1", "8/7 13/7", "13/7* 8/7"),
        ("6-2", "13/7 7/5", "13/7*/5"),
    ] {
        let position = rolled(&START, &[(18, 1), (6, 14)], dice);
        let steps: Vec<_> = steps.split(' ').map(|step| step.parse().unwrap()).collect();
        assert_eq!(position.turn_notation(&steps).unwrap(), written);
    }
}
