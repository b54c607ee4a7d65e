//! `parlour-game-view`.

const _: parlour_game_view::Point = parlour_game_view::parts::CARD_SIZE;

fn parts_card<E>(
    entity: E,
    at: parlour_game_view::Point,
    colour: parlour_game_view::Colour,
    face: Option<impl ToString>,
) -> parlour_game_view::Scene<E> {
    parlour_game_view::parts::card::<E>(entity, at, colour, face)
}

fn parts_hand(
    centre: parlour_game_view::Point,
    count: usize,
    gap: f32,
    width: f32,
) -> impl Iterator<Item = parlour_game_view::Point> {
    parlour_game_view::parts::hand(centre, count, gap, width)
}

fn parts_die<E>(
    entity: E,
    at: parlour_game_view::Point,
    side: f32,
    colour: parlour_game_view::Colour,
    face: Option<u8>,
) -> parlour_game_view::Scene<E> {
    parlour_game_view::parts::die::<E>(entity, at, side, colour, face)
}

mod parts_hex_grid {
    const fn constant_even_columns_lower() -> parlour_game_view::parts::HexGrid {
        <parlour_game_view::parts::HexGrid>::EVEN_COLUMNS_LOWER
    }
    const fn constant_odd_columns_lower() -> parlour_game_view::parts::HexGrid {
        <parlour_game_view::parts::HexGrid>::ODD_COLUMNS_LOWER
    }
    const fn constant_spacing() -> f32 {
        <parlour_game_view::parts::HexGrid>::SPACING
    }
    fn centre(
        this: parlour_game_view::parts::HexGrid,
        column: u8,
        row: u8,
    ) -> parlour_game_view::Point {
        <parlour_game_view::parts::HexGrid>::centre(this, column, row)
    }
    fn hex(
        this: parlour_game_view::parts::HexGrid,
        column: u8,
        row: u8,
        side: f32,
    ) -> parlour_game_view::Outline {
        <parlour_game_view::parts::HexGrid>::hex(this, column, row, side)
    }
    fn traits_1(
        this: parlour_game_view::parts::HexGrid,
    ) -> impl Send
    + Sync
    + Unpin
    + std::panic::UnwindSafe
    + std::panic::RefUnwindSafe
    + Clone
    + Copy
    + std::fmt::Debug
    + PartialEq
    + Eq {
        this
    }
}

mod parts_square_grid {
    const fn new(columns: u8, rows: u8) -> parlour_game_view::parts::SquareGrid {
        <parlour_game_view::parts::SquareGrid>::new(columns, rows)
    }
    fn turned(
        this: parlour_game_view::parts::SquareGrid,
        quarters: usize,
    ) -> parlour_game_view::parts::SquareGrid {
        <parlour_game_view::parts::SquareGrid>::turned(this, quarters)
    }
    fn step(
        this: parlour_game_view::parts::SquareGrid,
        columns: f32,
        rows: f32,
    ) -> parlour_game_view::Point {
        <parlour_game_view::parts::SquareGrid>::step(this, columns, rows)
    }
    fn centre(
        this: parlour_game_view::parts::SquareGrid,
        column: u8,
        row: u8,
    ) -> parlour_game_view::Point {
        <parlour_game_view::parts::SquareGrid>::centre(this, column, row)
    }
    fn span(
        this: parlour_game_view::parts::SquareGrid,
        first: (u8, u8),
        last: (u8, u8),
    ) -> parlour_game_view::Bounds {
        <parlour_game_view::parts::SquareGrid>::span(this, first, last)
    }
    fn bounds(this: parlour_game_view::parts::SquareGrid) -> parlour_game_view::Bounds {
        <parlour_game_view::parts::SquareGrid>::bounds(this)
    }
    fn square(
        this: parlour_game_view::parts::SquareGrid,
        column: u8,
        row: u8,
        side: f32,
    ) -> parlour_game_view::Outline {
        <parlour_game_view::parts::SquareGrid>::square(this, column, row, side)
    }
    fn cells(this: parlour_game_view::parts::SquareGrid) -> impl Iterator<Item = (u8, u8)> {
        <parlour_game_view::parts::SquareGrid>::cells(this)
    }
    fn traits_1(
        this: parlour_game_view::parts::SquareGrid,
    ) -> impl Send
    + Sync
    + Unpin
    + std::panic::UnwindSafe
    + std::panic::RefUnwindSafe
    + Clone
    + Copy
    + std::fmt::Debug
    + PartialEq {
        this
    }
}

mod parts_picker {
    fn set(this: &mut parlour_game_view::parts::Picker, value: i32) {
        <parlour_game_view::parts::Picker>::set(this, value)
    }
    fn value(this: parlour_game_view::parts::Picker, range: std::ops::RangeInclusive<i32>) -> i32 {
        <parlour_game_view::parts::Picker>::value(this, range)
    }
    fn control<E>(
        this: parlour_game_view::parts::Picker,
        entity: E,
        name: &'static str,
        unit: &'static str,
        range: std::ops::RangeInclusive<i32>,
    ) -> parlour_game_view::Control<E> {
        <parlour_game_view::parts::Picker>::control::<E>(this, entity, name, unit, range)
    }
    fn traits_1(
        this: parlour_game_view::parts::Picker,
    ) -> impl Send
    + Sync
    + Unpin
    + std::panic::UnwindSafe
    + std::panic::RefUnwindSafe
    + Clone
    + Copy
    + std::fmt::Debug
    + Default
    + PartialEq
    + Eq {
        this
    }
}

fn parts_player_panel<V: parlour_game_view::View>(
    cx: &parlour_game_view::Context<'_, V::Game>,
    titles: &[&str],
    fill: impl Fn(
        parlour_game_core::PlayerId,
        parlour_game_view::Row<V::Entity>,
    ) -> parlour_game_view::Row<V::Entity>,
) -> parlour_game_view::Panel<V::Entity> {
    parlour_game_view::parts::player_panel::<V>(cx, titles, fill)
}

fn parts_player_tag<V: parlour_game_view::View>(
    cx: &parlour_game_view::Context<'_, V::Game>,
    player: parlour_game_core::PlayerId,
) -> parlour_game_view::Text<V::Entity> {
    parlour_game_view::parts::player_tag::<V>(cx, player)
}

fn parts_block<E>(
    entity: E,
    at: parlour_game_view::Point,
    side: f32,
    colour: parlour_game_view::Colour,
    mark: impl ToString,
) -> parlour_game_view::Scene<E> {
    parlour_game_view::parts::block::<E>(entity, at, side, colour, mark)
}

fn parts_token<E>(
    entity: E,
    at: parlour_game_view::Point,
    radius: f32,
    colour: parlour_game_view::Colour,
    mark: impl ToString,
) -> parlour_game_view::Scene<E> {
    parlour_game_view::parts::token::<E>(entity, at, radius, colour, mark)
}

