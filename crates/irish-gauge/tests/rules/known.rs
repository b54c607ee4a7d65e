//! One test for each rule, and the worked values.

use parlour_game_core::{Actor, Game, PlayerId, Setup, Timeline};
use parlour_irish_gauge::{Cube, IrishGauge, Move};
use serde_json::{Value, json};

use crate::twin::Board;
use crate::{after_cubes, after_opening};

fn state(game: &Timeline<IrishGauge>, key: &str) -> Value {
    game.position().to_json()[key].clone()
}

fn turn(game: &Timeline<IrishGauge>) -> (&'static str, usize) {
    (game.position().phase_name(), game.actor().player().map_or(0, PlayerId::number))
}

fn refusal(mut game: Timeline<IrishGauge>, refused: &str) -> String {
    game.play_text(refused).unwrap_err().to_string()
}

/// What each player gains by `moves`.
fn gains(mut game: Timeline<IrishGauge>, moves: &str) -> Vec<i64> {
    let money = |game: &Timeline<IrishGauge>| -> Vec<i64> {
        serde_json::from_value(state(game, "money")).unwrap()
    };
    let before = money(&game);
    game.play_list(moves).unwrap();
    money(&game).iter().zip(before).map(|(after, before)| after - before).collect()
}

#[test]
fn the_map_has_the_known_hexes_and_edges() {
    let board = Board::read();
    let count = |symbol| board.terrain.values().filter(|&&terrain| terrain == symbol).count();
    assert_eq!(['.', '^', 't', 'c', 'M'].map(count), [88, 33, 10, 5, 3]);
    assert_eq!(board.terrain.len(), 139);
    assert_eq!(board.terrain.keys().map(|hex| board.neighbours(hex).len()).sum::<usize>(), 2 * 361);
}

#[test]
fn dublin_and_cork_touch_the_known_hexes() {
    let legal = after_opening("").position().moves();
    let sites = |railway: &str| {
        let mut sites: Vec<_> = legal
            .iter()
            .filter_map(|mv| Some(mv.to_string().strip_prefix(railway)?.to_owned()))
            .collect();
        sites.sort();
        sites.join(" ")
    };
    assert_eq!(sites("track GSW "), "G11 H10 I10 I11");
    assert_eq!(sites("track CBSC "), "N3 N4 N5 O3");
}

#[test]
fn the_set_up_draws_from_four_cubes_of_each_colour() {
    let mut game = Timeline::<IrishGauge>::new(Setup::standard::<IrishGauge>(), 0);
    game.play_list("draw white; draw white; draw white; draw white; draw pink").unwrap();
    assert_eq!(state(&game, "bag"), json!({"white": 6, "pink": 9, "black": 10}));
    assert_eq!(
        [Cube::Pink, Cube::Black].map(|cube| game.position().chance_weight(Move::Draw(cube))),
        [3, 4]
    );
    assert_eq!(refusal(game, "draw white"), "no white cube is left to take");
}

#[test]
fn cubes_go_to_the_cities_in_map_order() {
    let cubes = json!({"B8": "white", "C12": "pink", "H3": "black", "H11": "white", "L4": "pink", "L8": "black", "M9": "pink", "O4": "white"});
    assert_eq!(state(&after_cubes(""), "cubes"), cubes);
    assert_eq!(state(&after_cubes(""), "bag"), json!({"white": 7, "pink": 7, "black": 8}));
}

#[test]
fn a_bid_is_at_least_the_printed_value_beats_the_last_and_is_covered_by_cash() {
    assert_eq!(refusal(after_cubes(""), "bid 6"), "the first bid must be at least £7");
    assert_eq!(refusal(after_cubes("bid 9"), "bid 9"), "a bid must beat £9");
    assert_eq!(refusal(after_cubes(""), "bid 21"), "the bidder has only £20");
}

