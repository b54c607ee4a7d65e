//! The computer plays the book's openings, handles the cube, and reviews whole turns.

use parlour_backgammon::Backgammon;
use parlour_game_arena::AiSpec;
use parlour_game_erased::{AnyGame, Computer, Unit};
use parlour_game_host::prelude::*;
use parlour_game_runner::{Coach, Judge, Mistake, accounts};

/// Player 1 has two checkers on the bar, against four points.
const ROUT: &str =
    "32: 24/21 24/22  55: 13/3* 13/8 8/3  66:  44: 8/4*(2) 13/9(2)  66:  44: 9/5(2) 24/20(2)  55:";

fn start(points: &str, moves: &str) -> (Box<dyn AnyGame>, Box<dyn Computer>) {
    let entry = parlour_backgammon::entry();
    let mut game = entry.start(entry.setup(2, &[("points".into(), points.into())]).unwrap(), 1);
    game.play_list(moves).unwrap();
    let computer =
        "strong:nodes=3000".parse::<AiSpec>().unwrap().computer(&*game, PlayerId::FIRST).unwrap();
    (game, computer)
}

fn turn(points: &str, moves: &str) -> String {
    let (game, mut computer) = start(points, moves);
    game.presentation()
        .turn_text(game.ply(), &computer.suggest_turn(&*game, &Cancel::default()).unwrap().line)
}

#[test]
fn it_plays_the_openings_that_everyone_agrees_on() {
    let best = ["3-1", "4-2", "6-1", "6-5"].map(|dice| turn("1", &format!("roll {dice}")));
    assert_eq!(best, ["8/5 6/5", "8/4 6/4", "13/7 8/7", "24/13"]);
}

#[test]
fn it_keeps_a_full_prime_that_is_far_from_home() {
    let entry = parlour_backgammon::entry();
    let position = "XGID=--a------a---BCBBCCcacbac-:0:0:1:42:0:0:0:1:10";
    let setup = Setup::standard::<Backgammon>().starting_at::<Backgammon>(position).unwrap();
    let game = entry.start(setup.clone(), 1);
    let spec: AiSpec = "strong:nodes=3000".parse().unwrap();
    let mut computer = spec.computer(&*game, PlayerId::FIRST).unwrap();
    let turn = computer.suggest_turn(&*game, &Cancel::default()).unwrap().line;
    let mut played = Timeline::<Backgammon>::new(setup, 1);
    played.play_list(&turn.join("; ")).unwrap();
    let json = played.position().to_json();
    let is_made = |point: usize| json["checkers"][0][point].as_u64() >= Some(2);
    assert!((13..=18).all(is_made) || (12..=17).all(is_made), "{turn:?}");
}

#[test]
fn it_does_not_double_an_even_game_and_takes_if_it_is_doubled_in_one() {
    assert_eq!(turn("7", "31: 8/5 6/5"), "roll");
    assert_eq!(turn("7", "31: 8/5 6/5; double"), "take");
}

#[test]
fn it_drops_a_lost_game() {
    assert_eq!(turn("7", &format!("{ROUT}; double")), "drop");
}

#[test]
fn it_doubles_at_once_when_it_trails_after_the_crawford_game() {
    let score = "player 2 concedes 3; player 2 concedes 1; player 1 concedes 1;";
    assert_eq!(turn("5", &format!("{score} 31: 8/5 6/5")), "double");
}

#[test]
fn a_review_judges_whole_turns_and_tells_luck_from_skill() {
    let (game, mut computer) = start("1", "31: 6/2  66: 24/18(2) 13/7(2)  42: 8/4 6/4");
    let mut judge = Judge::new(&mut *computer, &*game, Unit::Turn, &Cancel::default());
    let verdicts = [1, 4, 9].map(|ply| judge.review(&*game, ply).unwrap());
    let told = verdicts.each_ref().map(|it| {
        (
            [it.chosen(), it.best()].map(|turn| game.presentation().turn_text(it.ply, &turn.turn)),
            it.mistake(),
        )
    });
    assert_eq!(told[0], (["6/2", "8/5 6/5"].map(String::from), Some(Mistake::Blunder)));
    assert_eq!((&*told[1].0[0], told[1].1), ("24/18(2) 13/7(2)", None));
    let accounts = accounts(&*game, &verdicts[..2]).unwrap();
    let [careless, lucky] = [0, 1].map(|seat| accounts[PlayerId::new(seat)]);
    assert!(
        careless.given_away > 0.08 && lucky.given_away < 0.01 && lucky.luck > 0.02,
        "{accounts:?}"
    );
}