mod colour {
    const fn constant_clear() -> parlour_game_view::Colour {
        <parlour_game_view::Colour>::CLEAR
    }
    const fn constant_black() -> parlour_game_view::Colour {
        <parlour_game_view::Colour>::BLACK
    }
    const fn constant_white() -> parlour_game_view::Colour {
        <parlour_game_view::Colour>::WHITE
    }
    const fn constant_text() -> parlour_game_view::Colour {
        <parlour_game_view::Colour>::TEXT
    }
    const fn constant_weak_text() -> parlour_game_view::Colour {
        <parlour_game_view::Colour>::WEAK_TEXT
    }
    const fn constant_table() -> parlour_game_view::Colour {
        <parlour_game_view::Colour>::TABLE
    }
    const fn constant_good() -> parlour_game_view::Colour {
        <parlour_game_view::Colour>::GOOD
    }
    const fn constant_bad() -> parlour_game_view::Colour {
        <parlour_game_view::Colour>::BAD
    }
    const fn constant_hint() -> parlour_game_view::Colour {
        <parlour_game_view::Colour>::HINT
    }
    const fn hex(rgb: u32) -> parlour_game_view::Colour {
        <parlour_game_view::Colour>::hex(rgb)
    }
    const fn themed(light: u32, dark: u32) -> parlour_game_view::Colour {
        <parlour_game_view::Colour>::themed(light, dark)
    }
    const fn opacity(this: parlour_game_view::Colour, factor: f32) -> parlour_game_view::Colour {
        <parlour_game_view::Colour>::opacity(this, factor)
    }
    fn mix(
        this: parlour_game_view::Colour,
        other: parlour_game_view::Colour,
        share: f32,
    ) -> parlour_game_view::Colour {
        <parlour_game_view::Colour>::mix(this, other, share)
    }
    fn lighter(this: parlour_game_view::Colour, share: f32) -> parlour_game_view::Colour {
        <parlour_game_view::Colour>::lighter(this, share)
    }
    fn darker(this: parlour_game_view::Colour, share: f32) -> parlour_game_view::Colour {
        <parlour_game_view::Colour>::darker(this, share)
    }
    fn ink(this: parlour_game_view::Colour) -> parlour_game_view::Colour {
        <parlour_game_view::Colour>::ink(this)
    }
    fn traits_1(
        this: parlour_game_view::Colour,
    ) -> impl Send
    + Sync
    + Unpin
    + std::panic::UnwindSafe
    + std::panic::RefUnwindSafe
    + Clone
    + Copy
    + std::fmt::Debug
    + PartialEq
    + Eq
    + std::hash::Hash {
        this
    }
    fn traits_2(this: parlour_game_view::Paint) -> impl From<parlour_game_view::Colour> {
        this
    }
}

mod paint {
    fn variants(this: parlour_game_view::Paint) {
        match this {
            parlour_game_view::Paint::Solid(f0) => {
                let _: parlour_game_view::Colour = f0;
            }
            parlour_game_view::Paint::Downward(f0, f1) => {
                let _: parlour_game_view::Colour = f0;
                let _: parlour_game_view::Colour = f1;
            }
            parlour_game_view::Paint::Outward(f0, f1) => {
                let _: parlour_game_view::Colour = f0;
                let _: parlour_game_view::Colour = f1;
            }
            _ => {}
        }
    }
    fn traits_1(
        this: parlour_game_view::Paint,
    ) -> impl Send
    + Sync
    + Unpin
    + std::panic::UnwindSafe
    + std::panic::RefUnwindSafe
    + Clone
    + Copy
    + std::fmt::Debug
    + PartialEq
    + From<parlour_game_view::Colour> {
        this
    }
}

mod hover {
    fn fields<E>(this: parlour_game_view::Hover<E>) {
        let parlour_game_view::Hover { lit, overlay, tip, is_clickable, .. } = this;
        let _: Vec<E> = lit;
        let _: parlour_game_view::Scene<E> = overlay;
        let _: Vec<parlour_game_view::Text<E>> = tip;
        let _: bool = is_clickable;
    }
    fn new<E>() -> parlour_game_view::Hover<E> {
        <parlour_game_view::Hover<E>>::new()
    }
    fn light<E>(
        this: parlour_game_view::Hover<E>,
        entities: impl IntoIterator<Item = E>,
    ) -> parlour_game_view::Hover<E> {
        <parlour_game_view::Hover<E>>::light(this, entities)
    }
    fn show<E>(
        this: parlour_game_view::Hover<E>,
        item: impl Into<parlour_game_view::Item<E>>,
    ) -> parlour_game_view::Hover<E> {
        <parlour_game_view::Hover<E>>::show(this, item)
    }
    fn say<E>(
        this: parlour_game_view::Hover<E>,
        line: impl Into<parlour_game_view::Text<E>>,
    ) -> parlour_game_view::Hover<E> {
        <parlour_game_view::Hover<E>>::say(this, line)
    }
    fn clickable<E>(this: parlour_game_view::Hover<E>) -> parlour_game_view::Hover<E> {
        <parlour_game_view::Hover<E>>::clickable(this)
    }
    fn map<E, F>(
        this: parlour_game_view::Hover<E>,
        change: &mut impl FnMut(E) -> F,
    ) -> parlour_game_view::Hover<F> {
        <parlour_game_view::Hover<E>>::map::<F>(this, change)
    }
    fn traits_1<E>(this: parlour_game_view::Hover<E>) -> impl Send
    where
        E: Send,
    {
        this
    }
    fn traits_2<E>(this: parlour_game_view::Hover<E>) -> impl Sync
    where
        E: Sync,
    {
        this
    }
    fn traits_3<E>(this: parlour_game_view::Hover<E>) -> impl Unpin
    where
        E: Unpin,
    {
        this
    }
    fn traits_4<E>(this: parlour_game_view::Hover<E>) -> impl std::panic::UnwindSafe
    where
        E: std::panic::UnwindSafe,
    {
        this
    }
    fn traits_5<E>(this: parlour_game_view::Hover<E>) -> impl std::panic::RefUnwindSafe
    where
        E: std::panic::RefUnwindSafe,
    {
        this
    }
    fn traits_6<E: Clone>(this: parlour_game_view::Hover<E>) -> impl Clone {
        this
    }
    fn traits_7<E: std::fmt::Debug>(this: parlour_game_view::Hover<E>) -> impl std::fmt::Debug {
        this
    }
    fn traits_8<E: PartialEq>(this: parlour_game_view::Hover<E>) -> impl PartialEq {
        this
    }
    fn traits_9<E>(this: parlour_game_view::Hover<E>) -> impl Default {
        this
    }
}

mod anchor {
    fn variants(this: parlour_game_view::Anchor) {
        match this {
            parlour_game_view::Anchor::Left => {}
            parlour_game_view::Anchor::Centre => {}
            parlour_game_view::Anchor::Right => {}
        }
    }
    fn traits_1(
        this: parlour_game_view::Anchor,
    ) -> impl Send
    + Sync
    + Unpin
    + std::panic::UnwindSafe
    + std::panic::RefUnwindSafe
    + Clone
    + Copy
    + std::fmt::Debug
    + PartialEq
    + Eq {
        this
    }
}

mod label {
    fn fields(this: parlour_game_view::Label) {
        let parlour_game_view::Label {
            text,
            at,
            anchor,
            size,
            colour,
            is_bold,
            is_monospace,
            halo,
            ..
        } = this;
        let _: String = text;
        let _: parlour_game_view::Point = at;
        let _: parlour_game_view::Anchor = anchor;
        let _: f32 = size;
        let _: parlour_game_view::Colour = colour;
        let _: bool = is_bold;
        let _: bool = is_monospace;
        let _: Option<parlour_game_view::Colour> = halo;
    }
    fn new(
        text: impl ToString,
        at: parlour_game_view::Point,
        size: f32,
    ) -> parlour_game_view::Label {
        <parlour_game_view::Label>::new(text, at, size)
    }
    fn colour(
        this: parlour_game_view::Label,
        colour: parlour_game_view::Colour,
    ) -> parlour_game_view::Label {
        <parlour_game_view::Label>::colour(this, colour)
    }
    fn anchor(
        this: parlour_game_view::Label,
        anchor: parlour_game_view::Anchor,
    ) -> parlour_game_view::Label {
        <parlour_game_view::Label>::anchor(this, anchor)
    }
    fn bold(this: parlour_game_view::Label) -> parlour_game_view::Label {
        <parlour_game_view::Label>::bold(this)
    }
    fn monospace(this: parlour_game_view::Label) -> parlour_game_view::Label {
        <parlour_game_view::Label>::monospace(this)
    }
    fn halo(
        this: parlour_game_view::Label,
        colour: parlour_game_view::Colour,
    ) -> parlour_game_view::Label {
        <parlour_game_view::Label>::halo(this, colour)
    }
    fn traits_1(
        this: parlour_game_view::Label,
    ) -> impl Send
    + Sync
    + Unpin
    + std::panic::UnwindSafe
    + std::panic::RefUnwindSafe
    + Clone
    + std::fmt::Debug
    + PartialEq {
        this
    }
    fn traits_2<E>(this: parlour_game_view::Item<E>) -> impl From<parlour_game_view::Label> {
        this
    }
}

