//! Weights, and the rules that they fit.

use parlour_four_in_a_row::FourInARow;
use parlour_game_ai::self_play::TrainError;
use parlour_game_ai::training::{Measured, Unfit};
use parlour_game_ai::{Ais, Budget, Cancel, Random};
use parlour_game_core::Rng;
use parlour_game_host::Entry;
use parlour_game_testkit::weights;
use parlour_game_view::TextView;
use parlour_tests::registry;

use crate::game;

/// They were trained with more features than the derive gives.
const SHIPPED: &[u8] = include_bytes!("../../../crates/four-in-a-row/weights.bin");

/// Release 0.1.0 trained them for a minute, from the derive alone.
const DERIVED: &[u8] = include_bytes!("../../fixtures/derived-weights.bin");

#[test]
fn weights_that_an_earlier_release_derived_still_play() {
    let ais = Ais::<FourInARow>::default().trained(DERIVED);
    let trainee = ais.trainee(None).unwrap();
    let weights = trainee.shipped().unwrap();
    assert!(trainee.read(&weights.to_bytes()).unwrap() == weights);
    let pair = |seed| trainee.play_pair([Some(&weights), None], &Budget::nodes(30), seed).unwrap();
    let points: f32 = (0..20).map(pair).sum();
    assert!(points >= 15.0, "{points} of 20 against the untrained player");
}

#[test]
fn what_training_has_measured_rates_spaces_and_calibrates_unless_the_game_says_otherwise() {
    let line = include_bytes!("../../fixtures/format-3/measured.txt");
    let file = [&line[..], DERIVED].concat().leak();
    let measured = Measured::split(file).0.unwrap();
    assert!(measured.before(file) == file && measured.before(DERIVED) == file);
    let [plain, ais] = [DERIVED, file].map(|file| Ais::<FourInARow>::default().trained(file));
    assert_eq!(
        [plain.ratings()[7], ais.ratings()[7], ais.clone().rated([9; 8]).ratings()[7]],
        [1190, 700, 9]
    );
    let work = |ais: &Ais<_>| ais.bot("level2", Rng::new(1)).unwrap().budget().nodes;
    assert_eq!([work(&plain), work(&ais)], [Some(12), Some(18)]);
    let odds = |ais: Ais<FourInARow>| {
        let mut bot = ais.bot("strong", Rng::new(1)).unwrap();
        bot.set_budget(Budget::nodes(20));
        let chance =
            bot.choose(&game("4 1 4 1"), &Cancel::default()).unwrap().payoffs.unwrap().values()[0];
        (chance / (1.0 - chance)).ln()
    };
    let plain = odds(plain);
    let ratios = [ais.clone(), ais.calibrated(|_| 3.0)].map(|ais| (odds(ais) / plain).round());
    assert_eq!(ratios, [2.0, 3.0]);
}

#[test]
fn weights_still_fit_after_their_encoding_has_gained_planes() {
    // Release 0.1.0 shipped them, and did not show its network the map.
    let file = include_bytes!("../../fixtures/irish-gauge-weights.bin");
    let trainee = registry().find("irish-gauge").unwrap().trainee(None).unwrap();
    let weights = trainee.read(file).unwrap();
    assert!(weights.network().inputs() < trainee.shapes(&weights)[0].inputs);
    assert_eq!(trainee.read(SHIPPED).err(), Some(Unfit::Stale));
}

#[test]
fn weights_do_not_override_a_strong_of_the_games_own() {
    let has_opinion = |ais: Ais<FourInARow>| {
        let mut bot = ais.bot("strong", Rng::new(1)).unwrap();
        bot.set_budget(Budget::nodes(5));
        bot.choose(&game(""), &Cancel::default()).unwrap().payoffs.is_some()
    };
    let own = Ais::default().strong(|| Random).trained(DERIVED);
    assert_eq!(own.trainee(None).err(), Some(TrainError::StrongIsReplaced));
    assert!(!has_opinion(own));
    assert!(has_opinion(Ais::default().untrained(|| Random).trained(DERIVED)));
    assert!(!has_opinion(Ais::default().untrained(|| Random).trained(&[])));
}

#[test]
fn the_shipped_weights_are_in_use() {
    for id in
        ["quoridor", "irish-gauge", "chicago-express", "backgammon", "hearts", "four-in-a-row"]
    {
        let game = registry().find(id).unwrap().trainee(None).unwrap();
        assert_eq!(game.shipped().err(), None, "{id}");
    }
    for name in ["variants", "four"] {
        let further = registry().find("quoridor").unwrap().trainee(Some(name)).unwrap();
        assert_eq!(further.shipped().err(), None, "{name}");
    }
}

#[test]
fn with_weights_that_do_not_fit_a_game_plays_untrained_and_its_test_says_to_retrain() {
    for file in [SHIPPED, &SHIPPED[..SHIPPED.len() / 2], b"version https://git-lfs"] {
        let ais = || Ais::<FourInARow>::default().trained(file);
        let [strong, untrained] = ["strong", "untrained"].map(|name| {
            let mut bot = ais().bot(name, Rng::new(1)).unwrap();
            bot.set_budget(Budget::nodes(200));
            bot.choose(&game(""), &Cancel::default()).unwrap()
        });
        assert_eq!(strong, untrained);
        let entry = Entry::new::<TextView<FourInARow>>(ais());
        assert_eq!(
            entry.trainee(None).unwrap().shipped().err() == Some(Unfit::Stale),
            file == SHIPPED
        );
        let problem = weights::check::<TextView<FourInARow>>(Some(entry)).unwrap_err();
        assert!(problem.contains("etrain with `cargo train four-in-a-row`"), "{problem}");
    }
}
