//! What a Linux desktop tells through its portal.

use std::thread;

use egui::{Context, Theme};
use zbus::blocking::{Connection, Proxy};
use zbus::zvariant::{OwnedValue, Value};

const COLOUR_SCHEME: (&str, &str) = ("org.freedesktop.appearance", "color-scheme");
const PREFERS_DARK: u32 = 1;

fn portal(interface: &str) -> zbus::Result<Proxy<'static>> {
    let (name, path) = ("org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop");
    Proxy::new(&Connection::session()?, name, path, format!("org.freedesktop.portal.{interface}"))
}

/// The window library does not report the theme here. A desktop that states none is taken to be light.
pub(super) fn follow_theme(ctx: &Context) {
    show(ctx, &Value::U32(0));
    let ctx = ctx.clone();
    let follow = move || -> zbus::Result<()> {
        let settings = portal("Settings")?;
        let changes = settings.receive_signal_with_args(
            "SettingChanged",
            &[(0, COLOUR_SCHEME.0), (1, COLOUR_SCHEME.1)],
        )?;
        let scheme: OwnedValue = settings.call("Read", &COLOUR_SCHEME)?;
        show(&ctx, &scheme);
        for change in changes {
            let (_, _, scheme): (String, String, OwnedValue) = change.body().deserialize()?;
            show(&ctx, &scheme);
        }
        Ok(())
    };
    thread::Builder::new().name("parlour-theme".into()).spawn(follow).ok();
}

fn show(ctx: &Context, scheme: &Value<'_>) {
    let is_dark = scheme.downcast_ref::<u32>() == Ok(PREFERS_DARK);
    ctx.options_mut(|options| options.fallback_theme = Theme::from_dark_mode(is_dark));
    ctx.request_repaint();
}

/// The chooser's library answers alike whether the player has cancelled or it has found neither of these.
pub(super) fn has_file_chooser() -> bool {
    let mut folders = std::env::var_os("PATH")
        .into_iter()
        .flat_map(|all| Vec::from_iter(std::env::split_paths(&all)));
    folders.any(|folder| folder.join("zenity").is_file())
        || portal("FileChooser").and_then(|chooser| chooser.get_property::<u32>("version")).is_ok()
}
