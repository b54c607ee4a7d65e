//! `cargo web`: builds a launcher as a static site. It runs in Parlour's workspace, and in any crate
//! whose `main` calls `parlour::run`.

mod compile;
mod serve;
mod site;
mod weights;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use cargo_metadata::MetadataCommand;
use clap::Parser;

use crate::site::Site;

#[derive(Parser)]
#[command(name = "cargo", bin_name = "cargo")]
enum Cargo {
    /// Builds the launcher as a static site, and serves it on localhost
    Web(Web),
}

#[derive(clap::Args)]
#[command(version)]
struct Web {
    /// Write the site to this folder, and do not serve it
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// The program that calls parlour::run, if the crate has several
    #[arg(long, value_name = "NAME")]
    bin: Option<String>,
    /// The port to serve it on. A browser keeps its games apart for each port
    #[arg(long, value_name = "N", default_value_t = 8080, conflicts_with = "out")]
    port: u16,
}

fn main() -> ExitCode {
    let Cargo::Web(web) = Cargo::parse();
    let Err(error) = web.run() else { return ExitCode::SUCCESS };
    eprintln!("error: {error:#}");
    ExitCode::FAILURE
}

impl Web {
    fn run(self) -> Result<()> {
        compile::check_target()?;
        let metadata = MetadataCommand::new()
            .other_options(["--filter-platform".into(), compile::TARGET.into()])
            .exec()
            .context("cannot read the crate in this folder")?;
        let program = compile::launcher(&metadata, self.bin.as_deref())?;
        let site = Site::of(&program, &metadata)?;
        let Some(folder) = self.out else { return serve::for_ever(&site, self.port) };
        site.write(&folder)?;
        println!("Wrote the site to {}. Any file host can serve it.", folder.display());
        Ok(())
    }
}
