//! Compiling the launcher to WebAssembly.

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail, ensure};
use cargo_metadata::{Message, Metadata, Package};

pub(crate) const TARGET: &str = "wasm32-unknown-unknown";

/// A profile of our own, so that the crate's manifest needs nothing. Most code is built for size.
const SETTINGS: [&str; 6] = [
    "profile.web.inherits = 'release'",
    "profile.web.opt-level = 's'",
    "profile.web.strip = 'debuginfo'",
    "profile.web.package.'*'.opt-level = 's'",
    "profile.web.build-override.opt-level = 0",
    "target.wasm32-unknown-unknown.rustflags = ['-C', 'target-feature=+simd128']",
];

fn tool(variable: &str, usual: &str) -> Command {
    Command::new(env::var_os(variable).unwrap_or(usual.into()))
}

pub(crate) fn check_target() -> Result<()> {
    let asked =
        tool("RUSTC", "rustc").args(["--print", "target-libdir", "--target", TARGET]).output();
    let folder = String::from_utf8(asked.context("cannot run rustc")?.stdout)?;
    ensure!(
        Path::new(folder.trim()).is_dir(),
        "Rust lacks the target for browsers; add it with `rustup target add {TARGET}`"
    );
    Ok(())
}

/// Whether `package` has rules, a search or a view.
pub(crate) fn is_game_code(package: &Package) -> bool {
    let uses = |name: &str| package.dependencies.iter().any(|it| it.name == name);
    let is_search =
        ["parlour-game-core", "parlour-game-mechanics", "parlour-game-ai", "parlour-game-erased"];
    uses("parlour-game-host") || is_search.contains(&package.name.as_str())
}

/// Builds the program `bin`, or else the only one, and returns its file.
pub(crate) fn launcher(metadata: &Metadata, bin: Option<&str>) -> Result<PathBuf> {
    let for_speed = metadata.packages.iter().filter(|it| is_game_code(it));
    let for_speed = for_speed.map(|it| format!("profile.web.package.{}.opt-level = 3", it.name));
    let settings = SETTINGS.map(String::from).into_iter().chain(for_speed);
    let output = tool("CARGO", "cargo")
        .args(["build", "--target", TARGET, "--profile", "web", "--bin", program(metadata, bin)?])
        .args(["--message-format", "json-render-diagnostics"])
        .args(settings.flat_map(|setting| ["--config".into(), setting]))
        .stderr(Stdio::inherit())
        .output()
        .context("cannot run cargo")?;
    let built = Message::parse_stream(&output.stdout[..]).find_map(|message| match message {
        Ok(Message::CompilerArtifact(artifact)) => artifact.executable,
        _ => None,
    });
    Ok(built.filter(|_| output.status.success()).context("the build has failed")?.into())
}

fn program<'a>(metadata: &'a Metadata, wanted: Option<&'a str>) -> Result<&'a str> {
    let packages = metadata.workspace_default_packages();
    let targets = packages.iter().flat_map(|package| &package.targets);
    let programs: Vec<&str> = targets.filter(|it| it.is_bin()).map(|it| &*it.name).collect();
    let usual = packages.iter().find_map(|package| package.default_run.as_deref());
    match (wanted.or(usual), &programs[..]) {
        (Some(name), _) | (None, &[name]) => Ok(name),
        (None, []) => bail!("this crate has no program; give it a `main` that calls parlour::run"),
        (None, all) => {
            bail!("say with --bin which of these calls parlour::run: {}", all.join(", "))
        }
    }
}
