//! What card zones let each player know, and the deals that fit it.

use std::collections::HashMap;

use parlour_game_core::{PlayerId, Rng};
use parlour_game_mechanics::{Bag, Card, CardSet, Pile, Zone, Zones};

const PLAYERS: [PlayerId; 3] = [PlayerId::new(0), PlayerId::new(1), PlayerId::new(2)];
const ANN: PlayerId = PLAYERS[0];
const BOB: PlayerId = PLAYERS[1];
const CAT: PlayerId = PLAYERS[2];

/// Cards 0 to 5, two to each player in order.
fn dealt() -> Zones<CardSet<u8>, 3> {
    let mut zones = Zones::new((0..6).collect(), 3);
    (0..6).for_each(|card| {
        zones.transfer(card, Zone::Deck, Zone::Hand(PLAYERS[usize::from(card / 2)]))
    });
    zones
}

fn known(zones: &Zones<CardSet<u8>, 3>, viewer: PlayerId, owner: PlayerId) -> Vec<u8> {
    zones.seen_by(Some(viewer))[Zone::Hand(owner)].each().collect()
}

#[test]
fn a_card_that_is_shown_stays_known_until_one_leaves_in_secret() {
    let mut zones = dealt();
    zones.reveal(CardSet::of(2), Zone::Hand(BOB));
    assert_eq!(known(&zones, ANN, BOB), [2]);
    zones.transfer(3, Zone::Hand(BOB), Zone::Kitty);
    assert!(known(&zones, ANN, BOB).is_empty());
}

#[test]
fn only_the_giver_and_the_receiver_know_what_was_passed() {
    let mut zones = dealt();
    let (before, route) = (zones, (Zone::Hand(ANN), Zone::Aside(ANN)));
    zones.transfer(1, route.0, route.1);
    let hidden_from = |now: &_| PLAYERS.map(|viewer| before.hides(route, Some(viewer), now));
    assert_eq!(hidden_from(&zones), [false, true, true]);
    zones.pass(ANN, BOB);
    assert_eq!(hidden_from(&zones), [false, false, true]);
    assert_eq!([known(&zones, ANN, BOB), known(&zones, CAT, BOB)], [vec![1], vec![]]);
    zones.transfer(1, Zone::Hand(BOB), Zone::Discard);
    assert!(known(&zones, ANN, BOB).is_empty());
    zones.gather();
    assert_eq!((hidden_from(&zones), zones.size(Zone::Deck)), ([false; 3], 6));
}

#[test]
fn the_discards_become_the_deck_only_once_that_has_run_out() {
    let mut zones = Zones::<_, 1>::new(Bag::<u8, 2>::new([1, 1]), 1);
    zones.transfer(0, Zone::Deck, Zone::Discard);
    zones.reshuffle_if_empty();
    assert_eq!(zones.draws().collect::<Vec<_>>(), [1]);
    zones.transfer(1, Zone::Deck, Zone::Hand(ANN));
    zones.reshuffle_if_empty();
    assert_eq!((zones.draws().collect::<Vec<_>>(), zones.size(Zone::Discard)), (vec![0], 0));
}

#[test]
fn every_deal_that_fits_is_about_as_likely() {
    let mut zones = dealt();
    zones.rule_out([4].into_iter().collect(), Zone::Hand(ANN));
    zones.rule_out([0, 1].into_iter().collect(), Zone::Hand(BOB));
    zones.rule_out([2].into_iter().collect(), Zone::Hand(CAT));
    let (seen, mut rng) = (zones.seen_by(None), Rng::new(1));
    let mut counts = HashMap::new();
    (0..20_000).for_each(|_| *counts.entry(seen.deal(&mut rng)).or_insert(0.0) += 1.0 / 20_000.0);
    // Of the 90 ways to deal six cards to three players, these rules leave 20.
    assert_eq!(counts.len(), 20);
    assert!(
        counts.values().all(|share: &f32| (share * 20.0 - 1.0).abs() < 0.2),
        "{:?}",
        counts.values()
    );
}

/// Moves cards at random, in every way that there is.
fn check_random_play<P: Pile + std::fmt::Debug>(pack: P) {
    let mut rng = Rng::new(2);
    let all: Vec<Zone> = Zone::all(ANN, 3).collect();
    for _ in 0..60 {
        let mut zones = Zones::<P, 3>::new(pack, 3);
        for _ in 0..120 {
            let [from, to] = [(); 2].map(|()| rng.pick(&all).unwrap());
            let [giver, receiver] = [(); 2].map(|()| rng.pick(&PLAYERS).unwrap());
            let Some(card) = rng.pick(&zones[from].each().collect::<Vec<_>>()) else { continue };
            match rng.below(8) {
                0 => zones.reveal(P::of(card), from),
                1 if !zones[to].contains(card) => zones.rule_out(P::of(card), to),
                2 if giver != receiver => zones.pass(giver, receiver),
                3 => zones.reshuffle_if_empty(),
                _ => zones.transfer(card, from, to),
            }
            for viewer in PLAYERS.map(Some).into_iter().chain([None]) {
                let seen = zones.seen_by(viewer);
                let deal = seen.deal(&mut rng);
                assert_eq!((seen.seen_by(viewer), deal.seen_by(viewer)), (seen, seen));
                for &zone in &all {
                    assert!(
                        seen[zone].minus(zones[zone]).is_empty(),
                        "{viewer:?} knows what is false"
                    );
                    assert_eq!(usize::from(deal[zone].total()), zones.size(zone));
                    for world in [zones, deal] {
                        let unknown = world[zone].minus(seen[zone]);
                        assert_eq!(
                            unknown.minus(seen.lacks(zone)),
                            unknown,
                            "{zone:?} in {world:?}"
                        );
                    }
                }
            }
        }
    }
}

#[test]
fn nobody_knows_what_is_false_and_a_deal_looks_like_what_they_know() {
    check_random_play((0..14).collect::<CardSet<u8>>());
    check_random_play(Bag::<u8, 4>::new([5, 4, 4, 1]));
}

#[test]
fn every_card_of_the_pack_reads_back_however_it_is_written() {
    for card in Card::PACK.each() {
        let signed = format!("{}{}", card.index_mark(), card.suit().sign());
        for text in [card.to_string(), card.to_string().to_lowercase(), signed] {
            assert_eq!(text.parse(), Ok(card));
        }
    }
    assert!(
        ["", "S", "1S", "QQS", "110H", "QX", "é♠"].iter().all(|text| text.parse::<Card>().is_err())
    );
}
