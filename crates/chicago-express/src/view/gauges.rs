//! What lies beside the map: unsold shares, the dials, the industrial tracks and the endings.

use parlour_game_host::prelude::parts::{PAPER, block};
use parlour_game_host::prelude::*;

use super::{Entity, INK, livery};
use crate::rules::map::{Hex, MAP, companies};
use crate::{Action, ChicagoExpress};

/// The part of the board below the map.
pub(super) const STRIP: Bounds = Bounds { min: point(-1.6, 19.05), max: point(28.6, 22.75) };

/// Where the houses come from.
pub(super) const SUPPLY: Point = point(26.0, 21.4);

const USED: Colour = Colour::hex(0xb23a2e);
const BRASS: Colour = Colour::hex(0xe0a81e);
const FREE: Colour = Colour::hex(0xfffaf0);

pub(super) const ENDINGS: [&str; 4] = ["Out of locos", "Sold out", "Houses", "Detroit"];

pub(super) fn draw(game: &ChicagoExpress, chosen: Option<Action>) -> Scene<Entity> {
    let heading = |words, x| caption(words, point(x, 19.5)).bold();
    let mut scene = Scene::new()
        .with(heading("Two full dials end the round", -1.1))
        .with(heading("Industrial cities", 9.0))
        .with(heading("A full row ends the game", 19.6))
        .with(certificates(game));
    scene.extend(Action::ALL.map(|action| dial(game, action, chosen == Some(action))));
    scene.extend(MAP.industrial.iter().enumerate().map(|(row, &city)| industry(game, row, city)));
    scene.extend(game.endings().into_iter().enumerate().map(ending));
    scene
}

fn caption(words: impl ToString, at: Point) -> Label {
    Label::new(words, at, 0.48).anchor(Anchor::Left).colour(INK)
}

fn certificates(game: &ChicagoExpress) -> Scene<Entity> {
    let mut scene = Scene::new();
    for company in companies() {
        let (at, unsold) = (point(-0.5 + 1.8 * company.index() as f32, 17.3), game.unsold(company));
        let share = |under: u8| {
            let bounds =
                Bounds::centred(at - point(0.0, 0.13 * f32::from(under)), point(1.6, 1.05));
            livery(company).certificate(Entity::Certificate(company, under), bounds)
        };
        let slot = Outline::rectangle(Bounds::centred(at, point(1.5, 0.95))).rounded(0.1);
        scene.add(slot.stroke(0.05, livery(company).colour.opacity(0.6)));
        scene.extend((0..unsold).map(share));
        scene.add(caption(format!("{unsold} left"), at + point(0.0, 0.95)).anchor(Anchor::Centre));
    }
    scene
}

fn dial(game: &ChicagoExpress, action: Action, is_chosen: bool) -> Scene<Entity> {
    let hub = point(0.4 + 3.05 * f32::from(action as u8), 21.55);
    let (used, all) = (game.dials[action as usize], action.uses_in_a_round());
    let ray = |uses: f32| Point::on_circle(0.5 + 0.5 * uses / f32::from(all));
    let arc = |from: f32, to: f32, radius: f32| {
        (0..=16).map(move |step| hub + ray(from + (to - from) * step as f32 / 16.0) * radius)
    };
    let foot = [hub + point(1.4, 0.25), hub + point(-1.4, 0.25)];
    let case = Outline::polygon(arc(0.0, all.into(), 1.4).chain(foot));
    let mut scene =
        Scene::of(Entity::Dial(action)).with(case.fill(if is_chosen { Colour::HINT } else { INK }));
    scene.extend((0..all).map(|use_| {
        let sector = arc(f32::from(use_) + 0.04, f32::from(use_) + 0.96, 1.27).chain([hub]);
        Outline::polygon(sector).fill(if use_ < used { USED } else { FREE })
    }));
    let name = format!("{} {used}/{all}", text::capitalized(action.name()));
    scene
        .with(Outline::arrow(hub, hub + ray(used.into()) * 1.2, 0.13).fill(BRASS))
        .with(Outline::circle(hub, 0.2).fill(BRASS))
        .with(caption(name, hub + point(0.0, 0.7)).anchor(Anchor::Centre))
}

fn industry(game: &ChicagoExpress, row: usize, city: Hex) -> Scene<Entity> {
    let y = 20.35 + 0.88 * row as f32;
    let at = |stage: usize| point(12.2 + 0.86 * stage as f32, y);
    let mut scene = Scene::new().with(caption(MAP.land[city].name(), point(9.0, y)));
    for (stage, income) in MAP.land[city].terrain.incomes.iter().enumerate() {
        let cell = Outline::rectangle(Bounds::centred(at(stage), point(0.76, 0.72))).rounded(0.1);
        scene.add(cell.fill(PAPER.opacity(0.8)));
        scene.add(Label::new(income.0, at(stage), 0.44).colour(INK.opacity(0.65)));
    }
    let marker = at(game.industry[row].into());
    scene.with(block(
        Entity::Industry(city),
        marker,
        0.74,
        Colour::hex(0x55607a),
        game.incomes_of(city)[0].0,
    ))
}

fn ending((row, (reached, end)): (usize, (usize, usize))) -> Scene<Entity> {
    let y = 20.25 + 0.66 * row as f32;
    let span = |from: f32, to: f32| {
        Outline::rectangle(Bounds::around([point(from, y - 0.22), point(to, y + 0.22)]))
    };
    let x = |step: usize| 22.9 + 3.8 * step as f32 / end as f32;
    let mut scene = Scene::of(Entity::Ending(row))
        .with(span(19.5, 28.3).fill(Colour::CLEAR))
        .with(span(x(0) - 0.04, x(end) + 0.04).fill(INK.opacity(0.35)))
        .with(caption(ENDINGS[row], point(19.6, y)))
        .with(
            caption(format!("{}/{end}", reached.min(end)), point(28.25, y)).anchor(Anchor::Right),
        );
    let cell = |step| {
        span(x(step) + 0.03, x(step + 1) - 0.03).fill(if step < reached { USED } else { FREE })
    };
    scene.extend((0..end).map(cell));
    scene
}
