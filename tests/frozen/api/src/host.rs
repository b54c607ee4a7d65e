//! `parlour-game-host`.

use parlour_game_host::prelude::Agent as _;

use parlour_game_host::prelude::Ais as _;

use parlour_game_host::prelude::Choice as _;

use parlour_game_host::prelude::Guide as _;

use parlour_game_host::prelude::Level as _;

use parlour_game_host::prelude::TreeSearch as _;

use parlour_game_host::prelude::Turn as _;

use parlour_game_host::prelude::About as _;

use parlour_game_host::prelude::Actor as _;

use parlour_game_host::prelude::Game as _;

use parlour_game_host::prelude::GameOption as _;

use parlour_game_host::prelude::Id as _;

use parlour_game_host::prelude::Names as _;

use parlour_game_host::prelude::Notation as _;

use parlour_game_host::prelude::Outcome as _;

use parlour_game_host::prelude::PerPlayer as _;

use parlour_game_host::prelude::PlayerId as _;

use parlour_game_host::prelude::PlayerSet as _;

use parlour_game_host::prelude::Refusal as _;

use parlour_game_host::prelude::Rng as _;

use parlour_game_host::prelude::Seen as _;

use parlour_game_host::prelude::SeenMove as _;

use parlour_game_host::prelude::Setup as _;

use parlour_game_host::prelude::Timeline as _;

use parlour_game_host::prelude::text as _;

use parlour_game_host::prelude::Advice as _;

use parlour_game_host::prelude::Anchor as _;

use parlour_game_host::prelude::Bounds as _;

use parlour_game_host::prelude::Button as _;

use parlour_game_host::prelude::Colour as _;

use parlour_game_host::prelude::Context as _;

use parlour_game_host::prelude::Control as _;

use parlour_game_host::prelude::Diagram as _;

use parlour_game_host::prelude::Figures as _;

use parlour_game_host::prelude::Hover as _;

use parlour_game_host::prelude::Label as _;

use parlour_game_host::prelude::Lesson as _;

use parlour_game_host::prelude::Outline as _;

use parlour_game_host::prelude::Paint as _;

use parlour_game_host::prelude::Panel as _;

use parlour_game_host::prelude::Point as _;

use parlour_game_host::prelude::Row as _;

use parlour_game_host::prelude::Scene as _;

use parlour_game_host::prelude::Text as _;

use parlour_game_host::prelude::TextView as _;

use parlour_game_host::prelude::Tone as _;

use parlour_game_host::prelude::View as _;

use parlour_game_host::prelude::parts as _;

use parlour_game_host::prelude::point as _;

use parlour_game_host::prelude::Json as _;

use parlour_game_host::prelude::json as _;

use parlour_game_host::prelude::Entry as _;

use parlour_game_host::prelude::Registry as _;

mod entry {
    fn new<V: parlour_game_view::View>(
        ais: parlour_game_ai::Ais<V::Game>,
    ) -> parlour_game_host::Entry {
        <parlour_game_host::Entry>::new::<V>(ais)
    }
    fn from_view<V: parlour_game_view::View>() -> parlour_game_host::Entry {
        <parlour_game_host::Entry>::from_view::<V>()
    }
    fn from_rules<G: parlour_game_core::Game>() -> parlour_game_host::Entry {
        <parlour_game_host::Entry>::from_rules::<G>()
    }
    fn about<'s>(this: &'s parlour_game_host::Entry) -> &'s parlour_game_core::About {
        <parlour_game_host::Entry>::about(this)
    }
    fn traits_1(this: parlour_game_host::Entry) -> impl Send + Sync + Unpin + Clone {
        this
    }
}

mod registry {
    fn new() -> parlour_game_host::Registry {
        <parlour_game_host::Registry>::new()
    }
    fn with(
        this: parlour_game_host::Registry,
        entry: parlour_game_host::Entry,
    ) -> parlour_game_host::Registry {
        <parlour_game_host::Registry>::with(this, entry)
    }
    fn entries<'s>(this: &'s parlour_game_host::Registry) -> &'s [parlour_game_host::Entry] {
        <parlour_game_host::Registry>::entries(this)
    }
    fn traits_1(this: parlour_game_host::Registry) -> impl Send + Sync + Unpin + Clone + Default {
        this
    }
}
