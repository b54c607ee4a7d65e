//! Maps of places with links between them.

mod claims;

use std::ops::Index;

use parlour_game_core::Id;
use parlour_game_core::text::quoted;
use petgraph::algo::astar;
use petgraph::graph::{EdgeReference, NodeIndex, UnGraph};
use petgraph::visit::{EdgeFiltered, EdgeRef};

pub use claims::Claims;

/// A set of places is one word, and a set of links two.
const MAX_PLACES: usize = 64;
const MAX_LINKS: usize = 128;

/// A town or the like.
#[derive(Debug)]
#[non_exhaustive]
pub struct Place {
    /// What it is called.
    pub name: String,
    /// Where it is drawn: rightward, and downward.
    pub at: (f32, f32),
}

/// A way between two places.
#[derive(Debug)]
#[non_exhaustive]
pub struct Link {
    /// The places that it joins.
    pub ends: [Id<Place>; 2],
    /// How many spaces it has.
    pub length: u8,
    /// The number of its colour or the like, if it has one.
    pub kind: Option<u8>,
    /// `Ash-Bay`. A second link between them is `Ash-Bay/2`.
    pub name: String,
}

/// Why text is not a graph map.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GraphMapError {
    /// It has too many places or links.
    #[error("a map has at most {MAX_PLACES} places and {MAX_LINKS} links")]
    TooLarge,
    /// This is not a place.
    #[error("{} is not a place; write a new name and two numbers, as in \"Ash 0 2.5\"", quoted(.0))]
    Place(String),
    /// This is not a link.
    #[error("{} is not a link; write two places, a length and any kind, as in \"Ash-Bay 3 red\"", quoted(.0))]
    Link(String),
}

/// A board of places and links.
///
/// It assumes that the board never changes, so keep it in a `static`, and only [`Claims`] and ids in the
/// position. It has at most 64 places and 128 links.
///
/// ```
/// # use parlour_game_mechanics::GraphMap;
/// let map = GraphMap::read("Ash 0 0, Bay 4 0, Cove 2 3", "Ash-Bay 5, Ash-Cove 2 red, Bay-Cove 2", &["red"])?;
/// let [ash, bay] = ["Ash", "Bay"].map(|name| map.find(name).unwrap());
/// let (cost, way) = map.cheapest_way(ash, bay, |link| Some(map[link].length.into())).unwrap();
/// assert_eq!((cost, way.iter().map(|&link| &map[link].name[..]).collect()), (4, vec!["Ash-Cove", "Bay-Cove"]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct GraphMap {
    graph: UnGraph<Place, Link>,
    /// The links at each place, a bit for each.
    links_at: Vec<u128>,
}

fn items(list: &str) -> impl Iterator<Item = &str> {
    list.split([',', '\n']).map(str::trim).filter(|item| !item.is_empty())
}

impl GraphMap {
    /// Reads `places` such as `Ash 0 2.5`, and `links` such as `Ash-Bay 3 red`, with commas or line ends between
    /// them. A link's last word may be one of the `kinds`.
    pub fn read(places: &str, links: &str, kinds: &[&str]) -> Result<Self, GraphMapError> {
        if items(places).count() > MAX_PLACES || items(links).count() > MAX_LINKS {
            return Err(GraphMapError::TooLarge);
        }
        let mut map = Self { graph: UnGraph::default(), links_at: Vec::new() };
        for text in items(places) {
            map.graph.add_node(map.read_place(text).ok_or(GraphMapError::Place(text.into()))?);
            map.links_at.push(0);
        }
        for (index, text) in items(links).enumerate() {
            let link = map.read_link(text, kinds).ok_or(GraphMapError::Link(text.into()))?;
            link.ends.iter().for_each(|end| map.links_at[end.index()] |= 1 << index);
            map.graph.add_edge(node(link.ends[0]), node(link.ends[1]), link);
        }
        Ok(map)
    }

    fn read_place(&self, text: &str) -> Option<Place> {
        let mut words = text.rsplitn(3, ' ');
        let mut number = || words.next()?.parse().ok().filter(|it: &f32| it.is_finite());
        let (y, x) = (number()?, number()?);
        let name = words.next().filter(|name| self.find(name).is_none())?;
        Some(Place { name: name.into(), at: (x, y) })
    }

    fn read_link(&self, text: &str, kinds: &[&str]) -> Option<Link> {
        let (rest, last) = text.rsplit_once(' ')?;
        let kind = kinds.iter().position(|&kind| kind == last);
        let (names, length) = if kind.is_some() { rest.rsplit_once(' ')? } else { (rest, last) };
        // A place's own name may have a hyphen.
        let split_at = |(at, _)| Some([self.find(&names[..at])?, self.find(&names[at + 1..])?]);
        let ends = names.match_indices('-').find_map(split_at).filter(|[a, b]| a != b)?;
        let name = match self.graph.edges_connecting(node(ends[0]), node(ends[1])).count() {
            0 => names.into(),
            earlier => format!("{names}/{}", earlier + 1),
        };
        let length = length.parse().ok().filter(|&length| length > 0)?;
        Some(Link { ends, length, kind: kind.map(|kind| kind as u8), name })
    }

