//! Results: clspec's figure for each case, beside its peers'. A table prints as Markdown.

use std::fmt;

pub struct Table {
    pub title: String,
    pub unit: Unit,
    pub rows: Vec<Row>,
}

/// What the figures count.
#[derive(Clone, Copy)]
pub enum Unit {
    /// More is better, such as `Mpixel/s`.
    Rate(&'static str),
    /// Less is better, such as `µs`.
    Time(&'static str),
}

pub struct Row {
    pub case: String,
    pub ours: f64,
    pub peers: Vec<Peer>,
}

pub struct Peer {
    pub name: String,
    pub figure: f64,
    /// How many times as fast as this peer clspec should be.
    pub target: Option<f64>,
}

impl Table {
    pub fn new(title: impl Into<String>, unit: Unit) -> Self {
        Self { title: title.into(), unit, rows: Vec::new() }
    }

    /// Adds a case with clspec's figure. Add its peers to the row that comes back.
    pub fn row(&mut self, case: impl Into<String>, ours: f64) -> &mut Row {
        let index = self.rows.len();
        self.rows.push(Row { case: case.into(), ours, peers: Vec::new() });
        &mut self.rows[index]
    }

    /// The title with the unit.
    pub fn heading(&self) -> String {
        let (Unit::Rate(unit) | Unit::Time(unit)) = self.unit;
        format!("{}, {unit}", self.title)
    }

    /// Each peer's name once, in the order that they first appear.
    pub fn peer_names(&self) -> Vec<&str> {
        let mut names = Vec::new();
        for peer in self.rows.iter().flat_map(|row| &row.peers) {
            if !names.contains(&peer.name.as_str()) {
                names.push(&peer.name);
            }
        }
        names
    }

    fn cell(&self, row: &Row, peer: &Peer) -> String {
        let speedup = match self.unit {
            Unit::Rate(_) => row.ours / peer.figure,
            Unit::Time(_) => peer.figure / row.ours,
        };
        let missed = peer.target.filter(|&target| speedup < target);
        let note = missed.map(|target| format!(", **target {target}×**")).unwrap_or_default();
        format!("{} ({speedup:.2}×{note})", figure(peer.figure))
    }
}

impl Row {
    pub fn peer(&mut self, name: impl Into<String>, figure: f64, target: Option<f64>) -> &mut Self {
        self.peers.push(Peer { name: name.into(), figure, target });
        self
    }
}

/// At least three significant digits.
pub fn figure(value: f64) -> String {
    let decimals = (2.0 - value.log10().floor()).clamp(0.0, 6.0) as usize;
    format!("{value:.decimals$}")
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A driver names itself, and may use the character that parts cells.
        let line = |cells: Vec<String>| {
            let cells: Vec<_> = cells.iter().map(|cell| cell.replace('|', "\\|")).collect();
            format!("| {} |", cells.join(" | "))
        };
        let names = self.peer_names();
        let header = ["case", "clspec"].iter().chain(&names).map(|name| name.to_string());
        writeln!(f, "**{}**\n\n{}", self.heading(), line(header.collect()))?;
        writeln!(f, "|---|{}", "--:|".repeat(1 + names.len()))?;
        for row in &self.rows {
            let peers = names.iter().map(|name| {
                let peer = row.peers.iter().find(|peer| peer.name == *name);
                peer.map_or_else(|| "–".to_owned(), |peer| self.cell(row, peer))
            });
            let cells = [row.case.clone(), figure(row.ours)].into_iter().chain(peers);
            writeln!(f, "{}", line(cells.collect()))?;
        }
        Ok(())
    }
}
