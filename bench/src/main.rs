//! Runs benchmark suites, and writes their tables and charts. `docs/performance.md` gives the
//! method.

mod chart;
mod harness;
mod peers;
mod publish;
mod suites;
mod table;

use std::path::Path;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use clap::builder::PossibleValuesParser;

use crate::harness::Bench;

/// Times clspec beside its peers, and checks the results.
#[derive(Parser)]
#[command(bin_name = "cargo xtask bench")]
struct Args {
    /// The suites to run [default: all].
    #[arg(value_parser = PossibleValuesParser::new(suites::ALL.iter().map(|suite| suite.0)))]
    suites: Vec<String>,
    /// Run only the cases whose name contains this.
    #[arg(long, value_name = "TEXT", conflicts_with = "publish")]
    only: Option<String>,
    /// How many times at least each contender takes its turn. Its best time counts.
    #[arg(long, default_value_t = 7, value_parser = clap::value_parser!(u32).range(1..))]
    rounds: u32,
    /// Also put the tables and charts into docs/performance.md.
    #[arg(long)]
    publish: bool,
}

fn main() -> Result<()> {
    let args = Args::parse();
    ensure!(
        !cfg!(debug_assertions),
        "build the benchmarks with --release, as `cargo xtask bench` does"
    );
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let bench = Bench { only: args.only, rounds: args.rounds };

    for (name, run) in suites::ALL {
        if !args.suites.is_empty() && !args.suites.iter().any(|wanted| wanted == name) {
            continue;
        }
        let mut tables = run(&bench).with_context(|| format!("in the suite `{name}`"))?;
        tables.retain(|table| !table.rows.is_empty());
        tables.iter().for_each(|table| println!("{table}"));
        publish::to_folder(&root.join("target/bench"), name, &tables)?;
        if args.publish {
            publish::to_docs(&root.join("docs"), name, &tables)?;
        }
    }
    Ok(())
}
