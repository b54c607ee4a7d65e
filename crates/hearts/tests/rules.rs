//! The rules, and the secrets.

use parlour_game_host::prelude::*;
use parlour_hearts::Hearts;

const MIXED: [&str; 4] = [
    "2C 3C 4C 5C 2D 3D 4D 2H 3H 4H 2S 3S 4S",
    "5D 6D 7D 8D 9D 5H 6H 7H 8H 9H 5S 6S QS",
    "6C 7C 8C 9C TC TD JD TH JH 7S 8S 9S TS",
    "JC QC KC AC QD KD AD QH KH AH JS KS AS",
];
/// Each player holds one whole suit, in the order clubs, diamonds, hearts, spades.
const SUITED: [&str; 4] = [
    "2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC AC",
    "2D 3D 4D 5D 6D 7D 8D 9D TD JD QD KD AD",
    "2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH AH",
    "2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS AS",
];
const NO_PASSING: (&str, &str) = ("passing", "off");

fn deal(game: &mut Timeline<Hearts>, hands: [&str; 4]) {
    for round in 0..13 {
        for hand in hands {
            game.play_text(&format!("deal {}", &hand[3 * round..][..2])).unwrap();
        }
    }
}

fn after(settings: &[(&str, &str)], hands: [&str; 4], moves: &str) -> Timeline<Hearts> {
    let mut game = Timeline::new(Setup::of::<Hearts>(4, settings).unwrap(), 0);
    deal(&mut game, hands);
    game.play_list(moves).unwrap();
    game
}

fn refusal(mut game: Timeline<Hearts>, mv: &str) -> String {
    game.play_text(mv).err().map(|why| why.to_string()).unwrap_or_default()
}

/// Plays the first legal move until the hand is over.
fn finish_hand(game: &mut Timeline<Hearts>) {
    while game.actor().player().is_some() {
        game.play(game.position().moves()[0]).unwrap();
    }
}

#[test]
fn the_two_of_clubs_leads_and_suit_must_be_followed() {
    let game = |moves| after(&[NO_PASSING], MIXED, moves);
    assert_eq!(refusal(game(""), "3C"), "the two of clubs leads the first trick");
    assert_eq!(refusal(game("2C 5D"), "TD"), "clubs were led, and suit must be followed");
    assert_eq!(refusal(game("2C 5D"), "AC"), "the ace of clubs is not in the hand");
    assert_eq!(game("2♣ 9d 10c JC").actor(), Actor::Player(PlayerId::new(3)));
}

#[test]
fn no_points_go_on_the_first_trick_unless_a_player_holds_nothing_else() {
    for card in ["5H", "QS"] {
        let refused = refusal(after(&[NO_PASSING], MIXED, "2C"), card);
        assert_eq!(refused, "no heart and no queen of spades may go on the first trick");
    }
    assert_eq!(refusal(after(&[NO_PASSING], SUITED, "2C 2D"), "2H"), "");
}

#[test]
fn hearts_are_broken_by_a_heart_and_by_the_queen_unless_that_is_turned_off() {
    let lead = |queen, discard| {
        let moves = format!("2C 5D 6C JC  QC 3C {discard} 7C");
        refusal(after(&[NO_PASSING, ("queen", queen)], MIXED, &moves), "QH")
    };
    assert_eq!([lead("on", "5H"), lead("on", "QS"), lead("off", "5H")], ["", "", ""]);
    assert_eq!(
        [lead("on", "6D"), lead("off", "QS")],
        ["hearts may not be led until they are broken"; 2]
    );
}

#[test]
fn cards_are_passed_left_then_right_then_across_and_then_not_at_all() {
    let mut game = after(&[("target", "200")], SUITED, "");
    for receiver in [1, 3, 2, 0] {
        while game.position().phase_name() == "pass" {
            game.play(game.position().moves()[0]).unwrap();
        }
        assert_eq!(
            game.actor(),
            Actor::Player(PlayerId::new(receiver)),
            "who has the two of clubs"
        );
        finish_hand(&mut game);
        deal(&mut game, SUITED);
    }
    assert_eq!(game.position().phase_name(), "pass");
}

