//! Colours that follow the theme, and the gradients made of them.

use serde::{Deserialize, Serialize};

use crate::{Image, Point};

/// Red, green, blue and opacity, in sRGB and not premultiplied.
pub type Rgba = [u8; 4];

/// The look of the window.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Theme {
    /// Dark on light.
    Light,
    /// Light on dark.
    Dark,
}

/// A colour for each theme, so that a scene need not be redrawn when the theme changes.
///
/// ```
/// # use parlour_game_view::render::Theme;
/// # use parlour_game_view::Colour;
/// let green = Colour::themed(0x3a7d5c, 0x1d3f2e).opacity(0.5);
/// assert_eq!(green.rgba(Theme::Dark), [0x1d, 0x3f, 0x2e, 127]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Colour([Rgba; 2]);

impl Colour {
    /// Invisible, though a shape of it can still be picked.
    pub const CLEAR: Self = Self::BLACK.opacity(0.0);
    /// Black.
    pub const BLACK: Self = Self::hex(0x000000);
    /// White.
    pub const WHITE: Self = Self::hex(0xffffff);
    /// Ordinary text.
    pub const TEXT: Self = Self::themed(0x2b2722, 0xe9e5de);
    /// Text that matters less.
    pub const WEAK_TEXT: Self = Self::themed(0x6b645a, 0xa6a097);
    /// The table under a board.
    pub const TABLE: Self = Self::themed(0xe6dfd2, 0x171615);
    /// Something allowed or gained.
    pub const GOOD: Self = Self::themed(0x24743a, 0x7ccf8a);
    /// Something refused or lost.
    pub const BAD: Self = Self::themed(0xbb2d24, 0xff8a7d);
    /// A suggested move.
    pub const HINT: Self = Self::hex(0x12b5a5);

    /// `0xRRGGBB` in both themes.
    pub const fn hex(rgb: u32) -> Self {
        Self::themed(rgb, rgb)
    }

    /// One `0xRRGGBB` for each theme.
    pub const fn themed(light: u32, dark: u32) -> Self {
        Self([(light << 8 | 0xff).to_be_bytes(), (dark << 8 | 0xff).to_be_bytes()])
    }

    /// The colour with its opacity multiplied by `factor`.
    pub const fn opacity(mut self, factor: f32) -> Self {
        self.0[0][3] = (self.0[0][3] as f32 * factor) as u8;
        self.0[1][3] = (self.0[1][3] as f32 * factor) as u8;
        self
    }

    /// The colour `share` of the way to `other`.
    pub fn mix(self, other: Self, share: f32) -> Self {
        Self([0, 1].map(|theme| mix(self.0[theme], other.0[theme], share)))
    }

    /// The colour `share` of the way to white.
    pub fn lighter(self, share: f32) -> Self {
        self.mix(Self::WHITE, share)
    }

    /// The colour `share` of the way to black.
    pub fn darker(self, share: f32) -> Self {
        self.mix(Self::BLACK, share)
    }

    /// Near-black or white, whichever reads better on this colour.
    pub fn ink(self) -> Self {
        Self(self.0.map(|[red, green, blue, _]| {
            let brightness = 3 * u32::from(red) + 6 * u32::from(green) + u32::from(blue);
            if brightness > 1450 { [0x1e, 0x1a, 0x16, 0xff] } else { [0xff; 4] }
        }))
    }

    /// The colour in `theme`.
    pub fn rgba(self, theme: Theme) -> Rgba {
        self.0[theme as usize]
    }
}

fn mix(from: Rgba, to: Rgba, share: f32) -> Rgba {
    let share = share.clamp(0.0, 1.0);
    let between = |from: u8, to: u8| f32::from(from) * (1.0 - share) + f32::from(to) * share;
    std::array::from_fn(|channel| (between(from[channel], to[channel]) + 0.5) as u8)
}

/// What a shape is filled with.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Paint {
    /// One colour.
    Solid(Colour),
    /// The first colour at the shape's top, the second at its bottom.
    Downward(Colour, Colour),
    /// The first colour at the middle of a convex shape, the second at its edge.
    Outward(Colour, Colour),
    /// A picture, stretched over the shape's box.
    Image(Image),
}

impl From<Image> for Paint {
    fn from(image: Image) -> Self {
        Self::Image(image)
    }
}

impl From<Colour> for Paint {
    fn from(colour: Colour) -> Self {
        Self::Solid(colour)
    }
}

impl Paint {
    /// The colour of a vertex `at`, given as shares of the shape's width and height.
    pub(crate) fn rgba(self, at: Point, is_on_edge: bool, theme: Theme) -> Rgba {
        match self {
            Self::Solid(colour) => colour.rgba(theme),
            Self::Image(_) => Colour::WHITE.rgba(theme),
            Self::Downward(top, bottom) => mix(top.rgba(theme), bottom.rgba(theme), at.y),
            Self::Outward(middle, edge) => if is_on_edge { edge } else { middle }.rgba(theme),
        }
    }
}
