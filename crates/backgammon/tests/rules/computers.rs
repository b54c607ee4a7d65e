//! The computer plays the book's openings, handles the cube, and reviews whole turns.

use parlour_backgammon::{Backgammon, Move};
use parlour_game_ai::expectimax::{Expectimax, MAX_WAYS, Tree};
use parlour_game_ai::training::Weights;
use parlour_game_arena::AiSpec;
use parlour_game_erased::{AnyGame, Computer, Unit, open_list};
use parlour_game_host::prelude::*;
use parlour_game_runner::{Coach, Judge, Judgement, Mistake, Performance, accounts};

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
fn a_race_ends_where_a_whole_ply_would_and_is_worth_something_when_cut_short() {
    let network =
        Weights::from_bytes(include_bytes!("../../weights.bin")).unwrap().network().clone();
    let mut search = Expectimax::<Backgammon>::new(network);
    let mut game = Timeline::<Backgammon>::new(Setup::standard::<Backgammon>(), 1);
    game.play_list("roll 3-1").unwrap();
    let (stakes, played) = ([[0.5; MAX_WAYS]; 2], [Move::Step(6, 3), Move::Step(3, 2)]);
    let wins = |tree: &Tree| tree.mean().win(PlayerId::FIRST);
    let mut values = |nodes| {
        let (position, budget) = (game.position(), Budget::nodes(nodes));
        let found = search.analyse_by(position, &played, &budget, &stakes, |_, it| wins(it));
        let (_, kept) = found.unwrap().turns.pop().unwrap();
        let whole = |plies| {
            let meter = Budget::nodes(u64::MAX).start();
            wins(&search.lookahead().tree(&kept.end, plies, &stakes, &meter).unwrap())
        };
        let whole = [1, 2].map(whole);
        search.lookahead().take_evaluations();
        (kept.worth, whole)
    };
    let (finished, [_, two_plies]) = values(100_000);
    assert_eq!(finished, two_plies);
    let (cut_short, [one_ply, two_plies]) = values(15_000);
    assert!(cut_short != one_ply && cut_short != two_plies);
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

/// The judgement of the position of an XGID.
fn advice(xgid: &str) -> Judgement {
    let registry = Registry::new().with(parlour_backgammon::entry());
    let game = open_list(&registry, xgid, None).unwrap().game;
    let spec: AiSpec = "strong:nodes=20000".parse().unwrap();
    let mut computer = spec.computer(&*game, PlayerId::FIRST).unwrap();
    Judge::new(&mut *computer, &*game, Unit::Turn, &Cancel::default()).advise().unwrap()
}

#[test]
fn the_jacoby_rule_turns_too_good_into_a_double() {
    let verdict = |rule: u8| {
        let judgement =
            advice(&format!("XGID=b-BBBBBB-A--eB---c-e------:0:0:1:00:0:0:{rule}:0:10"));
        (judgement.best().turn[0].clone(), judgement.decision.unwrap().verdict.unwrap())
    };
    let [(_, free), (mv, jacoby)] = [0, 1].map(verdict);
    assert_eq!(
        [&*free.words, &jacoby.words, &mv],
        ["Too good to double, pass", "Double, pass", "double"]
    );
    assert!((free.equities[0].1 - 1.84).abs() < 0.08 && free.equities[2].1 == 1.0, "{free:?}");
}

#[test]
fn a_last_roll_has_its_exact_equities_for_money_and_at_a_score() {
    // Checkers on 5 and 2 are off with 19 of the 36 rolls, and the other side then has the last word.
    for end in ["0:0:0:0:10", "0:0:0:25:10"] {
        let judgement = advice(&format!("XGID=--A--A------------------a-:0:0:1:00:{end}"));
        let verdict = judgement.decision.as_ref().unwrap().verdict.as_ref().unwrap();
        let near = |found: f32, exact: f32| (found - exact).abs() < 0.003;
        assert!(
            near(verdict.equities[0].1, 2.0 / 36.0) && near(verdict.equities[1].1, 4.0 / 36.0),
            "{verdict:?}"
        );
        let ways = &judgement.best().equity.as_ref().unwrap().ways;
        assert!(
            near(ways[0].own, 19.0 / 36.0)
                && near(ways[0].other, 17.0 / 36.0)
                && ways[1].own == 0.0
        );
        assert_eq!(verdict.words, "Double, take");
    }
}

#[test]
fn a_rating_counts_the_decisions_that_are_not_trivial_and_luck_each_roll() {
    let (game, mut computer) = start("7", "31: 6/2  66: 24/18(2) 13/7(2)  double; take");
    let mut judge = Judge::new(&mut *computer, &*game, Unit::Turn, &Cancel::default());
    let review = |ply| judge.review(&*game, ply).unwrap();
    let turns: Vec<_> = game.turns().choices(Unit::Turn).into_iter().map(review).collect();
    let [careless, lucky] =
        [0, 1].map(|seat| Performance::of(&turns, PlayerId::new(seat)).unwrap());
    let counts =
        |it: &Performance| Vec::from_iter(it.kinds.iter().map(|(_, tally)| tally.decisions));
    assert_eq!([counts(&careless), counts(&lucky)], [[1, 1], [1, 1]]);
    let lost = turns[0].equity_loss().unwrap() + turns[3].equity_loss().unwrap();
    assert!(
        lost > 0.5 && (careless.total.rating().unwrap() - 250.0 * lost).abs() < 0.01,
        "{careless:?}"
    );
    assert_eq!(lucky.total.rating(), Some(0.0));
    assert!(
        (0.1..0.3).contains(&careless.luck) && (0.1..0.4).contains(&lucky.luck),
        "{careless:?} {lucky:?}"
    );
}
