//! A table as an SVG bar chart. Each case has its own scale, since cases differ by more than
//! contenders do.

use crate::table::{Table, figure};

const COLORS: [&str; 6] = ["#0b62c4", "#9aa0a6", "#e08a00", "#2e9e6b", "#a65ac4", "#c4484d"];
const WIDTH: usize = 760;
const LABELS: usize = 250;
const LONGEST_BAR: f64 = 440.0;
const BAR: usize = 11;

pub fn svg(table: &Table) -> String {
    let names: Vec<_> = ["clspec"].into_iter().chain(table.peer_names()).collect();
    let color = |name: &str| {
        COLORS[names.iter().position(|known| *known == name).unwrap_or(0) % COLORS.len()]
    };
    let mut shapes = vec![text(8, 18, r#"font-size="14" font-weight="bold""#, &table.heading())];
    let mut x = 8;
    for name in &names {
        shapes.extend([bar(x, 29, 10.0, color(name)), text(x + 14, 38, "", name)]);
        x += 30 + 7 * name.len();
    }

    let mut y = 52;
    for row in &table.rows {
        let peers = row.peers.iter().map(|peer| (peer.name.as_str(), peer.figure));
        let bars: Vec<_> = [("clspec", row.ours)].into_iter().chain(peers).collect();
        let greatest = bars.iter().map(|&(_, value)| value).fold(0.0, f64::max);
        shapes.push(text(LABELS - 6, y + 9, r#"text-anchor="end""#, &row.case));
        for (name, value) in bars {
            let length = LONGEST_BAR * value / greatest;
            shapes.push(bar(LABELS, y, length, color(name)));
            shapes.push(text(
                LABELS + length as usize + 4,
                y + 9,
                r#"font-size="10""#,
                &figure(value),
            ));
            y += BAR;
        }
        y += 7;
    }
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{WIDTH}\" height=\"{y}\" font-family=\"sans-serif\" \
         font-size=\"11\">\n<rect width=\"100%\" height=\"100%\" fill=\"white\"/>\n{}\n</svg>\n",
        shapes.join("\n")
    )
}

fn bar(x: usize, y: usize, length: f64, color: &str) -> String {
    format!(r#"<rect x="{x}" y="{y}" width="{length:.1}" height="{}" fill="{color}"/>"#, BAR - 1)
}

fn text(x: usize, y: usize, attributes: &str, content: &str) -> String {
    let content = content.replace('&', "&amp;").replace('<', "&lt;");
    format!(r#"<text x="{x}" y="{y}" {attributes}>{content}</text>"#)
}
