//! Fonts, colours and spacing.

use std::sync::Arc;

use egui::{
    Color32, Context, FontData, FontDefinitions, FontFamily, FontId, Stroke, Style, TextStyle, Ui,
    vec2,
};
use parlour_game_view::Colour;
use parlour_game_view::render::{Rgba, Theme};

pub(crate) const PAGE: Colour = Colour::themed(0xf6f2ea, 0x211f1d);
pub(crate) const CARD: Colour = Colour::themed(0xfffdf8, 0x2d2a27);
pub(crate) const EDGE: Colour = Colour::themed(0xd8d0c1, 0x45413c);
pub(crate) const ACCENT: Colour = Colour::themed(0x2b7048, 0x3b8a5b);
pub(crate) const HIGHLIGHT: Colour = Colour::themed(0xe9a91c, 0xffd257);
const BUTTON: Colour = Colour::themed(0xebe4d6, 0x3c3834);

pub(crate) const BODY_SIZE: f32 = 14.5;
pub(crate) const SMALL_SIZE: f32 = 12.5;

/// The height that a line of a panel takes, with its gap.
pub(crate) const LINE_HEIGHT: f32 = 23.0;

pub(crate) fn of(ui: &Ui) -> Theme {
    if ui.visuals().dark_mode { Theme::Dark } else { Theme::Light }
}

pub(crate) fn colour(ui: &Ui, colour: Colour) -> Color32 {
    from_rgba(colour.rgba(of(ui)))
}

pub(crate) fn from_rgba([red, green, blue, alpha]: Rgba) -> Color32 {
    Color32::from_rgba_unmultiplied(red, green, blue, alpha)
}

fn bold_family() -> FontFamily {
    FontFamily::Name("bold".into())
}

pub(crate) fn font(size: f32, is_bold: bool) -> FontId {
    FontId::new(size, if is_bold { bold_family() } else { FontFamily::Proportional })
}

/// This edition of Noto Sans classes spacing accents, such as the one in D`Arcy, as marks that sit on the
/// next letter. With the table of classes renamed, the shaper goes by Unicode's.
fn without_glyph_classes(font: &[u8]) -> Vec<u8> {
    let mut font = font.to_vec();
    if let Some(tag) = font.windows(4).position(|tag| tag == b"GDEF") {
        font[tag + 3] = b'E';
    }
    font
}

/// Takes effect from the next frame.
pub(crate) fn install(ctx: &Context) {
    let mut fonts = FontDefinitions::default();
    let fallbacks = fonts.families.remove(&FontFamily::Proportional).unwrap_or_default();
    for (family, name, data) in [
        (FontFamily::Proportional, "Noto Sans", notosans::REGULAR_TTF),
        (bold_family(), "Noto Sans Bold", notosans::BOLD_TTF),
    ] {
        fonts
            .font_data
            .insert(name.into(), Arc::new(FontData::from_owned(without_glyph_classes(data))));
        fonts.families.insert(family, [vec![name.into()], fallbacks.clone()].concat());
    }
    ctx.set_fonts(fonts);
    ctx.style_mut_of(egui::Theme::Light, |style| restyle(style, Theme::Light));
    ctx.style_mut_of(egui::Theme::Dark, |style| restyle(style, Theme::Dark));
    // The scale is a setting, and its keys change that.
    ctx.options_mut(|options| options.zoom_with_keyboard = false);
}

fn restyle(style: &mut Style, theme: Theme) {
    let paint = |colour: Colour| from_rgba(colour.rgba(theme));
    style.text_styles.extend([
        (TextStyle::Body, font(BODY_SIZE, false)),
        (TextStyle::Button, font(BODY_SIZE, false)),
        (TextStyle::Small, font(SMALL_SIZE, false)),
        (TextStyle::Heading, font(21.0, true)),
    ]);
    style.spacing.item_spacing = vec2(6.0, 6.0);
    style.spacing.button_padding = vec2(10.0, 4.0);
    style.spacing.interact_size.y = 28.0;
    style.spacing.tooltip_width = 340.0;
    style.spacing.combo_height = 400.0;
    style.spacing.icon_width = 18.0;
    style.spacing.scroll = egui::style::ScrollStyle {
        foreground_color: true,
        dormant_handle_opacity: 0.3,
        active_handle_opacity: 0.4,
        ..egui::style::ScrollStyle::thin()
    };
    style.interaction.selectable_labels = false;
    style.interaction.tooltip_delay = 0.2;

    let visuals = &mut style.visuals;
    (visuals.panel_fill, visuals.window_fill) = (paint(PAGE), paint(CARD));
    visuals.window_stroke = Stroke::new(1.0, paint(EDGE));
    visuals.window_corner_radius = 10.into();
    visuals.extreme_bg_color = paint(Colour::themed(0xffffff, 0x171615));
    visuals.weak_text_color = Some(paint(Colour::WEAK_TEXT));
    visuals.selection.bg_fill = paint(CARD.mix(ACCENT, 0.35));
    visuals.selection.stroke = Stroke::new(1.5, paint(Colour::TEXT));
    // A blinking caret would repaint an idle window.
    visuals.text_cursor.blink = false;
    visuals.disabled_alpha = 0.6;
    let widgets = &mut visuals.widgets;
    for (widget, fill, edge) in [
        (&mut widgets.noninteractive, BUTTON, EDGE),
        (&mut widgets.inactive, BUTTON, EDGE),
        (&mut widgets.hovered, BUTTON.mix(Colour::TEXT, 0.1), Colour::WEAK_TEXT),
        (&mut widgets.active, BUTTON.mix(Colour::TEXT, 0.18), Colour::TEXT),
        (&mut widgets.open, BUTTON.mix(Colour::TEXT, 0.1), EDGE),
    ] {
        (widget.bg_fill, widget.weak_bg_fill) = (paint(fill), paint(fill));
        widget.bg_stroke = Stroke::new(1.0, paint(edge));
        widget.fg_stroke.color = paint(Colour::TEXT);
        (widget.corner_radius, widget.expansion) = (6.into(), 0.0);
    }
}
