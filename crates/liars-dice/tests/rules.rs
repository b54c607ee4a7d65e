//! The rules, the secrets, and how `strong` reasons.

use parlour_game_arena::AiSpec;
use parlour_game_host::prelude::*;
use parlour_liars_dice::LiarsDice;

/// Player 1 holds 4 and 1, player 2 holds 4 and 6, and player 3 holds 2 and 3.
const ROLLS: &str = "roll 4; roll 1; roll 4; roll 6; roll 2; roll 3;";

fn after(settings: &[(&str, &str)], moves: &str) -> Timeline<LiarsDice> {
    let mut game = Timeline::new(
        Setup::of::<LiarsDice>(3, &[&[("dice", "2")], settings].concat()).unwrap(),
        0,
    );
    game.play_list(moves).unwrap();
    game
}

fn dice_left(game: &Timeline<LiarsDice>) -> Vec<usize> {
    game.position().to_json()["dice"]
        .as_array()
        .unwrap()
        .iter()
        .map(|cup| cup.as_array().unwrap().len())
        .collect()
}

fn opener(mut game: Timeline<LiarsDice>) -> usize {
    while game.draw_chance().is_some() {}
    game.actor().player().unwrap().number()
}

#[test]
fn a_raise_has_more_dice_or_a_higher_face() {
    let refusal = |moves, refused| {
        after(&[], &format!("{ROLLS}{moves}")).play_text(refused).err().map(|why| why.to_string())
    };
    assert_eq!([refusal("bid 2x4", "bid 2x5"), refusal("bid 2x4", "bid 3x2")], [None, None]);
    assert_eq!(
        refusal("bid 2x4", "bid 2x4").unwrap(),
        "a raise needs more dice than 2x4, or as many of a higher face"
    );
    assert_eq!(refusal("", "bid 7x2").unwrap(), "the count must be from 1 to 6");
    assert_eq!(refusal("", "bid 1x1").unwrap(), "ones are wild, and cannot be bid");
    assert_eq!(refusal("", "liar").unwrap(), "nobody has bid yet");
}

#[test]
fn the_caller_loses_a_die_if_the_bid_was_true_and_opens_the_next_round() {
    let game = after(&[], &format!("{ROLLS} bid 3x4; liar"));
    assert_eq!((dice_left(&game), opener(game)), (vec![2, 1, 2], 2));
}

#[test]
fn without_wild_ones_the_same_bid_is_false_and_ones_can_be_bid() {
    let game = after(&[("wild", "off")], &format!("{ROLLS} bid 1x1; bid 2x4; bid 3x4; liar"));
    assert_eq!((dice_left(&game), opener(game)), (vec![2, 2, 1], 3));
}

#[test]
fn a_player_with_no_dice_is_out_and_the_last_with_dice_wins() {
    let mut game = after(&[("dice", "1")], "roll 2; roll 3; roll 4; bid 3x6; liar");
    assert_eq!((dice_left(&game), opener(game.clone())), (vec![0, 1, 1], 2));
    game.play_list("roll 5; roll 5; bid 2x5; liar").unwrap();
    assert_eq!(game.outcome(), Some(Outcome::win(PlayerId::new(1), 3)));
}

#[test]
fn rolls_are_hidden_from_the_others_until_the_dice_are_shown() {
    let mut game = after(&[], &format!("{ROLLS} bid 3x4"));
    let seen = game.seen_by(Some(PlayerId::FIRST));
    assert_eq!(
        seen.position().to_json(),
        json!({"dice": [[4, 1], [null, null], [null, null]], "bid": "3x4"})
    );
    assert_eq!([seen.notation(1), seen.notation(2)], ["roll 1", "roll ?"]);
    game.play_list("liar; roll 6").unwrap();
    let seen = game.seen_by(None);
    assert_eq!([seen.notation(2), seen.notation(8)], ["roll 4", "roll ?"]);
}

/// What `ai` plays over many seeds, with five dice each, holding `own` after `bids`.
fn choices(ai: &str, own: &str, bids: &str) -> Vec<String> {
    let entry = parlour_liars_dice::entry();
    let rolls: String = format!("{own}{own}").chars().map(|face| format!("roll {face};")).collect();
    let choose = |seed| {
        let mut game = entry.start(entry.setup(2, &[]).unwrap(), seed);
        game.play_list(&(rolls.clone() + bids)).unwrap();
        let mut computer = ai.parse::<AiSpec>().unwrap().computer(&*game, PlayerId::FIRST).unwrap();
        computer.choose(&*game, &Default::default()).unwrap().mv
    };
    (0..24).map(choose).collect()
}

#[test]
fn strong_calls_a_wild_bid_and_never_one_that_it_holds() {
    assert!(choices("strong:nodes=300", "22335", "bid 5x6").iter().all(|mv| mv == "liar"));
    assert!(choices("strong:nodes=300", "66135", "bid 3x6").iter().all(|mv| mv != "liar"));
}

#[test]
fn strong_sometimes_bluffs_but_mostly_bids_what_it_holds() {
    let bluffs = choices("strong:nodes=3000", "33455", "")
        .iter()
        .filter(|mv| mv.ends_with(['2', '6']))
        .count();
    assert!((1..12).contains(&bluffs), "{bluffs}");
}

#[test]
fn even_level_1_makes_no_hopeless_raise() {
    assert!(choices("level1", "22335", "bid 8x6").iter().all(|mv| mv == "liar"));
}