mod diagram {
    fn fields<E>(this: parlour_game_view::Diagram<E>) {
        let parlour_game_view::Diagram { moves, players, settings, pointing_at, crop, .. } = this;
        let _: String = moves;
        let _: Option<usize> = players;
        let _: Vec<(&'static str, &'static str)> = settings;
        let _: Vec<E> = pointing_at;
        let _: Option<parlour_game_view::Bounds> = crop;
    }
    fn after<E>(moves: impl Into<String>) -> parlour_game_view::Diagram<E> {
        <parlour_game_view::Diagram<E>>::after(moves)
    }
    fn players<E>(
        this: parlour_game_view::Diagram<E>,
        players: usize,
    ) -> parlour_game_view::Diagram<E> {
        <parlour_game_view::Diagram<E>>::players(this, players)
    }
    fn set<E>(
        this: parlour_game_view::Diagram<E>,
        key: &'static str,
        value: &'static str,
    ) -> parlour_game_view::Diagram<E> {
        <parlour_game_view::Diagram<E>>::set(this, key, value)
    }
    fn point_at<E>(
        this: parlour_game_view::Diagram<E>,
        entity: E,
    ) -> parlour_game_view::Diagram<E> {
        <parlour_game_view::Diagram<E>>::point_at(this, entity)
    }
    fn crop<E>(
        this: parlour_game_view::Diagram<E>,
        crop: parlour_game_view::Bounds,
    ) -> parlour_game_view::Diagram<E> {
        <parlour_game_view::Diagram<E>>::crop(this, crop)
    }
    fn traits_1<E>(this: parlour_game_view::Diagram<E>) -> impl Send
    where
        E: Send,
    {
        this
    }
    fn traits_2<E>(this: parlour_game_view::Diagram<E>) -> impl Sync
    where
        E: Sync,
    {
        this
    }
    fn traits_3<E>(this: parlour_game_view::Diagram<E>) -> impl Unpin
    where
        E: Unpin,
    {
        this
    }
    fn traits_4<E>(this: parlour_game_view::Diagram<E>) -> impl std::panic::UnwindSafe
    where
        E: std::panic::UnwindSafe,
    {
        this
    }
    fn traits_5<E>(this: parlour_game_view::Diagram<E>) -> impl std::panic::RefUnwindSafe
    where
        E: std::panic::RefUnwindSafe,
    {
        this
    }
    fn traits_6<E: Clone>(this: parlour_game_view::Diagram<E>) -> impl Clone {
        this
    }
    fn traits_7<E: std::fmt::Debug>(this: parlour_game_view::Diagram<E>) -> impl std::fmt::Debug {
        this
    }
    fn traits_8<E: PartialEq>(this: parlour_game_view::Diagram<E>) -> impl PartialEq {
        this
    }
}

mod lesson {
    fn fields<E>(this: parlour_game_view::Lesson<E>) {
        let parlour_game_view::Lesson { title, text, diagram, .. } = this;
        let _: &'static str = title;
        let _: &'static str = text;
        let _: Option<parlour_game_view::Diagram<E>> = diagram;
    }
    fn new<E>(title: &'static str, text: &'static str) -> parlour_game_view::Lesson<E> {
        <parlour_game_view::Lesson<E>>::new(title, text)
    }
    fn showing<E>(
        this: parlour_game_view::Lesson<E>,
        diagram: parlour_game_view::Diagram<E>,
    ) -> parlour_game_view::Lesson<E> {
        <parlour_game_view::Lesson<E>>::showing(this, diagram)
    }
    fn traits_1<E>(this: parlour_game_view::Lesson<E>) -> impl Send
    where
        E: Send,
    {
        this
    }
    fn traits_2<E>(this: parlour_game_view::Lesson<E>) -> impl Sync
    where
        E: Sync,
    {
        this
    }
    fn traits_3<E>(this: parlour_game_view::Lesson<E>) -> impl Unpin
    where
        E: Unpin,
    {
        this
    }
    fn traits_4<E>(this: parlour_game_view::Lesson<E>) -> impl std::panic::UnwindSafe
    where
        E: std::panic::UnwindSafe,
    {
        this
    }
    fn traits_5<E>(this: parlour_game_view::Lesson<E>) -> impl std::panic::RefUnwindSafe
    where
        E: std::panic::RefUnwindSafe,
    {
        this
    }
    fn traits_6<E: Clone>(this: parlour_game_view::Lesson<E>) -> impl Clone {
        this
    }
    fn traits_7<E: std::fmt::Debug>(this: parlour_game_view::Lesson<E>) -> impl std::fmt::Debug {
        this
    }
    fn traits_8<E: PartialEq>(this: parlour_game_view::Lesson<E>) -> impl PartialEq {
        this
    }
}

mod outline {
    fn line(
        points: impl IntoIterator<Item = parlour_game_view::Point>,
    ) -> parlour_game_view::Outline {
        <parlour_game_view::Outline>::line(points)
    }
    fn polygon(
        points: impl IntoIterator<Item = parlour_game_view::Point>,
    ) -> parlour_game_view::Outline {
        <parlour_game_view::Outline>::polygon(points)
    }
    fn curve(
        from: parlour_game_view::Point,
        control: parlour_game_view::Point,
        to: parlour_game_view::Point,
    ) -> parlour_game_view::Outline {
        <parlour_game_view::Outline>::curve(from, control, to)
    }
    fn regular(
        centre: parlour_game_view::Point,
        radius: f32,
        sides: usize,
    ) -> parlour_game_view::Outline {
        <parlour_game_view::Outline>::regular(centre, radius, sides)
    }
    fn circle(centre: parlour_game_view::Point, radius: f32) -> parlour_game_view::Outline {
        <parlour_game_view::Outline>::circle(centre, radius)
    }
    fn rectangle(a0: parlour_game_view::Bounds) -> parlour_game_view::Outline {
        <parlour_game_view::Outline>::rectangle(a0)
    }
    fn arrow(
        from: parlour_game_view::Point,
        to: parlour_game_view::Point,
        width: f32,
    ) -> parlour_game_view::Outline {
        <parlour_game_view::Outline>::arrow(from, to, width)
    }
    fn rounded(this: &parlour_game_view::Outline, radius: f32) -> parlour_game_view::Outline {
        <parlour_game_view::Outline>::rounded(this, radius)
    }
    fn map(
        this: &parlour_game_view::Outline,
        change: impl Fn(parlour_game_view::Point) -> parlour_game_view::Point,
    ) -> parlour_game_view::Outline {
        <parlour_game_view::Outline>::map(this, change)
    }
    fn moved(
        this: &parlour_game_view::Outline,
        offset: parlour_game_view::Point,
    ) -> parlour_game_view::Outline {
        <parlour_game_view::Outline>::moved(this, offset)
    }
    fn fill(
        this: &parlour_game_view::Outline,
        paint: impl Into<parlour_game_view::Paint>,
    ) -> parlour_game_view::Shape {
        <parlour_game_view::Outline>::fill(this, paint)
    }
    fn stroke(
        this: &parlour_game_view::Outline,
        width: f32,
        paint: impl Into<parlour_game_view::Paint>,
    ) -> parlour_game_view::Shape {
        <parlour_game_view::Outline>::stroke(this, width, paint)
    }
    fn shadow(this: &parlour_game_view::Outline, height: f32) -> parlour_game_view::Shape {
        <parlour_game_view::Outline>::shadow(this, height)
    }
    fn traits_1(
        this: parlour_game_view::Outline,
    ) -> impl Send
    + Sync
    + Unpin
    + std::panic::UnwindSafe
    + std::panic::RefUnwindSafe
    + Clone
    + std::fmt::Debug
    + PartialEq {
        this
    }
}

