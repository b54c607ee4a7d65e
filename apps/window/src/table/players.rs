//! How the players look wherever the table names them: their emblems, and their lines in a chart.

use egui::{Stroke, Ui};
use parlour_game_core::text::list;
use parlour_game_core::{PlayerId, PlayerSet};
use parlour_game_runner::Runner;

use crate::widgets::chart::Series;
use crate::widgets::{emblem, theme};

/// Lines differ in the length of their dashes as well as in colour. The first is unbroken.
const DASHES: [f32; 8] = [0.0, 7.0, 2.5, 14.0, 4.5, 20.0, 1.5, 10.0];

pub(super) fn emblem(ui: &mut Ui, runner: &Runner, player: PlayerId, size: f32) {
    let colour = runner.game().entry().player_colour(player);
    emblem::show(ui, &runner.details().seats[player.index()], colour, size);
}

/// The line of some `players`, in the colour of the one whose `points` it follows: a person, if they
/// have one. A person's line stands out.
pub(super) fn line(
    ui: &Ui,
    runner: &Runner,
    players: PlayerSet,
    points: impl Fn(PlayerId) -> Vec<[f64; 2]>,
) -> Series {
    let captain =
        runner.people().chain(players.iter()).find(|&it| players.contains(it)).unwrap_or_default();
    let (count, first) = (runner.game().players(), runner.people().next().unwrap_or_default());
    let width = if runner.only_person() == Some(captain) { 2.6 } else { 1.5 };
    let names = runner.names();
    Series {
        name: list(players.iter().map(|player| &names[player]), "and"),
        stroke: Stroke::new(width, theme::colour(ui, runner.game().entry().player_colour(captain))),
        dash: DASHES[(captain.index() + count - first.index()) % count],
        points: points(captain),
    }
}
