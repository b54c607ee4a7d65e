//! The runner, with no window, terminal, thread, clock or file.

use std::time::Duration;

use parlour_game_core::PlayerId;
use parlour_game_core::saved::SavedGame;
use parlour_game_runner::{
    Answer, Autosave, Change, Command, Effect, Reply, Request, Runner, Task, Worker,
};
use parlour_tests::{registry, saved_game};

const NO_PAUSE: Duration = Duration::ZERO;

fn ms(ms: u64) -> Duration {
    Duration::from_millis(ms)
}

fn runner(game: &str, seats: &[&str], moves: &str, autosave: Autosave) -> Runner {
    let saved = SavedGame::from_json(&saved_game(game, &[], seats, moves)).unwrap();
    Runner::new(registry().open(&saved).unwrap(), saved.details(), autosave)
}

fn play(runner: &mut Runner, mv: &str) {
    runner.command(Command::Play(vec![mv.into()])).unwrap();
}

fn requests(runner: &mut Runner) -> Vec<Request> {
    let request = |effect| if let Effect::Think(request) = effect { Some(request) } else { None };
    runner.take_effects().into_iter().filter_map(request).collect()
}

fn saves(runner: &mut Runner) -> Vec<String> {
    let moves =
        |effect| if let Effect::Save(game) = effect { Some(game.moves.join(" ")) } else { None };
    runner.take_effects().into_iter().filter_map(moves).collect()
}

fn serve(worker: &mut Worker, request: Request) -> Vec<Reply> {
    let mut replies = Vec::new();
    worker.serve(request, &Default::default(), &Default::default(), &mut |it| replies.push(it));
    // In a browser, every reply comes as bytes.
    for reply in &replies {
        assert_eq!(Reply::from_bytes(&reply.to_bytes()).as_ref(), Some(reply));
    }
    replies
}

fn worker_for(runner: &Runner) -> Worker {
    Worker::new(runner.game().entry().clone())
}

fn moving(request: &Request, mv: &str) -> Reply {
    Reply { id: request.id, answer: Ok(Answer::Move(mv.into())) }
}

#[test]
fn every_game_is_played_to_its_end_by_requests_that_have_been_through_json() {
    for entry in registry().entries() {
        let seats = vec!["level1"; entry.about().default_players.min(5)];
        let mut runner = runner(entry.about().id, &seats, "", Autosave::Never);
        let mut worker = worker_for(&runner);
        while !runner.is_over() && runner.game().ply() < 2000 {
            runner.tick(ms(0), NO_PAUSE);
            assert_eq!(runner.failure(), None);
            for request in requests(&mut runner) {
                let sent = serde_json::from_str(&serde_json::to_string(&request).unwrap()).unwrap();
                assert_eq!(sent, request);
                serve(&mut worker, sent).into_iter().for_each(|reply| runner.receive(reply));
            }
        }
        assert!(runner.is_over(), "{}", entry.about().name);
    }
}

#[test]
fn a_computers_move_waits_for_the_pause_unless_that_is_skipped() {
    for is_skipped in [false, true] {
        let mut runner = runner("quoridor", &["human", "level1"], "e2", Autosave::Never);
        assert_eq!(runner.tick(ms(1000), ms(800)), None);
        let request = requests(&mut runner).remove(0);
        assert_eq!(request.task, Task::Move { seat: 1, ai: "level1".into() });
        runner.receive(moving(&request, "e8"));
        assert_eq!((runner.tick(ms(1300), ms(800)), runner.game().ply()), (Some(ms(500)), 1));
        if is_skipped {
            runner.command(Command::Skip).unwrap();
        }
        runner.tick(ms(if is_skipped { 1300 } else { 1800 }), ms(800));
        assert_eq!(runner.take_effects(), [Effect::Changed(Change::Moved(1))]);
    }
}

#[test]
fn undo_cancels_the_thinking_and_its_late_reply_is_dropped() {
    let mut runner = runner("quoridor", &["human", "level1"], "e2", Autosave::Never);
    runner.tick(ms(0), NO_PAUSE);
    let stale = requests(&mut runner).remove(0);
    runner.command(Command::Undo).unwrap();
    assert!(runner.take_effects().contains(&Effect::Cancel(stale.id)));
    play(&mut runner, "d1");
    runner.tick(ms(0), NO_PAUSE);
    runner.receive(moving(&stale, "e8"));
    runner.tick(ms(0), NO_PAUSE);
    assert!(runner.is_thinking() && runner.saved().moves == ["d1"] && runner.details().undo_used);
}