    /// Every place.
    pub fn places(&self) -> impl Iterator<Item = Id<Place>> + Clone + use<> {
        Id::all(self.graph.node_count())
    }

    /// Every link.
    pub fn links(&self) -> impl Iterator<Item = Id<Link>> + Clone + use<> {
        Id::all(self.graph.edge_count())
    }

    /// The links that end at `place`.
    pub fn links_at(&self, place: Id<Place>) -> impl Iterator<Item = Id<Link>> + Clone + use<> {
        members(self.links_at[place.index()])
    }

    /// The place with this `name`, in any letter case.
    pub fn find(&self, name: &str) -> Option<Id<Place>> {
        self.places().find(|&place| self[place].name.eq_ignore_ascii_case(name))
    }

    /// The cheapest way between two places, as its cost and its links in order. `cost` says what a link costs, or
    /// `None` where it is closed.
    pub fn cheapest_way(
        &self,
        from: Id<Place>,
        to: Id<Place>,
        cost: impl Fn(Id<Link>) -> Option<u32>,
    ) -> Option<(u32, Vec<Id<Link>>)> {
        let id = |edge: EdgeReference<'_, Link>| Id::new(edge.id().index());
        let open = EdgeFiltered::from_fn(&self.graph, |edge| cost(id(edge)).is_some());
        let price = |edge| u64::from(cost(id(edge)).unwrap_or(0));
        let (total, places) = astar(&open, node(from), |it| it == node(to), price, |_| 0)?;
        let cheapest_link = |&[a, b]: &[NodeIndex; 2]| {
            self.graph.edges_connecting(a, b).filter_map(|it| Some((cost(id(it))?, id(it)))).min()
        };
        let way = places.array_windows().filter_map(cheapest_link).map(|(_, link)| link);
        Some((total.try_into().unwrap_or(u32::MAX), way.collect()))
    }
}

fn node(place: Id<Place>) -> NodeIndex {
    NodeIndex::new(place.index())
}

/// The ids whose `bits` are on.
#[inline]
fn members<T>(mut bits: u128) -> impl Iterator<Item = Id<T>> + Clone {
    std::iter::from_fn(move || {
        let id = (bits != 0).then(|| Id::new(bits.trailing_zeros() as usize))?;
        bits &= bits - 1;
        Some(id)
    })
}

impl Index<Id<Place>> for GraphMap {
    type Output = Place;
    #[inline]
    fn index(&self, place: Id<Place>) -> &Place {
        &self.graph.raw_nodes()[place.index()].weight
    }
}

impl Index<Id<Link>> for GraphMap {
    type Output = Link;
    #[inline]
    fn index(&self, link: Id<Link>) -> &Link {
        &self.graph.raw_edges()[link.index()].weight
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_may_have_spaces_and_hyphens_and_a_second_link_is_numbered() {
        let links = "New Quay-Ross-on-Wye 2, Ross-on-Wye-New Quay 3 red";
        let map =
            GraphMap::read("New Quay 0 0\nRoss-on-Wye -1.5 2", links, &["blue", "red"]).unwrap();
        let links: Vec<_> =
            map.links().map(|it| (&map[it].name[..], map[it].length, map[it].kind)).collect();
        assert_eq!(
            links,
            [("New Quay-Ross-on-Wye", 2, None), ("Ross-on-Wye-New Quay/2", 3, Some(1))]
        );
        let way = |cost: fn(Id<Link>) -> _| map.cheapest_way(Id::new(0), Id::new(1), cost);
        assert_eq!(way(|link| Some(9 - link.index() as u32)), Some((8, vec![Id::new(1)])));
        assert_eq!(way(|_| None), None);
    }

    #[test]
    fn what_cannot_be_read_is_named() {
        for place in ["Ash 0", "Ash nan 0", "Bay 1 1"] {
            let error = GraphMap::read(&format!("Bay 0 0, {place}"), "", &[]).unwrap_err();
            assert_eq!(error, GraphMapError::Place(place.into()));
        }
        for link in ["Ash-Cove 1", "Ash-Ash 1", "Ash-Bay 0", "Ash-Bay 2 pink", "Ash-Bay"] {
            let error = GraphMap::read("Ash 0 0, Bay 1 0", link, &["red"]).unwrap_err();
            assert_eq!(error, GraphMapError::Link(link.into()));
        }
        let many = "Ash-Bay 1,".repeat(MAX_LINKS + 1);
        assert_eq!(
            GraphMap::read("Ash 0 0, Bay 1 0", &many, &[]).unwrap_err(),
            GraphMapError::TooLarge
        );
    }
}