mod button {
    fn fields<E>(this: parlour_game_view::Button<E>) {
        let parlour_game_view::Button {
            entity,
            label,
            detail,
            colour,
            is_primary,
            is_selected,
            unavailable,
            ..
        } = this;
        let _: E = entity;
        let _: String = label;
        let _: Option<String> = detail;
        let _: Option<parlour_game_view::Colour> = colour;
        let _: bool = is_primary;
        let _: Option<bool> = is_selected;
        let _: Option<String> = unavailable;
    }
    fn new<E>(entity: E, label: impl ToString) -> parlour_game_view::Button<E> {
        <parlour_game_view::Button<E>>::new(entity, label)
    }
    fn primary<E>(this: parlour_game_view::Button<E>) -> parlour_game_view::Button<E> {
        <parlour_game_view::Button<E>>::primary(this)
    }
    fn detail<E>(
        this: parlour_game_view::Button<E>,
        detail: impl ToString,
    ) -> parlour_game_view::Button<E> {
        <parlour_game_view::Button<E>>::detail(this, detail)
    }
    fn colour<E>(
        this: parlour_game_view::Button<E>,
        colour: parlour_game_view::Colour,
    ) -> parlour_game_view::Button<E> {
        <parlour_game_view::Button<E>>::colour(this, colour)
    }
    fn selected<E>(
        this: parlour_game_view::Button<E>,
        is_selected: bool,
    ) -> parlour_game_view::Button<E> {
        <parlour_game_view::Button<E>>::selected(this, is_selected)
    }
    fn unless<E>(
        this: parlour_game_view::Button<E>,
        reason: Option<impl ToString>,
    ) -> parlour_game_view::Button<E> {
        <parlour_game_view::Button<E>>::unless(this, reason)
    }
    fn traits_1<E>(this: parlour_game_view::Button<E>) -> impl Send
    where
        E: Send,
    {
        this
    }
    fn traits_2<E>(this: parlour_game_view::Button<E>) -> impl Sync
    where
        E: Sync,
    {
        this
    }
    fn traits_3<E>(this: parlour_game_view::Button<E>) -> impl Unpin
    where
        E: Unpin,
    {
        this
    }
    fn traits_4<E>(this: parlour_game_view::Button<E>) -> impl std::panic::UnwindSafe
    where
        E: std::panic::UnwindSafe,
    {
        this
    }
    fn traits_5<E>(this: parlour_game_view::Button<E>) -> impl std::panic::RefUnwindSafe
    where
        E: std::panic::RefUnwindSafe,
    {
        this
    }
    fn traits_6<E: Clone>(this: parlour_game_view::Button<E>) -> impl Clone {
        this
    }
    fn traits_7<E: std::fmt::Debug>(this: parlour_game_view::Button<E>) -> impl std::fmt::Debug {
        this
    }
    fn traits_8<E: PartialEq>(this: parlour_game_view::Button<E>) -> impl PartialEq {
        this
    }
    fn traits_9<E>(this: parlour_game_view::Control<E>) -> impl From<parlour_game_view::Button<E>> {
        this
    }
}

mod control {
    fn variants<E>(this: parlour_game_view::Control<E>) {
        match this {
            parlour_game_view::Control::Button(f0) => {
                let _: parlour_game_view::Button<E> = f0;
            }
            parlour_game_view::Control::Number { entity, name, unit, value, range } => {
                let _: E = entity;
                let _: &'static str = name;
                let _: &'static str = unit;
                let _: i32 = value;
                let _: std::ops::RangeInclusive<i32> = range;
            }
            parlour_game_view::Control::Caption(f0) => {
                let _: parlour_game_view::Text<E> = f0;
            }
            _ => {}
        }
    }
    fn traits_1<E>(this: parlour_game_view::Control<E>) -> impl Send
    where
        E: Send,
    {
        this
    }
    fn traits_2<E>(this: parlour_game_view::Control<E>) -> impl Sync
    where
        E: Sync,
    {
        this
    }
    fn traits_3<E>(this: parlour_game_view::Control<E>) -> impl Unpin
    where
        E: Unpin,
    {
        this
    }
    fn traits_4<E>(this: parlour_game_view::Control<E>) -> impl std::panic::UnwindSafe
    where
        E: std::panic::UnwindSafe,
    {
        this
    }
    fn traits_5<E>(this: parlour_game_view::Control<E>) -> impl std::panic::RefUnwindSafe
    where
        E: std::panic::RefUnwindSafe,
    {
        this
    }
    fn traits_6<E: Clone>(this: parlour_game_view::Control<E>) -> impl Clone {
        this
    }
    fn traits_7<E: std::fmt::Debug>(this: parlour_game_view::Control<E>) -> impl std::fmt::Debug {
        this
    }
    fn traits_8<E: PartialEq>(this: parlour_game_view::Control<E>) -> impl PartialEq {
        this
    }
    fn traits_9<E>(this: parlour_game_view::Control<E>) -> impl From<parlour_game_view::Button<E>> {
        this
    }
}

mod panel {
    fn new<E>() -> parlour_game_view::Panel<E> {
        <parlour_game_view::Panel<E>>::new()
    }
    fn line<E>(
        this: parlour_game_view::Panel<E>,
        text: impl Into<parlour_game_view::Text<E>>,
    ) -> parlour_game_view::Panel<E> {
        <parlour_game_view::Panel<E>>::line(this, text)
    }
    fn table<E>(
        this: parlour_game_view::Panel<E>,
        titles: &[&str],
        rows: impl IntoIterator<Item = parlour_game_view::Row<E>>,
    ) -> parlour_game_view::Panel<E> {
        <parlour_game_view::Panel<E>>::table(this, titles, rows)
    }
    fn controls<E>(
        this: parlour_game_view::Panel<E>,
        controls: impl IntoIterator<Item = impl Into<parlour_game_view::Control<E>>>,
    ) -> parlour_game_view::Panel<E> {
        <parlour_game_view::Panel<E>>::controls(this, controls)
    }
    fn card<E>(
        this: parlour_game_view::Panel<E>,
        lines: u8,
        inside: parlour_game_view::Panel<E>,
    ) -> parlour_game_view::Panel<E> {
        <parlour_game_view::Panel<E>>::card(this, lines, inside)
    }
    fn then<E>(
        this: parlour_game_view::Panel<E>,
        other: parlour_game_view::Panel<E>,
    ) -> parlour_game_view::Panel<E> {
        <parlour_game_view::Panel<E>>::then(this, other)
    }
    fn map<E, F>(
        this: parlour_game_view::Panel<E>,
        change: &mut impl FnMut(E) -> F,
    ) -> parlour_game_view::Panel<F> {
        <parlour_game_view::Panel<E>>::map::<F>(this, change)
    }
    fn traits_1<E>(this: parlour_game_view::Panel<E>) -> impl Send
    where
        E: Send,
    {
        this
    }
    fn traits_2<E>(this: parlour_game_view::Panel<E>) -> impl Sync
    where
        E: Sync,
    {
        this
    }
    fn traits_3<E>(this: parlour_game_view::Panel<E>) -> impl Unpin
    where
        E: Unpin,
    {
        this
    }
    fn traits_4<E>(this: parlour_game_view::Panel<E>) -> impl std::panic::UnwindSafe
    where
        E: std::panic::UnwindSafe,
    {
        this
    }
    fn traits_5<E>(this: parlour_game_view::Panel<E>) -> impl std::panic::RefUnwindSafe
    where
        E: std::panic::RefUnwindSafe,
    {
        this
    }
    fn traits_6<E: Clone>(this: parlour_game_view::Panel<E>) -> impl Clone {
        this
    }
    fn traits_7<E: std::fmt::Debug>(this: parlour_game_view::Panel<E>) -> impl std::fmt::Debug {
        this
    }
    fn traits_8<E: PartialEq>(this: parlour_game_view::Panel<E>) -> impl PartialEq {
        this
    }
    fn traits_9<E>(this: parlour_game_view::Panel<E>) -> impl Default {
        this
    }
}