#[test]
fn who_passes_is_out_and_the_winner_opens_the_next_auction() {
    let game = after_cubes("pass; bid 7; bid 8");
    assert_eq!(turn(&game), ("opening-auction", 2));
    let game = after_cubes("pass; bid 7; bid 8; pass");
    assert_eq!(turn(&game), ("opening-auction", 3));
    assert_eq!(state(&game, "money"), json!([20, 20, 12]));
    assert_eq!(state(&game, "shares"), json!([{}, {}, {"CBSC": [7]}]));
}

#[test]
fn if_everyone_passes_the_opener_takes_the_share_for_nothing() {
    let game = after_cubes("pass; pass; pass");
    assert_eq!(
        (state(&game, "money"), state(&game, "shares")),
        (json!([20, 20, 20]), json!([{"CBSC": [7]}, {}, {}]))
    );
    assert_eq!(turn(&game), ("opening-auction", 1));
}

#[test]
fn the_owner_of_the_first_share_takes_the_first_turn() {
    let game = after_cubes(&format!(
        "pass; bid 7; pass; pass; bid 5; pass; {}",
        "pass; pass; pass;".repeat(3)
    ));
    assert_eq!(turn(&game), ("action", 2));
}

#[test]
fn a_player_who_cannot_afford_to_bid_still_passes_in_the_record() {
    assert_eq!(after_cubes("bid 20").position().moves(), [Move::Pass]);
    assert_eq!(after_cubes("bid 20").position().formality(), Some(Move::Pass));
    assert_eq!(after_cubes("bid 19").position().formality(), None);
}

#[test]
fn after_an_auction_the_seat_after_its_caller_takes_a_turn() {
    assert_eq!(turn(&after_opening("auction GSW 9; pass; bid 10; pass")), ("action", 2));
}

#[test]
fn the_builds_that_fit_in_three_points() {
    for build in ["track CBSC N5; track CBSC M5", "track CBSC N4"] {
        assert_eq!(turn(&after_opening(build)), ("track", 1));
    }
    for build in ["track GSW G11; track GSW F11; track GSW E11", "track CBSC N4; track CBSC M4"] {
        assert_eq!(turn(&after_opening(build)), ("action", 2), "{build}");
    }
    let before = "track GSW G11; track GSW F11; done;";
    for build in ["track MGW G11; track MGW F11", "track MGW G11; track MGW H10"] {
        assert_eq!(turn(&after_opening(&format!("{before}{build}"))), ("action", 3), "{build}");
    }
    assert_eq!(
        refusal(after_opening(&format!("{before}track MGW I11")), "track MGW G11"),
        "G11 costs 1½ points, with only 1 left"
    );
    assert_eq!(
        refusal(after_opening(&format!("{before}track MGW G11")), "track MGW I11"),
        "I11 costs 2 points, with only 1½ left"
    );
}

#[test]
fn track_needs_a_share_a_touching_hex_and_room() {
    assert_eq!(refusal(after_opening(""), "track BCD C11"), "only a shareholder may build for BCD");
    assert_eq!(
        refusal(after_opening(""), "track GSW Drogheda"),
        "Drogheda does not touch the track of GSW"
    );
    assert_eq!(refusal(after_opening(""), "track GSW H11"), "GSW is already at Dublin");
    assert_eq!(
        refusal(after_opening("track GSW I11; done"), "track MGW I11"),
        "I11 is difficult ground, which holds only one railway"
    );
    assert_eq!(
        refusal(after_opening("track GSW G11"), "track CBSC N5"),
        "this turn lays track for GSW: lay more, or say done"
    );
    assert_eq!(
        refusal(after_opening(""), "done"),
        "a turn is one of auction, track, interest and dividends"
    );
}

#[test]
fn a_paying_city_and_a_town_earn_six() {
    let game = after_opening("track GSW G11; track GSW Drogheda; done");
    assert_eq!(gains(game, "dividends; draw white; draw white; draw black"), [6, 0, 0]);
}