#[test]
fn a_move_is_shown_when_it_is_saved_or_after_a_moment() {
    let mut runner = runner("quoridor", &["human"; 2], "", Autosave::OnceBegun);
    play(&mut runner, "e2");
    assert_eq!((saves(&mut runner), runner.game().ply()), (vec!["e2".into()], 0));
    assert!(!runner.can_redo() && runner.command(Command::PlayList("d1".into())).is_err());
    runner.finish_save(Ok(()));
    assert_eq!(runner.game().ply(), 1);

    play(&mut runner, "e8");
    assert_eq!((runner.tick(ms(5000), NO_PAUSE), runner.game().ply()), (Some(ms(100)), 1));
    runner.tick(ms(5100), NO_PAUSE);
    assert!(runner.game().ply() == 2 && runner.is_saving());
}

#[test]
fn only_the_newest_game_waits_behind_a_slow_save_and_a_failure_stands_until_one_succeeds() {
    let mut runner = runner("quoridor", &["human"; 2], "", Autosave::OnceBegun);
    for (second, mv) in (0..).zip(["e2", "e8", "e3"]) {
        play(&mut runner, mv);
        runner.tick(ms(second * 1000), NO_PAUSE);
        runner.tick(ms(second * 1000 + 500), NO_PAUSE);
    }
    assert_eq!(saves(&mut runner), ["e2"]);
    runner.finish_save(Err("the disk is full".into()));
    assert_eq!(saves(&mut runner), ["e2 e8 e3"]);
    assert_eq!(runner.save_problem(), Some("the disk is full"));
    runner.finish_save(Ok(()));
    assert!(!runner.is_saving() && runner.save_problem().is_none());
}

#[test]
fn a_deal_alone_is_not_worth_a_file() {
    let mut runner = runner("high-card", &["human"; 2], "", Autosave::OnceBegun);
    runner.tick(ms(0), ms(800));
    assert_eq!((runner.game().ply(), saves(&mut runner)), (2, vec![]));
}

#[test]
fn a_turn_is_played_whole_or_not_at_all_and_a_clicked_move_is_not_read_as_a_list() {
    let mut runner = runner("quoridor", &["human"; 2], "", Autosave::Never);
    let mut refusal = |command| runner.command(command).unwrap_err().to_string();
    assert_eq!(refusal(Command::PlayList("e2 e8".into())), "enter only your own moves");
    refusal(Command::Play(vec!["1. e2".into()]));
    assert_eq!(runner.game().ply(), 0);
    runner.command(Command::PlayList("1. e2".into())).unwrap();
    assert_eq!(runner.game().ply(), 1);
}

#[test]
fn nobody_moves_or_sees_a_secret_until_they_have_the_screen() {
    let [ann, bob] = [0, 1].map(PlayerId::new);
    let mut runner = runner("high-card", &["human"; 2], "deal 1; deal 2", Autosave::Never);
    assert_eq!((runner.awaiting_hand_over(), runner.viewer()), (Some(ann), None));
    assert!(runner.command(Command::PlayList("keep".into())).is_err());
    runner.command(Command::HandOver(ann)).unwrap();
    assert_eq!((runner.acting(), runner.viewer()), (Some(ann), Some(ann)));
    play(&mut runner, "keep");
    assert_eq!((runner.awaiting_hand_over(), runner.viewer()), (Some(bob), None));
}

#[test]
fn a_hint_counts_as_help_and_goes_with_the_next_move() {
    let mut runner = runner("quoridor", &["human"; 2], "e2", Autosave::Never);
    runner.command(Command::Hint(ms(1))).unwrap();
    let replies = serve(&mut worker_for(&runner), requests(&mut runner).remove(0));
    runner.receive(replies[0].clone());
    let turn = runner.advice().hint.as_ref().unwrap().found[0].best().turn.clone();
    runner.command(Command::Play(turn)).unwrap();
    runner.receive(replies[0].clone());
    assert!(runner.advice().hint.is_none() && runner.details().hints_used);
}

#[test]
fn the_figures_follow_the_position_shown() {
    let moves = format!("{} bid 7", parlour_tests::IRISH_CUBES);
    let mut runner = runner("irish-gauge", &["human"; 3], &moves, Autosave::Never);
    runner.command(Command::Figures(Some(ms(1)))).unwrap();
    let stale = requests(&mut runner).remove(0);
    runner.command(Command::StepBack).unwrap();
    let current = requests(&mut runner).remove(0);
    assert_eq!((stale.ply, current.ply), (9, 8));
    let mut worker = worker_for(&runner);
    for (request, expected) in [(stale, 0), (current, 1)] {
        serve(&mut worker, request).into_iter().for_each(|reply| runner.receive(reply));
        assert_eq!(runner.advice().figures.as_ref().unwrap().found.len(), expected);
    }
}