mod row {
    fn fields<E>(this: parlour_game_view::Row<E>) {
        let parlour_game_view::Row { entity, cells, .. } = this;
        let _: Option<E> = entity;
        let _: Vec<parlour_game_view::Text<E>> = cells;
    }
    fn new<E>() -> parlour_game_view::Row<E> {
        <parlour_game_view::Row<E>>::new()
    }
    fn about<E>(this: parlour_game_view::Row<E>, entity: E) -> parlour_game_view::Row<E> {
        <parlour_game_view::Row<E>>::about(this, entity)
    }
    fn cell<E>(
        this: parlour_game_view::Row<E>,
        text: impl Into<parlour_game_view::Text<E>>,
    ) -> parlour_game_view::Row<E> {
        <parlour_game_view::Row<E>>::cell(this, text)
    }
    fn active<E>(this: parlour_game_view::Row<E>, is_active: bool) -> parlour_game_view::Row<E> {
        <parlour_game_view::Row<E>>::active(this, is_active)
    }
    fn traits_1<E>(this: parlour_game_view::Row<E>) -> impl Send
    where
        E: Send,
    {
        this
    }
    fn traits_2<E>(this: parlour_game_view::Row<E>) -> impl Sync
    where
        E: Sync,
    {
        this
    }
    fn traits_3<E>(this: parlour_game_view::Row<E>) -> impl Unpin
    where
        E: Unpin,
    {
        this
    }
    fn traits_4<E>(this: parlour_game_view::Row<E>) -> impl std::panic::UnwindSafe
    where
        E: std::panic::UnwindSafe,
    {
        this
    }
    fn traits_5<E>(this: parlour_game_view::Row<E>) -> impl std::panic::RefUnwindSafe
    where
        E: std::panic::RefUnwindSafe,
    {
        this
    }
    fn traits_6<E: Clone>(this: parlour_game_view::Row<E>) -> impl Clone {
        this
    }
    fn traits_7<E: std::fmt::Debug>(this: parlour_game_view::Row<E>) -> impl std::fmt::Debug {
        this
    }
    fn traits_8<E: PartialEq>(this: parlour_game_view::Row<E>) -> impl PartialEq {
        this
    }
    fn traits_9<E>(this: parlour_game_view::Row<E>) -> impl Default {
        this
    }
}

mod bounds {
    fn fields(this: parlour_game_view::Bounds) {
        let parlour_game_view::Bounds { min, max } = this;
        let _: parlour_game_view::Point = min;
        let _: parlour_game_view::Point = max;
    }
    fn literal(
        min: parlour_game_view::Point,
        max: parlour_game_view::Point,
    ) -> parlour_game_view::Bounds {
        parlour_game_view::Bounds { min, max }
    }
    const fn constant_empty() -> parlour_game_view::Bounds {
        <parlour_game_view::Bounds>::EMPTY
    }
    fn around(
        points: impl IntoIterator<Item = parlour_game_view::Point>,
    ) -> parlour_game_view::Bounds {
        <parlour_game_view::Bounds>::around(points)
    }
    fn centred(
        centre: parlour_game_view::Point,
        size: parlour_game_view::Point,
    ) -> parlour_game_view::Bounds {
        <parlour_game_view::Bounds>::centred(centre, size)
    }
    fn union(
        this: parlour_game_view::Bounds,
        other: parlour_game_view::Bounds,
    ) -> parlour_game_view::Bounds {
        <parlour_game_view::Bounds>::union(this, other)
    }
    fn grown(this: parlour_game_view::Bounds, margin: f32) -> parlour_game_view::Bounds {
        <parlour_game_view::Bounds>::grown(this, margin)
    }
    fn is_empty(this: parlour_game_view::Bounds) -> bool {
        <parlour_game_view::Bounds>::is_empty(this)
    }
    fn centre(this: parlour_game_view::Bounds) -> parlour_game_view::Point {
        <parlour_game_view::Bounds>::centre(this)
    }
    fn size(this: parlour_game_view::Bounds) -> parlour_game_view::Point {
        <parlour_game_view::Bounds>::size(this)
    }
    fn contains(this: parlour_game_view::Bounds, at: parlour_game_view::Point) -> bool {
        <parlour_game_view::Bounds>::contains(this, at)
    }
    fn traits_1(
        this: parlour_game_view::Bounds,
    ) -> impl Send
    + Sync
    + Unpin
    + std::panic::UnwindSafe
    + std::panic::RefUnwindSafe
    + Clone
    + Copy
    + std::fmt::Debug
    + PartialEq {
        this
    }
}

mod point {
    fn fields(this: parlour_game_view::Point) {
        let parlour_game_view::Point { x, y } = this;
        let _: f32 = x;
        let _: f32 = y;
    }
    fn literal(x: f32, y: f32) -> parlour_game_view::Point {
        parlour_game_view::Point { x, y }
    }
    fn on_circle(turns: f32) -> parlour_game_view::Point {
        <parlour_game_view::Point>::on_circle(turns)
    }
    fn length(this: parlour_game_view::Point) -> f32 {
        <parlour_game_view::Point>::length(this)
    }
    fn unit(this: parlour_game_view::Point) -> parlour_game_view::Point {
        <parlour_game_view::Point>::unit(this)
    }
    fn turned(this: parlour_game_view::Point) -> parlour_game_view::Point {
        <parlour_game_view::Point>::turned(this)
    }
    fn toward(
        this: parlour_game_view::Point,
        other: parlour_game_view::Point,
        share: f32,
    ) -> parlour_game_view::Point {
        <parlour_game_view::Point>::toward(this, other, share)
    }
    fn dot(this: parlour_game_view::Point, other: parlour_game_view::Point) -> f32 {
        <parlour_game_view::Point>::dot(this, other)
    }
    fn traits_1(
        this: parlour_game_view::Point,
    ) -> impl Send
    + Sync
    + Unpin
    + std::panic::UnwindSafe
    + std::panic::RefUnwindSafe
    + Clone
    + Copy
    + std::fmt::Debug
    + Default
    + PartialEq
    + std::ops::Add<Output = parlour_game_view::Point>
    + std::ops::Sub<Output = parlour_game_view::Point>
    + std::ops::Neg<Output = parlour_game_view::Point>
    + std::ops::Mul<f32, Output = parlour_game_view::Point>
    + std::ops::Div<f32, Output = parlour_game_view::Point> {
        this
    }
}

const fn point(x: f32, y: f32) -> parlour_game_view::Point {
    parlour_game_view::point(x, y)
}

mod item {
    fn variants<E>(this: parlour_game_view::Item<E>) {
        match this {
            parlour_game_view::Item::Shape(f0) => {
                let _: parlour_game_view::Shape = f0;
            }
            parlour_game_view::Item::Label(f0) => {
                let _: parlour_game_view::Label = f0;
            }
            parlour_game_view::Item::Group(f0) => {
                let _: parlour_game_view::Scene<E> = f0;
            }
            _ => {}
        }
    }
    fn traits_1<E>(this: parlour_game_view::Item<E>) -> impl Send
    where
        E: Send,
    {
        this
    }
    fn traits_2<E>(this: parlour_game_view::Item<E>) -> impl Sync
    where
        E: Sync,
    {
        this
    }
    fn traits_3<E>(this: parlour_game_view::Item<E>) -> impl Unpin
    where
        E: Unpin,
    {
        this
    }
    fn traits_4<E>(this: parlour_game_view::Item<E>) -> impl std::panic::UnwindSafe
    where
        E: std::panic::UnwindSafe,
    {
        this
    }
    fn traits_5<E>(this: parlour_game_view::Item<E>) -> impl std::panic::RefUnwindSafe
    where
        E: std::panic::RefUnwindSafe,
    {
        this
    }
    fn traits_6<E: Clone>(this: parlour_game_view::Item<E>) -> impl Clone {
        this
    }
    fn traits_7<E: std::fmt::Debug>(this: parlour_game_view::Item<E>) -> impl std::fmt::Debug {
        this
    }
    fn traits_8<E: PartialEq>(this: parlour_game_view::Item<E>) -> impl PartialEq {
        this
    }
    fn traits_9<E>(
        this: parlour_game_view::Item<E>,
    ) -> impl From<parlour_game_view::Shape>
    + From<parlour_game_view::Label>
    + From<parlour_game_view::Scene<E>> {
        this
    }
}