#[test]
fn two_paying_cities_and_a_town_pay_three_shares_four_each() {
    let game = after_cubes(
        "pass; pass; pass;  pass; pass; pass;  pass; pass; pass;  pass; pass; pass;  pass; pass; pass
         track GSW G11; track GSW F11; track GSW E11
         auction GSW 9; pass; pass
         auction GSW 14; pass; pass
         track GSW D11; track GSW C11; done
         track GSW Belfast; done",
    );
    assert_eq!(gains(game, "dividends; draw white; draw pink; draw pink"), [4, 4, 4]);
}

#[test]
fn a_paying_city_and_one_that_does_not_pay_earn_nothing() {
    let game = after_opening(
        "track CBSC N4; track CBSC M4; track WLW M4; track WLW L5; track BCD C11; done; track CBSC Limerick; done",
    );
    assert_eq!(gains(game.clone(), "dividends; draw white; draw white; draw black"), [0, 0, 0]);
    assert_eq!(gains(game, "dividends; draw white; draw pink; draw black"), [8, 0, 0]);
}

#[test]
fn two_towns_and_no_paying_city_earn_nothing() {
    let game = after_opening(
        "track GSW I11; track GSW Wicklow; track WLW L5; done; track BCD C11; done; track GSW Arklow; done",
    );
    assert_eq!(gains(game.clone(), "dividends; draw pink; draw pink; draw black"), [0, 0, 0]);
    assert_eq!(gains(game, "dividends; draw white; draw pink; draw black"), [8, 0, 0]);
}

#[test]
fn joining_the_three_major_cities_pays_the_bonus_once() {
    let idle = [
        "track WLW L5; done; track BCD B11; done",
        "track WLW L6; done; track BCD A11; done",
        "track WLW L7; done; track BCD A10; done",
        "track WLW K7; done; track BCD B10; done",
    ];
    let builds = ["G11 F11 E11", "H10 H9 H8", "H7 H6 H5", "H4 H3 D11"];
    let turn = |(hexes, idle): (&str, &str)| {
        hexes.split(' ').map(|hex| format!("track GSW {hex};")).collect::<String>() + idle + ";"
    };
    let mut game = after_opening(
        &(builds.into_iter().zip(idle).map(turn).collect::<String>() + "track GSW C11"),
    );
    assert_eq!(gains(game.clone(), "track GSW Belfast"), [12, 0, 0]);
    game.play_list("track GSW Belfast; track WLW J7; done; track BCD C10; done").unwrap();
    assert_eq!(gains(game, "track GSW G10"), [0, 0, 0]);
}

#[test]
fn an_interest_turns_a_town_on_ones_own_track_into_a_city() {
    let game = after_opening("track GSW G11; track GSW F11; done");
    assert_eq!(
        refusal(game, "interest Drogheda pink"),
        "Drogheda holds no track of a railway in which the player owns a share"
    );
    let game = after_opening(
        "track GSW G11; track GSW F11; done; track WLW K3; done; track BCD C11; done; interest DROGHEDA pink",
    );
    assert_eq!(
        (&state(&game, "cubes")["F11"], &state(&game, "bag")["pink"]),
        (&json!("pink"), &json!(6))
    );
    assert_eq!(refusal(game, "interest Limerick pink"), "Limerick is a city already");
}

#[test]
fn a_name_serves_for_a_hex_and_a_sum_may_have_its_sign() {
    assert_eq!("interest new ross pink".parse::<Move>().unwrap().to_string(), "interest L9 pink");
    assert_eq!("auction cbsc £12".parse::<Move>().unwrap().to_string(), "auction CBSC 12");
}

#[test]
fn the_action_that_empties_the_bag_ends_the_game_and_a_tie_is_shared() {
    let mut game = after_opening(&"dividends; draw white; draw pink; draw black;".repeat(7));
    assert_eq!(turn(&game), ("action", 2));
    game.play_list("dividends; draw black").unwrap();
    assert_eq!((game.actor(), game.position().phase_name()), (Actor::Nobody, "over"));
    assert_eq!(game.position().scores().unwrap().values(), [20, 20, 20]);
    assert_eq!(game.outcome().unwrap().winners().len(), 3);
}