#[test]
fn a_hint_and_the_figures_share_one_search_whichever_comes_first() {
    let both = [Command::Hint(ms(1)), Command::Figures(Some(ms(1)))];
    for first in 0..2 {
        let mut runner =
            runner("irish-gauge", &["human"; 3], parlour_tests::IRISH_CUBES, Autosave::Never);
        let (mut worker, mut tasks) = (worker_for(&runner), Vec::new());
        for command in [&both[first], &both[1 - first], &Command::DropHint, &both[0]] {
            runner.command(command.clone()).unwrap();
            while let Some(request) = requests(&mut runner).pop() {
                tasks.push(request.task.clone());
                serve(&mut worker, request).into_iter().for_each(|reply| runner.receive(reply));
            }
        }
        let hint = runner.advice().hint.as_ref().unwrap().found[0].best();
        let [Task::Hint { .. }, Task::Figures { turn, sequel, .. }] = &tasks[..] else {
            panic!("{tasks:?}")
        };
        assert_eq!((turn, sequel), (&hint.turn, &hint.sequel));
    }
}

#[test]
fn a_request_that_makes_no_sense_is_answered_with_the_cause() {
    let mut runner = runner("quoridor", &["human", "level1"], "e2", Autosave::Never);
    runner.tick(ms(0), NO_PAUSE);
    let request = requests(&mut runner).remove(0);
    let mover = |seat, ai: &str| Task::Move { seat, ai: ai.into() };
    for (request, cause) in [
        (Request { ply: 7, ..request.clone() }, "fewer than 7 moves"),
        (Request { task: mover(99, "level1"), ..request.clone() }, "no seat 99"),
        (Request { task: mover(1, "uci:cmd=rival"), ..request }, "is never run"),
    ] {
        let failure = serve(&mut worker_for(&runner), request).remove(0).answer.unwrap_err();
        assert!(failure.contains(cause), "{failure}");
    }
}

/// The commands are random. Whoever has not claimed the screen since the last turn ended, or since
/// anything was taken back or played again, may not be alone with it.
#[test]
fn a_persons_secrets_show_only_once_they_have_claimed_the_screen_for_this_turn() {
    for seed in 0..60 {
        let mut rng = parlour_game_core::Rng::new(seed);
        let seats = [&["human", "human"][..], &["human", "random", "human"]][rng.below(2)];
        let when = [Autosave::Never, Autosave::Always][rng.below(2)];
        let mut runner = runner("liars-dice", seats, "", when);
        let (mut worker, mut claimant, mut shown) = (worker_for(&runner), None, 0);
        for step in 0..400 {
            let anyone = PlayerId::new(rng.below(seats.len()));
            let legal = runner.game().position().legal_moves();
            let command = match rng.below(16) {
                0 => Command::Undo,
                1 => Command::Redo,
                2 => Command::Browse(rng.below(2 * runner.game().ply() + 1)),
                3 => Command::Skip,
                4 if rng.below(8) == 0 => Command::Resign,
                4..10 => Command::HandOver(anyone),
                _ => {
                    Command::Play(rng.pick(&Vec::from_iter(&legal)).into_iter().cloned().collect())
                }
            };
            let revision = runner.revision();
            runner.command(command.clone()).ok();
            if command == Command::HandOver(anyone) && runner.revision() == revision {
                claimant = claimant.filter(|_| runner.viewer() == claimant).or(Some(anyone));
            }
            runner.tick(ms(300 * step), ms(400 * (seed % 2)));
            for effect in runner.take_effects() {
                match effect {
                    Effect::Think(request) => {
                        serve(&mut worker, request).into_iter().for_each(|it| runner.receive(it))
                    }
                    Effect::Save(_) => runner.finish_save(Ok(())),
                    _ => {}
                }
            }
            claimant = claimant.filter(|_| runner.revision() == revision);
            let viewer = runner.viewpoint().viewer;
            assert!(
                viewer.is_none() || viewer == claimant,
                "seed {seed}, step {step}: {command:?}"
            );
            shown += usize::from(viewer.is_some());
        }
        assert!(shown > 10, "seed {seed}");
    }
}
