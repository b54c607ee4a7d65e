//! Specs, plain search and the arena.

use std::sync::Mutex;
use std::time::Duration;

use parlour_game_ai::{Agent, Ais, Cancel, Choice, Random, Turn};
use parlour_game_arena::{AiSpec, Match, MatchReport};
use parlour_game_core::saved::{Details, SavedGame};
use parlour_game_core::{Game, PlayerId, Rng, Setup, Timeline};
use parlour_game_host::Entry;
use parlour_game_view::TextView;
use parlour_irish_gauge::IrishGauge;
use parlour_quoridor::{Move, Quoridor};
use parlour_tests::{HighCard, registry};

use crate::game;

fn play<G: Game>(
    ais: Ais<G>,
    start: &Timeline<G>,
    entrants: &[&str],
    games: usize,
    jobs: usize,
) -> MatchReport {
    let mut plan = Match::new(entrants.iter().map(|spec| spec.parse().unwrap()).collect(), games);
    plan.jobs = jobs;
    let start = SavedGame::of(start, &Details::unnamed(entrants.len()));
    plan.play(&*Entry::new::<TextView<G>>(ais).open(&start).unwrap(), &|_| {}).unwrap()
}

fn small_board() -> Timeline<Quoridor> {
    Timeline::new(Setup::of::<Quoridor>(2, &[("size", "3")]).unwrap(), 1)
}

#[test]
fn a_bad_spec_is_refused_with_the_cause() {
    let refusal = |spec: &str| {
        spec.parse::<AiSpec>()
            .and_then(|spec| spec.check(&Entry::from_rules::<HighCard>()))
            .err()
            .unwrap()
            .to_string()
    };
    assert!(
        refusal("classic")
            .contains("High Card has no such AI; it has random, mcts, strong, level1")
    );
    assert!(refusal("level9").contains("no such AI"));
    assert!(refusal("mcts:ms").contains("is not key=value"));
    assert!(refusal("mcts:depth=3").contains("the keys are ms, nodes and threads"));
    assert!(refusal("mcts:threads=0").contains("threads must be a whole number from 1 to 256"));
    assert!(refusal("mcts:ms=1,ms=2").contains("ms is given twice"));
}

#[test]
fn the_same_work_and_seed_give_the_same_choice() {
    for entry in registry().entries() {
        let mut game = entry.start(entry.setup(entry.about().default_players, &[]).unwrap(), 4);
        while game.draw_chance() {}
        for spec in ["mcts:nodes=60", "strong:nodes=60", "level1", "level4"] {
            let choose = || {
                spec.parse::<AiSpec>()
                    .unwrap()
                    .computer(&*game, game.actor().player().unwrap())
                    .unwrap()
                    .choose(&*game, &Cancel::default())
            };
            assert_eq!(choose().unwrap(), choose().unwrap(), "{spec}");
        }
    }
}

#[test]
fn a_cancelled_search_still_gives_a_legal_move() {
    let cancel = Cancel::default();
    cancel.cancel();
    for entry in registry().entries() {
        let mut game = entry.start(entry.setup(entry.about().default_players, &[]).unwrap(), 4);
        while game.draw_chance() {}
        let mut computer = "strong:nodes=100000000000"
            .parse::<AiSpec>()
            .unwrap()
            .computer(&*game, game.actor().player().unwrap())
            .unwrap();
        let choice = computer.choose(&*game, &cancel).unwrap();
        assert!(choice.nodes < 1000 && game.play(&choice.mv).is_ok());
    }
}

#[test]
fn threads_share_the_work() {
    let game = parlour_tests::open_list("# game=high-card\ndeal 5; deal 1").unwrap();
    let spec: AiSpec = "mcts:nodes=400,threads=2".parse().unwrap();
    let mut computer = spec.computer(&*game, PlayerId::FIRST).unwrap();
    let choice = computer.choose(&*game, &Cancel::default()).unwrap();
    assert_eq!((choice.nodes, &*choice.mv), (400, "keep"));
}

#[test]
fn plain_search_beats_random_play_with_and_without_chance() {
    assert!(
        play(Ais::default(), &small_board(), &["mcts:nodes=200", "random"], 20, 1).standings[0]
            .share
            .score
            >= 0.85
    );
    assert!(
        play(Ais::default(), &game::<IrishGauge>(""), &["random", "mcts:nodes=30", "random"], 9, 2)
            .standings[1]
            .share
            .score
            >= 0.7
    );
}

#[test]
fn a_match_gives_the_same_report_on_any_number_of_threads() {
    let report =
        |jobs| play(Ais::default(), &game::<HighCard>(""), &["mcts:nodes=50", "random"], 41, jobs);
    assert_eq!(report(1), report(3));
    assert!(
        (report(1).standings.iter().map(|standing| standing.share.score).sum::<f64>() - 1.0).abs()
            < 1e-9
    );
}

#[test]
fn each_entrant_gets_each_seat_with_the_same_luck() {
    static DEALS: Mutex<Vec<(usize, String)>> = Mutex::new(Vec::new());
    struct Spy;
    impl Agent<IrishGauge> for Spy {
        fn choose(
            &mut self,
            turn: &Turn<'_, IrishGauge>,
            rng: &mut Rng,
        ) -> Choice<parlour_irish_gauge::Move> {
            let deal =
                (turn.player.number(), turn.seen.positions()[8].to_json()["cubes"].to_string());
            let mut deals = DEALS.lock().unwrap();
            if deals.last() != Some(&deal) {
                deals.push(deal);
            }
            Random.choose(turn, rng)
        }
    }
    play(
        Ais::default().classic(|| Spy),
        &game::<IrishGauge>(""),
        &["classic", "random", "random"],
        6,
        1,
    );
    let deals = DEALS.lock().unwrap();
    assert_eq!(deals.iter().map(|deal| deal.0).collect::<Vec<_>>(), [1, 3, 2, 1, 3, 2]);
    assert!(deals.chunks(3).all(|round| round.iter().all(|deal| deal.1 == round[0].1)));
    assert_ne!(deals[0].1, deals[3].1);
}

struct Faulty(fn() -> Option<Move>);

impl Agent<Quoridor> for Faulty {
    fn choose(&mut self, turn: &Turn<'_, Quoridor>, _: &mut Rng) -> Choice<Move> {
        Choice::new(self.0().unwrap_or(turn.moves[0]))
    }
}

#[test]
fn a_crash_an_illegal_move_or_an_overrun_loses_and_is_counted() {
    let faults = |faulty: fn() -> Faulty, spec| {
        let report = play(Ais::default().classic(faulty), &game(""), &[spec, "random"], 2, 2);
        let (share, faults) = (report.standings[0].share, report.standings[0].faults);
        assert_eq!(share.score, 0.0);
        [faults.crashes, faults.illegal_moves, faults.overruns]
    };
    assert_eq!(faults(|| Faulty(|| panic!("on purpose")), "classic"), [2, 0, 0]);
    assert_eq!(faults(|| Faulty(|| Some(Move::Pass)), "classic"), [0, 2, 0]);
    let dawdle = || {
        Faulty(|| {
            std::thread::sleep(Duration::from_millis(600));
            None
        })
    };
    assert_eq!(faults(dawdle, "classic:ms=1"), [0, 0, 2]);
}