mod scene {
    fn new<E>() -> parlour_game_view::Scene<E> {
        <parlour_game_view::Scene<E>>::new()
    }
    fn of<E>(entity: E) -> parlour_game_view::Scene<E> {
        <parlour_game_view::Scene<E>>::of(entity)
    }
    fn piece<E>(entity: E) -> parlour_game_view::Scene<E> {
        <parlour_game_view::Scene<E>>::piece(entity)
    }
    fn add<E>(this: &mut parlour_game_view::Scene<E>, item: impl Into<parlour_game_view::Item<E>>) {
        <parlour_game_view::Scene<E>>::add(this, item)
    }
    fn with<E>(
        this: parlour_game_view::Scene<E>,
        item: impl Into<parlour_game_view::Item<E>>,
    ) -> parlour_game_view::Scene<E> {
        <parlour_game_view::Scene<E>>::with(this, item)
    }
    fn framed<E>(
        this: parlour_game_view::Scene<E>,
        frame: parlour_game_view::Bounds,
    ) -> parlour_game_view::Scene<E> {
        <parlour_game_view::Scene<E>>::framed(this, frame)
    }
    fn frame<E>(this: &parlour_game_view::Scene<E>) -> parlour_game_view::Bounds {
        <parlour_game_view::Scene<E>>::frame(this)
    }
    fn bounds<E>(this: &parlour_game_view::Scene<E>) -> parlour_game_view::Bounds {
        <parlour_game_view::Scene<E>>::bounds(this)
    }
    fn is_piece<E>(this: &parlour_game_view::Scene<E>) -> bool {
        <parlour_game_view::Scene<E>>::is_piece(this)
    }
    fn silhouette<'s, E>(
        this: &'s parlour_game_view::Scene<E>,
    ) -> Option<&'s parlour_game_view::Shape> {
        <parlour_game_view::Scene<E>>::silhouette(this)
    }
    fn map<E, F>(
        this: parlour_game_view::Scene<E>,
        change: &mut impl FnMut(E) -> F,
    ) -> parlour_game_view::Scene<F> {
        <parlour_game_view::Scene<E>>::map::<F>(this, change)
    }
    fn entity<E: Copy>(this: &parlour_game_view::Scene<E>) -> Option<E> {
        <parlour_game_view::Scene<E>>::entity(this)
    }
    fn pick<E: Copy>(
        this: &parlour_game_view::Scene<E>,
        at: parlour_game_view::Point,
    ) -> Option<E> {
        <parlour_game_view::Scene<E>>::pick(this, at)
    }
    fn for_each_entity<'a, E: Copy>(
        this: &'a parlour_game_view::Scene<E>,
        visit: &mut impl FnMut(E, &'a parlour_game_view::Scene<E>),
    ) {
        <parlour_game_view::Scene<E>>::for_each_entity(this, visit)
    }
    fn traits_1<E>(this: parlour_game_view::Scene<E>) -> impl Send
    where
        E: Send,
    {
        this
    }
    fn traits_2<E>(this: parlour_game_view::Scene<E>) -> impl Sync
    where
        E: Sync,
    {
        this
    }
    fn traits_3<E>(this: parlour_game_view::Scene<E>) -> impl Unpin
    where
        E: Unpin,
    {
        this
    }
    fn traits_4<E>(this: parlour_game_view::Scene<E>) -> impl std::panic::UnwindSafe
    where
        E: std::panic::UnwindSafe,
    {
        this
    }
    fn traits_5<E>(this: parlour_game_view::Scene<E>) -> impl std::panic::RefUnwindSafe
    where
        E: std::panic::RefUnwindSafe,
    {
        this
    }
    fn traits_6<E>(this: parlour_game_view::Item<E>) -> impl From<parlour_game_view::Scene<E>> {
        this
    }
    fn traits_7<E: Clone>(this: parlour_game_view::Scene<E>) -> impl Clone {
        this
    }
    fn traits_8<E: std::fmt::Debug>(this: parlour_game_view::Scene<E>) -> impl std::fmt::Debug {
        this
    }
    fn traits_9<E: PartialEq>(this: parlour_game_view::Scene<E>) -> impl PartialEq {
        this
    }
    fn traits_10<E>(this: parlour_game_view::Scene<E>) -> impl Default {
        this
    }
    fn traits_11<E, I: Into<parlour_game_view::Item<E>>>(
        this: parlour_game_view::Scene<E>,
    ) -> impl Extend<I> + FromIterator<I> {
        this
    }
}

mod shape {
    fn tinted(
        this: &parlour_game_view::Shape,
        colour: parlour_game_view::Colour,
    ) -> parlour_game_view::Shape {
        <parlour_game_view::Shape>::tinted(this, colour)
    }
    fn blurred(this: parlour_game_view::Shape, width: f32) -> parlour_game_view::Shape {
        <parlour_game_view::Shape>::blurred(this, width)
    }
    fn is_solid(this: &parlour_game_view::Shape) -> bool {
        <parlour_game_view::Shape>::is_solid(this)
    }
    fn bounds(this: &parlour_game_view::Shape) -> parlour_game_view::Bounds {
        <parlour_game_view::Shape>::bounds(this)
    }
    fn contains(this: &parlour_game_view::Shape, at: parlour_game_view::Point) -> bool {
        <parlour_game_view::Shape>::contains(this, at)
    }
    fn traits_1(
        this: parlour_game_view::Shape,
    ) -> impl Send
    + Sync
    + Unpin
    + std::panic::UnwindSafe
    + std::panic::RefUnwindSafe
    + Clone
    + std::fmt::Debug
    + PartialEq {
        this
    }
    fn traits_2<E>(this: parlour_game_view::Item<E>) -> impl From<parlour_game_view::Shape> {
        this
    }
}

mod text {
    fn new<E>() -> parlour_game_view::Text<E> {
        <parlour_game_view::Text<E>>::new()
    }
    fn words<E>(
        this: parlour_game_view::Text<E>,
        words: impl ToString,
        tone: parlour_game_view::Tone,
    ) -> parlour_game_view::Text<E> {
        <parlour_game_view::Text<E>>::words(this, words, tone)
    }
    fn plain<E>(
        this: parlour_game_view::Text<E>,
        words: impl ToString,
    ) -> parlour_game_view::Text<E> {
        <parlour_game_view::Text<E>>::plain(this, words)
    }
    fn strong<E>(
        this: parlour_game_view::Text<E>,
        words: impl ToString,
    ) -> parlour_game_view::Text<E> {
        <parlour_game_view::Text<E>>::strong(this, words)
    }
    fn weak<E>(
        this: parlour_game_view::Text<E>,
        words: impl ToString,
    ) -> parlour_game_view::Text<E> {
        <parlour_game_view::Text<E>>::weak(this, words)
    }
    fn chip<E>(
        this: parlour_game_view::Text<E>,
        letters: impl ToString,
        colour: parlour_game_view::Colour,
    ) -> parlour_game_view::Text<E> {
        <parlour_game_view::Text<E>>::chip(this, letters, colour)
    }
    fn chip_of<E>(
        this: parlour_game_view::Text<E>,
        entity: E,
        letters: impl ToString,
        colour: parlour_game_view::Colour,
    ) -> parlour_game_view::Text<E> {
        <parlour_game_view::Text<E>>::chip_of(this, entity, letters, colour)
    }
    fn amount<E>(
        this: parlour_game_view::Text<E>,
        unit: &'static str,
        number: i32,
    ) -> parlour_game_view::Text<E> {
        <parlour_game_view::Text<E>>::amount(this, unit, number)
    }
    fn then<E>(
        this: parlour_game_view::Text<E>,
        other: parlour_game_view::Text<E>,
    ) -> parlour_game_view::Text<E> {
        <parlour_game_view::Text<E>>::then(this, other)
    }
    fn traits_1<E>(this: parlour_game_view::Text<E>) -> impl Send
    where
        E: Send,
    {
        this
    }
    fn traits_2<E>(this: parlour_game_view::Text<E>) -> impl Sync
    where
        E: Sync,
    {
        this
    }
    fn traits_3<E>(this: parlour_game_view::Text<E>) -> impl Unpin
    where
        E: Unpin,
    {
        this
    }
    fn traits_4<E>(this: parlour_game_view::Text<E>) -> impl std::panic::UnwindSafe
    where
        E: std::panic::UnwindSafe,
    {
        this
    }
    fn traits_5<E>(this: parlour_game_view::Text<E>) -> impl std::panic::RefUnwindSafe
    where
        E: std::panic::RefUnwindSafe,
    {
        this
    }
    fn traits_6<E: Clone>(this: parlour_game_view::Text<E>) -> impl Clone {
        this
    }
    fn traits_7<E: std::fmt::Debug>(this: parlour_game_view::Text<E>) -> impl std::fmt::Debug {
        this
    }
    fn traits_8<E: PartialEq>(this: parlour_game_view::Text<E>) -> impl PartialEq {
        this
    }
    fn traits_9<E>(
        this: parlour_game_view::Text<E>,
    ) -> impl Default + From<&'static str> + From<String> + std::fmt::Display {
        this
    }
}