#[test]
fn the_moon_costs_the_others_26_and_the_lowest_total_wins() {
    let mut game = after(&[NO_PASSING, ("target", "26")], SUITED, "");
    finish_hand(&mut game);
    assert_eq!(game.position().scores().unwrap().values(), [0, 26, 26, 26]);
    assert_eq!(game.outcome(), Some(Outcome::win(PlayerId::FIRST, 4)));
    let told = game.seen_by(None).describe(game.ply() - 1, &Names::default()).unwrap();
    assert!(told.contains("Player 1 shoots the moon!"), "{told}");
}

#[test]
fn a_heart_counts_1_and_the_queen_13() {
    let mut game = after(&[NO_PASSING], MIXED, "2C 5D 6C JC  QC 3C QS 7C  QH 2H 5H TH");
    assert_eq!(game.position().to_json()["taken"][3], json!(["2H", "5H", "TH", "QH", "QS"]));
    game.play_list("KH 3H 6H JH  AH 4H 7H 8C  JS 2S 5S 7S").unwrap();
    assert!(
        game.position()
            .to_text(&Names::default())
            .contains("Player 4: 0 points, and 24 in this hand")
    );
}

#[test]
fn a_player_knows_what_they_gave_and_got_and_the_rest_once_the_hand_is_over() {
    let passes = "pass 3C; pass 4C; pass 5C; pass 5D; pass 6D; pass 7D; pass 6C; pass 7C; pass 8C; pass AC; pass AD; pass AH";
    let mut game = after(&[], MIXED, passes);
    let told = |game: &Timeline<Hearts>| {
        [0, 1, 52, 55, 58, 61].map(|ply| game.seen_by(Some(PlayerId::FIRST)).notation(ply))
    };
    assert_eq!(told(&game), ["deal 2C", "deal ?", "pass 3C", "pass ?", "pass ?", "pass AC"]);
    let hands = &game.seen_by(Some(PlayerId::FIRST)).position().to_json()["hands"];
    assert_eq!(
        [&hands[1][2], &hands[1][3], &hands[2][0]],
        [&json!("5C"), &Json::Null, &Json::Null]
    );
    finish_hand(&mut game);
    assert_eq!(told(&game), ["deal 2C", "deal 5D", "pass 3C", "pass 5D", "pass 6C", "pass AC"]);
}

#[test]
fn no_deal_gives_a_player_a_suit_that_they_have_not_followed() {
    let game = after(&[NO_PASSING], MIXED, "2C 5D 6C JC");
    let (seen, mut rng) = (game.seen_by(game.actor().player()), Rng::new(0));
    for _ in 0..200 {
        let hand = Hearts::deal(&seen, &mut rng).to_json()["hands"][1].to_string();
        assert!(!hand.contains('C') && !hand.contains("null"), "{hand}");
    }
}

#[test]
fn cards_are_found_that_fit_what_a_player_has_seen_late_in_a_long_game() {
    let start = Timeline::<Hearts>::new(Setup::of::<Hearts>(4, &[("target", "200")]).unwrap(), 0);
    let (mut game, mut rng) = (start.clone(), Rng::new(0));
    // That is the tenth trick of the twelfth hand.
    while game.ply() < 11 * 104 + 9 * 12 + 52 + 38 {
        game.replay(game.position().random_move(&mut rng, &mut Vec::new())).unwrap();
    }
    let seen = game.seen_by(game.actor().player());
    let list: Vec<String> = (0..game.ply()).map(|ply| seen.notation(ply)).collect();
    let mut twin = start;
    twin.imagine(&list, 2_000_000, &mut rng).unwrap();
    assert_eq!(twin.position().seen_by(seen.viewer()), *seen.position());
}
