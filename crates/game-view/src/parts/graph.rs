//! A map of places and links.

use parlour_game_core::Id;
use parlour_game_mechanics::{GraphMap, Link, Place};

use super::{INK, PAPER};
use crate::{Bounds, Colour, Label, Outline, Paint, Point, Scene, point};

/// Draws a [`GraphMap`], at a size that suits its links.
///
/// ```
/// # use parlour_game_core::Id;
/// # use parlour_game_mechanics::GraphMap;
/// # use parlour_game_view::{Colour, parts::Graph, point};
/// let map = GraphMap::read("Ash 0 0, Bay 4 0", "Ash-Bay 3", &[])?;
/// let ferry = Graph::of(&map).link("ferry", Id::new(0), Colour::hex(0xd0382c), "R");
/// assert_eq!([ferry.pick(point(2.0, 0.0)), ferry.pick(point(2.0, 1.0))], [Some("ferry"), None]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Graph<'a> {
    map: &'a GraphMap,
    /// About the length of one space of a link.
    unit: f32,
}

impl<'a> Graph<'a> {
    /// The drawing of `map`.
    pub fn of(map: &'a GraphMap) -> Self {
        let plain = Self { map, unit: 1.0 };
        let distance = |[from, to]: [Point; 2]| (to - from).length();
        let total: f32 =
            map.links().map(|link| distance(map[link].ends.map(|it| plain.centre(it)))).sum();
        let spaces: f32 = map.links().map(|link| f32::from(map[link].length) + 1.0).sum();
        if total > 0.0 { Self { map, unit: total / spaces } } else { plain }
    }

    /// Where `place` lies.
    pub fn centre(self, place: Id<Place>) -> Point {
        point(self.map[place].at.0, self.map[place].at.1)
    }

    /// The box around the places, with room for their names.
    pub fn bounds(self) -> Bounds {
        Bounds::around(self.map.places().map(|place| self.centre(place))).grown(self.unit)
    }

    /// A town with its name. Draw it over the links.
    pub fn place<E>(self, entity: E, place: Id<Place>) -> Scene<E> {
        let (at, unit) = (self.centre(place), self.unit);
        let disc = Outline::circle(at, 0.26 * unit);
        let (name, out) = (&self.map[place].name, self.freest_way(place));
        let half_width = 0.12 * name.chars().count() as f32;
        let name = Label::new(
            name,
            at + point(out.x * (0.42 + half_width), out.y * 0.58) * unit,
            0.4 * unit,
        );
        Scene::of(entity)
            .with(disc.fill(PAPER))
            .with(disc.stroke(0.07 * unit, INK))
            .with(name.bold().colour(INK).halo(PAPER))
    }

    /// The empty spaces of `link`, in `colour`. Each bears the `mark`, so that it is not told by colour alone.
    pub fn link<E>(self, entity: E, link: Id<Link>, colour: Colour, mark: &str) -> Scene<E> {
        let mut scene = Scene::of(entity).with(self.band(link, 0.62).fill(Colour::CLEAR));
        for (centre, space) in self.spaces(link, 0.3) {
            scene.extend([
                space.fill(colour.lighter(0.3)),
                space.stroke(0.025 * self.unit, colour.darker(0.3)),
            ]);
            scene.add(Label::new(mark, centre, 0.24 * self.unit).colour(INK));
        }
        scene
    }

    /// The pieces of an owner on `link`, each with their `mark`.
    pub fn claimed<E>(
        self,
        entity: E,
        link: Id<Link>,
        colour: Colour,
        mark: impl ToString,
    ) -> Scene<E> {
        let band = self.band(link, 0.52);
        let mut scene =
            Scene::piece(entity).with(band.shadow(0.06 * self.unit)).with(band.fill(INK));
        for (centre, space) in self.spaces(link, 0.4) {
            scene.add(space.fill(Paint::Downward(colour.lighter(0.15), colour.darker(0.15))));
            scene.add(
                Label::new(mark.to_string(), centre, 0.32 * self.unit).bold().colour(colour.ink()),
            );
        }
        scene
    }

    /// A line around each of `links` and a ring around each of `places`, to show a plan.
    pub fn plan<E>(self, links: &[Id<Link>], places: &[Id<Place>], colour: Colour) -> Scene<E> {
        let rings =
            places.iter().map(|&place| Outline::circle(self.centre(place), 0.42 * self.unit));
        let outlines = links.iter().map(|&link| self.band(link, 0.56)).chain(rings);
        outlines.map(|outline| outline.stroke(0.11 * self.unit, colour)).collect()
    }

    /// The way out of `place` that is furthest from all its links. Above and below go first, since a name is wide.
    fn freest_way(self, place: Id<Place>) -> Point {
        let ends = self.map.links_at(place).flat_map(|link| self.map[link].ends);
        let ways = ends
            .filter(|&end| end != place)
            .map(|end| (self.centre(end) - self.centre(place)).unit());
        let crowding = |out: &Point| {
            ways.clone().map(|way| way.dot(*out)).fold(0.3, f32::max) + 0.1 * out.x.abs()
        };
        let outs = (0..16).map(|step| Point::on_circle(step as f32 / 16.0 - 0.25));
        outs.min_by(|a, b| crowding(a).total_cmp(&crowding(b))).unwrap_or_default()
    }

    /// Where `link` leaves one town and reaches the other. Links between the same two lie side by side.
    fn course(self, link: Id<Link>) -> [Point; 2] {
        let [a, b] = self.map[link].ends;
        let twins = self.map.links_at(a).filter(|&other| self.map[other].ends.contains(&b));
        let lane = twins.clone().filter(|&other| other < link).count() as f32
            - (twins.count() - 1) as f32 / 2.0;
        let [from, to] = [a.min(b), a.max(b)].map(|place| self.centre(place));
        let along = (to - from).unit() * self.unit;
        let aside = along.turned() * (0.6 * lane);
        [from + along * 0.48 + aside, to - along * 0.48 + aside]
    }

    fn bar(self, from: Point, to: Point, width: f32) -> Outline {
        let side = (to - from).unit().turned() * (width * self.unit / 2.0);
        Outline::polygon([from + side, to + side, to - side, from - side]).rounded(0.1 * self.unit)
    }

    fn band(self, link: Id<Link>, width: f32) -> Outline {
        let [from, to] = self.course(link);
        self.bar(from, to, width)
    }

    fn spaces(self, link: Id<Link>, width: f32) -> impl Iterator<Item = (Point, Outline)> {
        let ([from, to], length) = (self.course(link), self.map[link].length);
        let at = move |spaces: f32| from.toward(to, spaces / f32::from(length));
        (0..length)
            .map(f32::from)
            .map(move |n| (at(n + 0.5), self.bar(at(n + 0.06), at(n + 0.94), width)))
    }
}