mod tone {
    fn variants(this: parlour_game_view::Tone) {
        match this {
            parlour_game_view::Tone::Plain => {}
            parlour_game_view::Tone::Strong => {}
            parlour_game_view::Tone::Weak => {}
            parlour_game_view::Tone::Good => {}
            parlour_game_view::Tone::Bad => {}
            _ => {}
        }
    }
    fn traits_1(
        this: parlour_game_view::Tone,
    ) -> impl Send
    + Sync
    + Unpin
    + std::panic::UnwindSafe
    + std::panic::RefUnwindSafe
    + Clone
    + Copy
    + std::fmt::Debug
    + PartialEq
    + Eq {
        this
    }
}

mod text_view {
    fn traits_1<G>(this: parlour_game_view::TextView<G>) -> impl Send
    where
        G: Send,
    {
        this
    }
    fn traits_2<G>(this: parlour_game_view::TextView<G>) -> impl Sync
    where
        G: Sync,
    {
        this
    }
    fn traits_3<G>(this: parlour_game_view::TextView<G>) -> impl Unpin
    where
        G: Unpin,
    {
        this
    }
    fn traits_4<G>(this: parlour_game_view::TextView<G>) -> impl std::panic::UnwindSafe
    where
        G: std::panic::UnwindSafe,
    {
        this
    }
    fn traits_5<G>(this: parlour_game_view::TextView<G>) -> impl std::panic::RefUnwindSafe
    where
        G: std::panic::RefUnwindSafe,
    {
        this
    }
    fn traits_6<G: Clone>(this: parlour_game_view::TextView<G>) -> impl Clone {
        this
    }
    fn traits_7<G: std::fmt::Debug>(this: parlour_game_view::TextView<G>) -> impl std::fmt::Debug {
        this
    }
    fn traits_8<G: PartialEq>(this: parlour_game_view::TextView<G>) -> impl PartialEq {
        this
    }
    fn traits_9<G>(this: parlour_game_view::TextView<G>) -> impl Default {
        this
    }
    fn traits_10<G: parlour_game_core::Game>(
        this: parlour_game_view::TextView<G>,
    ) -> impl parlour_game_view::View<Game = G, Entity = G::Move> {
        this
    }
}

mod advice {
    fn fields<E>(this: parlour_game_view::Advice<E>) {
        let parlour_game_view::Advice { reason, overlay, .. } = this;
        let _: String = reason;
        let _: parlour_game_view::Scene<E> = overlay;
    }
    fn because<E>(reason: impl Into<String>) -> parlour_game_view::Advice<E> {
        <parlour_game_view::Advice<E>>::because(reason)
    }
    fn show<E>(
        this: parlour_game_view::Advice<E>,
        item: impl Into<parlour_game_view::Item<E>>,
    ) -> parlour_game_view::Advice<E> {
        <parlour_game_view::Advice<E>>::show(this, item)
    }
    fn traits_1<E>(this: parlour_game_view::Advice<E>) -> impl Send
    where
        E: Send,
    {
        this
    }
    fn traits_2<E>(this: parlour_game_view::Advice<E>) -> impl Sync
    where
        E: Sync,
    {
        this
    }
    fn traits_3<E>(this: parlour_game_view::Advice<E>) -> impl Unpin
    where
        E: Unpin,
    {
        this
    }
    fn traits_4<E>(this: parlour_game_view::Advice<E>) -> impl std::panic::UnwindSafe
    where
        E: std::panic::UnwindSafe,
    {
        this
    }
    fn traits_5<E>(this: parlour_game_view::Advice<E>) -> impl std::panic::RefUnwindSafe
    where
        E: std::panic::RefUnwindSafe,
    {
        this
    }
    fn traits_6<E: Clone>(this: parlour_game_view::Advice<E>) -> impl Clone {
        this
    }
    fn traits_7<E: std::fmt::Debug>(this: parlour_game_view::Advice<E>) -> impl std::fmt::Debug {
        this
    }
    fn traits_8<E: PartialEq>(this: parlour_game_view::Advice<E>) -> impl PartialEq {
        this
    }
}

mod context {
    fn fields<'a, G: parlour_game_core::Game>(this: parlour_game_view::Context<'a, G>) {
        let parlour_game_view::Context { seen, game, names, nearest, acting, .. } = this;
        let _: &'a parlour_game_core::Seen<G> = seen;
        let _: &'a G = game;
        let _: &'a parlour_game_core::Names = names;
        let _: parlour_game_core::PlayerId = nearest;
        let _: Option<parlour_game_core::PlayerId> = acting;
    }
    fn new<'a, G: parlour_game_core::Game>(
        seen: &'a parlour_game_core::Seen<G>,
        names: &'a parlour_game_core::Names,
        nearest: parlour_game_core::PlayerId,
        acting: Option<parlour_game_core::PlayerId>,
    ) -> parlour_game_view::Context<'a, G> {
        <parlour_game_view::Context<'a, G>>::new(seen, names, nearest, acting)
    }
    fn traits_1<'a, G: parlour_game_core::Game>(
        this: parlour_game_view::Context<'a, G>,
    ) -> impl Send + Sync + Unpin {
        this
    }
    fn traits_2<'a, G: parlour_game_core::Game>(
        this: parlour_game_view::Context<'a, G>,
    ) -> impl std::panic::UnwindSafe + std::panic::RefUnwindSafe
    where
        G: std::panic::RefUnwindSafe,
        G::Move: std::panic::RefUnwindSafe,
    {
        this
    }
    fn traits_3<'a, G: std::fmt::Debug + parlour_game_core::Game>(
        this: parlour_game_view::Context<'a, G>,
    ) -> impl std::fmt::Debug {
        this
    }
}

mod figures {
    fn fields<E>(this: parlour_game_view::Figures<E>) {
        let parlour_game_view::Figures { panel, overlay, .. } = this;
        let _: parlour_game_view::Panel<E> = panel;
        let _: parlour_game_view::Scene<E> = overlay;
    }
    fn new<E>(
        panel: parlour_game_view::Panel<E>,
        overlay: parlour_game_view::Scene<E>,
    ) -> parlour_game_view::Figures<E> {
        <parlour_game_view::Figures<E>>::new(panel, overlay)
    }
    fn traits_1<E>(this: parlour_game_view::Figures<E>) -> impl Send
    where
        E: Send,
    {
        this
    }
    fn traits_2<E>(this: parlour_game_view::Figures<E>) -> impl Sync
    where
        E: Sync,
    {
        this
    }
    fn traits_3<E>(this: parlour_game_view::Figures<E>) -> impl Unpin
    where
        E: Unpin,
    {
        this
    }
    fn traits_4<E>(this: parlour_game_view::Figures<E>) -> impl std::panic::UnwindSafe
    where
        E: std::panic::UnwindSafe,
    {
        this
    }
    fn traits_5<E>(this: parlour_game_view::Figures<E>) -> impl std::panic::RefUnwindSafe
    where
        E: std::panic::RefUnwindSafe,
    {
        this
    }
    fn traits_6<E: Clone>(this: parlour_game_view::Figures<E>) -> impl Clone {
        this
    }
    fn traits_7<E: std::fmt::Debug>(this: parlour_game_view::Figures<E>) -> impl std::fmt::Debug {
        this
    }
    fn traits_8<E: PartialEq>(this: parlour_game_view::Figures<E>) -> impl PartialEq {
        this
    }
}

