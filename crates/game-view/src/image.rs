//! An author's own pictures.

use std::collections::BTreeSet;
use std::fmt;
use std::sync::{Mutex, PoisonError};

use serde::{Deserialize, Deserializer, Serialize};

/// A PNG or SVG file that is embedded in a game's crate. It fills a shape like a colour does, stretched
/// over the shape's box, so the shape is picked, lit and zoomed as any other. It turns with a
/// [placed](crate::Scene::placed) scene.
///
/// The window draws no text in an SVG, so turn its letters into outlines.
///
/// ```
/// # use parlour_game_view::{Image, Outline, Scene, point};
/// // In a game this is `Image::svg(include_str!("../art/coin.svg"))`, or `Image::png(include_bytes!(…))`.
/// const COIN: Image = Image::svg(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></svg>"#);
/// let coin = Scene::piece("coin").with(Outline::circle(point(0.0, 0.0), 0.5).fill(COIN));
/// assert_eq!([coin.pick(point(0.3, 0.3)), coin.pick(point(0.45, 0.45))], [Some("coin"), None]);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Image {
    #[serde(deserialize_with = "interned")]
    bytes: Embedded,
    is_svg: bool,
}

/// Under this name, serde does not try to borrow it from its input.
type Embedded = &'static [u8];

/// A picture that a worker has sent is kept for good, but only once. That lets a `Paint` be `Copy`.
fn interned<'de, D: Deserializer<'de>>(input: D) -> Result<Embedded, D::Error> {
    static KNOWN: Mutex<BTreeSet<Embedded>> = Mutex::new(BTreeSet::new());
    let bytes = Vec::deserialize(input)?;
    let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
    let kept = known.get(&bytes[..]).copied().unwrap_or_else(|| bytes.leak());
    known.insert(kept);
    Ok(kept)
}

impl Image {
    /// The picture in a PNG file.
    pub const fn png(bytes: &'static [u8]) -> Self {
        Self { bytes, is_svg: false }
    }

    /// The picture in an SVG file.
    pub const fn svg(text: &'static str) -> Self {
        Self { bytes: text.as_bytes(), is_svg: true }
    }

    /// Its file.
    pub const fn bytes(self) -> &'static [u8] {
        self.bytes
    }

    /// Whether that is SVG, and not PNG.
    pub const fn is_svg(self) -> bool {
        self.is_svg
    }
}

impl fmt::Debug for Image {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} of {} bytes", if self.is_svg { "SVG" } else { "PNG" }, self.bytes.len())
    }
}