mod view {
    fn type_game<Own: parlour_game_view::View>(value: Own::Game) -> impl parlour_game_core::Game {
        value
    }
    fn type_entity<Own: parlour_game_view::View>(
        value: Own::Entity,
    ) -> impl Copy + Eq + std::hash::Hash + std::fmt::Debug + 'static {
        value
    }
    const fn background<Own: parlour_game_view::View>() -> parlour_game_view::Colour {
        Own::BACKGROUND
    }
    const fn players_have_colours<Own: parlour_game_view::View>() -> bool {
        Own::PLAYERS_HAVE_COLOURS
    }
    const fn has_figures<Own: parlour_game_view::View>() -> bool {
        Own::HAS_FIGURES
    }
    fn scene<Own: parlour_game_view::View>(
        this: &Own,
        cx: &parlour_game_view::Context<'_, Own::Game>,
    ) -> parlour_game_view::Scene<Own::Entity> {
        <Own as parlour_game_view::View>::scene(this, cx)
    }
    fn click<Own: parlour_game_view::View>(
        this: &mut Own,
        cx: &parlour_game_view::Context<'_, Own::Game>,
        entity: Own::Entity,
    ) -> Vec<<Own::Game as parlour_game_core::Game>::Move> {
        <Own as parlour_game_view::View>::click(this, cx, entity)
    }
    fn backdrop<Own: parlour_game_view::View>(
        cx: &parlour_game_view::Context<'_, Own::Game>,
    ) -> parlour_game_view::Scene<Own::Entity> {
        <Own as parlour_game_view::View>::backdrop(cx)
    }
    fn hover<Own: parlour_game_view::View>(
        this: &Own,
        cx: &parlour_game_view::Context<'_, Own::Game>,
        entity: Own::Entity,
    ) -> parlour_game_view::Hover<Own::Entity> {
        <Own as parlour_game_view::View>::hover(this, cx, entity)
    }
    fn panel<Own: parlour_game_view::View>(
        this: &Own,
        cx: &parlour_game_view::Context<'_, Own::Game>,
    ) -> parlour_game_view::Panel<Own::Entity> {
        <Own as parlour_game_view::View>::panel(this, cx)
    }
    fn prompt<Own: parlour_game_view::View>(
        this: &Own,
        cx: &parlour_game_view::Context<'_, Own::Game>,
    ) -> String {
        <Own as parlour_game_view::View>::prompt(this, cx)
    }
    fn name<Own: parlour_game_view::View>(
        this: &Own,
        cx: &parlour_game_view::Context<'_, Own::Game>,
        entity: Own::Entity,
    ) -> Option<String> {
        <Own as parlour_game_view::View>::name(this, cx, entity)
    }
    fn set_number<Own: parlour_game_view::View>(this: &mut Own, entity: Own::Entity, value: i32) {
        <Own as parlour_game_view::View>::set_number(this, entity, value)
    }
    fn drop_draft<Own: parlour_game_view::View>(this: &mut Own) {
        <Own as parlour_game_view::View>::drop_draft(this)
    }
    fn player_colour<Own: parlour_game_view::View>(
        player: parlour_game_core::PlayerId,
    ) -> parlour_game_view::Colour {
        <Own as parlour_game_view::View>::player_colour(player)
    }
    fn advice<Own: parlour_game_view::View>(
        cx: &parlour_game_view::Context<'_, Own::Game>,
        turn: &[<Own::Game as parlour_game_core::Game>::Move],
    ) -> parlour_game_view::Advice<Own::Entity> {
        <Own as parlour_game_view::View>::advice(cx, turn)
    }
    fn figures<Own: parlour_game_view::View>(
        cx: &parlour_game_view::Context<'_, Own::Game>,
    ) -> parlour_game_view::Figures<Own::Entity> {
        <Own as parlour_game_view::View>::figures(cx)
    }
    fn cover<Own: parlour_game_view::View>() -> parlour_game_view::Diagram<Own::Entity> {
        <Own as parlour_game_view::View>::cover()
    }
    fn lessons<Own: parlour_game_view::View>() -> Vec<parlour_game_view::Lesson<Own::Entity>> {
        <Own as parlour_game_view::View>::lessons()
    }
    fn supertraits<Own: parlour_game_view::View>(this: Own) -> impl Default + 'static {
        this
    }
    struct Least<AGame, AEntity>(std::marker::PhantomData<(AGame, AEntity)>);
    impl<AGame, AEntity> Default for Least<AGame, AEntity> {
        fn default() -> Self {
            Self(std::marker::PhantomData)
        }
    }
    impl<
        AGame: parlour_game_core::Game,
        AEntity: Copy + Eq + std::hash::Hash + std::fmt::Debug + 'static,
    > parlour_game_view::View for Least<AGame, AEntity>
    {
        type Game = AGame;
        type Entity = AEntity;
        fn scene(
            &self,
            _: &parlour_game_view::Context<'_, Self::Game>,
        ) -> parlour_game_view::Scene<Self::Entity> {
            unreachable!()
        }
        fn click(
            &mut self,
            _: &parlour_game_view::Context<'_, Self::Game>,
            _: Self::Entity,
        ) -> Vec<<Self::Game as parlour_game_core::Game>::Move> {
            unreachable!()
        }
    }
    struct Most<AGame, AEntity>(std::marker::PhantomData<(AGame, AEntity)>);
    impl<AGame, AEntity> Default for Most<AGame, AEntity> {
        fn default() -> Self {
            Self(std::marker::PhantomData)
        }
    }
    impl<
        AGame: parlour_game_core::Game,
        AEntity: Copy + Eq + std::hash::Hash + std::fmt::Debug + 'static,
    > parlour_game_view::View for Most<AGame, AEntity>
    {
        type Game = AGame;
        type Entity = AEntity;
        const BACKGROUND: parlour_game_view::Colour = unreachable!();
        const PLAYERS_HAVE_COLOURS: bool = unreachable!();
        const HAS_FIGURES: bool = unreachable!();
        fn scene(
            &self,
            _: &parlour_game_view::Context<'_, Self::Game>,
        ) -> parlour_game_view::Scene<Self::Entity> {
            unreachable!()
        }
        fn click(
            &mut self,
            _: &parlour_game_view::Context<'_, Self::Game>,
            _: Self::Entity,
        ) -> Vec<<Self::Game as parlour_game_core::Game>::Move> {
            unreachable!()
        }
        fn backdrop(
            _: &parlour_game_view::Context<'_, Self::Game>,
        ) -> parlour_game_view::Scene<Self::Entity> {
            unreachable!()
        }
        fn hover(
            &self,
            _: &parlour_game_view::Context<'_, Self::Game>,
            _: Self::Entity,
        ) -> parlour_game_view::Hover<Self::Entity> {
            unreachable!()
        }
        fn panel(
            &self,
            _: &parlour_game_view::Context<'_, Self::Game>,
        ) -> parlour_game_view::Panel<Self::Entity> {
            unreachable!()
        }
        fn prompt(&self, _: &parlour_game_view::Context<'_, Self::Game>) -> String {
            unreachable!()
        }
        fn name(
            &self,
            _: &parlour_game_view::Context<'_, Self::Game>,
            _: Self::Entity,
        ) -> Option<String> {
            unreachable!()
        }
        fn set_number(&mut self, _: Self::Entity, _: i32) {
            unreachable!()
        }
        fn drop_draft(&mut self) {
            unreachable!()
        }
        fn player_colour(_: parlour_game_core::PlayerId) -> parlour_game_view::Colour {
            unreachable!()
        }
        fn advice(
            _: &parlour_game_view::Context<'_, Self::Game>,
            _: &[<Self::Game as parlour_game_core::Game>::Move],
        ) -> parlour_game_view::Advice<Self::Entity> {
            unreachable!()
        }
        fn figures(
            _: &parlour_game_view::Context<'_, Self::Game>,
        ) -> parlour_game_view::Figures<Self::Entity> {
            unreachable!()
        }
        fn cover() -> parlour_game_view::Diagram<Self::Entity> {
            unreachable!()
        }
        fn lessons() -> Vec<parlour_game_view::Lesson<Self::Entity>> {
            unreachable!()
        }
    }
}
